//! How a game is likely to end, whoever is to move.

use std::fmt;

use ninefold_rules::{Game, Move, MoveRule, Player, Position};

use crate::{Chances, Line, Score};

/// How a game is likely to end. `Display` gives `X 62%`, `O wins in 7` or `a proven draw`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// X's chances.
    pub chances: Chances,
    /// The result of perfect play, where it is known.
    pub proof: Option<Proof>,
    /// Whether the rules let a player move twice running.
    pub repeats: bool,
}

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Proof {
    /// This player wins within so many moves of both players: 0 if the game is over.
    Win(Player, u32),
    /// Neither can force a win.
    Draw,
}

impl Outlook {
    /// The outlook if the first move of `line` is played in `position`.
    pub fn of_line(line: &Line<Move>, position: &Position) -> Self {
        let mover = position.turn();
        let Chances { win, draw, loss } = line.chances;
        let (win, loss) = if mover == Player::X { (win, loss) } else { (loss, win) };
        let proof = match line.score {
            Score::Estimate(_) => None,
            Score::Win(moves) => Some(Proof::Win(mover, moves)),
            Score::Loss(moves) => Some(Proof::Win(!mover, moves)),
            Score::Draw => Some(Proof::Draw),
        };
        Self { chances: Chances { win, draw, loss }, proof, repeats: repeats(position) }
    }

    /// The outlook of a game that is over, or `None` if it is not.
    pub fn of_end(position: &Position) -> Option<Self> {
        let winner = position.result()?.winner().and_then(|seat| seat.player());
        let is = |player| f32::from(u8::from(winner == player));
        Some(Self {
            chances: Chances {
                win: is(Some(Player::X)),
                draw: is(None),
                loss: is(Some(Player::O)),
            },
            proof: Some(winner.map_or(Proof::Draw, |winner| Proof::Win(winner, 0))),
            repeats: repeats(position),
        })
    }

    /// The outlook before chance picks one of `cases`, whose weights add up to 1.
    pub(super) fn of_chance(cases: &[(f32, Self)]) -> Self {
        let mean = |part: fn(Chances) -> f32| {
            cases.iter().map(|(weight, case)| weight * part(case.chances)).sum::<f32>().min(1.0)
        };
        let proof = cases.iter().map(|(_, case)| case.proof).reduce(|a, b| match (a?, b?) {
            (Proof::Win(a, few), Proof::Win(b, many)) if a == b => {
                Some(Proof::Win(a, few.max(many)))
            }
            (Proof::Draw, Proof::Draw) => Some(Proof::Draw),
            _ => None,
        });
        let (win, draw, loss) = (mean(|it| it.win), mean(|it| it.draw), mean(|it| it.loss));
        let repeats = cases.iter().any(|(_, case)| case.repeats);
        Self { chances: Chances { win, draw, loss }, proof: proof.flatten(), repeats }
    }

    /// The same outlook, seen from before the move that led to it.
    pub(super) fn earlier(self) -> Self {
        match self.proof {
            Some(Proof::Win(winner, moves)) => {
                Self { proof: Some(Proof::Win(winner, moves + 1)), ..self }
            }
            _ => self,
        }
    }

    /// The points that `player` can expect, from 0 to 1, a draw being half a win.
    pub fn points(self, player: Player) -> f32 {
        if player == Player::X { self.chances.points() } else { 1.0 - self.chances.points() }
    }

    /// Within how many moves of their own `player` is proven to win, as people count "wins in 3".
    pub fn forced_win(self, player: Player) -> Option<u32> {
        match self.proof? {
            Proof::Win(winner, moves) if winner == player => {
                Some(if self.repeats { moves } else { moves.div_ceil(2) })
            }
            _ => None,
        }
    }
}

fn repeats(position: &Position) -> bool {
    position.rules().move_rule() == MoveRule::Again
}

impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.proof {
            Some(Proof::Win(winner, _)) => match self.forced_win(winner) {
                Some(moves @ 1..) => format!("{winner} wins in {moves}"),
                _ => format!("{winner} has won"),
            },
            Some(Proof::Draw) => "a proven draw".to_owned(),
            None => {
                let leader = if self.points(Player::X) >= 0.5 { Player::X } else { Player::O };
                // Only a proof is certain.
                format!("{leader} {:.0}%", (100.0 * self.points(leader)).min(99.0))
            }
        })
    }
}
