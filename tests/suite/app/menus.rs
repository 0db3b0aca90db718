use mazeward::tui::DisplayOptions;
use ratatui::layout::Rect;
use std::fs;

use crate::support::{Driver, best_moves, generated, path};

#[test]
fn each_game_has_a_ladder_a_campaign_help_and_three_difficulties() {
    for (key, name) in [("3", "coin"), ("4", "dungeon"), ("5", "dragon")] {
        let mut driver = Driver::new();
        driver
            .press(key)
            .shows("1 Ladder rung 1, highest 1 ")
            .shows("▸ 2 Campaign 0 of ")
            .shows("Load a maze");
        driver.click("Help").shows("Stars").press("Esc");
        driver.click("Generate").shows("1 Easy").shows("2 Medium").shows("3 Hard").lacks("Expert");
        driver.press("3").shows(&format!("{name}-hard-")).press("?").shows("Stars");
        assert!(driver.press("Esc Esc Esc").shows("The Descent").press("q").has_quit);
    }
}

#[test]
fn only_the_dragon_maze_has_about_and_an_exit_which_quits() {
    for key in ["3", "4"] {
        Driver::new().press(key).lacks("About").lacks("Exit");
    }
    let mut driver = Driver::new();
    driver.press("5").click("About").shows("MIT").shows(env!("CARGO_PKG_VERSION"));
    assert!(driver.press("Esc").click("Exit").has_quit);
}

#[test]
fn the_dungeons_menu_builds_a_dungeon() {
    let mut driver = Driver::new();
    driver.press("4").click("Build a dungeon");
    for field in ["Rows", "Columns", "Interconnectivity", "Wrap", "Treasure"] {
        driver.shows(field);
    }
    driver
        .press("5 Enter 6 Enter y Enter 2 Enter 30 Enter Enter")
        .shows("Dungeon · Custom 5 x 6")
        .shows("Wraps");
}

#[test]
fn a_form_gives_the_reason_and_asks_again() {
    let mut driver = Driver::new();
    driver.press("3 3 q Enter").shows("not a whole number").press("11 Enter").shows("from 5 to 10");
    driver
        .press("99999999999999999999999 Enter")
        .shows("from 5 to 10")
        .press("7 Enter 7 Enter")
        .shows("different");
    assert!(!driver.press("5 Enter").shows("Maze #1").has_quit);

    let mut driver = Driver::new();
    driver
        .press("4 3 4 Enter 4 Enter maybe Enter")
        .shows("y or n")
        .press("n Enter 10 Enter")
        .shows("too high");
    driver.press("2 Enter 101 Enter").shows("0 to 100").press("50 Enter 2 Enter").shows("too short");
    driver.press("Backspace 40 Enter").shows("Custom 4 x 4").shows("Torch");
}

#[test]
fn settings_that_allow_no_dungeon_say_what_to_change() {
    Driver::new().press("4 3 3 Enter 3 Enter y Enter 10 Enter Enter Enter").shows("less interconnectivity");
}

#[test]
fn load_lists_the_players_maps_and_survives_a_bad_one() {
    let mut driver = Driver::new().with_real_folders();
    let maps = driver.home().join("maps");
    fs::create_dir(&maps).unwrap();
    fs::copy(path("tests/cases/bad/stray.txt"), maps.join("bad.txt")).unwrap();
    fs::copy(path("tests/cases/saved/dragon-utf16.txt"), maps.join("good.txt")).unwrap();
    driver
        .press("5 3")
        .shows("bad.txt")
        .shows("The Key")
        .press("Down Enter")
        .shows("bad.txt")
        .shows("line 4");
    driver.press("Enter Down Enter").shows("Dragon maze · good.txt").shows("Par");
}

#[test]
fn a_typed_path_may_carry_the_options_that_its_maze_needs() {
    let (mut driver, file) = (Driver::new(), path("tests/cases/foreign/unmarked.txt"));
    driver.press("5 3 Enter").paste(&format!("'{}'", file.display())).press("Enter").shows("no start");
    driver.press("Space --from Space 1,1 Space --to Space 1,2 Enter").shows("Par 1");
}

#[test]
fn the_menu_takes_a_level_id_or_a_share_code_typed_or_pasted() {
    Driver::new().press("7 4 dragon-hard-7 Enter").shows("Par 53");
    Driver::new().paste(" dragon-medium-7:N\n").shows("Replay").shows("Eaten");
    Driver::new().press("7 4").shows("dragon-hard-7:ESSE").press("dragon-hard-7:ESSE Enter").shows("Replay");
    Driver::new().paste(path("tests/cases/forms/letters.json").to_str().unwrap()).shows("Par 20");
    Driver::new().paste("dragon-easy-7:WN").shows("move 2");
    Driver::new().paste("dragon-hardest-7").shows("easy, medium, hard or expert");
}

#[test]
fn a_share_line_from_an_earlier_release_is_a_code() {
    let line = format!(" Share dragon-hard-7:{}", best_moves(&generated("dragon-hard-7")));
    Driver::new().paste(&line).press("End").shows("Escaped: 53 turns");
}

#[cfg(windows)]
#[test]
fn a_path_may_come_as_windows_drops_it() {
    let driver = Driver::new();
    let home = driver.home().display().to_string();
    let path = format!(r"{home}\Bob's maze (1).txt");
    fs::write(&path, "H..E\nXXXX").unwrap();
    let quoted = format!("\"{path}\"");
    let address = format!("file:///{}/Bob's%20maze%20%281%29.txt", home.replace('\\', "/"));
    for form in [path, quoted, address] {
        for keys in ["7 4", "5 3 Enter"] {
            Driver::new().press(keys).paste(&form).press("Enter").shows("Par 3");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_path_may_come_as_any_desktop_drops_it() {
    let driver = Driver::new();
    let home = driver.home().display();
    fs::write(format!("{home}/Bob's maze (1).txt"), "H..E\nXXXX").unwrap();
    let forms = [
        format!("{home}/Bob's maze (1).txt"),
        format!("\"{home}/Bob's maze (1).txt\""),
        format!("'{home}/Bob'\\''s maze (1).txt' "),
        format!("{home}/Bob\\'s\\ maze\\ \\(1\\).txt"),
        format!("file://{home}/Bob's%20maze%20%281%29.txt\r\n"),
        format!("file://my-laptop{home}/Bob's%20maze%20%281%29.txt"),
    ];
    for form in forms {
        for keys in ["7 4", "5 3 Enter"] {
            Driver::new().press(keys).paste(&form).press("Enter").shows("Par 3");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_path_may_hold_backslashes_and_dashes_and_be_followed_by_options() {
    let driver = Driver::new();
    let home = driver.home().display();
    for name in [r"old\new.txt", "a --b.txt"] {
        fs::write(format!("{home}/{name}"), "1111\nS00E\n1221").unwrap();
    }
    let paths = [
        format!(r"{home}/old\new.txt"),
        format!(r"{home}/old\\new.txt"),
        format!(r"'{home}/old\new.txt'"),
        format!("'{home}/a --b.txt'"),
        format!("\"{home}/a --b.txt\""),
        format!(r"{home}/a\ --b.txt"),
    ];
    for path in paths {
        Driver::new().press("7 4").paste(&format!("{path} --wall 12")).press("Enter").shows("Par 3");
    }
}

#[test]
fn a_held_key_in_a_list_of_maps_reads_one_at_a_time_and_ends_on_the_right_one() {
    let mut driver = Driver::new().with_real_folders();
    fs::create_dir(driver.home().join("maps")).unwrap();
    for number in 0..9 {
        fs::write(driver.home().join(format!("maps/{number}.txt")), format!("H.E\nname: Map {number}"))
            .unwrap();
    }
    driver.press("5 3").hold_store().held_work = Some(Vec::new());
    let started = driver.press(&"Down ".repeat(9)).shows("Reading").held_work.take().unwrap();
    assert_eq!(started.len(), 1);
    driver.perform(started);
    driver.shows("Map 8 · 1 x 3");
}

#[test]
fn settings_apply_at_once_and_are_kept() {
    let mut driver = Driver::new();
    assert!(!driver.press("7 7").screen().is_ascii());
    assert!(driver.press("2").screen().is_ascii());
    assert!(driver.another().screen().is_ascii());
}

#[test]
fn the_title_plays_all_three_games_until_nobody_is_there() {
    let thirds = |driver: &Driver| {
        let frame = driver.frame(80, 24, DisplayOptions::default());
        [0, 27, 54]
            .map(|x| Rect::new(x, 4, 26, 9).positions().map(|place| frame[place].clone()).collect::<Vec<_>>())
    };
    let mut driver = Driver::new();
    let (at_first, later) = (thirds(&driver), thirds(driver.wait(2.0)));
    assert!(at_first.iter().zip(&later).all(|(before, after)| before != after));
    assert!(driver.wait(20.0).app.next_frame().is_none());
    assert!(driver.press("Down").app.next_frame().is_some());
    assert!(Driver::with_settings("reduced_motion = true").app.next_frame().is_none());
}

#[test]
fn the_title_has_the_players_stars_and_rungs() {
    let mut driver = Driver::new();
    driver.shows("Dragon maze ★0 rung 1").press("Enter").solve().press("Esc 4 Home Right Right Esc");
    driver.shows("Coin maze ★0 rung 1").shows("Dungeon ★0 rung 3").shows("Dragon maze ★3 rung 1");
}

#[test]
fn expert_is_in_no_menu_but_its_ids_open_and_lead_to_more() {
    Driver::new().press("7 5").lacks("Expert");
    for mode in ["coin", "dungeon", "dragon"] {
        let mut driver = Driver::new();
        driver.paste(&format!("{mode}-expert-7")).shows(&format!("{mode}-expert-7 ")).press("n n");
        driver.shows(&format!("{mode}-expert-")).lacks("expert-7 ");
    }
}

#[test]
fn the_dragon_maze_offers_custom_settings() {
    let mut driver = Driver::new();
    driver
        .press("5 4 4 8 Enter 99 Enter")
        .shows("from 7 to 45")
        .press("12 Enter wyrm Enter")
        .shows("stalker, hunter");
    driver.press("Hunter Enter 70 Enter").shows("Custom 8 x 12").shows("Hunter dragon").shows("70");
}
