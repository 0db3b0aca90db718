//! Drawing in the editor, with the keys and the mouse.

use mazeward::tui::Input;
use mazeward::tui::input::{Gesture, MouseTarget};

use crate::support::editing::{draft, editing, text};
use crate::support::{Driver, generated, level, save_files};

#[test]
fn a_dragon_maze_is_drawn_with_a_verdict_after_each_change() {
    let mut driver = Driver::new();
    driver.press("7 3 3").shows("It needs an exit");
    driver.press("Down Left 4 Space").shows("It can be won").shows("Par 2");
    driver.press("Right 1 Space Up Right Space").shows("walls shut off");
    driver.press("u u 6 Space").shows("1,2: stalker dragon").press("Space").shows("hunter dragon");
    driver.press("i").shows("The hunter at 1,2 makes no difference.").press("Esc");
    driver.press("Delete p Down Down Down Down Down Backspace 1 Enter").shows("2 turns, the limit is");
    driver.press("Left Space").shows("A maze needs its hero");
    editing("H...E").press("Right Right 6 Space").shows("the dragon stops");
}

#[test]
fn a_dungeon_is_dug_and_told_what_it_lacks() {
    let mut driver = Driver::new();
    driver.press("7 3 2 Space Right Right Space 4 Space Left 5 Space").shows("0,1 has two");
    driver
        .press("Ctrl-S")
        .shows("Not yet. 0,1 has two passages, so it is a tunnel, and holds no gems or oil.");
    driver.press("1 Shift+Down 8 Space").shows("Oil needs a torch");
    driver.press("p Tab Tab Tab Backspace 2 Tab Backspace 3 Tab Backspace 4 Enter");
    assert_eq!(text(&driver), "S--0--E\n   |\n0  0  0\n\ntreasure: 0,1 1 0 0\ntorch: 4\noil: 1,1 5\n");
    driver.shows("Best 5").shows("Greedy walker 5").shows("The oil at 1,1 makes");
}

#[test]
fn the_mouse_chooses_a_brush_paints_drags_and_changes_a_pile() {
    let mut driver = editing("S 1 1\n1 1 1\n1 1 D");
    driver.click("Gold").point(Gesture::Click, MouseTarget::Cell(3));
    driver.point(Gesture::Drag, MouseTarget::Cell(5));
    driver.point(Gesture::Wheel(mazeward::maze::Direction::North), MouseTarget::Cell(4));
    assert_eq!(level(&text(&driver)), level("S 1 1\n25 26 25\n1 1 D"));
    driver.shows("Best paths 2");
}

#[test]
fn undo_goes_back_through_every_change_and_resizing_keeps_the_outer_wall() {
    let mut driver = editing("XXXXX\nXH..E\nXXXXX");
    let first = draft(&driver).clone();
    driver.press("p Tab Tab Tab Backspace 4 Tab Backspace 99 Enter").shows("must be from 1 to 64");
    driver.press("Down Ctrl-U 6 Enter");
    assert_eq!(text(&driver), "4 6 0\nXXXXXX\nXH...E\nX....X\nXXXXXX\n");
    driver.press("Down").press(&"1 Space 2 Space ".repeat(300));
    driver.press(&"u ".repeat(601));
    assert_eq!(*draft(&driver), first);
    driver.press("u").shows("nothing to undo").press("y").shows("4 x 6");
}

#[test]
fn typing_does_not_wait_for_the_verdict_and_a_stale_one_is_dropped() {
    let mut driver = editing("H...E");
    driver.held_work = Some(Vec::new());
    driver.press("Right Space").shows("Solving").press("u Right 4 Space").shows("0,2: exit");
    let stale = driver.held_work.take().unwrap();
    driver.perform(stale);
    driver.shows("Par 2");
}

#[test]
fn a_test_comes_back_and_stores_nothing() {
    let mut player = Driver::playing(level("H...E"));
    player.walk("E").press("e t").shows("Test").walk("EEEE").shows("A test sets no record");
    player.press("Enter").shows("Editor").press("t Right t").shows("Editor");
    assert_eq!(crate::support::saved_moves(player.home()), "E");
    assert_eq!(save_files(player.home()).len(), 1);
    assert!(player.another().profile().records.levels().is_empty());
}

#[test]
fn harder_and_easier_offer_changes_to_take_or_leave_in_every_game() {
    for (id, key) in [("dragon-easy-7", "x"), ("coin-easy-7", "e"), ("dungeon-easy-7", "x")] {
        let mut driver = Driver::new().editing(&generated(id));
        let before = draft(&driver).clone();
        driver.press(key).shows("Make it").press("Esc");
        assert_eq!(*draft(&driver), before);
        let offers = driver.press(key).screen();
        let first = offers.lines().find(|line| line.contains('▸')).expect("an offer");
        let rung = first.trim_end_matches(['│', ' ']).rsplit(' ').next().unwrap();
        assert_ne!(*draft(driver.press("Enter").shows(&format!("Rung {rung}"))), before);
        assert_eq!(*draft(driver.press("u")), before);
    }
}

/// Does the one piece of work that is held, and holds what that leads to.
fn do_the_only_work(driver: &mut Driver) {
    let [work] = <[_; 1]>::try_from(driver.held_work.replace(Vec::new()).unwrap()).ok().expect("one search");
    Driver::do_work(work);
    driver.send(Input::Wake);
}

#[test]
fn the_search_for_changes_shows_its_progress_and_stops_when_it_is_left() {
    let mut driver = Driver::new().editing(&generated("dragon-easy-7"));
    driver.hold_store().held_work = Some(Vec::new());
    driver.press("x").shows("Measuring");
    for _ in 0..3 {
        do_the_only_work(&mut driver);
    }
    driver.shows("─ 64").shows("Trying small changes").press("Esc");
    do_the_only_work(&mut driver);
    assert!(driver.shows("Brush").held_work.as_ref().unwrap().is_empty());
}

#[test]
fn ten_drags_start_one_search_and_the_next_is_of_the_latest_drawing() {
    let row = format!("{}\n", "1 ".repeat(11));
    let mut driver = editing(&format!("S {}\n{}{} D", "1 ".repeat(10), row.repeat(10), "1 ".repeat(10)));
    driver.hold_store().held_work = Some(Vec::new());
    for row in 1..=10 {
        driver.point(Gesture::Click, MouseTarget::Cell(11 * row + 1));
        for col in 2..=10 {
            driver.point(Gesture::Drag, MouseTarget::Cell(11 * row + col));
        }
    }
    do_the_only_work(&mut driver);
    do_the_only_work(driver.shows("Solving"));
    driver.shows("Best 20");
}

#[test]
fn a_drag_or_a_use_of_the_pen_is_one_undo_and_the_right_button_and_backspace_erase() {
    let mut driver = editing("H......E");
    let row = |driver: &Driver| text(driver).lines().nth(1).unwrap().to_owned();
    driver.point(Gesture::Click, MouseTarget::Cell(1));
    for cell in [3, 5] {
        driver.point(Gesture::Drag, MouseTarget::Cell(cell));
    }
    driver.point(Gesture::RightClick, MouseTarget::Cell(4));
    driver.point(Gesture::RightDrag, MouseTarget::Cell(2));
    assert_eq!(row(&driver), "HX...X.E");
    assert_eq!(row(driver.press("Left Backspace")), "H....X.E");
    assert_eq!(row(driver.press("g Right Right Space Right Space")), "HXXXXX.E");
    for earlier in ["HXXX.X.E", "H....X.E", "HX...X.E", "HXXXXX.E", "H......E"] {
        assert_eq!(row(driver.press("u")), earlier);
    }
    assert_eq!(row(driver.press("y")), "HXXXXX.E");
    driver
        .press("? End")
        .press(&"Up ".repeat(6))
        .shows("U undo")
        .lacks("undo also Backspace")
        .shows("erase also Backspace");
}

#[test]
fn turning_and_shifting_give_a_fresh_verdict() {
    let mut driver = editing("H..E");
    assert_eq!(text(driver.press("r m")), "4 1 0\nH\n.\n.\nE\n");
    driver.press("v n").shows("shifts as you move").press("Down Down Space").shows("Par 1");
    driver.press("u").shows("Par 3");
}

#[test]
fn the_cursor_stays_on_its_cell_when_the_level_is_rearranged() {
    let mut driver = editing("H...\n..XE");
    driver.press("Down Right Right Right").shows("1,3: exit");
    for (keys, place) in [("m", "1,0"), ("v", "0,0"), ("r", "0,1"), ("n Down Space", "1,1")] {
        driver.press(keys).shows(&format!("{place}: exit"));
    }
}

#[test]
fn a_typed_size_replaces_the_old_one() {
    editing("H..E").press("p Tab Tab Tab 3 Tab 7 Enter").shows("3 x 7");
}

#[test]
fn the_mouse_changes_a_number_in_a_form() {
    let mut driver = editing("XXXXX\nXH..E\nXXXXX");
    driver.press("p").click("[+10]").click("[ - ]").shows("Rows 12");
    driver.point(Gesture::Wheel(mazeward::maze::Direction::North), driver.target_of("Columns"));
    driver.click("done").shows("12 x 6");
}

#[test]
fn the_author_and_the_last_folder_are_remembered_and_typing_replaces_the_suggested_name() {
    let mut driver = Driver::new().with_real_folders();
    driver.press("7 3 1 p Tab Tab Ann Enter Ctrl-S one Tab trip Enter").shows("Saved as");
    let mut driver = driver.restarted().with_real_folders();
    driver.press("7 3 1").lacks("unsaved").press("Ctrl-S two Enter");
    let saved = |name| std::fs::read_to_string(driver.home().join("maps/trip").join(name)).unwrap();
    assert!(saved("one.txt").contains("author: Ann") && saved("two.txt").contains("author: Ann"));
    assert_eq!(draft(&driver.another().editing(&level("H.E"))).author, None);
}
