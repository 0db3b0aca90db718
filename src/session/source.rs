//! Where a level comes from, and which comes after it.

use std::path::Path;

use jiff::civil::Date;

use super::solved_level::SolvedLevel;
use crate::formats::ReadOptions;
use crate::modes::{Difficulty, Level, LevelKind, Mode, Recipe};
use crate::store::{
    CampaignId, Daily, LevelFile, PLAYED, Profile, Records, SaveHeader, SavedGame, Series, Track,
};

#[derive(Clone)]
pub enum Source {
    /// A level in hand, such as one of the campaign or from a code.
    Level(Level),
    File(LevelFile),
    Recipe(Recipe),
    Daily(Daily),
    /// The level that waits on the player's rung, or else a new one.
    Ladder(Mode),
    /// Once it is open, a saved game has the source that it began with.
    Saved(Box<SavedGame>),
    /// The next level in a file's list, or else that list's end. With the file's game.
    AfterFile(LevelFile, Mode),
    EndOfTrack(Mode, Track),
}

impl Source {
    /// What follows a level that came from here. `None` if it stands alone.
    pub fn next(&self, solved: &SolvedLevel, records: &Records) -> Option<Self> {
        let mode = solved.level.mode();
        match (self, solved.campaign_id) {
            (Self::Ladder(_) | Self::Recipe(_), _) => Some(self.clone()),
            (&Self::Daily(daily), _) => unsolved_daily(mode.others(), daily.day, records),
            (Self::File(file), _) if file.list.is_some() => Some(Self::AfterFile(file.clone(), mode)),
            (_, Some(id)) => Some(id.next().map_or(Self::EndOfTrack(mode, id.track()), Self::in_campaign)),
            (_, None) => solved.level.id.map(|id| Self::Recipe(Recipe::preset(mode, id.difficulty))),
        }
    }

    /// For when the player asks for a new level, and none follows this one.
    pub fn like(level: &Level) -> Self {
        Self::Recipe(match level.puzzle.kind() {
            LevelKind::Maze => Recipe::maze_within(level.puzzle.course().grid()),
            kind => Recipe::preset(kind, Difficulty::Easy),
        })
    }

    /// That of a level which was opened by a name: its file, if that can be read a second time.
    pub fn of_named(name: &Path, options: ReadOptions, level: &Level) -> Self {
        LevelFile::named(name, options).map_or_else(|| Self::Level(level.clone()), Self::File)
    }

    pub fn in_campaign(id: CampaignId) -> Self {
        Self::Level(id.stage().level.clone())
    }

    /// The first level that is not won: along the track that was played last, or else on the main path.
    /// After them comes the ladder.
    pub fn next_in_campaign(mode: Mode, profile: &Profile) -> Self {
        let ids: Vec<_> = CampaignId::all(mode).collect();
        let fingerprints: Vec<_> = ids.iter().map(|id| &id.stage().fingerprint).collect();
        let latest = profile.bookmarks.latest_among(PLAYED, &fingerprints).map(|place| ids[place]);
        let rest_of_its_track = std::iter::successors(latest, |id| id.next());
        let mut ahead = rest_of_its_track.chain(Track::MainPath.ids(mode));
        let unwon = ahead.find(|id| !profile.records.has_won(&id.stage().fingerprint));
        unwon.map_or(Self::Ladder(mode), Self::in_campaign)
    }

    /// The last game that was played if that is unfinished, or else the next level of wherever the player last was.
    pub fn where_left_off(profile: &Profile, today: Date) -> Self {
        let last_ending = profile.records.last_played();
        if let Some(saved) = profile.saves.latest(|saved| Some(saved.progress.saved) >= last_ending) {
            return Self::Saved(Box::new(saved.clone()));
        }
        // A new player begins with the dragon.
        match profile.bookmarks.series.clone().unwrap_or(Series::Campaign(Mode::Dragon)) {
            Series::Campaign(mode) => Self::next_in_campaign(mode, profile),
            Series::Ladder(mode) => Self::Ladder(mode),
            Series::Daily(mode) => {
                let modes = std::iter::once(mode).chain(mode.others());
                unsolved_daily(modes, today, &profile.records).unwrap_or(Self::Ladder(mode))
            }
            Series::Generated(recipe) => Self::Recipe(recipe),
            Series::Files { file, mode } => Self::AfterFile(file, mode),
        }
    }

    /// As the bookmarks keep it. `None` for a level that stands alone, which leaves the player where they were.
    pub(super) fn series(&self, solved: &SolvedLevel) -> Option<Series> {
        let mode = solved.level.mode();
        match self {
            Self::Ladder(_) => Some(Series::Ladder(mode)),
            Self::Daily(_) => Some(Series::Daily(mode)),
            Self::File(file) if file.list.is_some() => Some(Series::Files { file: file.clone(), mode }),
            &Self::Recipe(recipe) => Some(Series::Generated(recipe)),
            _ if solved.campaign_id.is_some() => Some(Series::Campaign(mode)),
            _ => solved.level.id.map(|id| Series::Generated(Recipe::preset(mode, id.difficulty))),
        }
    }

    /// `None` for a level that was in hand.
    pub(super) fn of_save(header: &SaveHeader) -> Option<Self> {
        match header {
            &SaveHeader { ladder: true, mode, .. } => Some(Self::Ladder(mode)),
            &SaveHeader { daily: Some(day), mode, .. } => Some(Self::Daily(Daily { mode, day })),
            &SaveHeader { recipe: Some(recipe), .. } => Some(Self::Recipe(recipe)),
            SaveHeader { file, .. } => file.clone().map(Self::File),
        }
    }

    /// Whether its levels are made for a rung.
    pub fn is_measured(&self) -> bool {
        matches!(self, Self::Ladder(_) | Self::Daily(_) | Self::Recipe(Recipe { rung: Some(_), .. }))
    }

    pub fn is_a_ladder(&self) -> bool {
        matches!(self, Self::Ladder(_))
    }

    /// Whether all that is ever done on its level counts together, so that there is no starting afresh.
    pub fn is_one_attempt(&self) -> bool {
        matches!(self, Self::Ladder(_) | Self::Daily(_))
    }

    /// The day whose daily level it gives.
    pub fn day(&self) -> Option<Date> {
        if let Self::Daily(daily) = self { Some(daily.day) } else { None }
    }
}

fn unsolved_daily(modes: impl Iterator<Item = Mode>, day: Date, records: &Records) -> Option<Source> {
    let mut dailies = modes.map(|mode| Daily { mode, day });
    dailies.find(|&daily| !records.has_solved_daily(daily)).map(Source::Daily)
}
