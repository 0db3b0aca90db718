//! What a route makes of the robot and the coins.

use super::level::CoinMaze;
use super::turn::{Event, ROBOTS_ORDER, State, first_state, take_turn};
use crate::game::Move;
use crate::maze::{Cell, Direction};

pub(super) struct Chase<'a> {
    maze: &'a CoinMaze,
    /// The start, and the state after each move.
    states: Vec<State>,
    /// From where it began to where it stopped. It is empty with no robot.
    pub robots_path: Vec<Cell>,
    /// Where the coins come from, with doubling left out.
    pub piles: u32,
    pub bag: u32,
    pub after_doubling: u32,
}

/// A cell of the player's path that the robot would otherwise have entered.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    /// The moves on which the player entered it, and on which the robot turned away from it.
    pub laid_on: usize,
    pub met_on: usize,
}

impl<'a> Chase<'a> {
    /// The rules must allow every step.
    pub fn along(maze: &'a CoinMaze, route: &[Direction]) -> Self {
        let mut state = first_state(maze);
        let mut states = Vec::with_capacity(route.len() + 1);
        states.push(state);
        let mut is_used = vec![false; maze.course().grid().area()];
        let mut events = Vec::with_capacity(2 * route.len());
        for &way in route {
            state.cells().for_each(|cell| is_used[cell] = true);
            state = take_turn(maze, state, |cell| is_used[cell], Move::Step(way), |event| events.push(event))
                .unwrap_or(state);
            states.push(state);
        }
        let mut robots_path = Vec::with_capacity(states.len());
        robots_path.extend(maze.robot().map(|(cell, _)| cell));
        let (mut piles, mut paid) = (0, 0);
        let mut before_doubling = None;
        for event in events {
            match event {
                Event::Collected(coins) => piles += coins,
                Event::Doubled(_) => _ = before_doubling.get_or_insert(piles + paid),
                Event::RobotEntered { cell, .. } => robots_path.push(cell),
                Event::RobotStopped { cell, is_home, bag, pays } => {
                    robots_path.extend(is_home.then_some(cell));
                    paid = if pays { bag } else { 0 };
                }
            }
        }
        let after_doubling = before_doubling.map_or(0, |before| piles + paid - before);
        Self { maze, states, robots_path, piles, bag: paid, after_doubling }
    }

    pub fn moves(&self) -> usize {
        self.states.len() - 1
    }

    /// The moves that the robot answers, with the one on which it stops.
    pub fn moves_while_it_runs(&self) -> usize {
        self.states[..self.moves()].iter().filter(|state| state.robot.is_some()).count()
    }

    pub fn coins(&self) -> u32 {
        self.states[self.moves()].coins
    }

    pub fn player_after(&self, moves: usize) -> Cell {
        self.states[moves].player
    }

    /// Those that the player or the robot stands on, in the order of play.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.states.iter().flat_map(|state| state.cells())
    }

    /// Whether it brings a quarter of the coins.
    pub fn has_a_rich_bag(&self) -> bool {
        self.bag > 0 && 3 * self.bag >= self.piles
    }

    /// In the order that the robot meets them.
    pub fn walls(&self) -> impl Iterator<Item = Wall> {
        (1..=self.moves_while_it_runs()).flat_map(move |met_on| {
            let behind = &self.robots_path[..met_on];
            let step = move |way| self.maze.course().maze.step(behind[met_on - 1], way);
            let tried = ROBOTS_ORDER.into_iter().filter_map(step).filter(|cell| !behind.contains(cell));
            let laid_on = move |cell| self.states[..=met_on].iter().position(|state| state.player == cell);
            tried.map_while(laid_on).map(move |laid_on| Wall { laid_on, met_on })
        })
    }

    /// Whether the robot steps elsewhere than it would, but for the player's path.
    pub fn turns_it_aside(&self) -> bool {
        self.walls().any(|wall| wall.met_on < self.robots_path.len())
    }

    /// How often the player changes direction.
    pub fn bends(&self) -> usize {
        let is_a_bend = |three: &&[State]| three[0].player + three[2].player != 2 * three[1].player;
        self.states.windows(3).filter(is_a_bend).count()
    }

    /// The moves that take no pile, though one lies a step away and the robot is still running.
    pub fn piles_passed_by(&self) -> usize {
        let passes_by = |&turn: &usize| {
            let is_used = |cell| self.cells().take(2 * (turn + 1)).any(|used| used == cell);
            let has_a_pile = |(_, cell)| self.maze.worth(cell) > 0 && !is_used(cell);
            let mut beside = self.maze.course().maze.passages(self.player_after(turn));
            self.maze.worth(self.player_after(turn + 1)) == 0 && beside.any(has_a_pile)
        };
        (0..self.moves_while_it_runs()).filter(passes_by).count()
    }
}
