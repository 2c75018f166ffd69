//! What a position of Party Four is worth to each seat: the rows of four still open to it, and
//! whether the others can stop its threats in time.

use ninefold_rules::{Game, Half, PartyFour, Seat};

use super::Knowledge;
use crate::job::Random;

/// In log-odds: an open row of four with at least one, two and three of a seat's discs.
const OPEN_ROW: [f32; 3] = [0.09, 0.14, 0.45];
/// A cell that would win now, where others move first and can block it.
const THREAT: f32 = 0.45;
/// Threats that cannot all be blocked before the seat moves.
const UNSTOPPABLE: f32 = 7.0;

impl Knowledge for PartyFour {
    type Shares = [f32; Seat::MAX];

    const TRUST: f32 = 0.5;
    const EXPLORATION: f32 = 0.15;

    fn estimate(&self, _: &mut Random) -> Self::Shares {
        let players = self.players();
        let mut shares = [0.0; Seat::MAX];
        // The discs that others drop before a seat's next, and that are not needed for an earlier threat.
        let (mut seat, mut spare, mut decided) = (self.seat(), 0, false);
        for waited in 0..=players {
            let away_only = waited == 0 && self.half() == Half::Away;
            let Standing { worth, at_home, away } = standing(self, seat);
            // The mover comes round again only for a threat at home that it cannot use this turn.
            let threats = match waited {
                0 if away_only => away,
                _ if waited < players => at_home + away,
                _ => at_home,
            };
            let unstoppable = !decided && threats > spare;
            let bonus = THREAT * threats as f32 + if unstoppable { UNSTOPPABLE } else { 0.0 };
            shares[seat.index()] += bonus + if waited < players { worth } else { 0.0 };
            decided |= unstoppable;
            // Blocks are mostly made with the disc that may go anywhere.
            spare = spare.saturating_sub(threats) + 1;
            seat = seat.next(players);
            if waited + 1 == players && self.half() == Half::Home {
                break;
            }
        }
        let seats = &mut shares[..players];
        let most = seats.iter().copied().fold(f32::MIN, f32::max);
        seats.iter_mut().for_each(|share| *share = libm::expf(*share - most));
        let total: f32 = seats.iter().sum();
        shares.map(|share| share / total)
    }
}

/// How one seat stands on all the boards.
struct Standing {
    worth: f32,
    /// The cells in which its disc would land and win, on its own board and on the others.
    at_home: u32,
    away: u32,
}

#[inline]
fn standing(position: &PartyFour, seat: Seat) -> Standing {
    let mut standing = Standing { worth: 0.0, at_home: 0, away: 0 };
    for board in Seat::all(position.players()) {
        let own = position.discs(seat, board);
        if own == 0 {
            continue;
        }
        let usable = own | PartyFour::CELLS & !position.filled(board);
        let mut wins = 0;
        for step in PartyFour::STEPS {
            // Each row of four is told by its lowest cell.
            let open = (0..4).fold(u64::MAX, |open, disc| open & usable >> (disc * step));
            let [a, b, c, d] = [0, 1, 2, 3].map(|disc| own >> (disc * step) & open);
            let (two, three) =
                (a & b | c & d | (a | b) & (c | d), a & b & (c | d) | c & d & (a | b));
            for (rows, worth) in [a | b | c | d, two, three].into_iter().zip(OPEN_ROW) {
                standing.worth += worth * rows.count_ones() as f32;
            }
            wins |= (0..4).fold(0, |cells, disc| cells | three << (disc * step));
        }
        let threats = (wins & position.landings(board)).count_ones();
        *if board == seat { &mut standing.at_home } else { &mut standing.away } += threats;
    }
    standing
}
