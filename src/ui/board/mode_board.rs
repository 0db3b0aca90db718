//! What each game gives the screens.

use ratatui::text::Span;

use super::landmark::Landmark;
use super::lattice::{Lattice, Pitch};
use super::scene::Scene;
use super::sparks::Sparks;
use crate::maze::Cell;
use crate::session::SolvedLevel;
use crate::ui::canvas::Canvas;
use crate::ui::panel::Panel;
use crate::ui::theme::Theme;

/// One game at one turn, as only that game can draw it.
pub trait Board {
    /// The sizes that its cells come in, smallest first.
    fn pitches(&self) -> &'static [Pitch];

    /// Whether a whole cell is wall. `None` if walls stand between cells.
    fn is_wall(&self, cell: Cell) -> Option<bool>;

    fn draw(&self, scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme);

    /// Shows what the last move caused.
    fn animate(&self, sparks: &mut Sparks<'_, '_>, theme: &Theme);

    /// What its goals are called.
    fn goal_name(&self) -> &'static str;

    /// Where the player must go before a goal, and what that is called.
    fn errand(&self) -> Option<(Cell, &'static str)> {
        None
    }

    /// What an overview marks, besides the start, the goals and the player.
    fn landmarks(&self, _: &Scene<'_>, _: &Theme) -> Vec<Landmark> {
        Vec::new()
    }

    /// How the game stands. The first panel is the score.
    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>>;

    fn legend(&self, theme: &Theme) -> Vec<(Span<'static>, &'static str)>;
}
