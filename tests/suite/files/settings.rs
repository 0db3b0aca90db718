//! The settings file, as people edit and link it.

use std::fs;

use mazeward::store::{Glyphs, Speed, ThemeName};

use crate::support::Driver;

/// A copy of the game that starts with this settings file.
fn with_file(text: &str) -> Driver {
    Driver::with_files(&[("settings.toml", text)])
}

fn file(driver: &Driver) -> String {
    fs::read_to_string(driver.home().join("settings.toml")).unwrap()
}

#[test]
fn comments_survive_a_change() {
    let mut driver = with_file("\u{feff}# Mine\r\ntheme = \"light\" # for the train\r\n");
    assert_eq!(driver.profile().settings.theme, ThemeName::Light);
    driver.press("7 7 Right");
    assert_eq!(file(&driver), "# Mine\ntheme = \"colour-blind\" # for the train\nversion = 1\n");
}

#[test]
fn a_wrong_line_is_named_and_costs_no_other() {
    let wrong_lines = [
        ("reduced_moton = true", "reduced_moton"),
        ("glyphs = \"runes\"", "glyphs"),
        ("glyphs = ascii", "glyphs"),
        ("danger_marks = 3", "danger_marks"),
        ("theme = \"dark\"", "theme"),
        ("[display]", "[display]"),
    ];
    for (line, key) in wrong_lines {
        let text = format!("version = 1\ntheme = \"light\"\n{line}\nanimation_speed = \"fast\"\n");
        let mut driver = with_file(&text);
        let notices = driver.app.notices.all();
        assert!(notices.len() == 1 && notices[0].text.contains(&format!("line 3: \"{key}\"")), "{notices:?}");
        let settings = driver.profile().settings;
        assert_eq!((settings.theme, settings.animation_speed), (ThemeName::Light, Speed::Fast));
        assert_eq!(file(&driver), text);
        assert_eq!(file(driver.press("7 7 4")), text.replace("fast", "slow"));
    }
}

#[test]
fn two_copies_each_change_only_their_own_setting() {
    let mut first = Driver::new();
    let mut second = first.another();
    first.press("7 7 1");
    second.press("7 7 2");
    first.press("3");
    let settings = first.another().profile().settings;
    assert_eq!((settings.theme, settings.glyphs), (ThemeName::Light, Glyphs::Ascii));
    assert!(settings.reduced_motion);
}

#[cfg(unix)]
#[test]
fn a_link_and_its_files_permissions_are_left_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let first = Driver::new();
    let link = first.home().join("settings.toml");
    let target = first.home().join("dotfiles.toml");
    symlink("dotfiles.toml", &link).unwrap();
    first.another().press("7 7 1");
    assert!(fs::read_to_string(&target).unwrap().contains("\"light\""));

    fs::write(&target, "thme = \"light\"\n").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o664)).unwrap();
    assert!(file(first.another().press("7 7 2")).contains("\"ascii\""));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o664);

    fs::set_permissions(&target, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(file(first.another().press("7 7 2").shows("Cannot save")).contains("\"ascii\""));
    assert!(link.is_symlink());
}
