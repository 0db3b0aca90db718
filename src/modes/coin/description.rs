//! A coin maze in sentences.

use super::level::{CoinMaze, Square};
use super::turn::State;
use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::description::{Description, offset, ways_on};
use crate::modes::english::count;

impl Description for CoinMaze {
    fn map_key(&self) -> String {
        "@ you, + your path, # a block, D the goal. A number is a pile of coins.".to_owned()
    }

    fn moves_left(&self, _: Position<'_, State>) -> Option<u32> {
        None
    }

    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let ways = ways_on(|way| {
            let next = maze.course().maze.step(position.state.player, way)?;
            match maze.square(next) {
                _ if position.trail.contains(next) => None,
                Square::Pile(coins) => Some(format!("to {}", count(coins, "coin"))),
                _ => Some("to D, which ends the game".to_owned()),
            }
        });
        format!("You have {}. {ways}", count(position.state.coins, "coin"))
    }

    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<String> {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let grid = maze.course().grid();
        let player = position.state.player;
        let goal = maze.destination();
        let name = |cell| match maze.square(cell) {
            _ if cell == player => "you".to_owned(),
            _ if position.trail.contains(cell) => "used".to_owned(),
            Square::Pile(coins) => coins.to_string(),
            Square::Block => "block".to_owned(),
            Square::Start | Square::Destination => "D".to_owned(),
        };
        let mut lines = vec![format!("D is at {}, {}.", grid.spot(goal), offset(grid, player, goal))];
        for row in 0..grid.rows {
            let squares: Vec<String> = (0..grid.cols).map(|col| name(grid.cell(row, col))).collect();
            lines.push(format!("Row {row}, from the west: {}.", squares.join(", ")));
        }
        lines
    }

    fn map_mark(&self, position: Position<'_, State>, cell: Cell) -> Option<char> {
        position.trail.contains(cell).then_some('+')
    }
}
