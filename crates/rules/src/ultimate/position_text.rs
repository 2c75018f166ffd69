//! Position text: nine boards, the player to move, the required board, and what house rules need.

use std::fmt::{self, Write};

use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use crate::record::LOST;
use crate::{
    BadRoll, ByPlayer, Game, MoveRule, Player, Position, Roll, RuleSet, Square, TiedRule, WonRule,
    excerpt,
};

/// Why a position text was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it")]
pub enum BadPosition {
    MissingField,
    BoardCount(usize),
    CellCount { board: Square, cells: usize },
    Cell { board: Square, found: char },
    Turn(String),
    Required(String),
    UnknownField(String),
    Field { field: String, reason: &'static str },
    Roll(BadRoll),
    RollDisagrees { roll: Roll, required: Square },
    NoFirstWinner(Square),
    Owner { board: Square, owner: Player },
    TwoWinners,
}

impl Worded for BadPosition {
    fn sentence(&self) -> Sentence {
        match self {
            Self::MissingField => sentence!("bad-position-fields"),
            Self::BoardCount(count) => sentence!("bad-position-boards", count),
            Self::CellCount { board, cells } => sentence!("bad-position-cells", board, cells),
            Self::Cell { board, found } => {
                sentence!("bad-position-cell", board, found = format!("{found:?}"))
            }
            Self::Turn(text) => sentence!("bad-position-turn", text),
            Self::Required(text) => sentence!("bad-position-required", text),
            Self::UnknownField(text) => sentence!("bad-position-unknown-field", text),
            Self::Field { field, reason } => {
                sentence!("bad-position-field", field, reason = Sentence::from_static(reason))
            }
            Self::Roll(cause) => cause.sentence(),
            Self::RollDisagrees { roll, required } => {
                sentence!("bad-position-roll", roll, required)
            }
            Self::NoFirstWinner(board) => sentence!("bad-position-first-winner", board),
            Self::Owner { board, owner } => sentence!("bad-position-owner", board, owner),
            Self::TwoWinners => sentence!("bad-position-winners"),
        }
    }
}
error_in_english!(BadPosition);

impl From<BadRoll> for BadPosition {
    fn from(cause: BadRoll) -> Self {
        Self::Roll(cause)
    }
}

/// The optional fields.
#[derive(Default)]
struct Extras {
    owners: [Option<Player>; 9],
    free: Option<ByPlayer<u8>>,
    roll: Option<Roll>,
    played: Option<u16>,
}

pub(super) fn read(rules: RuleSet, text: &str) -> Result<Position, BadPosition> {
    // Word processors turn three dots into one character, and hyphens into dashes.
    let text = text.replace('…', "...").replace(['–', '—', '−'], "-");
    // A file that was not UTF-8 has lost them.
    let text = text.replace(&format!(" {LOST}"), " -").replace(LOST, "...");
    let mut fields = text.trim_start_matches('\u{feff}').split_whitespace();
    let mut position = Position::start(rules);
    read_marks(&mut position, fields.next().ok_or(BadPosition::MissingField)?)?;
    let (turn, required) = fields.next().zip(fields.next()).ok_or(BadPosition::MissingField)?;
    let player = turn.parse().ok().and_then(Player::from_letter);
    position.grid.turn = player.ok_or_else(|| BadPosition::Turn(excerpt(turn)))?;
    let required = match required.parse().ok().and_then(Square::from_digit) {
        None if required != "-" => return Err(BadPosition::Required(excerpt(required))),
        board => board,
    };
    let mut extras = Extras::default();
    fields.try_for_each(|field| extras.read(rules, field))?;

    for board in Square::ALL {
        settle(&mut position, board, extras.owners[board.index()])?;
    }
    position.free_left = extras.free.unwrap_or(position.free_left);
    if rules.tied() == TiedRule::Clear {
        let marks = Square::ALL.map(|board| (!position.grid.empty(board)).len() as u16);
        position.played = extras.played.unwrap_or(marks.iter().sum());
    }
    let both_win = Player::ALL.iter().all(|&player| position.outright_win(player).is_some());
    if both_win && rules.tied() != TiedRule::Both {
        return Err(BadPosition::TwoWinners);
    }
    position.verdict = position.judge();
    match (rules.move_rule(), required, extras.roll) {
        (MoveRule::Dice, Some(required), Some(roll)) if roll.board() != Some(required) => {
            return Err(BadPosition::RollDisagrees { roll, required });
        }
        (_, _, Some(roll)) => position.try_roll(roll)?,
        (_, Some(board), None) if position.awaits_roll() => {
            position.roll_unchecked(Roll::naming(board));
        }
        (MoveRule::Sent, Some(board), None) => position.grid.send(board),
        _ => {}
    }
    Ok(position)
}

fn read_marks(position: &mut Position, text: &str) -> Result<(), BadPosition> {
    let boards = text.split('/').count();
    if boards != 9 {
        return Err(BadPosition::BoardCount(boards));
    }
    for (board, text) in Square::ALL.into_iter().zip(text.split('/')) {
        let cells = text.chars().count();
        if cells != 9 {
            return Err(BadPosition::CellCount { board, cells });
        }
        for (cell, found) in Square::ALL.into_iter().zip(text.chars()).filter(|it| it.1 != '.') {
            let player = Player::from_letter(found).ok_or(BadPosition::Cell { board, found })?;
            position.grid.marks[player][board.index()] |= cell.into();
        }
    }
    Ok(())
}

/// Works out who owns `board` and whether it is open; `named` is the owner that the text gives.
fn settle(
    position: &mut Position,
    board: Square,
    named: Option<Player>,
) -> Result<(), BadPosition> {
    let full = position.grid.is_full(board);
    let owner = match (lines(position, board), position.rules.tied()) {
        ([true, true], _) => Some(named.ok_or(BadPosition::NoFirstWinner(board))?),
        ([true, false], _) => Some(Player::X),
        ([false, true], _) => Some(Player::O),
        (_, TiedRule::Majority) if full => Some(position.majority(board)),
        (_, TiedRule::Claim) if full => named,
        _ => None,
    };
    if let Some(owner) = named.filter(|_| named != owner) {
        return Err(BadPosition::Owner { board, owner });
    }
    if let Some(owner) = owner {
        position.grid.award(board, owner);
    }
    if full || (owner.is_some() && position.rules.won() == WonRule::Closed) {
        position.grid.close(board);
    }
    Ok(())
}

/// Whether X and O have a line in `board`.
fn lines(position: &Position, board: Square) -> [bool; 2] {
    Player::ALL.map(|player| position.grid.marks(player, board).has_line())
}

impl Extras {
    fn read(&mut self, rules: RuleSet, field: &str) -> Result<(), BadPosition> {
        let bad =
            |why: Sentence| BadPosition::Field { field: excerpt(field), reason: why.into_static() };
        let (key, value) = field.split_once('=').unwrap_or_default();
        let repeated = match key.to_ascii_lowercase().as_str() {
            "owner" => {
                let mut repeated = false;
                for item in value.split(',') {
                    let (board, owner) =
                        read_owner(item).ok_or_else(|| bad(sentence!("bad-field-owner")))?;
                    repeated |= self.owners[board.index()].replace(owner).is_some();
                }
                repeated
            }
            "free" => {
                let (x, o) = value
                    .split_once(',')
                    .and_then(|(x, o)| x.parse::<u8>().ok().zip(o.parse().ok()))
                    .ok_or_else(|| bad(sentence!("bad-field-free")))?;
                if x.max(o) > rules.free_moves() {
                    return Err(bad(sentence!("bad-field-too-free")));
                }
                self.free.replace(ByPlayer::new(x, o)).is_some()
            }
            "roll" => self.roll.replace(value.parse()?).is_some(),
            "played" if rules.tied() != TiedRule::Clear => {
                return Err(bad(sentence!("bad-field-uncounted")));
            }
            "played" => {
                let played = value.parse().ok().filter(|&played| played <= RuleSet::MOVE_LIMIT);
                let played = played.ok_or_else(|| bad(sentence!("bad-field-played")))?;
                self.played.replace(played).is_some()
            }
            _ => return Err(BadPosition::UnknownField(excerpt(field))),
        };
        if repeated { Err(bad(sentence!("bad-field-twice"))) } else { Ok(()) }
    }
}

fn read_owner(text: &str) -> Option<(Square, Player)> {
    let &[board, owner] = text.as_bytes() else { return None };
    Square::from_digit(board.into()).zip(Player::from_letter(owner.into()))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for board in Square::ALL {
            for cell in Square::ALL {
                match self.mark(board, cell) {
                    Some(player) => write!(f, "{player}")?,
                    None => f.write_char('.')?,
                }
            }
            f.write_char(if board == Square::BottomRight { ' ' } else { '/' })?;
        }
        match self.grid.required {
            Some(board) => write!(f, "{} {board}", self.turn())?,
            None => write!(f, "{} -", self.turn())?,
        }
        let mut lead = " owner=";
        for board in Square::ALL {
            let [x, o] = lines(self, board);
            let evident = x != o || (!x && self.rules.tied() == TiedRule::Majority);
            if let Some(owner) = self.owner(board).filter(|_| !evident) {
                write!(f, "{}{board}{owner}", std::mem::replace(&mut lead, ","))?;
            }
        }
        if self.rules.free_moves() > 0 {
            write!(f, " free={},{}", self.free_left[Player::X], self.free_left[Player::O])?;
        }
        if let Some(roll) = self.roll {
            write!(f, " roll={roll}")?;
        }
        if self.rules.tied() == TiedRule::Clear {
            write!(f, " played={}", self.played)?;
        }
        Ok(())
    }
}
