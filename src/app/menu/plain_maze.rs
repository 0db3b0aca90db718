//! The menu of plain mazes.

use super::entry::{Choice, Entry, numbered};
use crate::app::destination::{Destination, FormKind};
use crate::modes::{Difficulty, LevelKind, Recipe};

pub(super) fn entries() -> Vec<Entry> {
    let preset = |difficulty: Difficulty| {
        let detail = match difficulty {
            Difficulty::Easy => "It fits any window.",
            Difficulty::Medium | Difficulty::Hard => {
                "It scrolls as you go, and the overview shows all of it."
            }
            Difficulty::Expert => "Six thousand rooms. Run along the corridors.",
        };
        let choice = Choice::Generate(Recipe::preset(LevelKind::Maze, difficulty));
        Entry::new(difficulty.title(), detail, choice).with_value(LevelKind::Maze.preset_grid(difficulty))
    };
    let fit =
        Entry::new("Fit the window", "The largest maze that this window shows whole.", Choice::FitTheWindow);
    let others = [
        Entry::showing(
            "Custom",
            "Choose the size yourself.",
            Destination::Form(FormKind::Custom(LevelKind::Maze)),
        ),
        Entry::new(
            "Watch mazes being made",
            "Kruskal's algorithm carves each one, and the robot solves it.",
            Choice::Watch(Recipe::preset(LevelKind::Maze, Difficulty::Medium)),
        ),
    ];
    numbered([fit].into_iter().chain(Difficulty::ALL.map(preset)).chain(others))
}
