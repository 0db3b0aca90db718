//! Plain mazes, and the record of how a maze was carved.

use std::collections::BTreeSet;

use mazeward::formats::write_tile_maze;
use mazeward::game::Cancel;
use mazeward::maze::route::{UNREACHED, distances};
use mazeward::maze::{Carver, Carving, Dice, Direction, Grid, Maze, WallFate, carve, spare_passages};
use mazeward::modes::{Custom, Difficulty, LevelId, LevelKind, Mode, Puzzle, Recipe};
use proptest::prelude::*;

use crate::support::{level, seeded};

fn maze_at(carving: &Carving, moment: usize) -> Maze {
    let mut maze = Maze::closed(carving.grid);
    for cell in 0..carving.grid.area() {
        for way in Direction::ALL.into_iter().filter(|&way| carving.opening(cell, way, moment).is_some()) {
            maze.open(cell, way);
        }
    }
    maze
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn at_every_moment_a_region_is_all_that_its_passages_join(seed: u64, rows in 3..7_usize, cols in 3..7_usize, wrap: bool) {
        let grid = Grid::new(rows, cols);
        let extra = seed as usize % (spare_passages(grid, wrap) + 1);
        let carving = Carver::carve(grid, wrap, extra, &mut Dice::new(seed)).1.record();
        for moment in 0..=carving.steps().len() {
            let maze = maze_at(&carving, moment);
            let region = |cell| carving.region(cell, moment).unwrap_or(cell);
            for cell in 0..grid.area() {
                let walks = distances(&maze, &[cell], |_| false);
                prop_assert!((0..grid.area()).all(|other| (walks[other] != UNREACHED) == (region(other) == region(cell))));
                prop_assert_eq!(carving.region(cell, moment).is_some(), maze.passage_count(cell) > 0);
            }
            prop_assert_eq!(carving.regions(moment), BTreeSet::from_iter((0..grid.area()).map(region)).len());
        }
        prop_assert_eq!(carving.steps().iter().filter(|step| step.fate == WallFate::Extra).count(), extra);
        prop_assert_eq!(maze_at(&carving, carving.steps().len()), carve(grid, wrap, extra, &mut Dice::new(seed)));
    }

    #[test]
    fn a_plain_maze_is_perfect_and_reads_back(seed: u64, rows in 2..12_usize, cols in 2..12_usize) {
        let custom = Custom { rows: Some(rows), cols: Some(cols), ..Custom::default() };
        let made = Recipe::custom(LevelKind::Maze, custom).generate(seed).unwrap();
        let Puzzle::Dragon(maze) = &made.puzzle else { panic!("another mode") };
        let text = write_tile_maze(maze);
        prop_assert_eq!(&level(&text), &made);

        let course = maze.course();
        let grid = Grid::new(2 * rows + 1, 2 * cols + 1);
        prop_assert_eq!((course.grid(), course.start), (grid, grid.cell(1, 1)));
        prop_assert_eq!(course.goals(), [grid.cell(2 * rows - 1, 2 * cols - 1)]);
        // A tree has one passage fewer than it has rooms.
        let reached = distances(&course.maze, &[course.start], |_| false).into_iter().filter(|&walk| walk != UNREACHED);
        prop_assert_eq!([reached.count(), text.matches([' ', 'S', 'E']).count()], [2 * rows * cols - 1; 2]);
    }
}

#[test]
fn the_carving_of_a_dungeon_is_that_of_the_level_its_id_names() {
    for (difficulty, seed) in Difficulty::ALL.into_iter().flat_map(|it| (0..6).map(move |seed| (it, seed))) {
        let (made, carver) =
            Recipe::preset(Mode::Dungeon, difficulty).generate_with_carver(seed, &Cancel::default()).unwrap();
        let carving = carver.unwrap().record();
        assert_eq!(made, LevelId { mode: Mode::Dungeon, difficulty, seed }.level());
        assert_eq!(maze_at(&carving, carving.steps().len()), made.puzzle.course().maze);
    }
}
