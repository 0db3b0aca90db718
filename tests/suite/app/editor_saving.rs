//! Saving from the editor to a level file.

use std::fs;
use std::path::Path;

use mazeward::formats::{write_level, write_level_code};
use mazeward::store::{SaveResult, SaveTarget};
use tempfile::TempDir;

use crate::support::editing::{editing, editing_file, editing_new_file, text};
use crate::support::{Driver, generated, level};

fn contents(driver: &Driver, name: impl AsRef<Path>) -> String {
    fs::read_to_string(driver.home().join(name)).unwrap()
}

fn editing_with_maps(text: &str) -> Driver {
    Driver::new().with_real_folders().editing(&level(text))
}

#[test]
fn a_new_level_is_saved_in_the_maps_folder_and_asks_before_replacing_another() {
    let mut driver = editing("H..E\n\nname: Bob's Den");
    let file = driver.home().join("maps/bobs-den.txt");
    driver.press("Ctrl-S").shows("bobs-den.txt");
    driver.paste(file.with_extension("").to_str().unwrap()).press("Enter").shows("Saved as");
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 4 0\nH..E\n\nname: Bob's Den\n");

    let mut other = driver.another().editing(&level("H.E"));
    other
        .press("Ctrl-S")
        .paste(file.to_str().unwrap())
        .press("Enter")
        .shows("Replace the file?")
        .press("Enter");
    assert!(fs::read_to_string(&file).unwrap().contains("Bob"));
    other.press("Ctrl-S").paste(file.to_str().unwrap()).press("Enter").click("Replace it").shows("Saved as");
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 3 0\nH.E\n");

    driver.press("Right Space Ctrl-S").shows("has changed since").press("Esc").shows("unsaved");
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 3 0\nH.E\n");
}

#[test]
fn a_file_in_our_own_form_is_saved_with_no_question() {
    let by_hand =
        ["H..E\r\n", "H..E  \n\n\n", "H..E\n\ntip: Go\nname: Hall\n", "S  1\n25 D\n"].map(String::from);
    let written =
        ["coin-expert-2", "dungeon-expert-4", "dragon-easy-7"].map(|id| write_level(&generated(id)));
    for old in by_hand.into_iter().chain(written) {
        editing_new_file("old.txt", old).press("Ctrl-S").shows("Saved as");
    }
}

#[test]
fn a_file_in_any_other_form_is_not_rewritten_without_asking() {
    let code = write_level_code(&level("H..E")).unwrap();
    let texts = [
        "S,1\n1,D\n",
        "S\t1\n1\tD\n",
        "#####\n#H..E\n#####\n",
        "h..e\n",
        "H . . E\n",
        "My notes\n\nH..E\n",
        "#S..G#\n",
        &code,
    ];
    let utf_16 = "\u{feff}H..E\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for old in texts.map(Vec::from).into_iter().chain([utf_16]) {
        let mut driver = editing_new_file("old.txt", &old);
        driver.press("Ctrl-S").shows("Replace the file?").shows("another form");
        assert_eq!(fs::read(driver.home().join("old.txt")).unwrap(), old);
        driver.click("Replace it").shows("Saved as").press("Ctrl-S").shows("Saved as");
    }
}

#[test]
fn the_question_gives_the_true_reason() {
    let mut driver = editing_new_file("old.txt", "#H..E\n");
    driver.press("Right Space");
    let mut driver = driver.restarted().with_real_folders();
    driver.press("7 3 4 Ctrl-S").shows("another form").press("Esc");
    fs::write(driver.home().join("old.txt"), "#H.E\n").unwrap();
    driver.press("Ctrl-S").shows("has changed since").press("Esc");

    let other = driver.home().join("other.txt");
    fs::write(&other, "H.E\n").unwrap();
    driver.press("f").paste(other.to_str().unwrap()).press("Enter").shows("already exists");
}

#[test]
fn a_stroke_just_after_a_save_does_not_make_the_file_look_changed() {
    let mut driver = editing_new_file("old.txt", "H...E\n");
    driver.hold_store().press("Right Space Ctrl-S Right Space q");
    let mut driver = editing_file(driver.restarted(), "old.txt");
    driver.press("Ctrl-S").shows("Saved as");
    assert_eq!(contents(&driver, "old.txt"), "1 5 0\nHXX.E\n");
}

#[test]
fn a_drawing_that_another_copy_saved_is_saved_again_with_no_question() {
    let mut first = editing_new_file("old.txt", "H...E\n");
    first.press("Right Space");
    editing_file(first.another(), "old.txt").press("Ctrl-S").shows("Saved as");
    let mut later = editing_file(first.restarted(), "old.txt");
    later.press("Ctrl-S").shows("Saved as").another().lacks("unsaved");
}

#[test]
fn a_change_to_the_file_between_two_sittings_is_asked_about() {
    let mut first = editing_new_file("old.txt", "H...E\n");
    first.press("Right Space");
    fs::write(first.home().join("old.txt"), "H.E\n").unwrap();
    editing_file(first.another(), "old.txt").press("Ctrl-S").shows("has changed since");
    first.another().press("7 3 4 Ctrl-S").shows("has changed since");
}

#[test]
fn a_second_save_need_not_wait_for_the_first() {
    let mut driver = editing_new_file("old.txt", "H...E\n");
    driver.hold_store().press("Right Space Ctrl-S Right Space Ctrl-S").release_store().lacks("unsaved");
    assert_eq!(contents(&driver, "old.txt"), text(&driver));
}

#[test]
fn what_follows_a_save_under_a_new_name_belongs_to_the_new_file() {
    let mut driver = editing_new_file("old.txt", "H....E\n");
    driver.hold_store().press("f new Enter Right Space Ctrl-S Right Space q");
    let driver = editing_file(driver.restarted(), "new.txt");
    assert_eq!(contents(&driver, "old.txt"), "H....E\n");
    assert_eq!(contents(&driver, "new.txt"), "1 6 0\nHX...E\n");
    assert_eq!(text(&driver), "1 6 0\nHXX..E\n");
}

#[test]
fn an_undo_just_after_a_save_is_kept() {
    let mut driver = editing_new_file("old.txt", "H...E\n");
    driver.hold_store().press("Right Space Ctrl-S u q");
    let driver = editing_file(driver.restarted(), "old.txt");
    assert_eq!(contents(&driver, "old.txt"), "1 5 0\nHX..E\n");
    assert_eq!(text(&driver), "1 5 0\nH...E\n");
}

#[test]
fn a_name_that_windows_reserves_is_not_suggested() {
    for name in ["Con", "NUL", "com1", "Lpt9"] {
        let mut driver = editing_with_maps(&format!("H..E\n\nname: {name}"));
        driver.press("Ctrl-S Enter");
        assert!(driver.home().join(format!("maps/my-{}.txt", name.to_lowercase())).is_file(), "{name}");
    }
}

#[test]
fn a_new_name_that_windows_forbids_is_refused() {
    let mut driver = editing_with_maps("H..E");
    driver.press("Ctrl-S");
    let devices = ["con", "PRN.txt", "Aux.tar.gz", "nul/1", "pack/com9/1.txt", "lpt1", "com²"];
    for name in devices.into_iter().chain(["what?", "at:noon", "trip./1", "a*/1", "<b>", "a|b"]) {
        driver.press(&format!("Ctrl-U {name} Enter")).shows("Windows");
    }
    assert!(!driver.home().join("maps").exists());
    driver.press("Ctrl-U console/com10 Enter").shows("Saved as");
}

#[test]
fn a_forbidden_name_from_the_command_line_is_refused_too() {
    let home = TempDir::new().unwrap();
    let result = SaveTarget::new(&home.path().join("what?.txt")).save(&level("H.E"), None);
    assert!(matches!(result, SaveResult::Failed(error) if error.to_string().contains("'?' in a name")));
}

#[test]
fn a_name_that_would_not_be_listed_is_refused() {
    let mut driver = editing_with_maps("H..E");
    driver.press("Ctrl-S");
    for name in [".den", ".den.txt", ".trip/1", "trip/.1"] {
        driver.press(&format!("Ctrl-U {name} Enter")).shows("hidden");
    }
    assert!(!driver.home().join("maps").exists());
}

#[test]
fn a_dot_in_a_name_need_not_begin_an_extension() {
    let names =
        [("Mr. Bones", ".txt"), ("Mr.Bones", ".txt"), ("v1.2", ".txt"), ("den.maze", ""), ("DEN.TXT", "")];
    for (name, added) in names {
        let mut driver = editing_with_maps("H..E");
        driver.press("Ctrl-S").paste(name).press("Enter").shows("Saved as");
        assert!(driver.home().join(format!("maps/{name}{added}")).is_file(), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_reserved_name_that_is_there_already_can_be_used() {
    let mut driver = editing_with_maps("H..E");
    fs::create_dir_all(driver.home().join("maps/aux")).unwrap();
    fs::write(driver.home().join("maps/aux/con.txt"), "H.E\n").unwrap();
    driver.press("Ctrl-S aux/con Enter").click("Replace it").shows("Saved as");
}

/// Other systems do not allow such a name.
#[cfg(target_os = "linux")]
mod with_a_name_that_is_not_utf_8 {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    fn name() -> &'static OsStr {
        OsStr::from_bytes(b"caf\xe9.txt")
    }

    #[test]
    fn the_drawing_is_found_again_and_saved_to_the_same_file() {
        let mut driver = editing_new_file(name(), "H...E\n");
        driver.press("Right Space");
        let mut driver = editing_file(driver.restarted(), name());
        driver.shows("as you left it").press("Right Right Space");
        let mut driver = driver.restarted();
        driver.press("7 3 4 Ctrl-S").shows("Saved as");
        assert_eq!(contents(&driver, name()), "1 5 0\nHXX.E\n");
    }

    #[test]
    fn the_suggested_name_means_the_open_file() {
        let mut driver = editing_new_file(name(), "H...E\n");
        driver.press("Right Space f Enter").shows("Saved as");
        assert_eq!(contents(&driver, name()), "1 5 0\nHX..E\n");
    }

    #[test]
    fn a_saved_game_remembers_its_file() {
        let driver = Driver::new();
        let path = driver.home().join(name());
        fs::write(&path, "H...E\n").unwrap();
        let mut driver = driver.with_level_file(&path);
        let later = driver.walk("E").another();
        assert_eq!(later.profile().saves.iter().next().unwrap().header.file.as_ref().unwrap().path, path);
    }
}
