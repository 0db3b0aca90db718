//! A hasty player, who heads for the nearest coins with no thought of where the robot will go.

use smallvec::SmallVec;

use super::chase::Chase;
use super::reach::PathCells;
use crate::maze::Spot;

/// A cell that is one step further from the coins is this many times less likely, up to some steps.
const HASTE: u64 = 3;
const SIGHT: usize = 3;

/// One such player in this many makes the moves of a win, as far as the robot's last step. The robot must stop.
pub(super) fn odds_against_haste(chase: &Chase<'_>) -> u64 {
    let maze = chase.maze;
    let grid = maze.course().grid();
    let mut path_cells = PathCells::new(maze.course());
    // In sixteenths, so that little is lost to rounding.
    let mut odds = 16;
    for moves in 0..chase.moves_while_it_runs() {
        let player = chase.player_after(moves);
        let in_reach = path_cells.find(player, chase.cells_after(moves));
        let piles = maze.piles.iter().filter(|pile| in_reach.contains(pile));
        let piles: SmallVec<[Spot; 16]> = piles.map(|&pile| grid.spot(pile)).collect();
        let weight = |cell| appeal(grid.spot(cell), &piles);
        let steps = maze.course().maze.passages(player).map(|(_, next)| next);
        let weights: u64 =
            steps.filter(|next| *next != maze.destination() && in_reach.contains(next)).map(weight).sum();
        odds = weights.saturating_mul(odds) / weight(chase.player_after(moves + 1));
    }
    odds / 16
}

/// This player does not see what is in the way.
fn appeal(spot: Spot, piles: &[Spot]) -> u64 {
    let steps = piles.iter().map(|&pile| spot.steps_to(pile));
    HASTE.pow(SIGHT.saturating_sub(steps.min().unwrap_or(SIGHT)) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Direction::{East, North, South};
    use crate::maze::Grid;
    use crate::modes::coin::level::{CoinMaze, Robot, Square};

    #[test]
    fn a_step_away_from_a_pile_is_less_likely_than_one_onto_it() {
        // The start is at the top left, with a pile east of it and then the goal. The runaway is walled in below.
        let mut squares = vec![Square::Empty; 12];
        squares[1] = Square::Pile(25);
        squares[6..].fill(Square::Block);
        squares[9] = Square::Robot(Robot::Runaway);
        let maze = CoinMaze::new(Grid::new(4, 3), squares, 0, 2);
        let odds = |route: &[_]| odds_against_haste(&Chase::along(&maze, route));
        // The pile has a weight of 27, and the cell two steps from it has 3.
        assert_eq!(odds(&[East, East]), 30 / 27);
        assert_eq!(odds(&[South, East, East, North]), 30 / 3);
    }
}
