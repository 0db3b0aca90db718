use mazeward::game::{Move, to_letters};
use mazeward::maze::route::distances;
use mazeward::modes::{Custom, Level, Mode, Recipe};
use mazeward::store::campaign;

use crate::support::levels::open_coin_maze;
use crate::support::{Driver, best, best_moves, generated, level};

const COINS: &str = "S 20 40 30\n5 # # 50\n5 5 D 60";
/// West wins in 2. Each step east comes nearer to the dragon.
const CORRIDOR: &str = "XXXXXXXXXXXXX\nE.H........DX\nXXXXXXXXXXXXX";

#[test]
fn enter_alone_leads_into_a_game() {
    Driver::new().press("Enter").shows("Dragon maze · The Key");
}

#[test]
fn a_win_gives_stars_beside_the_best_and_leads_on() {
    let mut driver = Driver::new();
    driver.press("3 2 Enter").walk("SSEE").shows("Reached the goal").shows("★ ☆ ☆");
    driver.shows("You 15 coins").shows("Best 200 coins");
    driver.press("r").walk("EEESSW").shows("★ ★ ★").shows("A new record!");
    driver.press("Enter").shows("Coin maze · Not So Fast").press("Esc").shows("Pocket Change ★★★");
}

#[test]
fn after_a_win_short_of_best_enter_tries_again_and_another_key_goes_on() {
    let first = |mode| campaign(mode)[0].level.clone();
    let by_a_detour = format!("EW{}", best_moves(&first(Mode::Dungeon)));
    for (mode, short, next) in
        [(Mode::Coin, "SSEE", "· Not So Fast"), (Mode::Dungeon, &by_a_detour, "· Short Wick")]
    {
        let mut driver = Driver::playing(first(mode));
        driver.walk(short).shows("Enter try again").shows("N next level").press("Enter").lacks(next);
        assert_eq!(driver.moves(), "");
        driver.walk(short).press("n").shows(next);
    }
}

#[test]
fn after_a_slow_escape_enter_goes_on() {
    let first = campaign(Mode::Dragon)[0].level.clone();
    let moves = best_moves(&first);
    Driver::playing(first).walk("Z").walk(&moves).lacks("★ ★ ★").press("Enter").shows("· Behind the Wall");
}

#[test]
fn only_a_level_that_was_made_for_a_rung_shows_one() {
    for mode in Mode::ALL {
        for lesson in &campaign(mode)[..5] {
            Driver::playing(lesson.level.clone())
                .lacks("Rung")
                .solve()
                .lacks("Rung")
                .press("e")
                .shows("Rung");
        }
    }
    Driver::playing(generated("coin-easy-7")).lacks("Rung");
    Driver::new().press("5 1").shows("Rung 1");
    Driver::new().press("6 Left Left Left Left 1").shows("Rung 4");
}

#[test]
fn nothing_is_drawn_while_waiting_for_a_key() {
    let mut driver = Driver::playing(generated("dragon-easy-7"));
    assert_eq!(driver.press("u").shows("nothing to undo").app.next_frame(), None);
}

#[test]
fn every_refusal_says_why_and_costs_no_turn() {
    Driver::playing(level(COINS))
        .press("Up")
        .shows("edge of the maze")
        .walk("ES")
        .shows("A block is in the way")
        .shows("Steps 1");
    Driver::playing(level(COINS)).press("Space").shows("no waiting");
    Driver::playing(generated("dungeon-easy-7")).press("Down").shows("A wall is in the way").shows("Moves 0");
    Driver::playing(level("XXXXX\nEH.KX\nXXXXX")).press("Left").shows("locked").shows("Turn 0");
}

#[test]
fn letters_move_in_either_case_and_stepping_back_undoes() {
    let mut driver = Driver::playing(level(COINS));
    driver.press("d L l S Up H");
    assert_eq!(to_letters(driver.game().history().moves()), "EE");
}

#[test]
fn a_hint_takes_a_second_press_and_marks_the_run_until_a_restart() {
    let mut driver = Driver::playing(level(COINS));
    driver
        .press("Tab")
        .shows("Press Tab again")
        .lacks("Assisted")
        .press("Tab")
        .shows("Idea: ")
        .shows("Assisted");
    driver.press("Tab Tab").shows("Hint: go east");
    driver.press("Down Tab Tab").shows("Hint: go south");
    driver.press("r").lacks("Assisted").press("u").shows("Assisted");
    driver.walk("SEE").shows("Assisted: no record").lacks("new record");
}

#[test]
fn following_the_hints_is_perfect_play() {
    for id in ["coin-medium-3", "dungeon-medium-3", "dragon-hard-3"] {
        let mut driver = Driver::playing(generated(id));
        driver.press("Tab");
        while driver.game().history().standing().outcome.is_none() {
            let hint = driver.press("Tab Tab Tab").hint().unwrap();
            driver.walk(&to_letters(&[hint]));
        }
        driver.wait(1.0).shows("★ ★ ★");
    }
}

#[test]
fn with_no_win_left_a_hint_says_how_far_back_to_go() {
    let mut driver = Driver::playing(level(&format!("3 13 4\n{CORRIDOR}")));
    driver.walk("EEE").press("Tab Tab").shows("no win from here. Take back 2 turns");
}

#[test]
fn a_loss_names_its_turn_and_one_key_rewinds_to_before_it() {
    let mut driver = Driver::playing(level(&format!("3 13 4\n{CORRIDOR}")));
    driver.walk("EEEE").shows("Out of time").shows("Turn 2 lost the game.");
    driver.press("Enter").shows("Turn 1").lacks("Assisted").walk("WWW").shows("Escaped").lacks("new record");
}

#[test]
fn moves_left_over_from_a_held_key_do_not_dismiss_a_result() {
    let mut driver = Driver::playing(level(CORRIDOR));
    driver.walk("EEEEEEEEEEZZWW").press("wasd hjkl").shows("Eaten").press("u").lacks("Eaten");
}

#[test]
fn steps_that_would_be_eaten_are_marked_unless_that_is_switched_off() {
    let marks = |driver: &Driver| driver.screen().matches('×').count();
    let mut driver = Driver::playing_in_glyphs(level(CORRIDOR));
    assert_eq!(marks(&driver), 0);
    assert_eq!(marks(driver.walk("ZEEE")), 2, "one on the board, and one in the legend");
    assert_eq!(marks(driver.press("Esc 7 7 5 Esc Esc c")), 0);
}

#[test]
fn running_takes_shift_or_g_and_stops_short_of_danger() {
    Driver::playing(level(CORRIDOR))
        .press("Shift+Right")
        .shows("Turn 4")
        .press("Shift+Right")
        .shows("You stop short");
    Driver::playing(level(CORRIDOR)).press("g a").shows("Escaped");
}

#[test]
fn a_map_that_cannot_be_won_says_so_and_offers_enough_time_if_that_would_do() {
    let mut driver = Driver::playing(level(&format!("3 13 1\n{CORRIDOR}")));
    driver.shows("it needs 2 turns").shows("the limit is 1").shows("Play with 2 turns");
    driver.press("Enter").walk("WW").shows("Escaped");
    Driver::playing(level("S # 4\n# 5 D")).shows("cannot be won").lacks("Play with");
}

#[test]
fn keys_work_while_a_solver_is_slow_and_its_stale_answer_is_dropped() {
    let mut driver = Driver::playing(level(COINS));
    driver.held_work = Some(Vec::new());
    driver.press("Down Tab Tab").shows("Thinking").press("Down").shows("Steps 2");
    let late = driver.held_work.take().unwrap();
    driver.perform(late);
    driver.lacks("Hint:");
}

#[test]
fn a_level_that_is_slow_to_open_shows_progress_and_can_be_cancelled() {
    let mut driver = Driver::new();
    driver.held_work = Some(Vec::new());
    driver.press("3 2 Enter").wait(1.1).shows("Working it out").shows("Esc cancel");
    driver.press("Esc").lacks("Working").shows("Campaign").press("Enter Right Right");
    let late = driver.held_work.take().unwrap();
    driver.perform(late);
    driver.shows("Steps 2");
}

#[test]
fn an_unproven_best_is_never_called_best_or_perfect() {
    let maze = Level::new(open_coin_maze(40, 40));
    let best_found = best_moves(&maze);
    let mut driver = Driver::playing(maze);
    driver
        .shows("Best found")
        .press("Tab Tab")
        .shows("Idea: Best found")
        .press("Tab Tab")
        .shows("Suggestion: go")
        .press("o o")
        .shows("Suggestion")
        .lacks("Solution");
    driver.press("Esc").walk(&best_found).shows("★ ★ ★").shows("No better is known").lacks("Perfect");
    driver.press("v").shows("large to price moves").lacks("No mistakes");
}

#[test]
fn a_result_too_wide_for_its_line_is_shown_whole() {
    let custom =
        Custom { rows: Some(12), cols: Some(14), treasure: Some(60), torch: Some(120), ..Custom::default() };
    let dungeon = Recipe::custom(Mode::Dungeon, custom).generate(1).unwrap();
    let tally = best(&dungeon).tally;
    let course = dungeon.puzzle.course().clone();
    let to_end = distances(&course.maze, course.goals(), |_| false);
    let mut driver = Driver::playing(dungeon);
    // Straight to End, since a result with three stars is not compared with the best.
    while !driver.game().standing().is_over() {
        let here = driver.game().standing().player;
        let (way, _) = course.maze.passages(here).min_by_key(|&(_, next)| to_end[next]).unwrap();
        driver.walk(&to_letters(&[Move::Step(way)]));
    }
    driver.shows("Best found").shows(&format!("{} in {} moves", tally.score, tally.moves));
}

#[test]
fn an_animation_ends_by_itself_and_reduced_motion_has_none() {
    let mut driver = Driver::playing(level(COINS));
    assert!(driver.press("Right").wait(0.2).shows("+20").app.next_frame().is_some());
    assert!(driver.wait(1.0).lacks("+20").app.next_frame().is_none());
    assert!(driver.press("Esc 7 7 3 Esc Esc c Right").wait(0.2).lacks("+30").app.next_frame().is_none());
}

#[test]
fn a_number_is_never_cut_by_the_edge_of_a_scrolling_board() {
    let mut driver = Driver::playing(level(&format!("S {0}\n{0}D", "73 ".repeat(30))));
    for _ in 0..20 {
        let screen = driver.press("Right").wait(1.0).screen();
        let row = screen.lines().find(|row| row.contains('@')).unwrap().split("││").next().unwrap();
        assert!(row.split(|c: char| !c.is_ascii_digit()).all(|number| matches!(number, "" | "73")), "{row}");
    }
}

#[test]
fn a_large_board_scrolls_with_the_player_and_points_to_its_goal() {
    let mut driver = Driver::playing(level(&format!("H{}E\n{}", ".".repeat(198), "X".repeat(200))));
    driver.shows("→ Exit 199").walk(&"E".repeat(100)).shows("→ Exit 99");
    assert_eq!(driver.screen().matches('@').count(), 2, "the hero, and the legend");
    driver.press("m").lacks("Exit 99").shows("@").press("m").walk(&"E".repeat(95)).lacks("→ Exit");
}

#[test]
fn a_loss_and_the_hint_for_that_move_count_the_same_way() {
    let mut driver = Driver::playing(level(&format!("3 13 4\n{CORRIDOR}")));
    driver
        .walk("EEEE")
        .press("Tab")
        .shows("escaped in 4 turns in all")
        .press("Enter Tab Tab Tab")
        .shows("in 4 turns in all");
}

#[test]
fn a_dungeon_with_no_treasure_earns_its_stars_by_moves() {
    let mut driver = Driver::playing(level("S--0--E\n"));
    driver.walk("EWEWEE").wait(1.0).shows("★ ☆ ☆").press("r").walk("EE").wait(1.0).shows("★ ★ ★");
}

#[test]
fn a_torch_that_goes_out_says_so() {
    Driver::playing(level("S--0--E\n\ntorch: 2")).walk("EW").shows("Torch went out").lacks("Out of time");
}

const SMASH: &str = "XXXXXXX\nX...XXX\nX.XHC.E\nX...XDX\nXXXXXXX";

#[test]
fn the_panel_and_the_board_show_the_reply_to_every_move_unless_that_is_switched_off() {
    let mut driver = Driver::playing(level(SMASH));
    driver
        .walk("Z")
        .shows("Par 14")
        .shows("↓ ← smashes wall")
        .shows("← (no way)")
        .shows("May go")
        .shows("wait ← smashes wall");
    driver.press("Esc 7 7 5 Esc Esc c").lacks("smashes").lacks("May go").shows("A stalker steps");
}
