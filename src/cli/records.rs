//! `mazeward records`: the player's rungs, campaign stars, streak and descents.

use std::collections::BTreeMap;

use serde::Serialize;

use super::args::today;
use super::console::{Answer, Console};
use crate::game::Rung;
use crate::modes::Mode;
use crate::modes::english::count;
use crate::modes::mountain::Tier;
use crate::session::daily::line_to_share;
use crate::session::descent::{best_hoard, words};
use crate::session::sentences;
use crate::store::{CampaignId, Folders, Records, SavedDescent, Store, Track, campaign};

/// The screen lists them all.
const MOST_DESCENTS_TOLD: usize = 5;
/// A day's worth. `share` gives any other in its own level.
const MOST_DAILIES_TOLD: usize = 3;

#[derive(Serialize)]
struct JsonRecords {
    ladder: BTreeMap<Mode, Rung>,
    stars: BTreeMap<Mode, usize>,
    streak: usize,
    /// The best of each tier that has one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    hoards: BTreeMap<Tier, u32>,
}

pub fn records(json: bool, console: Console) -> Answer {
    let store = Store::new(Folders::find()?);
    let printed =
        if json { console.print_json(&in_json(&store)) } else { console.print(in_words(&store) + "\n") };
    for notice in store.take_notices() {
        console.complain(notice.text);
    }
    printed.map(|()| true)
}

fn in_json(store: &Store) -> JsonRecords {
    let records = store.records();
    JsonRecords {
        ladder: Mode::ALL.map(|mode| (mode, records.ladder(mode).rung())).into(),
        stars: Mode::ALL.map(|mode| (mode, records.campaign_stars(mode))).into(),
        streak: records.streak(today()),
        hoards: best_hoards(&store.descents()),
    }
}

pub fn in_words(store: &Store) -> String {
    let records = store.records();
    let games = Mode::ALL.map(|mode| line_about(mode, &records)).concat();
    let [streak, longest] =
        [records.streak(today()), records.longest_streak()].map(|days| count(days, "day"));
    let results = records.daily_results().take(MOST_DAILIES_TOLD);
    let dailies: String =
        results.map(|(daily, result)| format!("\n{}", line_to_share(daily, result))).collect();
    format!(
        "{games}Daily streak: {streak}. Longest: {longest}.{dailies}{}",
        about_descents(&store.descents())
    )
}

fn best_hoards(descents: &[SavedDescent]) -> BTreeMap<Tier, u32> {
    Tier::ALL.into_iter().filter_map(|tier| Some((tier, best_hoard(descents, tier)?))).collect()
}

/// Each line has a break before it.
fn about_descents(descents: &[SavedDescent]) -> String {
    let bests = best_hoards(descents)
        .into_iter()
        .map(|(tier, hoard)| format!("\nBest hoard on tier {tier}: {hoard}."));
    let tell = |descent: &SavedDescent| {
        let to_share = if descent.is_over() {
            format!(" To share: {}", words::line_to_share(descent))
        } else {
            String::new()
        };
        format!("\nDescent of {}{to_share}", words::summary(descent))
    };
    bests.chain(descents.iter().take(MOST_DESCENTS_TOLD).map(tell)).collect()
}

pub fn first_not_won(mode: Mode, track: Track, records: &Records) -> Option<CampaignId> {
    track.ids(mode).find(|id| !records.has_won(&id.stage().fingerprint))
}

fn line_about(mode: Mode, records: &Records) -> String {
    let rungs = sentences::place_on(records.ladder(mode));
    let stars = format!("{} of {}", records.campaign_stars(mode), 3 * campaign(mode).len());
    let unwon = Track::ALL.into_iter().find_map(|track| first_not_won(mode, track, records));
    let next = unwon.map(|id| format!(" First level not won: {id}.")).unwrap_or_default();
    format!("{}: {rungs}. Campaign stars: {stars}.{next}\n", mode.title())
}
