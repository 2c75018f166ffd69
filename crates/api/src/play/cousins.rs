//! Draws positions of Classic, Qubic, Cube and Party Four for the page.

use ninefold_rules::{
    Classic, Cube, CubeMove, Disc, Game, Half, PartyFour, Player, Qubic, QubicCell, Seat, Spot,
    Square, Squares,
};

use super::dice::Dice;
use super::replay::Shown;
use crate::wire::cousins::{CubeBoard, LinesBoard, PartyBoard, Slot, SmallCube, TurnHalf};
use crate::wire::play::Board;

impl Shown for Classic {
    const SENTENCES: &[&str] = &["told-classic-turns", "told-classic-win"];

    fn picture(&self, last: Option<(Self, Square)>, _: Dice) -> Board {
        let won = Player::ALL.into_iter().flat_map(|player| self.marks(player).lines());
        Board::Classic(LinesBoard {
            cells: parts(self).concat(),
            last: last.map(|(_, cell)| cell.to_string()),
            lines: names(Squares::LINES),
            won: names(won),
        })
    }
}

impl Shown for Qubic {
    const SENTENCES: &[&str] = &["told-qubic-turns", "told-qubic-win"];

    fn picture(&self, last: Option<(Self, QubicCell)>, _: Dice) -> Board {
        let held = |line: &u64| Player::ALL.iter().any(|&player| line & !self.marks(player) == 0);
        Board::Qubic(LinesBoard {
            cells: parts(self).concat(),
            last: last.map(|(_, cell)| cell.to_string()),
            lines: names(Self::LINES.map(QubicCell::all_in)),
            won: names(Self::LINES.into_iter().filter(held).map(QubicCell::all_in)),
        })
    }
}

impl Shown for Cube {
    const SENTENCES: &[&str] =
        &["told-cube-send", "told-cube-small", "told-cube-free", "told-cube-win"];

    fn picture(&self, last: Option<(Self, CubeMove)>, _: Dice) -> Board {
        let held = |sets: [u32; 2]| {
            let is_held = |line: &u32| sets.iter().any(|set| line & !set == 0);
            names(Spot::LINES.into_iter().filter(is_held).map(Spot::all_in))
        };
        let small = |(cube, cells)| SmallCube {
            cells,
            owner: self.owner(cube).map(Into::into),
            won: held(Player::ALL.map(|player| self.marks(player, cube))),
        };
        let sends = |next: Self| match next.required() {
            Some(cube) => cube.to_string(),
            None if next.result().is_some() => "end".to_owned(),
            None => "anywhere".to_owned(),
        };
        Board::Cube(CubeBoard {
            cubes: Spot::all_in(Spot::ALL).zip(parts(self)).map(small).collect(),
            required: self.required().map(|cube| cube.to_string()),
            sends: self.moves().map(|mv| sends(self.after(mv))).collect(),
            last: last.map(|(_, mv)| mv.to_string()),
            lines: names(Spot::LINES.map(Spot::all_in)),
            won: held(Player::ALL.map(|player| self.owned(player))),
        })
    }
}

impl Shown for PartyFour {
    const SENTENCES: &[&str] = &["told-party-turn", "told-party-win", "told-party-full"];

    fn picture(&self, last: Option<(Self, Disc)>, _: Dice) -> Board {
        let landing = |position: &Self, disc: Disc| slots(disc.board(), position.landing(disc));
        let fours = |winner, board| {
            Self::fours(self.discs(winner, board)).map(move |four| slots(board, four).collect())
        };
        let winner = self.result().and_then(|result| result.winner()).into_iter();
        let won = winner.flat_map(|it| Seat::all(self.players()).flat_map(move |at| fours(it, at)));
        Board::PartyFour(PartyBoard {
            boards: parts(self),
            half: self.result().is_none().then(|| match self.half() {
                Half::Home => TurnHalf::Home,
                Half::Away => TurnHalf::Away,
            }),
            landings: self.moves().flat_map(|disc| landing(self, disc)).collect(),
            last: last.and_then(|(before, disc)| landing(&before, disc).next()),
            won: won.collect(),
        })
    }
}

/// The boards, layers or cubes of a position, as its text has them.
fn parts(position: &impl Game) -> Vec<String> {
    let text = position.to_string();
    text.split(' ').take(1).flat_map(|cells| cells.split('/')).map(String::from).collect()
}

fn names(
    lines: impl IntoIterator<Item = impl IntoIterator<Item = impl ToString>>,
) -> Vec<Vec<String>> {
    lines.into_iter().map(|line| line.into_iter().map(|it| it.to_string()).collect()).collect()
}

fn slots(board: Seat, cells: u64) -> impl Iterator<Item = Slot> {
    let number = |index: usize| index as u8 + 1;
    PartyFour::places(cells).map(move |(column, row)| Slot {
        board: number(board.index()),
        column: number(column),
        row: number(row),
    })
}
