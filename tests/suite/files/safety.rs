//! Nothing that the player has is ever lost.

use std::fs;
use std::path::Path;

use mazeward::store::{Folders, Store};

use crate::support::{Driver, best_moves, generated, level, save_files, saved_moves};

/// One of each kind, from the home folder.
fn stored_files(driver: &Driver) -> [String; 3] {
    let save = save_files(driver.home()).remove(0);
    let save = format!("saves/{}", save.file_name().unwrap().display());
    ["settings.toml".to_owned(), "records.json".to_owned(), save]
}

/// A player with a setting changed, a win and a game in progress.
fn seasoned() -> Driver {
    let mut driver = Driver::playing(generated("dragon-easy-7"));
    driver.walk(&best_moves(&generated("dragon-easy-7"))).press("r Left Esc 7 7 Enter");
    driver
}

fn is_set_aside(home: &Path, name: &str, number: u8, bytes: &[u8]) -> bool {
    fs::read(home.join(format!("{name}.damaged-{number}"))).is_ok_and(|kept| kept == bytes)
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told_once() {
    let first = seasoned();
    for name in &stored_files(&first) {
        let whole = fs::read(first.home().join(name)).unwrap();
        let damages: [&[u8]; 4] = [b"", &whole[..6], b"\xff\x00\x1b[2J garbled", b"{\"version\": 1}"];
        for (number, damage) in (1..).zip(damages) {
            fs::write(first.home().join(name), damage).unwrap();
            first.another().shows("is damaged").shows("set aside");
            first.another().lacks("is damaged");
            assert!(is_set_aside(first.home(), name, number, damage), "{name} {number}");
        }
    }
}

#[test]
fn a_save_with_an_impossible_move_is_set_aside_naming_the_move() {
    let first = seasoned();
    let save = save_files(first.home()).remove(0);
    fs::write(&save, fs::read_to_string(&save).unwrap().replace(r#""moves":"W""#, r#""moves":"WN""#))
        .unwrap();
    first.another().shows("move 2").lacks("Continue");
}

#[test]
fn a_save_that_is_cut_off_anywhere_keeps_every_whole_change() {
    let mut first = Driver::playing(generated("dungeon-easy-7"));
    first.walk("EWEW");
    let save = save_files(first.home()).remove(0);
    let whole = fs::read_to_string(&save).unwrap();
    let line_ends: Vec<usize> = whole.match_indices('\n').map(|(place, _)| place).collect();
    for cut in (line_ends[1]..whole.len()).step_by(7) {
        fs::write(&save, &whole[..cut]).unwrap();
        let moves = line_ends[2..].iter().filter(|&&end| end <= cut).count();
        assert_eq!(saved_moves(first.home()), "EWEW"[..moves]);
    }
    fs::write(&save, &whole[..whole.len() - 9]).unwrap();
    first.another().shows("was cut off").press("c Left");
    first.another().lacks("cut off").press("c").shows("Moves 4");
}

#[test]
fn a_damaged_replay_does_not_hide_the_others() {
    let mut driver = seasoned();
    fs::write(driver.home().join("replays/cut.json"), "{\"version\": 1, \"mo").unwrap();
    driver
        .press("Esc 1")
        .shows("cut.json is damaged")
        .wait(4.0)
        .press("Down")
        .shows("dragon-easy-7 29 turns");
    assert!(is_set_aside(driver.home(), "replays/cut.json", 1, b"{\"version\": 1, \"mo"));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let first = seasoned();
    let newer = ["version = 9\nsparkle = true\n", "{\"version\": 9}", "{\"version\": 9, \"games\": []}"];
    let files = stored_files(&first);
    files.iter().zip(newer).for_each(|(name, text)| fs::write(first.home().join(name), text).unwrap());
    let mut driver = first.another();
    driver.shows("newer Mazeward").press("7 7 Enter Esc 4 dragon-easy-7 Enter");
    driver.wait(4.0).walk(&best_moves(&generated("dragon-easy-7"))).shows("Escaped");
    assert_eq!(files.map(|name| fs::read_to_string(first.home().join(name)).unwrap()), newer);
}

#[test]
fn when_nothing_can_be_written_play_goes_on_and_the_result_is_kept_for_later() {
    let mut driver = Driver::new();
    // A file in a folder's place stops even root, whom permissions do not.
    let obstacles = ["saves", "replays"].map(|name| driver.home().join(name));
    obstacles.iter().for_each(|obstacle| fs::write(obstacle, "").unwrap());
    driver.press("7 4 dragon-easy-7 Enter").shows("Cannot save");
    driver.wait(4.0).walk(&best_moves(&generated("dragon-easy-7"))).shows("Escaped").lacks("Cannot save");
    obstacles.iter().for_each(|obstacle| fs::remove_file(obstacle).unwrap());
    driver.wait(2.5).press("Esc 1").shows("dragon-easy-7 29 turns");
}

#[test]
fn a_game_that_could_not_be_saved_can_be_continued_and_is_saved_later() {
    let mut driver = Driver::new();
    let obstacle = driver.home().join("saves");
    fs::write(&obstacle, "").unwrap();
    driver.press("7 4 dungeon-easy-7 Enter").wait(4.0).walk("EW").press("Esc Esc c").shows("Moves 2");
    fs::remove_file(obstacle).unwrap();
    assert_eq!(saved_moves(driver.wait(2.5).home()), "EW");
}

#[test]
fn a_second_copy_continues_from_the_first_ones_last_move_and_writes_nothing_by_looking() {
    let mut first = Driver::playing(generated("dungeon-easy-7"));
    let mut second = first.walk("EW").another();
    first.walk(&"EW".repeat(9));
    let bytes = |driver: &Driver| save_files(driver.home()).iter().flat_map(fs::read).collect::<Vec<_>>();
    let before = bytes(&first);
    second.press("c").shows("Moves 20").press("Esc");
    assert_eq!(bytes(&second), before);
}

#[test]
fn two_copies_that_play_on_from_one_save_each_keep_their_moves() {
    let mut first = Driver::playing(generated("dungeon-easy-7"));
    let mut second = first.walk("EW").another();
    second.press("c");
    first.walk("EWE");
    second.press("u");
    first.walk("W");
    second.press("u");
    let mut third = first.another();
    let mut turns = ["4 c", "Esc p Down Enter"].map(|keys| third.press(keys).game().history().turn());
    turns.sort_unstable();
    assert_eq!(turns, [0, 6]);
}

#[test]
fn a_win_in_one_copy_leaves_the_other_ones_moves() {
    let moves = best_moves(&generated("dragon-easy-7"));
    let mut first = Driver::playing(generated("dragon-easy-7"));
    let (most, last) = moves.split_at(moves.len() - 1);
    first.walk(most).another().press("c u u");
    first.walk(last).shows("Escaped").another().press("5 c").shows(&format!("Turn {}", most.len() - 2));
}

#[test]
fn a_move_adds_a_short_line_to_one_file_however_large_the_level_or_long_the_game() {
    let corridor = level(&format!("H{}K.E", ".".repeat(1000)));
    let mut driver = Driver::playing(corridor);
    driver.press("Shift+Right u r").press("Shift+Right u");
    let save = save_files(driver.home()).remove(0);
    for key in ["u", "y", "Left", "Tab Tab", "r", "u"] {
        let before = fs::read(&save).unwrap();
        driver.press(key);
        let added = fs::read(&save).unwrap().strip_prefix(&before[..]).expect("it was rewritten").len();
        assert!((1..400).contains(&added), "{key} added {added} bytes");
    }
    assert_eq!(save_files(driver.home()), [save]);
}

#[test]
fn drafts_that_a_kill_left_behind_are_cleared_up_but_not_one_being_written() {
    let first = seasoned();
    let [in_use, abandoned @ ..] =
        ["saves/.mazeward-draft-a", ".mazeward-draft-b", "replays/.mazeward-draft-c"]
            .map(|name| first.home().join(name));
    let writer = fs::File::create(&in_use).unwrap();
    writer.lock().unwrap();
    abandoned.iter().for_each(|draft| fs::write(draft, "half").unwrap());
    first.another();
    assert_eq!((in_use.exists(), abandoned.map(|draft| draft.exists())), (true, [false; 2]));
}

#[test]
fn two_copies_at_once_both_keep_their_results() {
    const GAMES: u64 = 15;
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let home = home.path();
            scope.spawn(move || {
                let mut driver = Driver::in_folder(home, copy);
                for id in (0..GAMES).map(|game| format!("coin-easy-{}", 2 * game + copy)) {
                    driver.paste(&id).walk(&best_moves(&generated(&id))).press("Esc");
                }
            });
        }
    });
    let store = Store::new(Folders::under(home.path()));
    assert_eq!((store.profile().records.levels().len(), store.replays().len()), (30, 30));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_reader_never_sees_half_a_save() {
    let home = tempfile::tempdir().unwrap();
    let mut looks = 0;
    std::thread::scope(|scope| {
        let player = scope.spawn(|| {
            Driver::in_folder(home.path(), 1).press("7 4 dungeon-easy-7 Enter").walk(&"EW".repeat(100));
        });
        while !player.is_finished() {
            let store = Store::new(Folders::under(home.path()));
            looks += store.profile().saves.iter().count();
            assert_eq!(store.take_notices(), []);
            std::thread::yield_now();
        }
    });
    assert!(looks > 0);
}
