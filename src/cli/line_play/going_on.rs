//! What a player of `--text` is told of the levels that they can go on to, since they have no menu.

use crate::cli::args::today;
use crate::cli::records::first_not_won;
use crate::modes::Mode;
use crate::session::{Sitting, Source};
use crate::store::{CampaignId, Profile, Records, Track};

pub(super) const HELP: &str = "\
next goes on after a win: along the campaign or a pack, up the ladder, or to the next daily level.
On the ladder, next also skips a level, which costs a rung, and a line such as rung 8 moves you to that rung.
rewind goes back from a loss to your last chance.
share gives the level's ID or code, and a daily level's result. share game adds your moves, for a replay.
records gives your rungs, your stars and how far you are in each campaign.
To start on something else, quit and run one of these. coin or dungeon can stand for dragon.
Wherever you last were: mazeward --text
The Descent: mazeward descend --text
The campaign: mazeward play dragon-1 --text
The ladder: mazeward play dragon --ladder --text
Today's level: mazeward play dragon --daily --text
A pack: mazeward play FOLDER --text";

/// Where `next` leads. With no menu to stop at, the end of a track or a pack is passed.
pub(super) fn next(sitting: &Sitting, profile: &Profile) -> Option<Source> {
    past_any_end(sitting.next(&profile.records)?, profile)
}

/// Where the title's Play leads. After a pack's last level comes the ladder, as its menu offers first.
pub(super) fn where_left_off(profile: &Profile) -> Source {
    match Source::where_left_off(profile, today()) {
        source @ Source::AfterFile(_, mode) => past_any_end(source, profile).unwrap_or(Source::Ladder(mode)),
        source => source,
    }
}

fn past_any_end(source: Source, profile: &Profile) -> Option<Source> {
    match source {
        Source::EndOfTrack(mode, _) => Some(Source::Ladder(mode)),
        Source::AfterFile(file, mode) => {
            file.next_in_list(mode, &profile.folders).map(|(next, _)| Source::File(next))
        }
        source => Some(source),
    }
}

/// What to say after a win that ends a track or a pack. `None` after any other.
pub(super) fn ending(sitting: &Sitting, profile: &Profile) -> Option<String> {
    let mode = sitting.game.mode();
    match sitting.next(&profile.records)? {
        Source::EndOfTrack(_, track) => {
            let track = track.title().to_lowercase();
            let others = campaigns_to_win(mode, &profile.records);
            Some(format!("That ends the {track}, and next leads on to the ladder.{others}"))
        }
        Source::AfterFile(..) if next(sitting, profile).is_none() => {
            Some(format!("That ends the pack. {}", elsewhere(mode, &profile.records)))
        }
        _ => None,
    }
}

/// The commands for this game's ladder, and for the campaigns.
pub(super) fn elsewhere(mode: Mode, records: &Records) -> String {
    let campaigns = campaigns_to_win(mode, records);
    format!("For the ladder, quit and run mazeward play {} --ladder --text.{campaigns}", mode.name())
}

/// The commands for this game's side trips and the other main paths, while they have a level to win.
/// Each has a space before it.
fn campaigns_to_win(mode: Mode, records: &Records) -> String {
    let side_trips = ("side trips".to_owned(), first_not_won(mode, Track::SideTrips, records));
    let main_paths = mode
        .others()
        .map(|other| (other.title().to_lowercase(), first_not_won(other, Track::MainPath, records)));
    let command = |(name, id): (String, Option<CampaignId>)| {
        Some(format!(" For the {name}, run mazeward play {} --text.", id?))
    };
    std::iter::once(side_trips).chain(main_paths).filter_map(command).collect()
}
