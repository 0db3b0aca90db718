//! The mouse, the clipboard and the keys file, through the real binary in a pseudo-terminal.

use std::fs;

use tempfile::TempDir;
use vt100::MouseProtocolMode;

use crate::support::eventually;
use crate::support::pty::Session;

#[test]
fn a_level_is_opened_won_and_copied_with_the_mouse_alone() {
    let home = TempDir::new().unwrap();
    let mut game = Session::mazeward(home.path(), &["--ascii"]);
    game.click("More").click("Enter a code").expect("A level ID");
    game.send("coin-easy-7").click("start").expect("Steps 0");
    assert_eq!(game.screen().mouse_protocol_mode(), MouseProtocolMode::AnyMotion);
    game.click(" D  ").expect("Reached the goal");
    game.click("share").expect("coin-easy-7:");
    eventually(|| {
        (game.screen().mouse_protocol_mode() == MouseProtocolMode::None).then_some(()).ok_or(String::new())
    });
    // This is how "coin-easy-7:" starts in base 64.
    assert!(String::from_utf8_lossy(&game.output()).contains("\x1b]52;c;Y29pbi1lYXN5LTc6"));
    game.send("\x1b").click("menu").click("back").click("Quit");
    assert!(game.exit().success());
    game.expect_terminal_given_back();
}

#[test]
fn movement_that_changes_nothing_draws_nothing() {
    const MOVEMENTS: usize = 79;
    let home = TempDir::new().unwrap();
    let mut game = Session::mazeward(home.path(), &["play", "dungeon-easy-7"]);
    // Each frame hides the cursor.
    let frames = |game: &Session| String::from_utf8_lossy(&game.output()).matches("\x1b[?25l").count();
    game.expect("Esc menu");
    let before = frames(&game);
    for column in 1..=MOVEMENTS {
        game.send(&format!("\x1b[<35;{column};9M\x1b[<65;{column};9M"));
    }
    game.send("u").expect("nothing to undo");
    // The key draws one, and so does each piece of work that ends meanwhile.
    let drawn = eventually(|| (frames(&game) > before).then(|| frames(&game) - before).ok_or(String::new()));
    assert!(drawn < MOVEMENTS / 4, "{drawn} frames");
}

#[test]
fn a_setting_gives_the_mouse_back_at_once_and_for_good() {
    let home = TempDir::new().unwrap();
    let mut game = Session::mazeward(home.path(), &[]);
    game.click("More").click("Settings").click("Mouse").expect("Mouse Off");
    eventually(|| {
        (game.screen().mouse_protocol_mode() == MouseProtocolMode::None).then_some(()).ok_or(String::new())
    });
    game.send("q").exit();
    let mut again = Session::mazeward(home.path(), &[]);
    again.expect("The Descent");
    assert_eq!(again.screen().mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn the_keys_file_is_read_and_its_mistakes_are_named() {
    let home = TempDir::new().unwrap();
    fs::write(
        home.path().join("keys.toml"),
        "\u{feff}right = \"é\"\r\nleft = \"q\"\r\nquit = \"a\"\r\nfly = \"f\"\r\n",
    )
    .unwrap();
    let mut game = Session::mazeward(home.path(), &["play", "dungeon-easy-7"]);
    game.expect("Esc menu");
    assert!(game.send("éqвa").exit().success());
    game.expect("line 4: \"fly\" is ignored");
    assert_eq!(crate::support::saved_moves(home.path()), "EW");
}
