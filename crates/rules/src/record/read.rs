//! Reading a record: the choice of notation.

use std::str::FromStr;

use ninefold_words::{Worded, sentence};

use super::error::{Failure, syntax};
use super::header::Header;
use super::lexer::Lexer;
use super::link::Link;
use super::notation::Translation;
use super::signs::{dashed, plain};
use super::spelling::Spelling;
use super::{NodeId, Reading, Record, formats, movetext};
use crate::{
    BadRecord, Game, GameKind, GameResult, MAX_RECORD_BYTES, Notation, RecordError, excerpt,
    word_error,
};

/// What the reader is told besides the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions<'a> {
    /// Rule set text that overrides the `Rules` tag.
    pub rules: Option<&'a str>,
    /// Position text that overrides the `Position` tag.
    pub position: Option<&'a str>,
    /// The name of the only [`Notation`] to try.
    pub notation: Option<&'a str>,
}

impl<G: Game> Record<G> {
    /// Reads a record, a bare list of moves, a bare position or a link, in any of the game's notations.
    pub fn read(text: &str, options: &ReadOptions<'_>) -> Result<Self, RecordError> {
        Self::read_with_notation(text, options).map(|(record, _)| record)
    }

    /// Like [`read`](Self::read), and says which notation the text was in.
    pub fn read_with_notation(
        text: &str,
        options: &ReadOptions<'_>,
    ) -> Result<(Self, Notation), RecordError> {
        Ok(Self::read_worded(text, options)?)
    }

    /// As [`read_with_notation`](Self::read_with_notation), with an error for any language.
    pub fn read_worded(
        text: &str,
        options: &ReadOptions<'_>,
    ) -> Result<(Self, Notation), BadRecord> {
        let text = prepare(text)?;
        let notations = notations::<G>(options.notation)?;
        if let Some(link) = Link::find(&text)? {
            return Ok((link.record(options)?, Notation::OURS));
        }
        let mut found: Vec<(Self, Notation)> = Vec::new();
        // The notation that got furthest is the one that was meant, and so is its error.
        let mut failure: Option<Failure> = None;
        for notation in notations {
            match Self::read_as(&text, notation, options) {
                Ok(record) => found.push((record, notation)),
                Err(new) if failure.as_ref().is_some_and(|old| old.progress >= new.progress) => {}
                Err(new) => failure = Some(new),
            }
        }
        let progress = failure.as_ref().map_or(0, |failure| failure.progress);
        let has_moves = found.iter().any(|(record, _)| record.last() != NodeId::ROOT);
        if has_moves || progress > 1 {
            // What one notation takes for a title and no game, another has shown to be moves.
            found.retain(|(it, _)| it.last() != NodeId::ROOT || it.tag("Title").is_none());
        }
        if !has_moves
            && let Some(error) = formats::recognise(unfenced(&text), found.is_empty(), progress)
        {
            return Err(error);
        }
        match (found.first(), failure) {
            (None, Some(failure)) => Err(failure.error),
            (Some((first, _)), _) if found.iter().all(|(it, _)| it.same_game(first)) => {
                Ok(found.swap_remove(0))
            }
            _ => Err(RecordError::Ambiguous(readings(&found)).into()),
        }
    }

    /// Reads position text, or else anything that [`read`](Self::read) does, for where it ends.
    pub fn read_position(text: &str, options: &ReadOptions<'_>) -> Result<G, RecordError> {
        Ok(Self::position_in(text, options)?)
    }

    fn position_in(text: &str, options: &ReadOptions<'_>) -> Result<G, BadRecord> {
        let refusal = match start(options.rules, Some(text)) {
            Err(refusal) if !text.trim().is_empty() => refusal,
            ours => return ours,
        };
        match Self::read_worded(text, options) {
            // Nothing in it was a move, so it was meant as a position.
            Err(BadRecord::Move { number: 1, .. }) => Err(refusal),
            other => other.map(|(record, _)| record.end()),
        }
    }

    /// Plays `moves`, in our own notation and without tags, from `start`.
    pub fn from_moves(start: G, moves: &str) -> Result<Self, RecordError> {
        Ok(Self::from_moves_worded(start, moves)?)
    }

    /// As [`from_moves`](Self::from_moves), with an error for any language.
    pub fn from_moves_worded(start: G, moves: &str) -> Result<Self, BadRecord> {
        let mut record = Self::new(start);
        let moves = prepare(moves)?;
        movetext::read(&mut record, Lexer::new(&moves, false), Spelling::OURS, None)
            .map_err(|failure| failure.error)?;
        Ok(record)
    }

    /// Whether `word` is legal moves such as `55-53-35`, which a date such as `12-11-24` is not.
    fn is_opening(word: &str) -> bool {
        let read = || Self::from_moves_worded(G::start(G::Rules::default()), word);
        word.contains('-') && read().is_ok_and(|it| it.last() != NodeId::ROOT)
    }

    /// The start that the `Rules` and `Position` tags give.
    fn start_in_any_notation(rules: Option<&str>, position: Option<&str>) -> Result<G, BadRecord> {
        // Anything longer, or with tags of its own, is no position.
        let Some(text) = position.filter(|text| text.len() < 200 && !text.contains(['[', '=']))
        else {
            return start(rules, position);
        };
        let read = Self::position_in(text, &ReadOptions { rules, ..ReadOptions::default() });
        read.map_err(|error| match error {
            BadRecord::Rules(_) | BadRecord::Position(_) => error,
            error => BadRecord::Position(error.sentence()),
        })
    }

    fn same_game(&self, other: &Self) -> bool {
        self.start == other.start && self.moves().eq(other.moves())
    }

    fn read_as(text: &str, notation: Notation, options: &ReadOptions<'_>) -> Result<Self, Failure> {
        // A move as these notations write it does not show its board, so errors say how it was read.
        let explain = |mut failure: Failure| {
            if let BadRecord::Move { reason, .. } = &mut failure.error {
                *reason =
                    sentence!("record-read-as", reason = &*reason, notation = notation.sentence());
            }
            failure
        };
        let spelling = |translate, in_pairs| Spelling { translate: Some(translate), in_pairs };
        match notation.translation {
            Translation::None => Self::read_position_or_record(text, options),
            Translation::Moves(it) => Self::parse(text, spelling(it, false), options),
            Translation::Pairs(it) => {
                Self::parse(text, spelling(it, true), options).map_err(explain)
            }
            Translation::Whole(translate) => {
                let error = RecordError::NotInNotation { title: notation.title };
                let text = translate(unfenced(text)).ok_or(error)?;
                Self::parse(&text, Spelling::OURS, options)
                    .map_err(|failure| explain(Failure { progress: usize::MAX, ..failure }))
            }
        }
    }

    fn read_position_or_record(text: &str, options: &ReadOptions<'_>) -> Result<Self, Failure> {
        let failure = match Self::parse(text, Spelling::OURS, options) {
            Err(failure) if failure.progress == 0 && options.position.is_none() => failure,
            other => return other,
        };
        let first_word = text.split_whitespace().next().unwrap_or_default();
        let slashes_and_marks = first_word.contains('/') && first_word.matches('.').count() > 3;
        match start(options.rules, Some(unfenced(text))) {
            Ok(start) => Ok(Self::new(start)),
            Err(error) if slashes_and_marks => Err(error.into()),
            Err(_) => Err(failure),
        }
    }

    fn parse(text: &str, spelling: Spelling, options: &ReadOptions<'_>) -> Result<Self, Failure> {
        let is_result = |line: &str| GameResult::from_text::<G>(line).is_some();
        // Moves in our notation are no title in another's either, or a faulty record would read
        // as an empty game.
        let is_move = |word: &str| {
            [spelling, Spelling::OURS].iter().any(|it| it.read::<G>(word).is_ok())
                || Self::is_opening(word)
        };
        let header = Header::read(text, spelling.in_pairs, is_move, is_result)?;
        require_game::<G>(header.game()?)?;
        let [rules, position] = ["Rules", "Position"].map(|it| Some(header.derived(it)?.1));
        let mut record = Self::new(Self::start_in_any_notation(
            options.rules.or(rules),
            options.position.or(position),
        )?);
        if !header.title.is_empty() {
            record.append_tag("Title", &header.title.join(" "));
        }
        for (_, name, value) in &header.tags {
            record.append_tag(name, value);
        }
        record.set_comment(NodeId::ROOT, &header.comments.join(" "));
        let result = header.derived("Result").map(|(line, text)| {
            let problem = || sentence!("record-bad-result", text = excerpt(text));
            let result = GameResult::from_text::<G>(&dashed(&plain(text)));
            result.map(|result| result.map(|it| (line, it))).ok_or_else(|| syntax(line, problem()))
        });
        movetext::read(&mut record, header.moves, spelling, result.transpose()?.flatten())?;
        Ok(record)
    }
}

impl<G: Game> FromStr for Record<G> {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::read(text, &ReadOptions::default())
    }
}

impl GameKind {
    /// The game that the `Game` tag of a record names, if it has one.
    pub fn of_record(text: &str) -> Result<Option<Self>, RecordError> {
        Ok(Self::of_record_worded(text)?)
    }

    /// As [`of_record`](Self::of_record), with an error for any language.
    pub fn of_record_worded(text: &str) -> Result<Option<Self>, BadRecord> {
        let text = prepare(text)?;
        if let Some(link) = Link::find(&text)? {
            return Ok(link.game()?);
        }
        // A header that cannot be read names no game; reading the record will say what is wrong.
        Ok(Header::read(&text, false, |_| false, |_| false).map_or(Ok(None), |it| it.game())?)
    }
}

fn prepare(text: &str) -> Result<String, RecordError> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // A list as programs print it: `[55, 53]` or `['55', '53']`.
    let list = text.trim().strip_prefix('[').and_then(|it| it.strip_suffix(']')).filter(|it| {
        let opens = |sign: char| sign.is_ascii_digit() || matches!(sign, '"' | '\'');
        it.trim_start().starts_with(opens) && !it.contains(['[', '{'])
    });
    Ok(list.map(|list| list.replace('\'', " ")).unwrap_or(text))
}

/// One for each different game in `found`, named by the last notation that gives it.
fn readings<G: Game>(found: &[(Record<G>, Notation)]) -> Vec<Reading> {
    let is_last = |at: usize| !found[at + 1..].iter().any(|(it, _)| it.same_game(&found[at].0));
    let reading = |(record, notation): &(Record<G>, Notation)| Reading {
        notation: notation.name,
        title: notation.title,
        position: record.end().to_string(),
    };
    (0..found.len()).filter(|&at| is_last(at)).map(|at| reading(&found[at])).collect()
}

/// Refuses a text that has `named` a game other than `G`.
pub(super) fn require_game<G: Game>(named: Option<GameKind>) -> Result<(), RecordError> {
    match named.map(GameKind::name) {
        Some(found) if found != G::NAME => Err(RecordError::OtherGame { found, expected: G::NAME }),
        _ => Ok(()),
    }
}

/// `text` without the spaces, quotes or code fence that it was pasted with.
fn unfenced(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '`' | '"'))
}

/// The notations to try. A tool's games and its positions go by one name.
fn notations<G: Game>(name: Option<&str>) -> Result<Vec<Notation>, RecordError> {
    let mut found = G::NOTATIONS.to_vec();
    found.retain(|it| name.is_none_or(|name| it.name.eq_ignore_ascii_case(name)));
    if found.is_empty() {
        let mut known: Vec<_> = G::NOTATIONS.iter().map(|it| it.name).collect();
        known.dedup();
        let name = excerpt(name.unwrap_or_default());
        return Err(RecordError::UnknownNotation { name, known: known.join(", ") });
    }
    Ok(found)
}

pub(super) fn start<G: Game>(rules: Option<&str>, position: Option<&str>) -> Result<G, BadRecord> {
    let rules = rules.map_or(Ok(G::Rules::default()), str::parse);
    let rules = rules.map_err(|error| BadRecord::Rules(word_error(&error)))?;
    let start = position.map_or(Ok(G::start(rules)), |text| G::from_text(rules, text));
    start.map_err(|error| BadRecord::Position(word_error(&error)))
}
