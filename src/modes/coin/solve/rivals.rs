//! The rivals of a win that is already known: the routes that beat it, or come near it.
//!
//! The ladder asks for these many thousands of times for one level. Its mazes have 64 cells at most, so a set of cells
//! is one word, and all the cells beside a set are found in four shifts.

use std::cmp::Reverse;

use crate::game::{Cancel, GameState, Move, Status};
use crate::maze::route::Route;
use crate::maze::{Cell, Direction, set_bits};
use crate::modes::coin::level::{CoinMaze, Robot, Square};
use crate::modes::coin::turn::{Running, State, first_state, take_turn};

/// The budget of one search.
const MOST_POSITIONS: u32 = 2_000_000;

#[derive(Clone)]
pub(in crate::modes::coin) struct Win {
    pub coins: u32,
    pub route: Route,
}

/// The richest win, and the shortest of those. `None` in a larger maze, or past the budget.
pub(in crate::modes::coin) fn best_win(maze: &CoinMaze, known: Win, cancel: &Cancel) -> Option<Win> {
    Search::run(maze, Goal::Best, vec![known], cancel)?.pop()
}

/// `None` in a larger maze, or past the budget.
///
/// A route ends as soon as nothing is left to gain, since empty cells give it any number of ways on to `D`.
pub(in crate::modes::coin) fn wins_of_at_least(
    maze: &CoinMaze,
    coins: u32,
    cancel: &Cancel,
) -> Option<Vec<Win>> {
    Search::run(maze, Goal::AtLeast(coins), Vec::new(), cancel)
}

#[derive(Clone, Copy)]
enum Goal {
    /// Each win that is found is better than the last.
    Best,
    AtLeast(u32),
}

struct Search<'a> {
    maze: &'a CoinMaze,
    board: Board,
    goal: Goal,
    cancel: &'a Cancel,
    route: Route,
    wins: Vec<Win>,
    positions_left: u32,
}

impl<'a> Search<'a> {
    fn run(maze: &'a CoinMaze, goal: Goal, wins: Vec<Win>, cancel: &'a Cancel) -> Option<Vec<Win>> {
        let board = Board::of(maze)?;
        let floor = board.floor;
        let mut search =
            Self { maze, board, goal, cancel, route: Route::new(), wins, positions_left: MOST_POSITIONS };
        search.explore(first_state(maze), floor)?;
        Some(search.wins)
    }

    /// `free` is the floor that was unused before the last move.
    fn explore(&mut self, state: State, free: u64) -> Option<()> {
        self.positions_left = self.positions_left.checked_sub(1).filter(|_| !self.cancel.is_requested())?;
        let free = state.cells().fold(free, |free, cell| free & !(1 << cell));
        let Some((in_reach, steps_left)) = self.board.ways_to_the_goal(state.player, free) else {
            return Some(());
        };
        let hope = self.hope(state, in_reach, free);
        if !self.is_wanted(hope, self.route.len() + steps_left) {
            return Some(());
        }
        if hope == state.coins && state.robot.is_none() && matches!(self.goal, Goal::AtLeast(_)) {
            self.note_win(hope);
            return Some(());
        }
        let passages = self.maze.course().maze.passages(state.player);
        for (way, _) in passages.filter(|&(_, cell)| in_reach & 1 << cell != 0) {
            let is_used = |cell: Cell| free & 1 << cell == 0;
            let Ok(next) = take_turn(self.maze, state, is_used, Move::Step(way), |_| {}) else { continue };
            self.route.push(way);
            match next.status() {
                Status::Won if self.is_wanted(next.coins, self.route.len()) => self.note_win(next.coins),
                Status::Playing => self.explore(next, free)?,
                Status::Won | Status::Lost => {}
            }
            self.route.pop();
        }
        Some(())
    }

    /// No win from a state is richer.
    fn hope(&self, state: State, in_reach: u64, free: u64) -> u32 {
        let (bag, fetched) = state.robot.and_then(|robot| self.robots_share(robot, free)).unwrap_or_default();
        let piles: u32 =
            set_bits((in_reach | fetched) & self.board.piles & free).map(|cell| self.maze.worth(cell)).sum();
        (state.coins + bag + piles) << (in_reach & self.board.doublers).count_ones()
    }

    /// Its bag, and the cells that it could come to. `None` for a helper that is cut off from home.
    fn robots_share(&self, robot: Running, free: u64) -> Option<(u32, u64)> {
        let cells = self.board.rings(1 << robot.cell, free & !self.board.goal).last()?;
        let is_a_helper = matches!(self.maze.robot(), Some((_, Robot::Helper)));
        (!is_a_helper || self.board.beside(cells) & self.board.goal != 0).then_some((robot.bag, cells))
    }

    fn is_wanted(&self, coins: u32, moves: usize) -> bool {
        match self.goal {
            Goal::Best => self
                .wins
                .last()
                .is_none_or(|best| (coins, Reverse(moves)) > (best.coins, Reverse(best.route.len()))),
            Goal::AtLeast(least) => coins >= least,
        }
    }

    fn note_win(&mut self, coins: u32) {
        self.wins.push(Win { coins, route: self.route.clone() });
    }
}

/// Sets of cells, with a bit for each.
struct Board {
    cols: u32,
    floor: u64,
    open_to_the_east: u64,
    open_to_the_west: u64,
    piles: u64,
    doublers: u64,
    goal: u64,
}

impl Board {
    fn of(maze: &CoinMaze) -> Option<Self> {
        let grid = Some(maze.course().grid()).filter(|grid| grid.area() <= u64::BITS as usize)?;
        let set_of = |cells: &[Cell]| cells.iter().fold(0, |set, cell| set | 1 << cell);
        let mut board = Self {
            cols: grid.cols as u32,
            floor: 0,
            open_to_the_east: 0,
            open_to_the_west: 0,
            piles: set_of(&maze.piles),
            doublers: set_of(&maze.doublers),
            goal: 1 << maze.destination(),
        };
        for cell in 0..grid.area() {
            let if_open = |way| u64::from(maze.course().maze.step(cell, way).is_some()) << cell;
            board.floor |= u64::from(maze.square(cell) != Square::Block) << cell;
            board.open_to_the_east |= if_open(Direction::East);
            board.open_to_the_west |= if_open(Direction::West);
        }
        Some(board)
    }

    /// The set moved one step each way. A step south or north may land on no floor.
    fn sides(&self, set: u64) -> [u64; 4] {
        let east = (set & self.open_to_the_east) << 1;
        let west = (set & self.open_to_the_west) >> 1;
        [east, west, set.unbounded_shl(self.cols), set.unbounded_shr(self.cols)]
    }

    fn beside(&self, set: u64) -> u64 {
        let [east, west, south, north] = self.sides(set);
        east | west | south | north
    }

    /// A set, and then all that is within one step of it, two steps and so on, for as long as that grows.
    fn rings(&self, from: u64, through: u64) -> impl Iterator<Item = u64> {
        let wider = move |&set: &u64| Some(set | self.beside(set) & through).filter(|&wider| wider != set);
        std::iter::successors(Some(from), wider)
    }

    /// Every cell that a path from the player to `D` might use, and the fewest steps. `None` with no such path.
    fn ways_to_the_goal(&self, player: Cell, free: u64) -> Option<(u64, usize)> {
        let mut in_reach = 0;
        let mut steps = None;
        for (walk, ring) in self.rings(self.goal, self.without_dead_ends(player, free)).enumerate() {
            in_reach = ring;
            if steps.is_none() && ring & self.beside(1 << player) != 0 {
                steps = Some(walk + 1);
            }
        }
        Some((in_reach, steps?))
    }

    fn without_dead_ends(&self, player: Cell, mut free: u64) -> u64 {
        loop {
            let [east, west, south, north] = self.sides(free | 1 << player);
            let has_two_doors = ((east | west) & (south | north)) | (east & west) | (south & north);
            let dead_ends = free & !(has_two_doors | self.goal);
            if dead_ends == 0 {
                return free;
            }
            free &= !dead_ends;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::Playthrough;
    use crate::maze::{Dice, Grid};

    fn scattered_maze(dice: &mut Dice) -> CoinMaze {
        let grid = dice.pick(&[Grid::new(4, 5), Grid::new(3, 6), Grid::new(5, 4), Grid::new(2, 8)]);
        let mut squares = vec![Square::Robot(dice.pick(&Robot::ALL)), Square::Block];
        squares.extend(vec![Square::Doubler; dice.below(3)]);
        squares.extend([5, 10, 10, 25, 25, 40].map(Square::Pile));
        squares.resize(grid.area(), Square::Empty);
        dice.shuffle(&mut squares);
        let empty: Vec<Cell> = (0..grid.area()).filter(|&cell| squares[cell] == Square::Empty).collect();
        let ends = dice.draw(&mut empty.clone(), 2).to_vec();
        CoinMaze::new(grid, squares, ends[0], ends[1])
    }

    fn every_win(game: &mut Playthrough<CoinMaze>, wins: &mut Vec<Win>) {
        if game.end().state.status() == Status::Won {
            let route = game.moves().iter().filter_map(|step| step.direction()).collect();
            wins.push(Win { coins: game.end().state.coins, route });
        }
        for step in Move::ALL {
            if game.play(step).is_ok() {
                every_win(game, wins);
                game.truncate(game.turns() - 1);
            }
        }
    }

    #[test]
    fn it_agrees_with_walking_every_path() {
        let dice = &mut Dice::new(1);
        let cancel = &Cancel::default();
        let merit = |win: &Win| (win.coins, Reverse(win.route.len()));
        let mut beaten = 0;
        for _ in 0..300 {
            let maze = scattered_maze(dice);
            let mut wins = Vec::new();
            every_win(&mut Playthrough::new(maze.clone()), &mut wins);
            let Some(best) = wins.iter().map(merit).max() else { continue };
            let known = wins[dice.below(wins.len())].clone();
            beaten += usize::from(merit(&known) < best);
            assert_eq!(best_win(&maze, known, cancel).as_ref().map(merit), Some(best), "{maze:?}");

            let least = best.0 / 2;
            let listed = wins_of_at_least(&maze, least, cancel).unwrap();
            let totals: BTreeSet<u32> = wins.iter().map(|win| win.coins).collect();
            assert!(listed.iter().all(|win| win.coins >= least && totals.contains(&win.coins)), "{maze:?}");
            for win in wins.iter().filter(|win| win.coins >= least) {
                let begins_it = |part: &Win| part.coins == win.coins && win.route.starts_with(&part.route);
                assert!(listed.iter().any(begins_it), "{maze:?}");
            }
        }
        assert!(beaten > 100, "only {beaten} known wins could be beaten");
    }

    #[test]
    fn a_maze_of_one_long_row_fits_and_a_larger_one_is_refused() {
        let row = |cols| CoinMaze::new(Grid::new(1, cols), vec![Square::Pile(1); cols], 0, cols - 1);
        let wins = wins_of_at_least(&row(64), 0, &Cancel::default()).unwrap();
        assert_eq!(Vec::from_iter(wins.iter().map(|win| win.coins)), [62]);
        assert!(wins_of_at_least(&row(65), 0, &Cancel::default()).is_none());
    }
}
