//! Every win of a small maze, in a table that says what each is worth wherever the piles are laid.
//!
//! No pile changes where the player or the robot can go. So a climb that moves piles about never has to search again.

use super::chase::Chase;
use super::level::{CoinMaze, Square};
use super::reach::rough_hope;
use super::walk::{set_of, walk_every_path};
use crate::game::{GameState, Status};
use crate::maze::route::Route;

pub(super) struct Wins {
    /// Each with its [`Rival::steering`].
    routes: Vec<(Route, Option<u64>)>,
    /// For each cell, and within that for each win: how many times a coin there counts. There are zeros to spare.
    counts: Vec<Vec<u8>>,
}

/// A win that is best, or nearly.
pub(super) struct Rival<'a> {
    pub route: &'a Route,
    /// The set of the robot's cells, if it pays.
    pub steering: Option<u64>,
    pub coins: u32,
}

impl Wins {
    /// It may leave out those with fewer coins than `least`. `None` if the maze is too large to walk.
    pub fn of(maze: &CoinMaze, least: u32) -> Option<Self> {
        let mut wins = Self { routes: Vec::new(), counts: vec![Vec::new(); maze.course().grid().area()] };
        walk_every_path(maze, |chase| {
            if chase.end().status() == Status::Won {
                wins.add(chase);
            }
            least == 0 || hope(chase) >= least
        })?;
        Some(wins)
    }

    fn add(&mut self, chase: &Chase<'_>) {
        let index = self.routes.len();
        if index == self.counts[0].len() {
            self.counts.iter_mut().for_each(|counts| counts.resize(2 * index + 128, 0));
        }
        let paid_on = chase.is_paid().then(|| chase.moves_while_it_runs());
        // This goes backward, since a doubler counts for all that came before it.
        let mut count = 1;
        for moves in (1..chase.moves()).rev() {
            if paid_on == Some(moves) {
                chase.robots_cells().for_each(|cell| self.counts[cell][index] = count);
            }
            match chase.player_after(moves) {
                cell if chase.maze.square(cell) == Square::Doubler => count *= 2,
                cell => self.counts[cell][index] = count,
            }
        }
        self.routes.push((chase.route.clone(), paid_on.map(|_| set_of(chase.robots_cells()))));
    }

    /// Those that are short of best by less than its `margin`, in a maze that differs from the table's only in its piles.
    pub fn near_the_best(&self, maze: &CoinMaze, margin: impl Fn(u32) -> u32) -> Vec<Rival<'_>> {
        let totals = self.totals(maze);
        let best = totals.iter().copied().max().unwrap_or(0).into();
        let margin = margin(best);
        let wins = self.routes.iter().zip(totals);
        let rivals =
            wins.map(|((route, steering), coins)| Rival { route, steering: *steering, coins: coins.into() });
        rivals.filter(|rival| best - rival.coins < margin).collect()
    }

    /// Sixteen bits are the quickest to add up, and hold 64 of the largest piles when doubled three times.
    fn totals(&self, maze: &CoinMaze) -> Vec<u16> {
        let mut totals = vec![0; self.routes.len()];
        for &pile in &maze.piles {
            let worth = maze.worth(pile) as u16;
            for (total, &count) in totals.iter_mut().zip(&self.counts[pile]) {
                *total += worth * u16::from(count);
            }
        }
        totals
    }
}

fn hope(chase: &Chase<'_>) -> u32 {
    let used = set_of(chase.cells());
    rough_hope(chase.maze, chase.end(), |cell| used & 1 << cell != 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Move, Playthrough};
    use crate::maze::{Cell, Dice, Grid};
    use crate::modes::coin::level::{MAX_PILE, Robot};

    fn scattered_maze(dice: &mut Dice) -> CoinMaze {
        let grid = dice.pick(&[Grid::new(4, 5), Grid::new(3, 6), Grid::new(5, 4), Grid::new(2, 8)]);
        let mut squares = vec![Square::Robot(dice.pick(&Robot::ALL)), Square::Block];
        squares.extend(vec![Square::Doubler; dice.below(4)]);
        squares.extend([5, 10, 10, 25, 25, 40].map(Square::Pile));
        squares.resize(grid.area(), Square::Empty);
        dice.shuffle(&mut squares);
        let empty: Vec<Cell> = (0..grid.area()).filter(|&cell| squares[cell] == Square::Empty).collect();
        let ends = dice.draw(&mut empty.clone(), 2).to_vec();
        CoinMaze::new(grid, squares, ends[0], ends[1])
    }

    fn play_every_game(game: &mut Playthrough<CoinMaze>, wins: &mut Vec<(u32, String)>) {
        if game.end().state.status() == Status::Won {
            let letters = game.moves().iter().filter_map(|step| Some(step.direction()?.letter()));
            wins.push((game.end().state.coins, letters.collect()));
        }
        for step in Move::ALL {
            if game.play(step).is_ok() {
                play_every_game(game, wins);
                game.truncate(game.turns() - 1);
            }
        }
    }

    fn listed(wins: &Wins, maze: &CoinMaze, margin: u32) -> Vec<(u32, String)> {
        let spelt = |rival: Rival<'_>| (rival.coins, rival.route.iter().map(|way| way.letter()).collect());
        let mut listed: Vec<_> = wins.near_the_best(maze, |_| margin).into_iter().map(spelt).collect();
        listed.sort();
        listed
    }

    #[test]
    fn the_table_agrees_with_playing_every_game() {
        let dice = &mut Dice::new(1);
        let mut games = 0;
        for _ in 0..300 {
            let maze = scattered_maze(dice);
            let mut wins = Vec::new();
            play_every_game(&mut Playthrough::new(maze.clone()), &mut wins);
            wins.sort();
            games += wins.len();

            let bare =
                maze.piles.iter().fold(maze.clone(), |bare, &pile| bare.with_square(pile, Square::Empty));
            assert_eq!(listed(&Wins::of(&bare, 0).unwrap(), &maze, u32::MAX), wins, "{maze:?}");

            let best = wins.last().map_or(0, |&(coins, _)| coins);
            wins.retain(|&(coins, _)| best - coins < 30);
            assert_eq!(
                listed(&Wins::of(&maze, best.saturating_sub(29)).unwrap(), &maze, 30),
                wins,
                "{maze:?}"
            );
        }
        assert!(games > 3000, "only {games} games were won");
    }

    #[test]
    fn the_richest_row_of_64_cells_fits_and_a_longer_one_is_refused() {
        let row = |cols| {
            let mut squares = vec![Square::Pile(MAX_PILE); cols];
            squares[cols - 4..].fill(Square::Doubler);
            CoinMaze::new(Grid::new(1, cols), squares, 0, cols - 1)
        };
        let wins = Wins::of(&row(64), 0).unwrap();
        assert_eq!(listed(&wins, &row(64), 1)[0].0, 59 * 100 * 8);
        assert!(Wins::of(&row(65), 0).is_none());
    }
}
