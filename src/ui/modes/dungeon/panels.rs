//! The panels beside the dungeon.

use ratatui::text::Span;

use super::treasure::{goal_label, worth_left};
use crate::game::Position;
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Gem, Gems, State};
use crate::session::SolvedLevel;
use crate::ui::board::LegendEntry;
use crate::ui::canvas::arrow;
use crate::ui::modes::par::{labelled, par_spans};
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

/// The torch, the haul and the moves.
pub(super) fn expedition<'a>(
    dungeon: &Dungeon,
    position: Position<'_, State>,
    solved: &SolvedLevel,
    theme: &'a Theme,
) -> Panel<'a> {
    let mut panel = Panel::new("Expedition", theme);
    if let Some(torch) = dungeon.torch {
        panel.countdown("Torch", torch - position.turn, torch);
    }
    let best = solved.best().map_or(0, |best| best.score);
    if best > 0 {
        panel.gauge("Haul", position.state.haul, best, theme.player);
        panel.fact(solved.best_label(), best, theme.good);
    }
    panel.spread(labelled("Moves", position.turn, theme.ink, theme), par_spans(solved, theme));
    panel
}

/// Where the player stands: what kind of place it is, its treasure and its passages.
pub(super) fn location<'a>(dungeon: &Dungeon, position: Position<'_, State>, theme: &'a Theme) -> Panel<'a> {
    let player = position.state.player;
    let mut panel = Panel::new(location_title(dungeon, player), theme);
    let found = dungeon.just_found(player, position.trail);
    if found.worth() == 0 {
        panel.fact("Treasure", "none", theme.dim);
    } else {
        panel.spread(vec![Span::styled("Taken here", theme.dim)], gem_counts(found, theme));
    }
    let passage = |direction| passage_or_wall(dungeon, player, direction, theme);
    panel.line(vec![passage(Direction::North), passage(Direction::East)]);
    panel.line(vec![passage(Direction::South), passage(Direction::West)]);
    panel
}

/// Such as "Cave 3,4 · Start".
fn location_title(dungeon: &Dungeon, cell: Cell) -> String {
    let course = dungeon.course();
    let kind = if dungeon.is_tunnel(cell) { "Tunnel" } else { "Cave" };
    let spot = course.grid().spot(cell);
    if course.is_goal(cell) {
        format!("{kind} {spot} · End")
    } else if cell == course.start {
        format!("{kind} {spot} · Start")
    } else {
        format!("{kind} {spot}")
    }
}

fn gem_counts(gems: Gems, theme: &Theme) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for gem in Gem::ALL {
        let count = Span::raw(gems.count(gem).to_string());
        spans.extend([Span::raw(" "), gem_symbol(gem, theme), count]);
    }
    spans
}

/// Both are padded to half of a panel's width.
fn passage_or_wall(dungeon: &Dungeon, cell: Cell, direction: Direction, theme: &Theme) -> Span<'static> {
    match dungeon.course().maze.step(cell, direction) {
        Some(_) => Span::styled(format!("{} {:9}", arrow(direction), direction.name()), bold(theme.ink)),
        None => Span::styled(format!("{:11}", "· wall"), theme.tint(theme.dim, 0.6)),
    }
}

/// How many of each gem the player has.
pub(super) fn carrying<'a>(dungeon: &Dungeon, position: Position<'_, State>, theme: &'a Theme) -> Panel<'a> {
    let carried = dungeon.carried(position.trail);
    let mut panel = Panel::new("Carrying", theme);
    for gem in Gem::ALL {
        let name = Span::styled(format!(" {} ({})", gem.plural(), gem.worth()), theme.dim);
        let count = Span::styled(carried.count(gem).to_string(), bold(theme.ink));
        panel.spread(vec![gem_symbol(gem, theme), name], vec![count]);
    }
    panel
}

fn gem_symbol(gem: Gem, theme: &Theme) -> Span<'static> {
    match gem {
        Gem::Diamond => Span::styled("◆", theme.ice),
        Gem::Sapphire => Span::styled("●", theme.blue),
        Gem::Ruby => Span::styled("▲", theme.bad),
    }
}

pub(super) fn legend(dungeon: &Dungeon, position: Position<'_, State>, theme: &Theme) -> Vec<LegendEntry> {
    let goal = dungeon.course().goals()[0];
    let worth = worth_left(dungeon, goal, position.trail);
    let goal_name = if worth > 0 { "End + ◆" } else { "End" };
    vec![
        (Span::styled(" @ ", theme.chip(theme.player)), "You"),
        (Span::styled(goal_label(worth), theme.chip(theme.good)), goal_name),
        (Span::styled("◆25", bold(theme.gold)), "Worth"),
        (Span::styled(" S ", theme.chip(theme.dim)), "Start"),
    ]
}
