//! The board and the editor's brushes, for whichever game is in hand.

use ratatui::text::{Line, Span};

use super::coin::{self, CoinBoard};
use super::dragon::{self, DragonBoard};
use super::dungeon::{self, DungeonBoard};
use crate::maze::route::Trace;
use crate::modes::{self, AnyPlaythrough, Mode};
use crate::tui::boards::{Board, BoardView, Scene};
use crate::tui::widgets::theme::Theme;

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

/// In the order of the game's brushes.
pub fn brush_looks(mode: Mode, theme: &Theme) -> Vec<Line<'static>> {
    let looks: Vec<Span<'static>> = match mode {
        Mode::Coin => modes::coin::BRUSHES.map(|brush| coin::square_look(brush.paints, theme)).into(),
        Mode::Dungeon => modes::dungeon::BRUSHES.map(|brush| dungeon::tool_look(brush.paints, theme)).into(),
        Mode::Dragon => modes::dragon::BRUSHES.map(|brush| dragon::place_look(brush.paints, theme)).into(),
    };
    looks.into_iter().map(Line::from).collect()
}
