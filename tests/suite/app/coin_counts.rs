//! What a coin maze adds up for the player, and what it keeps to itself.

use mazeward::game::Cancel;
use mazeward::session::{Game, SolvedLevel, look};

use crate::support::{Driver, generated, level};

const WEAK_ROBOT: &str = "S 30 20 40\n5 # # 50\n5 5 D 60";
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
    let survey = |text| look(&Game::new(SolvedLevel::new(level(text), &Cancel::default())), "all").unwrap();
    assert!(survey(WEAK_ROBOT).contains("Best: 200 coins, which leaves 15. You have"));
    assert!(survey(STRONG_ROBOT).contains("which leaves 150. The robot gets 150 coins. You have"));
}

#[test]
fn the_robot_runs_a_generated_maze_first_and_leaves_its_trail() {
    let mut driver = Driver::playing_in_glyphs(generated("coin-medium-7"));
    let at_first = driver.shows("The robot goes first").board();
    assert!(at_first.contains('R') && !at_first.contains('@'));
    assert_ne!(driver.wait(1.0).shows("The robot goes first").board(), at_first);
    let board = driver.wait(1.2).lacks("goes first").board();
    assert!(board.contains('@') && board.contains(['┄', '┆']) && driver.app.next_frame().is_none());
}

#[test]
fn any_key_skips_the_robot_and_only_a_move_does_more() {
    for key in ["Enter", "Space", "é", "u"] {
        let mut driver = Driver::playing(generated("coin-easy-7"));
        assert_eq!(driver.press(key).lacks("goes first").shows("Steps 0").moves(), "", "{key}");
    }
    let mut driver = Driver::playing(generated("coin-easy-7"));
    assert!(driver.solve().game().standing().is_won());
}

#[test]
fn the_robot_does_not_go_first_with_reduced_motion_in_a_game_that_has_begun_or_on_other_levels() {
    Driver::with_settings("reduced_motion = true")
        .with_level(generated("coin-easy-7"))
        .lacks("goes first")
        .shows("Robot");
    let mut driver = Driver::playing(generated("coin-easy-7"));
    let first_move = &crate::support::best_moves(&generated("coin-easy-7"))[..1];
    driver.walk(first_move).another().press("c").shows("Steps 1").lacks("goes first");
    Driver::playing(generated("coin-expert-2")).lacks("goes first");
}

#[test]
fn the_result_says_whether_you_or_the_robot_won() {
    let playing = |text| Driver::playing(level(text));
    playing(STRONG_ROBOT).walk("EEESSW").shows("You beat the robot,").shows("200 to 150.");
    playing(STRONG_ROBOT).walk("SSEE").shows("You and the robot");
    playing("S 20 30 40\n90 # # 50\n90 90 D 60").walk("EEESSW").shows("The robot wins, 270 to");
}
