//! What comes after a level.

use crate::app::context::Context;
use crate::app::navigation::destination::{Destination, Ending, MenuKind};
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{Next, Placement};
use crate::app::navigation::upcoming::UpcomingLevel;
use crate::modes::{Difficulty, Level, LevelId, LevelKind, Mode, Recipe};
use crate::session::{Origin, SolvedLevel};
use crate::store::{CHAPTER_LENGTH, LevelFile, campaign, dailies, day_of};

pub(super) enum NextLevel {
    InCampaign(&'static Level),
    /// With its place among its game's chapters.
    EndOfChapter(Mode, usize),
    InList(LevelFile, Mode),
    Daily(LevelId),
    Another(Recipe),
    /// The level stands alone, so a win leads back to where it was opened.
    Nothing,
}

impl NextLevel {
    pub fn of(solved: &SolvedLevel, origin: Option<&Origin>) -> Self {
        let mode = solved.level.mode();
        match (origin, solved.place_in_campaign, solved.level.id) {
            (Some(Origin::Editor), ..) => Self::Nothing,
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

    /// After one of today's levels, the next of them that is not won yet.
    pub fn next_daily(solved: &SolvedLevel, context: &Context) -> Option<Self> {
        let today = day_of(context.clock.now);
        let mut levels = dailies(today);
        let place = levels.iter().position(|&id| Some(id) == solved.level.id)?;
        levels.rotate_left(place);
        let is_unwon = |id: &LevelId| !context.profile().records.has_won_daily(id.mode, id.difficulty, today);
        levels.into_iter().skip(1).find(is_unwon).map(Self::Daily)
    }

    /// As the key bar says it.
    pub fn words(&self) -> &'static str {
        match self {
            Self::InCampaign(_) | Self::InList(..) | Self::Another(_) => "next level",
            Self::Daily(_) => "next daily",
            Self::EndOfChapter(..) | Self::Nothing => "finish",
        }
    }

    /// `upcoming` is a level that was made early for [`Self::Another`].
    pub fn go(&self, upcoming: Option<UpcomingLevel>, context: &mut Context) -> Next {
        let request = match *self {
            Self::InCampaign(level) => ScreenRequest::Play(level.clone(), None),
            Self::InList(ref file, mode) => ScreenRequest::AfterFile(file.clone(), mode),
            Self::Daily(id) => ScreenRequest::Generate(UpcomingLevel::of_id(id)),
            Self::Another(recipe) => {
                ScreenRequest::Generate(upcoming.unwrap_or_else(|| context.upcoming(recipe)))
            }
            Self::EndOfChapter(mode, chapter) => {
                let ending = MenuKind::Ending(Ending::of_chapter(mode, chapter).into());
                return Next::Show(Destination::Menu(ending), Placement::Instead);
            }
            Self::Nothing => return Next::Back,
        };
        Next::Open(request, Placement::Instead)
    }

    /// Only an Expert level takes long enough to be worth it, and a custom one may be huge.
    pub fn make_early(&self, context: &mut Context) -> Option<UpcomingLevel> {
        let Self::Another(recipe @ Recipe { difficulty: Difficulty::Expert, .. }) = *self else {
            return None;
        };
        let upcoming = context.upcoming(recipe);
        let shared = upcoming.clone();
        context.spawn(move |_| shared.make());
        Some(upcoming)
    }
}
