//! The sequential probability ratio test, which ends a match as soon as its question is answered.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::score::{Pairs, expected_score};

/// Asks whether the first engine leads by `elo1` rather than by `elo0`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
    /// The chance of passing when the lead is `elo0`.
    alpha: f64,
    /// The chance of failing when the lead is `elo1`.
    beta: f64,
}

/// What a test has concluded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Conclusion {
    /// The higher lead explains the results.
    Passed,
    /// The lower lead explains the results.
    Failed,
    /// More games are needed.
    Undecided,
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Evidence {
    /// The question.
    #[serde(flatten)]
    pub test: Sprt,
    /// The logarithm of the likelihood ratio.
    pub llr: f64,
    /// The ratio at which the test fails.
    pub lower: f64,
    /// The ratio at which the test passes.
    pub upper: f64,
    /// The answer.
    pub conclusion: Conclusion,
}

impl Sprt {
    /// Weighs the results so far.
    pub fn weigh(&self, pairs: &Pairs) -> Evidence {
        let llr = misfit(pairs, self.elo0) - misfit(pairs, self.elo1);
        let lower = (self.beta / (1.0 - self.alpha)).ln();
        let upper = ((1.0 - self.beta) / self.alpha).ln();
        let conclusion = if llr >= upper {
            Conclusion::Passed
        } else if llr <= lower {
            Conclusion::Failed
        } else {
            Conclusion::Undecided
        };
        Evidence { test: *self, llr, lower, upper, conclusion }
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { test: Sprt { elo0, elo1, .. }, llr, lower, upper, conclusion } = self;
        let conclusion = match conclusion {
            Conclusion::Passed => "passed",
            Conclusion::Failed => "failed",
            Conclusion::Undecided => "undecided",
        };
        write!(f, "{conclusion} for {elo0} against {elo1} Elo: ")?;
        write!(f, "LLR {llr:.2}, bounds {lower:.2} and {upper:.2}")
    }
}

/// How much log-likelihood the results lose under the best distribution that has a lead of `elo`.
///
/// That distribution divides each observed frequency by `1 + tilt × (score − mean)`, for the tilt
/// that makes the loss greatest. Unlike the usual normal approximation, this holds from the first
/// pair on.
fn misfit(pairs: &Pairs, elo: f64) -> f64 {
    let mean = expected_score(elo);
    let gaps = || pairs.results().map(|(score, count)| (score - mean, count));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..48 {
        let tilt = low.midpoint(high);
        let slope: f64 = gaps().map(|(gap, count)| count * gap / (1.0 + tilt * gap)).sum();
        *(if slope > 0.0 { &mut low } else { &mut high }) = tilt;
    }
    gaps().map(|(gap, count)| count * (low.midpoint(high) * gap).ln_1p()).sum()
}

impl FromStr for Sprt {
    type Err = &'static str;

    /// Reads `ELO0,ELO1` or `ELO0,ELO1,ALPHA,BETA`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Result<Vec<f64>, _> = text.split(',').map(|n| n.trim().parse()).collect();
        let (elo0, elo1, alpha, beta) = match numbers.as_deref() {
            Ok(&[elo0, elo1]) => (elo0, elo1, 0.05, 0.05),
            Ok(&[elo0, elo1, alpha, beta]) => (elo0, elo1, alpha, beta),
            _ => return Err("expected ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10"),
        };
        if !(-1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0) {
            return Err("ELO0 must be below ELO1, and both between -1000 and 1000");
        }
        if ![alpha, beta].iter().all(|&chance| 0.0 < chance && chance < 0.5) {
            return Err("ALPHA and BETA must be above 0 and below 0.5");
        }
        Ok(Self { elo0, elo1, alpha, beta })
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    fn weigh(test: &str, pairs: [u32; 5]) -> Evidence {
        test.parse::<Sprt>().unwrap().weigh(&Pairs(pairs))
    }

    #[test]
    fn two_outcomes_give_walds_binomial_test() {
        let p = expected_score(20.0);
        for (lost, won) in [(40, 60), (0, 7), (9, 0), (0, 0)] {
            let wald = f64::from(won) * (2.0 * p).ln() + f64::from(lost) * (2.0 - 2.0 * p).ln();
            assert!((weigh("0,20", [lost, 0, 0, 0, won]).llr - wald).abs() < 1e-9);
        }
        let evidence = weigh("0,20", [0; 5]);
        assert!((evidence.upper - 19_f64.ln()).abs() < 1e-12);
        assert!((evidence.lower + 19_f64.ln()).abs() < 1e-12);
    }

    #[test]
    fn many_pairs_agree_with_the_normal_approximation() {
        let (mean, variance, high) = (0.505, 0.063_725, expected_score(5.0));
        let normal = 10_000.0 * (high - 0.5) * (2.0 * mean - 0.5 - high) / (2.0 * variance);
        let llr = weigh("0,5", [700, 2100, 4300, 2100, 800]).llr;
        assert!((llr / normal - 1.0).abs() < 0.03, "{llr} against {normal}");
    }

    #[test]
    fn errors_are_as_rare_as_asked() {
        let test: Sprt = "0,80,0.1,0.1".parse().unwrap();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for (lead, wrong) in [(0.0, Conclusion::Passed), (80.0, Conclusion::Failed)] {
            let mut run = || {
                let mut pairs = Pairs::default();
                loop {
                    let halves = (0..4).filter(|_| random.random_bool(expected_score(lead)));
                    pairs.0[halves.count()] += 1;
                    match test.weigh(&pairs).conclusion {
                        Conclusion::Undecided => {}
                        conclusion => return conclusion,
                    }
                }
            };
            let errors = (0..300).filter(|_| run() == wrong).count();
            assert!((5..=42).contains(&errors), "{errors} errors in 300 at {lead} Elo");
        }
    }

    #[test]
    fn senseless_tests_are_refused() {
        for text in ["", "5", "5,0", "0,5,0.05", "0,5,0,0.05", "0,nan", "0,inf", "a,b"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
