//! A maze part way through being carved, with a colour or a letter for each region.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;

use super::dot_layout::DotLayout;
use crate::maze::{Carving, Cell, RoomPart, Rooms, Spot, WallFate};
use crate::tui::boards::legend::{self, LegendEntry};
use crate::tui::widgets::pixels::Pixels;
use crate::tui::widgets::theme::{Texture, Theme, mix};
use crate::tui::widgets::{Painter, Panel};

const EXTRA_PASSAGE: char = '=';

/// What a tile is at one moment.
#[derive(Clone, Copy)]
enum Ground {
    Wall,
    /// A room that no passage leads to yet.
    Alone,
    /// With the cell that stands for its region.
    Joined(Cell),
    ExtraPassage,
}

pub fn draw(carving: &Carving, moment: usize, painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let mut pixels = Pixels::new(area);
    let rooms = Rooms(carving.grid);
    let tiles = rooms.tiles();
    let layout = DotLayout::new(tiles, area, theme.is_colourless());
    // A dot that stands for several tiles shows a room among them, since walls at that scale are only noise.
    let is_shrunk = layout.dots.rows < tiles.rows || layout.dots.cols < tiles.cols;
    let sample = |first: usize, count: usize| if is_shrunk { (first | 1).min(count - 2) } else { first };
    for dot in (0..layout.dots.area()).map(|index| layout.dots.spot(index)) {
        let row = sample(layout.tile_rows(dot.row).start, tiles.rows);
        let col = sample(layout.tile_cols(dot.col).start, tiles.cols);
        let ground = ground_at(carving, Spot { row, col }, moment);
        if theme.is_colourless() {
            let Texture { glyph, style } = plain_texture(ground, theme);
            painter.canvas(area).fill(layout.place_of_dot(dot), (2, 1), glyph, style);
        } else {
            pixels.put(layout.pixel_of_dot(dot), colour(ground, theme));
        }
    }
    pixels.show(painter.buffer);
    if let Some(step) = carving.steps()[..moment].last() {
        let tile = rooms.side_of(step.wall.cell(), step.wall.direction());
        let (glyph, colour) = mark(step.fate, theme);
        painter.canvas(area).put(layout.middle_of_tile(tile), glyph, theme.chip(colour));
    }
}

pub fn legend<'a>(carving: &Carving, theme: &'a Theme) -> Panel<'a> {
    let swatch = |ground| {
        let coloured = Texture { glyph: '█', style: colour(ground, theme).into() };
        let Texture { glyph, style } =
            if theme.is_colourless() { plain_texture(ground, theme) } else { coloured };
        Span::styled(glyph.to_string(), style)
    };
    let of_fate = |fate, name| {
        let (glyph, colour) = mark(fate, theme);
        LegendEntry::new(Span::styled(glyph.to_string(), theme.chip(colour)), name)
    };
    let mut entries = vec![
        of_fate(WallFate::Opened, "Opened"),
        of_fate(WallFate::Kept, "Kept"),
        LegendEntry::new(Vec::from_iter((0..2).map(|cell| swatch(Ground::Joined(cell)))), "Regions"),
    ];
    entries.extend((carving.extra > 0).then(|| LegendEntry::new(swatch(Ground::ExtraPassage), "Extra")));
    legend::panel(&entries, theme)
}

fn mark(fate: WallFate, theme: &Theme) -> (char, Color) {
    if fate == WallFate::Kept { ('×', theme.bad) } else { ('+', theme.good) }
}

fn ground_at(carving: &Carving, tile: Spot, moment: usize) -> Ground {
    let (room, part) = Rooms(carving.grid).at(tile);
    let of_room = || carving.region(room, moment).map_or(Ground::Alone, Ground::Joined);
    let side = match part {
        RoomPart::Floor => return of_room(),
        RoomPart::Corner => return Ground::Wall,
        RoomPart::Side(side) => side,
    };
    match carving.opening(room, side, moment) {
        None => Ground::Wall,
        Some(WallFate::Extra) => Ground::ExtraPassage,
        Some(_) => of_room(),
    }
}

fn colour(ground: Ground, theme: &Theme) -> Color {
    match ground {
        Ground::Wall => theme.tint(theme.wall, 0.45),
        Ground::Alone => theme.paper,
        Ground::Joined(region) => {
            // Hues at two strengths, so that neighbours seldom match.
            let hues = [theme.player, theme.gold, theme.ghost, theme.good, theme.bad, theme.blue];
            let pick = scrambled(region) % (2 * hues.len());
            let strength = if pick < hues.len() { 0.95 } else { 0.65 };
            mix(theme.paper, hues[pick % hues.len()], strength)
        }
        Ground::ExtraPassage => theme.ink,
    }
}

fn plain_texture(ground: Ground, theme: &Theme) -> Texture {
    let glyph = match ground {
        Ground::Wall => return theme.solid_wall(),
        Ground::Alone => ' ',
        Ground::Joined(region) => char::from(b'a' + (scrambled(region) % 26) as u8),
        Ground::ExtraPassage => EXTRA_PASSAGE,
    };
    Texture { glyph, style: colour(ground, theme).into() }
}

/// The cells of one column are evenly spaced, and must not all get one colour.
fn scrambled(cell: Cell) -> usize {
    ((cell as u32).wrapping_mul(2_654_435_761) >> 16) as usize
}
