//! The README's pictures are real screens. They double as snapshots of the colours.

use std::collections::BTreeMap;
use std::fmt::Write;

use mazeward::modes::Mode;
use mazeward::session::Source;
use mazeward::session::descent::DescentChoice;
use mazeward::tui::screens::descent::{self, DescentScreen};
use mazeward::tui::screens::play;
use mazeward::tui::{DisplayOptions, FRAME};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::support::levels::on_the_ladder;
use crate::support::{Driver, assert_matches_file, best_moves};

const WIDE: usize = 10;
const TALL: usize = 20;
/// A film has one frame for this many of the game's.
const STRIDE: u32 = 3;

#[test]
fn pictures_match_the_screens() {
    for (mode, rung, turns) in [(Mode::Coin, 14, 9), (Mode::Dungeon, 12, 2), (Mode::Dragon, 12, 2)] {
        let (mut driver, moves) = on_rung(mode, rung);
        assert_matches_picture(mode.name(), &[frame(driver.walk(&moves[..turns]).wait(1.0))]);
    }
    let mut editor = Driver::new().editing(&on_the_ladder(Mode::Dragon, 12));
    assert_matches_picture("editor", &[frame(editor.press("Up Up Right 6"))]);
}

#[test]
fn the_descents_picture_is_of_real_play() {
    let mut driver =
        Driver::new().opening(descent::open(DescentChoice { seed: Some(7), ..DescentChoice::default() }));
    for door in ["1", "2", "1", "1", "2"] {
        driver.press(door);
        while driver.screen().contains("Esc close") {
            driver.press("Enter");
        }
        let moves = best_moves(&driver.top::<DescentScreen>().kept.descent.game().unwrap().solved().level);
        driver.walk(&moves).press("Enter");
        if door == "2" {
            driver.shows("Take one").press("Enter");
        }
    }
    assert_matches_picture("descent", &[frame(driver.shows("Floor 6 of 12"))]);
}

#[test]
fn the_film_is_of_real_play() {
    let mut frames = Vec::new();
    for (mode, rung) in [(Mode::Dragon, 6), (Mode::Dungeon, 3), (Mode::Coin, 1)] {
        let (mut driver, moves) = on_rung(mode, rung);
        let mut film = |driver: &mut Driver, count| {
            // The driver waits for whole frames only.
            let seconds = (f64::from(STRIDE) + 0.5) * FRAME.as_secs_f64();
            frames.extend((0..count).map(|_| frame(driver.wait(seconds))));
        };
        film(&mut driver, 8);
        for step in moves.chars() {
            film(driver.walk(&step.to_string()), 4);
        }
        film(&mut driver, 10);
    }
    assert_matches_picture("play", &frames);
}

/// With the moves of perfect play.
fn on_rung(mode: Mode, rung: u32) -> (Driver, String) {
    let level = on_the_ladder(mode, rung);
    let moves = best_moves(&level);
    (Driver::new().opening(play::open_made(level, Source::Ladder(mode))), moves)
}

fn frame(driver: &Driver) -> Buffer {
    driver.frame(80, 24, DisplayOptions { true_colour: true, ..DisplayOptions::default() })
}

fn assert_matches_picture(name: &str, frames: &[Buffer]) {
    assert_matches_file(&format!("docs/pictures/{name}.svg"), &svg(frames));
}

/// The colours of a cell's glyph and of what is behind it.
fn colours(cell: &Cell) -> (Color, Color) {
    if cell.modifier.contains(Modifier::REVERSED) { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) }
}

/// Lines are drawn as shapes, because fonts leave seams between them. Returns the path and its width.
fn line(glyph: &str) -> Option<(&'static str, u8)> {
    let lines = [
        ("─━", "m0 10h10"),
        ("│┃", "m5 0v20"),
        ("╭┏", "m5 20v-10h5"),
        ("╮┓", "m0 10h5v10"),
        ("╰┗", "m5 0v10h5"),
        ("╯┛", "m0 10h5v-10"),
    ];
    let (glyphs, path) = lines.into_iter().find(|(glyphs, _)| glyphs.contains(glyph))?;
    Some((path, if glyphs.starts_with(glyph) { 1 } else { 3 }))
}

/// The cells that differ from the frame before, with one path for all the pixels of a colour.
fn layer(frame: &Buffer, before: Option<&Buffer>) -> String {
    let cols = usize::from(frame.area.width);
    let look = |cell: &Cell| {
        (cell.symbol().to_owned(), colours(cell).1, (cell.symbol() != " ").then(|| cell.style()))
    };
    let is_new = |index: usize| {
        before.is_none_or(|before| look(&before.content[index]) != look(&frame.content[index]))
    };
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    for y in 0..2 * usize::from(frame.area.height) {
        let pixel = |index: usize| {
            let cell = &frame.content[index];
            is_new(index)
                .then(|| if cell.symbol() == "▀" && y % 2 == 0 { colours(cell).0 } else { colours(cell).1 })
        };
        let row: Vec<Option<Color>> = (y / 2 * cols..).take(cols).map(pixel).collect();
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            if let Some(colour) = run[0] {
                write!(paths.entry(colour.to_string()).or_default(), "M{x} {y}h{}", run.len()).unwrap();
            }
            x += run.len();
        }
    }
    let mut text = format!(r#"<g transform="matrix({WIDE} 0 0 {WIDE} 0 5)" shape-rendering="crispEdges">"#);
    text.extend(paths.iter().map(|(colour, path)| format!(r#"<path d="{path}" stroke="{colour}"/>"#)));
    text += "</g>";
    for (index, cell) in frame
        .content
        .iter()
        .enumerate()
        .filter(|&(index, cell)| is_new(index) && !" ▀".contains(cell.symbol()))
    {
        let (x, y, colour) = (index % cols * WIDE, index / cols * TALL, colours(cell).0);
        let weight = if cell.modifier.contains(Modifier::BOLD) { r#" font-weight="bold""# } else { "" };
        let glyph = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
        text += &match line(cell.symbol()) {
            Some((path, width)) => {
                format!(r#"<path d="M{x} {y}{path}" stroke="{colour}" stroke-width="{width}"/>"#)
            }
            None => format!(r#"<text x="{x}" y="{}" fill="{colour}"{weight}>{glyph}</text>"#, y + 15),
        };
    }
    text
}

/// Each frame after the first appears in its turn over those before it, again and again.
fn svg(frames: &[Buffer]) -> String {
    let (width, height) =
        (usize::from(frames[0].area.width) * WIDE, usize::from(frames[0].area.height) * TALL);
    let seconds = (FRAME * STRIDE * frames.len() as u32).as_secs_f64();
    let mut layers = layer(&frames[0], None) + "\n";
    for (place, pair) in (1..).zip(frames.windows(2)).filter(|(_, pair)| pair[0] != pair[1]) {
        let share = f64::from(place) / frames.len() as f64;
        writeln!(
            layers,
            "<g display=\"none\"><animate attributeName=\"display\" values=\"none;inline\" keyTimes=\"0;{share:.4}\" \
             calcMode=\"discrete\" dur=\"{seconds:.2}s\" repeatCount=\"indefinite\"/>{}</g>",
            layer(&pair[1], Some(&pair[0]))
        )
        .unwrap();
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" font-size=\"16.5\" fill=\"none\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n{layers}</svg>\n"
    )
}
