//! Gathers what the cost network learns from: moves, with the work that their proofs took.

use rand::Rng;

use super::costs::Costs;
use super::duel::{Boards, Duel};
use super::effort::Effort;
use super::traits::{MOST, Survey, of_opinion};
use super::{Attempt, Value};
use crate::tuned::node::Node;
use crate::tuned::searcher::{Halted, Searcher};

/// A position that is expected to take this many nodes is always studied, and a smaller one in
/// proportion, so that the many small proofs do not drown the rest.
const ALWAYS: f32 = 150.0;

/// Few proofs of more nodes than this can be afforded, so estimates must teach each other there.
const BEYOND: f32 = 3000.0;

/// What was seen of one move.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    traits: [u16; MOST],
    len: u8,
    has_opinion: bool,
    /// Which of the network's [questions](Costs::QUESTIONS) was asked.
    pub question: u8,
    /// For a yes and for a no: some nodes, and whether the answer came after them. If not, it
    /// would have taken more.
    pub outcomes: [(f32, bool); 2],
}

impl Lesson {
    /// The rows of the move's traits.
    pub fn traits(&self) -> &[u16] {
        &self.traits[..self.len.into()]
    }

    /// The same lesson without the main network's opinion, which the solver does not always ask.
    #[must_use]
    pub fn unaided(mut self) -> Self {
        self.len -= 2 * u8::from(std::mem::take(&mut self.has_opinion));
        self
    }
}

struct Study<'a, R> {
    rng: &'a mut R,
    lessons: &'a mut Vec<Lesson>,
    /// The nodes spent on moves that the proof did not need.
    aside: u64,
    is_aside: bool,
}

impl<'a> Searcher<'a> {
    /// Orders the solver's moves by `costs`.
    pub fn use_costs(&mut self, costs: &'a Costs) {
        self.costs = costs;
    }

    /// Walks down the likely proof of whether the mover of `node` reaches `goal`, until about `size`
    /// nodes are left. Then it proves that part, and adds what it saw to `lessons`.
    pub fn study(
        &mut self,
        node: &Node,
        goal: Value,
        size: f32,
        rng: &mut impl Rng,
        lessons: &mut Vec<Lesson>,
    ) {
        let (mut node, mut duel) = (*node, Duel::new(node, goal));
        self.within((size * 12.0) as u64 + 1000, |searcher| {
            searcher.attempts.clear();
            while duel.plain_answer().is_none()
                && searcher.list(&duel, &Boards::new(&node, duel.goal()), duel.choices).is_none()
            {
                let effort = searcher.rank(&node, &duel, 0);
                if effort.least() <= size {
                    searcher.attempts.clear();
                    let mut study = Study { rng, lessons, aside: 0, is_aside: false };
                    return searcher
                        .observe(&node, &duel, Effort { yes: ALWAYS, no: ALWAYS }, &mut study)
                        .map(drop);
                }
                if effort.least() > BEYOND {
                    searcher.look_ahead(&node, &duel, rng, lessons);
                }
                let mut share =
                    if effort.yes < effort.no { 0.0 } else { rng.random::<f32>() * effort.no };
                let Some(attempt) = searcher.attempts.drain(..).find(|attempt| {
                    share -= attempt.effort.no;
                    share < 0.0
                }) else {
                    break;
                };
                (node, duel) = (node.after(attempt.step), attempt.next);
            }
            Ok(())
        });
    }

    /// Teaches some of the attempts, which are too large to prove, the estimates of their replies.
    fn look_ahead(
        &mut self,
        node: &Node,
        duel: &Duel,
        rng: &mut impl Rng,
        lessons: &mut Vec<Lesson>,
    ) {
        let (boards, listed, before) =
            (Boards::new(node, duel.goal()), self.attempts.len(), self.nodes);
        let survey = Survey::new(duel, &boards);
        for rank in (0..listed).filter(|&rank| rng.random_range(..rank + 2) < 2) {
            let attempt @ Attempt { next, step, .. } = self.attempts[rank];
            if self.list(&next, &boards.after(duel, step), next.choices).is_none() {
                let Effort { yes, no } = self.rank(&node.after(step), &next, listed).turned();
                let outcomes = [yes, no].map(|nodes| (nodes.clamp(1.0, 1e13), true));
                lessons.push(lesson(&survey, duel, &attempt, outcomes));
            }
            self.attempts.truncate(listed);
        }
        self.nodes = before;
    }

    /// Sorts the attempts from `first` on, and gives the effort of their position.
    fn rank(&mut self, node: &Node, duel: &Duel, first: usize) -> Effort {
        let boards = Boards::new(node, duel.goal());
        self.estimate(duel, &boards, first);
        if self.total(first).least() > ALWAYS / 2.0 {
            let before = self.nodes;
            self.consult(node, first);
            self.estimate(duel, &boards, first);
            self.nodes = before;
        }
        self.attempts[first..].sort_by(|a, b| a.effort.yes.total_cmp(&b.effort.yes));
        self.total(first)
    }

    /// Does what [`dive`](Self::dive) does for a duel of about `size` nodes, and takes notes.
    ///
    /// Whether a move becomes a lesson is drawn before any answer is known, and it is tried even if
    /// the proof no longer needs it. Otherwise later moves would be seen only in lost positions.
    fn observe(
        &mut self,
        node: &Node,
        duel: &Duel,
        expected: Effort,
        study: &mut Study<impl Rng>,
    ) -> Result<bool, Halted> {
        let boards = Boards::new(node, duel.goal());
        let key = boards.key(duel);
        let proof = self.table_for(duel).proof(key);
        if study.rng.random::<f32>() * ALWAYS > expected.least()
            || proof.answer(duel.choices).is_some()
        {
            return self.dive(duel, &boards, expected.no / expected.yes);
        }
        let (before, first) = (self.nodes - study.aside, self.attempts.len());
        let mut found = self.list(duel, &boards, duel.choices & !proof.fails);
        found = found.or_else(|| self.look_up(duel, &boards, first));
        if found.is_none() {
            let effort = self.rank(node, duel, first);
            let survey = Survey::new(duel, &boards);
            for (rank, at) in (first..self.attempts.len()).enumerate() {
                let chance = match rank {
                    0 => 1.0,
                    _ if effort.no * 8.0 < effort.yes => 0.4,
                    _ if study.is_aside => 0.0,
                    _ => 0.6 / rank as f32,
                };
                let is_lesson = study.rng.random::<f32>() < chance;
                if !is_lesson && found.is_some() {
                    continue;
                }
                let attempt = self.attempts[at];
                let (start, was_aside) = (self.nodes - study.aside, study.is_aside);
                let (listed, mut answer) = (self.attempts.len(), None);
                let most = if found.is_some() { 4 * (start - before) + 30 } else { u64::MAX };
                study.is_aside |= found.is_some();
                self.within(most, |searcher| {
                    let (next, expected) = (node.after(attempt.step), attempt.effort.turned());
                    answer = Some(!searcher.observe(&next, &attempt.next, expected, study)?);
                    Ok(())
                });
                study.is_aside = was_aside;
                self.attempts.truncate(listed);
                let nodes = self.nodes - study.aside - start;
                if is_lesson {
                    let outcomes = [true, false].map(|it| (nodes as f32 + 1.0, answer == Some(it)));
                    study.lessons.push(lesson(&survey, duel, &attempt, outcomes));
                }
                if found.is_some() {
                    study.aside += nodes;
                } else if answer.ok_or(Halted)? {
                    found = Some(attempt.step);
                }
            }
        }
        self.attempts.truncate(first);
        self.record(duel, key, proof, found, self.nodes - study.aside - before);
        Ok(found.is_some())
    }
}

fn lesson(survey: &Survey, duel: &Duel, attempt: &Attempt, outcomes: [(f32, bool); 2]) -> Lesson {
    let (mut traits, mut len) = ([0; _], 0);
    let (target, free) = (survey.of_target(attempt), survey.of_free_choice(attempt));
    let opinion = attempt.opinion.map(|opinion| of_opinion(duel, opinion));
    for part in [
        survey.of_position(),
        &survey.of_source(attempt.step.board),
        &survey.of_move(attempt),
        target.as_ref().map_or(&free[..], |traits| traits),
        opinion.as_ref().map_or(&[][..], |traits| traits),
    ] {
        traits[len..][..part.len()].copy_from_slice(part);
        len += part.len();
    }
    let question = Costs::question(duel) as u8;
    Lesson { traits, len: len as u8, has_opinion: opinion.is_some(), question, outcomes }
}
