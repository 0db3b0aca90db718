//! Make a level: keeping levels, putting them in packs, and giving those away.

use std::fs;

use mazeward::app::{Gesture, MouseTarget};
use mazeward::formats::write_level;
use mazeward::modes::Mode;
use mazeward::store::files_under;

use crate::support::{Driver, level};

/// In the game's own form.
fn named(name: &str) -> String {
    write_level(&level(&format!("H..E\n\nname: {name}")))
}

/// On the last row of the shelf.
fn shelf_with(files: &[(&str, &str)]) -> Driver {
    let mut driver = Driver::with_maps(files);
    driver.press("6 End");
    driver
}

fn files(driver: &Driver, folder: &str) -> Vec<String> {
    let folder = driver.home().join(folder);
    let name = |path: std::path::PathBuf| path.strip_prefix(&folder).unwrap().display().to_string();
    files_under(&folder).into_iter().map(|path| name(path).replace('\\', "/")).collect()
}

fn read(driver: &Driver, name: &str) -> String {
    fs::read_to_string(driver.home().join(name)).unwrap()
}

/// A friend with an empty home has pasted the pack, and has its list on screen.
fn play_through(friend: &mut Driver, order: [Mode; 3]) {
    friend.press("Enter");
    for mode in order {
        assert_eq!(friend.play().game.solved().level.mode(), mode);
        friend.solve().press("Enter");
    }
    friend.shows("The end").shows("Levels won: 3 of 3");
}

#[test]
fn a_pack_of_three_games_is_made_with_keys_and_played_from_one_file_in_an_empty_home() {
    let mut author = Driver::new().with_real_folders();
    author.press("6 1 Right Space Ctrl-S a Enter Esc");
    author.press("2 Shift+Right 4 Space Ctrl-S b Enter Esc");
    author.press("3 Down Left 4 Space Ctrl-S c Enter Esc");
    author.press("n Trip Enter").shows("trip/ 0 levels");
    for _ in 0..3 {
        author.press("Home Down Down Down Down m Enter").shows("Moved to the end of trip");
    }
    author.press("[ [ [").shows("first of its pack already").press("Down ]");
    assert_eq!(files(&author, "maps"), ["trip/01-c.txt", "trip/02-b.txt", "trip/03-a.txt"]);
    author.press("Up Up Up c Enter Enter").shows("Written to");

    let text = read(&author, "to-share/trip-pack.txt");
    let mut friend = Driver::with_maps(&[("gift.txt", &text)]);
    friend.press("7 2").shows("gift.txt pack").press("Enter").shows("1 01-c.txt");
    play_through(&mut friend, [Mode::Dragon, Mode::Dungeon, Mode::Coin]);
}

#[test]
fn a_pack_of_three_games_is_made_with_the_mouse_and_pasted_into_an_empty_home() {
    let mut author = Driver::new().with_real_folders();
    let save = |author: &mut Driver| _ = author.click("Ctrl-S").click("Enter save").click("Esc back");
    author.click("Make a level").click("New coin maze").click("Gold");
    author.point(Gesture::Click, MouseTarget::Cell(1));
    save(&mut author);
    author.click("New dungeon").point(Gesture::Click, MouseTarget::Cell(0));
    author.point(Gesture::Drag, MouseTarget::Cell(1));
    author.click("4  End").point(Gesture::Click, MouseTarget::Cell(1));
    save(&mut author);
    author.click("New dragon maze").click("4  Exit").point(Gesture::Click, MouseTarget::Cell(26));
    save(&mut author);
    author.click("New pack").click("Enter done");
    for name in ["my-dungeon.txt", "my-coin.txt", "my-dragon.txt"] {
        author.click(name).click("to a pack").click("pack-1");
    }
    author.click("[").click("more").click("Move up").click("pack-1/").click("C share");

    let mut friend = Driver::new().with_real_folders();
    friend.paste(&author.clipboard.unwrap()).shows("a pack of 3 levels").click("keep and play");
    play_through(&mut friend, [Mode::Dragon, Mode::Dungeon, Mode::Coin]);
    friend.restarted().with_real_folders().press("7 2").shows("pack-1.txt pack");
}

#[test]
fn a_delete_is_undone_after_a_quit_and_replaces_nothing() {
    let mut driver = shelf_with(&[("den.txt", &named("Den")), ("trip/1.txt", "H.E")]);
    driver.press("Up x").shows("Moved to the trash: trip/").shows("U undo delete");
    driver.hold_store().press("x");
    let mut later = driver.restarted().with_real_folders();
    assert_eq!(files(&later, "trash"), ["1/trip/1.txt", "2/den.txt"]);

    fs::write(later.home().join("maps/den.txt"), "H...E").unwrap();
    later.press("6 u").shows("Brought back").press("u").lacks("undo delete");
    assert_eq!(files(&later, "maps"), ["den-2.txt", "den.txt", "trip/1.txt"]);
    assert_eq!(
        [read(&later, "maps/den.txt"), read(&later, "maps/den-2.txt")],
        ["H...E".into(), named("Den")]
    );
}

#[test]
fn renaming_changes_the_name_and_the_file_and_replaces_nothing() {
    let mut driver = shelf_with(&[("lair.txt", &named("Old lair")), ("z.txt", &named("Den"))]);
    driver.press("r ?! Enter").shows("needs a letter or a digit").press("Ctrl-U Lair Enter").shows("Renamed");
    assert_eq!(read(&driver, "maps/lair-2.txt"), named("Lair"));
    assert_eq!(read(&driver, "maps/lair.txt"), named("Old lair"));
    driver.press("r CON Enter");
    assert_eq!(files(&driver, "maps"), ["lair.txt", "my-con.txt"]);
}

#[test]
fn renaming_never_rewrites_a_file_in_another_form() {
    let mut driver = shelf_with(&[("a.txt", "#####\n#S.E#\n#####"), ("b.txt", "h..e\n\nname: Den")]);
    driver.press("r Lair Enter").shows("Change its name in the editor").press("Up r Maze Enter");
    assert_eq!(read(&driver, "maps/b.txt"), "h..e\n\nname: Den");
    assert_eq!(read(&driver, "maps/maze.txt"), "#####\n#S.E#\n#####");
}

#[test]
fn a_renamed_level_keeps_its_place_in_its_pack() {
    let mut driver = shelf_with(&[("trip/b.txt", &named("B")), ("trip/c.txt", &named("C"))]);
    driver.press("r A Enter");
    assert_eq!(files(&driver, "maps"), ["trip/01-b.txt", "trip/02-a.txt"]);
}

#[test]
fn an_unsaved_drawing_follows_its_level_through_renames_and_moves() {
    let mut driver = shelf_with(&[("den.txt", &named("Den")), ("trip/1.txt", "H.E")]);
    driver.press("Up Up Enter Right 5 Space Esc").shows("Den unsaved");
    driver.press("r Lair Enter m Enter Up Up r Tour Enter").shows("Lair unsaved");
    driver.press("4 Ctrl-S").shows("Saved as").press("Esc").lacks("unsaved");
    assert_eq!(files(&driver, "maps"), ["tour/01-1.txt", "tour/02-lair.txt"]);
    let saved = read(&driver, "maps/tour/02-lair.txt");
    assert!(saved.contains("HK.E") && saved.contains("name: Lair"), "{saved}");
}

#[test]
fn a_copy_follows_its_original_and_can_be_moved_out_of_the_pack() {
    let mut driver = shelf_with(&[("trip/01-den.txt", &named("Den")), ("trip/02-z.txt", "H.E")]);
    driver.press("Up y").shows("▸ Den (copy)");
    assert_eq!(files(&driver, "maps/trip"), ["01-den.txt", "01-den_copy.txt", "02-z.txt"]);
    driver.press("m").shows("Out of its pack").press("Enter");
    assert_eq!(read(&driver, "maps/den_copy.txt"), named("Den (copy)"));
}

#[test]
fn levels_of_one_name_change_places_even_while_the_disk_is_slow() {
    let [a, b, c] = ["A", "B", "C"].map(named);
    let mut driver = shelf_with(&[("trip/01-x.txt", &a), ("trip/02-x.txt", &b), ("trip/03-x.txt", &c)]);
    driver.hold_store().press("[ [").release_store();
    let texts: Vec<String> =
        files(&driver, "maps").iter().map(|name| read(&driver, &format!("maps/{name}"))).collect();
    assert_eq!(texts, [c, a, b]);
}

#[test]
fn a_pack_name_that_is_taken_is_refused_and_a_file_that_has_gone_is_said_to_be() {
    let mut driver = shelf_with(&[("trip/1.txt", "H.E")]);
    driver.press("n trip Enter").shows("The name trip is taken").press("Esc");
    fs::remove_file(driver.home().join("maps/trip/1.txt")).unwrap();
    driver.press("x").shows("no longer there").lacks("1.txt").lacks("undo delete");
}

#[test]
fn the_shelf_opens_on_the_level_that_was_last_opened() {
    let mut driver = shelf_with(&[("a.txt", "H.E"), ("b.txt", "H..E"), ("c.txt", "H...E")]);
    driver.press("Up Enter");
    driver.restarted().with_real_folders().press("6").shows("▸ b.txt");
}

#[test]
fn keys_that_a_player_has_given_to_other_actions_keep_their_meaning_with_no_warning() {
    let driver = Driver::with_maps(&[("a.txt", "H.E")]);
    fs::write(driver.home().join("keys.toml"), "last = \"x\"\nhelp = \"[\"").unwrap();
    driver.with_real_folders().lacks("Warning").press("6 x x").shows("▸ a.txt");
}
