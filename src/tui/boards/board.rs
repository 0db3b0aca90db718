//! What each game tells the renderer. A game says what it has where, and never draws.

use ratatui::style::Color;

use super::scene::{Links, Scene};
use super::thing::Thing;
use crate::maze::{Cell, Direction};
use crate::session::SolvedLevel;
use crate::tui::widgets::{Panel, Theme};

/// One game at one turn.
pub trait Board {
    fn ground(&self) -> Ground;

    fn floor(&self, cell: Cell) -> Floor;

    /// What lies on a cell. It is asked only of those in view, since a level may have a million.
    fn thing_on(&self, cell: Cell, scene: &Scene<'_>) -> Option<Thing>;

    /// What lies across a passage.
    fn thing_across(&self, _: Cell, _: Direction) -> Option<Thing> {
        None
    }

    /// Whoever moves, besides the hero.
    fn actors(&self, _: &Theme) -> Vec<Actor> {
        Vec::new()
    }

    /// Where they have been, if that is in the way.
    fn tracks(&self, _: &Theme) -> Option<Way> {
        None
    }

    /// What they will do next.
    fn forecast(&self, _: &Scene<'_>, _: &Theme) -> Forecast {
        Forecast::default()
    }

    /// What the last move caused.
    fn effects(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Effect>;

    /// The cells whose things an overview marks, besides the start and the goals.
    fn landmarks(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// Where the player must go before any goal will do.
    fn next_target(&self) -> Option<Cell> {
        None
    }

    /// How the game stands. The first panel is the score, and what is picked up flies to its first line.
    fn panels<'a>(&self, solved: &SolvedLevel, has_sprites: bool, theme: &'a Theme) -> Vec<Panel<'a>>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// Tiles of wall and floor, usually with a wall all round.
    Maze,
    /// The same, with a number on each tile.
    Numbers,
    /// Caves and tunnels in the rock.
    Caves,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Floor {
    Wall,
    Open,
    /// No wider than the passages that it joins.
    Tunnel,
}

pub struct Actor {
    pub thing: Thing,
    /// The cells that it passed through in the last turn, ending with the one that it is on.
    pub steps: Vec<Cell>,
}

#[derive(Default)]
pub struct Forecast {
    pub way: Option<Way>,
    pub marks: Vec<Mark>,
}

/// A line from cell to cell.
pub struct Way {
    pub links: Links,
    /// What the legend shows, which also gives its colour.
    pub look: Thing,
    pub is_dotted: bool,
}

impl Way {
    pub fn new(links: Links, name: &'static str, colour: Color, is_dotted: bool) -> Self {
        Self {
            links,
            look: Thing::new(if is_dotted { "dots" } else { "way" }, name).coloured(colour),
            is_dotted,
        }
    }
}

/// A sign on the floor. It lies under whatever else is on its cell, so it hides nothing.
pub struct Mark {
    pub cell: Cell,
    pub look: Thing,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    /// It tints the floor too, so that it shows round a piece.
    Sign,
    /// The same, for a step into the cell. Where the cell is taken, it stands on the way in.
    Step,
    /// It stands on the way in, with no tint.
    Signpost,
    /// Round the edge of the cell.
    Frame,
}

impl Mark {
    pub fn arrow(cell: Cell, way: Direction, name: &'static str, colour: Color) -> Self {
        Self { cell, look: Thing::new("arrow", name).coloured(colour).facing(way), kind: MarkKind::Step }
    }
}

/// Something that happened at a cell.
pub struct Effect {
    pub cell: Cell,
    /// A word or two that say what.
    pub words: String,
    pub colour: Color,
    /// How many tiles its sparks fly.
    pub reach: f64,
    pub flight: Option<(Thing, Flight)>,
}

#[derive(Clone, Copy)]
pub enum Flight {
    ToTheCounter,
    /// Up and out of the game.
    Away,
}

impl Effect {
    pub fn burst(cell: Cell, words: impl Into<String>, colour: Color, reach: f64) -> Self {
        Self { cell, words: words.into(), colour, reach, flight: None }
    }

    pub fn with_flight(self, thing: Thing, flight: Flight) -> Self {
        Self {
            flight: Some((Thing { number: String::new(), text: None, is_faint: false, ..thing }, flight)),
            ..self
        }
    }

    pub fn taking(cell: Cell, words: impl Into<String>, thing: Thing, theme: &Theme) -> Self {
        Self::burst(cell, words, theme.gold, 0.0).with_flight(thing, Flight::ToTheCounter)
    }
}
