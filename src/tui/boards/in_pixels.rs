//! A stage drawn in pixels. Only its numbers are text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::board::{Floor, Ground, Mark, MarkKind, Way};
use super::shade::Shade;
use super::stage::Stage;
use super::thing::Thing;
use crate::maze::{Cell, Direction};
use crate::tui::widgets::canvas::{Canvas, Extent, Point, Region, grain};
use crate::tui::widgets::pixels::Pixels;
use crate::tui::widgets::theme::mix;

/// How far the hero's light reaches, in tenths of a tile, and how strong it is there. With so few bands, a move
/// repaints only a part of the board.
const LIGHT_BANDS: [(i32, f64); 2] = [(14, 0.14), (25, 0.07)];

pub(super) fn draw(stage: &Stage<'_>, buffer: &mut Buffer, area: Rect) {
    let Stage { tiling, theme, .. } = *stage;
    let mut pixels = Pixels::new(area);
    for cell in tiling.visible_cells() {
        draw_floor(stage, &mut pixels, cell);
    }
    draw_walls_and_light(stage, &mut pixels);
    let numbers = numbers(stage, &pixels);
    for (cell, way, thing) in &stage.spans {
        thing.paint(&mut pixels, Region::round(tiling.edge(*cell, *way), tiling.tile), tiling.side(), theme);
    }
    stage.ways.iter().for_each(|way| draw_way(stage, &mut pixels, way));
    stage.marks.iter().for_each(|mark| draw_mark(stage, &mut pixels, mark));
    for (cell, thing) in &stage.things {
        let floor = room(stage, *cell);
        let room = if thing.number.is_empty() { floor } else { above_number(stage, *cell) };
        thing.paint(&mut pixels, room, floor.size.width.min(floor.size.height), theme);
    }
    for figure in &stage.figures {
        figure.thing.paint(&mut pixels, figure.region, tiling.side(), theme);
    }
    for &cell in &stage.scene.cursors {
        draw_frame(&mut pixels, tiling.region(cell).grown(1).within(Region::of_pixels(area)), theme.ink);
    }
    pixels.show(buffer);
    let mut canvas = Canvas::new(buffer, area);
    numbers.into_iter().for_each(|(middle, number, style)| canvas.centre(middle, number, style));
}

/// The floor of a cell, without its passages.
fn room(stage: &Stage<'_>, cell: Cell) -> Region {
    let tile = stage.tiling.region(cell);
    if stage.board.ground() == Ground::Caves { tile.grown(-stage.tiling.side() / 6) } else { tile }
}

/// What is left of a cell's floor above the row of its number.
fn above_number(stage: &Stage<'_>, cell: Cell) -> Region {
    let Region { corner, size } = room(stage, cell);
    let bottom = corner.y + size.height - size.height / 14 * 2;
    let top_of_number = bottom - bottom.rem_euclid(2) - 2;
    Region { corner, size: Extent::new(size.width, top_of_number - corner.y) }
}

fn draw_floor(stage: &Stage<'_>, pixels: &mut Pixels, cell: Cell) {
    let Stage { board, scene, tiling, theme, .. } = *stage;
    let floor = board.floor(cell);
    if floor == Floor::Wall {
        return;
    }
    let room = room(stage, cell);
    if board.ground() == Ground::Caves {
        draw_cave_or_tunnel(stage, pixels, cell);
    } else {
        let spot = scene.course.grid().spot(cell);
        let is_chequered = (spot.row + spot.col) % 2 == 1;
        pixels.fill(room, stage.tinted(if is_chequered { theme.chequer } else { theme.floor }, cell));
    }
    if scene.shade(cell) == Shade::DeadEnd && !stage.is_taken(cell) {
        Thing { is_faint: true, ..Thing::new("danger", "") }.paint(pixels, room, tiling.side(), theme);
    }
}

/// A cave is round, and has a floor of another colour than the passages.
fn draw_cave_or_tunnel(stage: &Stage<'_>, pixels: &mut Pixels, cell: Cell) {
    let Stage { board, scene, tiling, theme, .. } = *stage;
    let room = room(stage, cell);
    let passage = tiling.side() / 4 + 1;
    for (way, _) in scene.course.maze.passages(cell) {
        pixels.fill(
            Region::between(room.middle(), tiling.edge(cell, way), passage),
            stage.tinted(theme.floor, cell),
        );
    }
    let colour = stage.tinted(theme.chequer, cell);
    if board.floor(cell) == Floor::Tunnel {
        // A stone lets steps be counted.
        return pixels.dot(room.middle(), (passage + 1) / 3, colour);
    }
    let Extent { width, height } = room.size;
    let corners = 2 * (tiling.side() / 7);
    pixels.fill(Region::round(room.middle(), Extent::new(width - corners, height)), colour);
    pixels.fill(Region::round(room.middle(), Extent::new(width, height - corners)), colour);
}

/// All that is not floor is wall. Just above a floor, its face is seen.
fn draw_walls_and_light(stage: &Stage<'_>, pixels: &mut Pixels) {
    let Stage { scene, tiling, theme, .. } = *stage;
    let Region { corner, size } = pixels.region();
    // The rock between two caves is thin, and must not be all face.
    let face_height = if stage.board.ground() == Ground::Caves {
        (tiling.side() + 4) / 10
    } else {
        (tiling.side() + 3) / 4
    };
    let source = tiling.region(scene.player).middle();
    let light_at = |point: Point| {
        let distance_squared = (point.x - source.x).pow(2) + (point.y - source.y).pow(2);
        let is_within =
            |&&(tenths, _): &&(i32, f64)| 100 * distance_squared < (tenths * tiling.side()).pow(2);
        LIGHT_BANDS.iter().find(is_within).filter(|_| !scene.is_a_draft).map(|&(_, strength)| strength)
    };
    // Shades between a palette's colours turn to blotches where there are only 256.
    let is_flat = !theme.display.true_colour;
    let shades = |colour| {
        [0.0, 0.0, 0.05, 0.1].map(|share| mix(colour, theme.shadow, if is_flat { 0.0 } else { share }))
    };
    let (tops, faces): ([Color; 4], _) = (shades(theme.top), shades(theme.face));
    for x in corner.x..corner.x + size.width {
        let mut above_floor = i32::MAX;
        for point in (corner.y..corner.y + size.height).rev().map(|y| Point { x, y }) {
            let floor = pixels.get(point);
            above_floor = if floor.is_some() { 0 } else { above_floor.saturating_add(1) };
            let stone = if above_floor <= face_height { &faces } else { &tops };
            let colour =
                floor.unwrap_or_else(|| stone[grain(Point { x: x / 2, y: point.y / 2 }) % stone.len()]);
            let light = light_at(point)
                .filter(|_| !is_flat)
                .map(|strength| if floor.is_some() { strength / 2.0 } else { strength });
            pixels.put(point, light.map_or(colour, |strength| mix(colour, theme.glow, strength)));
        }
    }
}

fn draw_way(stage: &Stage<'_>, pixels: &mut Pixels, way: &Way) {
    let Stage { tiling, theme, .. } = *stage;
    let colour = way.look.own_colour(theme);
    let width = if way.is_dotted { (tiling.side() / 9).max(1) } else { (tiling.side() + 2) / 4 };
    for (cell, directions) in way.links.iter() {
        let middle = tiling.region(cell).middle();
        for direction in Direction::ALL.into_iter().filter(|direction| directions & direction.bit() != 0) {
            for distance in 0..=tiling.tile.along(direction) / 2 {
                let point = middle.toward(direction, distance);
                let along = if direction.is_vertical() { point.y } else { point.x };
                if !way.is_dotted || along.rem_euclid(2 * width) == 0 {
                    pixels.dot(point, width, colour);
                }
            }
        }
    }
}

fn draw_mark(stage: &Stage<'_>, pixels: &mut Pixels, mark: &Mark) {
    let Stage { tiling, theme, .. } = *stage;
    let tile = tiling.region(mark.cell);
    if mark.kind == MarkKind::Frame {
        return draw_frame(pixels, tile, mark.look.own_colour(theme));
    }
    if stage.is_on_the_way_in(mark) {
        let way_in = Region::round(tiling.edge(mark.cell, mark.look.facing.opposite()), tiling.tile);
        // A signpost has the passage to itself, and a step must squeeze in beside a piece.
        let side =
            if mark.kind == MarkKind::Signpost { (tiling.side() / 2).max(5) } else { tiling.side() / 3 };
        mark.look.paint(pixels, way_in, side, theme);
    } else {
        mark.look.paint(pixels, tile, tiling.side(), theme);
    }
}

/// Only its corners, so that what is inside stays clear.
fn draw_frame(pixels: &mut Pixels, Region { corner, size }: Region, colour: Color) {
    let arm = size.width.min(size.height) / 4;
    for (x, toward_x) in [(0, 1), (size.width - 1, -1)] {
        for (y, toward_y) in [(0, 1), (size.height - 1, -1)] {
            let point = corner.shifted(x, y);
            pixels.fill(Region::between(point, point.shifted(toward_x * arm, 0), 1), colour);
            pixels.fill(Region::between(point, point.shifted(0, toward_y * arm), 1), colour);
        }
    }
}

/// Each with the middle of its text, on the colour of the bare floor there.
fn numbers<'a>(stage: &'a Stage<'_>, floors: &Pixels) -> Vec<(Point, &'a str, Style)> {
    let is_stood_on = |cell| stage.figures.iter().any(|figure| figure.cell == cell);
    let shown = stage.things.iter().filter(|(cell, thing)| !thing.number.is_empty() && !is_stood_on(*cell));
    let placed = shown.map(|(cell, thing)| {
        let Region { corner, size } = above_number(stage, *cell);
        let middle = corner.shifted(size.width / 2, size.height);
        let floor = floors.get(middle).unwrap_or(stage.theme.floor);
        (middle.in_text(), thing.number.as_str(), thing.style(stage.theme).bg(floor))
    });
    placed.collect()
}
