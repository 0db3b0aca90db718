//! Each generator against the rules for its levels.

use mazeward::game::Cancel;
use mazeward::maze::route::{Finder, Trace, UNREACHED, distances};
use mazeward::maze::{Dice, Direction, Grid, spare_passages};
use mazeward::modes::coin::{CoinMaze, Square, generate_for_robot, generate_lesson};
use mazeward::modes::dragon::{Breed, Tile};
use mazeward::modes::dungeon::Dungeon;
use mazeward::modes::{Custom, CustomError, Difficulty, Level, LevelId, Mode, Puzzle, Recipe};
use proptest::prelude::*;

use crate::support::{best, level, seeded};

fn preset(mode: Mode, difficulty: usize, seed: u64) -> Level {
    LevelId { mode, difficulty: Difficulty::ALL[difficulty], seed }.level()
}

fn blocks(maze: &CoinMaze) -> usize {
    let area = maze.course().grid().area();
    assert_eq!((maze.square(0), maze.square(area - 1)), (Square::Start, Square::Destination));
    assert!((1..area - 1).all(|cell| matches!(maze.square(cell), Square::Block | Square::Pile(1..=100))));
    (0..area).filter(|&cell| maze.square(cell) == Square::Block).count()
}

fn check_coin(level: &Level, grid: Grid) {
    let (Puzzle::Coin(maze), course) = (&level.puzzle, level.puzzle.course()) else { panic!("another mode") };
    assert_eq!(course.grid(), grid);
    assert!((15 * grid.area()..=25 * grid.area()).contains(&(100 * blocks(maze))));
    let (best, robot) = (best(level).tally.score, level.puzzle.route(Finder::Robot).unwrap().tally.score);
    let reach = distances(&course.maze, &[0], |cell| course.is_goal(cell));
    let in_reach: u32 =
        (0..grid.area()).filter(|&cell| reach[cell] != UNREACHED).map(|cell| maze.worth(cell)).sum();
    assert!(100 * best >= 125 * robot && 100 * in_reach >= 110 * best);
}

/// Returns the shortest walk to End.
fn check_dungeon(dungeon: &Dungeon, grid: Grid, wrap: bool, extra: usize, percent: usize) -> u32 {
    let (course, cells) = (dungeon.course(), 0..grid.area());
    let walks = distances(&course.maze, &[course.start], |_| false);
    assert_eq!(course.grid(), grid);
    assert!(!walks.contains(&UNREACHED));
    let passages: u32 = cells.clone().map(|cell| course.maze.passage_count(cell)).sum();
    assert_eq!(passages as usize / 2, grid.area() - 1 + extra);
    assert!(wrap || !(course.maze.wraps(Direction::East) || course.maze.wraps(Direction::South)));
    let &[end] = course.goals() else { panic!("not one End") };
    assert!(!dungeon.is_tunnel(course.start) && !dungeon.is_tunnel(end) && walks[end] >= 5);
    let caves = cells.filter(|&cell| !dungeon.is_tunnel(cell)).count();
    assert_eq!(dungeon.hoards().count(), (caves * percent).div_ceil(100));
    assert!(
        dungeon
            .hoards()
            .all(|(cave, gems)| !dungeon.is_tunnel(cave) && gems.0.iter().all(|&count| count <= 9))
    );
    walks[end]
}

/// The level with some of its letters turned to floor.
fn without(original: &Level, letter: char) -> Puzzle {
    let text = mazeward::formats::write_level(original).replace(letter, ".");
    level(if letter == 'D' { text.split("\n\n").next().unwrap() } else { &text }).puzzle
}

proptest! {
    #![proptest_config(seeded(36))]

    #[test]
    fn coin_presets_meet_their_conditions(seed: u64, difficulty in 0..3_usize) {
        check_coin(&preset(Mode::Coin, difficulty, seed), Grid::new(5 + 2 * difficulty, 6 + 2 * difficulty));
    }

    #[test]
    fn custom_coin_mazes_meet_them_too(seed: u64, rows in 5..=10_usize, cols in 5..=10_usize) {
        let custom = Custom { rows: Some(rows), cols: Some(cols), ..Custom::default() };
        match Recipe::custom(Mode::Coin, custom).generate(seed) {
            Ok(level) => check_coin(&level, Grid::new(rows, cols)),
            Err(error) => prop_assert_eq!((error, rows), (CustomError::Square(rows), cols)),
        }
    }

    #[test]
    fn dungeon_presets_meet_their_conditions(seed: u64, difficulty in 0..3_usize) {
        let level = preset(Mode::Dungeon, difficulty, seed);
        let (Puzzle::Dungeon(dungeon), course) = (&level.puzzle, level.puzzle.course()) else { panic!("another mode") };
        let (grid, extra, percent, hoards) = [
            (Grid::new(5, 6), 4, 30, 4..=7),
            (Grid::new(6, 9), 8, 30, 8..=11),
            (Grid::new(8, 12), 16, 25, 12..=16),
        ][difficulty].clone();
        let (walk, best) = (check_dungeon(dungeon, grid, difficulty == 2, extra, percent), best(&level).tally);
        prop_assert!(hoards.contains(&dungeon.hoards().count()) && best.moves > walk);
        let reach = distances(&course.maze, &[course.start], |cell| course.is_goal(cell));
        prop_assert!(dungeon.hoards().all(|(cave, _)| reach[cave] != UNREACHED));
        let all: u32 = dungeon.hoards().map(|(_, gems)| gems.worth()).sum();
        prop_assert_eq!((dungeon.torch.is_some(), best.score < all), (difficulty > 0, difficulty > 0));
    }

    #[test]
    fn dragon_presets_meet_their_conditions(seed: u64, difficulty in 0..3_usize) {
        let level = preset(Mode::Dragon, difficulty, seed);
        let (Puzzle::Dragon(maze), course) = (&level.puzzle, level.puzzle.course()) else { panic!("another mode") };
        let (grid, breed, pars, detour, time) = [
            (Grid::new(9, 13), Breed::Stalker, 14..=30, 1.0, 2.0),
            (Grid::new(11, 19), Breed::Hunter, 30..=60, 1.25, 1.5),
            (Grid::new(15, 25), Breed::Swift, 45..=100, 1.5, 1.25),
        ][difficulty].clone();
        let (par, beeline) = (best(&level).tally.moves, best(&Level::new(without(&level, 'D'))).tally.moves);
        prop_assert_eq!((course.grid(), maze.dragons()[0].breed), (grid, breed));
        prop_assert!(pars.contains(&par) && par > beeline && f64::from(par) >= detour * f64::from(beeline));
        prop_assert_eq!(maze.time_limit(), Some((time * f64::from(par)).ceil() as u32));
        prop_assert!(difficulty < 2 || without(&level, 'F').solve(&Cancel::default()).plan().is_none());

        prop_assert_eq!((course.goals().len(), maze.orbs().count(), maze.key().iter().count()), (1, 1, 1));
        let reach = distances(&course.maze, &[course.start], |cell| course.is_goal(cell));
        for (cell, &distance) in reach.iter().enumerate() {
            let edges = Direction::ALL.into_iter().filter(|&way| grid.beside(cell, way).is_none()).count();
            let tile = maze.tile(cell);
            prop_assert!(tile == Tile::Wall || (distance != UNREACHED && edges == usize::from(tile == Tile::Exit)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn custom_dungeons_are_as_asked(
        seed: u64, rows in 3..=12_usize, cols in 3..=12_usize, wrap: bool, share in 0..=100_usize, percent in 0..=100_usize,
    ) {
        let grid = Grid::new(rows, cols);
        let extra = spare_passages(grid, wrap) * share / 100;
        let custom = Custom {
            rows: Some(rows), cols: Some(cols), wrap: Some(wrap), interconnectivity: Some(extra), treasure: Some(percent), ..Custom::default()
        };
        match Recipe::custom(Mode::Dungeon, custom).generate(seed) {
            Ok(Level { puzzle: Puzzle::Dungeon(dungeon), .. }) => _ = check_dungeon(&dungeon, grid, wrap, extra, percent),
            // In anything larger, two locations are far enough apart even with every passage open.
            other => prop_assert!(other == Err(CustomError::TooCramped) && rows / 2 + cols / 2 < 5, "{grid} {other:?}"),
        }
    }
}

#[test]
fn the_robots_own_mazes_are_a_third_blocks_at_most_and_some_have_no_path() {
    let mazes: Vec<CoinMaze> =
        (0..200).map(|seed| generate_for_robot(Grid::new(5, 7), &mut Dice::new(seed))).collect();
    assert_eq!(mazes.iter().map(blocks).max(), Some(35 / 3));
    let solved = mazes.iter().filter(|maze| Finder::Robot.find(maze.course()).is_some()).count();
    assert!((100..200).contains(&solved), "{solved}");
}

#[test]
fn two_mazes_of_the_robots_lesson_have_a_dead_end_to_back_out_of_and_none_is_shut_in() {
    let mut with_no_path = 0;
    for (seed, grid) in (0..300).zip([Grid::new(5, 6), Grid::new(6, 8), Grid::new(10, 9)].into_iter().cycle())
    {
        let mazes = generate_lesson(grid, &mut Dice::new(seed));
        let traces =
            Vec::from_iter(mazes.iter().map(|maze| Trace::record(Finder::Robot, maze.course(), |_| 0)));
        let [first, second, third] = &traces[..] else { panic!("there are {} mazes", traces.len()) };
        for trace in [first, second] {
            let path = trace.route.as_ref().unwrap().len() as u32 + 1;
            assert!(trace.visited() >= path + 3, "{seed}");
        }
        assert!(third.visited() >= 10, "{seed}");
        with_no_path += usize::from(third.route.is_none());
    }
    assert!(with_no_path > 0);
}
