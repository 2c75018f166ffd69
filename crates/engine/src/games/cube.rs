//! What a position of Cube is worth: each player's chance of each small cube, multiplied along
//! the lines of the big one.

use ninefold_rules::{ByPlayer, Cube, Player, Spot};

use super::{Knowledge, shares_of_two};
use crate::job::Random;

/// The chance of taking a small cube in time to matter: with no mark there, what each line through
/// a mark adds, and what a first and any further cell that would win it add.
const UNMARKED: f32 = 0.12;
const PER_LINE: f32 = 0.012;
const THREATS: [f32; 3] = [0.0, 0.2, 0.3];
const MOST: f32 = 0.7;
/// What the mover's best chance of taking a cube at once counts for.
const IN_HAND: f32 = 0.9;
/// Log-odds for each factor of `e` between the two players' prospects.
const SCALE: f32 = 1.6;
/// The log-odds of a win that is one move away, and of a free choice of cubes.
const AS_GOOD_AS_WON: f32 = 7.0;
const FREE_CHOICE: f32 = 0.2;

/// The three spots of each line.
const LINES: [[u8; 3]; 49] = {
    let (mut lines, mut at) = ([[0; 3]; 49], 0);
    while at < lines.len() {
        let (low, high) = (Spot::LINES[at].trailing_zeros() as u8, Spot::LINES[at].ilog2() as u8);
        lines[at] = [low, (low + high) / 2, high];
        at += 1;
    }
    lines
};

/// How many lines pass through each spot.
const REACH: [f32; 27] = {
    let (mut reach, mut at) = ([0.0; 27], 0);
    while at < 3 * LINES.len() {
        reach[LINES[at / 3][at % 3] as usize] += 1.0;
        at += 1;
    }
    reach
};

impl Knowledge for Cube {
    type Shares = [f32; 2];

    const TRUST: f32 = 0.9;
    const EXPLORATION: f32 = 0.12;

    fn estimate(&self, _: &mut Random) -> [f32; 2] {
        let mover = self.turn();
        let (mut chances, mut takeable) = (ByPlayer::<[f32; 27]>::default(), 0);
        for player in Player::ALL {
            Spot::all_in(self.owned(player)).for_each(|cube| chances[player][cube.index()] = 1.0);
        }
        for cube in Spot::all_in(self.open()) {
            let grips = ByPlayer::from_fn(|player| grip(self, player, cube));
            for player in Player::ALL {
                chances[player][cube.index()] = grips[player].0 * (1.0 - grips[!player].0 / 2.0);
            }
            takeable |= if grips[mover].1 { cube.bit() } else { 0 };
        }
        takeable &= self.choices();
        if takeable & Spot::completions(self.owned(mover)) != 0 {
            return shares_of_two(mover, AS_GOOD_AS_WON);
        }
        let prize = |cube: &Spot| REACH[cube.index()] as u8;
        if let Some(cube) = Spot::all_in(takeable).max_by_key(prize) {
            chances[mover][cube.index()] = IN_HAND;
            chances[!mover][cube.index()] *= 1.0 - IN_HAND;
        }
        let freedom = if self.required().is_none() { FREE_CHOICE } else { 0.0 };
        let lead = libm::logf(prospects(&chances[mover]) / prospects(&chances[!mover]));
        shares_of_two(mover, (SCALE * lead + freedom).clamp(-5.0, 5.0))
    }
}

/// The hold that `player` has on an open cube, and whether one more mark could win it.
#[inline]
fn grip(position: &Cube, player: Player, cube: Spot) -> (f32, bool) {
    let marks = position.marks(player, cube);
    let wins = Spot::completions(marks) & position.empty(cube);
    let reach: f32 = Spot::all_in(marks).map(|cell| REACH[cell.index()]).sum();
    let threats = THREATS[Spot::all_in(wins).take(2).count()];
    ((UNMARKED + PER_LINE * reach + threats).min(MOST), wins != 0)
}

fn prospects(chances: &[f32; 27]) -> f32 {
    let line = |line: &[u8; 3]| line.iter().map(|&at| chances[usize::from(at)]).product::<f32>();
    1e-3 + LINES.iter().map(line).sum::<f32>()
}
