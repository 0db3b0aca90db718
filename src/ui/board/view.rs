//! A game's own board together with what every board shows.

use ratatui::layout::{Rect, Size};

use super::cell_layout::CellLayout;
use super::cell_size::CellSize;
use super::mode_board::Board;
use super::scene::Scene;
use super::sparks::Sparks;
use super::{overview, signpost};
use crate::ui::canvas::Canvas;
use crate::ui::panel::Panel;
use crate::ui::theme::Theme;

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

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, is_overview: bool, theme: &Theme) {
        if is_overview {
            overview::draw(self.board.as_ref(), &self.scene, area, canvas, theme);
        } else {
            self.draw_close_up(canvas, area, theme);
        }
    }

    fn draw_close_up(&self, canvas: &mut Canvas<'_>, area: Rect, theme: &Theme) {
        let Self { board, scene } = self;
        let layout = CellLayout::new(board.cell_sizes(), scene.course, area, scene.player);
        board.draw(scene, &layout, canvas, theme);
        if let Some(progress) = scene.animation {
            let mut sparks = Sparks { canvas, layout: &layout, progress };
            sparks.ending(scene.standing, theme);
            board.animate(&mut sparks, theme);
        }
        signpost::draw(board.as_ref(), scene, &layout, area, canvas, theme);
    }

    pub fn legend<'a>(&self, is_overview: bool, theme: &'a Theme) -> Panel<'a> {
        let entries = if is_overview {
            overview::legend(self.board.as_ref(), &self.scene, theme)
        } else {
            self.board.legend(theme)
        };
        Panel::legend(theme, entries)
    }
}
