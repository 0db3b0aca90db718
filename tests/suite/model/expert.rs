//! Each Expert generator against the rules for its levels.

use std::collections::HashSet;

use mazeward::formats::write_level;
use mazeward::game::{Cancel, GameState, Move, Playthrough, Status};
use mazeward::maze::route::{UNREACHED, distances};
use mazeward::maze::{Direction, Grid};
use mazeward::modes::dragon::{Breed, DragonMaze, Tile};
use mazeward::modes::{Custom, CustomError, Difficulty, Level, LevelId, Measure, Mode, Puzzle, Recipe};
use proptest::prelude::*;

use crate::support::{best, level, seeded};

fn expert(mode: Mode, seed: u64) -> Level {
    LevelId { mode, difficulty: Difficulty::Expert, seed }.level()
}

fn measure(level: &Level) -> Measure {
    level.puzzle.measure(&Cancel::default())
}

/// The best score of a level whose file has been changed.
fn best_after(original: &Level, change: impl Fn(&str) -> String) -> Option<u32> {
    level(&change(&write_level(original))).puzzle.solve(&Cancel::default()).best().map(|best| best.score)
}

fn can_be_won_with_no_fight(maze: &DragonMaze) -> bool {
    let mut seen = HashSet::new();
    let mut open = vec![Playthrough::<DragonMaze>::new(maze.clone())];
    while let Some(game) = open.pop() {
        let state = game.end().state;
        if state.dragons().count() == 2 && seen.insert(state) {
            open.extend(Move::ALL.map(|step| game.continued(game.turns(), &[step])));
        }
    }
    seen.iter().any(|state| state.status() == Status::Won)
}

#[test]
fn a_dragon_maze_is_deep_and_needs_its_twist() {
    // The twists take turns, so this is two of each.
    for seed in 100..106 {
        let level = expert(Mode::Dragon, seed);
        let Puzzle::Dragon(maze) = &level.puzzle else { panic!("another mode") };
        let course = maze.course();
        assert_eq!(
            (course.grid(), maze.time_limit(), maze.dragons()[0].breed),
            (Grid::new(9, 13), None, Breed::Swift)
        );
        assert!(best(&level).tally.moves <= 80 && matches!(measure(&level), Measure::Depth(Some(6..))));

        let walks = distances(&course.maze, &[course.start], |cell| course.is_goal(cell));
        for (cell, walk) in walks.into_iter().enumerate().filter(|&(cell, _)| maze.tile(cell) != Tile::Wall) {
            let is_on_the_edge =
                Direction::ALL.into_iter().any(|way| course.grid().beside(cell, way).is_none());
            assert_eq!((walk != UNREACHED, is_on_the_edge), (true, maze.tile(cell) == Tile::Exit));
        }
        let mut pieces: Vec<char> =
            write_level(&level).chars().filter(|&it| it.is_uppercase() && it != 'X').collect();
        pieces.sort_unstable();
        let (wanted, has_another_win) = match seed % 3 {
            0 => ("DDEHK", can_be_won_with_no_fight(maze)),
            1 => ("CCDEHK", best_after(&level, |text| text.replace('C', "X")).is_some()),
            _ => ("DEGHKOP", best_after(&level, |text| text.replace('P', ".")).is_some()),
        };
        assert_eq!((String::from_iter(pieces), has_another_win), (wanted.to_owned(), false));
    }
}

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn a_dungeon_punishes_greed_and_needs_its_twist(seed: u64) {
        let level = expert(Mode::Dungeon, seed);
        let Puzzle::Dungeon(dungeon) = &level.puzzle else { panic!("another mode") };
        let maze = &dungeon.course().maze;
        prop_assert_eq!((maze.grid(), dungeon.hoards().count()), (Grid::new(5, 7), 8));
        prop_assert!(dungeon.torch.is_some() && !maze.wraps(Direction::East) && !maze.wraps(Direction::South));
        for (_, mut gems) in dungeon.hoards() {
            gems.0.sort_unstable();
            prop_assert!(matches!(gems.0, [0, 0, 1..=3]));
        }
        let plan = best(&level);
        let all: u32 = dungeon.hoards().map(|(_, gems)| gems.worth()).sum();
        let Measure::Greedy(Some(greed)) = measure(&level) else { panic!("no measure") };
        prop_assert!(plan.proven && plan.tally.moves >= 16 && 2 * plan.tally.score >= all);
        prop_assert!(10 * greed <= 7 * plan.tally.score);

        let best_without = |start: &str| {
            best_after(&level, |text| text.split_inclusive('\n').filter(|line| !line.starts_with(start)).collect())
        };
        let pieces = dungeon.pieces();
        let counts = (pieces.flasks.len(), pieces.bridges.len(), pieces.thief.is_some());
        let score = Some(plan.tally.score);
        match seed % 3 {
            0 => {
                prop_assert_eq!(counts, (3, 0, false));
                for flask in &pieces.flasks {
                    let line = format!("oil: {} ", maze.grid().spot(flask.cave));
                    prop_assert!(best_without(&line) < score);
                }
            }
            1 => prop_assert!(counts == (0, 8, false) && best_without("bridge") > score),
            _ => prop_assert!(counts == (0, 0, true) && best_without("thief") != score),
        }
    }

    #[test]
    fn a_coin_maze_has_one_best_path_and_it_takes_all_the_gold(seed: u64) {
        let level = expert(Mode::Coin, seed);
        let course = level.puzzle.course();
        prop_assert_eq!((course.grid(), course.start, course.goals()), (Grid::new(6, 7), 0, &[41][..]));
        prop_assert_eq!(measure(&level), Measure::Paths(Some(1)));

        let piles: Vec<usize> = (0..42).filter(|&cell| level.puzzle.worth(cell) > 0).collect();
        let walks = distances(&course.maze, &[0], |cell| course.is_goal(cell));
        prop_assert!((7..=10).contains(&(40 - piles.len())));
        prop_assert!(piles.iter().all(|&pile| walks[pile] != UNREACHED && course.maze.passage_count(pile) >= 2));

        let route = level.puzzle.start().continued(0, &best(&level).moves);
        let (taken, left): (Vec<usize>, _) = piles.into_iter().partition(|&pile| route.trail(route.turns()).contains(pile));
        let worths = |piles: Vec<usize>| piles.into_iter().map(|pile| level.puzzle.worth(pile)).collect::<Vec<_>>();
        let (taken, left) = (worths(taken), worths(left));
        prop_assert!(left.len() >= 3 && left.iter().all(|worth| matches!(worth, 1 | 5)));
        prop_assert!(taken.iter().all(|worth| matches!(worth, 1 | 5 | 25)));
        prop_assert!(taken.iter().filter(|&&worth| worth == 25).count() >= 3);
    }

    #[test]
    fn a_custom_dragon_maze_is_as_asked(seed: u64, rows in 7..=25_usize, cols in 7..=45_usize, breed in 0..3_usize, limit in 0..3_u32) {
        let custom = Custom {
            rows: Some(rows), cols: Some(cols), breed: Some(Breed::ALL[breed]), time_limit: Some(40 * limit), ..Custom::default()
        };
        let level = Recipe::custom(Mode::Dragon, custom).generate(seed).unwrap();
        let Puzzle::Dragon(maze) = &level.puzzle else { panic!("another mode") };
        prop_assert_eq!((maze.course().grid(), maze.dragons()[0].breed), (Grid::new(rows, cols), Breed::ALL[breed]));
        prop_assert_eq!((maze.time_limit().unwrap_or(0), maze.course().goals().len()), (40 * limit, 1));
        prop_assert!(best(&level).proven && matches!(measure(&level), Measure::Depth(Some(1..))));
    }
}

#[test]
fn expert_takes_no_custom_option_and_an_impossible_time_limit_is_refused() {
    for mode in Mode::ALL {
        let custom = Custom { rows: Some(9), ..Custom::default() };
        assert_eq!(
            Recipe { kind: mode.into(), difficulty: Difficulty::Expert, custom, rung: None }.generate(1),
            Err(CustomError::Expert)
        );
    }
    let custom = Custom { time_limit: Some(2), ..Custom::default() };
    let hurried = Recipe::custom(Mode::Dragon, custom);
    assert_eq!(hurried.generate(1), Err(CustomError::TooLittleTime));
}
