//! `mazeward records`: the player's rungs, campaign stars and streak.

use std::collections::BTreeMap;

use serde::Serialize;

use super::args::today;
use super::console::{Answer, Console};
use crate::game::Rung;
use crate::modes::Mode;
use crate::modes::english::count;
use crate::session::sentences;
use crate::store::{CampaignId, Folders, Records, Store, Track, campaign};

#[derive(Serialize)]
struct JsonRecords {
    ladder: BTreeMap<Mode, Rung>,
    stars: BTreeMap<Mode, usize>,
    streak: usize,
}

pub fn records(json: bool, console: Console) -> Answer {
    let store = Store::new(Folders::find()?);
    let records = store.records();
    for notice in store.take_notices() {
        console.complain(notice.text);
    }
    if json {
        let ladder = Mode::ALL.map(|mode| (mode, records.ladder(mode).rung())).into();
        let stars = Mode::ALL.map(|mode| (mode, records.campaign_stars(mode))).into();
        console.print_json(&JsonRecords { ladder, stars, streak: records.streak(today()) })?;
    } else {
        console.print(in_words(&records) + "\n")?;
    }
    Ok(true)
}

pub fn in_words(records: &Records) -> String {
    let games = Mode::ALL.map(|mode| line_about(mode, records)).concat();
    let [streak, longest] =
        [records.streak(today()), records.longest_streak()].map(|days| count(days, "day"));
    format!("{games}Daily streak: {streak}. Longest: {longest}.")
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
