//! Climbing: how each level moves the rung, the level that waits, the stock, and new pieces.

use std::fs;

use mazeward::game::{Move, to_letters};
use mazeward::modes::{AnyPlaythrough, Level, Mode, Standing};
use mazeward::session::Source;
use mazeward::store::{Folders, Store};
use mazeward::tui::Effect;
use mazeward::tui::screens::play;

use crate::support::{Driver, best_moves, level, save_files};

const MENUS: [(&str, Mode); 3] = [("3", Mode::Coin), ("4", Mode::Dungeon), ("5", Mode::Dragon)];

/// Of rung 20.
const TOP_COIN_MAZE: &str = "\
5 25 S # 1 1 #
1 5 # 25 25 25 D
5 5 1 25 5 # 25
1 1 # 25 1 1 1
1 1 5 1 1 1 25
25 5 5 1 1 1 1";

/// On a level of rung 5.
fn climbing(menu: &str) -> Driver {
    let mut driver = Driver::new();
    // Levels for the rungs on the way are cancelled before they are made.
    driver.held_work = Some(Vec::new());
    driver.press(menu).press("Home Right Right Right Right").shows("rung 5, highest 1").press("Enter");
    let held = driver.held_work.take().unwrap();
    driver.perform(held);
    driver.shows("Ladder, rung 5");
    driver
}

/// As it is on disk.
fn rung(driver: &Driver, mode: Mode) -> u32 {
    Store::new(Folders::under(driver.home())).records().ladder(mode).rung().number()
}

fn level_on(driver: &Driver) -> Level {
    driver.game().solved().level.clone()
}

fn first_move(driver: &Driver) -> String {
    best_moves(&level_on(driver))[..1].to_owned()
}

/// The shortest game on the level on screen that ends as wanted.
fn moves_to(driver: &Driver, is_wanted: impl Fn(Standing) -> bool) -> String {
    let mut games: Vec<AnyPlaythrough> = vec![level_on(driver).puzzle.start()];
    loop {
        if let Some(found) = games.iter().find(|game| is_wanted(game.end())) {
            return to_letters(found.moves());
        }
        let longer = |game: &AnyPlaythrough| {
            let allowed = Move::ALL.into_iter().filter(|&step| game.allows(game.turns(), step));
            allowed.map(|step| game.continued(game.turns(), &[step])).collect::<Vec<_>>()
        };
        games = games.iter().flat_map(longer).collect();
        assert!(!games.is_empty(), "no game ends so");
    }
}

#[test]
fn a_first_try_climbs_two_rungs_at_once_and_only_once() {
    for (menu, mode) in MENUS {
        let mut driver = climbing(menu);
        driver.solve().shows("First try:").shows("Enter next level");
        assert_eq!(rung(&driver, mode), 7);
        driver.press("r").solve().shows("First try:").press("Enter").shows("Ladder, rung 7");
        assert_eq!(driver.game().solved().rung.unwrap().number(), 7);
        driver.press("Esc").shows("rung 7, highest 7");
        assert_eq!(Mode::ALL.map(|other| rung(&driver, other)).iter().sum::<u32>(), 7 + 1 + 1);
    }
}

#[test]
fn going_back_makes_it_one_rung_even_after_quitting() {
    for way_back in ["u", "r"] {
        let mut driver = climbing("5");
        let step = first_move(&driver);
        driver.walk(&step).press(way_back);
        let mut driver = driver.restarted();
        driver.press("5 1").solve().shows("Solved:");
        assert_eq!(rung(&driver, Mode::Dragon), 6);
    }
}

#[test]
fn keys_that_take_nothing_back_leave_it_a_first_try() {
    climbing("5").press("u r ? Esc m m").solve().shows("First try");
}

#[test]
fn help_counts_even_after_a_restart() {
    for help in ["Tab Tab r", "o o Esc r", "e e Esc"] {
        let mut driver = climbing("4");
        driver.press(help).solve().shows("Solved with help");
        assert_eq!(rung(&driver, Mode::Dungeon), 5, "{help}");
    }
}

#[test]
fn the_same_level_opened_by_its_code_moves_no_rung_but_its_help_counts() {
    let driver = climbing("4");
    let copy = Level::new(level_on(&driver).puzzle);
    driver.another().with_level(copy).press("Tab Tab").solve().lacks("Ladder");
    assert_eq!(rung(&driver, Mode::Dungeon), 5);
    driver.another().press("4 1").solve().shows("Solved with help");
}

#[test]
fn a_win_short_of_the_best_keeps_the_rung_and_can_still_be_bettered() {
    let mut driver = climbing("3");
    let best = driver.game().solved().best().unwrap().score;
    let short = moves_to(&driver, |end| end.is_won() && end.score < best);
    driver.walk(&short).shows("Short of the best");
    driver.another().press("3 1").solve().shows("Solved:");

    let mut driver = climbing("3");
    let left = level_on(&driver);
    driver.walk(&short).press("n").shows("Ladder, rung 5");
    assert_ne!(level_on(&driver).puzzle, left.puzzle);
}

#[test]
fn the_review_of_a_short_win_is_help_and_says_so_first() {
    let mut driver = climbing("3");
    let best = driver.game().solved().best().unwrap().score;
    let short = moves_to(&driver, |end| end.is_won() && end.score < best);
    driver.walk(&short).press("v").shows("will then not raise your rung").press("v Esc r");
    driver.solve().shows("Solved with help");
}

#[test]
fn a_loss_costs_a_rung_only_once_the_level_is_left() {
    let mut driver = climbing("5");
    let loss = moves_to(&driver, Standing::is_lost);
    driver.walk(&loss).shows("down to rung 4.").press("n").shows("You will go down to rung 4.");
    assert_eq!(rung(&driver, Mode::Dragon), 5);
    driver.press("n").shows("Ladder, rung 4").press("Esc").lacks("Unfinished games");
    assert_eq!((rung(&driver, Mode::Dragon), save_files(driver.home()).len()), (4, 1));
}

#[test]
fn the_rung_stays_within_the_ladder() {
    let mut driver = Driver::new();
    driver.press("3 Home Left Enter n n").shows("Ladder, rung 1").press("Esc");
    driver.held_work = Some(Vec::new());
    driver.press(&"Right ".repeat(25)).shows("rung 20, highest 1");
}

#[test]
fn quitting_moves_nothing_and_the_level_waits() {
    let mut driver = climbing("4");
    let (level, step) = (level_on(&driver), first_move(&driver));
    let mut unmoved = driver.another();
    unmoved.press("4 Home").shows("is waiting for you").press("Enter");
    assert_eq!(level_on(&unmoved).puzzle, level.puzzle);

    driver.walk(&step);
    let mut driver = driver.restarted();
    driver
        .press("4 Home Left Enter")
        .shows("Ladder, rung 4")
        .press("Esc Right Enter")
        .shows("Playing on after 1 move");
    let mut driver = driver.restarted();
    driver.press("c").walk(&best_moves(&level)[1..]).shows("First try:");
    assert_eq!(rung(&driver, Mode::Dungeon), 7);
}

#[test]
fn an_easy_level_does_not_earn_a_high_rung_that_was_only_chosen() {
    let mut driver = Driver::new();
    driver.press("3 1 Esc").press(&"Right ".repeat(7)).press("c").solve().press("Esc");
    driver.shows("rung 8, highest 3");
}

#[test]
fn solving_a_waiting_level_of_rung_1_leaves_a_player_on_the_rung_that_they_chose() {
    for (before, place) in
        [("", "rung 10, highest 3"), ("u", "rung 10, highest 2"), ("Tab Tab r", "rung 10, highest 1")]
    {
        let mut driver = Driver::new();
        let step = first_move(driver.press("3 1"));
        driver.walk(&step).press(before).press("Esc");
        driver.held_work = Some(Vec::new());
        driver.press(&"Right ".repeat(9));
        let mut driver = driver.restarted();
        let left = best_moves(&level_on(driver.press("c"))).split_off(driver.moves().len());
        driver.walk(&left).shows("you stay on rung 10").press("Esc 3").shows(place);
    }
}

#[test]
fn a_level_waits_on_its_rung_however_many_are_skipped_on_another() {
    let mut driver = climbing("3");
    let (waiting, step) = (level_on(&driver), first_move(&driver));
    driver
        .walk(&step)
        .press("Esc Left Left Left Left Enter")
        .press(&"n n ".repeat(25))
        .shows("Ladder, rung 1");
    let mut driver = driver.restarted();
    driver.press("3 Home Right Right Right Right").shows("is waiting for you").press("Enter");
    assert_eq!((level_on(&driver).puzzle, driver.moves()), (waiting.puzzle, step));
}

#[test]
fn the_side_arrows_choose_a_rung_only_on_the_ladders_entry() {
    Driver::new().press("3 Right").shows("rung 1,").press("Home Right").shows("rung 2,");
}

#[test]
fn two_copies_on_one_level_move_the_rung_once() {
    let mut one = climbing("5");
    let mut other = one.another();
    other.press("5 1");
    one.solve();
    other.press("n n").shows("Ladder, rung 7");
    assert_eq!(rung(&one, Mode::Dragon), 7);
}

#[test]
fn two_copies_keep_each_others_rungs() {
    let mut one = Driver::new();
    let mut other = one.another();
    one.press("3 1").solve();
    other.press("4 1").solve().press("Esc Esc 3").shows("rung 3, highest 3");
    assert_eq!(Mode::ALL.map(|mode| rung(&one, mode)), [3, 3, 1]);
}

#[test]
fn records_that_cannot_be_written_still_let_the_player_climb() {
    let first = Driver::new();
    fs::write(first.home().join("records.json"), r#"{"version": 99}"#).unwrap();
    let mut second = first.another();
    second.press("3 1").solve().press("Enter");
    assert_eq!(second.game().solved().level.title(), "Ladder, rung 3");
    assert_eq!(fs::read_to_string(first.home().join("records.json")).unwrap(), r#"{"version": 99}"#);
}

fn stock(driver: &Driver) -> Vec<u64> {
    let text = fs::read_to_string(driver.home().join("stock.json")).unwrap();
    let file: serde_json::Value = serde_json::from_str(&text).unwrap();
    let mut rungs: Vec<u64> =
        file["levels"].as_array().unwrap().iter().map(|it| it["rung"].as_u64().unwrap()).collect();
    rungs.sort_unstable();
    rungs
}

#[test]
fn a_level_is_stocked_for_each_step_and_kept_between_sittings() {
    let mut driver = Driver::new();
    driver.held_work = Some(Vec::new());
    driver.press("5 Home Right Right Right Right");
    let held = driver.held_work.take().unwrap();
    driver.perform(held);
    driver.press("Enter");
    assert_eq!(stock(&driver), [4, 5, 6, 7]);

    let stocked = fs::read_to_string(driver.home().join("stock.json")).unwrap();
    let mut driver = driver.restarted();
    driver.press("5");
    assert_eq!(fs::read_to_string(driver.home().join("stock.json")).unwrap(), stocked);
    driver.press("1").solve().press("Enter").shows("Ladder, rung 7");
    let text = mazeward::formats::write_level(&level_on(&driver));
    assert!(text.lines().all(|line| stocked.contains(&format!("\"{line}\""))), "{text}");
    assert_eq!(stock(&driver), [4, 5, 6, 7, 8, 9]);
}

#[test]
fn a_stock_that_makes_no_sense_is_passed_over() {
    let level = r#"{"version": 1, "levels": [{"mode": "coin", "rung": 1, "level": ["nonsense"]}]}"#;
    for text in [level, "{", r#"{"version": 1, "levels": [{"mode": "coin", "rung": 99, "level": []}]}"#] {
        let mut driver = Driver::new();
        fs::write(driver.home().join("stock.json"), text).unwrap();
        driver.press("3 1").solve();
        assert_eq!(rung(&driver, Mode::Coin), 3);
    }
}

#[test]
fn a_wait_shows_progress_and_can_be_cancelled() {
    let mut driver = Driver::new();
    driver.hold_store().held_work = Some(Vec::new());
    driver.press("4 1").wait(0.5).shows("Working it out").shows("Esc cancel");
    let Some(loading @ Effect::Work(_)) = driver.held_work.as_mut().unwrap().pop() else { panic!("no work") };
    driver.press("Esc");
    Driver::do_work(loading);
    driver.wait(0.1).shows("▸ 1 Ladder rung 1").lacks("is waiting");
}

#[test]
fn cancelling_the_wait_after_a_skip_does_not_return_to_the_skipped_level() {
    let mut driver = climbing("5");
    driver.held_work = Some(Vec::new());
    driver.press("n n").wait(0.5).shows("Working it out").press("Esc").shows("▸ 1 Ladder rung 4");
}

#[test]
fn a_level_that_was_rehearsed_by_its_code_is_no_first_try() {
    let driver = climbing("4");
    driver.another().with_level(level_on(&driver)).solve();
    driver.another().press("4 1").solve().shows("Solved:");
}

#[test]
fn a_game_begun_elsewhere_stays_on_the_ladder_once_it_is_taken_up_there() {
    let driver = climbing("4");
    let moves = best_moves(&level_on(&driver));
    driver.another().with_level(level_on(&driver)).walk(&moves[..1]);
    driver.another().press("4 1").walk(&moves[1..2]);
    assert_eq!(save_files(driver.home()).len(), 1);
    driver.another().press("c").walk(&moves[2..]);
    assert_eq!(rung(&driver, Mode::Dungeon), 7);
}

#[test]
fn each_piece_is_explained_once() {
    let mut driver = Driver::new();
    driver.press("5 1").shows("The key unlocks the exit.");
    let mut driver = driver.restarted();
    driver.press("5 1").shows("A stalker steps only toward you").lacks("The key unlocks");
    // Each sitting explains one more, until none is left.
    for _ in 2..driver.game().solved().level.puzzle.pieces_to_introduce().len() {
        driver = driver.restarted();
        driver.press("5 1").lacks("Take the key, then get out");
    }
    driver.restarted().press("5 1").lacks("A stalker steps").shows("Take the key, then get out");
}

#[test]
fn every_introduction_fits_the_line_under_the_board() {
    let mut pieces = std::collections::BTreeSet::new();
    for stage in Mode::ALL.into_iter().flat_map(mazeward::store::campaign) {
        for piece in stage.level.puzzle.pieces_to_introduce() {
            assert!(piece.rule.len() <= 78, "{}", piece.rule);
            pieces.insert(piece.id);
        }
    }
    assert_eq!(pieces.len(), 15);
}

#[test]
fn the_first_level_that_is_solved_on_the_top_rung_ends_in_a_picture() {
    let mut driver = Driver::new();
    driver.held_work = Some(Vec::new());
    driver.press("3 Home").press(&"Right ".repeat(19)).shows("rung 20").held_work = None;
    let ladder = Source::Ladder(Mode::Coin);
    let [first, second] =
        [TOP_COIN_MAZE, &TOP_COIN_MAZE.lines().rev().collect::<Vec<_>>().join("\n")].map(level);
    let mut driver = driver.opening(play::open_made(first, ladder.clone()));
    driver.solve().shows("the top of").press("Enter").shows("You have solved rung 20").shows("▀");
    let mut driver = driver.opening(play::open_made(second, ladder));
    driver.solve().shows("you stay on rung 20").lacks("the top of");
}

#[test]
fn discarding_a_ladder_game_is_no_free_restart() {
    let mut driver = climbing("3");
    let first_move = best_moves(&driver.game().solved().level)[..1].to_owned();
    driver.walk(&first_move).press("Esc p Ctrl-d Ctrl-d").shows("No game is unfinished");
    driver.press("Esc Home Enter").shows("Steps 0").solve().shows("up to rung 6");
}
