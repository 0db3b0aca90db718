//! The daily levels, their calendar and the streak.

use jiff::ToSpan;
use mazeward::game::{Cancel, Cores, Rung, to_letters};
use mazeward::maze::route::Finder;
use mazeward::modes::Mode;
use mazeward::tui::Input;
use mazeward::tui::input::keys::Key;

use crate::support::{Driver, best_moves};

/// The driver begins on Friday 2026-12-25. A Monday's levels are quicker to make.
fn on_monday() -> Driver {
    let mut driver = Driver::new();
    driver.clock.now = "2026-12-21T12:00:00Z".parse().unwrap();
    driver.wait(0.1);
    driver
}

#[test]
fn a_daily_level_has_the_date_as_its_seed_and_the_weekdays_rung() {
    let mut driver = Driver::new();
    driver.press("6").shows("rung 12").press("1").shows("Daily 2026-12-25");
    let made = Mode::Coin.climb_to(Rung::try_from(12).unwrap(), 20_261_225, Cores::All, &Cancel::default());
    assert_eq!(Some(&driver.game().solved().level.puzzle), made.as_ref());
}

#[test]
fn a_win_on_each_day_keeps_a_streak_and_moves_no_rung() {
    let mut driver = on_monday();
    for game in ["1", "3"] {
        driver.press("6").press(game).solve().press("Esc Esc");
        driver.clock.now += 24.hours();
    }
    driver.another().shows("Daily 2 days").press("6").shows("21★ 22★ 23").press("Esc 3").shows("rung 1,");
    driver.clock.now += 24.hours();
    driver.another().lacks("2 days");
}

#[test]
fn records_shows_rungs_stars_and_the_present_and_longest_streak() {
    let mut driver = on_monday();
    for days_to_the_next in [1, 2, 0] {
        driver.press("6 1").solve().press("Esc Esc");
        driver.clock.now += (24 * days_to_the_next).hours();
    }
    driver.press("5 1").solve().press("Esc Left 2 1").solve().press("Esc Esc Esc 7 1 Right");
    driver.shows("Rung Highest Campaign stars Games won").lacks("Other");
    driver.shows("Coin maze 1 1 0 of 99 3 of 3").shows("Dragon maze 2 3 3 of 84 2 of 2");
    driver.shows("1 day now, and 2 days at the longest");
}

#[test]
fn a_past_day_gets_its_star_but_keeps_no_streak() {
    let mut driver = on_monday();
    driver.clock.now += 24.hours();
    driver.press("6 Left").shows("Only today's levels").press("2").shows("Daily 2026-12-21").solve();
    driver.press("Esc").shows("Dungeon solved").shows("21★ 22").shows("Your streak: 0 days");
    driver.press("Right").shows("Dungeon to play");
}

#[test]
fn the_calendar_turns_by_days_months_and_clicks_but_not_past_today() {
    let mut driver = on_monday();
    driver.held_work = Some(Vec::new());
    driver.press("6 Right").shows("Daily · 2026-12-21").click(" 14 ").shows("Daily · 2026-12-14");
    driver.send(Input::Key(Key::named("PageUp").unwrap())).shows("November 2026");
    for _ in 0..2 {
        driver.send(Input::Key(Key::named("PageDown").unwrap()));
    }
    driver.shows("Daily · 2026-12-21");
}

#[test]
fn a_menu_left_open_past_midnight_shows_the_new_day() {
    let mut driver = on_monday();
    driver.press("6").shows("Daily · 2026-12-21");
    driver.clock.now += 12.hours();
    driver.wait(0.1).shows("Daily · 2026-12-22").press("1").shows("Daily 2026-12-22");
}

#[test]
fn a_game_begun_on_its_day_keeps_the_streak_only_if_it_is_won_soon_after_midnight() {
    for (later, streak) in [(12 * 60 + 30, "Your streak: 1 day"), (14 * 60, "Your streak: 0 days")] {
        let mut driver = on_monday();
        driver.press("6 1");
        driver.clock.now += later.minutes();
        driver.solve().press("Esc").shows("21★").shows(streak);
    }
}

#[test]
fn a_daily_game_is_resumed_and_is_still_a_daily_one() {
    let mut driver = on_monday();
    driver.press("6 2");
    let moves = best_moves(&driver.game().solved().level);
    driver.walk(&moves[..1]).press("Esc 2").shows("Playing on after 1 move");
    driver.restarted().press("c").walk(&moves[1..]).press("Esc").shows("Daily 1 day");
}

#[test]
fn a_result_is_copied_without_its_moves_and_leads_to_the_next_daily() {
    let mut driver = on_monday();
    driver.press("6 1").solve().press("c");
    let result = driver.clipboard.clone().unwrap();
    assert!(result.ends_with("mazeward play coin --daily 2026-12-21"), "{result}");
    driver.press("Tab Esc");
    assert!(!result.contains("moves") && !result.contains(&driver.moves()[..4]), "{result}");
    let game = &driver.game();
    assert_eq!(driver.clipboard, game.solved().share_code(game.history().moves()).ok());
    driver.shows("Enter next daily").press("Enter").shows("Dungeon · Daily 2026-12-21");
    driver.solve().press("Enter").solve().shows("Enter finish");
}

/// Of the game in hand, or of the menu's level.
fn shared_line(driver: &mut Driver) -> String {
    driver.press("c").shows("Share this result").press("Esc");
    driver.clipboard.clone().unwrap()
}

#[test]
fn help_stays_through_a_restart_a_new_game_and_another_copy() {
    let mut driver = on_monday();
    driver.press("6 1 o").shows("will then say Assisted").press("o Esc r").solve().shows("Solved with help");
    assert!(shared_line(&mut driver).contains("Assisted"));
    driver.press("Esc").shows("Coin maze solved with help").shows("Your streak: 1 day");
    assert!(shared_line(driver.press("1").solve()).contains("Assisted"));

    driver.press("Esc 2");
    driver.another().press("6 2 Tab Tab");
    assert!(shared_line(driver.solve()).contains("Assisted"));
}

#[test]
fn help_after_a_solve_takes_nothing_from_the_result_that_is_shared_later() {
    let mut driver = on_monday();
    let line = shared_line(driver.press("6 1").solve());
    assert_eq!(shared_line(driver.press("o Esc")), line);
    driver.clock.now += 24.hours();
    let mut later = driver.another();
    later.press("6").lacks("share").press("Left").shows("C share");
    assert_eq!(shared_line(&mut later), line);
    assert!(!line.contains("Assisted"));
}

#[test]
fn a_win_short_of_the_best_keeps_no_streak() {
    let mut driver = on_monday();
    let route = driver.press("6 2").game().solved().level.puzzle.route(Finder::Bfs).unwrap();
    driver.walk(&to_letters(&route.moves)).shows("Not solved yet");
    driver.press("Esc").shows("Dungeon short of best").shows("Your streak: 0 days").lacks("21★");
    driver.press("2").solve().press("Esc").shows("Your streak: 1 day");
    assert!(shared_line(&mut driver).contains("★★★"));
}
