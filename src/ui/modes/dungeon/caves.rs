//! The dungeon's caves close up, with what lies in them, and the thief.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::glyphs;
use crate::game::Position;
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Lit, State};
use crate::ui::board::{CellLayout, Scene, Shade};
use crate::ui::canvas::{Canvas, Extent, Point, Region, arrow};
use crate::ui::theme::{Theme, bold};

pub(super) struct CaveDrawing<'a> {
    pub dungeon: &'a Dungeon,
    pub position: Position<'a, State>,
    pub lit: &'a Lit,
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

impl CaveDrawing<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for cell in self.layout.visible_cells() {
            self.draw_location(canvas, cell);
        }
    }

    /// With an arrow on the way that he will go.
    pub fn draw_thief(&self, canvas: &mut Canvas<'_>, step: Option<Direction>) {
        let Self { position, layout, theme, .. } = *self;
        let Some(thief) = position.state.thief else { return };
        let label = glyphs::thief(theme);
        canvas.centre(layout.middle(thief.cell()), &label.content, label.style);
        if let Some(way) = step {
            let beside_him = layout.middle(thief.cell()).toward(way, if way.is_vertical() { 1 } else { 2 });
            canvas.write(beside_him, arrow(way), theme.chip(theme.bad));
        }
    }

    /// The cave if there is one, then what a search made of it, then the label of a start or a goal.
    fn draw_location(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { dungeon, position, scene, layout, theme, .. } = *self;
        let middle = layout.middle(cell);
        let shade = scene.shade(cell);
        let worth = dungeon.lying(position, cell);
        let oil = position.state.oil_at(dungeon, cell);
        let is_goal = dungeon.course().is_goal(cell);

        // An empty cave that no passage leads to is left as rock.
        let has_passage = dungeon.course().maze.passage_count(cell) > 0;
        if !dungeon.is_tunnel(cell) && (has_passage || worth > 0) {
            self.draw_floor(canvas, cell, worth);
            let contents = if worth > 0 {
                glyphs::gems(worth, theme)
            } else {
                Span::styled("○", theme.tint(theme.dim, 0.8))
            };
            self.draw_label(canvas, cell, middle, &contents);
        }
        if let Some(oil) = oil {
            let is_shared = worth > 0 || is_goal;
            let beside =
                if layout.cell_size.body.height > 1 { middle.shifted(0, 1) } else { middle.shifted(2, 1) };
            self.draw_label(
                canvas,
                cell,
                if is_shared { beside } else { middle },
                &glyphs::flask(oil, theme),
            );
        }

        if shade == Shade::Frontier && worth == 0 {
            canvas.put(middle, '●', bold(theme.gold));
        } else if theme.display.no_colour && matches!(shade, Shade::DeadEnd | Shade::Explored) {
            canvas.put(middle, shade.glyph(), theme.dim);
        }

        if is_goal {
            let label = glyphs::goal(worth, theme);
            canvas.centre(middle, &label.content, label.style);
        } else if cell == dungeon.course().start {
            canvas.centre(middle, " S ", theme.chip(theme.dim));
        }
    }

    /// What is out of reach is struck through as well as dim, so that it shows with no colour too.
    fn draw_label(&self, canvas: &mut Canvas<'_>, cell: Cell, place: Point, label: &Span<'_>) {
        let faded = Style::from(self.theme.tint(self.theme.dim, 0.55)).dim();
        let is_a_prize = label.width() > 1;
        let style = match self.lit.contains(cell) {
            true => label.style,
            false if is_a_prize => faded.crossed_out(),
            false => faded,
        };
        canvas.centre(place, &label.content, style);
    }

    fn draw_floor(&self, canvas: &mut Canvas<'_>, cell: Cell, worth: u32) {
        let theme = self.theme;
        let body = self.layout.body(cell);
        if body.size.height > 1 && theme.is_plain() {
            return draw_outline(canvas, body, theme.wall);
        }
        let floor = match self.scene.shade(cell) {
            _ if !self.lit.contains(cell) => theme.tint(theme.wall, 0.12),
            Shade::Fresh if worth > 0 => theme.tint(theme.accent, 0.27),
            Shade::Fresh => theme.tint(theme.wall, 0.4),
            Shade::Trail | Shade::Path => theme.tint(theme.player, 0.2),
            Shade::Frontier => theme.tint(theme.gold, 0.3),
            shade @ (Shade::DeadEnd | Shade::Explored) => shade.colour(theme),
        };
        canvas.fill_region(body, ' ', Style::new().bg(floor));
    }
}

/// An empty box with round corners.
fn draw_outline(canvas: &mut Canvas<'_>, Region { corner, size }: Region, colour: Color) {
    let edge = "─".repeat(size.width as usize - 2);
    let inside = Region { corner: corner.shifted(1, 0), size: Extent::new(size.width - 2, size.height) };
    canvas.fill_region(Region { corner, size }, '│', colour);
    canvas.fill_region(inside, ' ', colour);
    canvas.write(corner, &format!("╭{edge}╮"), colour);
    canvas.write(corner.shifted(0, size.height - 1), &format!("╰{edge}╯"), colour);
}
