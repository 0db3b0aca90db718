//! A route finder at work, beside its call stack or frontier and the other two finders.

use ratatui::style::Style;
use ratatui::text::Span;

use super::table::{Table, heading};
use crate::app::viewer::{SearchReel, Series, Viewer};
use crate::maze::route::Finder;
use crate::modes::english::count;
use crate::ui::board::Shade;
use crate::ui::modes::view_of_search;
use crate::ui::painter::Painter;
use crate::ui::panel::{Panel, TEXT_WIDTH};
use crate::ui::theme::{Theme, bold, mix};

pub(super) fn draw(painter: &mut Painter<'_>, table: &Table, viewer: &Viewer, reel: &SearchReel) {
    let (theme, at, trace) = (painter.theme, viewer.playhead.at, reel.trace());
    let unplayed = reel.level.puzzle.start();
    let view = view_of_search(&unplayed, trace, at);
    let title = match reel.series {
        Some(Series { number }) => format!("Watch the robot · Maze #{number} of {}", Series::LENGTH),
        None => heading(&reel.level),
    };
    table.draw_board(painter, &title, &view, table.fits(&view) == viewer.other_view);

    let mut panels = vec![standing(reel, at, theme), comparison(reel, theme)];
    let room = table.side.height.saturating_sub(panels.iter().map(Panel::height).sum::<u16>() + 2);
    panels.push(if trace.finder == Finder::Robot {
        call_stack(reel, at, room, theme)
    } else {
        legend(theme)
    });
    let (text, style) = narration(reel, at, theme);
    let foot = table.draw_rest(painter, &panels);
    painter.caption(foot, &text, style);
}

fn standing<'a>(reel: &SearchReel, at: usize, theme: &'a Theme) -> Panel<'a> {
    let trace = reel.trace();
    let (mut panel, moment, here) =
        (Panel::new(trace.finder.title(), theme), trace.moments()[at], trace.stack(at).next());
    let depth = here.map_or(0, |cell| trace.depth(cell));
    panel.fact("Cells visited", moment.visited, theme.ink);
    if trace.finder == Finder::Robot {
        panel.fact("Recursion depth", depth, theme.player);
    } else {
        panel.fact("Frontier", moment.frontier, theme.gold);
    }
    if reel.level.mode().features().races_the_robot {
        panel.fact("Running total", here.map_or(0, |cell| trace.total(cell)), theme.gold);
    }
    panel
}

fn comparison<'a>(reel: &SearchReel, theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new("Solvers", theme);
    if !reel.level.mode().features().races_the_robot {
        panel.text("They see only walls.", theme.dim);
    }
    panel.line(Span::styled(format!("{:>15}{:>7}", "Visited", "Path"), theme.dim));
    for (trace, name) in reel.traces.iter().zip(["Robot", "BFS", "A*"]) {
        let length = trace.route.as_ref().map_or("none".to_owned(), |route| route.len().to_string());
        let (cursor, style) =
            if trace.finder == reel.finder { ('▸', bold(theme.accent)) } else { (' ', theme.ink.into()) };
        panel.line(Span::styled(format!("{cursor} {name:5}{:>8}{length:>7}", trace.visited()), style));
    }
    panel
}

fn call_stack<'a>(reel: &SearchReel, at: usize, rows: u16, theme: &'a Theme) -> Panel<'a> {
    let (trace, grid, mut panel) =
        (reel.trace(), reel.level.puzzle.course().grid(), Panel::new("Call stack", theme));
    if trace.stack(at).next().is_none() {
        panel.text("Every call returned.", theme.dim);
    }
    for (row, cell) in (1..=rows).zip(trace.stack(at)) {
        let depth = trace.depth(cell);
        if row == rows && depth > 1 {
            panel.text(&format!("… and {depth} more"), theme.dim);
        } else {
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
    }
    panel
}

fn legend(theme: &Theme) -> Panel<'_> {
    let swatch = |shade: Shade| {
        let colour = shade.colour(theme);
        Span::styled(format!(" {}", shade.glyph()), Style::new().fg(mix(colour, theme.ink, 0.4)).bg(colour))
    };
    let shades = [(Shade::Explored, "Visited"), (Shade::Frontier, "Frontier"), (Shade::Path, "Path")];
    Panel::legend(theme, shades.map(|(shade, name)| (swatch(shade), name)).to_vec())
}

fn narration(reel: &SearchReel, at: usize, theme: &Theme) -> (String, Style) {
    let (trace, grid) = (reel.trace(), reel.level.puzzle.course().grid());
    let moment = trace.moments()[at];
    let spot = grid.spot(moment.cell());
    if at + 1 < trace.moments().len() {
        let text = match trace.finder {
            Finder::Robot if moment.backtracks => {
                format!("{spot} is a dead end. The call returns, and the cell stays marked.")
            }
            Finder::Robot => format!("The robot enters {spot}, and tries south, east, north, then west."),
            Finder::Bfs => format!("It enters {spot}, the cell that has waited longest in the frontier."),
            Finder::Astar => format!("It enters {spot}, the frontier cell that promises the shortest route."),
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
        total => format!(", which collects {}", reel.level.mode().words().score(total).unwrap_or_default()),
    };
    (format!("Found a path of {}{haul}.", count(route.len() as u64, "step")), bold(theme.good))
}
