//! What the cousins' texts have in common.

use std::fmt;
use std::str::FromStr;

use ninefold_words::{Sentence, sentence};

use super::BadCousinText;
use crate::record::plain;
use crate::{ByPlayer, Game, GameResult, Player};

/// The rules of a game that has no options. Their text is empty; `standard` is read too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NoRules;

impl fmt::Display for NoRules {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

impl FromStr for NoRules {
    type Err = BadCousinText;

    fn from_str(text: &str) -> Result<Self, BadCousinText> {
        is_standard(text).then_some(Self).ok_or_else(|| BadCousinText::not(text, "no-rules"))
    }
}

pub(super) fn is_standard(rules: &str) -> bool {
    ["", "standard"].iter().any(|name| name.eq_ignore_ascii_case(rules.trim()))
}

/// The `N` signs of a move, in lower case and without the one `-`, `/`, `.` or `,` that people may
/// put between two of them.
pub(super) fn signs<const N: usize>(text: &str) -> Option<[u8; N]> {
    let parts: Vec<_> = text.trim().splitn(N, ['-', '/', '.', ',']).collect();
    let joined = parts.iter().all(|part| !part.is_empty()).then(|| parts.concat())?;
    joined.to_ascii_lowercase().into_bytes().try_into().ok()
}

/// How far `sign` is past `first`, if it is one of `count` signs from there.
pub(super) fn offset(sign: u8, first: u8, count: u8) -> Option<u8> {
    sign.checked_sub(first).filter(|&offset| offset < count)
}

/// The `N` fields of the position text of the `game` with this name.
pub(super) fn fields<const N: usize>(text: &str, game: &str) -> Result<[String; N], BadCousinText> {
    let fields: Vec<_> =
        text.trim_start_matches('\u{feff}').split_whitespace().map(plain).collect();
    fields
        .try_into()
        .map_err(|_| BadCousinText::Fields(sentence!("cousin-fields", game).into_static()))
}

/// How the first field of position text is laid out: parts with `/` between them.
pub(super) struct Layout {
    /// What a part is called.
    pub(super) part: &'static str,
    pub(super) parts: usize,
    /// The cells in each part.
    pub(super) cells: usize,
    /// The mark of each seat.
    pub(super) marks: &'static str,
}

impl Layout {
    /// Hands `put` the part, the cell and the seat of every mark, each counted from 0.
    pub(super) fn read(
        &self,
        text: &str,
        mut put: impl FnMut(usize, usize, usize),
    ) -> Result<(), BadCousinText> {
        let Self { part, parts, cells, marks } = *self;
        let found = text.split('/').count();
        if found != parts {
            return Err(BadCousinText::PartCount { part, wanted: parts, found });
        }
        for (index, text) in text.split('/').enumerate() {
            let (number, found) = (index + 1, text.chars().count());
            if found != cells {
                return Err(BadCousinText::CellCount { part, number, wanted: cells, found });
            }
            for (cell, found) in text.chars().enumerate().filter(|&(_, sign)| sign != '.') {
                let seat = marks.find(found.to_ascii_uppercase());
                put(index, cell, seat.ok_or(BadCousinText::Cell { part, number, found, marks })?);
            }
        }
        Ok(())
    }

    /// The field, given the seat that has each cell of each part.
    pub(super) fn write(&self, seat: impl Fn(usize, usize) -> Option<usize>) -> String {
        let sign = |seat: Option<usize>| seat.map_or('.', |it| self.marks.as_bytes()[it].into());
        let part = |part| (0..self.cells).map(|cell| sign(seat(part, cell))).collect::<String>();
        (0..self.parts).map(part).collect::<Vec<_>>().join("/")
    }
}

pub(super) fn read_turn(text: &str) -> Result<Player, BadCousinText> {
    let player = text.parse().ok().and_then(Player::from_letter);
    player.ok_or_else(|| BadCousinText::not(text, "turn"))
}

/// The one player who has won, if any has.
pub(super) fn sole_winner(won: ByPlayer<bool>) -> Result<Option<Player>, BadCousinText> {
    let mut winners = Player::ALL.into_iter().filter(|&player| won[player]);
    let winner = winners.next();
    winners.next().map_or(Ok(winner), |_| Err(BadCousinText::TwoWinners))
}

/// Parts of position text drawn side by side under their titles, in rows of `width` cells.
pub(super) fn side_by_side<'a>(
    parts: impl Iterator<Item = (String, &'a str)>,
    width: usize,
) -> String {
    let mut lines = Vec::<String>::new();
    for (title, cells) in parts {
        let spaced = |row: &[u8]| row.iter().flat_map(|&it| [it.into(), ' ']).collect::<String>();
        let rows = cells.as_bytes().chunks(width).map(spaced);
        lines.resize(cells.len() / width + 1, String::new());
        for (line, row) in lines.iter_mut().zip([title].into_iter().chain(rows)) {
            *line += &format!(" {row:0$}", 2 * width + 1);
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// A game's status: what the winner has made, or else the `task` of the seat to move.
pub(super) fn status<G: Game>(game: &G, task: impl FnOnce(&str) -> Sentence) -> Sentence {
    match game.result() {
        None => task(game.seat().name::<G>()),
        Some(GameResult::Win(seat)) => {
            sentence!("outcome-cousin", game = G::NAME, seat = seat.name::<G>())
        }
        Some(GameResult::Draw) => sentence!("outcome-no-move"),
    }
}
