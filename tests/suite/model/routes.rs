use mazeward::maze::route::{Estimate, Finder, Progress, Trace};
use mazeward::maze::{Course, Dice, Direction, Grid, Maze};
use mazeward::modes::Mode;
use proptest::prelude::*;

use crate::support::levels::any_puzzle;
use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn finders_agree_with_a_peer_on_whether_and_how_far(seed: u64, mode in 0..3_usize) {
        let puzzle = any_puzzle(Mode::ALL[mode], &mut Dice::new(seed));
        let course = puzzle.course();
        let next = |&cell: &usize| course.maze.passages(cell).map(|(_, next)| next).collect::<Vec<_>>();
        let shortest = pathfinding::prelude::bfs(&course.start, next, |&cell| course.is_goal(cell));
        for finder in Finder::ALL {
            let cells = finder.find(course).map(|route| course.maze.walk(course.start, route).collect::<Vec<_>>());
            prop_assert_eq!(cells.is_some(), shortest.is_some());
            if let Some((cells, shortest)) = cells.zip(shortest.as_ref()) {
                prop_assert_eq!(cells.iter().position(|&cell| course.is_goal(cell)), Some(cells.len() - 1));
                prop_assert!(finder == Finder::Robot || cells.len() == shortest.len());
            }
        }
    }

    #[test]
    fn a_star_always_enters_a_cell_with_the_least_g_plus_h_that_its_frontier_shows(seed: u64, mode in 0..3_usize) {
        let puzzle = any_puzzle(Mode::ALL[mode], &mut Dice::new(seed));
        let course = puzzle.course();
        let trace = Trace::record(Finder::Astar, course, |_| 0);
        let estimate = Estimate::new(course);
        prop_assert_eq!(Finder::Astar.count_visits(course), trace.visited());
        for (moment, next) in trace.moments()[1..].iter().enumerate() {
            let shown = |cell| trace.distance_so_far(course, cell, moment).unwrap() + estimate.from(cell);
            let frontier = (0..course.grid().area()).filter(|&cell| trace.progress(cell, moment) == Progress::Queued);
            prop_assert_eq!(frontier.map(shown).min(), Some(shown(next.cell())));
            prop_assert_eq!(trace.distance_so_far(course, next.cell(), moment), Some(trace.distance(next.cell())));
        }
    }

    #[test]
    fn at_every_moment_the_robots_stack_is_the_cells_that_it_has_entered_and_not_left(seed: u64) {
        let puzzle = any_puzzle(Mode::Coin, &mut Dice::new(seed));
        let course = puzzle.course();
        let trace = Trace::record(Finder::Robot, course, |cell| puzzle.worth(cell));
        for moment in 0..trace.moments().len() {
            let mut stack: Vec<usize> = trace.stack(moment).collect();
            if let Some(&top) = stack.first() {
                prop_assert_eq!(trace.depth(top) as usize, stack.len());
                prop_assert_eq!(trace.total(top), stack.iter().map(|&cell| puzzle.worth(cell)).sum::<u32>());
            }
            stack.sort_unstable();
            let open = (0..course.grid().area()).filter(|&cell| trace.progress(cell, moment) == Progress::Entered);
            prop_assert_eq!(stack, open.collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_robot_recurses_a_million_calls_deep_on_a_small_stack() {
    let grid = Grid::new(1024, 1024);
    let course = Course::new(Maze::of_tiles(grid, |_| true), 0, vec![grid.cell(0, 1)]);
    let search =
        std::thread::Builder::new().stack_size(256 * 1024).spawn(move || Finder::Robot.find(&course));
    let route = search.unwrap().join().unwrap().unwrap();
    assert_eq!(route[0], Direction::South);
    assert!(route.len() > 1_000_000, "{}", route.len());
}
