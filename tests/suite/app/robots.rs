//! Runaways, helpers and doublers on the screen and in sentences.

use mazeward::game::Cancel;
use mazeward::session::{Game, SolvedLevel, look};

use crate::support::{Driver, level};

const RUNAWAY: &str = "# S . . .\n. . . . D\nR # 10 10 .\n. 30 # # #";
const HELPER: &str = "S . . D\n. R 9 .\n# 4 # #\n\nrobot: helper";

#[test]
fn the_board_and_the_panel_show_the_robots_way_and_how_it_ends() {
    let mut driver = Driver::playing_in_glyphs(level(HELPER));
    driver.shows("Steer the helper").shows("Helper · Bag 0").shows("Cornered in 2 moves").shows("You lose 4");
    assert!(driver.board().contains('┆') && driver.board().contains('×'), "{}", driver.screen());
    driver
        .walk("E")
        .wait(1.0)
        .shows("Bag 4")
        .walk("E")
        .shows("The helper is cornered, and its bag of 4 is lost.");
    driver.wait(1.0).lacks("Bag").shows("Its path").press("u u").lacks("Its path");
}

#[test]
fn aids_that_assume_a_plain_sum_are_left_out() {
    for text in [RUNAWAY, "S 5 x2 D\n5 5 5 5"] {
        Driver::playing(level(text)).lacks("to spare").lacks("Robot").lacks("Too many");
        let survey = look(&Game::new(SolvedLevel::new(level(text), &Cancel::default())), "all").unwrap();
        assert!(!survey.contains("which leaves") && !survey.contains("The robot gets"), "{survey}");
    }
    // The pocket has one door, but the runaway can fetch what is in it.
    Driver::playing_in_glyphs(level(RUNAWAY)).lacks("30×");
}

#[test]
fn a_hint_gives_the_idea_of_a_robot_or_a_doubler_and_then_its_place() {
    for (text, idea, place) in [
        (RUNAWAY, "Corner the runaway when it holds 30 coins.", "Corner it on the marked cell."),
        (HELPER, "Best from here gets nothing from the helper.", "Hint: "),
        (
            "# R 9 D\nS . # .\n# . . .\n\nrobot: helper",
            "Get the helper home first, with 9 coins.",
            "Turn it aside by taking the marked cell.",
        ),
        (
            "S x2 D\n5 5 #",
            "Best from here holds 10 coins when it next doubles.",
            "Do that on the marked doubler, but do not go straight there.",
        ),
    ] {
        Driver::playing(level(text)).press("Tab Tab").shows(idea).press("Tab").shows(place);
    }
}

#[test]
fn the_robots_way_is_told_in_sentences() {
    let game = Game::new(SolvedLevel::new(level(HELPER), &Cancel::default()));
    let survey = look(&game, "all").unwrap();
    assert!(survey.contains("The helper is at 1,1, 1 south and 1 east, with 0."), "{survey}");
    assert!(survey.contains("it will be cornered in 2 moves, with 4."), "{survey}");
    assert!(survey.contains("the helper would go to 2,1."), "{survey}");
}

#[test]
fn the_editor_keeps_to_one_robot_and_three_doublers() {
    let mut driver = Driver::new().editing(&level("S . . . . 5 D"));
    driver.press("Right 9 Space Right 0 Space").shows("0,2: helper").press("Left").shows("0,1: empty");
    driver.press("8 Space Right Space Right Space Right Space").shows("limited to three").shows("0,4: empty");
}

#[test]
fn a_game_with_a_robot_is_saved_and_goes_on() {
    let mut driver = Driver::playing(level(HELPER));
    driver.walk("E").another().press("c").shows("Steps 1").shows("Bag 4");
}
