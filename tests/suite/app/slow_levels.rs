//! A level that is slow to solve is shown at once, and a save keeps what the solver found.

use std::fs;

use crate::support::{Driver, level, save_files};

const CORRIDOR: &str = "H...E\nXXXXX";

/// The level is read, and then its solver is held.
fn before_par(mut driver: Driver, open: impl FnOnce(Driver) -> Driver) -> Driver {
    driver.hold_store().held_work = Some(Vec::new());
    let mut driver = open(driver);
    driver.held_work.replace(Vec::new()).unwrap().into_iter().for_each(Driver::do_work);
    driver.wait(0.2);
    driver
}

fn pending(text: &str) -> Driver {
    before_par(Driver::new(), |driver| driver.with_level(level(text)))
}

fn let_par_arrive(driver: &mut Driver) -> &mut Driver {
    let held = driver.held_work.take().unwrap();
    assert_eq!(held.len(), 1, "one search");
    driver.perform(held);
    driver.release_store()
}

fn continued(earlier: Driver) -> Driver {
    before_par(earlier.restarted(), |mut driver| {
        driver.press("c");
        driver
    })
}

#[test]
fn moves_are_taken_before_par_arrives_and_a_hint_waits_for_it() {
    let mut driver = pending(CORRIDOR);
    driver
        .shows("Par …")
        .shows("You can play meanwhile")
        .walk("E")
        .shows("Turn 1")
        .press("Tab Tab")
        .shows("Thinking");
    let_par_arrive(&mut driver).shows("Par 4").shows("Hint: go east");
}

#[test]
fn a_win_before_par_is_graded_when_par_arrives_even_at_a_later_sitting() {
    let mut driver = pending(CORRIDOR);
    driver.walk("EWEWEEEE").shows("Escaped").lacks("★").press("Enter r").shows("Escaped");
    assert!(driver.another().profile().records.levels().is_empty());
    let mut later = continued(driver);
    let_par_arrive(&mut later).shows("★ ☆ ☆");
    assert_eq!(later.another().profile().records.levels()[0].1.record.unwrap().stars, 1);
    assert_eq!(save_files(later.home()).len(), 0);
}

#[test]
fn a_level_that_turns_out_to_have_no_win_says_so() {
    let_par_arrive(&mut pending("H.X.E")).shows("cannot be won");
}

#[test]
fn what_a_save_knows_is_not_solved_again() {
    let mut first = pending(CORRIDOR);
    let_par_arrive(first.walk("E"));
    let mut afresh = before_par(first.another(), |driver| driver.with_level(level(CORRIDOR)));
    assert!(afresh.shows("Par 4").held_work.as_ref().unwrap().is_empty());
    assert!(continued(first).shows("Par 4").held_work.as_ref().unwrap().is_empty());
}

#[test]
fn a_saved_solution_that_does_not_win_is_passed_over() {
    let mut driver = Driver::playing(level(CORRIDOR));
    let file = save_files(driver.walk("E").home()).remove(0);
    let text = fs::read_to_string(&file).unwrap();
    assert_eq!(text.matches("EEEE").count(), 1);
    fs::write(&file, text.replace("EEEE", "EE")).unwrap();
    driver.restarted().press("c").shows("Par 4");
}
