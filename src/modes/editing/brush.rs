//! What each game gives the editor.

use crate::maze::{Direction, Grid, Spot};

/// One thing to paint with.
#[derive(Clone, Copy)]
pub struct Brush<T> {
    pub paints: T,
    pub label: BrushLabel,
}

#[derive(Clone, Copy)]
pub struct BrushLabel {
    pub name: &'static str,
    /// One line on how to use it, with the names of actions in braces.
    pub guidance: &'static str,
    /// Whether it works on the way between two cells, and not on a cell.
    pub joins: bool,
}

impl<T> Brush<T> {
    pub(crate) const fn new(paints: T, name: &'static str, guidance: &'static str) -> Self {
        Self { paints, label: BrushLabel { name, guidance, joins: false } }
    }

    pub(crate) const fn joining(paints: T, name: &'static str, guidance: &'static str) -> Self {
        Self { paints, label: BrushLabel { name, guidance, joins: true } }
    }
}

/// A change to a grid. `brush` is a place in the game's list of brushes.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Paint {
        spot: Spot,
        brush: usize,
    },
    Join {
        spot: Spot,
        way: Direction,
        brush: usize,
    },
    /// Changes the amount or the kind of what is there.
    Adjust {
        spot: Spot,
        brush: usize,
        by: i32,
    },
    Erase(Spot),
    Resize(Grid),
}

/// A piece, and a way to do without it.
pub(crate) struct Removal {
    pub name: &'static str,
    pub spot: Spot,
    pub edit: Edit,
}

/// One game's grid while it is drawn. It can always be shown, but may not be a level yet.
pub(crate) trait DraftGrid {
    fn grid(&self) -> Grid;

    fn brushes(&self) -> Vec<BrushLabel>;

    fn apply(&mut self, edit: Edit);

    /// What no grid may break even for a moment. An edit that would is refused with this.
    fn broken_rule(&self) -> Option<String>;

    /// What must be mended before it is a level, with the names of actions in braces.
    fn what_is_missing(&self, has_limit: bool) -> Option<String>;

    /// What is there, in a few words.
    fn describe(&self, spot: Spot) -> String;

    /// For each piece that a level could do without.
    fn removals(&self) -> Vec<Removal> {
        Vec::new()
    }
}
