//! What the dragon maze offers, and how it says things.

use crate::game::{Obstacle, Tally};
use crate::modes::difficulty::Difficulty;
use crate::modes::english::count;
use crate::modes::features::Features;
use crate::modes::words::Words;

pub const FEATURES: Features =
    Features { can_wait: true, has_corridors: true, races_the_robot: false, is_one_path: false };

pub struct DragonWords;

impl Words for DragonWords {
    fn blurb(&self) -> &'static str {
        "Take the key, freeze or trap the dragon, and get out in time."
    }

    fn difficulty_blurb(&self, difficulty: Difficulty) -> &'static str {
        match difficulty {
            Difficulty::Easy => "A stalker: trap it behind a wall.",
            Difficulty::Medium => "A hunter: lead it round a loop.",
            Difficulty::Hard => "A swift dragon: two steps to your one. You will need the orb.",
            Difficulty::Expert => "Small and deep, with two dragons, cracked walls or gates. No time limit.",
        }
    }

    fn help(&self) -> &'static str {
        include_str!("../../../assets/help/dragon.txt")
    }

    fn rules_in_brief(&self) -> &'static str {
        "Take the key, and then reach the exit in time. Each dragon moves after each of your turns, and eats \
         you if you meet. An orb freezes it for three turns. A dragon drives off another that it walks into, \
         and smashes cracked walls. Whoever steps on a plate swaps the gates. look says what each will do."
    }

    fn turn(&self) -> &'static str {
        "turn"
    }

    fn score(&self, _: u32) -> Option<String> {
        None
    }

    fn short_result(&self, tally: Tally) -> String {
        count(tally.moves, "turn")
    }

    fn outlook(&self, tally: Tally) -> String {
        format!("in {} in all", self.short_result(tally))
    }

    fn won(&self) -> &'static str {
        "Escaped"
    }

    fn missed_win(&self, win_in: u32) -> String {
        format!("escaped in {} in all", count(win_in, "turn"))
    }

    fn peril(&self) -> &'static str {
        "the dragon would eat you there"
    }

    fn obstacle(&self, obstacle: Obstacle) -> &'static str {
        match obstacle {
            Obstacle::Opponents => "the dragon stops every way out",
            Obstacle::Barriers => "no safe way can be opened past its gates or cracked walls",
            _ => "walls shut off the key or the way out",
        }
    }
}
