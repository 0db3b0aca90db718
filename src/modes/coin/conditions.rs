//! What keeps a coin maze lively that has a robot or a doubler.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::chase::{Chase, Wall};
use super::haste::odds_against_haste;
use super::level::{CoinMaze, Robot, Square};
use super::plain_conditions::judge_plain_maze;
use super::robot::pays_if_left_alone;
use super::walk::set_of;
use super::wins::{Rival, Wins};
use crate::game::{Judge, Playthrough, Rung};
use crate::maze::route::Route;

pub(super) const MOST_PILES: usize = 9;
/// A win that is not best is short by this much at least, so that nobody has to count small change.
const LEAST_SHORTFALL: u32 = 10;
/// The fewest steps of a robot that pays. One that stops sooner was never outwitted.
const LEAST_RUN: usize = 4;
/// With more, the puzzle is over long before the game.
pub(super) const MOST_MOVES_AFTER_THE_CHASE: usize = 6;
/// The bag must come just in time to be doubled.
pub(super) const MOST_MOVES_TO_THE_DOUBLER: usize = 2;
pub(super) const LAST_SMALL_RUNG: u32 = 8;
const LEAST_BENDS: usize = 7;
/// A wall takes foresight if the robot meets it this many moves after it was laid.
const FORESIGHT: usize = 2;
/// Another way of steering tempts the player if it is short of best by less than one part in this many.
const NEAR_MISS: u32 = 7;
const LEAST_PILES_PASSED_BY: usize = 2;
/// In a maze that is not small. With more, the player has moves to waste.
const MOST_BEST_PATHS: usize = 2;
/// Penalties. Each is about what the conditions that it stands for would cost.
const EFFORT_UNKNOWN: u32 = 8;
const WRONG_STEERING: u32 = 20;

/// The player must still be laying walls for the robot on this move. Nothing else makes a maze feel so much harder.
pub(super) fn least_steering(rung: Rung) -> usize {
    7 + (rung.number() as usize + 1) / 3
}

/// The spells of steering, between which the robot runs free.
fn least_spells(rung: Rung) -> usize {
    match rung.number() {
        ..=2 => 1,
        3..=16 => 2,
        17.. => 3,
    }
}

fn least_par(rung: Rung) -> usize {
    if rung == Rung::LOWEST { 13 } else { 14 + rung.number() as usize / 5 }
}

/// Of every hundred coins, with doubling left out. It delights to leave the richest piles to the robot.
fn least_share_of_the_bag(rung: Rung) -> u32 {
    58 - rung.number()
}

/// A third takes more effort than the lowest rungs allow, and a helper in a small maze seldom has so many ways home.
fn least_near_misses(rung: Rung, maze: &CoinMaze) -> usize {
    let last_rung_of_two = if maze.has(Square::Robot(Robot::Helper)) { LAST_SMALL_RUNG } else { 3 };
    if rung.number() <= last_rung_of_two { 2 } else { 3 }
}

/// As a power of two. A maze is dull when sweeping up the coins happens to steer the robot rightly.
fn least_odds_against_haste(rung: Rung) -> usize {
    match rung.number() {
        1 => 8,
        2 => 10,
        3 => 11,
        _ => 12,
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
        if let Some((_, robot)) = self.robot() {
            judge.charge(u32::from(pays_if_left_alone(self)), || {
                format!("The {} pays if you leave it alone.", robot.piece().name)
            })?;
        }
        let verdict = Playthrough::<CoinMaze>::new(self.clone()).solve(0, &judge.cancel);
        let plan = verdict.plan().filter(|plan| plan.proven)?;
        let route: Route = plan.moves.iter().filter_map(|step| step.direction()).collect();
        // It may have too many wins to list, and is not blamed for what is unknown.
        let wins = Wins::of(self, plan.tally.score.saturating_sub(LEAST_SHORTFALL));
        let rivals = wins.as_ref().map(|wins| wins.near_the_best(self, |_| LEAST_SHORTFALL));
        judge_maze(&Chase::along(self, &route), &rivals.unwrap_or_default(), judge)
    }
}

/// Best must steer the robot as the win does that the maze was built round.
pub(super) fn judge_for_a_climb(rehearsed: &Chase<'_>, wins: &Wins, judge: &mut Judge) -> Option<()> {
    let maze = rehearsed.maze;
    let steering = set_of(rehearsed.robots_cells());
    let rivals = wins.near_the_best(maze, |best| (best / NEAR_MISS).max(LEAST_SHORTFALL));
    let best = rivals.iter().max_by_key(|rival| (rival.coins, Reverse(rival.route.len())))?;
    let others = || rivals.iter().filter(|rival| rival.steering != Some(steering));
    if others().any(|rival| rival.coins == best.coins) {
        let percent_short = 100 - (100 * rehearsed.end().coins).checked_div(best.coins)?;
        return judge.add(WRONG_STEERING + percent_short);
    }

    let mut near_misses: Vec<u64> = others().filter_map(|rival| rival.steering).collect();
    near_misses.sort_unstable();
    near_misses.dedup();
    judge.insist_at_least(least_near_misses(judge.rung, maze), near_misses.len())?;
    let pays_sooner = |other: &u64| other.count_ones() < steering.count_ones();
    judge.insist(near_misses.iter().any(pays_sooner))?;
    let best_paths = rivals.iter().filter(|rival| rival.coins == best.coins).count();
    judge.insist(judge.rung.number() <= LAST_SMALL_RUNG || best_paths <= MOST_BEST_PATHS)?;
    let chase = Chase::along(maze, best.route);
    judge_the_route(&chase, judge)?;
    judge_the_steering(&chase, judge)?;
    judge_the_coins(&chase, judge)?;
    judge_maze(&chase, &rivals, judge)
}

/// `rivals` has every win that is short of best by less than [`LEAST_SHORTFALL`], and may have more.
fn judge_maze(chase: &Chase<'_>, rivals: &[Rival<'_>], judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    let maze = chase.maze;
    let best = chase.end().coins;
    if maze.robot().is_some() {
        judge.require(2, chase.robots_steps() >= LEAST_RUN, "Best stops it within three steps.")?;
        judge.require(2, chase.turns_it_aside(), "Best never turns it from its way.")?;
    }
    let doubles = chase.piles() + chase.bag() < best;
    judge.require(2, doubles || !maze.has(Square::Doubler), "Best needs no doubler.")?;
    let has_small_change = rivals.iter().any(|rival| (1..LEAST_SHORTFALL).contains(&(best - rival.coins)));
    judge.require(2, !has_small_change, "A win can be short of best by less than 10.")?;
    let uses_the_piece = |rival: &Rival<'_>| {
        let chase = Chase::along(maze, rival.route);
        if maze.robot().is_some() { chase.has_a_rich_bag() } else { chase.takes_a_pile_after_a_doubler() }
    };
    let fault = match maze.robot() {
        Some(_) => "Best can be had with under a quarter of the coins from the bag.",
        None => "Best just takes the doublers last.",
    };
    judge.require_last(|| rivals.iter().filter(|rival| rival.coins == best).all(uses_the_piece), fault)?;
    // To measure it takes longer than all the rest, and to move a pile changes it little.
    if !judge.is_nearly_there() {
        return judge.add(EFFORT_UNKNOWN);
    }
    judge.effort(|most| maze.effort(best, most, cancel))?;
    Some(())
}

fn judge_the_coins(chase: &Chase<'_>, judge: &mut Judge) -> Option<()> {
    let rung = judge.rung;
    judge.insist(100 * chase.bag() >= least_share_of_the_bag(rung) * (chase.bag() + chase.piles()))?;
    judge.insist_at_least(LEAST_PILES_PASSED_BY, chase.piles_passed_by())?;
    let paid_on = chase.moves_while_it_runs();
    let just_after_the_bag = paid_on + 1..=paid_on + MOST_MOVES_TO_THE_DOUBLER;
    judge.insist(chase.doublers().any(|moves| just_after_the_bag.contains(&moves)))?;
    judge.insist(chase.doublers().count() == chase.maze.doublers.len())?;
    judge.insist_at_least(least_odds_against_haste(rung), odds_against_haste(chase).ilog2() as usize)
}

/// What a climb asks of a win, whatever coins lie on it.
pub(super) fn judge_the_route(chase: &Chase<'_>, judge: &mut Judge) -> Option<()> {
    judge.insist_at_least(least_par(judge.rung), chase.moves())?;
    judge.insist_at_least(LEAST_BENDS.max(least_par(judge.rung) / 2), chase.bends())?;
    judge.insist(chase.moves() - chase.moves_while_it_runs() <= MOST_MOVES_AFTER_THE_CHASE)
}

/// A chase is dull when one block settles it.
pub(super) fn judge_the_steering(chase: &Chase<'_>, judge: &mut Judge) -> Option<()> {
    let rung = judge.rung;
    let walls: SmallVec<[Wall; 16]> = chase.walls().collect();
    let last_laid = walls.iter().map(|wall| wall.laid_on).max().unwrap_or(0);
    judge.insist_at_least(least_steering(rung), last_laid)?;
    judge.insist_at_least(3 + rung.number() as usize / 8, walls.len())?;
    judge.insist(walls.iter().any(|wall| wall.met_on >= wall.laid_on + FORESIGHT))?;
    let spells = walls.chunk_by(|wall, next| next.met_on <= wall.met_on + 1).count();
    judge.insist_at_least(least_spells(rung), spells)
}
