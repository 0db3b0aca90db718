//! What cannot be written now is written later, and once. No unfinished game is dropped.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use mazeward::modes::Mode;
use mazeward::store::{ThemeName, Totals, files_under};
use tempfile::TempDir;

use crate::support::editing::editing;
use crate::support::{Driver, best_moves, generated, level, save_files, saved_moves};

/// Longer than the pause before a failed write is tried again, in seconds.
const UNTIL_THE_NEXT_TRY: f64 = 2.5;
const ONE_WIN: Totals = Totals { played: 1, won: 1 };

/// Until it is dropped, a file cannot be read or a folder written to. Permissions would not stop root.
struct Obstacle(PathBuf);

impl Obstacle {
    fn at(driver: &Driver, name: &str) -> Self {
        let obstacle = Self(driver.home().join(name));
        if obstacle.0.exists() {
            fs::rename(&obstacle.0, obstacle.aside()).unwrap();
        }
        if obstacle.is_for_a_file() { fs::create_dir(&obstacle.0) } else { fs::write(&obstacle.0, "") }
            .unwrap();
        obstacle
    }

    fn is_for_a_file(&self) -> bool {
        self.0.extension().is_some()
    }

    fn aside(&self) -> PathBuf {
        self.0.with_extension("aside")
    }
}

impl Drop for Obstacle {
    fn drop(&mut self) {
        if self.is_for_a_file() { fs::remove_dir(&self.0) } else { fs::remove_file(&self.0) }.unwrap();
        if self.aside().exists() {
            fs::rename(self.aside(), &self.0).unwrap();
        }
    }
}

/// Each file but the hidden ones, by its path from the home folder.
type Contents = BTreeMap<PathBuf, String>;

fn contents(home: &Path) -> Contents {
    let read =
        |path: PathBuf| (path.strip_prefix(home).unwrap().to_owned(), fs::read_to_string(path).unwrap());
    files_under(home).into_iter().map(read).collect()
}

/// As a new copy of the game would find them.
fn totals(driver: &Driver) -> Totals {
    driver.another().profile().records.totals(Mode::Dragon)
}

/// A file, the keys that change it, and whether a new copy of the game has both that change and an earlier one.
type SharedFile = (&'static str, &'static str, fn(&Driver) -> bool);

const SHARED_FILES: [SharedFile; 3] = [
    ("records.json", "7 4 coin-1 Enter Down Down Right Right", |later| {
        later.profile().records.levels().len() == 2
    }),
    ("settings.toml", "7 7 1", |later| {
        let settings = later.profile().settings;
        settings.theme == ThemeName::Light && settings.reduced_motion
    }),
    ("bookmarks.json", "7 5", |later| {
        let bookmarks = &later.profile().bookmarks;
        bookmarks.series.is_some() && bookmarks.latest_among("more", &["Settings", "Plain mazes"]) == Some(1)
    }),
];

/// On the title, with something in each shared file.
fn seasoned() -> Driver {
    let mut driver = Driver::new();
    driver.press("Enter").solve().press("Esc 7 7 3 Esc Esc");
    driver
}

#[test]
fn a_change_to_a_file_that_cannot_be_read_is_made_once_it_can() {
    for (name, keys, has_both) in SHARED_FILES {
        let mut driver = seasoned();
        let obstacle = Obstacle::at(&driver, name);
        driver.press(keys).shows("cannot be read").wait(UNTIL_THE_NEXT_TRY);
        drop(obstacle);
        assert!(!has_both(&driver.another()), "{name}");
        assert!(has_both(&driver.wait(UNTIL_THE_NEXT_TRY).another()), "{name}");
    }
}

#[test]
fn a_file_that_could_not_be_read_at_the_start_loses_nothing_that_it_held() {
    for (name, keys, has_both) in SHARED_FILES {
        let first = seasoned();
        let obstacle = Obstacle::at(&first, name);
        let mut driver = first.restarted();
        driver.press(keys);
        drop(obstacle);
        assert!(has_both(&driver.restarted()), "{name}");
    }
}

#[test]
fn a_file_that_another_copy_has_locked_is_not_written_until_it_is_free() {
    for (name, keys, has_both) in SHARED_FILES {
        let mut driver = seasoned();
        let before = fs::read(driver.home().join(name)).unwrap();
        let lock = File::create(driver.home().join(format!(".{name}.lock"))).unwrap();
        lock.lock().unwrap();
        driver.press(keys).shows("another copy of the game is using it");
        assert_eq!(fs::read(driver.home().join(name)).unwrap(), before, "{name}");
        lock.unlock().unwrap();
        assert!(has_both(&driver.wait(UNTIL_THE_NEXT_TRY).another()), "{name}");
    }
}

#[test]
fn a_move_waits_for_the_lock_on_the_saves() {
    let mut driver = Driver::playing(level("H...E"));
    driver.walk("E");
    let lock = File::create(driver.home().join("saves/.saves.lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(saved_moves(driver.walk("E").home()), "E");
    lock.unlock().unwrap();
    assert_eq!(saved_moves(driver.wait(UNTIL_THE_NEXT_TRY).home()), "EE");
}

#[test]
fn a_win_that_is_quit_before_it_can_be_recorded_is_recorded_once_on_continuing() {
    for name in ["records.json", "replays"] {
        let mut driver = Driver::playing(level("H..E"));
        let obstacle = Obstacle::at(&driver, name);
        driver.solve();
        let driver = driver.restarted();
        drop(obstacle);
        let mut driver = driver.restarted();
        driver.shows("1 Continue").press("Enter").shows("Escaped");
        assert_eq!(totals(&driver), ONE_WIN, "{name}");
        assert_eq!(files_under(&driver.home().join("replays")).len(), 1, "{name}");
        driver.restarted().lacks("Continue");
    }
}

#[test]
fn a_win_and_a_drawing_that_could_not_be_written_are_written_on_the_way_out() {
    let mut player = Driver::playing(level("H..E"));
    let obstacles = ["saves", "replays", "records.json"].map(|name| Obstacle::at(&player, name));
    player.solve();
    drop(obstacles);
    let mut later = player.restarted();
    assert_eq!(totals(&later), ONE_WIN);
    later.lacks("Continue").press("7 1").shows("3 turns");

    let mut author = editing("H...E");
    let obstacle = Obstacle::at(&author, "drawings");
    author.press("Right Space").shows("Cannot save");
    drop(obstacle);
    author.restarted().shows("1 unsaved");
}

/// The files as they are after each write of the winning move on a ladder's first level, and the last move itself.
fn stages_of_a_win() -> (Vec<Contents>, String) {
    let mut driver = Driver::new();
    let mut moves = best_moves(&driver.press("5 1").game().solved().level);
    let last_move = moves.split_off(moves.len() - 1);
    let mut stages = vec![contents(driver.walk(&moves).home())];
    // The save outlasts this, so it can be seen with its ending.
    let obstacle = Obstacle::at(&driver, "records.json");
    driver.walk(&last_move);
    drop(obstacle);
    let unrecorded = contents(driver.home());
    let finished = contents(driver.wait(UNTIL_THE_NEXT_TRY).home());
    for (name, source) in
        [("saves", &unrecorded), ("replays", &finished), ("records.json", &finished), ("saves", &finished)]
    {
        let mut stage = stages.last().unwrap().clone();
        stage.retain(|path, _| !path.starts_with(name));
        stage.extend(source.clone().into_iter().filter(|(path, _)| path.starts_with(name)));
        assert_ne!(Some(&stage), stages.last(), "{name} was not written");
        stages.push(stage);
    }
    (stages, last_move)
}

#[test]
fn a_kill_between_any_two_writes_of_the_winning_move_counts_the_run_once() {
    let (stages, last_move) = stages_of_a_win();
    for (writes, stage) in stages.into_iter().enumerate() {
        let home = TempDir::new().unwrap();
        for (name, text) in stage {
            fs::create_dir_all(home.path().join(&name).parent().unwrap()).unwrap();
            fs::write(home.path().join(name), text).unwrap();
        }
        let mut driver = Driver::in_folder(home.path(), 7);
        driver.clock.now += jiff::SignedDuration::from_mins(1);
        driver.press("c").walk(if writes == 0 { &last_move } else { "" });
        let later = driver.restarted();
        let rung = later.profile().records.ladder(Mode::Dragon).rung().number();
        assert_eq!((totals(&later), rung), (ONE_WIN, 3), "after {writes} writes");
        let files = (files_under(&home.path().join("replays")).len(), save_files(home.path()).len());
        assert_eq!(files, (1, 0), "after {writes} writes");
    }
}

#[test]
fn a_long_game_is_kept_through_moves_in_many_other_levels_until_it_is_discarded() {
    const OTHERS: usize = 20;
    let mut driver = Driver::playing(generated("dungeon-easy-7"));
    driver.hold_store().walk(&"EW".repeat(200)).release_store().press("Esc");
    for id in (100..).take(OTHERS).map(|seed| format!("dungeon-easy-{seed}")) {
        driver.paste(&id).walk(&best_moves(&generated(&id))[..1]).press("Esc");
    }
    let mut driver = driver.restarted();
    driver.paste("dungeon-easy-7").shows("Moves 400").press("Esc");
    driver.press("4 p End").shows("▸ dungeon-easy-7").press("Enter").shows("Moves 400").press("Esc");
    driver.press("Ctrl-D").shows("again to discard");
    assert_eq!(save_files(driver.home()).len(), OTHERS + 1);
    driver.press("Ctrl-D").lacks("dungeon-easy-7");
    assert_eq!(save_files(driver.home()).len(), OTHERS);
    driver.restarted().paste("dungeon-easy-7").shows("Moves 0");
}

#[test]
fn a_level_that_was_only_looked_at_is_not_kept_for_long() {
    let mut driver = Driver::new();
    for id in ["coin-easy-1", "dungeon-easy-1", "coin-easy-2"] {
        driver = driver.restarted();
        driver.paste(id);
    }
    assert_eq!(save_files(driver.home()).len(), 1);
}

#[test]
fn of_3000_saves_only_the_latest_few_are_read_at_the_start() {
    let mut driver = Driver::playing(generated("dungeon-easy-7"));
    let save = save_files(driver.walk("EW").home()).remove(0);
    let whole = fs::read_to_string(&save).unwrap();
    // Reading one of these to its end would set it aside.
    let damaged = format!("{whole}damage\n");
    for number in 1..3000 {
        let copy = save.with_file_name(format!("dungeon-{number}.jsonl"));
        let is_old = number > 10;
        fs::write(&copy, if is_old { &damaged } else { &whole }).unwrap();
        if is_old {
            File::options().write(true).open(copy).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
    }
    driver.another().shows("1 Continue").press("4").shows("Unfinished games").lacks("damaged");
    assert_eq!(save_files(driver.home()).len(), 3000);
}
