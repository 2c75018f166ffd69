//! The best reply to every move in classic tic-tac-toe.

use foldhash::HashMap;
use ninefold_rules::{Classic, Game, GameResult, Player, Square};

/// A position in which one player has made the best reply, and the map of all that can follow.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// The position after the reply.
    pub position: Classic,
    /// The reply, unless the opponent has yet to open or has just filled the board.
    pub reply: Option<Square>,
    /// How the game ends if the opponent makes no mistake from here.
    pub outlook: GameResult,
    /// Each move of the opponent, with the map that follows it.
    pub next: Vec<(Square, Map)>,
}

impl Map {
    /// The whole map for `player`. It wins as fast as can be, and otherwise draws in the way that
    /// leaves a careless opponent most likely to lose.
    pub fn of(player: Player) -> Self {
        Planner { player, worths: HashMap::default() }.map(Classic::default())
    }
}

/// What a position is worth to the map's player, the weightier part first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Worth {
    /// Against best play: above 0 for a win, the more the sooner; 0 for a draw.
    sure: i8,
    /// The chance of a win against random moves, out of [`CERTAIN`].
    hope: u32,
}

/// A certain win, as a [`Worth::hope`]. It is 9!, so that every mean is whole.
const CERTAIN: u32 = 362_880;

struct Planner {
    player: Player,
    worths: HashMap<Classic, Worth>,
}

impl Planner {
    fn map(&mut self, before: Classic) -> Map {
        let reply = (before.turn() == self.player).then(|| self.best(before)).flatten();
        let position = reply.map_or(before, |cell| before.after(cell));
        let outlook = match self.worth(position).sure {
            0 => GameResult::Draw,
            1.. => GameResult::Win(self.player.into()),
            _ => GameResult::Win((!self.player).into()),
        };
        let next = position.moves().map(|cell| (cell, self.map(position.after(cell)))).collect();
        Map { position, reply, outlook, next }
    }

    /// Among equals, the first in reading order.
    fn best(&mut self, position: Classic) -> Option<Square> {
        let moves = position.moves().map(|cell| (cell, self.worth(position.after(cell))));
        moves.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|best| best.0)
    }

    fn worth(&mut self, position: Classic) -> Worth {
        if let Some(&worth) = self.worths.get(&position) {
            return worth;
        }
        let speed = position.empty().len() as i8 + 1;
        let worth = match position.result().map(GameResult::winner) {
            Some(None) => Worth { sure: 0, hope: 0 },
            Some(Some(seat)) if seat == self.player.into() => Worth { sure: speed, hope: CERTAIN },
            Some(Some(_)) => Worth { sure: -speed, hope: 0 },
            None if position.turn() == self.player => {
                let best = self.best(position).expect("an unfinished game has a move");
                self.worth(position.after(best))
            }
            None => {
                let all: Vec<_> =
                    position.moves().map(|it| self.worth(position.after(it))).collect();
                let sure = all.iter().map(|worth| worth.sure).min().unwrap_or(0);
                Worth { sure, hope: all.iter().map(|it| it.hope).sum::<u32>() / all.len() as u32 }
            }
        };
        self.worths.insert(position, worth);
        worth
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether `player` can force a win within `moves`, by trying everything.
    fn wins(position: Classic, player: Player, moves: usize) -> bool {
        let mut outcomes =
            position.moves().map(|cell| wins(position.after(cell), player, moves - 1));
        match position.result() {
            Some(result) => result == GameResult::Win(player.into()),
            None if moves == 0 => false,
            None if position.turn() == player => outcomes.any(|won| won),
            None => outcomes.all(|won| won),
        }
    }

    /// Checks the map that follows `before`, and gives the moves of its longest line if all win.
    fn check(map: &Map, before: Classic, player: Player) -> Option<usize> {
        let mut position = before;
        map.reply.into_iter().for_each(|cell| position.try_play(cell).unwrap());
        assert_eq!(map.position, position);
        assert_ne!(position.result(), Some(GameResult::Win((!player).into())), "{position}");
        assert!(position.result().is_some() || position.turn() != player);
        assert!(map.next.iter().map(|(cell, _)| *cell).eq(position.moves()), "{position}");

        let follow = |(cell, next): &(Square, Map)| check(next, position.after(*cell), player);
        let lines: Vec<_> = map.next.iter().map(follow).collect();
        let longest = lines.into_iter().try_fold(0, |longest, line| Some(longest.max(line? + 1)));
        let longest = longest.filter(|_| position.result() != Some(GameResult::Draw));
        let longest = longest.map(|moves| moves + usize::from(map.reply.is_some()));
        assert_eq!(longest, (0..=9).find(|&moves| wins(before, player, moves)), "{before}");
        assert_eq!(
            map.outlook,
            longest.map_or(GameResult::Draw, |_| GameResult::Win(player.into()))
        );
        longest
    }

    #[test]
    fn each_map_answers_every_move_never_loses_and_wins_as_soon_as_it_can() {
        for player in Player::ALL {
            assert_eq!(check(&Map::of(player), Classic::default(), player), None);
        }
    }
}
