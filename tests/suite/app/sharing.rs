//! A code is shown only when it is asked for, and then whole.

use std::fs;

use mazeward::formats::write_level_code;
use mazeward::maze::Dice;
use mazeward::tui::Next;
use mazeward::tui::screens::editor::Editor;

use crate::support::{Driver, generated, level};

/// The lines of the text that is being shared.
fn shown(driver: &Driver) -> Vec<String> {
    driver.screen().lines().skip(3).take_while(|line| !line.is_empty()).map(String::from).collect()
}

#[test]
fn a_result_shows_no_code_until_it_is_shared_and_then_the_mouse_is_given_back() {
    let mut driver = Driver::playing(level("H..E"));
    assert!(driver.solve().lacks("mw1-").app.wants_mouse());
    assert!(!driver.press("c").lacks("Copied").app.wants_mouse());
    assert_eq!(Some(shown(&driver).concat()), driver.clipboard);
    Driver::new().paste(&shown(&driver).join("\n")).shows("Replay");
    driver.press("Tab").shows("Share this level");
    assert_eq!(driver.clipboard, write_level_code(&level("H..E")).ok());
    assert!(driver.press("Esc").shows("Escaped").app.wants_mouse());
    let last_run = driver.app.context.last_run.unwrap();
    assert!(last_run.share_code.is_none() && last_run.replay.extension().unwrap() == "json");
}

#[test]
fn a_code_longer_than_the_window_is_shown_in_parts_that_make_up_the_whole() {
    let dice = &mut Dice::new(1);
    let mut row = || Vec::from_iter((0..48).map(|_| dice.within(1..=99).to_string())).join(" ");
    let rows = Vec::from_iter((0..48).map(|_| row())).join(" #\n");
    let editor = Editor::of_copy(&level(&format!("S D{}\n{rows} #", " #".repeat(47)))).unwrap();
    let mut driver = Driver::new();
    // Its verdict would take seconds, and sharing does not wait for that.
    driver.held_work = Some(Vec::new());
    let mut driver = driver.opening(Next::Show(editor));
    let mut lines = shown(driver.press("c").shows("part 1 of 3"));
    for _ in 0..2 {
        lines.extend(shown(driver.press("Down")));
    }
    assert_eq!(Some(lines.concat()), driver.clipboard);
}

#[test]
fn a_code_is_written_to_a_file_and_a_taken_name_is_asked_about() {
    let mut driver = Driver::new().with_real_folders().with_level(generated("coin-easy-7"));
    let file = driver.home().join("to-share/coin-easy-7-level.txt");
    driver.press("c Enter Enter").shows("Written to");
    assert_eq!(fs::read_to_string(&file).unwrap(), "coin-easy-7\n");
    fs::write(&file, "mine").unwrap();
    driver
        .press("Enter Enter")
        .shows("That name is taken")
        .press("Enter Ctrl-U n e w Enter")
        .shows("Written to");
    driver.press("Enter Enter").click("Call it").shows("Written to");
    for name in ["new", "coin-easy-7-level-2.txt"] {
        assert_eq!(fs::read_to_string(file.with_file_name(name)).unwrap(), "coin-easy-7\n");
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    driver.press("Enter Enter").click("Replace it").shows("Written to");
    assert_eq!(fs::read_to_string(&file).unwrap(), "coin-easy-7\n");
}
