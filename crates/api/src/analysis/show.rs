//! The engine's findings, as they cross the wire.

use ninefold_engine::review;
use ninefold_rules::{Game, Move, Player, Ply, Position, Square};

use crate::wire::analysis::{Explanation, Outlook, Proof, Review, ReviewedMove, Severity};
use crate::wire::play::Played;

fn rounded(share: f32) -> f64 {
    f64::from((share * 1000.0).round()) / 1000.0
}

/// The legal `moves` from `position`, each with its player.
pub(super) fn line(position: Position, moves: &[Move]) -> Vec<Played> {
    rolled_line(position, moves.iter().map(|&mv| Ply { roll: None, mv }))
}

fn rolled_line(mut position: Position, plies: impl Iterator<Item = Ply<Move>>) -> Vec<Played> {
    let played = |Ply { roll, mv }| {
        if let Some(roll) = roll {
            position.roll_unchecked(roll);
        }
        let before = position;
        position.play_unchecked(mv);
        let text = Ply { roll: before.rolled(), mv }.to_string();
        Played { seat: before.seat().index() as u8, text }
    };
    plies.map(played).collect()
}

fn explanation(position: Position, why: &review::Explanation) -> Explanation {
    Explanation {
        sentences: why.sentences.clone(),
        played: rolled_line(position, why.played.iter().copied()),
        better: rolled_line(position, why.better.iter().copied()),
        missed: why.is_missed,
        boards: why.boards.into_iter().map(Square::number).collect(),
    }
}

impl From<review::Outlook> for Outlook {
    fn from(outlook: review::Outlook) -> Self {
        let proof = outlook.proof.map(|proof| match proof {
            review::Proof::Win(winner, _) => {
                Proof { winner: Some(winner.into()), within: outlook.forced_win(winner) }
            }
            review::Proof::Draw => Proof { winner: None, within: None },
        });
        Self {
            points: rounded(outlook.points(Player::X)),
            draw: rounded(outlook.chances.draw),
            proof,
        }
    }
}

impl From<review::ReviewedMove> for ReviewedMove {
    fn from(reviewed: review::ReviewedMove) -> Self {
        Self {
            before: reviewed.before.into(),
            after: reviewed.after.into(),
            loss: rounded(reviewed.loss),
            best: line(reviewed.position, &reviewed.best),
            severity: reviewed.fault.as_ref().map(|fault| match fault.severity {
                review::Severity::Inaccuracy => Severity::Inaccuracy,
                review::Severity::Mistake => Severity::Mistake,
                review::Severity::Blunder => Severity::Blunder,
            }),
            explanation: (reviewed.fault.as_ref())
                .map(|fault| explanation(reviewed.position, &fault.explanation)),
            reason: reviewed.fault.map(|fault| fault.reason),
        }
    }
}

impl From<review::Review> for Review {
    fn from(review: review::Review) -> Self {
        Self {
            start: review.start.into(),
            accuracy: Player::ALL.map(|player| review.accuracy()[player].map(rounded)),
            moves: review.moves.into_iter().map(ReviewedMove::from).collect(),
        }
    }
}
