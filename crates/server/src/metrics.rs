//! Counts of what this server does, in Prometheus's text format.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Upper bounds of the commit-time histogram.
const BUCKETS_MS: [u64; 8] = [1, 2, 5, 10, 25, 50, 250, 1000];

/// A name, a description and a value.
pub(crate) type Gauge = (&'static str, &'static str, u64);

#[derive(Default)]
pub(crate) struct Count(AtomicU64);

impl Count {
    pub(crate) fn add(&self, more: u64) {
        self.0.fetch_add(more, Relaxed);
    }

    pub(crate) fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub(crate) struct Metrics {
    pub requests: Count,
    pub refused: Count,
    pub failed: Count,
    pub moves: Count,
    pub writes: Count,
    pub storage_errors: Count,
    commits: Count,
    commit_micros: Count,
    commits_within: [Count; BUCKETS_MS.len()],
}

impl Metrics {
    pub(crate) fn committed(&self, took: Duration) {
        self.commits.add(1);
        self.commit_micros.add(took.as_micros() as u64);
        for (count, bound) in self.commits_within.iter().zip(BUCKETS_MS) {
            count.add(u64::from(took <= Duration::from_millis(bound)));
        }
    }

    /// The counters, then `gauges`.
    pub(crate) fn render(&self, gauges: &[Gauge]) -> String {
        let counters = [
            ("requests_total", "HTTP requests.", self.requests.get()),
            ("requests_limited_total", "HTTP requests past a rate limit.", self.refused.get()),
            ("requests_failed_total", "HTTP requests answered with 5xx.", self.failed.get()),
            ("moves_total", "Moves stored.", self.moves.get()),
            ("writes_total", "Changes stored, several to a commit.", self.writes.get()),
            ("storage_errors_total", "Failed database transactions.", self.storage_errors.get()),
        ];
        let mut text = String::new();
        let describe = |name: &str, help: &str, kind: &str| {
            format!("# HELP ninefold_{name} {help}\n# TYPE ninefold_{name} {kind}\n")
        };
        for (kind, metrics) in [("counter", &counters[..]), ("gauge", gauges)] {
            for (name, help, value) in metrics {
                _ = writeln!(text, "{}ninefold_{name} {value}", describe(name, help, kind));
            }
        }
        text += &describe("commit_seconds", "Time to store a group of changes.", "histogram");
        let (name, commits) = ("ninefold_commit_seconds", self.commits.get());
        for (count, bound) in self.commits_within.iter().zip(BUCKETS_MS) {
            _ = writeln!(text, "{name}_bucket{{le=\"{}\"}} {}", bound as f64 / 1e3, count.get());
        }
        _ = writeln!(text, "{name}_bucket{{le=\"+Inf\"}} {commits}\n{name}_count {commits}");
        _ = writeln!(text, "{name}_sum {}", self.commit_micros.get() as f64 / 1e6);
        text
    }
}

/// The most memory that this process has had resident, where the system says so.
pub(crate) fn peak_memory() -> Option<Gauge> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(("peak_memory_bytes", "The most resident memory so far.", kibibytes * 1024))
}
