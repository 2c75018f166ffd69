//! The quiet moves of X's proven win. Wherever they stop, a win by threats takes over.
//!
//! The file is sorted records: X's and O's marks in a canonical position with X to play, and the
//! cell to take. It is searched where it lies, so it costs nothing until it is asked.

use std::collections::BTreeMap;

use ninefold_rules::{Game, Player, Qubic, QubicCell};

const KEY: usize = 16;

fn key(image: &Qubic) -> [u8; KEY] {
    (u128::from(image.marks(Player::X)) << 64 | u128::from(image.marks(Player::O))).to_be_bytes()
}

/// The move in `position` that leads to an image of `next`.
fn move_to(position: &Qubic, next: &Qubic) -> Option<QubicCell> {
    let next = next.canonical();
    position.moves().find(|&mv| position.after(mv).canonical() == next)
}

/// The file of these winning moves of X.
pub fn strategy_file(moves: &[(Qubic, QubicCell)]) -> Vec<u8> {
    let record = |(position, mv): &(Qubic, QubicCell)| {
        let image = position.canonical();
        Some((key(&image), Qubic::move_index(move_to(&image, &position.after(*mv))?) as u8))
    };
    let records: BTreeMap<_, _> = moves.iter().filter_map(record).collect();
    records.into_iter().flat_map(|(key, cell)| key.into_iter().chain([cell])).collect()
}

/// The stored move, if there is one.
pub(super) fn find(position: &Qubic) -> Option<QubicCell> {
    let image = Some(position.canonical()).filter(|it| it.turn() == Player::X)?;
    let (records, key) = (crate::stored!("strategy.bin").as_chunks::<{ KEY + 1 }>().0, key(&image));
    let at = records.binary_search_by(|record| record[..KEY].cmp(&key)).ok()?;
    let cell = QubicCell::all_in(1 << records[at][KEY]).next()?;
    move_to(position, &image.after(cell))
}

#[cfg(test)]
mod tests {
    use ninefold_rules::{GameResult, NoRules, Seat};
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::games::Knowledge;
    use crate::job::Random;
    use crate::{Engine, Level, Stop};

    #[test]
    fn the_top_level_wins_as_x_against_the_most_stubborn_replies() {
        let (mut random, mut engine) = (Random::seed_from_u64(3), Engine::default());
        let mut longest = 0;
        for _ in 0..30 {
            let (mut position, mut quiet) = (Qubic::start(NoRules), 0);
            loop {
                let sure = position.sure_move();
                assert!(sure.is_some(), "{position}");
                assert_eq!(engine.choose(&position, Level::MAX, 0, &Stop::new()).ok(), sure);
                position.play_unchecked(sure.unwrap());
                let replies: Vec<_> = position.moves().map(|mv| position.after(mv)).collect();
                let stubborn = replies.iter().filter(|it| find(it).is_some()).choose(&mut random);
                quiet += usize::from(stubborn.is_some());
                let blocks =
                    || replies.iter().max_by_key(|it| it.forced_win(&mut 0).map(|it| it.plies));
                let Some(&next) = stubborn.or_else(blocks) else { break };
                position = next;
            }
            assert_eq!(position.result(), Some(GameResult::Win(Seat::FIRST)));
            longest = longest.max(quiet);
        }
        assert!(longest >= 4, "no game had more than {longest} quiet moves");
    }
}
