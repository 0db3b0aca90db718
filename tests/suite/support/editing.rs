//! Opening the editor, and looking at what is drawn in it.

use std::fs;
use std::path::Path;

use mazeward::app::{Screen, ScreenRequest};
use mazeward::formats::{ReadOptions, write_level};
use mazeward::modes::Draft;
use mazeward::store::EditorStart;

use super::{Driver, level};

pub fn draft(driver: &Driver) -> &Draft {
    let Screen::Editor(editor) = driver.app.screen() else { panic!("no editor:\n{}", driver.screen()) };
    editor.draft()
}

pub fn text(driver: &Driver) -> String {
    write_level(&draft(driver).level().unwrap())
}

pub fn editing(text: &str) -> Driver {
    Driver::new().opening(ScreenRequest::EditCopy(level(text)))
}

pub fn editing_file(driver: Driver, name: impl AsRef<Path>) -> Driver {
    let start = EditorStart::named(&driver.home().join(name), ReadOptions::default()).unwrap();
    driver.opening(ScreenRequest::Edit(Box::new(start)))
}

/// Writes a file in a new home folder, and opens it.
pub fn editing_new_file(name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Driver {
    let driver = Driver::new().with_real_folders();
    fs::write(driver.home().join(&name), contents).unwrap();
    editing_file(driver, name)
}
