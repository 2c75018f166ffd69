//! Whether help with one game would be help with another.

use ninefold_rules::{Player, Position, Square, Symmetry};

use crate::Replay;

/// A position is this many marks from the one after a move and its reply.
const A_ROUND: usize = 2;
/// Unrelated games often share fewer opening moves than this.
const PAST_THE_OPENING: usize = 6;

/// Whether analysis of `asked` would help a player of the `running` game.
pub fn gives_away(asked: &dyn Replay, running: &dyn Replay) -> bool {
    let (Some(record), Some(own)) = (asked.ultimate(), running.ultimate().map(|it| it.end()))
    else {
        return asked.spec().game == running.spec().game && asked.position() == running.position();
    };
    is_near(&record.end(), &own) || record.positions().any(|it| is_reached(&it, &own))
}

/// Whether `asked` is `own` a few moves on, back or aside. The more marks `own` has, the less
/// likely a resemblance is chance, so the further this reaches.
fn is_near(asked: &Position, own: &Position) -> bool {
    let marks = count_marks(own);
    let reach = |missing| marks / 2 + if missing == 0 { A_ROUND } else { 0 };
    marks > 0 && differences(asked, own).any(|(missing, extra)| missing + extra <= reach(missing))
}

/// Whether a line that goes through `passed` has all but repeated the game `own`.
fn is_reached(passed: &Position, own: &Position) -> bool {
    count_marks(own).min(count_marks(passed)) >= PAST_THE_OPENING
        && differences(passed, own).any(|(missing, extra)| missing + extra <= A_ROUND)
}

fn count_marks(position: &Position) -> usize {
    Square::ALL.into_iter().map(|board| (!position.grid().empty(board)).len()).sum()
}

/// The marks of `own` that `asked` lacks, and those that it adds: for each way to turn or mirror
/// it, with X and O as they are and exchanged. The rules, the turn and the send do not count.
fn differences(asked: &Position, own: &Position) -> impl Iterator<Item = (usize, usize)> {
    Symmetry::ALL.into_iter().flat_map(move |symmetry| {
        let image = asked.grid().transformed(symmetry);
        [false, true].map(|exchanged| {
            let (mut missing, mut extra) = (0, 0);
            for player in Player::ALL {
                for board in Square::ALL {
                    let wanted = own.grid().marks(player, board);
                    let found = image.marks(if exchanged { !player } else { player }, board);
                    missing += (wanted & !found).len();
                    extra += (found & !wanted).len();
                }
            }
            (missing, extra)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay;
    use crate::wire::play::GameSpec;

    const GAME: &str = "85 51 12 28 89 92 25 54 43 37 72 27 74 42 22 21 17 71 18 83 33 38 82 23 \
                        36 66 61 15 59 95 56 64 48 86 69 91 19 93 35 52";

    fn after(moves: &str, plies: usize) -> Box<dyn Replay> {
        let moves = moves.split_whitespace().take(plies).map(String::from).collect();
        replay(&GameSpec { moves, ..GameSpec::default() }).unwrap()
    }

    fn set_up(rules: &str, position: String) -> Box<dyn Replay> {
        let spec = GameSpec { rules: rules.into(), start: Some(position), ..GameSpec::default() };
        replay(&spec).unwrap()
    }

    #[test]
    fn a_position_in_disguise_is_known() {
        let running = after(GAME, 16);
        let position = running.ultimate().unwrap().end();
        for symmetry in Symmetry::ALL {
            let text = position.transformed(symmetry).to_string();
            let exchanged = text.replace('X', "x").replace('O', "X").replace('x', "O");
            for text in [text.replacen('.', "X", 1), exchanged, text] {
                assert!(gives_away(&*set_up("codingame", text), &*running));
            }
        }
    }

    #[test]
    fn so_are_its_recent_past_and_all_its_futures() {
        let running = after(GAME, 16);
        let refused = (1..=40).filter(|&plies| gives_away(&*after(GAME, plies), &*running));
        assert_eq!(refused.collect::<Vec<_>>(), (8..=40).collect::<Vec<_>>());
    }

    #[test]
    fn other_games_are_not() {
        let other = "85 51 13 31 14 45 54 43 36 69 99 97 75 55 53 39";
        assert!(!gives_away(&*after(other, 16), &*after(GAME, 16)));
        // A rematch does not hold up the review of the game before it.
        assert!((0..=4).all(|plies| !gives_away(&*after(GAME, 40), &*after(GAME, plies))));
        assert!(!gives_away(&*after("55", 1), &*after(GAME, 1)));
    }
}
