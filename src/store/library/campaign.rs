//! The levels that are built into the binary, and their IDs.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::level_text::Fingerprint;
use crate::formats::read_level;
use crate::modes::{Level, Mode};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

pub const CHAPTER_TITLES: [&str; 2] = ["Chapter one", "Chapter two"];
pub const CHAPTER_LENGTH: usize = 12;

pub struct CampaignLevel {
    pub level: Level,
    pub fingerprint: Fingerprint,
}

/// A mode's levels, in the order of their file names.
pub fn campaign(mode: Mode) -> &'static [CampaignLevel] {
    static STAGES: LazyLock<[Vec<CampaignLevel>; Mode::ALL.len()]> =
        LazyLock::new(|| Mode::ALL.map(read_stages));
    &STAGES[mode as usize]
}

fn read_stages(mode: Mode) -> Vec<CampaignLevel> {
    let mut files: Vec<_> = FILES.get_dir(mode.name()).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    // The campaign's test counts the levels, so one that does not read cannot go unnoticed.
    let levels = files.into_iter().filter_map(|file| read_level(file.contents_utf8()?).ok());
    levels.map(|level| CampaignLevel { fingerprint: Fingerprint::of(&level.puzzle), level }).collect()
}

/// Such as `dragon-3`. It names the same grid in every release.
///
/// Nothing stores one, since a level's fingerprint tells its place in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CampaignId {
    mode: Mode,
    /// From 0.
    place: usize,
}

impl CampaignId {
    /// Those of one game, in order.
    pub fn all(mode: Mode) -> impl Iterator<Item = Self> {
        (0..campaign(mode).len()).map(move |place| Self { mode, place })
    }

    pub fn stage(self) -> &'static CampaignLevel {
        &campaign(self.mode)[self.place]
    }

    /// Whether text was meant as one: after its game comes a number, where another ID has a difficulty.
    pub(super) fn is_meant_by(text: &str) -> bool {
        text.split_once('-').is_some_and(|(_, rest)| rest.starts_with(|first: char| first.is_ascii_digit()))
    }
}

impl fmt::Display for CampaignId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.mode.name(), self.place + 1)
    }
}

impl FromStr for CampaignId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = Mode::ALL.into_iter().flat_map(Self::all);
        all.find(|id| id.to_string().eq_ignore_ascii_case(text))
            .ok_or("a campaign's levels are numbered from 1 to 24, as in dragon-3")
    }
}
