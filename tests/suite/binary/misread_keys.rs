//! Input that is easily taken for something else, through the real binary in a pseudo-terminal.

use std::fs;

use tempfile::TempDir;

use crate::support::eventually;
use crate::support::pty::{MAZEWARD, Session, command};
use crate::support::saved_moves;

fn start(args: &[&str], ready: &str) -> (TempDir, Session) {
    let home = TempDir::new().unwrap();
    let mut game = Session::mazeward(home.path(), args);
    game.expect(ready);
    (home, game)
}

fn at_the_title() -> (TempDir, Session) {
    start(&[], "The Descent")
}

fn in_a_dungeon() -> (TempDir, Session) {
    start(&["play", "dungeon-easy-7"], "Par")
}

#[test]
fn escape_is_not_lost_in_the_key_or_report_that_follows_it() {
    for sequence in ["\x1b\x1b[C", "\x1b[1;3C", "\x1b\x1bOC", "\x1b\x1b[<35;1;1M", "\x1bd"] {
        let (home, mut game) = in_a_dungeon();
        game.walk("E").expect("Moves 1");
        game.send(sequence).expect("Continue");
        assert!(game.send("q").exit().success());
        assert_eq!(saved_moves(home.path()), "E", "{sequence:?}");
    }
}

#[test]
fn the_key_after_escape_is_obeyed_too() {
    for down in ["\x1b\x1b[B", "\x1b[1;3B"] {
        let (_home, mut game) = at_the_title();
        game.send("3").expect("Watch the robot");
        game.send(down).expect("▸ 4 Dungeon");
    }
}

#[test]
fn two_escapes_together_go_back_twice() {
    let (_home, mut game) = at_the_title();
    game.send("77").expect("Reduced motion");
    game.send("\x1b\x1b").expect("The Descent");
}

#[test]
fn a_key_after_a_sequence_that_was_cut_short_still_works() {
    let (_home, mut game) = in_a_dungeon();
    game.send("\x1b[1;\x1b[C").expect("Moves 1");
}

#[test]
fn a_letter_and_a_dash_that_arrive_together_hold_no_key_back() {
    let (_home, mut game) = in_a_dungeon();
    game.send("d-").expect("Moves 1");
    game.send("a-d-a-").expect("Moves 4");
    // Keys that look like the start of a level's ID are obeyed too: C shares the level.
    game.send("c-").expect("Share this level");
}

#[test]
fn keys_typed_ahead_are_still_keys() {
    let (_home, mut game) = in_a_dungeon();
    game.send("dada-d").expect("Moves 5");
    let (_home, mut game) = at_the_title();
    game.send("74").expect("A level ID");
    game.send("dungeon-easy-7\r").expect("Moves 0");
}

#[test]
fn mouse_reports_on_their_way_at_exit_do_not_reach_the_shell() {
    let home = TempDir::new().unwrap();
    let script = r#""$0"; echo over; read -r line; echo "got <$line>""#;
    let mut shell = Session::start(command("sh", home.path(), &["-c", script, MAZEWARD]));
    shell.expect("The Descent");
    shell.send("q");
    // A terminal goes on reporting for a moment after the game has asked it to stop.
    eventually(|| {
        let has_left = !shell.screen().alternate_screen();
        shell.send("\x1b[<35;9;9M");
        has_left.then_some(()).ok_or("the game is still on screen".to_owned())
    });
    shell.send("\x1b[<35;9;9M").expect("over");
    shell.send("\r").expect("got <>");
}

#[test]
fn control_with_a_cyrillic_letter_is_control_with_the_latin_one() {
    let (_home, mut game) = at_the_title();
    let cyrillic_on_c = u32::from('с');
    assert!(game.send(&format!("\x1b[{cyrillic_on_c};5u")).exit().success());
}

#[test]
fn a_serbian_player_has_serbian_keys_from_the_first() {
    let home = TempDir::new().unwrap();
    let mut serbian = command(MAZEWARD, home.path(), &["play", "dungeon-easy-7"]);
    serbian.env("LC_ALL", "sr_RS.UTF-8");
    let mut game = Session::start(serbian);
    game.expect("Par");
    game.send("д").expect("Moves 1");
    game.send("у").expect("Moves 0");
    assert!(game.send(&format!("\x1b[{};5u", u32::from('ц'))).exit().success());
}

#[test]
fn the_french_digit_row_needs_no_shift_and_settings_name_the_keys_file() {
    let (home, mut game) = at_the_title();
    game.send("èèè").expect("To change the keys");
    let unbroken = game.screen().contents().replace(['\n', ' ', '│'], "");
    assert!(unbroken.contains(home.path().join("keys.toml").to_str().unwrap()), "{unbroken}");
}

#[test]
fn the_bar_shows_four_arrows_whatever_letters_also_move() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("keys.toml"), "up = ['z', 'k']\nleft = ['q', 'h']\nquit = 'a'").unwrap();
    let mut game = Session::mazeward(home.path(), &["play", "dungeon-easy-7"]);
    game.expect("←↑↓→ move");
    game.send("dq").expect("Moves 2");
}
