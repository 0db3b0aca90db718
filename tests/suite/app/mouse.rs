//! The mouse, from a place on the screen to what it does.

use mazeward::maze::Direction::{North, South};
use mazeward::tui::input::{Gesture, MouseTarget};
use ratatui::layout::Rect;

use crate::support::{Driver, best_moves, generated, level};

const COINS: &str = "S 11 12\n21 22 23\n31 32 D";

#[test]
fn entries_tabs_rows_settings_and_keys_take_a_click() {
    let mut driver = Driver::new();
    driver.click("More").click("Settings").click("Reduced motion").shows("Reduced motion On").click("back");
    driver
        .click("back")
        .click("Dragon maze")
        .click("Campaign")
        .click("Patience")
        .shows("Dragon maze · Patience");
    driver.click("Space");
    assert_eq!(driver.moves(), "Z");
    driver.click("undo");
    assert_eq!(driver.moves(), "");
}

#[test]
fn every_cell_of_a_board_is_under_the_pointer_somewhere_and_the_players_is_where_he_is_drawn() {
    for id in ["coin-hard-7", "dungeon-hard-7", "dragon-hard-7", "dungeon-easy-7"] {
        let mut driver = Driver::playing_in_glyphs(generated(id));
        driver.wait(2.1);
        for _ in ["close up", "in the overview"] {
            let player = driver.game().standing().player;
            assert_eq!(driver.target_of("@"), MouseTarget::Cell(player), "{id}");
            driver.press("m");
        }
        let hotspots = driver.hotspots();
        let pointees: Vec<_> =
            Rect::new(0, 0, 80, 24).positions().filter_map(|place| hotspots.at(place)).collect();
        let cells = generated(id).puzzle.course().grid().area();
        assert!((0..cells).all(|cell| pointees.contains(&MouseTarget::Cell(cell))), "{id}");
    }
}

#[test]
fn a_click_walks_there_and_stops_short_of_danger() {
    let mut driver = Driver::playing(level("xxxxxxxxxx\nxH      Dx\nxExxxxxxxx\n"));
    driver.point(Gesture::Click, MouseTarget::Cell(17));
    assert!(driver.moves().starts_with("EE") && !driver.game().standing().is_over(), "{}", driver.moves());
    driver.point(Gesture::Click, MouseTarget::Cell(0));
    driver.shows("no way");
}

#[test]
fn a_drag_draws_a_coin_path_and_a_click_cuts_it_back() {
    let mut driver = Driver::playing(level(COINS));
    driver.click("11");
    for pile in ["12", "23", "22"] {
        driver.point(Gesture::Drag, driver.target_of(pile));
    }
    assert_eq!(driver.moves(), "EESW");
    driver.point(Gesture::Click, MouseTarget::Cell(1));
    assert_eq!(driver.moves(), "E");
}

#[test]
fn pointing_at_a_step_shows_the_reply_and_other_movement_changes_nothing() {
    let mut driver = Driver::playing_in_glyphs(level("xxxxxxxxx\nxH      x\nx     D x\nxExxxxxxx\n"));
    let before = driver.screen();
    assert!(!driver.point(Gesture::Hover, MouseTarget::Cell(14)));
    assert!(driver.point(Gesture::Hover, MouseTarget::Cell(19)));
    assert_ne!(driver.screen(), before);
    assert!(!driver.point(Gesture::Hover, MouseTarget::Cell(19)));
    assert!(driver.point(Gesture::Hover, MouseTarget::Nothing));
    assert_eq!(driver.screen(), before);
}

#[test]
fn the_wheel_scrolls_lists_and_steps_the_viewer_but_never_moves_the_player() {
    let mut driver = Driver::new();
    assert!(!driver.point(Gesture::Wheel(North), MouseTarget::Nothing));
    driver.point(Gesture::Wheel(South), MouseTarget::Nothing);
    driver.shows("▸ 2 The Descent");

    let mut driver = Driver::playing(level(COINS));
    assert!(!driver.point(Gesture::Wheel(South), MouseTarget::Cell(3)));
    driver.walk("SSEE").press("v Home").shows("0/4");
    driver.point(Gesture::Wheel(South), MouseTarget::Nothing);
    driver.shows("1/4");
    let end_of_track = Rect::new(0, 0, 80, 24)
        .positions()
        .find(|&place| driver.hotspots().at(place) == Some(MouseTarget::Moment(4)));
    driver.point(Gesture::Click, driver.hotspots().at(end_of_track.unwrap()).unwrap());
    driver.shows("4/4");
}

#[test]
fn a_row_of_records_opens_its_replay_or_its_level() {
    let mut player = Driver::playing(generated("coin-easy-7"));
    player.walk(&best_moves(&generated("coin-easy-7")));
    let mut driver = player.another();
    driver.press("7 1 Right").click("coin-easy-7").shows("Replay").shows("No mistakes");
    driver.press("Esc r").shows("coin-easy-7").shows("Steps 0");
}
