//! What keeps a coin maze lively that has a robot or a doubler.

use std::cell::LazyCell;

use smallvec::SmallVec;

use super::chase::{Chase, Wall};
use super::haste::hasty_routes;
use super::level::{CoinMaze, Square};
use super::plain_conditions::judge_plain_maze;
use super::robot::RobotsWay;
use super::solve::rivals::{Win, wins_of_at_least};
use crate::game::{Judge, Playthrough, Rung};
use crate::maze::route::Route;

pub(super) const MOST_PILES: usize = 9;
/// A win that is not best is short by this much at least, so that nobody has to count small change.
const LEAST_SHORTFALL: u32 = 10;
/// The fewest steps of a robot that pays. One that stops sooner was never outwitted.
const LEAST_RUN: usize = 4;
/// With more, the puzzle is over long before the game.
pub(super) const MOST_MOVES_AFTER_THE_CHASE: usize = 6;
/// Up to here a maze is small, and the robot's bag must bring nearly half of the coins.
pub(super) const LAST_SMALL_RUNG: u32 = 7;
const LEAST_BENDS: usize = 7;
const LEAST_PILES_PASSED_BY: usize = 2;
/// A wall takes foresight if the robot meets it this many moves after it was laid.
const FORESIGHT: usize = 2;
/// Another way of steering tempts the player if it is short of best by less than one part in this many.
const NEAR_MISS: u32 = 7;

/// The player must still be laying walls for the robot on this move. Nothing else makes a maze feel so much harder.
pub(super) fn least_steering(rung: Rung) -> usize {
    7 + 3 * (rung.number() as usize).saturating_sub(2) / 8
}

fn least_par(rung: Rung) -> usize {
    match rung.number() {
        ..=2 => 12,
        3..=8 => 14,
        9..=12 => 15,
        13.. => 16,
    }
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
        let unplayed = Playthrough::<CoinMaze>::new(self.clone());
        if let Some((_, robot)) = self.robot() {
            let left_alone = RobotsWay::of(self, unplayed.end());
            judge.charge(u32::from(robot.pays(left_alone.ends_at_home)), || {
                format!("The {} pays if you leave it alone.", robot.piece().name)
            })?;
        }
        let verdict = unplayed.solve(0, &judge.cancel);
        let plan = verdict.plan().filter(|plan| plan.proven)?;
        judge_maze(self, &plan.moves.iter().filter_map(|step| step.direction()).collect(), judge)
    }
}

pub(super) fn judge_maze(maze: &CoinMaze, best_route: &Route, judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    let chase = Chase::along(maze, best_route);
    let best = chase.coins();
    if maze.robot().is_some() {
        judge.require(2, chase.robots_path.len() > LEAST_RUN, "Best stops it within three steps.")?;
        judge.require(2, chase.turns_it_aside(), "Best never turns it from its way.")?;
    }
    let doubles = chase.piles + chase.bag < best;
    judge.require(2, doubles || !maze.has(Square::Doubler), "Best needs no doubler.")?;
    if judge.is_for_a_climb() {
        judge_the_chase(&chase, judge)?;
        let is_small = judge.rung.number() <= LAST_SMALL_RUNG;
        judge.insist(if is_small { 5 * chase.bag >= 4 * chase.piles } else { chase.has_a_rich_bag() })?;
        judge.insist_at_least(LEAST_PILES_PASSED_BY, chase.piles_passed_by())?;
    }
    judge.effort(|most| maze.effort(best, most, cancel))?;
    judge_the_other_wins(maze, &chase, judge)
}

/// Listing them takes longer than all the rest.
fn judge_the_other_wins(maze: &CoinMaze, best: &Chase<'_>, judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    let wins_within = |margin| wins_of_at_least(maze, (best.coins() + 1).saturating_sub(margin), cancel);
    let wins = LazyCell::new(|| wins_within(LEAST_SHORTFALL));
    // An author's maze may have too many to list, and is not blamed for what is unknown.
    let if_unknown = !judge.is_for_a_climb();
    let is_true_of_each =
        |holds: &dyn Fn(&Win) -> bool| wins.as_ref().map_or(if_unknown, |wins| wins.iter().all(holds));
    let has_no_small_change = || is_true_of_each(&|win| win.coins == best.coins());
    judge.require_last(has_no_small_change, "A win can be short of best by less than 10.")?;
    let uses_the_piece = |win: &Win| {
        let chase = Chase::along(maze, &win.route);
        let uses_it = if maze.robot().is_some() { chase.has_a_rich_bag() } else { chase.after_doubling > 0 };
        uses_it || win.coins < best.coins()
    };
    let fault = match maze.robot() {
        Some(_) => "Best can be had with under a quarter of the coins from the bag.",
        None => "Best just takes the doublers last.",
    };
    judge.require_last(|| is_true_of_each(&uses_the_piece), fault)?;

    // One way of steering is right. Another tempts, and sweeping up the coins does not find the right one by luck.
    let steers_alike = |route: &Route| Chase::along(maze, route).robots_path == best.robots_path;
    judge.insist_last(|| is_true_of_each(&|win| steers_alike(&win.route)))?;
    judge.insist_last(|| !hasty_routes(maze).any(|route| steers_alike(&route)))?;
    let near_misses = || wins_within(best.coins() / NEAR_MISS).into_iter().flatten();
    judge.insist_last(|| near_misses().any(|win| !steers_alike(&win.route)))
}

/// What a climb asks of a route, whatever coins lie on it. A chase is dull when one block settles it.
pub(super) fn judge_the_chase(chase: &Chase<'_>, judge: &mut Judge) -> Option<()> {
    let rung = judge.rung;
    judge.insist_at_least(least_par(rung), chase.moves())?;
    judge.insist_at_least(LEAST_BENDS.max(least_par(rung) / 2), chase.bends())?;
    judge.insist(chase.moves() - chase.moves_while_it_runs() <= MOST_MOVES_AFTER_THE_CHASE)?;
    let walls: SmallVec<[Wall; 16]> = chase.walls().collect();
    let last_laid = walls.iter().map(|wall| wall.laid_on).max().unwrap_or(0);
    judge.insist_at_least(least_steering(rung), last_laid)?;
    judge.insist_at_least(3 + rung.number() as usize / 8, walls.len())?;
    judge.insist(walls.iter().any(|wall| wall.met_on >= wall.laid_on + FORESIGHT))?;
    let is_steered_again = walls.windows(2).any(|two| two[1].met_on > two[0].met_on + 1);
    judge.insist(is_steered_again)
}
