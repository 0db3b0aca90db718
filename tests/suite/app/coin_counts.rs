//! What a coin maze adds up for the player, and what it keeps to itself.

use mazeward::game::Cancel;
use mazeward::session::{Game, SolvedLevel, sentences};

use crate::support::{Driver, level};

const WEAK_ROBOT: &str = "S 20 30 40\n5 # # 50\n5 5 D 60";
const STRONG_ROBOT: &str = "S 20 30 40\n50 # # 50\n50 50 D 60";

#[test]
fn the_coins_to_spare_are_what_can_be_cut_off_without_losing_the_best() {
    let mut driver = Driver::playing(level("S 20 30 40\n5 # # 50\n5 5 D 70"));
    driver.shows("Coins to spare 15");
    driver.walk("E").shows("Coins to spare 0").lacks("Too many");
    driver.press("u").walk("S").shows("Too many cut off").lacks("to spare");
}

#[test]
fn a_pocket_with_one_door_counts_as_cut_off() {
    Driver::playing(level("S 1 D\n# 7 #\n# 9 #")).shows("Coins to spare 0").shows("7×").shows("9×");
}

#[test]
fn the_robot_is_shown_only_where_it_is_a_rival() {
    Driver::playing(level(WEAK_ROBOT)).lacks("obot").walk("SSEE").lacks("obot");
    Driver::playing(level(STRONG_ROBOT)).shows("Robot ━━━━━━━━── 150");
}

#[test]
fn a_player_is_not_told_how_many_moves_best_takes() {
    let survey = |text| sentences::survey(&Game::new(SolvedLevel::new(level(text), &Cancel::default())));
    assert!(survey(WEAK_ROBOT).ends_with("Best: 200 coins, which leaves 15."));
    assert!(survey(STRONG_ROBOT).ends_with("which leaves 150. The robot gets 150 coins."));
}
