//! A proof in its folder, whatever the game.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use foldhash::HashSet;
use ninefold_engine::{EngineError, Stop};
use ninefold_rules::{Game, GameKind, with_game};

use crate::folder::{Folder, write_whole};
use crate::games::Provable;
use crate::plan::Plan;
use crate::{Estimate, ProofError, estimate};

/// A proof of one position: new, begun or finished.
pub struct Proof(Box<dyn AnyPlan>);

/// How far a proof has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// From 0 to 1, counting all replies to a move alike. It falls when a move is given up.
    pub done: f64,
    /// The jobs that have been answered.
    pub jobs: u64,
    /// The nodes that they took.
    pub nodes: u64,
}

impl Proof {
    /// Opens the proof of `position` in `folder`, or starts it. A job splits its position when it
    /// needs more than `effort` nodes.
    pub fn open<G: Game>(folder: &Path, position: &G, effort: u64) -> Result<Self, ProofError> {
        if position.has_dice() {
            return Err(EngineError::SolveDice.into());
        }
        if position.players() != 2 {
            return Err(EngineError::SolvePlayers.into());
        }
        if position.result().is_some() {
            return Err(ProofError::GameOver);
        }
        Self::planned(Folder::open(folder, position, effort)?, position, effort)
    }

    /// Not generic, so that the searches are compiled once, in this crate.
    fn planned(folder: Folder, start: &dyn std::any::Any, effort: u64) -> Result<Self, ProofError> {
        let plan = |&kind: &GameKind| -> Option<Box<dyn AnyPlan>> {
            with_game!(kind, G => Some(Box::new(Plan::<G>::new(folder.clone(), *start.downcast_ref()?, effort))))
        };
        let plan = GameKind::ALL.iter().find_map(plan);
        plan.map(Self).ok_or(ProofError::Unreadable(folder.0, "game"))
    }

    /// Estimates the whole cost from so many `samples`, and tells `on_sample` of each.
    pub fn estimate(
        &mut self,
        samples: usize,
        stop: &Stop,
        on_sample: &mut dyn FnMut(),
    ) -> Result<Estimate, ProofError> {
        self.0.estimate(samples, stop, on_sample)
    }

    /// Writes a file for each job that can run now, for [`run_job`](crate::run_job). Their results
    /// lead to more jobs, until there are none and [`run`](Self::run) has only to join them.
    pub fn write_jobs(&mut self) -> Result<Vec<PathBuf>, ProofError> {
        self.0.write_jobs()
    }

    /// Runs the jobs that are left, and gives the path of the certificate, which is not yet checked.
    pub fn run(
        &mut self,
        threads: usize,
        stop: &Stop,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<PathBuf, ProofError> {
        self.0.finish(threads.max(1), stop, on_progress)
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Proof").finish_non_exhaustive()
    }
}

/// A [`Plan`] whose game is hidden.
trait AnyPlan {
    fn estimate(&mut self, _: usize, _: &Stop, _: &mut dyn FnMut())
    -> Result<Estimate, ProofError>;
    fn write_jobs(&mut self) -> Result<Vec<PathBuf>, ProofError>;
    fn finish(
        &mut self,
        _: usize,
        _: &Stop,
        _: &mut dyn FnMut(Progress),
    ) -> Result<PathBuf, ProofError>;
}

impl<G: Provable> AnyPlan for Plan<G> {
    fn estimate(
        &mut self,
        samples: usize,
        stop: &Stop,
        on_sample: &mut dyn FnMut(),
    ) -> Result<Estimate, ProofError> {
        self.refresh();
        estimate::estimate(self, samples, stop, on_sample)
    }

    fn write_jobs(&mut self) -> Result<Vec<PathBuf>, ProofError> {
        self.refresh();
        let write = |text: String, folder: &Folder| {
            let path = folder.file(&text, "job");
            write_whole(&path, |file| file.write_all(text.as_bytes())).map(|()| path)
        };
        self.waiting()?.0.into_iter().map(|it| write(self.job(it).text(), &self.folder)).collect()
    }

    fn finish(
        &mut self,
        threads: usize,
        stop: &Stop,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<PathBuf, ProofError> {
        self.refresh();
        let (sender, finished) = mpsc::channel();
        std::thread::scope(|scope| {
            let mut running = HashSet::default();
            loop {
                let (waiting, done) = self.waiting()?;
                let (jobs, nodes) = self.done();
                on_progress(Progress { done, jobs, nodes });
                for question in waiting {
                    if running.len() < threads && running.insert(question) {
                        let (job, sender) = (self.job(question), sender.clone());
                        let result = self.folder.file(&job.text(), "result");
                        scope.spawn(move || {
                            let run = std::panic::AssertUnwindSafe(|| job.run(&result, stop));
                            sender.send((question, std::panic::catch_unwind(run)))
                        });
                    }
                }
                let Some((question, outcome)) =
                    running.iter().next().and_then(|_| finished.recv().ok())
                else {
                    return Ok::<_, ProofError>(());
                };
                outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                running.remove(&question);
                self.notice(question);
            }
        })?;
        self.write_certificate()?;
        Ok(self.folder.certificate())
    }
}
