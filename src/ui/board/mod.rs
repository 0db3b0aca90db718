//! A level on screen: close up and scrolling, or whole in an overview.

mod lattice;
mod overview;
mod scene;
mod sparks;

pub use lattice::{Lattice, Pitch};
pub use overview::{Landmark, dots_in};
pub use scene::{Scene, Shade};

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::canvas::{Canvas, Point};
use super::painter::Painter;
use super::panel::Panel;
use super::theme::Theme;
use crate::app::Solved;
use crate::game::{Line, Rules};
use crate::maze::Cell;
use crate::modes::Puzzle;

/// All that the screens need to know of a mode.
pub trait Board: Rules {
    /// The sizes that its cells come in, smallest first.
    fn pitches(&self) -> &'static [Pitch];

    /// Whether a whole cell is wall. `None` if walls stand between cells.
    fn is_wall(&self, cell: Cell) -> Option<bool>;

    fn draw(&self, scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme);

    /// What its goals are called.
    fn goal_name(&self) -> &'static str;

    /// Where the player must get to next, and what that is called.
    fn objective(&self, _: &Scene<'_>) -> (Vec<Cell>, &'static str) {
        (self.course().goals().to_vec(), self.goal_name())
    }

    /// What an overview marks, besides the start, the goals and the player.
    fn landmarks(&self, _: &Scene<'_>, _: &Theme) -> Vec<Landmark> {
        Vec::new()
    }

    /// How a game stands after `turn` turns. The first panel is the score.
    fn panels<'a>(&self, solved: &Solved, line: &Line, turn: usize, theme: &'a Theme) -> Vec<Panel<'a>>;

    fn legend(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<(Span<'static>, &'static str)>;
}

/// The room that a board would like, out of what there is.
pub fn size(board: &dyn Board, room: Size) -> Size {
    Pitch::largest(board, room).map_or(room, |pitch| pitch.size(board))
}

pub fn fits(board: &dyn Board, room: Size) -> bool {
    Pitch::largest(board, room).is_some()
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, scene: &Scene<'_>, is_overview: bool) {
    let theme = painter.theme;
    let canvas = &mut painter.canvas(area);
    if is_overview {
        return overview::draw(scene, area, canvas, theme);
    }
    let lattice = Lattice::new(scene.board, area, scene.player);
    scene.board.draw(scene, &lattice, canvas, theme);
    sparks::draw(scene, &lattice, canvas, theme);
    point_the_way(scene, &lattice, area, canvas, theme);
}

pub fn legend<'a>(scene: &Scene<'_>, is_overview: bool, theme: &'a Theme) -> Panel<'a> {
    Panel::legend(
        theme,
        if is_overview { overview::legend(scene, theme) } else { scene.board.legend(scene, theme) },
    )
}

/// The whole of a level, close up if there is room.
pub fn preview(painter: &mut Painter<'_>, area: Rect, puzzle: &Puzzle) {
    let unplayed = puzzle.line();
    let scene = Scene::of_game(puzzle, &unplayed, 0);
    draw(painter, area, &scene, !fits(scene.board, area.as_size()));
}

/// Marks the edge beyond which the objective lies, and how far off it is.
fn point_the_way(scene: &Scene<'_>, lattice: &Lattice, area: Rect, canvas: &mut Canvas<'_>, theme: &Theme) {
    let (grid, (cells, name)) = (scene.board.course().grid(), scene.board.objective(scene));
    let here = grid.spot(scene.player);
    let gap = |cell| grid.spot(cell).row.abs_diff(here.row) + grid.spot(cell).col.abs_diff(here.col);
    let Some(nearest) = cells.into_iter().min_by_key(|&cell| gap(cell)) else { return };
    let target = lattice.middle(nearest);
    let (left, right, top, bottom) =
        (area.left().into(), i32::from(area.right()) - 1, area.top().into(), i32::from(area.bottom()) - 1);
    let side = |at: i32, low: i32, high: i32| usize::from(at >= low) + usize::from(at > high);
    let arrows = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
    let arrow = arrows[side(target.y, top, bottom)][side(target.x, left, right)];
    if !arrow.is_empty() {
        let label = format!(" {arrow} {name} {} ", gap(nearest));
        let x = target.x.min(right + 1 - label.chars().count() as i32).max(left);
        canvas.write(Point { x, y: target.y.min(bottom).max(top) }, &label, theme.chip(theme.good));
    }
}
