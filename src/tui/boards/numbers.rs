//! Numbers on a board, for talking about it: its rows and columns, and a search's distances.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::scene::Search;
use super::shade::Shade;
use super::stage::Stage;
use crate::maze::route::{Estimate, Finder};
use crate::tui::widgets::canvas::{Canvas, Point};
use crate::tui::widgets::theme::{Theme, bold};

/// A board that does not scroll has fewer than a hundred rows on any usual screen.
const RULER_WIDTH: u16 = 3;

/// What is left of an area for the board.
pub(super) fn beside_rulers(area: Rect) -> Rect {
    let width = area.width.saturating_sub(RULER_WIDTH);
    Rect::new(area.x + RULER_WIDTH, area.y + 1, width, area.height.saturating_sub(1))
}

/// Just above and to the left of the board, which is drawn in `area`.
pub(super) fn draw_rulers(stage: &Stage<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let Stage { tiling, theme, .. } = *stage;
    let grid = stage.scene.course.grid();
    // A board of pixels fills its area with wall, and one of glyphs leaves the rest blank.
    let first =
        if tiling.has_sprites { area.as_position().into() } else { tiling.region(0).corner.in_text() };
    let first = Point { x: first.x.max(area.x.into()), y: first.y.max(area.y.into()) };
    let widest = digits(grid.cols - 1) + 1;
    let stride = [1, 2, 5].into_iter().find(|&stride| stride * tiling.tile.width >= widest).unwrap_or(10);
    // Only a sliver of an outer wall is seen, and its number stays with that.
    let middle_of = |cell| tiling.text_middle(cell).kept_inside(area, 1);
    for col in (0..grid.cols).step_by(stride as usize) {
        canvas.centre(Point { x: middle_of(col).x, y: first.y - 1 }, &col.to_string(), theme.dim);
    }
    for row in 0..grid.rows {
        let y = middle_of(grid.cell(row, 0)).y;
        canvas.write(Point { x: first.x - i32::from(RULER_WIDTH), y }, &format!("{row:>2}"), theme.dim);
    }
}

/// Whether a search writes a number on the cells of a shade.
fn is_numbered(search: Search<'_>, shade: Shade) -> bool {
    match search.trace.finder {
        Finder::Robot => false,
        Finder::Bfs => true,
        Finder::Astar => shade == Shade::Frontier,
    }
}

/// Breadth-first search's distances, or g + h on the frontier of A*, on each cell that is wide enough.
pub(super) fn draw_distances(stage: &Stage<'_>, canvas: &mut Canvas<'_>) {
    let Stage { scene, tiling, theme, .. } = *stage;
    let Some(search @ Search { trace, moment }) = scene.search else { return };
    let estimate = Estimate::new(scene.course);
    let number_on = |cell| match trace.finder {
        Finder::Astar => Some(trace.distance_so_far(scene.course, cell, moment)? + estimate.from(cell)),
        Finder::Robot | Finder::Bfs => Some(trace.distance(cell)),
    };
    let width = tiling.tile.width.min(3);
    let has_a_look_of_its_own =
        |cell| cell == scene.player || cell == scene.course.start || scene.course.is_goal(cell);
    for cell in tiling.visible_cells().filter(|&cell| !has_a_look_of_its_own(cell)) {
        let shade = scene.shade(cell);
        if is_numbered(search, shade)
            && let Some(number) = number_on(cell)
            && digits(number as usize) <= tiling.tile.width
            && let Some(style) = distance_style(shade, trace.distance(cell).is_multiple_of(2), theme)
        {
            canvas.centre(tiling.text_middle(cell), &format!("{number:^0$}", width as usize), style);
        }
    }
}

/// How a cell that a search has got so far with looks, for the legend.
pub(super) fn shade_look(stage: &Stage<'_>, shade: Shade) -> Line<'static> {
    let theme = stage.theme;
    let look = match distance_style(shade, true, theme) {
        Some(style) if stage.scene.search.is_some_and(|search| is_numbered(search, shade)) => {
            Span::styled("12", style)
        }
        _ if shade == Shade::Path => Span::styled("━━", theme.ghost),
        _ => {
            Span::styled(format!("{} ", shade.glyph()), Style::from(shade.ink(theme)).bg(shade.colour(theme)))
        }
    };
    look.into()
}

/// `None` for a cell that has not been seen.
///
/// Of two neighbours, one is an even number of steps from the start. That keeps their numbers apart where they touch.
fn distance_style(shade: Shade, is_even: bool, theme: &Theme) -> Option<Style> {
    match shade {
        Shade::Frontier if is_even => Some(theme.chip(theme.gold).underlined()),
        Shade::Frontier => Some(theme.chip(theme.tint(theme.gold, 0.75)).underlined()),
        Shade::Path => Some(theme.chip(theme.ghost)),
        Shade::Explored if is_even => Some(bold(theme.ink).bg(shade.colour(theme))),
        Shade::Explored => Some(Style::new().fg(theme.ice).bg(shade.colour(theme))),
        Shade::Fresh | Shade::DeadEnd | Shade::Trail => None,
    }
}

fn digits(number: usize) -> i32 {
    number.checked_ilog10().unwrap_or(0) as i32 + 1
}
