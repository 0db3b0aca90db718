//! What a route makes of the robot and the coins.

use super::level::{CoinMaze, Square};
use super::turn::{Event, ROBOTS_ORDER, State, first_state, take_turn};
use crate::game::Move;
use crate::maze::route::Route;
use crate::maze::{Cell, Direction};

pub(super) struct Chase<'a> {
    pub maze: &'a CoinMaze,
    pub route: Route,
    /// The start, and the state after each move.
    states: Vec<State>,
    /// It means nothing while the robot runs.
    stops_at_home: bool,
}

/// A cell of the player's path that the robot would otherwise have entered.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    /// The moves on which the player entered it, and on which the robot turned away from it.
    pub laid_on: usize,
    pub met_on: usize,
}

impl<'a> Chase<'a> {
    pub fn along(maze: &'a CoinMaze, route: &[Direction]) -> Self {
        let mut chase = Self {
            maze,
            route: Route::with_capacity(route.len()),
            states: Vec::with_capacity(route.len() + 1),
            stops_at_home: false,
        };
        chase.states.push(first_state(maze));
        let mut is_used = vec![false; maze.course().grid().area()];
        for &way in route {
            chase.end().cells().for_each(|cell| is_used[cell] = true);
            chase.step(way, |cell| is_used[cell]);
        }
        chase
    }

    /// The rules must allow it. `is_used` says which cells are on either path so far.
    #[inline(always)]
    pub fn step(&mut self, way: Direction, is_used: impl Fn(Cell) -> bool) {
        let state = self.end();
        let note_the_stop = |event| {
            if let Event::RobotStopped { is_home, .. } = event {
                self.stops_at_home = is_home;
            }
        };
        let next = take_turn(self.maze, state, is_used, Move::Step(way), note_the_stop);
        self.states.push(next.unwrap_or(state));
        self.route.push(way);
    }

    pub fn take_back_a_step(&mut self) {
        self.states.pop();
        self.route.pop();
    }

    pub fn moves(&self) -> usize {
        self.route.len()
    }

    pub fn end(&self) -> State {
        self.states[self.moves()]
    }

    /// The moves that the robot answers, with the one on which it stops.
    pub fn moves_while_it_runs(&self) -> usize {
        self.robots_cells().count().min(self.moves())
    }

    pub fn player_after(&self, moves: usize) -> Cell {
        self.states[moves].player
    }

    /// Those that the player or the robot stands on, in the order of play.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_after(self.moves())
    }

    /// The same, as far as some move.
    pub fn cells_after(&self, moves: usize) -> impl Iterator<Item = Cell> {
        self.states[..=moves].iter().flat_map(|state| state.cells())
    }

    fn players_cells(&self) -> impl Iterator<Item = Cell> {
        self.states.iter().map(|state| state.player)
    }

    /// From where it began to where it stopped, without the goal.
    pub fn robots_cells(&self) -> impl Iterator<Item = Cell> {
        self.states.iter().map_while(|state| Some(state.robot?.cell))
    }

    pub fn robots_steps(&self) -> usize {
        let gets_home = self.end().robot.is_none() && self.stops_at_home;
        self.robots_cells().skip(1).count() + usize::from(gets_home)
    }

    /// Whether the robot has stopped, and its bag is the player's.
    pub fn is_paid(&self) -> bool {
        self.end().robot.is_none()
            && self.maze.robot().is_some_and(|(_, robot)| robot.pays(self.stops_at_home))
    }

    /// The coins that the player picks up, with doubling left out.
    pub fn piles(&self) -> u32 {
        self.players_cells().map(|cell| self.maze.worth(cell)).sum()
    }

    /// The coins that the robot pays.
    pub fn bag(&self) -> u32 {
        if self.is_paid() { self.robots_cells().map(|cell| self.maze.worth(cell)).sum() } else { 0 }
    }

    /// Whether it brings a quarter of the coins.
    pub fn has_a_rich_bag(&self) -> bool {
        self.bag() > 0 && 3 * self.bag() >= self.piles()
    }

    /// The moves that take one.
    pub fn doublers(&self) -> impl Iterator<Item = usize> {
        (1..=self.moves()).filter(|&moves| self.maze.square(self.player_after(moves)) == Square::Doubler)
    }

    pub fn takes_a_pile_after_a_doubler(&self) -> bool {
        let first = self.doublers().next().unwrap_or(self.moves());
        self.players_cells().skip(first).any(|cell| self.maze.worth(cell) > 0)
    }

    /// In the order that the robot meets them.
    pub fn walls(&self) -> impl Iterator<Item = Wall> {
        (1..).zip(self.robots_cells().take(self.moves())).flat_map(move |(met_on, robot)| {
            let step = move |way| self.maze.course().maze.step(robot, way);
            let is_its_own = move |cell| self.robots_cells().take(met_on).any(|own| own == cell);
            let tried = ROBOTS_ORDER.into_iter().filter_map(step).filter(move |&cell| !is_its_own(cell));
            let laid_on = move |cell| self.players_cells().take(met_on + 1).position(|player| player == cell);
            tried.map_while(laid_on).map(move |laid_on| Wall { laid_on, met_on })
        })
    }

    /// Whether the robot steps elsewhere than it would, but for the player's path.
    pub fn turns_it_aside(&self) -> bool {
        self.walls().any(|wall| wall.met_on <= self.robots_steps())
    }

    /// How often the player changes direction.
    pub fn bends(&self) -> usize {
        self.route.windows(2).filter(|two| two[0] != two[1]).count()
    }

    /// The moves that take no pile, though one lies a step away and the robot is still running.
    pub fn piles_passed_by(&self) -> usize {
        let passes_by = |&turn: &usize| {
            let is_used = |cell| self.cells_after(turn).any(|used| used == cell);
            let has_a_pile = |(_, cell)| self.maze.worth(cell) > 0 && !is_used(cell);
            let mut beside = self.maze.course().maze.passages(self.player_after(turn));
            self.maze.worth(self.player_after(turn + 1)) == 0 && beside.any(has_a_pile)
        };
        (0..self.moves_while_it_runs()).filter(passes_by).count()
    }
}
