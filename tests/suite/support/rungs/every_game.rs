//! What a rung asks of every game.

use mazeward::game::Cancel;
use mazeward::modes::{Level, Puzzle};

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
    checks.push((Condition::Sprites, has_sprites(level)));
    checks.into_iter().filter(|&(_, is_met)| !is_met).map(|(condition, _)| condition).collect()
}

/// On an 80 x 24 screen. Among glyphs, the player is an `@`.
fn has_sprites(level: Level) -> bool {
    !Driver::playing(level).board().contains('@')
}
