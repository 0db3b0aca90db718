//! The crux of a coin maze, which is what to leave.

use super::level::CoinMaze;
use super::reach::Reach;
use crate::game::Playthrough;
use crate::maze::Cell;
use crate::modes::common::english::count;
use crate::modes::common::idea::Idea;

/// `route` is won, and the player stands at its turn `from`.
pub(super) fn crux(route: &Playthrough<CoinMaze>, from: usize, is_proven: bool) -> Idea {
    let maze = route.level();
    let grid = maze.course().grid();
    let now = route.position(from);
    let end = route.end();
    let reach = Reach::of(maze, now);
    let left: Vec<Cell> =
        (0..grid.area()).filter(|&cell| maze.worth(cell) > 0 && !end.trail.contains(cell)).collect();

    // The richest is the most tempting, and one far from D is the hardest to guess.
    let goal = grid.spot(maze.destination());
    let gap = |cell| grid.spot(cell).row.abs_diff(goal.row) + grid.spot(cell).col.abs_diff(goal.col);
    let in_reach = left.iter().copied().filter(|&cell| reach.contains(cell));
    match in_reach.max_by_key(|&cell| (maze.worth(cell), gap(cell))) {
        Some(pile) => {
            let best = if is_proven { "Best" } else { "Best found" };
            let coins = count(maze.all_coins() - end.state.coins, "coin");
            let gist = format!("{best} from here leaves {coins}, in {}.", count(left.len(), "pile"));
            Idea::new(gist, route.turns()).at("Leave", "pile", pile)
        }
        None if end.state.coins == now.state.coins => {
            Idea::new("Nothing is left but to walk to the goal.", route.turns())
        }
        None => Idea::new("One path takes every pile that is not yet cut off.", route.turns()),
    }
}
