//! A hasty player, who heads for the nearest coins with no thought of where the robot will go.

use smallvec::SmallVec;

use super::level::CoinMaze;
use super::reach::PathCells;
use super::turn::{first_state, take_turn};
use crate::game::Move;
use crate::maze::route::{Route, distances};
use crate::maze::{Cell, Dice};

const TRIES: usize = 40;
/// A cell that is one step further from the coins is this many times less likely, up to some steps.
const HASTE: u32 = 3;
const SIGHT: u32 = 4;

/// The route of each try, as far as the robot's last step.
pub(super) fn hasty_routes(maze: &CoinMaze) -> impl Iterator<Item = Route> {
    let mut dice = Dice::new(0);
    let mut path_cells = PathCells::new(maze.course());
    (0..TRIES).map(move |_| hasty_route(maze, &mut path_cells, &mut dice))
}

fn hasty_route(maze: &CoinMaze, path_cells: &mut PathCells, dice: &mut Dice) -> Route {
    let passages = &maze.course().maze;
    let mut state = first_state(maze);
    let mut used: Vec<Cell> = state.cells().collect();
    let mut route = Route::new();
    while state.robot.is_some() {
        let in_reach = path_cells.find(state.player, used.iter().copied());
        let piles: Vec<Cell> = in_reach.iter().copied().filter(|&cell| maze.worth(cell) > 0).collect();
        let walks = distances(passages, &piles, |cell| used.contains(&cell));
        let goes_on = |(_, next): &(_, Cell)| *next != maze.destination() && in_reach.contains(next);
        let weighed = |(way, next): (_, Cell)| (way, HASTE.pow(SIGHT.saturating_sub(walks[next])));
        let lots: SmallVec<[_; 4]> = passages.passages(state.player).filter(goes_on).map(weighed).collect();
        let Some(way) = dice.pick_by_weight(&lots) else { break };
        let Ok(next) = take_turn(maze, state, |cell| used.contains(&cell), Move::Step(way), |_| {}) else {
            break;
        };
        state = next;
        used.extend(state.cells());
        route.push(way);
    }
    route
}
