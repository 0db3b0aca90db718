//! The end of a main path, the side trips, a pack, a ladder or a descent: a picture, and where to go on.

use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::menu::{Entry, Menu};
use super::{play, preview};
use crate::game::Rung;
use crate::modes::Mode;
use crate::session::{Ending, Pack, Source};
use crate::store::Track;
use crate::tui::boards::Thing;
use crate::tui::context::Context;
use crate::tui::screen::Next;
use crate::tui::widgets::canvas::{Extent, Point, Region, grain};
use crate::tui::widgets::pixels::Pixels;
use crate::tui::widgets::{Painter, bold, centred};

/// How many steps lead up to the prize.
const STEPS: i32 = 4;

pub fn menu(ending: Ending) -> Menu {
    let Ending { pack, mode, track } = ending.clone();
    let game = track.map(|_| format!("{} · ", mode.title())).unwrap_or_default();
    let prize = if track == Some(Track::MainPath) { "cup" } else { "chest" };
    let pictured = pack.clone();
    Menu::new(format!("{game}{} · The end", pack.title), move |context| entries(&ending, context))
        .with_note(move |painter| praise(&pack, track, painter))
        .with_picture(move |painter, area| {
            let (earned, all) = pictured.stars(painter.context.records());
            draw_picture(painter, area, prize, 3 * earned / all.max(1));
        })
        .about(mode)
}

pub fn of_the_ladder(mode: Mode) -> Menu {
    let entries = move |context: &Context| {
        let mut entries = vec![going_on("Stay at the top".to_owned(), Source::Ladder(mode), context)];
        for other in mode.others() {
            entries.push(going_on(
                format!("Climb the {}", other.title().to_lowercase()),
                Source::Ladder(other),
                context,
            ));
        }
        entries.push(Entry::new("Back", "The ladder will wait for you.", Next::Back));
        entries
    };
    Menu::new(format!("{} · The top of the ladder", mode.title()), entries)
        .with_note(|_| format!("You have solved rung {}, and there is none higher.", Rung::HIGHEST))
        .with_picture(|painter, area| draw_picture(painter, area, "flag", 3))
        .about(mode)
}

pub fn of_the_descent(tale: String) -> Menu {
    let entries =
        |_: &Context| vec![Entry::new("Look back", "See the way that you came, and your hoard.", Next::Back)];
    Menu::new("The Heart of the mountain", entries)
        .with_note(move |_| tale.clone())
        .with_picture(|painter, area| draw_picture(painter, area, "heart", 3))
}

/// The hero beside a prize at the top of some steps, below three stars of which some are lit.
fn draw_picture(painter: &mut Painter<'_>, area: Rect, prize: &str, stars: usize) {
    let theme = painter.theme;
    if theme.is_colourless() {
        let lines = include_str!("../../../assets/art/ending.txt")
            .lines()
            .map(|line| Line::styled(line, bold(theme.gold)));
        let text = Text::from_iter(lines);
        return painter.lines(centred(area, text.width() as u16, text.height() as u16), text);
    }
    let mut pixels = Pixels::new(area);
    let room = pixels.region();
    let side = if room.size.width.min(room.size.height) >= 60 { 24 } else { 12 };
    let top = room.middle().shifted(0, side * 3 / 4);
    for y in room.corner.y..top.y {
        for point in (room.corner.x..room.corner.x + room.size.width).map(|x| Point { x, y }) {
            if grain(point).is_multiple_of(41) {
                pixels.put(
                    point,
                    [theme.gold, theme.ice, theme.ghost, theme.good][grain(point.shifted(1, 1)) % 4],
                );
            }
        }
    }
    for step in 0..STEPS {
        let size = Extent::new(2 * side + 2 + step * side / 3, side / 4);
        let corner = top.shifted(-size.width / 2, step * size.height);
        pixels.fill(Region { corner, size }, theme.face);
        pixels.fill(Region { corner, size: Extent::new(size.width, side / 12) }, theme.top);
    }
    let tile = |x: i32, y: i32| Region { corner: top.shifted(x, y), size: Extent::new(side, side) };
    Thing::new("hero", "").paint(&mut pixels, tile(-side, -side), side, theme);
    Thing::new(prize, "").paint(&mut pixels, tile(1, -side), side, theme);
    for (place, rise) in (0..).zip([0, side / 6, 0]) {
        let star = Thing { is_faint: place as usize >= stars, ..Thing::new("star", "") };
        star.paint(&mut pixels, tile((place - 1) * side * 5 / 6 - side / 2, -2 * side - rise), side, theme);
    }
    pixels.show(painter.buffer);
}

fn going_on(label: String, source: Source, context: &Context) -> Entry {
    Entry::new(label, play::describe_source(&source, context.records()), play::open(source).instead())
}

fn praise(pack: &Pack, track: Option<Track>, painter: &Painter<'_>) -> String {
    let (earned, all) = pack.stars(painter.context.records());
    let praise = match track {
        _ if earned == all => "Every star is yours!",
        Some(Track::MainPath) => "That was the main path's last level.",
        Some(Track::SideTrips) => "That was the last side trip.",
        None => "That was its last level.",
    };
    format!("{praise}\n\n{}", preview::stars_in_words(pack, painter.context.records()))
}

fn entries(&Ending { ref pack, mode, track }: &Ending, context: &Context) -> Vec<Entry> {
    let records = context.records();
    let going_on = |label, source| going_on(label, source, context);
    let on_to = |other, label: &str| {
        let source = Pack::of_track(mode, other).first_not_won(records)?.source.clone();
        Some(going_on(label.to_owned(), source))
    };
    let mut entries = vec![going_on("Climb the ladder".to_owned(), Source::Ladder(mode))];
    match track {
        Some(Track::MainPath) => entries.extend(on_to(Track::SideTrips, "Take a side trip")),
        Some(Track::SideTrips) => entries.extend(on_to(Track::MainPath, "Follow the main path")),
        None => {}
    }
    for other in mode.others().filter(|_| track.is_some()) {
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
