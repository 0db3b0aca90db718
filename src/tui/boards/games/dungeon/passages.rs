//! What lies along the dungeon's passages: footprints, routes, the thief's way, bridges and letters.

use ratatui::style::Color;
use rustc_hash::FxHashSet;

use super::caves;
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Lit, State, ThiefStep};
use crate::tui::boards::games::markers::draw_arms;
use crate::tui::boards::{CellLayout, Scene};
use crate::tui::widgets::canvas::{Canvas, Stroke, junction};
use crate::tui::widgets::theme::{Theme, bold};

pub(super) struct PassageDrawing<'a> {
    pub dungeon: &'a Dungeon,
    pub state: State,
    pub thief_steps: &'a [ThiefStep],
    pub lit: &'a Lit,
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

/// The thief's steps up to the first that takes him where he has been, and the rest.
///
/// Arrows are given only to the first part, in which each place has one way out.
pub(super) fn split_where_he_turns_back(steps: &[ThiefStep]) -> (&[ThiefStep], &[ThiefStep]) {
    let mut passed = FxHashSet::default();
    let turns_back = |step: &ThiefStep| {
        passed.insert(step.from);
        passed.contains(&step.to)
    };
    steps.split_at(steps.iter().position(turns_back).unwrap_or(steps.len()))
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

    /// A line with an arrow on each step, and then a dotted line from where he turns back.
    fn draw_thiefs_way(&self, canvas: &mut Canvas<'_>) {
        let Self { thief_steps, layout, theme, .. } = *self;
        let (outward, later) = split_where_he_turns_back(thief_steps);
        for (steps, [across, down]) in [(later, ['┄', '┆']), (outward, ['─', '│'])] {
            for step in steps {
                let glyph = if step.way.is_vertical() { down } else { across };
                for place in layout.arm(step.from, step.way).chain(layout.arm(step.to, step.way.opposite())) {
                    canvas.put(place, glyph, theme.bad);
                }
            }
        }
        for step in outward {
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
