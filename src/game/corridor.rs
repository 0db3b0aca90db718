//! Running along a corridor, and the danger that stops it.

use super::{Aim, Event, Line, Move, Outcome, Refusal};
use crate::maze::Direction;

/// Whether a move after `turn` turns would end with the player eaten.
pub fn is_fatal(line: &Line, turn: usize, step: Move) -> bool {
    line.consider(turn, step).is_ok_and(|(state, _)| state.outcome == Some(Outcome::Eaten))
}

/// The steps from `turn` to the next junction or item, round any bends. Empty if the first would be eaten.
pub fn corridor(line: &Line, turn: usize, first: Direction) -> Result<Vec<Move>, Refusal> {
    line.consider(turn, Move::Step(first))?;
    if is_fatal(line, turn, Move::Step(first)) {
        return Ok(Vec::new());
    }
    let mut ahead = line.continued(turn, &[Move::Step(first)]);
    while let Some(direction) = way_on(&ahead, turn) {
        if ahead.play(Move::Step(direction)).is_err() {
            break;
        }
        if is_regrettable(&ahead) {
            ahead.truncate(ahead.turns() - 1);
            break;
        }
    }
    Ok(ahead.moves()[turn..].to_vec())
}

/// The only way on, unless there is a reason to stop here.
fn way_on(line: &Line, set_out: usize) -> Option<Direction> {
    let (turn, here) = (line.turns(), line.end().player);
    let took_item = line.events(turn).iter().any(|event| matches!(event, Event::Unlocked | Event::Froze));
    let went_round = here == line.states()[set_out].player;
    let back = line.moves().last()?.direction()?.opposite();
    let mut ways =
        Direction::ALL.into_iter().filter(|&way| way != back && line.consider(turn, Move::Step(way)).is_ok());
    ways.next().filter(|_| ways.next().is_none() && !took_item && !went_round)
}

/// Whether the last step is one that the player should take by choice: it loses, leaves no safe move, or
/// ends a game in which there may be more to collect.
fn is_regrettable(line: &Line) -> bool {
    let turn = line.turns();
    match line.end().outcome {
        Some(Outcome::Won) => line.rules().aim() != Aim::Fastest,
        Some(_) => true,
        None => {
            Move::ALL.into_iter().all(|step| line.consider(turn, step).is_err() || is_fatal(line, turn, step))
        }
    }
}
