//! The panels beside the coin maze.

use ratatui::text::Span;

use super::drawing::{Look, cut_off_style};
use crate::game::Position;
use crate::modes::coin::{CoinMaze, Metal, Reach, Square, State};
use crate::session::SolvedLevel;
use crate::ui::board::LegendEntry;
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

/// The player's coins, beside the robot's and the most that can be had.
pub(super) fn coins<'a>(
    position: Position<'_, State>,
    reach: &Reach,
    solved: &SolvedLevel,
    theme: &'a Theme,
) -> Panel<'a> {
    let score = position.state.coins;
    let best = solved.best().map_or(0, |best| best.score);
    let full = best.max(score);
    let mut panel = Panel::new("Coins", theme);
    panel.gauge("You", score, full, theme.player);
    if let Some(robot) = solved.robot {
        panel.gauge("Robot", robot, full, theme.ghost);
        panel.gauge(solved.verdict.best_label(), best, full, theme.good);
        let colour = if reach.most_coins < best { theme.bad } else { theme.ink };
        panel.fact("Most in reach", reach.most_coins, colour);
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

pub fn square_look(square: Square, theme: &Theme) -> Span<'static> {
    let wall = theme.solid_wall();
    match square {
        Square::Block => Span::styled(wall.glyph.to_string().repeat(3), wall.style),
        Square::Start => Span::styled(" @ ", theme.chip(theme.player)),
        Square::Destination => Span::styled(" D ", theme.chip(theme.good)),
        Square::Pile(coins) => {
            let style =
                Metal::of_pile(coins).map_or(bold(theme.gold), |metal| Look::of_metal(metal, theme).style);
            Span::styled(format!("{coins:^3}"), style)
        }
    }
}

pub(super) fn legend(maze: &CoinMaze, theme: &Theme) -> Vec<LegendEntry> {
    let look = |square| square_look(square, theme);
    let mut entries = vec![(look(Square::Start), "You"), (look(Square::Destination), "Goal")];
    if maze.is_all_metals() {
        let piles = Metal::ALL.map(|metal| look(Square::Pile(metal.coins())));
        entries.extend(piles.into_iter().zip(["Copper", "Silver", "Gold"]));
    } else {
        entries.push((look(Square::Pile(75)), "Coins"));
    }
    entries.extend([
        (look(Square::Block), "Block"),
        (Span::styled(" 25", cut_off_style(theme)), "Cut off"),
        (Span::styled("───", theme.tint(theme.player, 0.45)), "Old path"),
    ]);
    entries.into_iter().map(|(look, name)| LegendEntry::new(look, name)).collect()
}
