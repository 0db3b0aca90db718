//! Runaways, helpers and doublers: their rules, their files, and that what is said of them is true.

use mazeward::formats::{ReadOptions, write_level};
use mazeward::game::{Cancel, GameState, Move, Playthrough, Status, Verdict};
use mazeward::maze::route::Finder;
use mazeward::maze::{Dice, Direction};
use mazeward::modes::coin::{CoinMaze, Event, Reach, RobotsWay};
use mazeward::modes::{AnyPlaythrough, LevelKind, Mode, Outcome};
use proptest::prelude::*;

use crate::support::levels::{any_puzzle, wander};
use crate::support::{best, level, refusal, seeded};

fn after(text: &str, moves: &str) -> Playthrough<CoinMaze> {
    let line = level(text)
        .puzzle
        .start()
        .continued(0, &moves.chars().flat_map(Move::from_letter).collect::<Vec<_>>());
    let AnyPlaythrough::Coin(game) = line else { panic!("another mode") };
    assert_eq!(game.turns(), moves.len(), "{text}");
    game
}

fn coins_after(text: &str, moves: &str) -> u32 {
    after(text, moves).end().state.coins
}

const DEAD_END: &str = "S . . . D\n# # # # #\nR 7 # # #";
const WAY_HOME: &str = "S . . . . D\n# # # R 7 .";

#[test]
fn a_runaway_pays_if_it_is_cornered_and_a_helper_if_it_gets_home() {
    assert_eq!(coins_after(DEAD_END, "EE"), 7);
    assert_eq!(coins_after(WAY_HOME, "EEEEE"), 0);
    assert_eq!(coins_after(&format!("{DEAD_END}\n\nrobot: helper"), "EEEE"), 0);
    assert_eq!(coins_after(&format!("{WAY_HOME}\n\nrobot: helper"), "EEE"), 7);
}

#[test]
fn the_robot_has_no_turn_once_the_player_is_at_the_goal() {
    assert_eq!(coins_after("S . D\n# # #\nR 7 #", "EE"), 0);
}

#[test]
fn the_robot_tries_south_east_north_and_then_west() {
    let game = after("S # . . .\nD # . R .\n# # . . 1", "");
    let way = RobotsWay::of(game.level(), game.end());
    assert_eq!((way.ahead, way.ends_at_home), (vec![13, 14, 9, 4, 3, 2, 7, 12], false));
}

#[test]
fn the_robots_path_is_a_wall_even_after_it_has_gone_home() {
    let mut game = after("S . . .\n. # R 5\n. . # D", "EE");
    assert!(game.end().state.robot.is_none());
    let refused = game.play(Move::Step(Direction::South)).unwrap_err();
    assert!(refused.to_string().contains("robot's path"), "{refused}");
}

#[test]
fn a_robot_can_box_the_player_in() {
    assert_eq!(after("S R 1 D", "").end().state.outcome, Some(Outcome::BoxedIn));
    assert_eq!(after("S . 1 R\n# # # #\nD # # #", "E").end().state.outcome, Some(Outcome::BoxedIn));
}

#[test]
fn a_doubler_doubles_only_what_the_player_holds_then() {
    assert_eq!(coins_after("S 3 x2 4 D", "EEEE"), 10);
    assert_eq!(
        coins_after("S . . x2 D\n# # # # #\nR 7 # # #", "EEEE"),
        14,
        "a bag that is paid is doubled later"
    );
    assert_eq!(coins_after("S x2 . . D\n# # # # #\nR 7 x2 # #", "EEEE"), 7, "to a robot it is an empty cell");
}

#[test]
fn a_route_finders_total_counts_the_doublers_on_its_route() {
    for finder in Finder::ALL {
        assert_eq!(level("S 5 x2 10 x2 D").puzzle.route(finder).unwrap().tally.score, 40);
    }
}

#[test]
fn a_file_reads_the_same_however_its_pieces_are_typed() {
    let clean = write_level(&level("S x2 .\nR 5 D\n\nrobot: helper"));
    assert_eq!(clean, "   S  x2   .\n   R   5   D\n\nrobot: helper\n");
    for typed in ["s,X2,.\r\nr,5,d\r\nRobot: Helper,,\r\n", "My maze\n\nS\t×2\t.\nR\t5\tD\n\nrobot:helper"] {
        assert_eq!(write_level(&level(typed)), clean, "{typed}");
    }
    assert_eq!(level("S . R D").puzzle.mode(), Mode::Coin);
}

#[test]
fn a_tile_maze_with_spaces_between_its_tiles_is_still_one() {
    for text in ["# # # #\n# S . E\n# # # #", "3 4\n# # # #\n# S . E\n# # # #"] {
        assert_eq!(level(text).puzzle.kind(), LevelKind::Maze, "{text}");
    }
}

#[test]
fn a_file_that_breaks_a_limit_is_refused_with_the_cause() {
    for (text, cause) in [
        ("S R 5\nR 5 D", "line 2, column 1: a second robot"),
        ("S x2 x2 x2 x2 D", "column 12: a coin maze is limited to three (3) doublers"),
        ("S 5 D\n\nrobot: helper", "has no robot R"),
        ("S R 5 D\n\nrobot: thief", "use runaway or helper"),
        ("S x3 5 D", "use a number, #, S, D, x2, R or a dot"),
    ] {
        let message = refusal(text, ReadOptions::default());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_largest_maze_with_a_robot_has_a_win_that_is_not_called_proven() {
    let mut rows = vec![vec!["5"; 64]; 64];
    (rows[0][0], rows[20][30], rows[40][5], rows[63][63]) = ("S", "R", "x2", "D");
    let large = level(&rows.iter().map(|row| row.join(" ") + "\n").collect::<String>());
    let plan = best(&large);
    assert_eq!(large.puzzle.start().continued(0, &plan.moves).end().tally(), plan.tally);
    assert!(!plan.proven);
}

fn any_game(seed: u64) -> Playthrough<CoinMaze> {
    let dice = &mut Dice::new(seed);
    let puzzle = any_puzzle(Mode::Coin, dice);
    let AnyPlaythrough::Coin(game) = wander(&puzzle, dice.below(12), dice) else { panic!("another mode") };
    game
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_robot_keeps_to_its_way_until_the_player_steps_on_that(seed: u64) {
        let game = any_game(seed);
        for turn in 0..game.turns() {
            let way = RobotsWay::of(game.level(), game.position(turn));
            let (now, next) = (game.position(turn).state, game.position(turn + 1).state);
            prop_assert!(now.robot.is_none_or(|robot| way.behind.last() == Some(&robot.cell)));
            if now.robot.is_some() && next.status() != Status::Won && way.ahead.first() != Some(&next.player) {
                let entered = game.events(turn + 1).into_iter().find_map(|event| match event {
                    Event::RobotEntered { cell, .. } | Event::RobotStopped { cell, is_home: true, .. } => Some(cell),
                    _ => None,
                });
                prop_assert_eq!(entered, way.ahead.first().copied());
            }
        }
    }

    #[test]
    fn a_pile_that_is_shown_as_cut_off_is_never_taken_by_a_win(seed: u64) {
        let game = any_game(seed);
        let (maze, turn) = (game.level(), game.turns() / 2);
        let Verdict::Win(plan) = game.solve(turn, &Cancel::default()) else { return Ok(()) };
        let (won, reach) = (game.continued(turn, &plan.moves), Reach::of(maze, game.position(turn)));
        for later in turn + 1..won.turns() {
            for cell in [Some(won.position(later).state.player), won.position(later).state.robot.map(|robot| robot.cell)] {
                prop_assert!(cell.is_none_or(|cell| maze.worth(cell) == 0 || reach.contains(cell)));
            }
        }
    }
}
