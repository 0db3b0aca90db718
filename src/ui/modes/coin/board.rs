//! What the coin maze gives the screens.

use ratatui::text::Line;

use super::drawing::{CELL_SIZES, CoinDrawing, shade_look};
use super::panels;
use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::coin::{CoinMaze, Event, Reach, Square, State};
use crate::session::SolvedLevel;
use crate::ui::board::{Board, CellLayout, CellSize, LegendEntry, Scene, Shade, Sparks};
use crate::ui::canvas::Canvas;
use crate::ui::panel::Panel;
use crate::ui::theme::Theme;

pub struct CoinBoard<'a> {
    maze: &'a CoinMaze,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
    reach: Reach,
}

impl<'a> CoinBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<CoinMaze>, turn: usize) -> Self {
        Self {
            maze: playthrough.level(),
            position: playthrough.position(turn),
            events: playthrough.events(turn),
            reach: Reach::of(playthrough.level(), playthrough.position(turn)),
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
        let has_metals = self.maze.is_all_metals();
        CoinDrawing { maze: self.maze, has_metals, reach: &self.reach, scene, layout, theme }.draw(canvas);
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
        vec![
            panels::coins(self.position, &self.reach, solved, theme),
            panels::path(self.position, solved, theme),
        ]
    }

    fn legend(&self, _: CellSize, theme: &Theme) -> Vec<LegendEntry> {
        panels::legend(self.maze, theme)
    }

    fn shade_look(&self, shade: Shade, theme: &Theme) -> Line<'static> {
        shade_look(shade, theme)
    }
}
