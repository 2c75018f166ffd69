//! The flags and files that commands share.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use ninefold_rules::{
    Game, GameKind, MAX_RECORD_BYTES, Notation, ReadOptions, Record, RecordError, RuleSet, decode,
};

/// A flag that cannot be used as given. The program exits with 2, as it does for clap's errors.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct BadFlag(pub(crate) String);

/// `--rules`.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct RulesFlag {
    /// A preset, options, or both, joined by commas: `codingame`, `won=stay,tied=both`
    #[arg(long, value_name = "SET", long_help = rules_help())]
    pub(crate) rules: Option<String>,
}

impl RulesFlag {
    /// The rules of `G` that the flag gives, or the standard ones.
    pub(crate) fn parse<G: Game>(&self) -> Result<G::Rules> {
        let rules = self.rules.as_deref().map_or(Ok(G::Rules::default()), str::parse);
        Ok(rules.map_err(|error| BadFlag(format!("--rules: {error}")))?)
    }
}

fn rules_help() -> String {
    let presets = RuleSet::PRESETS.map(|it| format!("  {:12} {}", it.name, it.summary));
    let options = RuleSet::OPTIONS.map(|option| {
        let values: Vec<_> = option.values.iter().map(|value| value.name).collect();
        format!("  {}={}", option.key, values.join("|"))
    });
    format!(
        "A preset, options, or both, joined by commas: `codingame`, `won=stay,tied=both`\n\n\
         Presets:\n{}\n\nOptions, the default first:\n{}",
        presets.join("\n"),
        options.join("\n")
    )
}

/// `--game`, for commands that serve every game. Hand `game` to `with_game!`.
#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub(crate) struct GameFlag {
    /// Which game
    #[arg(long, value_name = "NAME", default_value_t)]
    pub(crate) game: GameKind,
}

/// `--rules`, `--position` and `--moves`: where a command starts.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct StartFlags {
    #[command(flatten)]
    pub(crate) rules: RulesFlag,
    /// Start from this position, in any notation that `show` reads
    #[arg(long, value_name = "TEXT")]
    pub(crate) position: Option<String>,
    /// Play these moves first, as in "55 53"
    #[arg(long, value_name = "MOVES")]
    pub(crate) moves: Option<String>,
    /// Read only this notation, where the position or else the moves have two readings
    #[arg(long, value_name = "NAME")]
    pub(crate) notation: Option<String>,
}

impl StartFlags {
    /// The game so far.
    pub(crate) fn record<G: Game>(&self) -> Result<Record<G>> {
        self.rules.parse::<G>()?;
        let (rules, notation) = (self.rules.rules.as_deref(), self.notation.as_deref());
        let options = ReadOptions { rules, position: None, notation };
        let read_moves = |options| {
            let moves = self.moves.as_deref().unwrap_or_default();
            Record::read(moves, &options).map_err(refusal).context("--moves")
        };
        let Some(text) = &self.position else {
            return read_moves(options);
        };
        let start = Record::<G>::read_position(text, &options).map_err(|error| match error {
            RecordError::Position(reason) => anyhow!(reason),
            error => refusal(error),
        });
        let start = start.context("--position")?;
        let (own_rules, position) = (start.rules().to_string(), start.to_string());
        // A Rules tag among the moves holds for a bare position, which names none.
        let rules = rules.or((start.rules() != G::Rules::default()).then_some(&own_rules));
        read_moves(ReadOptions { rules, position: Some(&position), notation: None })
    }

    /// The position after the moves.
    pub(crate) fn position<G: Game>(&self) -> Result<G> {
        Ok(self.record()?.end())
    }
}

/// `--game`, `--rules` and `--notation`: how to read a record file.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct RecordFlags {
    /// Which game, if the record has no Game tag
    #[arg(long, value_name = "NAME")]
    pub(crate) game: Option<GameKind>,
    #[command(flatten)]
    pub(crate) rules: RulesFlag,
    /// Read only this notation, where a text has two readings
    #[arg(long, value_name = "NAME")]
    pub(crate) notation: Option<String>,
}

impl RecordFlags {
    /// The game that `text` is a record of, to hand to `with_game!`.
    pub(crate) fn kind(&self, text: &str) -> Result<GameKind> {
        Ok(self.game.or(GameKind::of_record(text)?).unwrap_or_default())
    }

    /// Reads the record, and notes on standard error if it is in another tool's notation.
    pub(crate) fn record<G: Game>(&self, text: &str) -> Result<Record<G>> {
        self.rules.parse::<G>()?;
        if text.trim().is_empty() {
            note!("The record is empty, so this is the start of a game.");
        }
        let (rules, notation) = (self.rules.rules.as_deref(), self.notation.as_deref());
        if text.contains(char::REPLACEMENT_CHARACTER) {
            note!("Some letters are not UTF-8, and are shown as �. Save the file as UTF-8.");
        }
        let options = ReadOptions { rules, position: None, notation };
        let (record, found) = Record::read_with_notation(text, &options).map_err(refusal)?;
        if notation.is_none() && found.name != Notation::OURS.name {
            note!("Read as `{}`: {}.", found.name, found.title);
        }
        Ok(record)
    }
}

/// `error`, with the flag that bears on it.
fn refusal(error: RecordError) -> anyhow::Error {
    match error {
        RecordError::Ambiguous(_) => anyhow!("{error}; choose with --notation"),
        RecordError::UnknownNotation { .. } => BadFlag(format!("--notation: {error}")).into(),
        error => error.into(),
    }
}

/// The text of a record file, or of standard input for `-`. Reading stops at the size limit.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let limit = MAX_RECORD_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin()
            .lock()
            .take(limit)
            .read_to_end(&mut bytes)
            .context("cannot read standard input")?;
    } else {
        (File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)))
            .with_context(|| format!("cannot read {}", path.display()))?;
    }
    Ok(decode(&bytes)?)
}
