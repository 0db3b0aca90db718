//! The label at the edge of a scrolling board that points to a target out of sight, such as "↗ Key 31".

use std::cmp::Ordering::{Equal, Greater, Less};

use super::scene::Scene;
use super::stage::Stage;
use crate::maze::Cell;
use crate::tui::widgets::canvas::{Canvas, Point};

/// It points to the game's next target, or else the nearest goal, and is not drawn while that is in sight.
pub(super) fn draw(stage: &Stage<'_>, canvas: &mut Canvas<'_>) {
    let Stage { board, scene, tiling, theme, .. } = *stage;
    let nearest_goal =
        scene.course.goals().iter().copied().min_by_key(|&goal| distance_from_player(scene, goal));
    // A search heads only for goals.
    let Some(target) = board.next_target().filter(|_| !scene.is_search()).or(nearest_goal) else { return };
    let place = tiling.text_middle(target);
    let Some(arrow) = arrow_between(place.kept_inside(canvas.area(), 1), place) else { return };
    let name = board.thing_on(target, scene).map_or("", |thing| thing.name);
    let label = format!(" {arrow} {name} {} ", distance_from_player(scene, target));
    canvas.write(
        place.kept_inside(canvas.area(), label.chars().count() as i32),
        &label,
        theme.chip(theme.good),
    );
}

/// In steps, as if there were no walls.
fn distance_from_player(scene: &Scene<'_>, cell: Cell) -> usize {
    let grid = scene.course.grid();
    grid.spot(scene.player).steps_to(grid.spot(cell))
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
