//! Numbers on a board, for talking about it: its rows and columns, and a search's distances.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::cell_layout::CellLayout;
use super::scene::{Scene, Search};
use super::shade::Shade;
use crate::maze::Course;
use crate::maze::route::{Estimate, Finder};
use crate::tui::widgets::canvas::{Canvas, Point};
use crate::tui::widgets::theme::{Theme, bold};

/// Along the top and the left, each if there is room for it.
pub(super) fn draw_rulers(course: &Course, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
    if layout.scrolls {
        return;
    }
    let area = canvas.area();
    let grid = course.grid();
    let size = layout.cell_size;
    let style = Style::new().fg(theme.dim).bg(theme.paper);
    let first = layout.body(0).corner;

    let y = first.y - size.down(course).margin - 1;
    if y >= area.top().into() {
        let widest = digits(grid.cols - 1) + 1;
        let stride =
            [1, 2, 5, 10].into_iter().find(|&stride| stride * size.step.width >= widest).unwrap_or(10);
        for col in (0..grid.cols).step_by(stride as usize) {
            canvas.centre(Point { x: layout.middle(col).x, y }, &col.to_string(), style);
        }
    }

    let width = digits(grid.rows - 1);
    let nearest = first.x - size.across(course).margin - width;
    if nearest >= area.left().into() {
        let x = (nearest - 1).max(area.left().into());
        for row in 0..grid.rows {
            let y = layout.middle(grid.cell(row, 0)).y;
            canvas.write(Point { x, y }, &format!("{row:>0$}", width as usize), style);
        }
    }
}

/// Whether a search writes a number on the cells of a shade.
pub(super) fn is_numbered(search: Search<'_>, shade: Shade) -> bool {
    match search.trace.finder {
        Finder::Robot => false,
        Finder::Bfs => true,
        Finder::Astar => shade == Shade::Frontier,
    }
}

/// Breadth-first search's distances, or g + h on the frontier of A*, on each cell that is wide enough.
pub(super) fn draw_distances(
    search: Search<'_>,
    scene: &Scene<'_>,
    layout: &CellLayout,
    canvas: &mut Canvas<'_>,
    theme: &Theme,
) {
    let Search { trace, moment } = search;
    let estimate = Estimate::new(scene.course);
    let number_on = |cell| match trace.finder {
        Finder::Astar => Some(trace.distance_so_far(scene.course, cell, moment)? + estimate.from(cell)),
        Finder::Robot | Finder::Bfs => Some(trace.distance(cell)),
    };
    let width = layout.cell_size.body.width.min(3);
    let has_a_look_of_its_own =
        |cell| cell == scene.player || cell == scene.course.start || scene.course.is_goal(cell);
    for cell in layout.visible_cells().filter(|&cell| !has_a_look_of_its_own(cell)) {
        let shade = scene.shade(cell);
        if is_numbered(search, shade)
            && let Some(number) = number_on(cell)
            && digits(number as usize) <= layout.cell_size.step.width
            && let Some(style) = distance_style(shade, trace.distance(cell).is_multiple_of(2), theme)
        {
            canvas.centre(layout.middle(cell), &format!("{number:^0$}", width as usize), style);
        }
    }
}

/// How a cell with a distance looks, for the legend.
pub(super) fn shade_look(shade: Shade, theme: &Theme) -> Line<'static> {
    Span::styled("12", distance_style(shade, true, theme).unwrap_or_default()).into()
}

/// `None` for a cell that has not been seen.
///
/// Of two neighbours, one is an even number of steps from the start. That keeps their numbers apart where they touch.
fn distance_style(shade: Shade, is_even: bool, theme: &Theme) -> Option<Style> {
    match shade {
        Shade::Frontier if is_even => Some(theme.chip(theme.gold).underlined()),
        Shade::Frontier => Some(theme.chip(theme.tint(theme.gold, 0.75)).underlined()),
        Shade::Path => Some(theme.chip(theme.player)),
        Shade::Explored if is_even => Some(bold(theme.ink).bg(shade.colour(theme))),
        Shade::Explored => Some(Style::new().fg(theme.ice).bg(shade.colour(theme))),
        Shade::Fresh | Shade::DeadEnd | Shade::Trail => None,
    }
}

fn digits(number: usize) -> i32 {
    number.checked_ilog10().unwrap_or(0) as i32 + 1
}
