//! What the dungeon offers, and how it says things.

use crate::game::{Obstacle, Tally};
use crate::modes::difficulty::Difficulty;
use crate::modes::english::count;
use crate::modes::features::Features;
use crate::modes::words::Words;

pub const FEATURES: Features =
    Features { can_wait: false, has_corridors: true, races_the_robot: false, is_one_path: false };

pub struct DungeonWords;

impl Words for DungeonWords {
    fn blurb(&self) -> &'static str {
        "Caves and tunnels, with more treasure than your torch has light for."
    }

    fn difficulty_blurb(&self, difficulty: Difficulty) -> &'static str {
        match difficulty {
            Difficulty::Easy => "No torch: take everything, in the fewest moves.",
            Difficulty::Medium => "The torch will not last for every cave.",
            Difficulty::Hard => "A short torch, and passages that wrap round the edges.",
            Difficulty::Expert => "Oil, rope bridges or a thief. The nearest treasure is seldom the best.",
        }
    }

    fn help(&self) -> &'static str {
        include_str!("../../../assets/help/dungeon.txt")
    }

    fn rules_in_brief(&self) -> &'static str {
        "Entering a cave takes its gems. Entering End ends the game, so go there last, before the torch \
         goes out. Oil adds moves to the torch. A rope bridge falls once you have crossed it. The thief \
         makes for the nearest treasure, by no bridge: meet him, and his sack is yours."
    }

    fn turn(&self) -> &'static str {
        "move"
    }

    fn score(&self, score: u32) -> Option<String> {
        Some(format!("{score} in treasure"))
    }

    fn short_result(&self, tally: Tally) -> String {
        format!("{} in {}", tally.score, count(tally.moves, "move"))
    }

    fn won(&self) -> &'static str {
        "Reached the End"
    }

    // The best route is the richest and not the quickest, so its length would only puzzle.
    fn missed_win(&self, _: u32) -> String {
        "kept End in reach".to_owned()
    }

    fn out_of_time(&self) -> &'static str {
        "Torch went out"
    }

    fn obstacle(&self, _: Obstacle) -> &'static str {
        "no passage leads to End"
    }
}
