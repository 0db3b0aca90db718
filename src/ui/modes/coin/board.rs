//! What the coin maze gives the screens.

use super::drawing::{CELL_SIZES, CoinDrawing};
use super::panels;
use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::coin::{CoinMaze, Event, Square, State};
use crate::session::SolvedLevel;
use crate::ui::board::{Board, CellLayout, CellSize, LegendEntry, Scene, Sparks};
use crate::ui::canvas::Canvas;
use crate::ui::panel::Panel;
use crate::ui::theme::Theme;

pub struct CoinBoard<'a> {
    maze: &'a CoinMaze,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
}

impl<'a> CoinBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<CoinMaze>, turn: usize) -> Self {
        Self {
            maze: playthrough.level(),
            position: playthrough.position(turn),
            events: playthrough.events(turn),
        }
    }
}

impl Board for CoinBoard<'_> {
    fn cell_sizes(&self) -> &'static [CellSize] {
        &CELL_SIZES
    }

    fn has_thin_walls(&self) -> bool {
        false
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.maze.square(cell) == Square::Block
    }

    fn draw(&self, scene: &Scene<'_>, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
        CoinDrawing { maze: self.maze, scene, layout, theme }.draw(canvas);
    }

    fn animate(&self, sparks: &mut Sparks<'_, '_>, theme: &Theme) {
        for &Event::Collected(coins) in &self.events {
            sparks.gain(self.position.state.player, coins, theme);
        }
    }

    fn goal_name(&self) -> &'static str {
        "D"
    }

    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>> {
        vec![panels::coins(self.position, solved, theme), panels::path(self.position, solved, theme)]
    }

    fn legend(&self, theme: &Theme) -> Vec<LegendEntry> {
        panels::legend(theme)
    }
}
