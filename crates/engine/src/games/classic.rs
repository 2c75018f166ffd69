//! Ordinary tic-tac-toe, which is small enough to know by heart.

use std::cmp::Reverse;

use foldhash::HashMap;
use ninefold_rules::{Classic, Game, GameResult, Square};
use rand::seq::SliceRandom;

use super::Knowledge;
use crate::job::Job;
use crate::{Chances, Line, Report, Score, generic};

impl Knowledge for Classic {
    type Shares = [f32; 2];

    fn drawishness(&self) -> f32 {
        0.5
    }

    /// At full strength the answer is exact whatever the limits, and equal moves are drawn by lot.
    fn search(&self, job: Job<'_>, on_report: &mut dyn FnMut(&Report<Square>)) -> Report<Square> {
        if !job.full_strength {
            return generic::search(self, job, on_report);
        }
        let mut solved = Solved::default();
        let mut lines: Vec<_> = self.moves().map(|mv| solved.line(self, mv)).collect();
        lines.shuffle(job.random);
        lines.sort_by_key(|line| Reverse(line.score));
        lines.truncate(job.limits.lines);
        let (depth, nodes) = (self.count_moves() as u32, solved.0.len() as u64 + 1);
        Report { depth, nodes, time: job.budget.elapsed(), lines }
    }
}

/// The best move of each position met so far, with its score. There are fewer than 6,000.
#[derive(Default)]
struct Solved(HashMap<Classic, (Score, Square)>);

impl Solved {
    /// `None` once the game is over.
    fn best(&mut self, position: &Classic) -> Option<(Score, Square)> {
        if let Some(&known) = self.0.get(position) {
            return Some(known);
        }
        let best = position.moves().map(|mv| (self.score(position, mv), mv)).max()?;
        self.0.insert(*position, best);
        Some(best)
    }

    fn score(&mut self, position: &Classic, mv: Square) -> Score {
        let next = position.after(mv);
        match self.best(&next) {
            Some((Score::Win(plies), _)) => Score::Loss(plies + 1),
            Some((Score::Loss(plies), _)) => Score::Win(plies + 1),
            None if next.result() != Some(GameResult::Draw) => Score::Win(1),
            _ => Score::Draw,
        }
    }

    fn line(&mut self, position: &Classic, first: Square) -> Line<Square> {
        let score = self.score(position, first);
        let (mut position, mut moves) = (position.after(first), vec![first]);
        while let Some((_, mv)) = self.best(&position) {
            moves.push(mv);
            position.play_unchecked(mv);
        }
        Line { moves, score, chances: Chances::of(score, 1.0) }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_rules::Seat;

    use super::*;
    use crate::{Engine, Level, Stop};

    /// What perfect play gives X, by plain minimax. It fills `values` for every position that follows.
    fn value(position: Classic, values: &mut HashMap<Classic, i8>) -> i8 {
        if let Some(&known) = values.get(&position) {
            return known;
        }
        let sign = |seat| if seat == Seat::FIRST { 1 } else { -1 };
        let mover = sign(position.seat());
        let best = position.moves().map(|mv| mover * value(position.after(mv), values)).max();
        let ended = position.result().and_then(GameResult::winner).map_or(0, sign);
        *values.entry(position).or_insert(best.map_or(ended, |best| mover * best))
    }

    #[test]
    fn the_top_level_keeps_the_best_result_in_every_position() {
        let (mut values, mut engine) = (HashMap::default(), Engine::default());
        assert_eq!(value(Classic::default(), &mut values), 0);
        assert_eq!(values.len(), 5_478);
        for (position, value) in values.iter().filter(|(it, _)| it.result().is_none()) {
            let mv = engine.choose(position, Level::MAX, 0, &Stop::new()).unwrap();
            assert_eq!(values[&position.after(mv)], *value, "{mv} in {position}");
        }
    }
}
