//! Packs, the tracks of a campaign, and levels that come from files.

use std::fs;

use mazeward::modes::Mode;
use mazeward::store::{Track, campaign};

use crate::support::{Driver, best_moves};

#[test]
fn a_pack_is_listed_in_natural_order_and_played_to_its_end() {
    let mut driver = Driver::with_maps(&[
        ("trip/10.txt", "H.E\n\nname: Last"),
        ("trip/2.txt", "S 7 D\n\nname: First\nauthor: Ann"),
        ("trip/3 notes.txt", "Have fun."),
        ("trip/more/1.txt", "H..E"),
    ]);
    driver.press("7 2").shows("trip/ pack").shows("Enter open").lacks("E edit");
    driver.press("Enter").shows("Enter play").shows("E edit");
    let screen = driver.shows("by Ann").shows("3 notes.txt not a level").shows("more/ pack").screen();
    assert!(screen.find("1 First") < screen.find("2 Last"), "{screen}");
    driver.press("Enter").walk("E");

    let mut later = driver.another().with_real_folders();
    later.press("c").walk("E").press("Enter").shows("Last").walk("EZE").press("Enter");
    later
        .shows("trip · The end")
        .shows("Levels won: 2 of 2")
        .shows("Stars: 5 of 6")
        .shows("Try for more stars");
}

#[test]
fn a_nameless_level_in_a_pack_goes_by_its_files_stem_without_a_leading_number() {
    for (file, title) in
        [("01-den.txt", "den"), ("2.txt", "2"), ("1-1.txt", "1-1"), ("lair.v2.txt", "lair.v2")]
    {
        let mut driver = Driver::with_maps(&[(&format!("trip/{file}"), "H..E")]);
        driver.press("7 2 Enter").shows(&format!("▸ 1 {title} ")).lacks(file).press("Enter");
        assert_eq!(driver.game().solved().level.title(), title);
    }
}

#[test]
fn loose_files_are_listed_under_their_own_game_and_lead_to_each_other() {
    let mut driver = Driver::with_maps(&[("a10.txt", "H..E"), ("a9.txt", "H.E"), ("a9b.txt", "S 7 D")]);
    driver.press("3 4").shows("a9b.txt").lacks("a10.txt").press("Esc Esc");
    driver.press("5 3").lacks("a9b.txt").press("Down Enter").walk("EE").press("Enter").shows("a10.txt");
}

#[test]
fn a_restart_rereads_a_file_that_has_changed() {
    let driver = Driver::with_maps(&[("mine.txt", "H.E")]);
    let name = driver.home().join("maps/mine.txt");
    let mut driver = driver.with_level_file(&name);
    driver.walk("E").press("r u").shows("Turn 1");
    fs::write(&name, "H...E").unwrap();
    driver.press("r").shows("Par 4");
    fs::write(&name, "H....").unwrap();
    driver.press("r").shows("The file no longer opens").shows("Par 4");
    driver.walk("EEEE").shows("Enter finish").press("Enter").shows("The Descent");
}

#[test]
fn next_follows_the_main_path_to_its_end_which_leads_on() {
    let mut driver = Driver::new();
    driver.press("4 2 Enter");
    for id in Track::MainPath.ids(Mode::Dungeon) {
        driver.shows(&format!("Dungeon · {}", id.stage().level.title())).solve().press("Enter");
    }
    driver.shows("Main path · The end").shows("Every star is yours!").shows("Stars: 42 of 42");
    driver.shows("▸ 1 Climb the ladder").shows("Try the dragon maze").shows("Try the coin maze");
    driver.click("Take a side trip").shows("Dungeon · Crossroads");
}

#[test]
fn the_side_trips_are_open_to_a_new_player_and_end_with_the_way_to_the_main_path() {
    let mut driver = Driver::new();
    driver.press("4 2 End Enter").shows("Dungeon · The Deep").solve().press("Enter");
    driver.shows("Side trips · The end").shows("Stars: 3 of 45");
    driver.click("Follow the main path").shows("Dungeon · First Gems");
}

#[test]
fn a_campaign_result_is_shared_as_a_code_that_a_friend_can_watch() {
    let first = &campaign(Mode::Dragon)[0].level;
    let mut driver = Driver::playing(first.clone());
    let code = driver.walk(&best_moves(first)).press("c").clipboard.clone().unwrap();
    Driver::new().paste(&code).shows("Replay").shows("The Key");
    Driver::new().paste(code.split(':').next().unwrap()).shows("Dragon maze · The Key");
}
