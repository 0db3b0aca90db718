//! The levels that are built into the binary, their IDs, and the order of play.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::level_text::Fingerprint;
use crate::formats::read_level;
use crate::modes::{Level, Mode};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

/// A campaign has two lists of levels. Nothing leads from the first into the second unless the player asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// Short levels, with a new idea every level or two.
    MainPath,
    /// All the others, which are mostly longer.
    SideTrips,
}

impl Track {
    pub const ALL: [Self; 2] = [Self::MainPath, Self::SideTrips];

    pub fn title(self) -> &'static str {
        match self {
            Self::MainPath => "Main path",
            Self::SideTrips => "Side trips",
        }
    }

    /// In the order of play.
    pub fn ids(self, mode: Mode) -> impl Iterator<Item = CampaignId> {
        let numbers: &[usize] = match (mode, self) {
            (Mode::Coin, Self::MainPath) => &[1, 2, 25, 26, 27, 3, 28, 29, 30, 14, 31, 32, 33],
            (Mode::Coin, Self::SideTrips) => {
                &[13, 4, 15, 5, 16, 7, 17, 18, 6, 19, 21, 9, 20, 8, 22, 23, 24, 11, 10, 12]
            }
            (Mode::Dungeon, Self::MainPath) => &[1, 4, 15, 13, 25, 2, 26, 14, 27, 3, 28, 16, 19, 29],
            (Mode::Dungeon, Self::SideTrips) => &[5, 18, 17, 20, 7, 6, 21, 8, 22, 10, 23, 11, 9, 24, 12],
            (Mode::Dragon, Self::MainPath) => &[1, 2, 3, 13, 14, 25, 15, 26, 16, 4, 17, 27, 28, 18],
            (Mode::Dragon, Self::SideTrips) => &[6, 5, 19, 20, 7, 21, 8, 9, 22, 10, 23, 11, 24, 12],
        };
        numbers.iter().map(move |&number| CampaignId { mode, number })
    }
}

pub struct CampaignLevel {
    pub level: Level,
    pub fingerprint: Fingerprint,
}

/// A mode's levels, in the order of their IDs, which is that of their file names.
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
/// Nothing stores one, since a level's fingerprint tells its ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CampaignId {
    mode: Mode,
    number: usize,
}

impl CampaignId {
    /// Those of one game, by number.
    pub fn all(mode: Mode) -> impl Iterator<Item = Self> {
        (1..=campaign(mode).len()).map(move |number| Self { mode, number })
    }

    pub fn stage(self) -> &'static CampaignLevel {
        &campaign(self.mode)[self.number - 1]
    }

    /// How many levels of the main path come before it. `None` for a side trip.
    pub fn place_on_main_path(self) -> Option<usize> {
        Track::MainPath.ids(self.mode).position(|id| id == self)
    }

    pub fn track(self) -> Track {
        if self.place_on_main_path().is_some() { Track::MainPath } else { Track::SideTrips }
    }

    /// `None` at the end of its track.
    pub fn next(self) -> Option<Self> {
        self.track().ids(self.mode).skip_while(|&id| id != self).nth(1)
    }

    /// Whether text was meant as one: after its game comes a number, where another ID has a difficulty.
    pub(super) fn is_meant_by(text: &str) -> bool {
        text.split_once('-').is_some_and(|(_, rest)| rest.starts_with(|first: char| first.is_ascii_digit()))
    }
}

impl fmt::Display for CampaignId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.mode.name(), self.number)
    }
}

impl FromStr for CampaignId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = Mode::ALL.into_iter().flat_map(Self::all);
        all.find(|id| id.to_string().eq_ignore_ascii_case(text))
            .ok_or("a campaign's IDs are numbered from 1, and the last are coin-33, dungeon-29 and dragon-28")
    }
}
