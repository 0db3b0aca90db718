//! What is shown in place of a level that cannot be won.

use std::sync::Arc;

use super::editor::Editor;
use super::menu::{Entry, Menu};
use super::play::{self, PlayScreen};
use crate::modes::Level;
use crate::session::{Game, Sitting, SolvedLevel, Source};
use crate::tui::input::keys;
use crate::tui::screen::Next;

pub fn menu(solved: Arc<SolvedLevel>, source: Source) -> Menu {
    let level = solved.level.clone();
    let cause = solved.explain_no_win();
    Menu::new(level.title(), move |_| entries(&solved, &source))
        .with_note(move |_| cause.clone())
        .picturing(&level)
        .about(level.mode())
}

fn entries(solved: &Arc<SolvedLevel>, source: &Source) -> Vec<Entry> {
    let level = &solved.level;
    let mut entries = Vec::new();
    if let Some(needs) = solved.verdict.needs() {
        let label = format!("Play with {}", level.mode().words().turns(needs as usize));
        let eased = Level { puzzle: level.puzzle.with_limit(Some(needs)), id: None, ..level.clone() };
        entries.push(Entry::new(
            label,
            solved.explain_no_win(),
            play::open_made(eased, source.clone()).instead(),
        ));
    }
    let as_it_is = PlayScreen::new(Sitting::new(Game::new(solved.clone()), source.clone())).despite_no_win();
    entries.extend([
        Entry::new("Play it as it is", "Look around, with no way to win.", Next::show(as_it_is).instead()),
        Entry::new("Back", "Choose another level.", Next::Back),
        Entry::new("Edit a copy", "See what would make it winnable.", Editor::open_copy(level).instead())
            .with_shortcut(keys::EDIT),
    ]);
    entries
}
