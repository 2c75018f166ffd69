//! All that comes before the moves of a record.

use ninefold_words::sentence;

use super::error::syntax;
use super::lexer::{Lexer, Token, is_prose};
use super::spelling::split_number;
use super::tags::DERIVED;
use crate::{BadRecord, GameKind, RecordError};

/// Title lines, tags and comments.
pub(super) struct Header<'a> {
    pub(super) title: Vec<&'a str>,
    /// Each with its line.
    pub(super) tags: Vec<(usize, &'a str, String)>,
    pub(super) comments: Vec<String>,
    /// Where the moves start.
    pub(super) moves: Lexer<'a>,
}

impl<'a> Header<'a> {
    pub(super) fn read(
        text: &'a str,
        in_pairs: bool,
        is_move: impl Fn(&str) -> bool,
        is_result: impl Fn(&str) -> bool,
    ) -> Result<Self, BadRecord> {
        let mut lexer = Lexer::new(text, in_pairs);
        let (mut title, mut tags, mut comments) = (Vec::new(), Vec::new(), Vec::new());
        // A `[` that follows a `{` may be inside a comment.
        let mut lines = text.split('{').next().unwrap_or_default().lines();
        let first_tag_line = lines.position(|line| line.trim_start().starts_with('['));
        loop {
            lexer.skip_gaps();
            lexer.skip_lost_spaces();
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
            if !lexer.at_line_start || ends || !is_title(line, in_pairs, above_tags, &is_move) {
                break;
            }
            title.push(lexer.take_line().trim_end_matches([' ', '\t', ',', ';']));
        }
        if !title.is_empty() && tags.is_empty() && lexer.peek_letter().is_none() {
            // Words alone are no game: let the reader of moves say so.
            (title, lexer) = (Vec::new(), Lexer::new(text, in_pairs));
        }
        let header = Self { title, tags, comments, moves: lexer };
        DERIVED.into_iter().try_for_each(|name| header.check_agreement(name))?;
        Ok(header)
    }

    fn named(&self, name: &str) -> impl Iterator<Item = (usize, &str)> {
        let tags = self.tags.iter().filter(move |tag| tag.1.eq_ignore_ascii_case(name));
        tags.map(|tag| (tag.0, tag.2.trim())).filter(|(_, value)| !["", "?"].contains(value))
    }

    fn check_agreement(&self, name: &str) -> Result<(), BadRecord> {
        let first = self.derived(name).map(|(_, value)| value);
        match self.named(name).find(|&(_, value)| Some(value) != first) {
            Some((line, _)) => Err(syntax(line, sentence!("record-tags-disagree", name))),
            None => Ok(()),
        }
    }

    /// The line and value of a tag that decides something.
    pub(super) fn derived(&self, name: &str) -> Option<(usize, &str)> {
        self.named(name).next()
    }

    pub(super) fn game(&self) -> Result<Option<GameKind>, RecordError> {
        Ok(self.derived("Game").map(|(_, name)| name.parse()).transpose()?)
    }
}

/// Whether a line before the moves is a heading. In doubt it is not: a line of moves with a slip
/// in it must be reported, not skipped.
fn is_title(line: &str, in_pairs: bool, above_tags: bool, is_move: impl Fn(&str) -> bool) -> bool {
    let mut lexer = Lexer::new(line, in_pairs);
    let mut words = Vec::new();
    while let Ok(Some((_, token))) = lexer.next() {
        if let Token::Word(word) = token {
            words.push(word);
        }
    }
    let is_move = |word: &str| is_move(word) || is_move(split_number(word).1);
    let two_moves = words.windows(2).any(|pair| pair.iter().all(|word| is_move(word)));
    let first = words.iter().find(|word| !split_number(word).1.is_empty());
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
