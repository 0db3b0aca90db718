//! The levels that are built into the binary.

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
