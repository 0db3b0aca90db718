//! The panels beside the coin maze.

use ratatui::text::Span;

use crate::game::Position;
use crate::modes::coin::State;
use crate::session::SolvedLevel;
use crate::ui::board::LegendEntry;
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

/// The player's coins, beside the robot's and the most that can be had.
pub(super) fn coins<'a>(position: Position<'_, State>, solved: &SolvedLevel, theme: &'a Theme) -> Panel<'a> {
    let score = position.state.coins;
    let best = solved.best().map_or(0, |best| best.score);
    let full = best.max(score);
    let mut panel = Panel::new("Coins", theme);
    panel.gauge("You", score, full, theme.player);
    if let Some(robot) = solved.robot {
        panel.gauge("Robot", robot, full, theme.ghost);
        panel.gauge(solved.best_label(), best, full, theme.good);
    }
    panel
}

/// The steps taken, and how the race with the robot stands.
pub(super) fn path<'a>(position: Position<'_, State>, solved: &SolvedLevel, theme: &'a Theme) -> Panel<'a> {
    let score = position.state.coins;
    let mut panel = Panel::new("Path", theme);
    panel.fact("Steps", position.turn, theme.ink);
    match solved.robot {
        Some(robot) if score > robot => panel.fact("Ahead of robot", score - robot, theme.good),
        Some(robot) => panel.fact("To beat robot", robot - score + 1, theme.ink),
        None => {}
    }
    panel
}

pub(super) fn legend(theme: &Theme) -> Vec<LegendEntry> {
    let wall = theme.solid_wall();
    vec![
        (Span::styled(" @ ", theme.chip(theme.player)), "You"),
        (Span::styled(" D ", theme.chip(theme.good)), "Goal"),
        (Span::styled(" 75", bold(theme.gold)), "Coins"),
        (Span::styled(wall.glyph.to_string().repeat(3), wall.style), "Block"),
    ]
}
