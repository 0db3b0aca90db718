//! Walking to a cell that the player has pointed at.

use super::dash::needs_a_choice;
use super::moves::Move;
use super::playthrough::Playthrough;
use super::rules::{GameState, Rules, Status};
use crate::maze::Cell;
use crate::maze::route::{Flood, Flow};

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
