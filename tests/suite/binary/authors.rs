//! The editor, packs and codes, through the real binary.

use std::fs;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::support::eventually;
use crate::support::pty::Session;

#[test]
fn a_drawing_survives_a_kill_and_is_saved_as_a_level_file() {
    let home = TempDir::new().unwrap();
    let mut editor = Session::mazeward(home.path(), &["edit", "new.txt"]);
    editor.expect("new.txt is new");
    editor.send("3").expect("It needs an exit");
    editor.walk("SW").send("4 ").expect("Par 2");
    let is_kept = || {
        home.path()
            .join("drawings")
            .read_dir()
            .ok()?
            .flatten()
            .find(|file| fs::read_to_string(file.path()).is_ok_and(|text| text.contains("exit")))
    };
    eventually(|| {
        is_kept()
            .filter(|file| !file.file_name().to_string_lossy().starts_with('.'))
            .ok_or("no drawing".to_owned())
    });
    editor.signal(Signal::KILL);
    editor.exit();

    let mut editor = Session::mazeward(home.path(), &["edit", "new.txt"]);
    editor.expect("Par 2");
    assert!(editor.send("\x13q").exit().success());
    assert!(
        fs::read_to_string(home.path().join("new.txt")).unwrap().starts_with("9 13 0\nXXXXXXXXXXXXX\nXH")
    );
    assert_eq!(home.path().join("drawings").read_dir().unwrap().count(), 0);
}

#[test]
fn a_name_is_saved_in_the_maps_folder_and_a_folder_there_is_a_pack() {
    let home = TempDir::new().unwrap();
    let mut editor = Session::mazeward(home.path(), &["edit", "coin-easy-7"]);
    editor.expect("It can be won");
    editor.send("\x13\x15trip/1\r").expect("Saved as");
    editor.send("q").exit();
    let mut game = Session::mazeward(home.path(), &["play", "maps/trip"]);
    game.expect("▸ 1 1 ");
    game.send("\r").expect("Coin maze · 1 ");
}

#[test]
fn a_mode_word_or_an_id_wins_over_a_folder_of_that_name() {
    let home = TempDir::new().unwrap();
    for (name, shown) in
        [("coin", "Coin maze · Easy"), ("coin-easy-7", "Coin maze · Easy"), ("coin-pack", "Nothing here yet")]
    {
        fs::create_dir(home.path().join(name)).unwrap();
        Session::mazeward(home.path(), &["play", name]).expect(shown);
    }
}
