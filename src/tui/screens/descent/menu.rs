//! Choosing a descent, and opening it.

use ratatui::layout::Rect;

use super::map::draw_portrait;
use super::screen::DescentScreen;
use crate::modes::mountain::{FLOORS, Guardian, Tier};
use crate::session::descent::{DescentChoice, KeptDescent, best_hoard, highest_open_tier, words};
use crate::store::SavedDescent;
use crate::tui::context::Context;
use crate::tui::input::keys;
use crate::tui::screen::Next;
use crate::tui::screens::menu::{Entry, Menu};
use crate::tui::screens::records::RecordsScreen;
use crate::tui::widgets::canvas::Region;
use crate::tui::widgets::{Painter, bold};

const TIERS: [&str; Tier::ALL.len()] = [
    "Begin here. It explains each game as you meet it, and takes about 25 minutes.",
    "Every floor is three rungs harder than on tier 1.",
    "Every floor is six rungs harder than on tier 1.",
    "The deepest. Its last guardian is on the top rung of the ladder.",
];

/// The unfinished descent if there is one. If that is not what was chosen, the player is asked.
pub fn open(choice: DescentChoice) -> Next {
    Next::load(move |loader| {
        let kept = KeptDescent::open(choice, loader.store, loader.seed, loader.now)?;
        Ok(Box::new(DescentScreen::new(kept, choice)))
    })
}

pub fn open_past(saved: SavedDescent) -> Next {
    if !saved.is_over() {
        return open(DescentChoice::default());
    }
    Next::load(|loader| {
        Ok(Box::new(DescentScreen::new(KeptDescent::of_past(saved, loader.store)?, DescentChoice::default())))
    })
}

pub fn open_menu() -> Next {
    Next::load(|loader| {
        let descents = loader.store.descents();
        let menu = Menu::new("The Descent", move |context| entries(&descents, context));
        Ok(Box::new(
            menu.with_note(|_| words::PITCH.to_owned())
                .with_picture(draw_guardians)
                .with_help(super::screen::help),
        ))
    })
}

fn entries(descents: &[SavedDescent], context: &Context) -> Vec<Entry> {
    let unfinished = context.profile().descent.as_ref().filter(|latest| !latest.is_over());
    let continuing = |descent: &SavedDescent| {
        let detail = format!(
            "{}, with {} thread and a hoard of {}.",
            words::title(descent),
            descent.thread,
            descent.hoard
        );
        Entry::new("Continue", detail, open(DescentChoice::default()).instead())
            .with_value(format!("floor {}", descent.floor()))
            .with_shortcut(keys::CONTINUE)
    };
    let mut entries = Vec::from_iter(unfinished.map(continuing));
    let highest = highest_open_tier(descents);
    for (tier, detail) in Tier::ALL.into_iter().zip(TIERS) {
        let label = format!("Tier {tier}");
        let best = best_hoard(descents, tier).map(|best| format!("best {best}")).unwrap_or_default();
        entries.push(if tier <= highest {
            let choice = DescentChoice { is_new: true, ..DescentChoice::of_tier(tier) };
            Entry::new(label, detail, open(choice).instead())
                .with_value(best)
                .recommended_if(tier == highest && unfinished.is_none())
        } else {
            Entry::new(label, format!("Finish tier {} to open it.", usize::from(tier) - 1), Next::Stay)
                .with_value("locked")
        });
    }
    entries.push(todays(descents, context));
    let past = "Their lines to share, and their floors to watch or practise.";
    entries.push(Entry::new("Past descents", past, Next::show(RecordsScreen::of_descents()).instead()));
    entries
}

fn todays(descents: &[SavedDescent], context: &Context) -> Entry {
    let today = context.today();
    let scored = descents.iter().find(|it| it.day == Some(today) && it.is_scored && it.is_over());
    let detail = match scored {
        Some(_) => "You have had today's scored try. Another is only practice.",
        None => "The same mountain for everyone, on tier 2. Only your first try is scored.",
    };
    Entry::new("Today's descent", detail, open(DescentChoice::of_day(today)).instead())
        .with_value(scored.map(|descent| format!("hoard {}", descent.hoard)).unwrap_or_default())
}

/// One under another, as they wait in the mountain.
fn draw_guardians(painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let room = Region::of_pixels(area);
    let side = if room.size.height >= 52 { 16 } else { 12 };
    let guardians = (1..=FLOORS).filter_map(|floor| Some((floor, Guardian::of_floor(floor)?)));
    for (place, (floor, guardian)) in (-1..).zip(guardians) {
        let middle = room.middle().shifted(place * side / 2 - side / 2, place * (side + 2));
        draw_portrait(guardian, painter, middle, side);
        let beside = middle.shifted(side / 2 + 2, 0).in_text();
        painter.canvas(area).write(beside.shifted(0, -1), guardian.name, bold(theme.ink));
        painter.canvas(area).write(beside, &format!("Floor {floor}"), theme.dim);
    }
}
