//! A route finder at work, beside its call stack or frontier and the other two finders.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::board_layout::{BoardLayout, heading};
use crate::app::Searches;
use crate::app::screens::viewer::Viewer;
use crate::maze::route::Finder;
use crate::modes::coin::ROBOT_MAZES;
use crate::modes::english::count;
use crate::ui::modes::view_of_search;
use crate::ui::painter::Painter;
use crate::ui::panel::{Panel, TEXT_WIDTH};
use crate::ui::theme::{Theme, bold};

/// Returns where the board is.
pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, viewer: &Viewer, searches: &Searches) -> Rect {
    let theme = painter.theme;
    let at = viewer.moment();
    let unplayed = searches.level.puzzle.start();
    let mut view = view_of_search(&unplayed, searches.trace(), at);
    view.scene.has_rulers = true;
    let title = match searches.robot_maze {
        Some(number) => format!("Watch the robot · Maze #{number} of {ROBOT_MAZES}"),
        None => heading(&searches.level),
    };
    let layout = BoardLayout::new(area, &view);
    let is_usually_overview = !view.fits(layout.room());
    let is_overview = is_usually_overview != viewer.shows_other_view;
    layout.draw_board(painter, &title, &view, is_overview);

    let mut legend = view.legend(layout.room(), is_overview, theme);
    match searches.finder {
        Finder::Bfs if !is_overview => legend.text("Each has its distance.", theme.dim),
        Finder::Astar if !is_overview => legend.text("The number is g + h.", theme.dim),
        _ => {}
    }
    let mut panels = vec![progress(searches, at, theme), comparison(searches, theme), legend];
    if searches.finder == Finder::Robot {
        let used: u16 = panels.iter().map(Panel::height).sum();
        panels.insert(2, call_stack(searches, at, layout.side.height.saturating_sub(used + 2), theme));
    }
    let (text, style) = narration(searches, at, theme);
    let foot = layout.draw_panels_and_keys(painter, panels);
    painter.caption(foot, &text, style);
    layout.board
}

fn progress<'a>(searches: &Searches, at: usize, theme: &'a Theme) -> Panel<'a> {
    let trace = searches.trace();
    let moment = trace.moments()[at];
    let here = trace.stack(at).next();
    let mut panel = Panel::new(trace.finder.title(), theme);
    panel.fact("Cells visited", moment.visited, theme.ink);
    match trace.finder {
        Finder::Robot => {
            panel.fact("Recursion depth", here.map_or(0, |cell| trace.depth(cell)), theme.player)
        }
        Finder::Bfs => {
            panel.fact("Frontier", moment.frontier, theme.gold);
            panel.fact("Distance", trace.distance(moment.cell()), theme.player);
        }
        Finder::Astar => {
            let walked = trace.distance(moment.cell());
            let to_go = searches.estimate.from(moment.cell());
            panel.fact("Frontier", moment.frontier, theme.gold);
            panel.fact("g, steps so far", walked, theme.player);
            panel.fact("h, least to go", to_go, theme.player);
            panel.fact("g + h", walked + to_go, theme.ink);
        }
    }
    if searches.level.mode().features().races_the_robot {
        panel.fact("Running total", here.map_or(0, |cell| trace.total(cell)), theme.gold);
    }
    panel
}

fn comparison<'a>(searches: &Searches, theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new("Solvers", theme);
    if !searches.level.mode().features().races_the_robot {
        panel.text("They see only walls.", theme.dim);
    }
    panel.line(Span::styled(format!("{:>15}{:>7}", "Visited", "Path"), theme.dim));
    for trace in &searches.traces {
        let name = match trace.finder {
            Finder::Robot => "Robot",
            Finder::Bfs => "BFS",
            Finder::Astar => "A*",
        };
        let length = trace.route.as_ref().map_or("none".to_owned(), |route| route.len().to_string());
        let is_shown = trace.finder == searches.finder;
        let (cursor, style) = if is_shown { ('▸', bold(theme.accent)) } else { (' ', theme.ink.into()) };
        panel.line(Span::styled(format!("{cursor} {name:5}{:>8}{length:>7}", trace.visited()), style));
    }
    panel
}

fn call_stack<'a>(searches: &Searches, at: usize, rows: u16, theme: &'a Theme) -> Panel<'a> {
    let trace = searches.trace();
    let grid = searches.level.puzzle.course().grid();
    let mut panel = Panel::new("Call stack", theme);
    if trace.stack(at).next().is_none() {
        panel.text("Every call returned.", theme.dim);
    }
    for (row, cell) in (1..=rows).zip(trace.stack(at)) {
        let depth = trace.depth(cell);
        if row == rows && depth > 1 {
            panel.text(&format!("… and {depth} more"), theme.dim);
            break;
        }
        let style = if row == 1 { bold(theme.player) } else { theme.ink.into() };
        let call = Span::styled(format!("explore({})", grid.spot(cell)), style);
        let depth = Span::styled(depth.to_string(), theme.dim);
        // A call has one row, so in a huge maze its depth gives way.
        if call.width() + depth.width() < TEXT_WIDTH.into() {
            panel.spread(vec![call], vec![depth]);
        } else {
            panel.line(call);
        }
    }
    panel
}

fn narration(searches: &Searches, at: usize, theme: &Theme) -> (String, Style) {
    let trace = searches.trace();
    let grid = searches.level.puzzle.course().grid();
    let moment = trace.moments()[at];
    let spot = grid.spot(moment.cell());
    if at + 1 < trace.moments().len() {
        let text = match trace.finder {
            Finder::Robot if moment.backtracks => {
                format!("{spot} is a dead end. The call returns, and the cell stays marked.")
            }
            Finder::Robot => format!("The robot enters {spot}, and tries south, east, north, then west."),
            Finder::Bfs => format!("It enters {spot}, the cell that has waited longest in the frontier."),
            Finder::Astar => format!("It enters {spot}, the frontier cell with the least g + h."),
        };
        return (text, theme.ink.into());
    }
    let Some(route) = &trace.route else {
        return (
            "There is no path: every cell that can be reached has been tried.".to_owned(),
            bold(theme.bad),
        );
    };
    let haul = match trace.total(moment.cell()) {
        0 => String::new(),
        total => {
            format!(", which collects {}", searches.level.mode().words().score(total).unwrap_or_default())
        }
    };
    (format!("Found a path of {}{haul}.", count(route.len() as u64, "step")), bold(theme.good))
}
