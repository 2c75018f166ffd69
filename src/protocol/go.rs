//! The words of a `go` command.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ninefold_engine::{Clock, Limits};
use ninefold_rules::{Seat, excerpt};

const KNOWN: &str = "movetime, depth, nodes, infinite, p1time, p2time, p1inc and p2inc";

/// The limits for `seat`. With none, the search goes on until `stop`.
pub(super) fn limits(words: &[&str], seat: Seat) -> Result<Limits> {
    let [own_time, own_increment] = ["time", "inc"].map(|it| format!("p{}{it}", seat.index() + 1));
    let (mut limits, mut increment) = (Limits::default(), Duration::ZERO);
    let mut rest = words.iter().copied();
    while let Some(key) = rest.next() {
        let mut number = || {
            let word = rest.next().with_context(|| format!("`{key}` needs a number"))?;
            let number: Option<i64> = word.parse().ok();
            // Runners that forgive a late move show a clock below zero.
            let number = number.filter(|&n| n >= 0 || is_clock(key)).map(|n| n.max(0) as u64);
            number.with_context(|| format!("`{key}` needs a whole number, not `{}`", excerpt(word)))
        };
        match key {
            "infinite" => return Ok(Limits::default()),
            "movetime" => limits.time = Some(Duration::from_millis(number()?)),
            "depth" => limits.depth = Some(number()?.try_into().unwrap_or(u32::MAX)),
            "nodes" => limits.nodes = Some(number()?),
            _ if key == own_time => {
                let remaining = Duration::from_millis(number()?);
                limits.clock = Some(Clock { remaining, increment });
            }
            _ if key == own_increment => increment = Duration::from_millis(number()?),
            _ if is_clock(key) || key == "movestogo" => drop(number()?),
            _ => bail!("`go` has no `{}`; it takes {KNOWN}", excerpt(key)),
        }
    }
    ensure!(words.is_empty() || limits != Limits::default(), "`go` lacks `{own_time}`");
    Ok(Limits { clock: limits.clock.map(|clock| Clock { increment, ..clock }), ..limits })
}

fn is_clock(key: &str) -> bool {
    matches!(key.as_bytes(), [b'p', b'1'..=b'8', rest @ ..] if rest == b"time" || rest == b"inc")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, seat: Seat) -> Result<Limits> {
        limits(&text.split_whitespace().collect::<Vec<_>>(), seat)
    }

    #[test]
    fn each_seat_reads_its_own_clock() {
        let clock = |seat| read("p2inc 4 p1time -5 p2time 2000 p1inc 3", seat).unwrap().clock;
        let expected = |left, added| {
            let [remaining, increment] = [left, added].map(Duration::from_millis);
            Some(Clock { remaining, increment })
        };
        assert_eq!(clock(Seat::FIRST), expected(0, 3));
        assert_eq!(clock(Seat::SECOND), expected(2000, 4));
    }

    #[test]
    fn a_slip_never_starts_an_endless_search() {
        for text in ["movetim 5", "movetime", "nodes -1", "depth x", "p2time 100", "p1inc 5"] {
            assert!(read(text, Seat::FIRST).is_err(), "{text}");
        }
    }
}
