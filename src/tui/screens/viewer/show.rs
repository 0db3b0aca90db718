//! What the viewer can play.

use ratatui::layout::Rect;

use crate::game::Mistake;
use crate::maze::route::Finder;
use crate::modes::{AnyPlaythrough, Level};
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding};
use crate::tui::screen::{Help, Next};
use crate::tui::widgets::Painter;

pub trait Show: Send {
    fn level(&self) -> &Level;

    /// The last place on its timeline.
    fn last(&self) -> usize;

    fn help(&self) -> Help;

    /// Its own, besides those that move along the timeline.
    fn bindings(&self, at: usize) -> Vec<Binding>;

    fn act(&mut self, action: Action, at: usize) -> Cue;

    /// Returns where the board is.
    fn draw(&self, painter: &mut Painter<'_>, area: Rect, moment: Moment) -> Rect;

    /// Returns a place to start on, when it has just learnt of one.
    fn tick(&mut self, _: &mut Context) -> Option<usize> {
        None
    }

    /// Whether only the game that opened it may show the way, since that must count it as help.
    fn leaves_help_to_the_game(&self) -> bool {
        false
    }

    /// To mark on the timeline.
    fn mistakes(&self) -> &[Mistake] {
        &[]
    }

    /// The moves that it shows, if it is a game.
    fn playthrough(&self) -> Option<&AnyPlaythrough> {
        None
    }

    /// The route finder that it shows, if it is a search.
    fn finder(&self) -> Option<Finder> {
        None
    }
}

/// What an action asks of the viewer.
pub enum Cue {
    Seek(usize),
    PlayAgain,
    Go(Next),
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub at: usize,
    /// While the last move is still being shown.
    pub seconds_since_move: Option<f64>,
    /// Whether the player has switched from the usual view, which for a large search is the overview.
    pub shows_other_view: bool,
}
