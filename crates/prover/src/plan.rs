//! The top of a proof: which jobs it needs, given the results in its folder.
//!
//! A job that is too large offers moves. The plan follows the one that seems cheapest, and makes a
//! job of every reply to it. It turns to another move when that one is refuted or proves far dearer.

use std::io::{self, Write};

use foldhash::{HashMap, HashSet};
use ninefold_engine::{Stop, Verdict};

use crate::ProofError;
use crate::certificate::{Choice, heading, part_line, write_strategy};
use crate::check::Goal;
use crate::folder::{Folder, write_whole};
use crate::games::Provable;
use crate::job::{Answer, Finding, Job};

/// A move that has been started is left for one that seems so many times cheaper.
const PATIENCE: f64 = 4.0;

/// How far a position is from being proven.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Proven,
    Refuted,
    /// With a guess at the nodes still needed, once its job has run.
    Open(Option<f64>),
}

/// A position at the prover's turn, in its standard image, with the prover's goal.
pub(crate) type Question<G> = (Goal, G);

pub(crate) struct Plan<G: Provable> {
    pub(crate) folder: Folder,
    pub(crate) start: G,
    effort: u64,
    /// The claim that is being tried.
    verdict: Verdict,
    answers: HashMap<Question<G>, Option<Answer<G::Move>>>,
    /// The replies to each move that has been looked at; see [`replies`].
    replies: HashMap<Question<G>, Option<Vec<G>>>,
    /// With the move that is followed. Open ones are forgotten at each new result.
    states: HashMap<Question<G>, (State, Option<G::Move>)>,
}

impl<G: Provable> Plan<G> {
    pub(crate) fn new(folder: Folder, start: G, effort: u64) -> Self {
        let (answers, replies, states) = Default::default();
        Self { folder, start, effort, verdict: start.guess(), answers, replies, states }
    }

    pub(crate) fn job(&self, (goal, position): Question<G>) -> Job<G> {
        Job { goal, position, effort: self.effort }
    }

    /// Runs a job here and now.
    pub(crate) fn run(&mut self, question: Question<G>, stop: &Stop) -> Result<(), ProofError> {
        let job = self.job(question);
        job.run(&self.folder.file(&job.text(), "result"), stop)?;
        self.notice(question);
        Ok(())
    }

    /// Takes in that the job has been run.
    pub(crate) fn notice(&mut self, question: Question<G>) {
        self.answers.remove(&question);
        self.states.retain(|_, (state, _)| !matches!(state, State::Open(_)));
    }

    /// Looks again for results that others may have written.
    pub(crate) fn refresh(&mut self) {
        self.answers.retain(|_, answer| answer.is_some());
        self.states.retain(|_, (state, _)| !matches!(state, State::Open(_)));
    }

    pub(crate) fn answer(
        &mut self,
        question: Question<G>,
    ) -> Result<Option<Answer<G::Move>>, ProofError> {
        if !self.answers.contains_key(&question) {
            let job = self.job(question);
            let opened = job.read(&self.folder.file(&job.text(), "result"))?;
            self.answers.insert(question, opened.map(|(answer, _)| answer));
        }
        Ok(self.answers[&question].clone())
    }

    /// The results that have been read, counted, and their nodes.
    pub(crate) fn done(&self) -> (u64, u64) {
        let answers = self.answers.values().flatten();
        answers.fold((0, 0), |(jobs, nodes), answer| (jobs + 1, nodes + answer.nodes))
    }

    /// The first claim that is not refuted, and the questions that would settle it.
    pub(crate) fn claim(&mut self) -> Result<(Verdict, Vec<Question<G>>), ProofError> {
        'claims: for verdict in [self.verdict, Verdict::Draw, Verdict::Win, Verdict::Loss] {
            let mut questions = Vec::new();
            for goal in Goal::all_for(verdict, self.start.seat()) {
                let Some(positions) = replies(goal, &self.start) else { continue 'claims };
                questions.extend(positions.into_iter().map(|position| (goal, position)));
            }
            for &question in &questions {
                if self.state(question)?.0 == State::Refuted {
                    continue 'claims;
                }
            }
            self.verdict = verdict;
            return Ok((verdict, questions));
        }
        Err(ProofError::Contradiction(self.folder.0.clone()))
    }

    /// The questions that follow from the move that the plan makes, if the job was split.
    pub(crate) fn next(&mut self, question: Question<G>) -> Result<Vec<Question<G>>, ProofError> {
        let mv = self.state(question)?.1;
        Ok(mv.and_then(|mv| self.after(question, mv)).unwrap_or_default())
    }

    fn after(&mut self, (goal, position): Question<G>, mv: G::Move) -> Option<Vec<Question<G>>> {
        let next = position.after(mv);
        let positions = self.replies.entry((goal, next)).or_insert_with(|| replies(goal, &next));
        Some(positions.as_ref()?.iter().map(|&position| (goal, position)).collect())
    }

    pub(crate) fn state(
        &mut self,
        question: Question<G>,
    ) -> Result<(State, Option<G::Move>), ProofError> {
        if let Some(&known) = self.states.get(&question) {
            return Ok(known);
        }
        let state = match self.answer(question)?.map(|answer| answer.finding) {
            None => return Ok((State::Open(None), None)),
            Some(Finding::Proven(_)) => (State::Proven, None),
            Some(Finding::Refuted) => (State::Refuted, None),
            Some(Finding::Split(moves)) => self.choose(question, &moves)?,
        };
        self.states.insert(question, state);
        Ok(state)
    }

    fn choose(
        &mut self,
        question: Question<G>,
        moves: &[(G::Move, f64)],
    ) -> Result<(State, Option<G::Move>), ProofError> {
        let mut best: Option<(f64, G::Move)> = None;
        'moves: for &(mv, guess) in moves {
            if best.is_some_and(|(cost, _)| cost <= guess * PATIENCE) {
                break;
            }
            let Some(replies) = self.after(question, mv) else { continue };
            let (mut cost, mut is_proven) = (0.0, true);
            for &reply in &replies {
                match self.state(reply)?.0 {
                    State::Proven => continue,
                    State::Refuted => continue 'moves,
                    State::Open(known) => cost += known.unwrap_or(guess / replies.len() as f64),
                }
                is_proven = false;
            }
            if is_proven {
                return Ok((State::Proven, Some(mv)));
            }
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, mv));
            }
        }
        Ok(best.map_or((State::Refuted, None), |(cost, mv)| (State::Open(Some(cost)), Some(mv))))
    }

    /// The jobs that can run, in the order to run them, and the share of the proof that is done.
    pub(crate) fn waiting(&mut self) -> Result<(Vec<Question<G>>, f64), ProofError> {
        let (mut waiting, questions) = (Vec::new(), self.claim()?.1);
        let done = self.collect(questions, &mut waiting, &mut HashMap::default())?;
        Ok((waiting, done))
    }

    fn collect(
        &mut self,
        questions: Vec<Question<G>>,
        waiting: &mut Vec<Question<G>>,
        shares: &mut HashMap<Question<G>, f64>,
    ) -> Result<f64, ProofError> {
        let mut done = 0.0;
        for &question in &questions {
            if !shares.contains_key(&question) {
                let share = match self.state(question)?.0 {
                    State::Open(None) => {
                        waiting.push(question);
                        0.0
                    }
                    State::Open(Some(_)) => {
                        let next = self.next(question)?;
                        self.collect(next, waiting, shares)?
                    }
                    State::Proven | State::Refuted => 1.0,
                };
                shares.insert(question, share);
            }
            done += shares[&question];
        }
        Ok(if questions.is_empty() { 1.0 } else { done / questions.len() as f64 })
    }

    /// Joins the strategies of a finished proof, each after those that it relies on.
    pub(crate) fn write_certificate(&mut self) -> Result<(), ProofError> {
        let ((verdict, questions), start) = (self.claim()?, self.start);
        write_whole(&self.folder.certificate(), |file| {
            file.write_all(heading(&start, verdict).as_bytes())?;
            let mut written = HashSet::default();
            questions.into_iter().try_for_each(|it| self.write_parts(it, &mut written, file))?;
            let goals = Goal::all_for(verdict, start.seat()).into_iter();
            let mut goals =
                goals.filter(|&goal| !written.contains(&(goal, start.standard_image())));
            goals.try_for_each(|goal| write_link((goal, start), None, file))
        })
    }

    fn write_parts(
        &mut self,
        question: Question<G>,
        written: &mut HashSet<Question<G>>,
        file: &mut dyn Write,
    ) -> io::Result<()> {
        if !written.insert(question) {
            return Ok(());
        }
        if let Some(mv) = self.state(question).map_err(io::Error::other)?.1 {
            let mut replies = self.after(question, mv).into_iter().flatten();
            replies.try_for_each(|reply| self.write_parts(reply, written, file))?;
            return write_link(question, Some(mv), file);
        }
        let job = self.job(question);
        file.write_all(part_line(job.goal, &job.position).as_bytes())?;
        file.write_all(&job.strategy(&self.folder.file(&job.text(), "result"))?)
    }
}

/// Writes a part that makes at most one move, and then relies on earlier parts.
fn write_link<G: Provable>(
    (goal, position): Question<G>,
    mut mv: Option<G::Move>,
    file: &mut dyn Write,
) -> io::Result<()> {
    let bytes = write_strategy(goal, &position, |_| mv.take().map_or(Choice::Proven, Choice::Play));
    file.write_all(part_line(goal, &position).as_bytes())?;
    file.write_all(&bytes.unwrap_or_default())
}

/// The different positions in which the prover next has a move to find, or `None` if the defender
/// can end the game before that and spoil the goal.
fn replies<G: Provable>(goal: Goal, position: &G) -> Option<Vec<G>> {
    let (mut positions, mut seen) = (Vec::new(), HashSet::default());
    write_strategy(goal, position, |next| {
        positions.extend(Some(next.standard_image()).filter(|&image| seen.insert(image)));
        Choice::Proven
    })?;
    Some(positions)
}
