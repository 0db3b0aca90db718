//! The label at the edge of a scrolling board that points to a target out of sight, such as "↗ Key 31".

use std::cmp::Ordering::{Equal, Greater, Less};

use ratatui::layout::Rect;

use super::cell_layout::CellLayout;
use super::mode_board::{Board, Target};
use super::scene::Scene;
use crate::maze::Cell;
use crate::tui::widgets::canvas::{Canvas, Point};
use crate::tui::widgets::theme::Theme;

/// Draws nothing while the target is in sight.
pub(super) fn draw(
    board: &dyn Board,
    scene: &Scene<'_>,
    layout: &CellLayout,
    area: Rect,
    canvas: &mut Canvas<'_>,
    theme: &Theme,
) {
    let Some(target) = choose_target(board, scene) else { return };
    let place = layout.middle(target.cell);
    let edge = keep_inside(area, place, 1);
    let Some(arrow) = arrow_between(edge, place) else { return };

    let distance = distance_from_player(scene, target.cell);
    let label = format!(" {arrow} {} {distance} ", target.name);
    let left = keep_inside(area, place, label.chars().count() as i32);
    canvas.write(left, &label, theme.chip(theme.good));
}

/// The game's next target, or else the nearest goal. A search heads only for goals.
fn choose_target(board: &dyn Board, scene: &Scene<'_>) -> Option<Target> {
    if !scene.is_search()
        && let Some(target) = board.next_target()
    {
        return Some(target);
    }
    let goals = scene.course.goals().iter().copied();
    let nearest = goals.min_by_key(|&goal| distance_from_player(scene, goal))?;
    Some(Target { cell: nearest, name: board.goal_name() })
}

/// In steps, as if there were no walls.
fn distance_from_player(scene: &Scene<'_>, cell: Cell) -> usize {
    let grid = scene.course.grid();
    let from = grid.spot(scene.player);
    let to = grid.spot(cell);
    from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
}

/// The nearest place to `point` at which text of some width starts and ends inside the area.
fn keep_inside(area: Rect, point: Point, width: i32) -> Point {
    let last_x = i32::from(area.right()) - width;
    let last_y = i32::from(area.bottom()) - 1;
    // `clamp` would panic on an area too small for the text.
    let x = point.x.min(last_x).max(area.left().into());
    let y = point.y.min(last_y).max(area.top().into());
    Point { x, y }
}

/// `None` if they are the same place.
fn arrow_between(from: Point, to: Point) -> Option<char> {
    match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
        (Less, Less) => Some('↖'),
        (Equal, Less) => Some('↑'),
        (Greater, Less) => Some('↗'),
        (Less, Equal) => Some('←'),
        (Equal, Equal) => None,
        (Greater, Equal) => Some('→'),
        (Less, Greater) => Some('↙'),
        (Equal, Greater) => Some('↓'),
        (Greater, Greater) => Some('↘'),
    }
}
