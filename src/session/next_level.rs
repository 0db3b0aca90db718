//! What comes after a level, in any front end.

use super::recorder::Origin;
use super::solved_level::SolvedLevel;
use crate::modes::{Difficulty, Level, LevelKind, Mode, Recipe};
use crate::store::{CHAPTER_LENGTH, Daily, LevelFile, Records, campaign};

#[derive(Clone)]
pub enum NextLevel {
    OnLadder(Mode),
    InCampaign(&'static Level),
    /// With its place among its game's chapters.
    EndOfChapter(Mode, usize),
    InList(LevelFile, Mode),
    Daily(Daily),
    Another(Recipe),
    /// The level stands alone, so a win leads back to where it was opened.
    Nothing,
}

impl NextLevel {
    pub fn after(solved: &SolvedLevel, origin: Option<&Origin>, records: &Records) -> Self {
        let mode = solved.level.mode();
        match (origin, solved.place_in_campaign, solved.level.id) {
            (Some(Origin::Editor), ..) => Self::Nothing,
            (Some(Origin::Ladder), ..) => Self::OnLadder(mode),
            (Some(&Origin::Daily(day)), ..) => Self::after_daily(Daily { mode, day }, records),
            (Some(Origin::File(file)), ..) if file.list.is_some() => Self::InList(file.clone(), mode),
            (Some(&Origin::Recipe(recipe)), ..) => Self::Another(recipe),
            (_, Some(stage), _) if (stage + 1) % CHAPTER_LENGTH == 0 => {
                Self::EndOfChapter(mode, stage / CHAPTER_LENGTH)
            }
            (_, Some(stage), _) => Self::InCampaign(&campaign(mode)[stage + 1].level),
            (_, _, Some(id)) => Self::Another(Recipe::preset(mode, id.difficulty)),
            _ => Self::Nothing,
        }
    }

    /// For when the player asks for a new level, and none follows this one.
    pub fn like(level: &Level) -> Self {
        Self::Another(match level.puzzle.kind() {
            LevelKind::Maze => Recipe::maze_within(level.puzzle.course().grid()),
            kind => Recipe::preset(kind, Difficulty::Easy),
        })
    }

    /// The next of that day's levels that is not won yet.
    fn after_daily(played: Daily, records: &Records) -> Self {
        let mut dailies = played.mode.others().map(|mode| Daily { mode, ..played });
        dailies.find(|&daily| !records.has_won_daily(daily)).map_or(Self::Nothing, Self::Daily)
    }

    /// As the key bar says it.
    pub fn words(&self) -> &'static str {
        match self {
            Self::OnLadder(_) | Self::InCampaign(_) | Self::InList(..) | Self::Another(_) => "next level",
            Self::Daily(_) => "next daily",
            Self::EndOfChapter(..) | Self::Nothing => "finish",
        }
    }
}
