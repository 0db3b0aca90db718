//! What a coin maze adds up for the player, and what it keeps to itself.

use mazeward::game::Cancel;
use mazeward::session::{Game, SolvedLevel, sentences};

use crate::support::{Driver, level};

const WEAK_ROBOT: &str = "S 20 30 40\n5 # # 50\n5 5 D 60";
const STRONG_ROBOT: &str = "S 20 30 40\n50 # # 50\n50 50 D 60";

#[test]
fn what_is_cut_off_is_shown_beside_what_best_leaves() {
    let mut driver = Driver::playing(level(WEAK_ROBOT));
    driver.shows("Best leaves 15").shows("Cut off 0").shows("Rung 1");
    driver.walk("E").shows("Cut off 15").lacks("Too many");
    driver.press("u").walk("S").shows("Too many cut off 200");
}

#[test]
fn a_pocket_with_one_door_counts_as_cut_off() {
    Driver::playing(level("S 1 D\n# 7 #\n# 9 #")).shows("Best leaves 16").shows("Cut off 16");
}

#[test]
fn the_robot_is_shown_only_where_it_is_a_rival() {
    Driver::playing(level(WEAK_ROBOT)).lacks("obot").walk("SSEE").lacks("obot");
    Driver::playing(level(STRONG_ROBOT)).shows("To beat robot 151").walk("SSEE").shows("Robot 150 coins");
}

#[test]
fn a_player_is_not_told_how_many_moves_best_takes() {
    let survey = |text| sentences::survey(&Game::new(SolvedLevel::new(level(text), &Cancel::default())));
    assert!(survey(WEAK_ROBOT).ends_with("Best: 200 coins, which leaves 15. Rung: 1."));
    assert!(survey(STRONG_ROBOT).ends_with("which leaves 150. The robot gets 150 coins. Rung: 1."));
}
