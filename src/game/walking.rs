//! Several steps at once: dashing along a corridor, and walking to a cell that was pointed at.

use super::moves::Move;
use super::playthrough::{Playthrough, Refused};
use super::rules::{GameState, Rules, Status};
use super::verdict::Aim;
use crate::maze::route::{Flood, Flow};
use crate::maze::{Cell, Direction};

/// The steps from `turn` to the next junction or item, round any bends. Empty if the first would be fatal.
pub fn dash<R: Rules>(
    playthrough: &Playthrough<R>,
    turn: usize,
    first: Direction,
) -> Result<Vec<Move>, Refused<R::Refusal>> {
    if playthrough.is_fatal(turn, Move::Step(first)) {
        return Ok(Vec::new());
    }
    let set_out_from = playthrough.position(turn).state.player();
    let mut ahead = playthrough.clone();
    ahead.branch(turn, Move::Step(first))?;
    while !has_reason_to_stop(&ahead, set_out_from)
        && let Some(direction) = only_way_on(&ahead)
    {
        ahead.play(Move::Step(direction))?;
        if needs_a_choice(&ahead) {
            ahead.truncate(ahead.turns() - 1);
            break;
        }
    }
    Ok(ahead.moves()[turn..].to_vec())
}

fn has_reason_to_stop<R: Rules>(ahead: &Playthrough<R>, set_out_from: Cell) -> bool {
    let went_round = ahead.end().state.player() == set_out_from;
    went_round || ahead.events(ahead.turns()).into_iter().any(R::stops_a_dash)
}

fn only_way_on<R: Rules>(ahead: &Playthrough<R>) -> Option<Direction> {
    let back = ahead.moves().last()?.direction()?.opposite();
    let is_way_on = |&way: &Direction| way != back && ahead.allows(ahead.turns(), Move::Step(way));
    let mut ways = Direction::ALL.into_iter().filter(is_way_on);
    match (ways.next(), ways.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}

/// Whether the last step is one that the player should take by choice: it loses, leaves no safe move, shuts
/// the way back, or ends a game in which there may be more to collect.
fn needs_a_choice<R: Rules>(ahead: &Playthrough<R>) -> bool {
    let turn = ahead.turns();
    let is_safe = |step| ahead.allows(turn, step) && !ahead.is_fatal(turn, step);
    match ahead.end().state.status() {
        _ if ahead.events(turn).into_iter().any(R::cannot_be_taken_back) => true,
        Status::Won => ahead.level().aim() != Aim::Fastest,
        Status::Lost => true,
        Status::Playing => !Move::ALL.into_iter().any(is_safe),
    }
}

/// The steps from `turn` toward a cell by the shortest way that is open now, stopping short as a dash does.
///
/// `None` if no way is open, and empty if the first step would be fatal.
pub fn walk<R: Rules>(playthrough: &Playthrough<R>, turn: usize, target: Cell) -> Option<Vec<Move>> {
    let level = playthrough.level();
    let position = playthrough.position(turn);
    let maze = level.open_passages(position);
    let visit = Flow::to_cell(level.course(), target);
    let route = Flood::new(&maze).route(position.state.player(), &mut (), visit)?;

    let mut ahead = playthrough.continued(turn, &[]);
    for step in route.into_iter().map(Move::Step) {
        let is_first = ahead.turns() == turn;
        if ahead.is_fatal(ahead.turns(), step) || ahead.play(step).is_err() {
            break;
        }
        // The first step, and one onto a goal that was pointed at, are the player's own choice.
        if !is_first && ahead.end().state.status() != Status::Won && needs_a_choice(&ahead) {
            ahead.truncate(ahead.turns() - 1);
            break;
        }
    }
    Some(ahead.moves()[turn..].to_vec())
}
