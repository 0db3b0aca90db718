//! Drawing in the editor, with the keys and the mouse.

use mazeward::app::{Gesture, MouseTarget, Screen, ScreenRequest};

use crate::support::editing::{draft, editing, text};
use crate::support::{Driver, generated, level, save_files};

#[test]
fn a_dragon_maze_is_drawn_with_a_verdict_after_each_change() {
    let mut driver = Driver::new();
    driver.press("e 3").shows("It needs an exit");
    driver.press("Down Left 4 Space").shows("It can be won").shows("Par 2");
    driver.press("Right 1 Space Up Right Space").shows("walls shut off");
    driver.press("u u 6 Space").shows("1,2: stalker dragon").press("Space").shows("hunter dragon");
    driver.shows("Makes no difference:").shows("Hunter at 1,2");
    driver.press("Delete p Down Down Down Down Down Backspace 1 Enter").shows("2 turns, the limit is");
    driver.press("Left Space").shows("A maze needs its hero");
    editing("H...E").press("Right Right 6 Space").shows("the dragon stops");
}

#[test]
fn a_dungeon_is_dug_and_told_what_it_lacks() {
    let mut driver = Driver::new();
    driver.press("e 2 Space Right Right Space 4 Space Left 5 Space").shows("0,1 has just two");
    driver.press("1 Shift+Down 8 Space").shows("Oil needs a torch");
    driver.press("p Tab Tab Tab Backspace 2 Tab Backspace 3 Tab Backspace 4 Enter");
    assert_eq!(text(&driver), "S--0--E\n   |\n0  0  0\n\ntreasure: 0,1 1 0 0\ntorch: 4\noil: 1,1 5\n");
    driver.shows("Best 5").shows("Greedy walker 5").shows("Makes no difference:").shows("Oil at 1,1");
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
    for work in driver.held_work.take().unwrap() {
        Driver::do_work(work);
    }
    driver.wait(0.1).shows("Par 2");
}

#[test]
fn a_test_comes_back_and_stores_nothing() {
    let mut player = Driver::playing(level("H...E"));
    player.walk("E").press("e t").shows("Test").walk("EEEE").shows("A test sets no record");
    player.press("Enter").shows("Editor").press("t Right t").shows("Editor");
    assert_eq!(crate::support::saved_moves(player.home()), "E");
    assert_eq!(save_files(player.home()).len(), 1);
    assert!(player.another().app.profile().records.levels().is_empty());
}

#[test]
fn making_it_harder_offers_changes_to_take_or_leave() {
    let mut driver = Driver::new().opening(ScreenRequest::EditCopy(generated("dragon-easy-7")));
    let before = draft(&driver).clone();
    driver.press("x").shows("Make it harder").press("Esc");
    assert_eq!(*draft(&driver), before);
    let Screen::Harder(menu) = driver.press("x").app.screen() else { panic!("no offers") };
    let depth = menu.offers[0].depth;
    driver.press("Enter").shows(&format!("Depth {depth}")).press("u");
    assert_eq!(*draft(&driver), before);
}
