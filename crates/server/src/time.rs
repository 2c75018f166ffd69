//! The calendar.

use std::time::{SystemTime, UNIX_EPOCH};

pub(crate) const DAY_MS: i64 = 86_400_000;

/// Milliseconds since 1970.
pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

/// The day in UTC, as records write it: `2026.12.25`.
pub(crate) fn date(millis: i64) -> String {
    let is_leap = |year: i64| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let (mut year, mut month, mut days) = (1970, 1, millis.max(0) / DAY_MS);
    loop {
        let length = match month {
            2 => 28 + i64::from(is_leap(year)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return format!("{year}.{month:02}.{:02}", days + 1);
        }
        days -= length;
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
}

#[test]
fn dates_know_leap_years() {
    assert_eq!(date(0), "1970.01.01");
    assert_eq!(date(1_709_251_199_999), "2024.02.29");
    assert_eq!(date(1_709_251_200_000), "2024.03.01");
}
