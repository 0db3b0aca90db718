//! The panels beside the dungeon.

use crate::game::Position;
use crate::maze::Direction;
use crate::modes::dungeon::{Dungeon, Gem, Reach, State, ThiefPlan};
use crate::modes::english::count;
use crate::session::SolvedLevel;
use crate::tui::widgets::panel::{Panel, is_first_level, labelled, par_spans};
use crate::tui::widgets::theme::Theme;

/// The torch, the way to End, the haul and the moves.
pub(super) fn expedition<'a>(
    dungeon: &Dungeon,
    position: Position<'_, State>,
    reach: &Reach<'_>,
    solved: &SolvedLevel,
    theme: &'a Theme,
) -> Panel<'a> {
    let State { haul, light, .. } = position.state;
    let mut panel = Panel::new("Expedition", theme);
    if let Some((light, torch)) = light.zip(dungeon.torch) {
        panel.countdown("Torch", light, torch.max(light));
    }
    if light.is_some() || !reach.includes_end() {
        let steps = reach.steps_to_end().map_or("none".to_owned(), |steps| steps.to_string());
        panel.fact("Steps to End", steps, if reach.includes_end() { theme.ink } else { theme.bad });
    }
    if let Some(best) = solved.best().filter(|best| best.score > 0) {
        let best = labelled(solved.verdict.best_label(), best.score, theme.good, theme);
        panel.spread(labelled("Haul", haul, theme.player, theme), best);
    }
    if !is_first_level(solved) {
        panel.spread(labelled("Moves", position.turn, theme.ink, theme), par_spans(solved, theme));
    }
    panel
}

/// How many of the piles ahead of the thief his panel lists.
const PILES_LISTED: usize = 3;

/// His sack, and what he will do when. `None` unless he is in the game.
pub(super) fn thief<'a>(
    dungeon: &Dungeon,
    position: Position<'_, State>,
    plan: Option<&ThiefPlan>,
    theme: &'a Theme,
) -> Option<Panel<'a>> {
    let (thief, plan) = position.state.thief.zip(plan)?;
    let mut panel = Panel::new(format!("Thief · Sack {}", thief.sack), theme);
    let mut piles = Vec::new();
    for (moves, step) in (1_usize..).zip(&plan.steps) {
        let worth = dungeon.treasure_left(position, step.to);
        let is_first_visit = || plan.steps[..moves - 1].iter().all(|earlier| earlier.to != step.to);
        if piles.len() < PILES_LISTED && worth > 0 && is_first_visit() {
            piles.push((worth, moves));
        }
    }
    for (worth, moves) in piles {
        panel.optionally(|panel| panel.fact(&format!("Takes ◆{worth} in"), count(moves, "move"), theme.bad));
    }
    panel.fact("Leaves in", count(plan.leaves_in(), "move"), theme.bad);
    for &(players_step, step) in &plan.exceptions {
        panel.text(&exception(players_step, step), theme.ink);
    }
    Some(panel)
}

/// What the thief does instead, if the player's step takes the gems that he is after.
fn exception(players_step: Direction, thiefs_step: Option<Direction>) -> String {
    let deed = match thiefs_step {
        Some(way) => format!("turns {}", way.name().to_lowercase()),
        None => "leaves at once".to_owned(),
    };
    format!("Take the gems {} now, and he {deed}.", players_step.arrow())
}

/// How many the player has of each gem. It is empty until the first is taken.
pub(super) fn carrying<'a>(dungeon: &Dungeon, position: Position<'_, State>, theme: &'a Theme) -> Panel<'a> {
    let carried = dungeon.carried(position.trail);
    let mut panel = Panel::new("Carrying", theme);
    for gem in Gem::ALL.into_iter().filter(|&gem| carried.count(gem) > 0) {
        panel.fact(gem.plural(), format!("{} × {}", carried.count(gem), gem.worth()), theme.ink);
    }
    panel
}
