//! The entries at the end of a chapter or a pack.

use super::entry::{Choice, Entry, numbered};
use crate::app::destination::Ending;
use crate::app::navigation::{Next, Placement};
use crate::app::opening::Opening;
use crate::modes::Mode;
use crate::store::{CHAPTER_TITLES, ListedLevel, Pack, Records};

pub(super) fn entries(ending: &Ending, records: &Records) -> Vec<Entry> {
    let mut entries = Vec::new();
    if let Some((mode, chapter)) = ending.chapter {
        entries.extend(onward(mode, chapter, records));
    }
    if let Some(level) = ending.pack.levels().find(|level| records.stars(&level.fingerprint) < 3) {
        entries.push(playing("Try for more stars", format!("{} has some left to earn.", level.title), level));
    }
    entries.push(Entry::new("Back", "Choose another level.", Choice::Go(Next::Back)));
    numbered(entries)
}

/// This game's next chapter, and the next game, each while it has a level that is not won.
fn onward(mode: Mode, chapter: usize, records: &Records) -> impl Iterator<Item = Entry> {
    let same_game = (chapter + 1..CHAPTER_TITLES.len()).map(move |later| (mode, later));
    let other_games = Mode::ALL.into_iter().cycle().skip(mode as usize + 1).take(Mode::ALL.len() - 1);
    let entry = |(other, chapter): (Mode, usize)| {
        let pack = Pack::chapter(other, chapter);
        let level = pack.levels().find(|level| !records.has_won(&level.fingerprint))?;
        let label = format!(
            "On to {}",
            if other == mode {
                pack.title.to_lowercase()
            } else {
                format!("the {}", other.title().to_lowercase())
            }
        );
        Some(playing(
            &label,
            format!("{}, {}: {}.", other.title(), pack.title.to_lowercase(), level.title),
            level,
        ))
    };
    let next_game = other_games.map(|other| (other, chapter)).find_map(entry);
    same_game.into_iter().find_map(entry).into_iter().chain(next_game)
}

fn playing(label: &str, detail: String, level: &ListedLevel) -> Entry {
    Entry::new(
        label,
        detail,
        Choice::Go(Next::Open(Opening::of_listed(level.source.clone()), Placement::Instead)),
    )
}
