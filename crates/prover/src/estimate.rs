//! The cost of a proof, from a sample of its jobs.
//!
//! A sample goes down from the start along the plan's moves and random replies, until a job is not
//! split. Each job on the way stands for as many as there were replies to choose from above it
//! (Knuth's estimator). The jobs are real ones, so the proof does not run them again.

use std::time::Duration;

use ninefold_engine::Stop;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::ProofError;
use crate::games::Provable;
use crate::plan::{Plan, Question, State};

/// The samples are drawn again so many times to find the interval.
const REDRAWS: usize = 1000;

/// What a whole proof will cost, the jobs that are done included.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean of the samples, in nodes.
    pub nodes: f64,
    /// The bootstrap's 90% interval for that mean. Rare large jobs are easily missed, so the true
    /// cost is above it more often than below.
    pub interval: [f64; 2],
    /// The pace of the sampled jobs, on one thread.
    pub nodes_per_second: f64,
}

pub(crate) fn estimate<G: Provable>(
    plan: &mut Plan<G>,
    samples: usize,
    stop: &Stop,
    on_sample: &mut dyn FnMut(),
) -> Result<Estimate, ProofError> {
    let (mut costs, mut pace) = (Vec::new(), (0, Duration::from_millis(1)));
    for seed in 0..samples.max(1) {
        costs.push(loop {
            let (questions, random) = (plan.claim()?.1, Random::seed_from_u64(seed as u64));
            if let Some(cost) = sample(plan, questions, random, &mut pace, stop)? {
                break cost;
            }
        });
        on_sample();
    }
    let mut random = Random::seed_from_u64(0);
    let count = costs.len();
    let mut redraw = || (0..count).map(|_| costs[random.random_range(0..count)]).sum::<f64>();
    let mut means: Vec<_> = (0..REDRAWS).map(|_| redraw() / count as f64).collect();
    means.sort_by(f64::total_cmp);
    Ok(Estimate {
        nodes: costs.iter().sum::<f64>() / count as f64,
        interval: [means[REDRAWS / 20], means[REDRAWS - REDRAWS / 20]],
        nodes_per_second: pace.0.max(1) as f64 / pace.1.as_secs_f64(),
    })
}

/// One sample's cost, or `None` if it refuted the plan's move and must start again.
fn sample<G: Provable>(
    plan: &mut Plan<G>,
    mut questions: Vec<Question<G>>,
    mut random: Random,
    pace: &mut (u64, Duration),
    stop: &Stop,
) -> Result<Option<f64>, ProofError> {
    let (mut weight, mut cost) = (1.0, 0.0);
    while let Some(&question) = questions.choose(&mut random) {
        if plan.answer(question)?.is_none() {
            plan.run(question, stop)?;
        }
        let Some(answer) = plan.answer(question)? else { return Ok(None) };
        if plan.state(question)?.0 == State::Refuted {
            return Ok(None);
        }
        weight *= questions.len() as f64;
        cost += weight * answer.nodes as f64;
        *pace = (pace.0 + answer.nodes, pace.1 + answer.time);
        questions = plan.next(question)?;
    }
    Ok(Some(cost))
}
