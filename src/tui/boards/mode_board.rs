//! What each game gives the screens.

use ratatui::style::Color;
use ratatui::text::Line;

use super::cell_layout::{CellLayout, CellSize};
use super::legend::LegendEntry;
use super::scene::Scene;
use super::shade::Shade;
use super::sparks::Sparks;
use crate::maze::Cell;
use crate::session::SolvedLevel;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::theme::Theme;

/// A cell for the player to head for.
pub struct Target {
    pub cell: Cell,
    pub name: &'static str,
}

/// One game at one turn, as only that game can draw it.
pub trait Board {
    /// The sizes that its cells come in, smallest first.
    fn cell_sizes(&self) -> &'static [CellSize];

    /// Whether its walls stand between cells, and so never fill one.
    fn has_thin_walls(&self) -> bool;

    /// Whether a wall fills a cell.
    fn is_wall(&self, cell: Cell) -> bool;

    fn draw(&self, scene: &Scene<'_>, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme);

    /// Shows what the last move caused.
    fn animate(&self, sparks: &mut Sparks<'_, '_>, theme: &Theme);

    /// What its goals are called.
    fn goal_name(&self) -> &'static str;

    /// Where the player must go before any goal will do.
    fn next_target(&self) -> Option<Target> {
        None
    }

    /// What an overview marks, besides the start, the goals and the player.
    fn landmarks(&self, _scene: &Scene<'_>, _theme: &Theme) -> Vec<Landmark> {
        Vec::new()
    }

    /// How the game stands. The first panel is the score.
    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>>;

    /// All that [`Self::draw`] draws, and nothing else. What comes and goes is last, so that the rest keeps still.
    fn legend(&self, scene: &Scene<'_>, layout: &CellLayout, theme: &Theme) -> Vec<LegendEntry>;

    /// How it draws a cell that a search has got so far with.
    fn shade_look(&self, shade: Shade, theme: &Theme) -> Line<'static>;
}

#[derive(Clone, Copy)]
pub struct Landmark {
    pub cell: Cell,
    pub glyph: char,
    pub colour: Color,
    /// What the legend calls it.
    pub name: &'static str,
}

impl Landmark {
    /// Marked with its initial.
    pub fn new(cell: Cell, name: &'static str, colour: Color) -> Self {
        let glyph = name.chars().next().unwrap_or(' ');
        Self { cell, glyph, colour, name }
    }
}
