//! What comes after a level.

use crate::app::context::Context;
use crate::app::opening::Opening;
use crate::app::upcoming::UpcomingLevel;
use crate::modes::{Difficulty, LevelId, Mode, Recipe};
use crate::session::SolvedLevel;
use crate::store::{Stage, campaign, dailies, day_of};

pub(super) enum Sequel {
    Stage(&'static Stage),
    Daily(LevelId),
    Another(Recipe),
}

impl Sequel {
    /// `recipe` is what made the level, if that is known.
    pub fn of(solved: &SolvedLevel, recipe: Option<Recipe>) -> Self {
        let mode = solved.level.mode();
        let mut stages = Mode::ALL.into_iter().skip_while(|&earlier| earlier != mode).flat_map(campaign);
        if let Some(next) = solved.stage.and_then(|stage| stages.nth(stage + 1)) {
            return Self::Stage(next);
        }
        let difficulty = match (solved.level.id, solved.stage) {
            (Some(id), _) => id.difficulty,
            (None, Some(_)) => Difficulty::Hard,
            (None, None) => Difficulty::Easy,
        };
        Self::Another(recipe.unwrap_or(Recipe::preset(mode, difficulty)))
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
            Self::Stage(_) | Self::Another(_) => "next level",
            Self::Daily(_) => "next daily",
        }
    }

    /// `upcoming` is a level that was made early for [`Self::Another`].
    pub fn opening(&self, upcoming: Option<UpcomingLevel>, context: &mut Context) -> Opening {
        match *self {
            Self::Stage(stage) => Opening::Play(stage.level.clone(), None),
            Self::Daily(id) => Opening::Generate(UpcomingLevel::of_id(id)),
            Self::Another(recipe) => Opening::Generate(upcoming.unwrap_or_else(|| context.upcoming(recipe))),
        }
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
