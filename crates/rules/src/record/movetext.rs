//! Reading the moves of a record, with their numbers, comments, variations and result.

use ninefold_words::{Sentence, sentence};

use super::error::{Failure, syntax};
use super::lexer::{Lexer, Token};
use super::signs::{LOST, dashed, plain};
use super::spelling::{Spelling, split_number};
use super::{GLYPHS, NodeId, Record};
use crate::{BadRecord, Game, GameResult, MAX_NESTING, RecordError, excerpt};

/// What joins moves in a word such as `55-53-35`.
const JOINS: [char; 7] = ['-', ',', '/', '_', '+', '>', '→'];

/// The end of a line of play.
#[derive(Clone, Copy)]
struct Place<G> {
    node: NodeId,
    position: G,
    depth: usize,
}

/// The main line, or a variation that is being read.
struct Branch<G> {
    here: Place<G>,
    /// Where its last move was played, and so where a variation on that move starts.
    before: Option<Place<G>>,
    opened_on: usize,
}

/// Move numbers with no dot, as a spreadsheet has them. From 10 up they look like moves, and are
/// told apart by coming in order and at even steps.
#[derive(Default)]
struct BareNumbers {
    last: usize,
    depth_at_last: usize,
    step: usize,
}

struct Reader<'a, G: Game> {
    record: &'a mut Record<G>,
    lexer: Lexer<'a>,
    spelling: Spelling,
    branch: Branch<G>,
    outer: Vec<Branch<G>>,
    /// Comments of a variation that wait for its first move.
    early_comment: String,
    bare: BareNumbers,
    numbered: bool,
    after_number: bool,
    /// The line on which the last token ended.
    last_line: usize,
    /// The result, with the line that gives it.
    result: Option<(usize, GameResult)>,
    ended: bool,
    progress: usize,
}

/// Adds what `lexer` has left to an empty record. `result` comes from the `Result` tag.
pub(super) fn read<G: Game>(
    record: &mut Record<G>,
    lexer: Lexer<'_>,
    spelling: Spelling,
    result: Option<(usize, GameResult)>,
) -> Result<(), Failure> {
    let here = Place { node: NodeId::ROOT, position: record.start, depth: 0 };
    let mut reader = Reader {
        record,
        lexer,
        spelling,
        branch: Branch { here, before: None, opened_on: 0 },
        outer: Vec::new(),
        early_comment: String::new(),
        bare: BareNumbers::default(),
        numbered: false,
        after_number: false,
        last_line: 0,
        result,
        ended: false,
        progress: 0,
    };
    reader.run().map_err(|error| Failure { error, progress: reader.progress })
}

impl<G: Game> Reader<'_, G> {
    fn run(&mut self) -> Result<(), BadRecord> {
        while let Some((line, token)) = self.lexer.next()? {
            match token {
                Token::Word(word) => self.word(line, &plain(word))?,
                Token::Comment(comment) => self.comment(&comment),
                Token::Open => self.open(line)?,
                Token::Close => self.close(line)?,
                Token::Tag(..) => {
                    return Err(syntax(line, sentence!("record-late-tag")));
                }
            }
            self.last_line = self.lexer.line;
        }
        if !self.outer.is_empty() {
            let problem = sentence!("record-open-variation");
            return Err(syntax(self.branch.opened_on, problem));
        }
        let text = |result| GameResult::text::<G>(Some(result));
        match (self.result, self.branch.here.position.result()) {
            (Some((line, given)), Some(actual)) if given != actual => {
                Err(RecordError::WrongResult { line, given: text(given), actual: text(actual) }
                    .into())
            }
            (Some((line, GameResult::Win(seat))), _)
                if seat.index() >= self.record.start.players() =>
            {
                Err(syntax(line, sentence!("record-no-seat")))
            }
            (given, actual) => {
                self.record.declared = given.map(|(_, it)| it).filter(|_| actual.is_none());
                Ok(())
            }
        }
    }

    fn open(&mut self, line: usize) -> Result<(), BadRecord> {
        if self.outer.len() == MAX_NESTING {
            return Err(RecordError::TooDeep { line }.into());
        }
        // With no move to replace, a variation starts where its line does.
        let here = match self.branch.before {
            None if self.outer.is_empty() => {
                return Err(syntax(line, sentence!("record-early-variation")));
            }
            before => before.unwrap_or(self.branch.here),
        };
        let inner = Branch { here, before: None, opened_on: line };
        self.outer.push(std::mem::replace(&mut self.branch, inner));
        self.after_number = false;
        Ok(())
    }

    fn close(&mut self, line: usize) -> Result<(), BadRecord> {
        self.branch =
            self.outer.pop().ok_or_else(|| syntax(line, sentence!("record-stray", sign = ")")))?;
        self.after_number = false;
        self.flush_comment();
        Ok(())
    }

    fn comment(&mut self, comment: &str) {
        let early = self.branch.before.is_none() && !self.outer.is_empty();
        let node = &mut self.record.nodes[self.branch.here.node.0];
        let kept = if early { &mut self.early_comment } else { &mut node.comment };
        if !kept.is_empty() && !comment.trim().is_empty() {
            kept.push(' ');
        }
        kept.push_str(comment.trim());
    }

    fn flush_comment(&mut self) {
        if self.branch.before.is_some() {
            let comment = std::mem::take(&mut self.early_comment);
            self.comment(&comment);
        }
    }

    fn word(&mut self, line: usize, word: &str) -> Result<(), BadRecord> {
        if word.contains(LOST) {
            return self.word_with_lost_signs(line, word);
        }
        // A spreadsheet may write 53 as 53.0, and the number of a row likewise.
        let is_whole = |it: &&str| it.len() > 1 || it.parse() == Ok(self.bare.last + 1);
        let word = word.strip_suffix(".0").filter(is_whole).unwrap_or(word);
        if let Some(result) = GameResult::from_text::<G>(word) {
            return self.result(line, result);
        }
        if self.annotation(word) || self.bare_number(word)? {
            return Ok(());
        }
        let (number, rest) = split_number(word);
        if self.starts_again(line, word) {
            return Err(syntax(line, sentence!("record-two-games")));
        }
        if number.is_empty() || self.is_step(word) {
            return self.step(line, word);
        }
        if !rest.is_empty() {
            self.numbered = true;
            return self.step(line, rest);
        }
        let digits = number.trim_end_matches('.');
        let more = matches!(self.lexer.peek(), Some(Token::Word(next)) if !is_result::<G>(next));
        if !self.numbered && !more && digits.len() > 1 && self.is_step(digits) {
            // The full stop at the end of a list.
            return self.step(line, digits);
        }
        if self.after_number && !number.ends_with("..") {
            let problem = sentence!("record-no-move", text = excerpt(number));
            return Err(syntax(line, problem));
        }
        (self.numbered, self.after_number) = (true, true);
        Ok(())
    }

    /// Each lost sign was a dash, the dots of `1…`, or failing those a space or a quote.
    fn word_with_lost_signs(&mut self, line: usize, word: &str) -> Result<(), BadRecord> {
        let dashed = dashed(word);
        if is_result::<G>(&dashed) || self.is_step(split_number(&dashed).1) {
            return self.word(line, &dashed);
        }
        let (first, rest) = word.split_once(LOST).unwrap_or_default();
        let may_be_number = self.numbered && !self.after_number && first.parse::<u32>().is_ok();
        let is_number = may_be_number && (rest.is_empty() || !self.is_step(first));
        let parts = if is_number { rest } else { word }.split(LOST);
        parts.filter(|part| !part.is_empty()).try_for_each(|part| self.word(line, part))
    }

    /// Whether `word` has the number 1, where the main line is past that.
    fn starts_again(&self, line: usize, word: &str) -> bool {
        let is_one = match (split_number(word), self.lexer.peek()) {
            _ if self.is_step(word) => false,
            (("1.", ""), Some(Token::Word(next))) => !plain(next).starts_with('.'),
            (("1.", _), _) => true,
            _ => word == "1" && self.bare.last > 0,
        };
        // Those who write `1. 55 1. 53` give each move of a round its number.
        let past = self.branch.here.depth >= self.record.start.players();
        is_one && self.outer.is_empty() && (past || self.follows_blank_line(line))
    }

    fn follows_blank_line(&self, line: usize) -> bool {
        self.branch.here.depth > 0 && line > self.last_line + 1
    }

    fn is_step(&self, word: &str) -> bool {
        self.spelling.read::<G>(word).is_ok()
    }

    /// Takes `word` if it judges the last move, as `?!` and `$6` do, or is only a dash or an arrow.
    fn annotation(&mut self, word: &str) -> bool {
        let code = word.strip_prefix('$').and_then(|code| code.parse::<usize>().ok());
        let glyph = code.and_then(|code| GLYPHS.get(code.wrapping_sub(1))).map_or(word, |it| it);
        if GLYPHS.contains(&glyph) && self.branch.before.is_some() {
            self.record.set_glyph(self.branch.here.node, glyph);
            return true;
        }
        code.is_some() || ["-", "->", "→", "#"].contains(&word)
    }

    /// Takes `word` if it is a move number such as `2` or `2)`.
    fn bare_number(&mut self, word: &str) -> Result<bool, BadRecord> {
        let BareNumbers { last, depth_at_last, step } = self.bare;
        let depth = self.branch.here.depth;
        if !self.outer.is_empty() || word.parse() != Ok(last + 1) || (last == 0 && depth > 0) {
            return Ok(false);
        }
        match self.lexer.peek() {
            Some(Token::Close) => drop(self.lexer.next()?),
            Some(Token::Word(_)) if !self.is_step(word) => {}
            Some(Token::Word(_)) if step > 0 && depth - depth_at_last == step => {}
            _ => return Ok(false),
        }
        self.bare =
            BareNumbers { last: last + 1, depth_at_last: depth, step: depth - depth_at_last };
        Ok(true)
    }

    fn result(&mut self, line: usize, result: Option<GameResult>) -> Result<(), BadRecord> {
        if !self.outer.is_empty() {
            return Ok(());
        }
        self.ended = true;
        if let Some(new) = result
            && let Some((_, old)) = self.result.replace((line, new))
            && old != new
        {
            let [old, new] = [old, new].map(|it| GameResult::text::<G>(Some(it)));
            return Err(syntax(line, sentence!("record-two-results", old, new)));
        }
        Ok(())
    }

    fn step(&mut self, line: usize, word: &str) -> Result<(), BadRecord> {
        self.after_number = false;
        let number = self.branch.here.depth + 1;
        let apart = self.outer.is_empty() && self.follows_blank_line(line);
        let hinted = |reason| if apart { sentence!("record-second-game", reason) } else { reason };
        let refuse = |reason| BadRecord::Move { line, number, text: excerpt(word), reason };
        let entry = match self.spelling.read::<G>(word) {
            Ok(entry) => entry,
            Err(_) if word.split_once(JOINS).is_some_and(|(first, _)| self.is_step(first)) => {
                let mut parts =
                    word.trim_end_matches('.').split(JOINS).filter(|part| !part.is_empty());
                return parts.try_for_each(|part| self.step(line, part));
            }
            Err(reason) => return Err(refuse(hinted(without_quote(reason, word)))),
        };
        self.progress += 1;
        if self.ended {
            return Err(refuse(sentence!("record-after-result")));
        }
        let Place { node, mut position, .. } = self.branch.here;
        match self
            .record
            .take_entry(node, &mut position, &entry)
            .map_err(|it| refuse(hinted(it)))?
        {
            None => self.branch.here.position = position,
            Some(node) => {
                self.branch.before = Some(self.branch.here);
                self.branch.here = Place { node, position, depth: number };
                self.flush_comment();
            }
        }
        Ok(())
    }
}

/// Makes `reason` say "this" where it would quote `word`, which the error quotes already.
fn without_quote(reason: Sentence, word: &str) -> Sentence {
    let quotes = reason.args.get("found") == Some(&word.into());
    if quotes { reason.with("subject", "this") } else { reason }
}

fn is_result<G: Game>(word: &str) -> bool {
    GameResult::from_text::<G>(&plain(word)).is_some()
}
