//! The limits of a running search. The engine reads the clock here and nowhere else.

use std::time::Duration;

use crate::host::Instant;
use crate::{Clock, Limits, Stop};

/// A move takes one part in this many of the clock.
const MOVES_TO_PLAN_FOR: u32 = 14;
/// Kept on the clock for getting the move to its reader.
const RESERVE: Duration = Duration::from_millis(30);

/// The time and nodes that a running search may spend.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    start: Instant,
    time: Option<Duration>,
    /// With a clock: the usual time for a move, and the most.
    on_the_clock: Option<(Duration, Duration)>,
    nodes: u64,
    stop: Stop,
}

impl Budget {
    /// Starts the clock.
    pub(crate) fn start(limits: &Limits, stop: &Stop) -> Self {
        Self {
            start: Instant::now(),
            time: limits.time.into_iter().chain(limits.clock.map(allot)).min(),
            on_the_clock: limits.clock.map(|clock| {
                let most = clock.remaining.saturating_sub(RESERVE) / 2;
                (allot(clock), most.min(limits.time.unwrap_or(Limits::MAX_TIME)))
            }),
            nodes: limits.nodes.unwrap_or(u64::MAX),
            stop: stop.clone(),
        }
    }

    /// Starts the clock again, after a set-up that is not to count.
    pub(crate) fn restart(&mut self) {
        self.start = Instant::now();
    }

    /// One part in `parts` of this budget, and at most `nodes`, counted from the same start.
    pub(crate) fn part(&self, parts: u32, nodes: u64) -> Self {
        Self {
            time: self.time.map(|time| time / parts),
            nodes: nodes.min(self.nodes / u64::from(parts)),
            ..self.clone()
        }
    }

    /// This budget with `factor` times the usual share of the clock, if there is a clock.
    pub(crate) fn flexed(&self, factor: f32) -> Self {
        let flexed = self.on_the_clock.map(|(usual, most)| usual.mul_f32(factor).min(most));
        Self { time: flexed.or(self.time), ..self.clone() }
    }

    /// The most nodes.
    pub(crate) fn node_limit(&self) -> u64 {
        self.nodes
    }

    /// The time since the start.
    pub(crate) fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Whether `nodes` reaches the node limit. Cheap enough to ask at every node.
    #[inline]
    pub(crate) fn is_out_of_nodes(&self, nodes: u64) -> bool {
        nodes >= self.nodes
    }

    /// Whether the search must end after `nodes`. It reads the clock, so ask only now and then.
    pub(crate) fn is_spent(&self, nodes: u64) -> bool {
        self.is_out_of_nodes(nodes)
            || self.stop.is_stopped()
            || self.time.is_some_and(|time| self.elapsed() >= time)
    }
}

/// The time to spend on one move.
fn allot(Clock { remaining, increment }: Clock) -> Duration {
    let usable = remaining.saturating_sub(RESERVE);
    (usable / MOVES_TO_PLAN_FOR).saturating_add(increment).min(usable / 2).min(Limits::MAX_TIME)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_never_runs_out() {
        for (remaining, increment) in [(0, 0), (10, 5000), (1000, 10), (60_000, 0), (u64::MAX, 1)] {
            let increment = Duration::from_millis(increment);
            let mut remaining = Duration::from_millis(remaining);
            for _ in 0..200 {
                let spent = allot(Clock { remaining, increment });
                assert!(spent <= remaining / 2 && spent <= Limits::MAX_TIME);
                remaining = remaining - spent + increment;
            }
        }
    }
}
