//! Any keyboard plays the game, and the keys file changes it.

use std::fs;

use mazeward::tui::input::keys::Key;

use crate::support::{Driver, generated, level, path};

const ROOM: &str = "xxxxxxx\nx     x\nx H   x\nx    Ex\nxxxxxxx\n";

fn with_keys(text: &str) -> Driver {
    Driver::with_files(&[("keys.toml", text)]).with_level(level(ROOM))
}

/// The example in the manual that starts with this comment.
fn example(heading: &str) -> String {
    let manual = fs::read_to_string(path("docs/keys-and-mouse.md")).unwrap();
    let block = manual.split("```").find(|block| block.starts_with(&format!("toml\n# {heading}"))).unwrap();
    block.trim_start_matches("toml").to_owned()
}

#[test]
fn the_manuals_examples_steer_and_take_no_actions_key() {
    for (layout, keys) in [("AZERTY", "z q s d"), ("Dvorak", ", a o e")] {
        let mut driver = with_keys(&example(layout));
        driver.lacks("Warning").press(keys);
        assert_eq!((driver.moves().as_str(), driver.has_quit), ("NWSE", false), "{layout}");
    }
}

#[test]
fn the_bar_help_and_messages_follow_the_keys_file() {
    let mut driver = with_keys("undo = \"z\"\nrestart = [\"Ctrl-R\"]\nsolution = \"f\"\n");
    driver.shows("Z undo").press("Right u");
    assert_eq!(driver.moves(), "E");
    driver.press("f").shows("Press F again");
    driver.press("Ctrl-R").shows("Z").lacks("U ");
    driver.press("? End").shows("Z undo").shows("Ctrl-R restart");
}

#[test]
fn a_wrong_entry_is_named_and_the_rest_apply() {
    let faults = [
        ("jump = \"b\"", "line 1: \"jump\" is ignored: there is no such action"),
        ("hint = \"Hyper\"", "\"Hyper\" is not a key"),
        ("hint = z z", "line 1: \"hint = z z\" is ignored"),
        ("hint = \"Enter\"", "Enter always means \"choose\""),
        ("hint = \"\\u001b[2J\"", "is not a key"),
    ];
    for (entry, warning) in faults {
        let mut driver = with_keys(&format!("{entry}\nright = \"f\"\n"));
        driver.shows(warning).press("f");
        assert!(!driver.screen().contains('\x1b'));
        assert_eq!(driver.moves(), "E", "{entry}");
    }
    with_keys("left = \"o\"").shows("\"solution\" has lost its key");
}

#[test]
fn an_action_that_is_gone_is_told_by_its_line_and_costs_no_other_key() {
    for gone in "rename duplicate delete new_pack move_to_pack move_up move_down plain_maze".split(' ') {
        let mut driver = with_keys(&format!("undo = \";\"\n{gone} = \"x\"\nright = \"z\"\n"));
        driver.shows(&format!("line 2: \"{gone}\" is ignored")).shows("delete this line");
        assert_eq!((driver.press("z z ;").moves().as_str(), driver.app.notices.all().len()), ("E", 1));
    }
}

#[test]
fn cyrillic_letters_and_the_keypad_steer() {
    for keys in ["ц ф ы в", "Ц Ф Ы В", "8 4 2 6"] {
        assert_eq!(Driver::playing(level(ROOM)).press(keys).moves(), "NWSE", "{keys}");
    }
    Driver::new().press("7 4 цф").shows("цф");
}

#[test]
fn a_letter_of_one_cyrillic_layout_shows_that_the_others_are_of_that_layout() {
    let mut driver = Driver::playing(level(ROOM));
    assert_eq!(driver.press("Њ а с д").moves(), "NWSE");
    assert_eq!(driver.press("у у з").moves(), "NWS");
    assert_eq!(driver.press("ы в ц г").moves(), "NWSSE");
    driver.press("с").shows("Share this level");
}

#[test]
fn a_held_key_is_not_a_second_press() {
    for key in [Key::Char('o'), Key::Tab, Key::Char('n')] {
        let mut driver = Driver::playing(generated("dragon-easy-7"));
        driver.hold(key).shows("again").shows("dragon-easy-7");
        assert!(!driver.game().is_assisted(), "{key:?}");
    }
    assert!(Driver::playing(generated("dragon-easy-7")).press("Tab Tab").game().is_assisted());
}

#[test]
fn arrows_enter_and_escape_reach_every_action() {
    let mut driver = Driver::playing(level(ROOM));
    driver.press("Right").choose_action("Wait");
    assert_eq!(driver.moves(), "EZ");
    driver.choose_action("Undo").choose_action("Undo").choose_action("Redo");
    assert_eq!(driver.moves(), "E");
    driver.choose_action("Solution").shows("Solution");
    driver.press("Down").shows("Actions").shows("Faster").press("Esc Esc");
    driver.choose_action("Quit");
    assert!(driver.has_quit);
}

#[test]
fn an_arrow_left_over_from_the_game_leaves_the_result_in_view() {
    let mut driver = Driver::playing(level(ROOM));
    driver.walk("SEEEEE").lacks("Actions").wait(1.0).press("Down").shows("Actions").shows("Review");
}

#[test]
fn a_text_field_has_cursor_keys() {
    let mut driver = Driver::new();
    driver
        .press("7 4 xcoin-esy-7 Left Left Left Left a Home Delete End 7 Enter")
        .shows("Coin maze · Easy · coin-easy-77");
}
