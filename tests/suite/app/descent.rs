//! The Descent on the screen.

use mazeward::modes::mountain::{DoorKind, Relic, Tier};
use mazeward::session::descent::DescentChoice;
use mazeward::store::{Phase, SavedDescent, campaign};
use mazeward::tui::input::{Gesture, Key, MouseTarget};
use mazeward::tui::screens::descent;

use crate::support::Driver;
use crate::support::descents::{VAULT, file_of, in_the_vault, on_floor};

/// With the briefing put away.
pub fn resuming(saved: &SavedDescent) -> Driver {
    let mut driver = Driver::with_files(&[("descents/1.json", &file_of(saved))])
        .opening(descent::open(DescentChoice::default()));
    while driver.screen().contains("Esc close") {
        driver.press("Enter");
    }
    driver
}

fn state(driver: &Driver) -> SavedDescent {
    driver.another().profile().descent.clone().unwrap()
}

#[test]
fn a_newcomer_is_told_the_goal_and_each_piece_before_moving_and_only_once() {
    let robots = "S x2 . R\n. . 10 5\n25 . . .\n. # . D\n\nrobot: helper";
    let file = file_of(&on_floor(1, DoorKind::Gentle, robots, 5, &[]));
    let mut driver = Driver::with_files(&[("descents/1.json", &file)]);
    driver
        .shows("The Descent floor 1")
        .press("2 Enter")
        .shows("Before you move")
        .shows("Reach the goal with the best");
    driver.shows("Steer the helper").shows("Its path is a wall").shows("A doubler doubles");
    driver.press("Down Enter").shows("Steps 0").press("Esc 2 Enter").lacks("Before you move");
}

#[test]
fn the_first_doors_show_before_any_level_is_made() {
    let mut driver = Driver::new();
    driver.press("2");
    driver.held_work = Some(Vec::new());
    driver.press("Enter");
    let loading = driver.held_work.replace(Vec::new()).unwrap();
    loading.into_iter().for_each(Driver::do_work);
    driver
        .wait(0.1)
        .shows("Gentle door")
        .shows("Steep door")
        .press("Right Enter")
        .shows("The door is opening");
    let making = driver.held_work.take().unwrap();
    driver.perform(making);
    assert_eq!(state(&driver).floors[0].door.kind, DoorKind::Steep);
}

#[test]
fn thread_is_not_spent_by_habit() {
    let mut driver = resuming(&in_the_vault(5, &[]));
    driver.shows("Thread 5").shows("U undo (1)").shows("Tab hint (1)");
    driver.walk("EE").press("Left").shows("going back costs thread").shows("Steps 2");
    driver.point(Gesture::Click, MouseTarget::Cell(0));
    driver.point(Gesture::Drag, MouseTarget::Cell(1));
    driver.press("u").shows("It costs 1 of your 5 thread").press("Right").hold(Key::Char('u'));
    driver.press("Enter Enter Enter Enter").shows("Steps 3").shows("Thread 5");
}

#[test]
fn a_miss_names_no_move_until_the_rewind_is_paid_for() {
    let mut driver = resuming(&in_the_vault(5, &[]));
    driver
        .walk("SSEE")
        .shows("Short by 185. B goes back to your last chance, for 1 thread.")
        .lacks("spoiled");
    driver.press("Enter Enter Enter Enter o v e c n").shows("Short by 185").shows("Thread 5");
    driver.press("b").shows("You have spent 1 thread").shows("Miss a floor with none left").shows("-1");
    driver.press("Enter").shows("Back before move 1, which spoiled the floor").shows("Thread 4");
    driver.walk("S").press("u u").lacks("You have spent").shows("Thread 3");
}

#[test]
fn a_floor_is_kept_only_in_its_descent() {
    let mut driver = resuming(&in_the_vault(5, &[]));
    driver.walk("SSEE").press("Esc").lacks("Continue");
    assert_eq!((driver.profile().saves.iter().count(), driver.profile().records.levels().len()), (0, 0));
    driver.restarted().press("2 Enter").shows("Short by 185").shows("Thread 5");
}

#[test]
fn only_one_copy_has_the_descent_at_a_time() {
    let mut first = resuming(&in_the_vault(5, &[]));
    let mut second = first.another();
    second.press("2 Enter").shows("open in another copy of the game").press("Esc");
    first.walk("SS").press("Esc");
    second.press("Enter").shows("Steps 2");
}

#[test]
fn an_unfinished_descent_is_never_thrown_away_unasked() {
    let mut driver = resuming(&in_the_vault(3, &[]));
    driver.press("Esc 2 2").shows("An unfinished descent").press("Enter").shows("Thread 3");
    driver.press("Esc 2 2 Down Enter").shows("Gentle door").shows("Thread 5");
    driver.press("Esc 7 1 Left").shows("Tier 1 ×···········").shows("unfinished");
}

#[test]
fn doors_and_relics_are_chosen_by_mouse() {
    let mut driver = resuming(&on_floor(1, DoorKind::Steep, VAULT, 5, &[]));
    driver.walk("EEESSW").shows("Flawless! Hoard +100").click("go on").shows("Take one");
    driver.point(Gesture::Click, MouseTarget::Row(1));
    driver.shows("Floor 2 of 12").click("Gentle door");
    assert_eq!((state(&driver).relics.len(), state(&driver).floors.len()), (1, 2));
}

#[test]
fn the_spyglass_shows_the_board_behind_each_door() {
    let mut driver = resuming(&in_the_vault(5, &[Relic::Spyglass]));
    let gentle = driver.walk("EEESSW").press("Enter").lacks("Latchmaw").board();
    assert_ne!(driver.press("Right").board(), gentle);
    driver.press("m").shows("Latchmaw");
}

#[test]
fn moves_that_were_typed_ahead_stop_at_the_canarys_song() {
    let mut driver = resuming(&in_the_vault(0, &[Relic::Canary]));
    driver.walk("SSE").shows("The Canary sings: move 1").shows("Steps 1").shows("B rewind (0)");
    driver.wait(3.0).walk("S").shows("The floor is still spoiled");
}

#[test]
fn after_a_fall_each_floor_can_be_watched_and_practised_and_the_line_shared() {
    let mut driver = resuming(&on_floor(3, DoorKind::Gentle, VAULT, 0, &[]));
    driver.walk("SSEE").shows("Your thread has run out").press("Enter").shows("Fell on floor 3");
    driver
        .press("v")
        .shows("Replay")
        .press("Esc o")
        .shows("Solution")
        .press("Esc Left r")
        .shows("Coin maze · Custom")
        .press("Esc");
    let line = "Mazeward descent tier 1 seed 7 ◆◆×········· hoard 0";
    driver.shows(line);
    driver.restarted().press("7 1 Left Enter c").shows("Share this result").shows(line);
}

#[test]
fn finishing_has_an_ending_and_opens_the_next_tier() {
    let mut driver = resuming(&on_floor(12, DoorKind::Guardian, VAULT, 1, &[]));
    driver.press("Esc 2").shows("Tier 2 locked").press("Enter Enter");
    driver.walk("EEESSW").press("Enter").shows("The Heart of the mountain").shows("Tier 2 is open");
    driver.press("Enter").shows("Finished, 12 of 12 flawless").press("Esc 2").shows("Tier 1 best 100");
    driver.shows("▸ 2 Tier 2").shows("Tier 3 locked").press("Enter");
    assert_eq!((state(&driver).mountain.tier, state(&driver).phase), (Tier::ALL[1], Phase::Doors));
}

#[test]
fn only_the_first_try_at_todays_descent_is_scored() {
    let mut driver = Driver::new();
    driver.press("2 5").shows("Descent of 2026-12-25").press("Ctrl-D Ctrl-D").shows("descent 2026-12-25 ×");
    driver.press("Esc 2").shows("Today's descent hoard 0").press("5").shows("Practice for 2026-12-25");
    driver.press("Ctrl-D Ctrl-D").shows("2026-12-25 (practice)").shows("first try is scored");
    assert_eq!((state(&driver).mountain.tier, state(&driver).mountain.seed), (Tier::DAILY, 20_261_225));
}

#[test]
fn the_first_lessons_lead_to_the_descent() {
    let mut driver = Driver::playing(campaign(mazeward::modes::Mode::Dragon)[0].level.clone());
    for _ in 0..3 {
        driver.solve().lacks("Descent").press("Enter");
    }
    driver.solve().shows("Ready for the Descent?").press("x").shows("Today's descent");
}

#[test]
fn a_damaged_descent_is_set_aside() {
    let impossible = [
        SavedDescent { thread: 99, ..in_the_vault(5, &[]) },
        SavedDescent { floors: Vec::new(), ..in_the_vault(5, &[]) },
    ];
    let bad_moves = file_of(&in_the_vault(5, &[])).replace(r#""moves":"""#, r#""moves":"NN""#);
    for file in impossible.iter().map(file_of).chain([bad_moves]) {
        let mut driver = Driver::with_files(&[("descents/1.json", &file)]);
        driver.wait(0.1).shows("is damaged").wait(5.0).press("2 Enter").shows("Gentle door");
        assert!(driver.home().join("descents/1.json.damaged-1").exists());
    }
}

#[test]
fn a_guardian_is_met_by_name_and_the_last_try_is_marked() {
    let lair = "5 7 20\nXXXXXXX\nXH..K.X\nX.XXX.E\nXD..F.X\nXXXXXXX\n\ndragon: hunter";
    let file = file_of(&on_floor(4, DoorKind::Guardian, lair, 0, &[Relic::Lantern]));
    let mut driver = Driver::with_files(&[("descents/1.json", &file)]);
    driver.press("2 Enter").shows("Latchmaw keeps the gates").shows("is the hunter").press("Enter");
    driver
        .shows("On a tie it prefers")
        .shows("A hunter always takes")
        .press("Enter")
        .shows("Thread 0: last try")
        .shows("Tab hint (0)");
    driver.lacks("undo").press("Tab").shows("will not be flawless").press("Tab").shows("Idea:");
}

#[test]
fn two_presses_give_the_lanterns_idea_on_a_flawed_floor_too() {
    let mut driver = resuming(&in_the_vault(5, &[Relic::Lantern]));
    driver.walk("S").press("u u Enter Tab Tab").shows("Idea:").shows("Thread 4");
}
