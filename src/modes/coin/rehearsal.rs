//! Finding a chase that suits a rung, in a small maze that has no coins yet.
//!
//! Few mazes that are strewn with coins at random have a long chase for their best path. It is far quicker to find the
//! chase first, and lay the coins along it.

use std::cmp::Reverse;

use super::chase::Chase;
use super::conditions::{MOST_MOVES_AFTER_THE_CHASE, judge_the_route, judge_the_steering, least_steering};
use super::level::CoinMaze;
use super::walk::{set_of, walk_every_path};
use crate::game::{GameState, Judge, Rung, Status};
use crate::maze::Dice;
use crate::maze::route::Route;

/// Only the longest are tried. A shorter one leaves so much room that another would take all its coins.
const LONGEST_CHASES: usize = 30;

/// Offers `build` wins on which the robot pays, until it makes something of one. Each has a move to spare for a doubler.
pub(super) fn rehearse<T>(
    maze: &CoinMaze,
    rung: Rung,
    dice: &mut Dice,
    mut build: impl FnMut(&Chase<'_>, &mut Dice) -> Option<T>,
) -> Option<T> {
    let mut chases = Vec::new();
    walk_every_path(maze, |chase| {
        if chase.is_paid() && chase.moves() >= least_steering(rung) {
            chases.push(chase.route.clone());
        }
        chase.end().robot.is_some()
    })?;
    dice.shuffle(&mut chases);
    chases.sort_by_key(|route| Reverse(route.len()));
    let is_good =
        |route: &&Route| Judge::passes(rung, |judge| judge_the_steering(&Chase::along(maze, route), judge));
    chases.iter().take(LONGEST_CHASES).filter(is_good).find_map(|route| {
        let win = with_a_way_out(maze, route, rung, dice)?;
        build(&Chase::along(maze, &win), dice)
    })
}

fn with_a_way_out(maze: &CoinMaze, opening: &Route, rung: Rung, dice: &mut Dice) -> Option<Route> {
    let mut wins = Vec::new();
    walk_every_path(maze, |chase| {
        if chase.moves() <= opening.len() {
            return opening.starts_with(&chase.route);
        }
        let moves_after = chase.moves() - opening.len();
        let is_won = chase.end().status() == Status::Won;
        if is_won && moves_after > 1 && Judge::passes(rung, |judge| judge_the_route(chase, judge)) {
            wins.push(chase.route.clone());
        }
        moves_after < MOST_MOVES_AFTER_THE_CHASE
    })?;
    dice.shuffle(&mut wins);
    wins.pop()
}

/// Whether another way of steering can have been over all the same cells by its last doubler. Then piles could hardly make
/// this one the richer, and that is so of four in five.
pub(super) fn is_matched(rehearsed: &Chase<'_>) -> bool {
    let Some(doubled_on) = rehearsed.doublers().last() else { return false };
    let doubler = rehearsed.player_after(doubled_on);
    let cells = set_of(Chase::along(rehearsed.maze, &rehearsed.route[..doubled_on]).cells());
    let steering = set_of(rehearsed.robots_cells());
    let matches = |chase: &Chase<'_>| {
        set_of(chase.cells()) & cells == cells && set_of(chase.robots_cells()) != steering
    };
    let mut is_matched = false;
    walk_every_path(rehearsed.maze, |chase| {
        let is_on_the_doubler = chase.end().player == doubler;
        is_matched |= is_on_the_doubler && chase.is_paid() && matches(chase);
        !is_matched && !is_on_the_doubler && (chase.end().robot.is_some() || chase.is_paid())
    });
    is_matched
}
