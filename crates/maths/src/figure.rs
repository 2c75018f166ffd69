//! A count that is exact or estimated, and its text.

use std::fmt;

/// A number of games. `Display` writes `255,168` or `3.14e45 ± 1.2%`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// Every one was counted.
    Exact(u128),
    /// An unbiased estimate.
    Estimate {
        /// Its logarithm: some counts are too large for a float.
        log10: f64,
        /// Half the width of its 95% confidence interval, as a share of the estimate.
        margin: f64,
    },
}

impl Figure {
    /// The estimate of games that were never met.
    pub(crate) const UNSEEN: Self = Self::Estimate { log10: f64::NEG_INFINITY, margin: 0.0 };

    /// Its logarithm, which for none is minus infinity.
    pub fn log10(self) -> f64 {
        match self {
            Self::Exact(count) => (count as f64).log10(),
            Self::Estimate { log10, .. } => log10,
        }
    }

    /// Whether no game was found.
    pub fn is_zero(self) -> bool {
        self.log10() == f64::NEG_INFINITY
    }

    /// Whether it rests on so few of the walks that its margin cannot be trusted.
    pub fn is_rough(self) -> bool {
        matches!(self, Self::Estimate { margin, .. } if margin > 0.5)
    }

    /// The number alone, for programs: all its digits, or `3.1416e45`.
    pub fn value(self) -> String {
        match self {
            Self::Exact(count) => count.to_string(),
            Self::Estimate { log10, .. } => scientific(log10, 4),
        }
    }

    /// The ends of an estimate's 95% confidence interval, written as its [`value`](Self::value).
    /// A rough one has only the lower end that Markov's inequality gives to any unbiased count.
    pub fn interval(self) -> Option<(String, Option<String>)> {
        let Self::Estimate { log10, margin } = self else { return None };
        let times = |factor: f64| scientific(log10 + factor.log10(), 4);
        Some(if self.is_rough() || self.is_zero() {
            (times(0.05), None)
        } else {
            (times(1.0 - margin), Some(times(1.0 + margin)))
        })
    }

    /// Whether `truth` is this figure, or within its margin.
    #[cfg(test)]
    pub(crate) fn holds(self, truth: u128) -> bool {
        match self {
            Self::Exact(count) => count == truth,
            Self::Estimate { log10, margin } => {
                let estimate = 10f64.powf(log10);
                (truth as f64 - estimate).abs() <= estimate * (margin + 1e-9)
            }
        }
    }

    /// The figure with `more` games that are known exactly.
    pub(crate) fn plus(self, more: u128) -> Self {
        match self {
            Self::Exact(count) => Self::Exact(count + more),
            _ if more == 0 => self,
            Self::Estimate { log10, margin } => {
                let more = Self::Exact(more).log10();
                let sum = log10.max(more) + (1.0 + 10f64.powf(-(log10 - more).abs())).log10();
                Self::Estimate { log10: sum, margin: margin * 10f64.powf(log10 - sum) }
            }
        }
    }

    /// Burnside's lemma: how many of these games differ by more than a turn or a reflection.
    /// `fixed` sums, over the seven symmetries that move anything, the games that it leaves alone.
    pub(crate) fn up_to_symmetry(self, fixed: u128) -> Self {
        match self.plus(fixed) {
            Self::Exact(count) => {
                assert_eq!(count % 8, 0, "Burnside's sum counts each class eight times");
                Self::Exact(count / 8)
            }
            Self::Estimate { log10, margin } => {
                Self::Estimate { log10: log10 - 8f64.log10(), margin }
            }
        }
    }
}

fn scientific(log10: f64, decimals: usize) -> String {
    if !log10.is_finite() {
        return "0".to_owned();
    }
    // Rounding can carry into the exponent.
    let near = format!("{:.decimals$e}", 10f64.powf(log10 - log10.floor()));
    let (digits, carry) = near.split_once('e').expect("the format has an exponent");
    format!("{digits}e{}", log10.floor() + f64::from(carry == "1"))
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Exact(count) => {
                let digits = count.to_string().into_bytes();
                digits.rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
            }
            _ if self.is_zero() => "none met".to_owned(),
            _ if self.is_rough() => format!("{} (rough)", scientific(self.log10(), 0)),
            Self::Estimate { log10, margin } => {
                let decimals = if margin < 0.1 { 1 } else { 0 };
                let percent = (margin * 100.0).max(0.1);
                format!("{} ± {percent:.decimals$}%", scientific(log10, 2))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_written_for_people_and_for_programs() {
        let estimate = |log10, margin| Figure::Estimate { log10, margin };
        assert_eq!(Figure::Exact(1_255_168).to_string(), "1,255,168");
        assert_eq!(estimate(700.0 + 2.5f64.log10(), 0.012).to_string(), "2.50e700 ± 1.2%");
        assert_eq!(estimate(9.999_999_9, 0.9).to_string(), "1e10 (rough)");
        assert_eq!(estimate(3.0, 1.5).interval().unwrap(), ("5.0000e1".into(), None));
        assert_eq!(Figure::UNSEEN.value(), "0");
    }

    #[test]
    fn exact_games_move_an_estimate_and_not_the_width_of_its_interval() {
        let sum = Figure::Estimate { log10: 2.0, margin: 0.2 }.plus(300);
        assert_eq!(sum.interval().unwrap(), ("3.8000e2".into(), Some("4.2000e2".into())));
        assert_eq!(Figure::UNSEEN.plus(7).value(), "7.0000e0");
    }
}
