//! A game's own board together with what every board shows.

use ratatui::layout::{Position, Rect, Size};

use super::cell_layout::{CellLayout, CellSize};
use super::legend::{LegendEntry, legend_panel};
use super::mode_board::Board;
use super::scene::Scene;
use super::sparks::Sparks;
use super::{numbers, overview, signpost};
use crate::maze::Cell;
use crate::tui::input::MouseTarget;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::painter::Painter;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::theme::Theme;

pub struct BoardView<'a> {
    pub board: Box<dyn Board + 'a>,
    pub scene: Scene<'a>,
}

impl BoardView<'_> {
    /// How much of the room it uses. A board that must scroll uses all of it.
    pub fn size(&self, room: Size) -> Size {
        match self.largest_cell_size(room) {
            Some(cell_size) => cell_size.board_size(self.scene.course),
            None => room,
        }
    }

    /// Whether the close-up can show the whole level without scrolling.
    pub fn fits(&self, room: Size) -> bool {
        self.largest_cell_size(room).is_some()
    }

    fn largest_cell_size(&self, room: Size) -> Option<CellSize> {
        CellSize::largest_that_fits(self.board.cell_sizes(), self.scene.course, room)
    }

    fn layout(&self, area: Rect) -> CellLayout {
        CellLayout::new(self.board.cell_sizes(), self.scene.course, area, self.scene.focus())
    }

    /// Returns where the player is on the screen, or the editor's cursor.
    pub fn draw(&self, painter: &mut Painter<'_>, area: Rect, is_overview: bool) -> Option<Position> {
        if is_overview {
            overview::draw(self.board.as_ref(), &self.scene, painter, area)
        } else {
            self.draw_close_up(painter, area)
        }
    }

    fn draw_close_up(&self, painter: &mut Painter<'_>, area: Rect) -> Option<Position> {
        let Self { board, scene } = self;
        let theme = painter.theme;
        let layout = self.layout(area);
        let canvas = &mut painter.canvas(area);
        board.draw(scene, &layout, canvas, theme);
        if let Some(search) = scene.search {
            numbers::draw_distances(search, scene, &layout, canvas, theme);
        }
        if scene.has_rulers {
            numbers::draw_rulers(scene.course, &layout, canvas, theme);
        }
        if let Some(progress) = scene.animation {
            let mut sparks = Sparks { canvas, layout: &layout, progress };
            sparks.ending(scene.standing, theme);
            board.animate(&mut sparks, theme);
        }
        for &cell in &scene.cursors {
            draw_cursor(cell, &layout, canvas, theme);
        }
        if !scene.is_a_draft {
            signpost::draw(board.as_ref(), scene, &layout, area, canvas, theme);
        }
        let body = layout.body(scene.focus());
        // Of two middle columns, the left one has the player's `@`.
        let focus =
            canvas.position(body.corner.shifted((body.size.width - 1) / 2, (body.size.height - 1) / 2));
        let target_at =
            move |position| layout.cell_at(position).map_or(MouseTarget::Nothing, MouseTarget::Cell);
        painter.hotspots.add_map(area, target_at);
        focus
    }

    /// Of the board as it is drawn in that room.
    pub fn legend<'a>(&self, room: Size, is_overview: bool, theme: &'a Theme) -> Panel<'a> {
        let of_shade = |shade| {
            let look = if is_overview {
                overview::shade_look(shade, theme)
            } else if self.scene.search.is_some_and(|search| numbers::is_numbered(search, shade)) {
                numbers::shade_look(shade, theme)
            } else {
                self.board.shade_look(shade, theme)
            };
            LegendEntry::new(look, shade.name())
        };
        let entries: Vec<LegendEntry> = match self.scene.search {
            Some(search) => search.shades().iter().copied().map(of_shade).collect(),
            None if is_overview => overview::legend(self.board.as_ref(), &self.scene, theme),
            None => self.board.legend(&self.scene, &self.layout(Rect::from((Position::ORIGIN, room))), theme),
        };
        legend_panel(&entries, theme)
    }
}

/// Brackets on either side of a cell, which leave all of it in view.
fn draw_cursor(cell: Cell, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
    let body = layout.body(cell);
    let style = theme.chip(theme.ink);
    let area = canvas.area();
    // A cell that touches the frame lends a column of its own.
    let left = (body.corner.x - 1).max(area.left().into());
    let right = (body.corner.x + body.size.width).min(i32::from(area.right()) - 1);
    for (x, glyph) in [(left, '['), (right, ']')] {
        canvas.fill(body.corner.shifted(x - body.corner.x, 0), (1, body.size.height), glyph, style);
    }
}
