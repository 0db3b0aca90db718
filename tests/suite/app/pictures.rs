//! The README's pictures are real screens. They double as snapshots of the colours.

use std::fmt::Write;

use mazeward::modes::Mode;
use mazeward::session::Source;
use mazeward::store::campaign;
use mazeward::tui::DisplayOptions;
use mazeward::tui::screens::play;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::support::levels::on_the_ladder;
use crate::support::{Driver, assert_matches_file, best_moves};

const WIDE: usize = 10;
const TALL: usize = 20;

#[test]
fn pictures_match_the_screens() {
    let stage = |mode, number: usize| campaign(mode)[number - 1].level.clone();
    let games = [
        ("coin", on_the_ladder(Mode::Coin, 14), 9),
        ("dungeon", on_the_ladder(Mode::Dungeon, 12), 2),
        ("dragon", on_the_ladder(Mode::Dragon, 12), 2),
    ];
    for (name, level, turns) in games {
        let moves = best_moves(&level);
        let ladder = Source::Ladder(level.mode());
        let mut driver = Driver::new().opening(play::open_made(level, ladder));
        driver.walk(&moves[..turns]).wait(1.0);
        assert_matches_picture(name, &driver);
    }
    let mut editor = Driver::new().editing(&stage(Mode::Dragon, 21));
    assert_matches_picture("editor", editor.press("Up Up Up Right Right 6"));
}

fn assert_matches_picture(name: &str, driver: &Driver) {
    let frame = driver.frame(80, 24, DisplayOptions { true_colour: true, ..DisplayOptions::default() });
    assert_matches_file(&format!("docs/pictures/{name}.svg"), &svg(&frame));
}

/// The colours of a cell's glyph and of what is behind it.
fn colours(cell: &Cell) -> (Color, Color) {
    if cell.modifier.contains(Modifier::REVERSED) { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) }
}

/// Blocks and lines are drawn as shapes, because fonts leave seams between them.
fn shape(glyph: &str) -> Option<(&'static str, u8)> {
    let filled = [
        ("█", "h10v20h-10"),
        ("▀", "h10v10h-10"),
        ("▄", "m0 10h10v10h-10"),
        ("▌", "h5v20h-5"),
        ("▐", "m5 0h5v20h-5"),
    ];
    let lines = [
        ("─━", "m0 10h10"),
        ("│┃", "m5 0v20"),
        ("╭┏", "m5 20v-10h5"),
        ("╮┓", "m0 10h5v10"),
        ("╰┗", "m5 0v10h5"),
        ("╯┛", "m0 10h5v-10"),
    ];
    let line = lines.into_iter().find(|(glyphs, _)| glyphs.contains(glyph));
    let line = line.map(|(glyphs, path)| (path, if glyphs.starts_with(glyph) { 1 } else { 3 }));
    line.or(filled.into_iter().find(|&(block, _)| block == glyph).map(|(_, path)| (path, 0)))
}

fn svg(frame: &Buffer) -> String {
    let (cols, rows) = (usize::from(frame.area.width), usize::from(frame.area.height));
    let (mut behind, mut glyphs) = (String::new(), String::new());
    for (row, cells) in frame.content.chunks(cols).enumerate() {
        let (mut x, y) = (0, row * TALL);
        for run in cells.chunk_by(|one, other| colours(one).1 == colours(other).1) {
            let (width, colour) = (run.len() * WIDE, colours(&run[0]).1);
            write!(behind, r#"<path d="M{x} {y}h{width}v{TALL}H{x}" fill="{colour}"/>"#).unwrap();
            x += width;
        }
        for (col, cell) in cells.iter().enumerate().filter(|(_, cell)| cell.symbol() != " ") {
            let (x, colour) = (col * WIDE, colours(cell).0);
            let weight = if cell.modifier.contains(Modifier::BOLD) { r#" font-weight="bold""# } else { "" };
            let glyph = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
            match shape(cell.symbol()) {
                Some((path, 0)) => write!(behind, r#"<path d="M{x} {y}{path}" fill="{colour}"/>"#),
                Some((path, width)) => {
                    write!(behind, r#"<path d="M{x} {y}{path}" stroke="{colour}" stroke-width="{width}"/>"#)
                }
                None => {
                    write!(glyphs, r#"<text x="{x}" y="{}" fill="{colour}"{weight}>{glyph}</text>"#, y + 15)
                }
            }
            .unwrap();
        }
        behind.push('\n');
        glyphs.push('\n');
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {} {}\" font-size=\"16.5\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n\
         <g fill=\"none\" shape-rendering=\"crispEdges\">\n{behind}</g>\n{glyphs}</svg>\n",
        cols * WIDE,
        rows * TALL
    )
}
