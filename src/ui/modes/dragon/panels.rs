//! The panels beside the dragon maze.

use super::colours::dragon_colour;
use super::reply_panel::add_replies;
use crate::game::Position;
use crate::modes::Outcome;
use crate::modes::dragon::{DragonMaze, Forecast, State};
use crate::modes::english::{capitalised, count};
use crate::session::SolvedLevel;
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
