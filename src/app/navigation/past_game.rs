//! Finding the replay, or else the level, behind a row of the records.

use std::path::PathBuf;

use crate::modes::{AnyPlaythrough, Level, LevelId, Outcome};
use crate::store::{Fingerprint, LevelRecord, OpenError, ReplaySummary, campaign, open_replay};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    Play,
}

#[derive(Clone)]
pub enum PastGame {
    Replay(PathBuf),
    Record {
        fingerprint: Fingerprint,
        record: LevelRecord,
        /// Those that may be of its level, the likeliest first.
        replays: Vec<PathBuf>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum PastGameError {
    #[error(transparent)]
    Unreadable(#[from] OpenError),
    #[error("The replays of this level are gone, and its record does not hold the level itself.")]
    Gone,
}

impl PastGame {
    /// `replays` has the newest first.
    pub(crate) fn of_record(
        fingerprint: &Fingerprint,
        record: &LevelRecord,
        replays: &[(PathBuf, ReplaySummary)],
    ) -> Self {
        let is_the_record = |summary: &ReplaySummary| {
            let is_unaided_win = summary.outcome == Outcome::Won && !summary.assisted;
            is_unaided_win && record.record.is_some_and(|best| best.tally() == summary.tally())
        };
        // The level may have had another title when the record was set.
        let may_be_of_it = |summary: &ReplaySummary| summary.title == record.title || is_the_record(summary);
        let mut replays: Vec<_> = replays.iter().filter(|(_, summary)| may_be_of_it(summary)).collect();
        replays.sort_by_key(|(_, summary)| !is_the_record(summary));
        let replays = replays.into_iter().map(|(path, _)| path.clone()).collect();
        Self::Record { fingerprint: fingerprint.clone(), record: record.clone(), replays }
    }

    /// With its moves, unless its replays are gone.
    pub(super) fn find(&self) -> Result<(Level, Option<AnyPlaythrough>), PastGameError> {
        let (fingerprint, record, replays) = match self {
            Self::Replay(path) => return Ok(with_moves(open_replay(path)?)),
            Self::Record { fingerprint, record, replays } => (fingerprint, record, replays),
        };
        let is_the_level = |level: &Level| Fingerprint::of(&level.puzzle) == *fingerprint;
        if let Some(replay) =
            replays.iter().flat_map(|path| open_replay(path)).find(|(level, _)| is_the_level(level))
        {
            return Ok(with_moves(replay));
        }
        let built_in = campaign(record.mode).iter().map(|stage| stage.level.clone());
        let generated = record.title.parse().map(LevelId::level);
        let level = built_in.chain(generated).find(is_the_level).ok_or(PastGameError::Gone)?;
        Ok((level, None))
    }
}

fn with_moves((level, playthrough): (Level, AnyPlaythrough)) -> (Level, Option<AnyPlaythrough>) {
    (level, Some(playthrough))
}
