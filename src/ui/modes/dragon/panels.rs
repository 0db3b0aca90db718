//! The panels beside the dragon maze.

use ratatui::text::Span;

use super::colours::{cracked_wall_colour, dragon_colour, gate_colour};
use super::marks::reply_style;
use super::pieces::{
    CRACKED_WALL, DRAGON, HERO, KEY, LOCKED_EXIT, OPEN_EXIT, OPEN_GATE, ORB, PLATE, SHUT_GATE,
};
use super::reply_panel::add_replies;
use crate::game::Position;
use crate::modes::Outcome;
use crate::modes::dragon::{DragonMaze, Forecast, State};
use crate::modes::english::{capitalised, count};
use crate::session::SolvedLevel;
use crate::ui::board::LegendEntry;
use crate::ui::modes::par::{labelled, par_spans};
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

/// The time, the turn and the key, and how hard the level is.
pub(super) fn hero<'a>(
    maze: &DragonMaze,
    position: Position<'_, State>,
    solved: &SolvedLevel,
    theme: &'a Theme,
) -> Panel<'a> {
    let mut panel = Panel::new("Hero", theme);
    if let Some(limit) = maze.time_limit() {
        panel.countdown("Time", limit - position.turn, limit);
    }
    let key = match maze.key() {
        Some(_) if position.state.is_unlocked => labelled("Key", "taken", theme.good, theme),
        Some(_) => labelled("Key", "not yet", theme.gold, theme),
        None => Vec::new(),
    };
    panel.spread(labelled("Turn", position.turn, theme.ink, theme), key);
    let depth = solved.depth.map(|depth| labelled("Depth", depth, theme.good, theme));
    panel.spread(par_spans(solved, theme), depth.unwrap_or_default());
    panel
}

/// How the dragons move, and what they will do. `None` in a maze with no dragon.
pub(super) fn dragons<'a>(
    maze: &DragonMaze,
    state: State,
    forecasts: &[Forecast],
    theme: &'a Theme,
) -> Option<Panel<'a>> {
    let title = match maze.dragons() {
        [] => return None,
        [only] => format!("{} dragon", capitalised(only.breed.name())),
        _ => "Dragons".to_owned(),
    };
    let mut panel = Panel::new(title, theme);
    if state.outcome == Some(Outcome::Eaten) {
        panel.text("You were caught.", bold(theme.bad));
    } else if theme.marks_danger && !forecasts.is_empty() {
        if let [only] = maze.dragons() {
            panel.text(only.breed.rule_in_brief(), theme.ink);
        }
        add_replies(&mut panel, maze, state, forecasts, theme);
    } else {
        add_rules(&mut panel, maze, state, theme);
    }
    Some(panel)
}

fn add_rules(panel: &mut Panel<'_>, maze: &DragonMaze, state: State, theme: &Theme) {
    for (index, dragon) in state.dragons() {
        let breed = maze.dragons()[index].breed;
        if maze.dragons().len() == 1 {
            panel.text(breed.rule(), theme.ink);
        } else {
            panel.text(&format!("{} {}", index + 1, capitalised(breed.name())), dragon_colour(index, theme));
            panel.text(breed.rule_in_brief(), theme.ink);
        }
        if let Some(stun) = dragon.stun() {
            let label = format!("{} for", capitalised(stun.name()));
            panel.fact(&label, count(dragon.turns_to_miss(), "turn"), theme.ice);
        }
    }
}

/// Only the pieces that matter in this maze, as they are now.
pub(super) fn legend(maze: &DragonMaze, state: State, theme: &Theme) -> Vec<LegendEntry> {
    let has_dragon = !maze.dragons().is_empty();
    let mut entries = vec![(HERO.span(theme.player, theme), "You")];
    if has_dragon {
        entries.push((DRAGON.span(theme.bad, theme), "Dragon"));
    }
    if state.is_unlocked {
        entries.push((OPEN_EXIT.span(theme.good, theme), "Exit"));
    } else {
        entries.push((KEY.span(theme.gold, theme), "Key"));
        entries.push((LOCKED_EXIT.span(theme.gold, theme), "Exit"));
    }
    if has_dragon && maze.orbs().next().is_some() {
        entries.push((ORB.span(theme.ice, theme), "Ice orb"));
    }
    if maze.has_cracked_walls() {
        entries.push((CRACKED_WALL.span(cracked_wall_colour(theme), theme), "Cracked"));
    }
    if maze.has_gates() {
        entries.push((PLATE.span(gate_colour(theme), theme), "Plate"));
        entries.push((SHUT_GATE.span(gate_colour(theme), theme), "Gate"));
        entries.push((OPEN_GATE.span(gate_colour(theme), theme), "Open"));
    }
    if has_dragon && theme.marks_danger {
        entries.push((Span::styled("××", bold(theme.bad)), "Danger"));
        entries.push((Span::styled(" ↑", reply_style(0, theme)), "Dragon, if you go ↑"));
    }
    entries
}
