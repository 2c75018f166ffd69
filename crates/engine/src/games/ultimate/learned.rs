//! The worth of a position under house rules, by their network.

use ninefold_rules::Position;

use super::estimate;
use crate::games::shares_of_two;
use crate::generic::Estimator;
use crate::job::Random;
use crate::net::{BATCH, Inputs, LOGIT, Network};

/// No estimate is surer than these log-odds, which a win in one gets.
const SUREST: f32 = 7.0;

impl Estimator<Position> for Network {
    fn estimate(&self, positions: &[Position], _: &mut Random, shares: &mut Vec<[f32; 2]>) {
        for batch in positions.chunks(BATCH) {
            for (position, score) in batch.iter().zip(self.scores(batch)) {
                let wins = estimate::wins_at_once(position);
                let log_odds = if wins { SUREST } else { score as f32 / LOGIT as f32 };
                shares.push(shares_of_two(position.turn(), log_odds.clamp(-SUREST, SUREST)));
            }
        }
    }

    fn drawishness(&self, position: &Position) -> f32 {
        self.drawishness(&Inputs::of(position, self.rules()))
    }

    fn trust(&self) -> f32 {
        0.85
    }

    fn exploration(&self) -> f32 {
        0.06
    }
}
