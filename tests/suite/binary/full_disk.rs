//! Quitting after the disk has been full. A limit on the size of files stands in for that.

use std::fs;
use std::path::Path;

use mazeward::store::files_under;
use rustix::process::{Resource, getrlimit, prlimit};
use tempfile::TempDir;

use crate::support::pty::{MAZEWARD, Session, command};

/// `subcommand` is given a level that has no ID, so that a game of it is named by its replay's file.
fn on_a_full_disk(subcommand: &str, keys: &str, done: &str) -> (TempDir, Session) {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("hall.txt"), "H..E\n").unwrap();
    let script = format!("ulimit -S -f 0; exec \"$0\" {subcommand} hall.txt");
    let mut game = Session::start(command("sh", home.path(), &["-c", &script, MAZEWARD]));
    game.expect("Esc");
    game.send(keys).expect("Cannot save");
    game.expect(done);
    (home, game)
}

fn free_the_space(game: &Session) {
    prlimit(Some(game.pid()), Resource::Fsize, getrlimit(Resource::Fsize)).unwrap();
}

/// Returns all that is printed, once `last_words` are.
fn quit(game: &mut Session, last_words: &str) -> String {
    assert!(game.send("q").exit().success());
    game.expect_terminal_given_back();
    game.expect(last_words)
}

#[track_caller]
fn assert_names_only_files_that_exist(printed: &str, home: &Path) {
    let words = printed.split(' ').map(|word| Path::new(word.trim_end_matches([':', '.'])));
    let named: Vec<&Path> = words.filter(|path| path.starts_with(home)).collect();
    assert!(!named.is_empty() && named.iter().all(|path| path.exists()), "{printed}");
}

#[test]
fn a_win_is_written_on_the_way_out_once_there_is_room() {
    let (home, mut game) = on_a_full_disk("play", "ddd", "Escaped: 3 turns");
    free_the_space(&game);
    let printed = quit(&mut game, ".json");
    assert!(!printed.contains("Cannot save"), "{printed}");
    assert_names_only_files_that_exist(&printed, home.path());
    assert!(fs::read_to_string(home.path().join("records.json")).unwrap().contains("hall.txt"));
}

#[test]
fn a_drawing_is_written_on_the_way_out_once_there_is_room() {
    let (home, mut editor) = on_a_full_disk("edit", "d ", "0,1: wall");
    free_the_space(&editor);
    assert!(editor.send("q").exit().success());
    assert_eq!(files_under(&home.path().join("drawings")).len(), 1);
}

#[test]
fn what_is_lost_on_a_disk_that_stays_full_is_said_to_be_and_no_missing_file_is_named() {
    for (subcommand, keys, done) in [("play", "ddd", "Escaped: 3 turns"), ("edit", "d ", "0,1: wall")] {
        let (home, mut game) = on_a_full_disk(subcommand, keys, done);
        let printed = quit(&mut game, "too large");
        assert!(
            printed.contains("Not everything was saved") && !printed.contains("mazeward replay"),
            "{printed}"
        );
        assert_names_only_files_that_exist(&printed, home.path());
    }
}
