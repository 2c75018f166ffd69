//! Places at the table, and how a game ends for them.

use crate::{Game, Player};

/// A player's place in the turn order of any game. X has the first seat and O the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that any game has.
    pub const MAX: usize = 8;
    /// The seat that opens the game: X.
    pub const FIRST: Self = Self(0);
    /// The seat after it: O.
    pub const SECOND: Self = Self(1);

    /// The seat at `index`, from 0.
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::MAX).then_some(Self(index as u8))
    }

    /// The seats of a game for `players`, in turn order.
    pub fn all(players: usize) -> impl Iterator<Item = Self> {
        (0..players).map_while(Self::from_index)
    }

    /// Its place from 0, to index arrays.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat after this one at a table of `players`.
    #[inline]
    #[must_use]
    pub fn next(self, players: usize) -> Self {
        if self.index() + 1 < players.min(Self::MAX) { Self(self.0 + 1) } else { Self::FIRST }
    }

    /// What `G` calls this seat: `X` or `O` in a game for two.
    pub fn name<G: Game>(self) -> &'static str {
        G::SEATS.get(self.index()).copied().unwrap_or("?")
    }

    /// X or O, for the first two seats.
    #[inline]
    pub fn player(self) -> Option<Player> {
        Player::ALL.get(self.index()).copied()
    }
}

impl From<Player> for Seat {
    #[inline]
    fn from(player: Player) -> Self {
        Self(player as u8)
    }
}

/// Who won a finished game. The winner need not be the player who moved last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// This seat won.
    Win(Seat),
    /// Nobody won.
    Draw,
}

impl GameResult {
    /// The seat that won, if any did.
    #[inline]
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Win(seat) => Some(seat),
            Self::Draw => None,
        }
    }

    /// The result as records write it: `1-0`, `0-1`, `1/2-1/2`, or `*` for none yet.
    /// A game with more than two seats gives the winner's seat by name.
    pub fn text<G: Game>(result: Option<Self>) -> &'static str {
        match result {
            None => "*",
            Some(Self::Draw) => "1/2-1/2",
            Some(Self::Win(seat)) if G::SEATS.len() > 2 => seat.name::<G>(),
            Some(Self::Win(Seat::FIRST)) => "1-0",
            Some(Self::Win(_)) => "0-1",
        }
    }

    /// Reads what [`text`](Self::text) writes. The outer `None` means that it is no result at all.
    pub fn from_text<G: Game>(text: &str) -> Option<Option<Self>> {
        if ["½-½", "0.5-0.5"].contains(&text) {
            return Some(Some(Self::Draw));
        }
        let wins = Seat::all(G::SEATS.len()).map(|seat| Some(Self::Win(seat)));
        let mut results = wins.chain([Some(Self::Draw), None]);
        results.find(|&result| Self::text::<G>(result).eq_ignore_ascii_case(text))
    }
}
