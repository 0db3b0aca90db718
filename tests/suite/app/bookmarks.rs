//! Play goes on from wherever the player last was, and every menu, list and form opens where it was left.

use std::fs;

use mazeward::modes::Mode;
use mazeward::store::Track;

use crate::support::{Driver, built_in};

#[test]
fn the_title_has_eight_entries_with_or_without_an_unfinished_game() {
    let entries = "2 The Descent|3 Coin maze|4 Dungeon|5 Dragon maze|6 Daily|7 More|Q Quit";
    let mut driver = Driver::new();
    for first in ["▸ 1 Play", "▸ 1 Continue"] {
        for entry in entries.split('|').chain([first]) {
            driver.shows(entry);
        }
        driver.press(&"Down ".repeat(8)).shows(first).press("Enter Right Esc");
    }
}

#[test]
fn play_goes_on_along_the_campaign_that_was_played_last() {
    let mut driver = Driver::new();
    driver.shows("Dragon maze: The Key.").press("Enter").solve();
    let mut driver = driver.restarted();
    driver.press("Enter").shows("Dragon maze · Behind the Wall").solve().press("Esc 4 2 2").solve();
    driver.restarted().press("Enter").shows("Dungeon · Stop, Thief");
}

#[test]
fn play_goes_on_along_the_side_trips_and_after_the_last_goes_back_to_the_main_path() {
    for (won, next) in [("dragon-6", "Round and Round"), ("dragon-12", "The Key")] {
        let mut driver = Driver::playing(built_in(won));
        driver.solve();
        driver.restarted().press("Enter").shows(&format!("Dragon maze · {next}"));
    }
}

#[test]
fn play_goes_on_up_the_ladder_and_through_the_dailies_and_with_more_of_a_difficulty() {
    for (keys, next) in [
        ("3 1", "Coin maze · Ladder, rung 3"),
        ("6 Left Left Left Left 1", "Daily 2026-12-25"),
        ("4 5 2", "dungeon-medium-"),
    ] {
        let mut driver = Driver::new();
        driver.press(keys).solve();
        driver.restarted().shows("1 Play").press("Enter").shows(next);
    }
}

#[test]
fn play_goes_on_in_a_pack_and_a_level_from_a_code_does_not_change_that() {
    let mut driver = Driver::new().with_real_folders();
    let pack = driver.home().join("maps/trip");
    fs::create_dir_all(&pack).unwrap();
    fs::write(pack.join("1.txt"), "H.E").unwrap();
    fs::write(pack.join("2.txt"), "H..E").unwrap();
    driver.press("7 2 Enter Enter").solve();
    driver.another().with_level(crate::support::level("S 7 D")).solve();
    driver.restarted().press("Enter").shows("Maze · 2 ");
}

#[test]
fn after_a_whole_main_path_play_leads_to_its_ladder() {
    let mut driver = Driver::new();
    for id in Track::MainPath.ids(Mode::Coin) {
        driver = driver.with_level(id.stage().level.clone());
        driver.solve().press("Esc");
    }
    driver.press("Enter").shows("Coin maze · Ladder, rung 1");
}

#[test]
fn menus_and_lists_open_where_they_were_left_even_at_a_later_sitting() {
    let walks = [
        ("5 4 3", "5 4", "▸ 3 Hard"),
        ("4 2 7", "4 2", "▸ Special Delivery"),
        ("5 3 5", "5 3", "▸ Battering Ram"),
        ("7 6 Left 4", "7 6", "▸ A Drop of Oil"),
        ("7 1 Right", "7 Enter", "Campaign stars"),
        ("7 5 3", "7 Enter", "▸ 3 Medium"),
    ];
    for (first, later, shown) in walks {
        let mut driver = Driver::new();
        driver.press(first);
        driver.restarted().press(later).shows(shown);
    }
}

#[test]
fn a_games_menu_opens_on_its_lessons_until_three_are_won_and_then_where_it_was_left() {
    let mut driver = Driver::new();
    for lesson in ["1", "2", "3"] {
        driver.press("5").shows("▸ 2 Campaign").press("4 Esc Esc 5").shows("▸ 2 Campaign");
        driver.press("Enter").press(lesson).solve().press("Esc Esc Esc");
    }
    driver.press("5 4 3 Esc Esc 4").shows("▸ 2 Campaign");
    driver.restarted().press("5").shows("▸ 4 Generate").press("7").another().press("5").shows("▸ 4 Generate");
}

#[test]
fn a_list_keeps_the_place_of_a_level_that_is_played_again_for_its_stars() {
    let mut driver = Driver::new();
    driver.press("3 2 1").solve().press("Enter").solve().press("Esc").shows("▸ Slim Pickings");
    driver.press("1").solve().press("Esc").shows("▸ Pocket Change");
    driver.press("Down ? Esc").shows("▸ Not So Fast");
}

#[test]
fn a_form_suggests_its_last_answers_which_typing_replaces() {
    let mut driver = Driver::new();
    driver.press("3 5 4 8 Enter 5 Enter");
    let mut driver = driver.restarted();
    driver.press("3 5 4").shows("Rows 8").press("Enter 6 Enter").shows("Custom 8 x 6");
}

#[test]
fn a_code_pasted_on_any_menu_opens() {
    for keys in ["", "3", "5 2", "4 4", "6", "7 3", "7", "7 1", "7 2", "7 7"] {
        let mut driver = Driver::new();
        let before = driver.wait(4.0).press(keys).screen();
        assert_eq!(
            driver
                .paste("dragon-easy-7\n")
                .shows("Easy · dragon-easy-7")
                .press("Esc")
                .screen()
                .lines()
                .next(),
            before.lines().next()
        );
    }
    Driver::new().press("5").paste("quit it").shows("A code starts with");
}
