//! What a player of `--text` is told of the levels that they can go on to, since they have no menu.

use crate::cli::records::first_not_won;
use crate::modes::Mode;
use crate::session::{Sitting, Source};
use crate::store::{CHAPTER_LENGTH, Profile, Records};

pub(super) const HELP: &str = "\
next goes on after a win: along the campaign or a pack, up the ladder, or to the next daily level.
On the ladder, next also skips a level, which costs a rung, and a line such as rung 8 moves you to that rung.
share gives the level's ID or code. records gives your rungs, your stars and how far you are in each campaign.
To start on something else, quit and run one of these. coin or dungeon can stand for dragon.
The campaign, from level 1 to 24: mazeward play dragon-1 --text
The ladder: mazeward play dragon --ladder --text
Today's level: mazeward play dragon --daily --text
A pack: mazeward play FOLDER --text";

/// Where `next` leads. With no menu to stop at, the end of a chapter or a pack is passed.
pub(super) fn next(sitting: &Sitting, profile: &Profile) -> Option<Source> {
    match sitting.next(&profile.records)? {
        Source::EndOfChapter(mode, chapter) => Source::in_campaign(mode, (chapter + 1) * CHAPTER_LENGTH),
        Source::AfterFile(file, mode) => {
            file.next_in_list(mode, &profile.folders).map(|(next, _)| Source::File(next))
        }
        source => Some(source),
    }
}

/// What to say after a win that ends a chapter, a campaign or a pack. `None` after any other.
pub(super) fn ending(sitting: &Sitting, profile: &Profile) -> Option<String> {
    let ending = match (sitting.next(&profile.records)?, next(sitting, profile)) {
        (Source::EndOfChapter(..), Some(_)) => "That ends the chapter, and next begins another.",
        (Source::EndOfChapter(..), None) => "That ends the campaign.",
        (Source::AfterFile(..), None) => "That ends the pack.",
        _ => return None,
    };
    Some(format!("{ending} {}", elsewhere(sitting.game.mode(), &profile.records)))
}

/// The commands for this game's ladder, and for the other games' campaigns while they have a level to win.
pub(super) fn elsewhere(mode: Mode, records: &Records) -> String {
    let ladder = format!("For the ladder, quit and run mazeward play {} --ladder --text.", mode.name());
    let campaigns = mode.others().filter_map(|other| {
        let id = first_not_won(other, records)?;
        Some(format!("For the {}, run mazeward play {id} --text.", other.title().to_lowercase()))
    });
    std::iter::once(ladder).chain(campaigns).collect::<Vec<_>>().join(" ")
}
