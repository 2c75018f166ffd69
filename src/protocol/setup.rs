//! The words of a `position` command.

use anyhow::{Result, anyhow, bail};
use ninefold_rules::{Game, ReadOptions, Record, RecordError};

/// The position that `words` set up under `rules`.
pub(super) fn read<G: Game>(rules: &str, words: &[&str]) -> Result<G> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let options = ReadOptions { rules: Some(rules), ..ReadOptions::default() };
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => G::start(rules.parse()?),
        ["fen", fields @ ..] if !fields.is_empty() => {
            Record::read_position(&fields.join(" "), &options).map_err(refusal)?
        }
        _ => bail!("expected `position startpos` or `position fen TEXT`, and then any `moves`"),
    };
    let moves = parts.next().unwrap_or_default().join(" ");
    let record = Record::from_moves(start, &moves).or_else(|error| {
        // Other engines write columns and rows.
        let start = start.to_string();
        let chess = ReadOptions { position: Some(&start), notation: Some("chess"), ..options };
        let is_chess = matches!(moves.as_bytes(), [b'a'..=b'i', b'1'..=b'9', ..])
            && G::NOTATIONS.iter().any(|it| Some(it.name) == chess.notation);
        if is_chess { Record::read(&moves, &chess) } else { Err(error) }
    });
    Ok(record.map_err(refusal)?.end())
}

fn refusal(error: RecordError) -> anyhow::Error {
    match error {
        RecordError::Position(reason) => anyhow!(reason),
        RecordError::Ambiguous(_) => anyhow!("{error}; `ninefold show --notation` converts it"),
        error => anyhow!(error.to_string().replacen("line 1, ", "", 1)),
    }
}
