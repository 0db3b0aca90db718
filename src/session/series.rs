//! Where to go on in the series of levels that the player was last in.

use jiff::civil::Date;

use super::next_level::NextLevel;
use crate::modes::Mode;
use crate::store::{Daily, PLAYED, Profile, Series, campaign};

/// The next level of wherever the player last was. A new player begins with the dragon.
pub fn level_to_play(profile: &Profile, today: Date) -> NextLevel {
    match profile.bookmarks.series.clone().unwrap_or(Series::Campaign(Mode::Dragon)) {
        Series::Campaign(mode) => next_in_campaign(mode, profile),
        Series::Ladder(mode) => NextLevel::OnLadder(mode),
        Series::Daily(mode) => {
            let mut dailies = [mode].into_iter().chain(mode.others()).map(|mode| Daily { mode, day: today });
            let unwon = dailies.find(|&daily| !profile.records.has_won_daily(daily));
            unwon.map_or(NextLevel::OnLadder(mode), NextLevel::Daily)
        }
        Series::Generated(recipe) => NextLevel::Another(recipe),
        Series::Files { file, mode } => NextLevel::InList(file, mode),
    }
}

/// The first level that is not won, from the one that was played last. After the campaign comes the ladder.
pub fn next_in_campaign(mode: Mode, profile: &Profile) -> NextLevel {
    let stages = campaign(mode);
    let fingerprints: Vec<_> = stages.iter().map(|stage| &stage.fingerprint).collect();
    let (earlier, later) =
        stages.split_at(profile.bookmarks.latest_among(PLAYED, &fingerprints).unwrap_or(0));
    let unwon = later.iter().chain(earlier).find(|stage| !profile.records.has_won(&stage.fingerprint));
    unwon.map_or(NextLevel::OnLadder(mode), |stage| NextLevel::InCampaign(&stage.level))
}
