//! Ultimate Tic-Tac-Toe in three dimensions.

use std::fmt;
use std::str::FromStr;

use ninefold_words::{Sentence, sentence};

use super::text::{self, Layout};
use super::{BadCousinText, IllegalCousinMove, NoRules, Spot, lines};
use crate::{ByPlayer, Game, GameResult, Player, Seat};

const LAYOUT: Layout = Layout { part: "cube", parts: 27, cells: 27, marks: "XO" };

/// A mark in a cell of a small cube. Written as the cube, then the cell: `b5a3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CubeMove {
    /// The small cube.
    pub cube: Spot,
    /// The cell, which names the cube that the opponent is sent to.
    pub cell: Spot,
}

impl fmt::Display for CubeMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.cube, self.cell))
    }
}

impl FromStr for CubeMove {
    type Err = BadCousinText;

    fn from_str(text: &str) -> Result<Self, BadCousinText> {
        let mv = text::signs(text).and_then(|[a, b, c, d]| {
            Some(Self { cube: Spot::from_signs([a, b])?, cell: Spot::from_signs([c, d])? })
        });
        mv.ok_or_else(|| BadCousinText::not(text, "cube-move"))
    }
}

/// A position of Cube: 27 small cubes of 27 cells, under the standard rules.
///
/// No cube can fill without a line, so no small cube is ever tied, and no game is ever drawn.
///
/// ```
/// # use ninefold_rules::{Cube, Game, NoRules};
/// let position = Cube::start(NoRules).after("b5a3".parse()?);
/// assert_eq!(position.status(), "O to play in cube a3.");
/// # Ok::<(), ninefold_rules::BadCousinText>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    marks: ByPlayer<[u32; 27]>,
    owned: ByPlayer<u32>,
    /// Always an open cube.
    required: Option<Spot>,
    turn: Player,
    winner: Option<Player>,
}

impl Cube {
    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The cube that the player to move was sent to; `None` is a free choice.
    #[inline]
    pub fn required(&self) -> Option<Spot> {
        self.required
    }

    /// The cells of `cube` that `player` has marked.
    #[inline]
    pub fn marks(&self, player: Player, cube: Spot) -> u32 {
        self.marks[player][cube.index()]
    }

    /// The empty cells of `cube`.
    #[inline]
    pub fn empty(&self, cube: Spot) -> u32 {
        Spot::ALL & !(self.marks(Player::X, cube) | self.marks(Player::O, cube))
    }

    /// The cubes that `player` has won.
    #[inline]
    pub fn owned(&self, player: Player) -> u32 {
        self.owned[player]
    }

    /// Who has won `cube`.
    pub fn owner(&self, cube: Spot) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.owned[player] & cube.bit() != 0)
    }

    /// The cubes that nobody has won.
    #[inline]
    pub fn open(&self) -> u32 {
        Spot::ALL & !(self.owned[Player::X] | self.owned[Player::O])
    }

    /// The cubes in which a mark is legal now.
    #[inline]
    pub fn choices(&self) -> u32 {
        if self.winner.is_some() { 0 } else { self.required.map_or(self.open(), Spot::bit) }
    }

    fn mark(&self, cube: Spot, cell: Spot) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.marks(player, cube) & cell.bit() != 0)
    }

    #[inline]
    fn send(&mut self, cube: Spot) {
        self.required = (self.winner.is_none() && self.open() & cube.bit() != 0).then_some(cube);
    }

    fn cubes(&self) -> String {
        LAYOUT.write(|cube, cell| Some(self.mark(Spot::at(cube), Spot::at(cell))? as usize))
    }
}

impl Game for Cube {
    type Move = CubeMove;
    type Rules = NoRules;
    type IllegalMove = IllegalCousinMove;
    type BadPosition = BadCousinText;

    const NAME: &'static str = "cube";
    const TITLE: &'static str = "Cube";
    const MOVES: usize = 27 * 27;

    fn start(_: NoRules) -> Self {
        let (marks, owned) = Default::default();
        Self { marks, owned, required: None, turn: Player::X, winner: None }
    }

    fn from_text(_: NoRules, text: &str) -> Result<Self, BadCousinText> {
        let [cubes, turn, required] = text::fields(text, Self::NAME)?;
        let mut position = Self { turn: text::read_turn(&turn)?, ..Self::start(NoRules) };
        LAYOUT.read(&cubes, |cube, cell, seat| {
            position.marks[Player::ALL[seat]][cube] |= 1 << cell;
        })?;
        for cube in Spot::all_in(Spot::ALL) {
            let won = ByPlayer::from_fn(|player| Spot::has_line(position.marks(player, cube)));
            if let Some(owner) = text::sole_winner(won).or(Err(BadCousinText::TwoOwners(cube)))? {
                position.owned[owner] |= cube.bit();
            }
        }
        let won = ByPlayer::from_fn(|player| Spot::has_line(position.owned[player]));
        position.winner = text::sole_winner(won)?;
        if required != "-" {
            let cube = text::signs(&required).and_then(Spot::from_signs);
            position.send(cube.ok_or_else(|| BadCousinText::not(&required, "cube"))?);
        }
        Ok(position)
    }

    fn rules(&self) -> NoRules {
        NoRules
    }

    #[inline]
    fn seat(&self) -> Seat {
        self.turn.into()
    }

    #[inline]
    fn result(&self) -> Option<GameResult> {
        lines::result(self.winner, false)
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = CubeMove> {
        Spot::all_in(self.choices()).flat_map(|cube| {
            Spot::all_in(self.empty(cube)).map(move |cell| CubeMove { cube, cell })
        })
    }

    fn check(&self, CubeMove { cube, cell }: CubeMove) -> Result<(), IllegalCousinMove> {
        IllegalCousinMove::unless_over(self)?;
        match (self.required, self.owner(cube)) {
            (Some(required), _) if required != cube => {
                Err(IllegalCousinMove::WrongCube { player: self.turn, required })
            }
            (_, Some(owner)) => Err(IllegalCousinMove::CubeWon { cube, owner }),
            _ => IllegalCousinMove::unless_taken(self.mark(cube, cell)),
        }
    }

    #[inline]
    fn play_unchecked(&mut self, CubeMove { cube, cell }: CubeMove) {
        let mover = self.turn;
        self.marks[mover][cube.index()] |= cell.bit();
        if Spot::has_line(self.marks(mover, cube)) {
            self.owned[mover] |= cube.bit();
            self.winner = Spot::has_line(self.owned[mover]).then_some(mover);
        }
        self.send(cell);
        self.turn = !mover;
    }

    #[inline]
    fn move_index(mv: CubeMove) -> usize {
        mv.cube.index() * 27 + mv.cell.index()
    }

    #[inline]
    fn count_moves(&self) -> usize {
        Spot::all_in(self.choices()).map(|cube| self.empty(cube).count_ones() as usize).sum()
    }

    /// The owners of the big cube, then every small cube that has a mark, each as three layers.
    fn diagram(&self) -> String {
        let layers = |name: String, cells: &str| {
            let layers = ["a", "b", "c"].into_iter().zip([0, 9, 18]);
            let parts = layers.map(|(layer, at)| (layer.to_owned(), &cells[at..at + 9]));
            format!("{name}\n{}", text::side_by_side(parts, 3))
        };
        let big = Layout { parts: 1, ..LAYOUT };
        let owners = big.write(|_, cube| Some(self.owner(Spot::at(cube))? as usize));
        let cubes = self.cubes();
        let marked = Spot::all_in(Spot::ALL).zip(cubes.split('/'));
        let marked = marked.filter(|&(cube, _)| self.empty(cube) != Spot::ALL);
        let small = marked.map(|(cube, cells)| layers(format!("Cube {cube}"), cells));
        let all = [layers("The big cube".to_owned(), &owners)].into_iter().chain(small);
        all.collect::<Vec<_>>().join("\n\n")
    }

    fn status_sentence(&self) -> Sentence {
        text::status(self, |seat| match self.required {
            Some(cube) => sentence!("status-cube", seat, cube),
            None => sentence!("status-any-cube", seat),
        })
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let required = self.required.map_or("-".to_owned(), |cube| cube.to_string());
        write!(f, "{} {} {required}", self.cubes(), self.turn)
    }
}
