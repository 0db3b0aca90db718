//! What the coin maze gives the screens: its board, panels and legend.

use ratatui::text::Line;

use super::drawing::{CELL_SIZES, CoinDrawing, shade_look};
use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::coin::{CoinMaze, Event, Reach, Square, State};
use crate::session::SolvedLevel;
use crate::tui::boards::{Board, CellLayout, CellSize, LegendEntry, Scene, Shade, Sparks};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::panel::{Panel, is_first_level};
use crate::tui::widgets::theme::Theme;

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

    fn drawing<'b>(
        &'b self,
        scene: &'b Scene<'b>,
        layout: &'b CellLayout,
        theme: &'b Theme,
    ) -> CoinDrawing<'b> {
        let has_metals = self.maze.is_all_metals();
        CoinDrawing { maze: self.maze, has_metals, reach: &self.reach, scene, layout, theme }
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
        self.drawing(scene, layout, theme).draw(canvas);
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
        vec![coins_panel(self, solved, theme)]
    }

    fn legend(&self, scene: &Scene<'_>, layout: &CellLayout, theme: &Theme) -> Vec<LegendEntry> {
        self.drawing(scene, layout, theme).legend()
    }

    fn shade_look(&self, shade: Shade, theme: &Theme) -> Line<'static> {
        shade_look(shade, theme)
    }
}

/// The player's coins beside the best, and the steps taken.
fn coins_panel<'a>(board: &CoinBoard<'_>, solved: &SolvedLevel, theme: &'a Theme) -> Panel<'a> {
    let Position { state, turn, .. } = board.position;
    let full = solved.best().map_or(0, |best| best.score).max(state.coins);
    let mut panel = Panel::new("Coins", theme);
    panel.gauge("You", state.coins, full, theme.player);
    if let Some(robot) = solved.rival() {
        panel.gauge("Robot", robot, full, theme.ghost);
    }
    if let Some(best) = solved.best() {
        let label = if solved.verdict.is_proven() { "Best" } else { "Best found" };
        panel.gauge(label, best.score, full, theme.good);
        let within_reach = board.maze.all_coins() - board.reach.cut_off;
        match within_reach.checked_sub(best.score) {
            None => panel.text(&format!("Too many cut off for the best: {}", board.reach.cut_off), theme.bad),
            Some(_) if is_first_level(solved) => {}
            Some(spare) => panel.fact("Coins to spare", spare, theme.ink),
        }
    }
    if turn > 0 || !is_first_level(solved) {
        panel.fact("Steps", turn, theme.ink);
    }
    panel
}
