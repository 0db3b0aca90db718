//! Which level is the day's.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::game::{Cancel, Cores, Rung};
use crate::modes::{Level, Mode};

const MONDAYS_RUNG: i32 = 4;
const RUNGS_A_DAY: i32 = 2;
const MILLISECONDS_A_DAY: i64 = 24 * 60 * 60 * 1000;

/// The UTC date.
pub fn day_of(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

/// The date as a number, such as 20261225.
pub fn seed_of(day: Date) -> u64 {
    (i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())).unsigned_abs()
}

pub fn time_until_tomorrow(now: Timestamp) -> Duration {
    let since_midnight = now.as_millisecond().rem_euclid(MILLISECONDS_A_DAY);
    Duration::from_millis((MILLISECONDS_A_DAY - since_midnight).unsigned_abs())
}

/// One game's level for one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub mode: Mode,
    pub day: Date,
}

impl Daily {
    /// It rises through the week.
    pub fn rung(self) -> Rung {
        let days_since_monday = i32::from(self.day.weekday().to_monday_zero_offset());
        Rung::LOWEST.moved_by(MONDAYS_RUNG - 1 + RUNGS_A_DAY * days_since_monday)
    }

    pub fn title(self) -> String {
        format!("Daily {}", self.day)
    }

    /// `None` only if cancelled.
    pub fn level(self, cores: Cores, cancel: &Cancel) -> Option<Level> {
        let puzzle = self.mode.climb_to(self.rung(), seed_of(self.day), cores, cancel)?;
        Some(Level::new(puzzle).called(self.title()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rung_rises_from_monday_to_sunday() {
        let rung_on = |day| Daily { mode: Mode::Coin, day: jiff::civil::date(2026, 12, day) }.rung().number();
        assert_eq!([21, 22, 23, 24, 25, 26, 27, 28].map(rung_on), [4, 6, 8, 10, 12, 14, 16, 4]);
    }

    #[test]
    fn waiting_until_tomorrow_ends_on_the_next_day() {
        let now: Timestamp = "2026-12-25T23:59:58.2507Z".parse().unwrap();
        assert_eq!(time_until_tomorrow(now), Duration::from_millis(1750));
        assert_eq!(day_of(now + time_until_tomorrow(now)), jiff::civil::date(2026, 12, 26));
    }
}
