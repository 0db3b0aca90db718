//! The dungeon's passages close up, with its bridges and the paths along them.

use ratatui::style::{Color, Style};

use super::glyphs;
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Lit, State};
use crate::ui::board::{CellLayout, Scene, Shade};
use crate::ui::canvas::{Canvas, Point, Stroke, arrow, junction};
use crate::ui::modes::arms::draw_arms;
use crate::ui::theme::{Theme, bold, mix};

pub(super) struct PassageDrawing<'a> {
    pub dungeon: &'a Dungeon,
    pub state: State,
    pub lit: &'a Lit,
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

impl PassageDrawing<'_> {
    /// Neighbouring cells can share a place on the screen, so each layer is finished before the next begins.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        if self.layout.cell_size.body.height > 1 && !self.theme.is_plain() {
            for cell in self.layout.visible_cells() {
                self.draw_floors(canvas, cell);
            }
        }
        for cell in self.layout.visible_cells() {
            self.draw_lines(canvas, cell);
        }
        for cell in self.layout.visible_cells() {
            for way in self.passages(cell) {
                if self.dungeon.is_bridge(cell, way) && !self.scene.is_search() {
                    self.draw_bridge(canvas, cell, way);
                }
                if self.dungeon.course().grid().beside(cell, way).is_none() {
                    self.draw_wrap_label(canvas, cell, way);
                }
            }
        }
    }

    /// The directions in which passages leave a cell, or once did.
    fn passages(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        self.dungeon.course().maze.passages(cell).map(|(way, _)| way)
    }

    fn draw_floors(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        if self.passages(cell).next().is_none() {
            return;
        }
        let floor = self.theme.tint(self.theme.wall, if self.lit.contains(cell) { 0.24 } else { 0.08 });
        // The middle comes first, so that a passage going across can cover its edges.
        draw_wide_floor(canvas, self.layout.middle(cell), floor);
        for way in self.passages(cell).filter(|&way| !self.dungeon.is_bridge(cell, way)) {
            for place in self.layout.arm(cell, way) {
                if way.is_vertical() {
                    draw_wide_floor(canvas, place, floor);
                } else {
                    canvas.put(place, ' ', Style::new().bg(floor));
                }
            }
        }
    }

    /// A line along every passage, with the player's path over that, and the best route on top.
    fn draw_lines(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { scene, layout, theme, .. } = *self;
        let passages = self.passages(cell).fold(0, |set, way| set | way.bit());
        let passage_colour = match scene.shade(cell) {
            Shade::Explored => theme.blue,
            Shade::DeadEnd => theme.tint(theme.wall, 0.55),
            _ if !self.lit.contains(cell) => theme.tint(theme.wall, 0.35),
            _ => mix(theme.wall, theme.ink, 0.1),
        };
        let layers = [
            (passages, Stroke::Light, passage_colour),
            (scene.path.directions(cell), Stroke::Heavy, theme.player),
            (scene.ghost_path.directions(cell), Stroke::Double, theme.ghost),
        ];
        for (directions, stroke, colour) in layers {
            if directions != 0 {
                draw_arms(canvas, layout, cell, directions, stroke, colour.into());
                let is_marked = self.dungeon.is_tunnel(cell) && !scene.is_search();
                let middle = if is_marked { glyphs::TUNNEL } else { junction(passages, stroke) };
                canvas.put(layout.middle(cell), middle, bold(colour));
            }
        }
    }

    /// One that has fallen leaves a gap, with a mark in the middle.
    fn draw_bridge(&self, canvas: &mut Canvas<'_>, cell: Cell, way: Direction) {
        let Self { dungeon, state, layout, theme, .. } = *self;
        let has_fallen = state.has_fallen(dungeon, cell, way);
        let is_on_best_route = self.scene.ghost_path.directions(cell) & way.bit() != 0;
        let (glyph, style) = match glyphs::bridge(way, theme) {
            (glyph, style) if is_on_best_route => (glyph, style.fg(theme.ghost)),
            (_, style) if has_fallen => (' ', style),
            (glyph, _) if !self.lit.contains(cell) => (glyph, theme.tint(theme.ice, 0.3).into()),
            standing => standing,
        };
        for place in layout.arm(cell, way) {
            canvas.put(place, glyph, style);
        }
        if has_fallen && let Some(middle) = layout.arm(cell, way).last() {
            canvas.put(middle, '×', theme.tint(theme.bad, 0.7));
        }
    }

    /// Both ends of a passage that leaves the map have the same letter, in the same colour.
    fn draw_wrap_label(&self, canvas: &mut Canvas<'_>, cell: Cell, way: Direction) {
        let Self { dungeon, layout, theme, .. } = *self;
        let grid = dungeon.course().grid();
        let spot = grid.spot(cell);
        let number = if way.is_vertical() { grid.rows + spot.col } else { spot.row };
        let colours = [theme.accent, theme.blue, theme.ghost, theme.good];
        let colour = colours[number % colours.len()];
        let letter = char::from(b'a' + (number % 26) as u8);

        let body = layout.cell_size.body;
        let edge = layout
            .middle(cell)
            .toward(way, if way.is_vertical() { body.height / 2 + 1 } else { body.width / 2 + 1 });
        let letter_place = if way.is_vertical() { edge.shifted(1, 0) } else { edge.toward(way, 1) };
        if self.state.has_fallen(dungeon, cell, way) {
            canvas.put(edge, '×', theme.tint(theme.bad, 0.7));
        } else if !dungeon.is_bridge(cell, way) {
            canvas.write(edge, arrow(way), bold(colour));
        }
        canvas.put(letter_place, letter, bold(colour));
    }
}

/// Floor two characters wide, so that a passage going down looks as wide as one going across.
fn draw_wide_floor(canvas: &mut Canvas<'_>, place: Point, floor: Color) {
    canvas.centre(place, "▐ ▌", floor);
    canvas.put(place, ' ', Style::new().bg(floor));
}
