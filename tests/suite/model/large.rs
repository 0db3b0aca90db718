//! Levels past the sizes that are always solved exactly.

use mazeward::formats::write_level;
use mazeward::game::{Cancel, Obstacle, Plan, Verdict};
use mazeward::maze::route::Finder;
use mazeward::maze::{Dice, Grid};
use mazeward::modes::{Custom, Measure, Mode, Puzzle, Recipe};

use crate::support::level;
use crate::support::levels::{corridor_coin_maze, open_coin_maze};

/// The solver's plan, once it has been seen to win and to come to what it says.
fn winning_plan(puzzle: &Puzzle) -> Plan {
    let plan = puzzle.solve(&Cancel::default()).plan().expect("no win was found").clone();
    let end = puzzle.start().continued(0, &plan.moves).end();
    assert_eq!((end.is_won(), end.tally()), (true, plan.tally));
    plan
}

fn assert_beats_every_finder(puzzle: &Puzzle, plan: &Plan) {
    for finder in Finder::ALL {
        assert!(plan.tally.score >= puzzle.route(finder).unwrap().tally.score, "{finder:?}");
    }
}

#[test]
fn coin_mazes_are_exact_to_12_by_16_either_way_round() {
    assert!(winning_plan(&open_coin_maze(12, 16)).proven);
    assert!(winning_plan(&open_coin_maze(16, 12)).proven);
}

#[test]
fn a_wide_ring_of_coins_is_walked_the_long_way_round() {
    let side = 30;
    let mut text = format!("S 1 D {}\n", "50 ".repeat(side - 3));
    text += &format!("50 {}50\n", "# ".repeat(side - 2)).repeat(side - 2);
    text += &"50 ".repeat(side);
    let plan = winning_plan(&level(&text).puzzle);
    assert_eq!((plan.tally.score, plan.proven), (50 * (4 * (side as u32 - 1) - 3), true));
}

#[test]
fn coin_mazes_of_corridors_are_exact_far_past_that_size() {
    for seed in 0..10 {
        let puzzle = corridor_coin_maze(Grid::new(16, 16), 25, &mut Dice::new(seed));
        let plan = winning_plan(&puzzle);
        assert!(plan.proven);
        assert_beats_every_finder(&puzzle, &plan);
    }
}

#[test]
fn past_its_budget_a_best_found_is_unproven_but_never_below_a_route_finder() {
    let custom = Custom { rows: Some(40), cols: Some(40), ..Custom::default() };
    let dungeon = Recipe::custom(Mode::Dungeon, custom).generate(1).unwrap();
    let loops = corridor_coin_maze(Grid::new(32, 32), 300, &mut Dice::new(1));
    for puzzle in [open_coin_maze(64, 64), loops, dungeon.puzzle] {
        let plan = winning_plan(&puzzle);
        assert!(!plan.proven);
        assert_beats_every_finder(&puzzle, &plan);
    }
}

#[test]
fn a_large_dungeon_with_pieces_gets_a_best_found_that_beats_the_greedy_walker() {
    let custom = Custom {
        rows: Some(32),
        cols: Some(32),
        interconnectivity: Some(60),
        treasure: Some(3),
        ..Custom::default()
    };
    let plain = Recipe::custom(Mode::Dungeon, custom).generate(1).unwrap();
    let puzzle = level(&(write_level(&plain) + "thief: 16,16")).puzzle;
    let plan = winning_plan(&puzzle);
    let Measure::Greedy(Some(greed)) = puzzle.measure(&Cancel::default()) else { panic!("no measure") };
    assert!(!plan.proven && plan.tally.score >= greed);
}

/// With scattered walls, three orbs and a swift dragon.
fn open_lair(seed: u64) -> Puzzle {
    const SIDE: usize = 48;
    let dice = &mut Dice::new(seed);
    let mut tiles: Vec<u8> = (0..SIDE * SIDE).map(|_| if dice.below(8) == 0 { b'X' } else { b'.' }).collect();
    let mut places: Vec<usize> = (0..tiles.len()).collect();
    for (&place, piece) in dice.draw(&mut places, 7).iter().zip(*b"HDKEFFF") {
        tiles[place] = piece;
    }
    let rows: Vec<_> = tiles.chunks(SIDE).map(String::from_utf8_lossy).collect();
    level(&(rows.join("\n") + "\ndragon: swift")).puzzle
}

#[test]
fn an_open_lair_with_three_orbs_is_proven_and_a_short_limit_is_named_as_the_cause() {
    for seed in 0..4 {
        let plan = winning_plan(&open_lair(seed));
        assert!(plan.proven);
        let par = plan.tally.moves;
        let verdict = open_lair(seed).with_limit(Some(par - 1)).solve(&Cancel::default());
        assert_eq!(verdict, Verdict::NoWin(Obstacle::Limit { needs: Some(par) }));
    }
}
