//! What the screen counts for the player, so that they can plan.

use mazeward::game::to_letters;

use crate::support::{Driver, level};

const COINS: &str = "S 11 12 13\n21 22 23 24\n31 32 33 34\n41 42 43 D";
const SIDE_CAVE: &str = "S--0--0--E\n|\n0--0--0  0\n\ntreasure: 1,2 7 0 0\ntorch: 9";

/// The numbers that the board has crossed off.
fn crossed_off(driver: &Driver) -> String {
    let board = driver.board();
    let words = board.split(|glyph: char| !glyph.is_ascii_digit() && glyph != '×');
    words.filter_map(|word| word.strip_suffix('×')).collect()
}

fn moves(driver: &Driver) -> String {
    to_letters(driver.game().history().moves())
}

#[test]
fn a_dungeon_counts_the_steps_to_end_and_dims_what_the_light_cannot_fetch() {
    let mut driver = Driver::playing(level(SIDE_CAVE));
    assert_eq!(crossed_off(driver.shows("Steps to End 3")), "");
    assert_eq!(crossed_off(driver.walk("E").shows("Steps to End 2")), "35");
}

#[test]
fn a_dungeon_says_at_once_when_end_is_out_of_reach() {
    let mut driver = Driver::playing(level(SIDE_CAVE));
    driver.walk("EWSE").lacks("out of reach").walk("E").shows("End is out of reach: the torch will not last");
    driver.another().press("c").shows("out of reach").press("u").lacks("out of reach");
    Driver::playing(level("S--0--E\n|\n0--0  0\n\nbridge: 0,0 S")).walk("S").shows("no passage leads there");
}

#[test]
fn both_ends_of_a_wrapping_passage_point_off_the_map() {
    let board = Driver::playing_in_glyphs(level("S--0--0--\n|\n0--0--E--\n")).board();
    assert_eq!(board.lines().filter(|row| row.contains('◂') && row.contains('▸')).count(), 2, "{board}");
}

#[test]
fn the_thiefs_sack_and_next_step_are_on_screen() {
    let dungeon =
        "S--0--0--0--0\n   |  |  |\n0  E  0  0  0\n\ntreasure: 0,1 1 0 0\ntreasure: 1,3 1 0 0\nthief: 0,2";
    let mut driver = Driver::playing_in_glyphs(level(dungeon));
    driver
        .shows("Sack 0")
        .shows("Takes 5 in 1 move")
        .shows("Take the gems → now,")
        .shows("and he turns east.");
    driver.walk("EE").shows("The thief takes 5").shows("Sack 5").shows("Leaves in 1 move");
}

#[test]
fn a_coin_maze_dims_what_is_cut_off_and_says_when_the_goal_is_sealed_off() {
    let mut driver = Driver::playing(level(COINS));
    driver.lacks("Cut off").walk("ESSSE").wait(1.0);
    assert_eq!(crossed_off(driver.shows("the best: 93").lacks("sealed")), "213141");
    driver.press("u").walk("W").shows("The goal is sealed off");
}

#[test]
fn one_key_follows_an_old_path_as_far_as_it_is_still_allowed() {
    let mut driver = Driver::playing(level(COINS));
    driver.walk("EEESSWWS").press(&"u ".repeat(7)).walk("S").lacks("back on your old path");
    // A false start must not push the old tail out.
    driver.walk("W").press("u").walk("EE").shows("You are back on your old path. Y follows it.");
    assert_eq!(moves(driver.press("y")), "ESEESWWS");

    let mut driver = Driver::playing(level(COINS));
    driver.walk("EEESSWWW").press(&"u ".repeat(7)).walk("SSEN").lacks("back on your old path");
    assert_eq!(moves(driver.walk("E").press("y")), "ESSENES");
}

#[test]
fn the_old_path_is_drawn_until_a_restart() {
    let dotted_lines = |driver: &Driver| driver.board().matches('┄').count();
    let mut driver = Driver::playing_in_glyphs(level(COINS));
    let without = dotted_lines(driver.walk("S").wait(1.0));
    assert!(dotted_lines(driver.press("u").walk("EEE").press("u u u").walk("S").wait(1.0)) > without);
    assert_eq!(dotted_lines(driver.press("r").walk("S").wait(1.0)), without);
}
