//! What a rung asks of every game.

use std::collections::HashMap;

use mazeward::game::Cancel;
use mazeward::modes::{Level, Mode, Puzzle};
use mazeward::tui::input::MouseTarget;
use ratatui::layout::Rect;

use super::conditions::Condition;
use super::{coin, dragon, dungeon};
use crate::support::{Driver, level};

/// The last is what rung 20 stays under.
const LEAST_EFFORTS: [u32; 21] =
    [15, 20, 25, 33, 43, 56, 72, 94, 122, 159, 207, 269, 349, 454, 591, 768, 998, 1298, 1687, 2193, 2851];

/// Those that the level in a file would miss, had it been made for that rung.
pub fn missed_conditions(text: &str, rung: u32) -> Vec<Condition> {
    let level = level(text);
    let verdict = level.puzzle.solve(&Cancel::default());
    let Some(best) = verdict.best().filter(|_| verdict.is_proven()) else {
        return vec![Condition::ProvenWin];
    };
    let mut checks = match &level.puzzle {
        Puzzle::Coin(_) => coin::check(text, rung),
        Puzzle::Dungeon(dungeon) => dungeon::check(text, dungeon, best, rung),
        Puzzle::Dragon(maze) => dragon::check(text, maze, rung),
    };
    let wanted = LEAST_EFFORTS[rung as usize - 1]..LEAST_EFFORTS[rung as usize];
    let effort = level.puzzle.effort(&verdict, &Cancel::default());
    checks.push((Condition::EffortWithinTheRung, effort.is_some_and(|effort| wanted.contains(&effort))));
    checks.push((Condition::LargeTiles, has_large_tiles(level)));
    checks.into_iter().filter(|&(_, is_met)| !is_met).map(|(condition, _)| condition).collect()
}

/// Whether an 80 x 24 screen shows every cell, and as large as it shows those of an Expert level.
fn has_large_tiles(level: Level) -> bool {
    let cells = level.puzzle.course().grid().area();
    let large_tile = match level.mode() {
        Mode::Coin => 7 * 3,
        Mode::Dungeon => 8 * 4,
        Mode::Dragon => 4 * 2,
    };
    let hotspots = Driver::playing(level).hotspots();
    let mut characters = HashMap::new();
    for position in Rect::new(0, 0, 80, 24).positions() {
        if let Some(MouseTarget::Cell(cell)) = hotspots.at(position) {
            *characters.entry(cell).or_insert(0) += 1;
        }
    }
    characters.len() == cells && characters.into_values().max() >= Some(large_tile)
}
