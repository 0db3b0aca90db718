//! The end of a chapter or a pack: its levels with their stars, and where to go on.

use ratatui::text::Line;

use super::menu::{Entry, Menu};
use super::{play, preview};
use crate::session::{Ending, Pack, Source};
use crate::store::CHAPTER_TITLES;
use crate::tui::context::Context;
use crate::tui::screen::Next;
use crate::tui::widgets::{Painter, centred};

const LINE_WIDTH: u16 = 30;

pub fn menu(ending: Ending) -> Menu {
    let Ending { pack, mode, chapter } = ending.clone();
    let game = chapter.map(|_| format!("{} · ", mode.title())).unwrap_or_default();
    let pictured = pack.clone();
    Menu::new(format!("{game}{} · The end", pack.title), move |context| entries(&ending, context))
        .with_note(move |painter| praise(&pack, painter))
        .with_picture(move |painter, area| {
            let line =
                |level| preview::level_line(level, LINE_WIDTH, painter.context.records(), painter.theme);
            let lines: Vec<Line<'_>> = pictured.levels().take(area.height.into()).map(line).collect();
            painter.lines(centred(area, LINE_WIDTH, lines.len() as u16), lines);
        })
        .about(mode)
}

fn praise(pack: &Pack, painter: &Painter<'_>) -> String {
    let (earned, all) = pack.stars(painter.context.records());
    let praise = if earned == all { "Every star is yours!" } else { "That was its last level." };
    format!("{praise}\n\n{}", preview::stars_in_words(pack, painter.context.records()))
}

fn entries(&Ending { ref pack, mode, chapter }: &Ending, context: &Context) -> Vec<Entry> {
    let records = context.records();
    let going_on = |label: String, source: Source| {
        Entry::new(label, play::describe_source(&source, records), play::open(source).instead())
    };
    let later_chapters = chapter.into_iter().flat_map(|chapter| chapter + 1..CHAPTER_TITLES.len());
    let next_chapter = later_chapters.map(|later| Pack::chapter(mode, later)).find_map(|later| {
        let level = later.first_not_won(records)?;
        Some(going_on(format!("On to {}", later.title.to_lowercase()), level.source.clone()))
    });
    let mut entries = Vec::from_iter(next_chapter);
    entries.push(going_on("Climb the ladder".to_owned(), Source::Ladder(mode)));
    for other in mode.others().filter(|_| chapter.is_some()) {
        let label = format!("Try the {}", other.title().to_lowercase());
        entries.push(going_on(label, Source::next_in_campaign(other, context.profile())));
    }
    if let Some(level) = pack.levels().find(|level| records.stars(&level.fingerprint) < 3) {
        let detail = format!("{} has some left to earn.", level.title);
        entries.push(Entry::new("Try for more stars", detail, play::open(level.source.clone()).instead()));
    }
    entries.push(Entry::new("Back", "Choose another level.", Next::Back));
    entries
}
