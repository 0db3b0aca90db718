//! What each game gives the editor.

use super::sheet::Rearrangement;
use crate::maze::{Dice, Direction, Grid, Spot};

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
    /// What lies at one spot changes places with what lies at the other.
    Swap(Spot, Spot),
    Resize(Grid),
    Rearrange(Rearrangement),
    /// Lengthens or shortens the torch or the time limit, if there is one.
    AdjustLimit(i32),
}

/// A small change, of a kind that the ladder's climb makes.
#[derive(Clone)]
pub struct Tweak {
    /// Such as "Wall at 3,4".
    pub words: String,
    /// Where it shows. For a move, that is where the thing was and then where it goes.
    pub spots: Vec<Spot>,
    pub(crate) edits: Vec<Edit>,
}

impl Tweak {
    pub(crate) fn at(spot: Spot, what: &str, edit: Edit) -> Self {
        Self { words: format!("{what} at {spot}"), spots: vec![spot], edits: vec![edit] }
    }

    pub(crate) fn moving(what: &str, from: Spot, to: Spot) -> Self {
        Self { words: format!("{what} to {to}"), spots: vec![from, to], edits: vec![Edit::Swap(from, to)] }
    }
}

/// A piece, and a way to do without it.
pub(crate) struct Removal {
    pub name: &'static str,
    pub spot: Spot,
    pub edit: Edit,
}

/// One game's grid while it is drawn. It can always be shown, but may not be a level yet.
pub(crate) trait DraftGrid {
    fn apply(&mut self, edit: Edit);

    /// What no grid may break even for a moment. An edit that would is refused with this.
    fn broken_rule(&self) -> Option<String>;

    /// What must be mended before it is a level, with the names of actions in braces.
    fn what_is_missing(&self, has_limit: bool) -> Option<String>;

    /// What is there, in a few words.
    fn describe(&self, spot: Spot) -> String;

    /// `None` if chance gave something that cannot be done.
    fn any_tweak(&self, dice: &mut Dice) -> Option<Tweak>;

    /// For each piece that a level could do without.
    fn removals(&self) -> Vec<Removal> {
        Vec::new()
    }
}
