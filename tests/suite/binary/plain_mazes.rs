//! The word `maze`, and what `generate` says of its seed.

use std::fs;

use tempfile::TempDir;

use crate::support::pty::Session;

#[test]
fn maze_is_a_kind_of_level_unless_a_file_has_that_name() {
    let home = TempDir::new().unwrap();
    Session::mazeward(home.path(), &["play", "maze", "--rows", "2", "--cols", "3"]).expect("Maze 5 x 7");
    Session::mazeward(home.path(), &["watch", "maze", "--loop"]).expect("Kruskal's algorithm");
    for (name, command) in [("maze", "play"), ("maze", "watch"), ("coin", "watch")] {
        fs::write(home.path().join(name), "#S..E#\n\nname: From a file").unwrap();
        Session::mazeward(home.path(), &[command, name]).expect("From a file");
    }
}

#[test]
fn generate_tells_a_terminal_how_to_make_the_level_again() {
    let home = TempDir::new().unwrap();
    Session::mazeward(home.path(), &["generate", "coin"]).expect("This is coin-easy-");
    Session::mazeward(home.path(), &["generate", "maze"]).expect("add --seed ");
}

#[test]
fn a_demo_that_is_paused_waits_at_its_first_step() {
    let home = TempDir::new().unwrap();
    let mut session = Session::mazeward(home.path(), &["watch", "maze", "--paused"]);
    assert!(!session.expect("Space play").contains("pause"));
    session.send(" ").expect("Space pause");
}
