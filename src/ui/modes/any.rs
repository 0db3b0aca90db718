//! The board of a game of any mode.

use super::coin::CoinBoard;
use super::dragon::DragonBoard;
use super::dungeon::DungeonBoard;
use crate::maze::route::Trace;
use crate::modes::AnyPlaythrough;
use crate::ui::board::{Board, BoardView, Scene};

pub fn view_of_game(playthrough: &AnyPlaythrough, turn: usize) -> BoardView<'_> {
    BoardView { board: board(playthrough, turn), scene: Scene::of_game(playthrough, turn) }
}

/// `unplayed` is a playthrough of the searched level with no moves.
pub fn view_of_search<'a>(unplayed: &'a AnyPlaythrough, trace: &'a Trace, moment: usize) -> BoardView<'a> {
    BoardView { board: board(unplayed, 0), scene: Scene::of_search(unplayed, trace, moment) }
}

fn board(playthrough: &AnyPlaythrough, turn: usize) -> Box<dyn Board + '_> {
    match playthrough {
        AnyPlaythrough::Coin(inner) => Box::new(CoinBoard::new(inner, turn)),
        AnyPlaythrough::Dungeon(inner) => Box::new(DungeonBoard::new(inner, turn)),
        AnyPlaythrough::Dragon(inner) => Box::new(DragonBoard::new(inner, turn)),
    }
}
