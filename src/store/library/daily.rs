//! Which level is the day's.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::modes::{Difficulty, LevelId, Mode};

/// The UTC date.
pub fn day_of(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

pub const DAILY_DIFFICULTIES: [Difficulty; 2] = [Difficulty::Medium, Difficulty::Expert];

/// A level with the date as its seed, such as `dragon-medium-20261225`.
pub fn daily_id(mode: Mode, difficulty: Difficulty, day: Date) -> LevelId {
    let seed = i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    LevelId { mode, difficulty, seed: seed.unsigned_abs() }
}

/// A day's levels, the Medium ones first.
pub fn dailies(day: Date) -> Vec<LevelId> {
    let of_each_mode = |difficulty| Mode::ALL.map(|mode| daily_id(mode, difficulty, day));
    DAILY_DIFFICULTIES.into_iter().flat_map(of_each_mode).collect()
}

/// The day whose level this is, if there is one.
pub fn day_of_daily(id: LevelId) -> Option<Date> {
    let day = Date::strptime("%Y%m%d", id.seed.to_string()).ok()?;
    dailies(day).contains(&id).then_some(day)
}
