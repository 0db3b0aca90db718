//! Nothing that the player has is ever lost.

use std::fs;
use std::path::Path;

use mazeward::modes::Mode;
use mazeward::store::{Folders, Store, ThemeName};

use crate::support::{Driver, best_moves, generated};

const FILES: [&str; 3] = ["settings.toml", "records.json", "saves/dragon.json"];

/// A player with a setting changed, a win and a game in progress.
fn seasoned() -> Driver {
    let mut driver = Driver::playing(generated("dragon-easy-7"));
    driver.walk(&best_moves(&generated("dragon-easy-7"))).press("r Left Esc 0 Enter");
    driver
}

fn is_set_aside(home: &Path, name: &str, number: u8, bytes: &[u8]) -> bool {
    fs::read(home.join(format!("{name}.damaged-{number}"))).is_ok_and(|kept| kept == bytes)
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told_once() {
    for name in FILES {
        let first = seasoned();
        let whole = fs::read(first.home().join(name)).unwrap();
        let damages: [&[u8]; 4] = [b"", &whole[..23], b"\xff\x00\x1b[2J garbled", b"{\"version\": 1}"];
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
    let save = first.home().join("saves/dragon.json");
    fs::write(&save, fs::read_to_string(&save).unwrap().replace("\"moves\": \"W\"", "\"moves\": \"WN\""))
        .unwrap();
    first.another().shows("move 2").lacks("Continue");
}

#[test]
fn a_damaged_replay_does_not_hide_the_others() {
    let mut driver = seasoned();
    fs::write(driver.home().join("replays/cut.json"), "{\"version\": 1, \"mo").unwrap();
    driver
        .press("Esc 8")
        .shows("cut.json is damaged")
        .wait(4.0)
        .press("Down")
        .shows("dragon-easy-7 29 turns");
    assert!(is_set_aside(driver.home(), "replays/cut.json", 1, b"{\"version\": 1, \"mo"));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let first = seasoned();
    let newer = ["version = 2\nsparkle = true\n", "{\"version\": 2}", "{\"version\": 2, \"games\": []}"];
    FILES.iter().zip(newer).for_each(|(name, text)| fs::write(first.home().join(name), text).unwrap());
    let mut driver = first.another();
    driver.shows("newer Mazeward").press("0 Enter Esc 9 dragon-easy-7 Enter");
    driver.wait(4.0).walk(&best_moves(&generated("dragon-easy-7"))).shows("Escaped");
    assert_eq!(FILES.map(|name| fs::read_to_string(first.home().join(name)).unwrap()), newer);
}

#[test]
fn when_nothing_can_be_written_play_goes_on_and_the_result_is_kept_for_later() {
    let mut driver = Driver::new();
    // A file in a folder's place stops even root, whom permissions do not.
    let obstacles = ["saves", "replays"].map(|name| driver.home().join(name));
    obstacles.iter().for_each(|obstacle| fs::write(obstacle, "").unwrap());
    driver.press("9 dragon-easy-7 Enter").shows("Cannot save");
    driver.wait(4.0).walk(&best_moves(&generated("dragon-easy-7"))).shows("Escaped").lacks("Cannot save");
    obstacles.iter().for_each(|obstacle| fs::remove_file(obstacle).unwrap());
    driver.press("Esc 8").shows("dragon-easy-7 29 turns");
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
                    driver.paste(&id).press("Enter").walk(&best_moves(&generated(&id))).press("Esc");
                }
            });
        }
    });
    let mut store = Store::new(Folders::under(home.path()));
    assert_eq!((store.profile().records.levels().len(), store.replays().len()), (30, 30));
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn a_reader_never_sees_half_a_save() {
    let home = tempfile::tempdir().unwrap();
    let mut looks = 0;
    std::thread::scope(|scope| {
        let player = scope.spawn(|| {
            Driver::in_folder(home.path(), 1).press("9 dungeon-easy-7 Enter").walk(&"EW".repeat(100));
        });
        while !player.is_finished() {
            if let Ok(text) = fs::read_to_string(Folders::under(home.path()).save(Mode::Dungeon)) {
                assert!(serde_json::from_str::<serde_json::Value>(&text).is_ok(), "{text}");
                looks += 1;
            }
        }
    });
    assert!(looks > 0);
}

#[test]
fn settings_may_be_edited_by_hand_and_keep_their_comments() {
    let first = Driver::new();
    let file = first.home().join("settings.toml");
    fs::write(&file, "\u{feff}# Mine\r\ntheme = \"light\" # for the train\r\n").unwrap();
    let mut driver = first.another();
    assert_eq!(driver.app.profile().settings.theme, ThemeName::Light);
    driver.press("0 Right");
    let text = fs::read_to_string(file).unwrap();
    assert!(
        text.starts_with("# Mine\ntheme = \"colour-blind\" # for the train\n")
            && text.contains("version = 1"),
        "{text}"
    );
}
