//! The board and the editor's brushes, for whichever game is in hand.

use super::coin::{self, CoinBoard};
use super::dragon::{self, DragonBoard};
use super::dungeon::{self, DungeonBoard};
use crate::maze::route::Trace;
use crate::modes::coin::Metal;
use crate::modes::{self, AnyPlaythrough, Mode};
use crate::tui::boards::board::Board;
use crate::tui::boards::{BoardView, Scene, Thing};
use crate::tui::widgets::Theme;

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

/// `brush` is a place in the game's list of brushes.
pub fn brush_look(mode: Mode, brush: usize, theme: &Theme) -> Thing {
    match mode {
        Mode::Coin => coin::thing_of(modes::coin::BRUSHES[brush].paints, |coins| {
            Metal::of_pile(coins).unwrap_or(Metal::Copper)
        }),
        Mode::Dungeon => dungeon::thing_of(modes::dungeon::BRUSHES[brush].paints),
        Mode::Dragon => dragon::thing_of(modes::dragon::BRUSHES[brush].paints, theme),
    }
}
