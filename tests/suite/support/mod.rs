pub mod descents;
mod driver;
pub mod editing;
pub mod forms;
pub mod levels;
pub mod paintings;
#[cfg(unix)]
pub mod pty;
pub mod rungs;

pub use driver::{Driver, place_of, text_of};

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use mazeward::formats::{ReadOptions, import_bytes, import_text, write_level};
use mazeward::game::{Cancel, Plan, to_letters};
use mazeward::modes::{Level, LevelId};
use mazeward::store::{CampaignId, Folders, Store};
use proptest::test_runner::{Config, RngSeed};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A path from the root of the project.
pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub fn level(text: &str) -> Level {
    import_text(text, ReadOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The message that a file is refused with. It panics if the file is read.
#[track_caller]
pub fn refusal(file: impl AsRef<[u8]>, options: ReadOptions) -> String {
    import_bytes(file.as_ref(), options).map(|level| write_level(&level)).unwrap_err().to_string()
}

pub fn generated(id: &str) -> Level {
    id.parse::<LevelId>().unwrap().level()
}

pub fn built_in(id: &str) -> Level {
    id.parse::<CampaignId>().unwrap().stage().level.clone()
}

pub fn best(level: &Level) -> Plan {
    level.puzzle.solve(&Cancel::default()).plan().expect("the level can be won").clone()
}

pub fn best_moves(level: &Level) -> String {
    to_letters(&best(level).moves)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Holds `actual` to a file in the project. With `UPDATE_EXPECTED` set, it writes the file instead.
pub fn assert_matches_file(name: &str, actual: &str) {
    if std::env::var_os("UPDATE_EXPECTED").is_some() {
        std::fs::write(path(name), actual).unwrap();
    }
    let expected = std::fs::read_to_string(path(name)).unwrap();
    assert!(
        expected == actual,
        "{name} is out of date. If that is meant, run the test with UPDATE_EXPECTED=1"
    );
}

/// The files of the games in progress, by name.
pub fn save_files(home: &Path) -> Vec<PathBuf> {
    let files = home.join("saves").read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut saves: Vec<_> = files.filter(|file| file.extension().is_some_and(|it| it == "jsonl")).collect();
    saves.sort();
    saves
}

/// The moves of the latest game in progress, as a new copy of the program would find them.
pub fn saved_moves(home: &Path) -> String {
    let saves = Store::new(Folders::under(home)).latest_saves();
    saves.latest(|_| true).map(|game| game.progress.runs[game.progress.run].moves.clone()).unwrap_or_default()
}

#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let began = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(reason) => assert!(began.elapsed() < PATIENCE, "{reason}"),
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}
