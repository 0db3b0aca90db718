//! The tail of a path that the player has backed out of, kept in case they come back to it.

use super::history::History;
use crate::game::Move;
use crate::maze::Cell;

/// Each move, with the cell that it was made from.
#[derive(Default)]
pub(super) struct OldPath(Vec<(Cell, Move)>);

impl OldPath {
    /// Takes the moves that could be redone, which the next move will replace.
    ///
    /// A false start in the new middle of a path must not push out the long tail that it is heading for.
    pub fn keep_redoable(&mut self, history: &History) {
        let redoable = redoable(history);
        let whole_run = history.playthrough().trail(history.playthrough().turns());
        let still_ahead = self.0.iter().filter(|(cell, _)| !whole_run.contains(*cell)).count();
        if !redoable.is_empty() && redoable.len() >= still_ahead {
            self.0 = redoable;
        }
    }

    /// Those that are not behind the player, with any that could be redone.
    pub fn moves_ahead(&self, history: &History) -> Vec<(Cell, Move)> {
        let trail = history.playthrough().trail(history.turn());
        let player = history.standing().player;
        let kept = self.0.iter().copied().filter(|&(cell, _)| cell == player || !trail.contains(cell));
        kept.chain(redoable(history)).collect()
    }

    /// Its moves from the player's cell on, as far as the rules allow them now.
    pub fn rest_from_here(&self, history: &History) -> Vec<Move> {
        let player = history.standing().player;
        let rest = self.0.iter().skip_while(|&&(cell, _)| cell != player);
        let rest: Vec<Move> = rest.map(|&(_, step)| step).collect();
        if rest.is_empty() {
            return rest;
        }
        let followed = history.playthrough().continued(history.turn(), &rest);
        followed.moves()[history.turn()..].to_vec()
    }
}

fn redoable(history: &History) -> Vec<(Cell, Move)> {
    let playthrough = history.playthrough();
    let turns = history.turn()..playthrough.turns();
    turns.map(|turn| (playthrough.standing(turn).player, playthrough.moves()[turn])).collect()
}
