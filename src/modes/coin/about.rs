//! What the coin maze offers, and how it says things.

use crate::game::{Obstacle, Tally};
use crate::modes::difficulty::Difficulty;
use crate::modes::english::count;
use crate::modes::features::Features;
use crate::modes::words::Words;

pub const FEATURES: Features =
    Features { can_wait: false, has_corridors: false, races_the_robot: true, is_one_path: true };

pub struct CoinWords;

impl Words for CoinWords {
    fn blurb(&self) -> &'static str {
        "Walk over the richest piles, never twice, and out-collect the robot."
    }

    fn difficulty_blurb(&self, difficulty: Difficulty) -> &'static str {
        match difficulty {
            Difficulty::Easy => "Small enough to plan in your head.",
            Difficulty::Medium => "More piles, and more to leave behind.",
            Difficulty::Hard => "Room for a very long walk, and many ways to spoil it.",
            Difficulty::Expert => "Copper, silver and gold. One path is best, and it takes all the gold.",
        }
    }

    fn help(&self) -> &'static str {
        include_str!("../../../assets/help/coin.txt")
    }

    fn rules_in_brief(&self) -> &'static str {
        "Collect the pile on each cell that you enter, and finish on D. No cell can be entered twice."
    }

    fn turn(&self) -> &'static str {
        "move"
    }

    fn score(&self, score: u32) -> Option<String> {
        Some(count(score, "coin"))
    }

    fn short_result(&self, tally: Tally) -> String {
        count(tally.score, "coin")
    }

    fn won(&self) -> &'static str {
        "Reached D"
    }

    // The best path is the richest and not the quickest, so its length would only puzzle.
    fn missed_win(&self, _: u32) -> String {
        "kept a way to D".to_owned()
    }

    fn obstacle(&self, _: Obstacle) -> &'static str {
        "no path leads from S to D"
    }
}
