//! Reading a record: the choice of notation, and all that comes before the moves.

use std::str::FromStr;

use super::error::syntax;
use super::lexer::{Lexer, Token, is_prose};
use super::movetext::{self, Spelling};
use super::notation::Translation;
use super::tags::DERIVED;
use super::{NodeId, Reading, Record};
use crate::{Game, GameKind, GameResult, MAX_RECORD_BYTES, Notation, RecordError, excerpt};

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
    /// Reads a record, a bare list of moves or a bare position, in any of the game's notations.
    pub fn read(text: &str, options: &ReadOptions<'_>) -> Result<Self, RecordError> {
        Self::read_with_notation(text, options).map(|(record, _)| record)
    }

    /// Like [`read`](Self::read), and says which notation the text was in.
    pub fn read_with_notation(
        text: &str,
        options: &ReadOptions<'_>,
    ) -> Result<(Self, Notation), RecordError> {
        let text = prepare(text)?;
        let mut found: Vec<(Self, Notation)> = Vec::new();
        // The notation that got furthest is the one that was meant, and so is its error.
        let mut failure: Option<Failure> = None;
        for &notation in notations::<G>(options.notation)? {
            match Self::read_as(&text, notation, options) {
                Ok(record) if found.iter().any(|(it, _)| it.same_game(&record)) => {}
                Ok(record) => found.push((record, notation)),
                Err(new) if failure.as_ref().is_some_and(|old| old.progress >= new.progress) => {}
                Err(new) => failure = Some(new),
            }
        }
        let reading = |(record, notation): &(Self, Notation)| Reading {
            notation: notation.name,
            title: notation.title,
            position: record.end().to_string(),
        };
        match (found.len(), failure) {
            (1, _) => Ok(found.remove(0)),
            (0, Some(failure)) => Err(failure.error),
            _ => Err(RecordError::Ambiguous(found.iter().map(reading).collect())),
        }
    }

    /// Plays `moves`, in our own notation and without tags, from `start`.
    pub fn from_moves(start: G, moves: &str) -> Result<Self, RecordError> {
        let mut record = Self::new(start);
        let moves = prepare(moves)?;
        movetext::read(&mut record, Lexer::new(&moves), Spelling(None), None)
            .map_err(|failure| failure.error)?;
        Ok(record)
    }

    fn same_game(&self, other: &Self) -> bool {
        self.start == other.start && self.moves().eq(other.moves())
    }

    fn read_as(text: &str, notation: Notation, options: &ReadOptions<'_>) -> Result<Self, Failure> {
        match notation.translation {
            Translation::None => Self::read_position_or_record(text, options),
            Translation::Moves(spelling) => Self::parse(text, Spelling(Some(spelling)), options),
            Translation::Whole(translate) => {
                let error = RecordError::NotInNotation { title: notation.title };
                let text = translate(unfenced(text)).ok_or(error)?;
                Self::parse(&text, Spelling(None), options).map_err(Failure::recognised)
            }
        }
    }

    fn read_position_or_record(text: &str, options: &ReadOptions<'_>) -> Result<Self, Failure> {
        let failure = match Self::parse(text, Spelling(None), options) {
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
        let is_move =
            |word: &str| [spelling, Spelling(None)].iter().any(|it| it.read::<G>(word).is_ok());
        let header = Header::read(text, is_move, is_result)?;
        if let Some(found) = header.game()?.map(GameKind::name).filter(|&it| it != G::NAME) {
            return Err(RecordError::OtherGame { found, expected: G::NAME }.into());
        }
        let [rules, position] = ["Rules", "Position"].map(|it| Some(header.derived(it)?.1));
        let mut record = Self::new(start(options.rules.or(rules), options.position.or(position))?);
        if !header.title.is_empty() {
            record.append_tag("Title", &header.title.join(" "));
        }
        for (_, name, value) in &header.tags {
            record.append_tag(name, value);
        }
        record.set_comment(NodeId::ROOT, &header.comments.join(" "));
        let result = header.derived("Result").map(|(line, text)| {
            let problem = || format!("`{}` is not a result like 1-0, 0-1, 1/2-1/2", excerpt(text));
            let result = GameResult::from_text::<G>(&movetext::plain(text));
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
        let text = prepare(text)?;
        // A header that cannot be read names no game; reading the record will say what is wrong.
        Header::read(&text, |_| false, |_| false).map_or(Ok(None), |header| header.game())
    }
}

/// An error, and how many moves were recognised before it.
pub(super) struct Failure {
    pub(super) error: RecordError,
    pub(super) progress: usize,
}

impl Failure {
    fn recognised(self) -> Self {
        Self { progress: usize::MAX, ..self }
    }
}

impl From<RecordError> for Failure {
    fn from(error: RecordError) -> Self {
        Self { error, progress: 0 }
    }
}

fn prepare(text: &str) -> Result<String, RecordError> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// `text` without the spaces, quotes or code fence that it was pasted with.
fn unfenced(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '`' | '"'))
}

fn notations<G: Game>(name: Option<&str>) -> Result<&'static [Notation], RecordError> {
    let Some(name) = name else { return Ok(G::NOTATIONS) };
    let found = G::NOTATIONS.iter().find(|it| it.name.eq_ignore_ascii_case(name));
    found.map(std::slice::from_ref).ok_or_else(|| RecordError::UnknownNotation {
        name: excerpt(name),
        known: G::NOTATIONS.iter().map(|it| it.name).collect::<Vec<_>>().join(", "),
    })
}

fn start<G: Game>(rules: Option<&str>, position: Option<&str>) -> Result<G, RecordError> {
    let rules = rules.map_or(Ok(G::Rules::default()), str::parse);
    let rules = rules.map_err(|error| RecordError::Rules(error.to_string()))?;
    let start = position.map_or(Ok(G::start(rules)), |text| G::from_text(rules, text));
    start.map_err(|error| RecordError::Position(error.to_string()))
}

/// Title lines, tags and comments.
struct Header<'a> {
    title: Vec<&'a str>,
    /// Each with its line.
    tags: Vec<(usize, &'a str, String)>,
    comments: Vec<String>,
    /// Where the moves start.
    moves: Lexer<'a>,
}

impl<'a> Header<'a> {
    fn read(
        text: &'a str,
        is_move: impl Fn(&str) -> bool,
        is_result: impl Fn(&str) -> bool,
    ) -> Result<Self, RecordError> {
        let mut lexer = Lexer::new(text);
        let (mut title, mut tags, mut comments) = (Vec::new(), Vec::new(), Vec::new());
        // A `[` that follows a `{` may be inside a comment.
        let mut lines = text.split('{').next().unwrap_or_default().lines();
        let first_tag_line = lines.position(|line| line.trim_start().starts_with('['));
        loop {
            lexer.skip_gaps();
            let Some(letter) = lexer.peek_letter() else { break };
            if matches!(letter, '[' | '{') || lexer.at_remark() {
                match lexer.next()? {
                    Some((line, Token::Tag(name, value))) => tags.push((line, name, value)),
                    Some((_, Token::Comment(comment))) => comments.push(comment.trim().to_owned()),
                    _ => {}
                }
                continue;
            }
            let above_tags = first_tag_line.is_some_and(|index| lexer.line <= index);
            let line = lexer.peek_line();
            // A result may be a word: the name of the winner's seat.
            let ends = !above_tags && is_result(line.trim_end());
            if !lexer.at_line_start || ends || !is_title(line, above_tags, &is_move) {
                break;
            }
            title.push(lexer.take_line().trim_end_matches([' ', '\t', ',', ';']));
        }
        if !title.is_empty() && tags.is_empty() && lexer.peek_letter().is_none() {
            // Words alone are no game: let the reader of moves say so.
            (title, lexer) = (Vec::new(), Lexer::new(text));
        }
        let header = Self { title, tags, comments, moves: lexer };
        DERIVED.into_iter().try_for_each(|name| header.check_agreement(name))?;
        Ok(header)
    }

    fn named(&self, name: &str) -> impl Iterator<Item = (usize, &str)> {
        let tags = self.tags.iter().filter(move |tag| tag.1.eq_ignore_ascii_case(name));
        tags.map(|tag| (tag.0, tag.2.trim())).filter(|(_, value)| !["", "?"].contains(value))
    }

    fn check_agreement(&self, name: &str) -> Result<(), RecordError> {
        let first = self.derived(name).map(|(_, value)| value);
        match self.named(name).find(|&(_, value)| Some(value) != first) {
            Some((line, _)) => Err(syntax(line, format!("two `{name}` tags disagree"))),
            None => Ok(()),
        }
    }

    /// The line and value of a tag that decides something.
    fn derived(&self, name: &str) -> Option<(usize, &str)> {
        self.named(name).next()
    }

    fn game(&self) -> Result<Option<GameKind>, RecordError> {
        Ok(self.derived("Game").map(|(_, name)| name.parse()).transpose()?)
    }
}

/// Whether a line before the moves is a heading. In doubt it is not: a line of moves with a slip
/// in it must be reported, not skipped.
fn is_title(line: &str, above_tags: bool, is_move: impl Fn(&str) -> bool) -> bool {
    let mut lexer = Lexer::new(line);
    let mut words = Vec::new();
    while let Ok(Some((_, token))) = lexer.next() {
        if let Token::Word(word) = token {
            words.push(word);
        }
    }
    let is_move = |word: &str| is_move(word) || is_move(movetext::split_number(word).1);
    let two_moves = words.windows(2).any(|pair| pair.iter().all(|word| is_move(word)));
    let first = words.iter().find(|word| !movetext::split_number(word).1.is_empty());
    let opens_with_move = first.is_some_and(|word| is_move(word) || word.matches('/').count() > 2);
    let prose_words = words.iter().filter(|word| is_prose(word)).count();
    if above_tags {
        let has_moves = words.iter().any(|word| is_move(word));
        return !has_moves || (prose_words > 0 && !(two_moves && opens_with_move));
    }
    // "Game 12" is a heading, but "oops 53" is a slip and a move.
    const COUNTED: [&str; 7] = ["game", "round", "match", "board", "table", "class", "puzzle"];
    let counted = |word: &&str| COUNTED.iter().any(|it| it.eq_ignore_ascii_case(word));
    let wordy = match prose_words {
        0 => !line.contains(char::is_numeric) && !line.starts_with(['*', '(']),
        1 => words.iter().any(counted) || !words.iter().any(|word| is_move(word)),
        _ => true,
    };
    wordy && !two_moves && !opens_with_move
}
