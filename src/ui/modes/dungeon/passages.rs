//! What lies along the dungeon's passages: footprints, routes, the thief's way, bridges and letters.

use ratatui::style::Color;

use super::caves;
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Lit, State, ThiefStep};
use crate::ui::board::{CellLayout, Scene};
use crate::ui::canvas::{Canvas, Stroke, junction};
use crate::ui::modes::markers::draw_arms;
use crate::ui::theme::{Theme, bold};

pub(super) struct PassageDrawing<'a> {
    pub dungeon: &'a Dungeon,
    pub state: State,
    pub thief_steps: &'a [ThiefStep],
    pub lit: &'a Lit,
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

impl PassageDrawing<'_> {
    /// Neighbouring cells can share a place on the screen, so each layer is finished before the next begins.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let Self { dungeon, scene, layout, theme, .. } = *self;
        for cell in layout.visible_cells() {
            if scene.is_search() {
                self.draw_route(canvas, cell, scene.path.directions(cell), Stroke::Heavy, theme.player);
            } else {
                self.draw_footprints(canvas, cell);
            }
            self.draw_route(canvas, cell, scene.ghost_path.directions(cell), Stroke::Double, theme.ghost);
        }
        self.draw_thiefs_way(canvas);
        for cell in layout.visible_cells() {
            for (way, _) in dungeon.course().maze.passages(cell) {
                if dungeon.is_bridge(cell, way) && !scene.is_search() {
                    self.draw_bridge(canvas, cell, way);
                }
                if dungeon.course().grid().beside(cell, way).is_none() {
                    self.draw_wrap_label(canvas, cell, way);
                }
            }
        }
    }

    fn draw_route(&self, canvas: &mut Canvas<'_>, cell: Cell, directions: u8, stroke: Stroke, colour: Color) {
        if directions != 0 {
            draw_arms(canvas, self.layout, cell, directions, stroke, colour.into());
            canvas.put(self.layout.middle(cell), junction(directions, stroke), colour);
        }
    }

    /// A line, with an arrow where he sets out on each step. So a passage that he walks both ways has two.
    fn draw_thiefs_way(&self, canvas: &mut Canvas<'_>) {
        let Self { thief_steps, layout, theme, .. } = *self;
        for step in thief_steps {
            draw_arms(canvas, layout, step.from, step.way.bit(), Stroke::Light, theme.bad.into());
            draw_arms(canvas, layout, step.to, step.way.opposite().bit(), Stroke::Light, theme.bad.into());
        }
        // Where there is room for only one arrow, the earlier step has it.
        for step in thief_steps.iter().rev() {
            canvas.write(caves::beside(layout, step.from, step.way), step.way.arrow(), bold(theme.bad));
        }
    }

    fn draw_footprints(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let walked = self.scene.path.directions(cell);
        for way in Direction::ALL.into_iter().filter(|way| walked & way.bit() != 0) {
            // A character is twice as tall as it is wide, so going across they are on every other one.
            let stride = if way.is_vertical() { 1 } else { 2 };
            for place in self.layout.arm(cell, way).skip(stride - 1).step_by(stride) {
                canvas.put(place, caves::FOOTPRINT, self.theme.player);
            }
        }
    }

    /// One that has fallen leaves only a mark.
    fn draw_bridge(&self, canvas: &mut Canvas<'_>, cell: Cell, way: Direction) {
        let Self { dungeon, state, layout, theme, .. } = *self;
        if state.has_fallen(dungeon, cell, way) {
            let middle = layout.arm(cell, way).last().unwrap_or(layout.middle(cell));
            return canvas.put(middle, '×', bold(theme.bad).bg(theme.paper));
        }
        let is_on_best_route = self.scene.ghost_path.directions(cell) & way.bit() != 0;
        let (glyph, style) = match caves::bridge(way, theme) {
            (glyph, style) if is_on_best_route => (glyph, style.fg(theme.ghost)),
            (glyph, _) if !self.lit.contains(cell) => (glyph, theme.tint(theme.ice, 0.5).into()),
            standing => standing,
        };
        for place in layout.arm(cell, way).skip(layout.cell_size.body.along(way) as usize / 2) {
            canvas.put(place, glyph, style);
        }
    }

    /// Both ends of a passage that leaves the map have the same letter, in the same colour.
    fn draw_wrap_label(&self, canvas: &mut Canvas<'_>, cell: Cell, way: Direction) {
        let Self { dungeon, layout, theme, .. } = *self;
        let grid = dungeon.course().grid();
        let spot = grid.spot(cell);
        let number = if way.is_vertical() { grid.rows + spot.col } else { spot.row };
        let colours = [theme.accent, theme.blue, theme.ghost, theme.good];
        let style = bold(colours[number % colours.len()]).bg(theme.paper);
        let letter = char::from(b'a' + (number % 26) as u8);

        let edge = layout.middle(cell).toward(way, layout.cell_size.body.along(way) / 2 + 1);
        let letter_place = if way.is_vertical() { edge.shifted(1, 0) } else { edge.toward(way, 1) };
        if self.state.has_fallen(dungeon, cell, way) {
            canvas.put(edge, '×', style.fg(theme.bad));
        } else if !dungeon.is_bridge(cell, way) {
            canvas.write(edge, way.arrow(), style);
        }
        canvas.put(letter_place, letter, style);
    }
}
