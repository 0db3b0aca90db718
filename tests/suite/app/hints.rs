//! The three steps of a hint.

use mazeward::game::to_letters;

use crate::support::{Driver, generated, level};

const SMASH: &str = "XXXXXXX\nX...XXX\nX.XHC.E\nX...XDX\nXXXXXXX";

#[test]
fn a_hint_gives_the_idea_and_then_its_place_and_then_moves() {
    let mut driver = Driver::playing_in_glyphs(level(SMASH));
    driver
        .press("Tab Tab")
        .shows("Idea: Get the dragon to smash a way for you.")
        .lacks("✦")
        .shows("Assisted");
    assert_eq!(driver.press("Tab").shows("Lead it into the marked wall.").shows("✦").hint(), None);
    let first = driver.press("Tab").shows("Hint: ").hint().unwrap();
    driver.walk(&to_letters(&[first])).shows("✦").press("Tab").shows("Hint: ");
    driver.press("u").shows("✦").press("Tab").shows("Hint: ");
    driver.press("r").lacks("✦").press("Tab Tab").shows("Idea: ");
}

#[test]
fn the_steps_go_on_after_a_move_that_the_hint_did_not_mean() {
    let mut driver = Driver::playing(level(SMASH));
    driver.press("Tab Tab").walk("Z").press("Tab").shows("the marked wall");
}

#[test]
fn a_coin_maze_and_a_dungeon_mark_the_place_without_hiding_it() {
    let mut driver = Driver::playing_in_glyphs(level("S 20 30 40\n9 # # 50\n5 1 D 60"));
    driver.press("Tab Tab").shows("Best from here leaves 15 coins, in 3 piles.").lacks("✦");
    driver.press("Tab").shows("Leave the marked pile.").shows("9 ✦");
    Driver::playing_in_glyphs(generated("dungeon-medium-3"))
        .press("Tab Tab")
        .lacks("✦")
        .press("Tab")
        .shows("✦");
}
