//! The key bar has the few keys that matter now.

use mazeward::modes::Mode;
use mazeward::store::{Track, campaign};

use crate::support::{Driver, generated, level};

fn bar(driver: &Driver) -> String {
    driver.screen().lines().last().unwrap().trim().to_owned()
}

#[test]
fn the_first_levels_bring_in_undo_wait_and_hint() {
    let bars = [
        "←↑↓→ move  Enter more  ? help  Esc menu",
        "←↑↓→ move  U undo  Enter more  ? help  Esc menu",
        "←↑↓→ move  Space wait  U undo  Enter more  ? help  Esc menu",
        "←↑↓→ move  Space wait  U undo  Tab hint  Enter more  ? help  Esc menu",
    ];
    for (id, expected) in Track::MainPath.ids(Mode::Dragon).zip(bars) {
        assert_eq!(bar(&Driver::playing(id.stage().level.clone())), expected);
    }
}

#[test]
fn a_key_works_before_it_is_shown_and_is_shown_to_a_player_who_starts_again() {
    let mut driver = Driver::playing(campaign(Mode::Coin)[0].level.clone());
    assert_eq!(driver.walk("EE").press("u").lacks("U undo").moves(), "E");
    driver.press("r").shows("U undo").shows("Tab hint");
}

#[test]
fn help_lists_the_rest_and_speaks_of_a_time_limit_only_where_there_is_one() {
    Driver::playing(generated("dragon-easy-7"))
        .press("?")
        .shows("time limit")
        .press("End")
        .shows("O solution");
    Driver::playing(generated("dragon-expert-7")).press("?").lacks("time limit").lacks("in time");
    Driver::playing(level("S 7 D")).press("? End").lacks("Space");
}

#[test]
fn long_names_of_keys_crowd_out_other_keys_but_not_the_way_to_them() {
    let first = Driver::new();
    let keys = "wait = \"Backspace\"\nundo = \"Ctrl-U\"\nhint = \"Delete\"\nhelp = \"Ctrl-K\"\n";
    std::fs::write(first.home().join("keys.toml"), keys).unwrap();
    let driver = first.another().with_level(generated("dragon-easy-7"));
    assert_eq!(bar(&driver), "←↑↓→ move  Backspace wait  Ctrl-U undo  Enter more  Ctrl-K help  Esc menu");
}
