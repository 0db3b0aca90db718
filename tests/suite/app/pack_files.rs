//! Packs that are one text, in a file or pasted.

use std::fs;

use mazeward::formats::write_level_code;
use mazeward::modes::Mode;
use mazeward::store::campaign;

use crate::support::{Driver, level};

fn code(text: &str) -> String {
    write_level_code(&level(text)).unwrap()
}

fn pack() -> String {
    let [first, last] = ["H..E\n\nname: First", "H...E\n\nname: Last"].map(code);
    format!("# Mazeward pack: Trip\n{first}\n{}\n\n{last}\n", &last[..20])
}

/// As a mail program quotes it, and a terminal pastes it.
fn mailed(text: &str) -> String {
    let rows = text.lines().flat_map(|line| line.as_bytes().chunks(24));
    rows.map(|row| format!("> {}\r", str::from_utf8(row).unwrap())).collect()
}

#[test]
fn a_pack_file_names_its_bad_line_and_goes_on_past_it_after_a_restart() {
    let mut driver = Driver::with_maps(&[("trip.txt", &pack())]);
    driver.press("5 3").shows("trip.txt pack").press("Down Enter").shows("Line 3 not a level");
    driver.press("Down").shows("line 3").shows("mistyped").press("Up Enter").walk("E");

    let mut later = driver.restarted().with_real_folders();
    later.press("c").walk("EE");
    let mut last = later.restarted().with_real_folders();
    last.press("Enter").shows("Last").solve().press("Enter").shows("Levels won: 2 of 2");
}

#[test]
fn a_level_of_a_pack_file_is_edited_as_a_copy() {
    let mut driver = Driver::with_maps(&[("trip.txt", &pack())]);
    driver.press("7 2 Enter End e Ctrl-S Enter").shows("Saved as");
    assert_eq!(fs::read_to_string(driver.home().join("maps/trip.txt")).unwrap(), pack());
    assert!(driver.home().join("maps/last.txt").exists());
}

#[test]
fn a_pasted_pack_is_kept_once_and_replaces_no_other_unasked() {
    let mut driver = Driver::with_maps(&[("trip.txt", "H.E")]);
    driver.paste(&mailed(&pack())).press("Enter").shows("trip.txt already exists").press("Enter");
    driver.press("Ctrl-U gift Enter").shows("1 First").shows("2 Last").press("Esc");
    driver.press("7 4").paste(&mailed(&pack())).press("gift Enter").shows("1 First");
    assert_eq!(driver.home().join("maps").read_dir().unwrap().count(), 2);
    assert_eq!(fs::read_to_string(driver.home().join("maps/trip.txt")).unwrap(), "H.E");
}

#[test]
fn a_pasted_pack_whose_name_is_taken_gets_a_free_one_or_replaces_the_file() {
    let mut driver = Driver::with_maps(&[("trip.txt", "H.E")]);
    let maps = driver.home().join("maps");
    let read = |name| fs::read_to_string(maps.join(name)).unwrap();
    driver.paste(&pack()).press("Enter").click("Call it trip-2.txt").shows("1 First").press("Esc");
    assert_eq!([read("trip.txt"), read("trip-2.txt")], ["H.E".to_owned(), pack()]);
    driver.paste(&pack()).press("Enter").shows("Call it trip-3.txt").click("Replace it").shows("1 First");
    assert_eq!(read("trip.txt"), pack());
}

#[test]
fn a_pasted_code_that_mail_has_quoted_and_broken_opens_at_once() {
    let stage = &campaign(Mode::Dungeon)[3].level;
    let mut driver = Driver::new();
    driver.paste(&mailed(&write_level_code(stage).unwrap()));
    assert_eq!(driver.game().solved().level.puzzle, stage.puzzle);
}

#[test]
fn a_pasted_pack_past_a_limit_is_refused() {
    let line = code("H.E") + "\n";
    Driver::new().paste(&line.repeat(1000)).shows("a pack of 1000 levels");
    Driver::new().paste(&line.repeat(1001)).shows("limit of 1,000 levels");
    Driver::new().paste(&line.repeat(100_000)).shows("limit of 1 MiB");
}
