//! A game's own board together with what every board shows.

use ratatui::layout::{Rect, Size};

use super::lattice::{Lattice, Pitch};
use super::mode_board::Board;
use super::overview;
use super::scene::Scene;
use super::sparks::Sparks;
use crate::ui::canvas::{Canvas, Point};
use crate::ui::panel::Panel;
use crate::ui::theme::Theme;

pub struct BoardView<'a> {
    pub board: Box<dyn Board + 'a>,
    pub scene: Scene<'a>,
}

impl BoardView<'_> {
    /// The room that it would like, out of what there is.
    pub fn size(&self, room: Size) -> Size {
        Pitch::largest(self.board.pitches(), self.scene.course, room)
            .map_or(room, |pitch| pitch.size(self.scene.course))
    }

    pub fn fits(&self, room: Size) -> bool {
        Pitch::largest(self.board.pitches(), self.scene.course, room).is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, is_overview: bool, theme: &Theme) {
        let Self { board, scene } = self;
        if is_overview {
            return overview::draw(&**board, scene, area, canvas, theme);
        }
        let lattice = Lattice::new(board.pitches(), scene.course, area, scene.player);
        board.draw(scene, &lattice, canvas, theme);
        if let Some(progress) = scene.animation {
            let mut sparks = Sparks { canvas, lattice: &lattice, progress };
            sparks.ending(scene.standing, theme);
            board.animate(&mut sparks, theme);
        }
        self.point_the_way(&lattice, area, canvas, theme);
    }

    pub fn legend<'a>(&self, is_overview: bool, theme: &'a Theme) -> Panel<'a> {
        let Self { board, scene } = self;
        Panel::legend(
            theme,
            if is_overview { overview::legend(&**board, scene, theme) } else { board.legend(theme) },
        )
    }

    /// Marks the edge beyond which the objective lies, and how far off it is.
    fn point_the_way(&self, lattice: &Lattice, area: Rect, canvas: &mut Canvas<'_>, theme: &Theme) {
        let Self { board, scene } = self;
        let grid = scene.course.grid();
        let (cells, name) = match board.errand().filter(|_| scene.search.is_none()) {
            Some((cell, name)) => (vec![cell], name),
            None => (scene.course.goals().to_vec(), board.goal_name()),
        };
        let here = grid.spot(scene.player);
        let gap = |cell| grid.spot(cell).row.abs_diff(here.row) + grid.spot(cell).col.abs_diff(here.col);
        let Some(nearest) = cells.into_iter().min_by_key(|&cell| gap(cell)) else { return };
        let target = lattice.middle(nearest);
        let (left, right, top, bottom) = (
            area.left().into(),
            i32::from(area.right()) - 1,
            area.top().into(),
            i32::from(area.bottom()) - 1,
        );
        let side = |at: i32, low: i32, high: i32| usize::from(at >= low) + usize::from(at > high);
        let arrows = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
        let arrow = arrows[side(target.y, top, bottom)][side(target.x, left, right)];
        if !arrow.is_empty() {
            let label = format!(" {arrow} {name} {} ", gap(nearest));
            let x = target.x.min(right + 1 - label.chars().count() as i32).max(left);
            canvas.write(Point { x, y: target.y.min(bottom).max(top) }, &label, theme.chip(theme.good));
        }
    }
}
