//! Opening the editor, and looking at what is drawn in it.

use std::fs;
use std::path::Path;

use mazeward::formats::write_level;
use mazeward::modes::Draft;
use mazeward::tui::screens::editor::Editor;

use super::{Driver, level};

pub fn draft(driver: &Driver) -> &Draft {
    driver.top::<Editor>().draft()
}

pub fn text(driver: &Driver) -> String {
    write_level(&draft(driver).level().unwrap())
}

pub fn editing(text: &str) -> Driver {
    Driver::new().editing(&level(text))
}

pub fn editing_file(driver: Driver, name: impl AsRef<Path>) -> Driver {
    let path = driver.home().join(name);
    driver.opening(Editor::open_file(path))
}

/// Writes a file in a new home folder, and opens it.
pub fn editing_new_file(name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Driver {
    let driver = Driver::new().with_real_folders();
    fs::write(driver.home().join(&name), contents).unwrap();
    editing_file(driver, name)
}
