//! From one level to the screen of the next.

use super::destination::{Destination, Ending, MenuKind};
use super::loading::ScreenRequest;
use super::next::{Next, Placement};
use super::upcoming::UpcomingLevel;
use crate::app::context::Context;
use crate::modes::{Difficulty, Recipe};
use crate::session::NextLevel;

/// `upcoming` is a level that was made early for [`NextLevel::Another`].
pub(crate) fn go_to(
    next_level: NextLevel,
    upcoming: Option<UpcomingLevel>,
    placement: Placement,
    context: &mut Context,
) -> Next {
    let request = match next_level {
        NextLevel::OnLadder(mode) => ScreenRequest::Ladder(mode),
        NextLevel::InCampaign(level) => ScreenRequest::Play(level.clone(), None),
        NextLevel::InList(file, mode) => ScreenRequest::AfterFile(file, mode),
        NextLevel::Daily(daily) => ScreenRequest::Daily(daily),
        NextLevel::Another(recipe) => {
            ScreenRequest::Generate(upcoming.unwrap_or_else(|| context.upcoming(recipe)))
        }
        NextLevel::EndOfChapter(mode, chapter) => {
            let ending = MenuKind::Ending(Ending::of_chapter(mode, chapter).into());
            return Next::Show(Destination::Menu(ending), placement);
        }
        NextLevel::Nothing => return Next::Back,
    };
    Next::Open(request, placement)
}

/// Only an Expert level takes long enough to be worth it, and a custom one may be huge.
pub(crate) fn make_early(next_level: &NextLevel, context: &mut Context) -> Option<UpcomingLevel> {
    let NextLevel::Another(recipe @ Recipe { difficulty: Difficulty::Expert, .. }) = *next_level else {
        return None;
    };
    let upcoming = context.upcoming(recipe);
    let shared = upcoming.clone();
    context.spawn(move |cancel| shared.make(cancel));
    Some(upcoming)
}
