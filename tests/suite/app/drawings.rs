//! What is drawn in the editor is kept until it is saved or thrown away.

use std::fs;
use std::path::PathBuf;

use crate::support::Driver;
use crate::support::editing::{draft, editing, editing_file, editing_new_file, text};

/// Hidden ones too, and those come first.
fn files_in_drawings(driver: &Driver) -> Vec<PathBuf> {
    let entries = driver.home().join("drawings").read_dir().unwrap();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// A copy that has just started, in a home folder with one drawing.
fn with_a_drawing() -> Driver {
    let mut driver = editing("H...E");
    driver.press("Right Space");
    driver.restarted()
}

/// Each drawing that a new copy would list, as a level file.
fn kept(driver: &Driver) -> Vec<String> {
    let count = driver.another().profile().drawings.len();
    let mut texts: Vec<String> =
        (0..count).map(|place| text(driver.another().press(&format!("7 3 {}", 4 + place)))).collect();
    texts.sort();
    texts
}

#[test]
fn a_drawing_outlives_the_program_until_it_is_saved_or_thrown_away() {
    let mut driver = editing_file(Driver::new(), "new.txt");
    driver.shows("new.txt is new").press("3 Right Space Ctrl-S").shows("Not yet. It needs an exit");
    let drawn = draft(&driver).clone();
    let mut driver = editing_file(driver.restarted(), "new.txt");
    assert_eq!(*draft(&driver), drawn);
    driver.press("Left 4 Space Ctrl-S").shows("Saved as");
    driver.another().lacks("unsaved");

    driver.press("Down Right 1 Space");
    let drawn = draft(&driver).clone();
    let mut driver = driver.restarted();
    driver.shows("More 1 unsaved").press("7 3 4");
    assert_eq!(*draft(&driver), drawn);
    driver.press("Ctrl-D Ctrl-D").lacks("unsaved");
    assert_eq!(files_in_drawings(&driver), Vec::<PathBuf>::new());
}

#[test]
fn undo_stops_where_a_drawing_was_resumed_from_the_menu() {
    let mut driver = with_a_drawing();
    driver.press("7 3 4 u").shows("nothing to undo").press("Right Right Space u u").shows("nothing to undo");
    assert_eq!(kept(&driver), ["1 5 0\nHX..E\n"]);
}

#[test]
fn undo_stops_where_a_drawing_was_resumed_with_its_file() {
    let mut driver = editing_new_file("old.txt", "H...E\n");
    driver.press("Right Space");
    let mut driver = editing_file(driver.restarted(), "old.txt");
    driver.press("u").shows("nothing to undo");
    assert_eq!(kept(&driver), ["1 5 0\nHX..E\n"]);
}

#[test]
fn a_resumed_drawing_that_is_erased_to_a_blank_is_still_kept() {
    let mut driver = Driver::new();
    let blank = draft(driver.press("7 3 3")).clone();
    driver.press("Right Space");
    let mut driver = driver.restarted();
    assert_eq!(*draft(driver.press("7 3 4 Right Delete")), blank);
    driver.restarted().shows("1 unsaved");
}

#[test]
fn a_resumed_drawing_that_is_changed_back_to_its_file_is_no_longer_kept() {
    let mut driver = editing_new_file("old.txt", "H...E\n");
    driver.press("Right Space");
    driver.restarted().press("7 3 4 Right Delete").lacks("unsaved").another().lacks("unsaved");
}

#[test]
fn two_copies_that_go_on_with_one_drawing_each_keep_their_own() {
    let mut first = with_a_drawing();
    let mut second = first.another();
    first.press("7 3 4");
    second.press("7 3 4 Right Right Right Space");
    first.press("Right Right Space");
    assert_eq!(kept(&first), ["1 5 0\nHX.XE\n", "1 5 0\nHXX.E\n"]);
}

#[test]
fn a_drawing_that_another_copy_has_open_is_not_removed() {
    for keys in ["Ctrl-D Ctrl-D", "Right Right Space", "Ctrl-S Enter"] {
        let mut drawer = editing("H...E");
        drawer.press("Right Space").another().with_real_folders().press("7 3 4").press(keys);
        assert!(kept(&drawer).contains(&text(&drawer)), "{keys}");

        let mut resumer = with_a_drawing();
        resumer.press("7 3 4").another().with_real_folders().press("7 3 4").press(keys);
        assert!(kept(&resumer).contains(&text(&resumer)), "{keys}");
    }
}

#[test]
fn the_copy_that_began_a_drawing_cannot_discard_it_from_under_another() {
    let mut first = editing("H...E");
    let mut second = first.press("Right Space").another();
    second.press("7 3 4");
    first.press("Ctrl-D Ctrl-D");
    assert_eq!(kept(&first), [text(&second)]);
}

#[test]
fn a_drawing_can_be_discarded_once_the_other_copy_has_left_the_editor() {
    let mut first = editing("H...E");
    first.press("Right Space Esc").another().press("7 3 4 Ctrl-D Ctrl-D");
    assert_eq!(files_in_drawings(&first), Vec::<PathBuf>::new());
}

#[test]
fn what_another_copy_drew_meanwhile_is_not_discarded() {
    let mut first = editing("H...E");
    let mut second = first.press("Right Space").another();
    second.press("7 3 4");
    first.press("Right Space");
    drop(first);
    second.press("Ctrl-D Ctrl-D");
    assert_eq!(kept(&second), ["1 5 0\nHXX.E\n"]);
}

#[test]
fn the_menu_opens_a_drawing_as_it_is_now() {
    let mut first = editing("H...E");
    let mut second = first.press("Right Space").another();
    second.press("7 3");
    first.press("Right Space");
    assert_eq!(text(second.press("4")), text(&first));
    second.press("Esc");
    first.press("Ctrl-D Ctrl-D");
    second.press("4").shows("Another copy").press("Esc").lacks("unsaved");
}

#[test]
fn a_drawing_that_is_discarded_just_as_it_opens_elsewhere_is_kept() {
    let mut first = with_a_drawing();
    let mut second = first.another();
    second.press("7 3").held_work = Some(Vec::new());
    second.press("4").held_work.take().unwrap().into_iter().for_each(Driver::do_work);
    first.press("7 3 4 Ctrl-D Ctrl-D");
    second.wait(0.1);
    assert_eq!(kept(&second), [text(&second)]);
}

#[test]
fn a_drawing_is_kept_and_discarded_where_there_can_be_no_lock() {
    let mut driver = with_a_drawing();
    let [lock, drawing] = files_in_drawings(&driver).try_into().unwrap();
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    driver.press("7 3 4 Ctrl-D Ctrl-D").lacks("Cannot save");
    assert!(!drawing.exists());
}

#[test]
fn a_drawing_is_found_however_its_file_is_spelled() {
    let mut driver = editing_new_file("old.txt", "H...E\n");
    driver.press("Right Space");
    fs::create_dir(driver.home().join("folder")).unwrap();
    assert_eq!(text(&editing_file(driver.another(), "folder/../old.txt")), text(&driver));
    // On Windows it takes a privilege to make a link.
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("old.txt", driver.home().join("link.txt")).unwrap();
        assert_eq!(text(&editing_file(driver.another(), "link.txt")), text(&driver));
    }
    editing_file(driver.another(), "new.txt").press("3 Right Space");
    editing_file(driver.another(), "folder/../new.txt").shows("as you left it");
}

#[test]
fn a_damaged_drawing_is_set_aside() {
    let driver = with_a_drawing();
    let file = files_in_drawings(&driver).pop().unwrap();
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("hero", "floor")).unwrap();
    driver.another().shows("is damaged").lacks("unsaved");
}
