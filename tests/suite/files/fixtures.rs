//! What a release stored opens whole in every later one. The fixtures are never changed, only added to.

use std::fs;
use std::path::Path;

use mazeward::game::to_letters;
use mazeward::modes::Mode;
use mazeward::store::{Fingerprint, Glyphs, Series, Speed, ThemeName, open_level, open_replay};
use tempfile::TempDir;

use crate::support::{Driver, best, generated, level, path, save_files};

fn version_1() -> (TempDir, Driver) {
    copy_of("tests/fixtures/v1")
}

/// A copy, since playing writes to it.
fn copy_of(fixture: &str) -> (TempDir, Driver) {
    let home = TempDir::new().unwrap();
    for folder in ["", "saves", "replays", "maps", "drawings", "descents"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for file in path(fixture).join(folder).read_dir().into_iter().flatten().map(Result::unwrap) {
            if file.path().is_file() {
                fs::copy(file.path(), home.path().join(folder).join(file.file_name())).unwrap();
            }
        }
    }
    let driver = Driver::in_folder(home.path(), 1).with_real_folders();
    assert_eq!(driver.app.notices.all(), []);
    (home, driver)
}

#[test]
fn settings_of_version_1() {
    let it = version_1().1.profile().settings;
    assert_eq!((it.theme, it.glyphs, it.animation_speed), (ThemeName::Light, Glyphs::Unicode, Speed::Fast));
    assert_eq!((it.reduced_motion, it.danger_marks), (true, false));
}

#[test]
fn saves_of_version_1() {
    let (_home, mut driver) = version_1();
    driver.press("c").shows("dragon-easy-7").shows("Turn 1").shows("Assisted");
    driver.press("y").shows("Turn 2").press("u u u").shows("The restart is undone").shows("Turn 3");
    driver.press("Esc 5 p Down Enter").shows("lair.txt").shows("Turn 1");
}

#[test]
fn saves_of_version_1_are_migrated_once_and_still_open_afterwards() {
    let (home, _) = version_1();
    let migrated = save_files(home.path());
    let old_file = home.path().join("saves/dragon.json");
    assert_eq!((migrated.len(), old_file.exists()), (2, false));

    // As if the program had been killed before it removed the old file.
    Driver::in_folder(home.path(), 2).press("c y").shows("Turn 2");
    fs::copy(path("tests/fixtures/v1/saves/dragon.json"), old_file).unwrap();
    Driver::in_folder(home.path(), 3)
        .press("c")
        .shows("Turn 2")
        .press("Esc 5 p Down Enter")
        .shows("lair.txt");
    assert_eq!(save_files(home.path()), migrated);
}

#[test]
fn records_of_version_1() {
    let (_home, mut driver) = version_1();
    driver.shows("Daily 1 day").press("3").shows("Campaign 1 of 33").press("Esc 7 1 Right");
    driver
        .shows("Pocket Change 200 coins ★★★")
        .shows("Dungeon 1 1 0 of 87 1 of 1")
        .shows("Dragon maze 1 1 0 of 84 0 of 1");
}

#[test]
fn replays_of_version_1() {
    let (_home, mut driver) = version_1();
    driver.press("7 1").shows("dragon-medium-7 Eaten").shows("Pocket Change 200 coins ★★★ 2026-12-25");
    let files = path("tests/fixtures/v1/replays").read_dir().unwrap();
    let mut moves: Vec<String> =
        files.map(|file| to_letters(open_replay(&file.unwrap().path()).unwrap().1.moves())).collect();
    moves.sort_by_key(String::len);
    assert_eq!((moves.len(), &*moves[0], &*moves[1]), (3, "N", "EEESSW"));
}

#[test]
fn level_files_of_version_1() {
    let (_home, mut driver) = version_1();
    driver.press("3 4 Down Enter").shows("━ 342").shows("A sample.");
    driver.press("Esc Esc Esc 5 3 Down Enter").shows("Hunter dragon").shows("Par 6");
    driver.press("Esc Esc Esc 4 4 Down Enter").shows("Dungeon · Wrapped").shows("Best 40");
}

fn version_2() -> (TempDir, Driver) {
    copy_of("tests/fixtures/v2")
}

#[test]
fn saves_of_version_2() {
    let (_home, mut driver) = version_2();
    driver.press("c").shows("dragon-expert-1").shows("Turn 1").shows("Assisted");
    driver.press("y").shows("Turn 2").press("u u u").shows("The restart is undone").shows("Turn 3");
    driver.press("Esc 4 c").shows("dungeon-expert-4").shows("Haul 19").press("y").shows("Haul 25");
}

#[test]
fn records_and_replays_of_version_2() {
    let (_home, mut driver) = version_2();
    // The driver's day is the one before the fixture's.
    driver.clock.now = "2026-12-26T12:00:00Z".parse().unwrap();
    driver.wait(0.1).shows("Daily 1 day").press("7 1 Right").shows("dragon-expert-8 34 turns ★★★");
    for file in path("tests/fixtures/v2/replays").read_dir().unwrap() {
        assert!(open_replay(&file.unwrap().path()).unwrap().1.end().is_won());
    }
}

#[test]
fn level_files_of_version_2() {
    for (file, id) in [("rivals.txt", "dragon-expert-9"), ("oil.txt", "dungeon-expert-3")] {
        let level = open_level(&path("tests/fixtures/v2/maps").join(file), Default::default()).unwrap();
        assert_eq!(Fingerprint::of(&level.puzzle), Fingerprint::of(&generated(id).puzzle));
    }
}

#[test]
fn a_save_of_version_2_remembers_its_file() {
    let (_home, mut driver) = version_2();
    let file = driver
        .profile()
        .saves
        .latest(|it| it.header.mode == Mode::Coin)
        .unwrap()
        .header
        .file
        .clone()
        .unwrap();
    assert_eq!(file.path, Path::new("maps/trip/2.txt"));
    driver.press("3 c").shows("2.txt").shows("Steps 2");
}

#[test]
fn drawings_of_version_1() {
    let drawings = version_2().1.profile().drawings.clone();
    assert_eq!(drawings.len(), 3);
    for (drawing, id) in drawings.iter().zip(["dragon-expert-8", "dungeon-expert-4", "coin-expert-2"]) {
        assert_eq!(drawing.draft.puzzle(), generated(id).puzzle);
        assert_eq!(drawing.draft.name.as_deref(), Some("Draft"));
    }
}

#[test]
fn level_codes_of_version_1() {
    let level = open_level(&path("tests/fixtures/v2/level-code.txt"), Default::default()).unwrap();
    assert_eq!((level.title().as_str(), best(&level).tally.score), ("The Last Light", 77));
}

#[test]
fn older_records_start_on_the_first_rung_and_lose_nothing_by_climbing() {
    for (fixture, day, star) in [("v1", "2026-12-25", "25★"), ("v2", "2026-12-26", "26★")] {
        let (home, mut driver) = copy_of(&format!("tests/fixtures/{fixture}"));
        let before = driver.profile().records.levels().len();
        driver.press("4").shows("rung 1, highest 1").press("1").solve();

        let mut later = Driver::in_folder(home.path(), 2);
        later.clock.now = format!("{day}T12:00:00Z").parse().unwrap();
        later.held_work = Some(Vec::new());
        later.wait(0.1).shows("Daily 1 day").press("6").shows(star).press("Esc 4").shows("rung 3, highest 3");
        assert_eq!(later.profile().records.levels().len(), before + 1);
    }
}

fn version_3() -> (TempDir, Driver) {
    let (home, mut driver) = copy_of("tests/fixtures/v3");
    driver.clock.now = "2026-12-27T18:00:00Z".parse().unwrap();
    driver.wait(0.1);
    (home, driver)
}

#[test]
fn records_of_version_3() {
    let (_home, mut driver) = version_3();
    driver
        .shows("Daily 1 day")
        .press("5")
        .shows("rung 3, highest 3")
        .press("1")
        .shows("Playing on after 2 turns");
    driver.press("u u").lacks("The key unlocks").solve().shows("Solved with help");
    driver.held_work = Some(Vec::new());
    driver.press("Esc Esc 6").shows("21★ 22 23 24 25 26 27★");
}

#[test]
fn saves_remember_a_day_and_a_rung() {
    let (_home, mut driver) = version_3();
    driver.press("4 c").shows("Daily 2026-12-22").press("u").solve().shows("Enter next daily");
    driver.press("Esc Esc 3 c").shows("Rung 4, seed 1").press("n n").shows("Rung 4, seed").lacks("seed 1 ");
}

#[test]
fn a_stock_of_version_1() {
    let (_home, mut driver) = version_3();
    driver.press("4 1");
    let stock = fs::read_to_string(path("tests/fixtures/v3/stock.json")).unwrap();
    let stock: serde_json::Value = serde_json::from_str(&stock).unwrap();
    assert_eq!(serde_json::to_value(&driver.game().solved().text).unwrap(), stock["levels"][0]["level"]);
}

#[test]
fn bookmarks_of_version_1() {
    let (_home, mut driver) = version_3();
    assert_eq!(driver.profile().bookmarks.series, Some(Series::Ladder(Mode::Dungeon)));
    driver.press("3 5").shows("▸ 3 Hard").press("4").shows("Rows 8");
}

#[test]
fn a_save_of_version_3_has_a_robot() {
    let (_home, mut driver) = copy_of("tests/fixtures/v4");
    driver.press("c").shows("Steps 2").shows("Helper · Bag 5");
}

#[test]
fn a_drawing_of_version_2_has_the_coin_mazes_pieces() {
    let drawings = copy_of("tests/fixtures/v4").1.profile().drawings.clone();
    assert_eq!(
        drawings[0].draft.puzzle(),
        level("S x2 . R\n. . 10 5\n25 . . .\n. # . D\n\nrobot: helper").puzzle
    );
}

#[test]
fn records_of_version_4_and_a_stock_of_version_2_have_robots() {
    let (_home, mut driver) = copy_of("tests/fixtures/v4");
    driver.press("3 1").shows("Ladder, rung 1").shows("Runaway · Bag 0").solve();
    driver.press("Enter").shows("Ladder, rung 3");
    let stock = fs::read_to_string(path("tests/fixtures/v4/stock.json")).unwrap();
    let stock: serde_json::Value = serde_json::from_str(&stock).unwrap();
    assert_eq!(serde_json::to_value(&driver.game().solved().text).unwrap(), stock["levels"][1]["level"]);
}

#[test]
fn records_of_version_4_have_help_and_daily_results() {
    let (_home, mut driver) = copy_of("tests/fixtures/v4-daily");
    driver.clock.now = "2024-01-01T12:00:00Z".parse().unwrap();
    driver.wait(0.1).press("6").shows("Coin maze solved with help").press("c").shows("Assisted.");
    assert!(driver.profile().records.has_had_help(driver.profile().records.levels()[0].0));
}

#[test]
fn descents_of_version_1() {
    let (_home, mut driver) = copy_of("tests/fixtures/v4");
    driver.press("2").shows("Tier 1 best 80").press("Enter Enter").shows("Floor 1 · The Lairs");
    driver.press("Tab").shows("Hint: wait").shows("Thread 4").press("Esc 7 1 Left Down Enter");
    driver.shows("Mazeward descent tier 1 seed 5 ◆×·········· hoard 80").press("Left v").shows("Replay");
}
