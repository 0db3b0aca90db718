//! What keeps a coin maze lively that has a robot or a doubler.

use std::cell::LazyCell;

use super::level::{CoinMaze, Robot, Square};
use super::plain_conditions::judge_plain_maze;
use super::robot::RobotsWay;
use super::solve::every_path::wins_near_the_best;
use super::turn::{Event, State, first_state, next_cell, take_turn};
use crate::game::{Judge, Move, Playthrough, Rung};
use crate::maze::Cell;
use crate::maze::route::{Route, distances};

pub(super) const MOST_PILES: usize = 9;
/// A win that is not best is short by this much at least, so that nobody has to count small change.
const LEAST_SHORTFALL: u32 = 10;
/// The fewest steps of a robot that pays. One that stops sooner was never outwitted.
const LEAST_RUN: usize = 4;
/// Up to here a chase alone is too soon seen through, so there is always a doubler as well.
pub(super) const LAST_SMALL_RUNG: u32 = 7;
/// After this many moves the robot would not yet pay if left alone.
const MOVES_BEFORE_IT_PAYS: usize = 2;
/// After this many its way is still not settled.
const MOVES_OF_STEERING: usize = 4;
/// With fewer coins after it, the doubler is simply the last stop.
const LEAST_AFTER_A_DOUBLER: u32 = 20;
/// A way to the robot's bag tempts the player only if it is this short.
const FORESIGHT: usize = 6;

/// A longer path is liked better, and feels harder whatever its effort.
fn least_par(rung: Rung) -> u32 {
    12 + (rung.number() - 1) / 4
}

impl CoinMaze {
    /// Adds the conditions that a climb meets by the way it builds a maze.
    pub(in crate::modes) fn judge_for_an_author(&self, judge: &mut Judge) -> Option<()> {
        if self.is_a_sum() {
            return judge_plain_maze(self, judge);
        }
        let piles = self.piles.len();
        judge.charge(u32::from(piles > MOST_PILES), || {
            format!("It has {piles} piles, against {MOST_PILES} at most.")
        })?;
        judge.require(1, !self.has(Square::Pile(1)), "It has a pile of 1.")?;
        judge_maze(self, judge)
    }
}

pub(super) fn judge_maze(maze: &CoinMaze, judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    let unplayed = Playthrough::<CoinMaze>::new(maze.clone());
    let left_alone = RobotsWay::of(maze, unplayed.end());
    if let Some((_, robot)) = maze.robot() {
        judge.charge(6 * u32::from(robot.pays(left_alone.ends_at_home)), || {
            format!("The {} pays if you leave it alone.", robot.piece().name)
        })?;
    }
    if judge.is_for_a_climb() {
        // Effort comes from the turns in which it runs, so a maze that has too few is seldom worth solving.
        let run = left_alone.ahead.len() as u32;
        judge.add(6 * u32::from(run < 2 + judge.rung.number() / 2))?;
    }
    let plan = unplayed.solve(0, cancel).plan().filter(|plan| plan.proven)?.clone();
    let best = plan.tally.score;
    let walk = Walk::along(maze, plan.moves.iter().copied());
    if maze.robot().is_some() {
        judge.require(2, walk.robots_path.len() > LEAST_RUN, "Best stops it within three steps.")?;
        judge.require(2, walk.turns_aside() > 0, "Best never turns it from its way.")?;
    }
    let doubles = walk.piles + walk.bag < best;
    judge.require(2, doubles || !maze.has(Square::Doubler), "Best needs no doubler.")?;
    if judge.is_for_a_climb() {
        judge_the_surprise(&walk, judge)?;
        let opening = unplayed.continued(0, &plan.moves[..MOVES_OF_STEERING.min(plan.moves.len())]);
        let way_after = |moves: usize| RobotsWay::of(maze, opening.position(moves.min(opening.turns())));
        let (_, robot) = maze.robot()?;
        judge.insist(!robot.pays(way_after(MOVES_BEFORE_IT_PAYS).ends_at_home))?;
        let way = way_after(MOVES_OF_STEERING);
        judge.insist(!way.behind.iter().chain(&way.ahead).eq(&walk.robots_path))?;
    }
    judge.effort(|most| maze.effort(best, most, cancel))?;

    // Listing the other wins takes many times as long as all the rest.
    let wins = LazyCell::new(|| wins_near_the_best(maze, unplayed.end(), LEAST_SHORTFALL, cancel));
    let is_true_of_each = |holds: &dyn Fn(u32, &Route) -> bool| {
        wins.as_ref().is_some_and(|wins| wins.iter().all(|(coins, route)| holds(*coins, route)))
    };
    let has_no_small_change = || is_true_of_each(&|coins, _| coins == best);
    judge.require_last(has_no_small_change, "A win can be short of best by less than 10.")?;
    let uses_the_piece = |coins, route: &Route| {
        let walk = Walk::along(maze, route.iter().copied().map(Move::Step));
        coins < best || if maze.robot().is_some() { walk.has_a_rich_bag() } else { walk.after_doubling > 0 }
    };
    let fault = match maze.robot() {
        Some(_) => "Best can be had with under a quarter of the coins from the bag.",
        None => "Best just takes the doublers last.",
    };
    judge.require_last(|| is_true_of_each(&uses_the_piece), fault)
}

/// A chase is dull when sweeping up the coins steers the robot by luck, or when the first way to its bag is the best.
fn judge_the_surprise(walk: &Walk<'_>, judge: &mut Judge) -> Option<()> {
    let maze = walk.maze;
    let rung = judge.rung.number();
    let par = walk.states.len() - 1;
    let chase = walk.states.iter().filter(|state| state.robot.is_some()).count().min(par);
    judge.insist(walk.has_a_rich_bag())?;
    judge.insist_by_steps(least_par(judge.rung).saturating_sub(par as u32))?;
    judge.insist_by_steps((2 + rung / 10).saturating_sub(walk.turns_aside()))?;
    judge.insist(!maze.has(Square::Doubler) || walk.after_doubling >= LEAST_AFTER_A_DOUBLER)?;
    let is_soon_over = par - chase <= 3 + rung as usize / 5;
    judge.insist(is_soon_over || walk.doubles_the_bag)?;
    // A small maze needs both of these. A larger one needs the one that suits its robot.
    let is_small = rung <= LAST_SMALL_RUNG;
    let has_a_helper = maze.has(Square::Robot(Robot::Helper));
    if is_small || has_a_helper {
        judge.insist(walk.has_a_detour())?;
    }
    if is_small || !has_a_helper {
        let start = walk.states[0];
        let sooner = chase.saturating_sub(2).min(FORESIGHT);
        judge.insist(can_be_paid_within(sooner, maze, start, &mut start.cells().collect()))?;
    }
    Some(())
}

/// Whether the robot can be made to hand over some coins in so many moves.
fn can_be_paid_within(moves: usize, maze: &CoinMaze, state: State, used: &mut Vec<Cell>) -> bool {
    let can_be_paid_after = |step| {
        let mut is_paid = false;
        let note = |event| is_paid |= matches!(event, Event::RobotStopped { pays: true, bag: 1.., .. });
        let next = take_turn(maze, state, |cell| used.contains(&cell), step, note);
        let Some(next) = next.ok().filter(|next| next.outcome.is_none()) else { return false };
        let before = used.len();
        used.extend(next.cells());
        is_paid |= next.robot.is_some() && can_be_paid_within(moves - 1, maze, next, used);
        used.truncate(before);
        is_paid
    };
    moves > 0 && Move::ALL.into_iter().any(can_be_paid_after)
}

/// A route, and where its coins come from, with doubling left out.
struct Walk<'a> {
    maze: &'a CoinMaze,
    /// The start, and the state after each move.
    states: Vec<State>,
    robots_path: Vec<Cell>,
    piles: u32,
    bag: u32,
    after_doubling: u32,
    doubles_the_bag: bool,
}

impl<'a> Walk<'a> {
    fn along(maze: &'a CoinMaze, moves: impl ExactSizeIterator<Item = Move>) -> Self {
        let mut state = first_state(maze);
        let mut states = Vec::with_capacity(moves.len() + 1);
        states.push(state);
        let mut is_used = vec![false; maze.course().grid().area()];
        let mut events = Vec::with_capacity(2 * moves.len());
        for step in moves {
            state.cells().for_each(|cell| is_used[cell] = true);
            state = take_turn(maze, state, |cell| is_used[cell], step, |event| events.push(event))
                .unwrap_or(state);
            states.push(state);
        }
        let mut robots_path = Vec::from_iter(maze.robot().map(|(cell, _)| cell));
        let (mut piles, mut paid) = (0, 0);
        let mut before_doubling = None;
        let mut doubles_the_bag = false;
        for event in events {
            match event {
                Event::Collected(coins) => piles += coins,
                Event::Doubled(_) => {
                    before_doubling.get_or_insert(piles + paid);
                    doubles_the_bag |= paid > 0;
                }
                Event::RobotEntered { cell, .. } => robots_path.push(cell),
                Event::RobotStopped { cell, is_home, bag, pays } => {
                    robots_path.extend(is_home.then_some(cell));
                    paid = if pays { bag } else { 0 };
                }
            }
        }
        let after_doubling = before_doubling.map_or(0, |before| piles + paid - before);
        Self { maze, states, robots_path, piles, bag: paid, after_doubling, doubles_the_bag }
    }

    /// Whether it brings a quarter of the coins.
    fn has_a_rich_bag(&self) -> bool {
        self.bag > 0 && 3 * self.bag >= self.piles
    }

    /// The robot's steps that would have been others, but for the player's path.
    fn turns_aside(&self) -> u32 {
        let path = &self.robots_path;
        let unhindered =
            |step: usize| next_cell(self.maze, path[step - 1], |cell| path[..step].contains(&cell));
        (1..path.len()).filter(|&step| unhindered(step) != Some(path[step])).count() as u32
    }

    /// Whether it goes the long way from one find to the next while the robot runs, to block it or to gain time.
    fn has_a_detour(&self) -> bool {
        let cells: Vec<Cell> = self.states.iter().map(|state| state.player).collect();
        let finds: Vec<usize> =
            (0..cells.len()).filter(|&turn| self.maze.square(cells[turn]) != Square::Empty).collect();
        let is_a_detour = |from: usize, to: usize| {
            let is_barred = |cell| cell == self.maze.destination() || cells[..from].contains(&cell);
            let shortest = distances(&self.maze.course().maze, &[cells[from]], is_barred)[cells[to]];
            to - from > shortest as usize
        };
        // No way round has fewer than three steps.
        let mut legs =
            finds.windows(2).filter(|leg| leg[1] - leg[0] >= 3 && self.states[leg[0]].robot.is_some());
        legs.any(|leg| is_a_detour(leg[0], leg[1]))
    }
}
