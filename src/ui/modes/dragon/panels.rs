//! The panels beside the dragon maze.

use ratatui::text::Span;

use super::pieces::{DRAGON, HERO, KEY, LOCKED_EXIT, OPEN_EXIT, ORB};
use crate::game::{GameState, Position};
use crate::modes::Outcome;
use crate::modes::dragon::{DragonMaze, State};
use crate::modes::english::{capitalised, count};
use crate::session::SolvedLevel;
use crate::ui::board::LegendEntry;
use crate::ui::modes::par::add_moves_and_par;
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

/// The time, the turn and the key.
pub(super) fn hero<'a>(
    maze: &DragonMaze,
    position: Position<'_, State>,
    solved: &SolvedLevel,
    theme: &'a Theme,
) -> Panel<'a> {
    let mut panel = Panel::new("Hero", theme);
    if let Some(limit) = maze.time_limit() {
        panel.countdown("Time", position.turn, limit);
    }
    add_moves_and_par(&mut panel, "Turn", position.turn, solved, theme);
    match maze.key() {
        Some(_) if position.state.is_unlocked => panel.fact("Key", "taken", theme.good),
        Some(_) => panel.fact("Key", "not found", theme.gold),
        None => {}
    }
    panel
}

/// How the dragon moves, and how much of a threat it is. `None` in a maze with no dragon.
pub(super) fn dragon<'a>(
    maze: &DragonMaze,
    state: State,
    is_waiting_fatal: bool,
    theme: &'a Theme,
) -> Option<Panel<'a>> {
    let breed = maze.breed()?;
    let dragon = state.dragon?;
    let mut panel = Panel::new(format!("{} dragon", capitalised(breed.name())), theme);
    panel.text(breed.rule(), theme.ink);
    panel.fact("Prefers", "↑, ↓, ←, →", theme.dim);

    if state.outcome == Some(Outcome::Eaten) {
        panel.text("It caught you.", bold(theme.bad));
    } else if dragon.turns_to_miss > 0 {
        panel.fact("Frozen for", count(dragon.turns_to_miss, "turn"), theme.ice);
    } else {
        let warns = theme.marks_danger && is_waiting_fatal;
        match maze.dragon_walk(dragon.cell(), state.player()) {
            Some(_) if warns => panel.text("Do not wait here!", bold(theme.bad)),
            Some(steps) => panel.fact("Away", count(steps, "step"), theme.ink),
            None => panel.text("It cannot reach you.", theme.good),
        }
    }
    Some(panel)
}

/// Only the pieces that matter in this maze.
pub(super) fn legend(maze: &DragonMaze, theme: &Theme) -> Vec<LegendEntry> {
    let has_dragon = maze.breed().is_some();
    let has_key = maze.key().is_some();
    let has_orbs = maze.orbs().next().is_some();

    let mut entries = vec![(HERO.span(theme.player, theme), "You")];
    if has_dragon {
        entries.push((DRAGON.span(theme.bad, theme), "Dragon"));
    }
    if has_key {
        entries.push((KEY.span(theme.gold, theme), "Key"));
    }
    if has_dragon && has_orbs {
        entries.push((ORB.span(theme.ice, theme), "Ice orb"));
    }
    if has_key {
        entries.push((LOCKED_EXIT.span(theme.gold, theme), "Locked"));
    }
    entries.push((OPEN_EXIT.span(theme.good, theme), "Exit"));
    if has_dragon && theme.marks_danger {
        entries.push((Span::styled("××", bold(theme.bad)), "Danger"));
    }
    entries
}
