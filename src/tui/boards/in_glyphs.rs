//! A stage drawn in text: for a level that is too large for sprites, and for a terminal that cannot show them.

use ratatui::style::Style;
use ratatui::text::Span;

use super::board::{Floor, Ground, Mark, MarkKind};
use super::shade::Shade;
use super::stage::Stage;
use super::thing::Thing;
use super::tiling::Tiling;
use crate::maze::{Cell, Direction};
use crate::tui::widgets::canvas::{Canvas, Point, Stroke, junction};
use crate::tui::widgets::theme::bold;

pub(super) fn draw(stage: &Stage<'_>, canvas: &mut Canvas<'_>) {
    let Stage { tiling, theme, .. } = *stage;
    for cell in tiling.visible_cells() {
        draw_floor(stage, canvas, cell);
    }
    for way in &stage.ways {
        let stroke = if way.is_dotted { Stroke::Dotted } else { Stroke::Heavy };
        for (cell, directions) in way.links.iter() {
            draw_lines(&tiling, canvas, cell, directions, stroke, way.look.style(theme));
        }
    }
    for (cell, way, thing) in &stage.spans {
        canvas.put(way_out(&tiling, *cell, *way), thing.glyph(), thing.style(theme));
    }
    if stage.board.ground() == Ground::Caves {
        tiling.visible_cells().for_each(|cell| draw_cave(stage, canvas, cell));
    }
    for (cell, thing) in &stage.things {
        if stage.figures.iter().all(|figure| figure.cell != *cell) {
            write(stage, canvas, *cell, thing.as_text(theme));
        }
    }
    for figure in &stage.figures {
        write(stage, canvas, figure.cell, of_figure(&figure.thing, stage));
    }
    stage.marks.iter().for_each(|mark| draw_mark(stage, canvas, mark));
    for &cell in &stage.scene.cursors {
        draw_cursor(stage, canvas, cell);
    }
}

/// Whoever moves stands out from the pieces, even with no colour.
fn of_figure(thing: &Thing, stage: &Stage<'_>) -> Span<'static> {
    let text = thing.as_text(stage.theme);
    if thing.is_faint { text } else { text.patch_style(stage.theme.chip(thing.own_colour(stage.theme))) }
}

fn draw_floor(stage: &Stage<'_>, canvas: &mut Canvas<'_>, cell: Cell) {
    let Stage { board, scene, tiling, theme, .. } = *stage;
    let tile = tiling.region(cell).in_text();
    if board.ground() == Ground::Caves {
        let passages = scene.course.maze.passages(cell).fold(0, |set, (way, _)| set | way.bit());
        let colour =
            if scene.shade(cell) == Shade::Fresh { theme.wall } else { scene.shade(cell).ink(theme) };
        return draw_lines(&tiling, canvas, cell, passages, Stroke::Light, colour.into());
    }
    if board.floor(cell) == Floor::Wall {
        let wall = theme.solid_wall();
        return canvas.fill_region(tile, wall.glyph, wall.style);
    }
    if theme.has_blends() {
        canvas.fill_region(tile, ' ', Style::new().bg(stage.tinted(theme.floor, cell)));
    }
    let shade = scene.shade(cell);
    // On the smallest tiles, a dot on every one would only be noise.
    let glyph = if shade == Shade::Fresh && tiling.tile.width > 2 { '∙' } else { shade.glyph() };
    let middle = tiling.text_middle(cell).shifted(-i32::from(tiling.tile.width == 2), 0);
    canvas.put(middle, glyph, shade.ink(theme));
}

/// A tunnel is only a bend in the line, and a cave has round sides.
fn draw_cave(stage: &Stage<'_>, canvas: &mut Canvas<'_>, cell: Cell) {
    let shade = stage.scene.shade(cell);
    let middle = stage.tiling.text_middle(cell);
    let style = Style::from(shade.ink(stage.theme));
    if stage.board.floor(cell) == Floor::Open {
        let text = if stage.tiling.tile.width >= 7 {
            format!("( {} )", shade.glyph())
        } else {
            format!("({})", shade.glyph())
        };
        canvas.centre(middle, &text, style);
    } else if matches!(shade, Shade::DeadEnd | Shade::Frontier) {
        canvas.put(middle, shade.glyph(), style);
    }
}

/// From the middle of a cell to its edges, in a set of directions.
fn draw_lines(
    tiling: &Tiling,
    canvas: &mut Canvas<'_>,
    cell: Cell,
    directions: u8,
    stroke: Stroke,
    style: Style,
) {
    let middle = tiling.text_middle(cell);
    canvas.put(middle, junction(directions, stroke), style);
    for way in Direction::ALL.into_iter().filter(|way| directions & way.bit() != 0) {
        for distance in 1..=half_step(tiling, way) {
            canvas.put(middle.toward(way, distance), junction(way.bit(), stroke), style);
        }
    }
}

/// In characters.
fn half_step(tiling: &Tiling, way: Direction) -> i32 {
    if way.is_vertical() { tiling.tile.height / 4 } else { tiling.tile.width / 2 }
}

/// Half way to the next cell. It is the same place from either side.
fn way_out(tiling: &Tiling, cell: Cell, way: Direction) -> Point {
    let step = if way.is_vertical() { tiling.tile.height / 2 } else { tiling.tile.width };
    let is_forward = matches!(way, Direction::East | Direction::South);
    tiling.text_middle(cell).toward(way, if is_forward { step / 2 } else { step - step / 2 })
}

/// A text that is wider than its tile loses its glyph, and keeps its number.
fn write(stage: &Stage<'_>, canvas: &mut Canvas<'_>, cell: Cell, text: Span<'_>) {
    let width = stage.tiling.tile.width as usize;
    let shown: String = text.content.chars().skip(text.width().saturating_sub(width)).collect();
    let shown = if width == 2 { format!("{shown:2}") } else { shown };
    canvas.centre(stage.tiling.text_middle(cell), &shown, text.style);
}

fn draw_mark(stage: &Stage<'_>, canvas: &mut Canvas<'_>, mark: &Mark) {
    let Stage { tiling, theme, .. } = *stage;
    let middle = tiling.text_middle(mark.cell);
    let facing = mark.look.facing;
    let has_a_gap = if facing.is_vertical() { tiling.tile.height >= 4 } else { tiling.tile.width >= 4 };
    let place = if stage.is_on_the_way_in(mark) && has_a_gap {
        way_out(&tiling, mark.cell, facing.opposite())
    } else if stage.is_taken(mark.cell) {
        // In the tile's last column, which its piece leaves free.
        Point { x: tiling.region(mark.cell).corner.x + tiling.tile.width - 1, ..middle }
    } else {
        middle
    };
    let style = bold(mark.look.own_colour(theme));
    canvas.put(place, mark.look.glyph(), if mark.kind == MarkKind::Frame { style.reversed() } else { style });
}

/// Brackets on either side of a cell, which leave all of it in view.
fn draw_cursor(stage: &Stage<'_>, canvas: &mut Canvas<'_>, cell: Cell) {
    let area = canvas.area();
    let middle = stage.tiling.text_middle(cell);
    let width = stage.tiling.tile.width.min(3);
    // A cell that touches the frame lends a column of its own.
    let left = (middle.x - width / 2 - 1).max(area.left().into());
    let right = (middle.x - width / 2 + width).min(i32::from(area.right()) - 1);
    for (x, glyph) in [(left, '['), (right, ']')] {
        canvas.put(Point { x, ..middle }, glyph, stage.theme.chip(stage.theme.ink));
    }
}
