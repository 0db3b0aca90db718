//! The richest path where order matters, with a robot or doublers: a depth-first search that drops what cannot be best.
//!
//! It keeps only the path that it is on, so it needs next to no memory.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::merit::{MOST_PATHS, Richest};
use crate::game::{Cancel, GameState, Move, Obstacle, Plan, Position, Status, Tally, Verdict};
use crate::maze::route::{Route, distances};
use crate::maze::{Cell, Direction};
use crate::modes::coin::level::CoinMaze;
use crate::modes::coin::reach::{PathCells, hope, rough_hope};
use crate::modes::coin::robot::used_cells;
use crate::modes::coin::turn::{State, take_turn};

/// The budget, in states times the cells of the maze, since judging a state looks at every cell.
const MOST_WORK: usize = 150_000_000;
/// A first search for any win at all has this part of it.
const SHARE_FOR_ANY_WIN: usize = 10;
/// A path may have thousands of steps, and each is a call.
const STACK_MARGIN: usize = 1024 * 1024;
const STACK_SEGMENT: usize = 4 * 1024 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// It heads straight for `D`, so that a maze which is too large still has a win.
    AnyWin,
    Best,
    /// Paths that could only equal the best are followed too.
    CountOfBest,
}

pub(super) fn solve(maze: &CoinMaze, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    let mut search = Search::new(maze, from, cancel);
    if search.hope(from.state).is_none() {
        return Verdict::NoWin(Obstacle::Walls);
    }
    search.run(from.state, Goal::AnyWin, MOST_WORK / SHARE_FOR_ANY_WIN);
    let is_exact = search.run(from.state, Goal::Best, MOST_WORK);
    match search.best {
        Some((coins, Richest { route, .. })) => {
            Verdict::Win(Plan::along(from.tally(), route, coins - from.state.coins, is_exact))
        }
        None if is_exact => Verdict::NoWin(Obstacle::Opponents),
        None => Verdict::Unknown,
    }
}

/// `None` past the budget.
pub(super) fn count_best_paths(maze: &CoinMaze, from: Position<'_, State>, cancel: &Cancel) -> Option<u32> {
    let mut search = Search::new(maze, from, cancel);
    let is_exact = search.run(from.state, Goal::CountOfBest, MOST_WORK);
    is_exact.then(|| search.best.map_or(0, |(_, richest)| richest.paths))
}

struct Search<'a> {
    maze: &'a CoinMaze,
    cancel: &'a Cancel,
    path_cells: PathCells,
    /// With nobody's path in the way.
    walks_to_goal: Vec<u32>,
    /// By the player or the robot. They are a stack and a table, since both are asked for all the time.
    used: Vec<Cell>,
    is_used: Vec<bool>,
    route: Route,
    /// With its coins.
    best: Option<(u32, Richest)>,
    goal: Goal,
    states_left: usize,
}

/// A step that may be worth following.
struct Lead {
    way: Direction,
    state: State,
    /// No win through it is better.
    at_best: Tally,
}

impl<'a> Search<'a> {
    fn new(maze: &'a CoinMaze, from: Position<'_, State>, cancel: &'a Cancel) -> Self {
        let course = maze.course();
        let used = used_cells(maze, from);
        let mut is_used = vec![false; course.grid().area()];
        used.iter().for_each(|&cell| is_used[cell] = true);
        Self {
            maze,
            cancel,
            path_cells: PathCells::new(course),
            walks_to_goal: distances(&course.maze, course.goals(), |_| false),
            used,
            is_used,
            route: Route::new(),
            best: None,
            goal: Goal::Best,
            states_left: 0,
        }
    }

    /// Returns whether it finished within the budget.
    fn run(&mut self, from: State, goal: Goal, work: usize) -> bool {
        self.goal = goal;
        self.states_left = work / self.is_used.len();
        self.explore(from);
        self.states_left > 0
    }

    fn explore(&mut self, state: State) {
        if self.cancel.is_requested() {
            self.states_left = 0;
        }
        let mut leads = SmallVec::<[Lead; 4]>::new();
        for way in Direction::ALL {
            if let Some(lead) = self.try_step(state, way) {
                leads.push(lead);
            }
        }
        if self.goal == Goal::AnyWin {
            leads.sort_by_key(|lead| lead.at_best.moves);
        } else {
            // A path that keeps away from `D` leaves it a way back.
            leads.sort_by_key(|lead| Reverse((lead.at_best.score, lead.at_best.moves)));
        }
        for &Lead { way, state, at_best } in &leads {
            if self.states_left > 0 && self.is_worth_following(at_best) {
                self.route.push(way);
                self.standing_at(state, |search| {
                    stacker::maybe_grow(STACK_MARGIN, STACK_SEGMENT, || search.explore(state))
                });
                self.route.pop();
            }
        }
    }

    /// A win is noted here, and is no lead.
    fn try_step(&mut self, from: State, way: Direction) -> Option<Lead> {
        let state = take_turn(self.maze, from, |cell| self.is_used[cell], Move::Step(way), |_| {}).ok()?;
        self.states_left = self.states_left.saturating_sub(1);
        if state.status() == Status::Won {
            self.note_win(state.coins, way);
            return None;
        }
        let moves = self.route.len() as u32 + 1 + self.walks_to_goal[state.player];
        let score = self.standing_at(state, |search| {
            let score = rough_hope(search.maze, state, |cell| search.is_used[cell]);
            search.is_worth_following(Tally { score, moves }).then(|| search.hope(state))?
        })?;
        Some(Lead { way, state, at_best: Tally { score, moves } })
    }

    /// Does some work while the cells of a state that has just been reached count as used.
    fn standing_at<T>(&mut self, state: State, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.used.len();
        state.cells().for_each(|cell| {
            self.used.push(cell);
            self.is_used[cell] = true;
        });
        let result = work(self);
        self.used.drain(before..).for_each(|cell| self.is_used[cell] = false);
        result
    }

    /// `None` with no way to `D`.
    fn hope(&mut self, state: State) -> Option<u32> {
        let cells = self.path_cells.find(state.player, self.used.iter().copied());
        (!cells.is_empty()).then(|| hope(self.maze, state, cells, |cell| self.is_used[cell]))
    }

    fn is_worth_following(&self, at_best: Tally) -> bool {
        let Some((coins, Richest { route, .. })) = &self.best else { return true };
        match self.goal {
            Goal::AnyWin => false,
            Goal::Best => (at_best.score, Reverse(at_best.moves as usize)) > (*coins, Reverse(route.len())),
            Goal::CountOfBest => at_best.score >= *coins,
        }
    }

    fn note_win(&mut self, coins: u32, last_step: Direction) {
        let route = || self.route.iter().copied().chain([last_step]).collect();
        match &mut self.best {
            Some((most, _)) if coins < *most => {}
            Some((most, richest)) if coins == *most => {
                richest.paths = (richest.paths + 1).min(MOST_PATHS);
                if self.route.len() + 1 < richest.route.len() {
                    richest.route = route();
                }
            }
            best => *best = Some((coins, Richest { route: route(), paths: 1 })),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Grid, Maze};

    /// The ways to walk on from a cell, however far.
    fn walks(maze: &Maze, cell: Cell, used: u32) -> usize {
        let unused = maze.passages(cell).filter(|&(_, next)| used & (1 << next) == 0);
        unused.map(|(_, next)| 1 + walks(maze, next, used | (1 << next))).sum()
    }

    /// Each state that the search tries ends a different walk, and blocks or a robot only take walks away.
    #[test]
    fn the_budget_covers_every_walk_in_a_maze_of_thirty_cells() {
        for grid in [Grid::new(5, 6), Grid::new(4, 7), Grid::new(3, 10), Grid::new(2, 15)] {
            let maze = Maze::of_tiles(grid, |_| true);
            let is_in_first_quarter =
                |&cell: &Cell| 2 * grid.spot(cell).row < grid.rows && 2 * grid.spot(cell).col < grid.cols;
            for start in (0..grid.area()).filter(is_in_first_quarter) {
                assert!(walks(&maze, start, 1 << start) < MOST_WORK / 30, "{grid} from {start}");
            }
        }
    }
}
