//! Kruskal's algorithm at work, beside its counts.

use ratatui::layout::Rect;

use crate::maze::{Carving, WallFate};
use crate::modes::Level;
use crate::tui::boards;
use crate::tui::boards::games::view_of_game;
use crate::tui::boards::layout::{BoardLayout, heading};
use crate::tui::widgets::{Painter, Panel, Theme};

/// Returns where the board is.
pub(super) fn draw(
    painter: &mut Painter<'_>,
    area: Rect,
    level: &Level,
    carving: &Carving,
    moment: usize,
) -> Rect {
    let theme = painter.theme;
    // The frame is that of the finished level, so that it does not jump when the solving begins.
    let layout = BoardLayout::new(area, &view_of_game(&level.puzzle.start(), 0), theme);
    let inside = painter.frame(layout.board, &heading(level));
    boards::carving::draw(carving, moment, painter, inside);
    let panels = vec![counts(carving, moment, theme), idea(theme), boards::carving::legend(carving, theme)];
    let foot = layout.draw_panels_and_keys(painter, panels);
    painter.caption(foot, &narration(carving, moment), theme.ink);
    layout.board
}

fn counts<'a>(carving: &Carving, moment: usize, theme: &'a Theme) -> Panel<'a> {
    let steps_of_the_tree = carving.steps().len() - carving.extra;
    let mut panel = Panel::new("Kruskal's algorithm", theme);
    panel.fact("Walls tried", moment.min(steps_of_the_tree), theme.ink);
    panel.fact("Regions", carving.regions(moment), theme.gold);
    if carving.extra > 0 {
        let added = moment.saturating_sub(steps_of_the_tree);
        panel.fact("Extra", format!("{added} of {}", carving.extra), theme.ink);
    }
    panel
}

fn idea(theme: &Theme) -> Panel<'_> {
    let mut panel = Panel::new("The idea", theme);
    panel.text("Try the walls in random order. Open one only if it lies between two regions.", theme.dim);
    panel
}

fn narration(carving: &Carving, moment: usize) -> String {
    let Some(step) = carving.steps()[..moment].last() else {
        return "Every room begins walled in, as a region of its own.".to_owned();
    };
    let grid = carving.grid;
    let rooms = format!("{} and {}", grid.spot(step.wall.cell()), grid.spot(step.wall.far_cell(grid)));
    match step.fate {
        WallFate::Opened if step.regions == 1 => {
            "All is one region, with just one way between any two rooms.".to_owned()
        }
        WallFate::Opened => format!("Rooms {rooms} were in two regions, so their wall is opened."),
        WallFate::Kept => format!("Rooms {rooms} are in one region already, so their wall is kept."),
        WallFate::Extra => format!("An extra passage joins rooms {rooms}, which makes a loop."),
    }
}
