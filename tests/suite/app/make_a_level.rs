//! Make a level: keeping levels, putting them in packs, and giving those away.

use std::fs;

use mazeward::modes::Mode;
use mazeward::store::files_under;
use mazeward::tui::input::{Gesture, MouseTarget};

use crate::support::Driver;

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
        assert_eq!(friend.game().solved().level.mode(), mode);
        friend.solve().press("Enter");
    }
    friend.shows("The end").shows("Levels won: 3 of 3");
}

#[test]
fn a_pack_of_three_games_is_made_with_keys_and_played_from_one_file_in_an_empty_home() {
    let mut author = Driver::new().with_real_folders();
    author.press("7 3 1 Right Space Ctrl-S trip/3-a Enter Esc");
    author.press("2 Shift+Right 4 Space Ctrl-S 2-b Enter Esc");
    author.press("3 Down Left 4 Space Ctrl-S 1-c Enter Esc").shows("trip/ 3 levels");
    assert_eq!(files(&author, "maps"), ["trip/1-c.txt", "trip/2-b.txt", "trip/3-a.txt"]);
    author.press("End Up Up Up c Enter Enter").shows("Written to");

    let text = read(&author, "to-share/trip-pack.txt");
    let mut friend = Driver::with_maps(&[("gift.txt", &text)]);
    friend.press("7 2").shows("gift.txt pack").press("Enter").shows("1 c ");
    play_through(&mut friend, [Mode::Dragon, Mode::Dungeon, Mode::Coin]);
}

#[test]
fn a_pack_of_three_games_is_made_with_the_mouse_and_pasted_into_an_empty_home() {
    let mut author = Driver::new().with_real_folders();
    let save = |author: &mut Driver| {
        _ = author.click("Ctrl-S").press("Tab Ctrl-U trip").click("Enter save").click("Esc back")
    };
    author.click("More").click("Make a level").click("New coin maze").click("Gold");
    author.point(Gesture::Click, MouseTarget::Cell(1));
    save(&mut author);
    author.click("New dungeon").point(Gesture::Click, MouseTarget::Cell(0));
    author.point(Gesture::Drag, MouseTarget::Cell(1));
    author.click("4  End").point(Gesture::Click, MouseTarget::Cell(1));
    save(&mut author);
    author.click("New dragon maze").click("4  Exit").point(Gesture::Click, MouseTarget::Cell(26));
    save(&mut author);
    author.click("trip/").click("C share");

    let mut friend = Driver::new().with_real_folders();
    friend.paste(&author.clipboard.unwrap()).shows("a pack of 3 levels").click("keep and play");
    play_through(&mut friend, [Mode::Coin, Mode::Dragon, Mode::Dungeon]);
    friend.restarted().with_real_folders().press("7 2").shows("trip.txt pack");
}

#[test]
fn the_list_opens_on_the_level_that_was_last_opened() {
    let mut driver = Driver::with_maps(&[("a.txt", "H.E"), ("b.txt", "H..E"), ("c.txt", "H...E")]);
    driver.press("7 3 End Up Enter");
    driver.restarted().with_real_folders().press("7 3").shows("▸ b.txt");
}

#[test]
fn no_key_moves_or_removes_a_file_and_the_trash_is_left_as_it_is() {
    let stored = [("maps/trip/1-1.txt", "H.E"), ("maps/trip/1-2.txt", "H..E"), ("trash/1/den.txt", "H...E")];
    let mut driver = Driver::with_files(&stored).with_real_folders();
    driver.press("7 3 End r y x n m [ ] u Delete Backspace").shows("trip/ 2 levels").lacks("den");
    let driver = driver.restarted();
    assert_eq!(files(&driver, "maps"), ["trip/1-1.txt", "trip/1-2.txt"]);
    assert_eq!(files(&driver, "trash"), ["1/den.txt"]);
    for (name, text) in stored {
        assert_eq!(read(&driver, name), text);
    }
}
