//! One moment of a game or a search, as a board needs it.

use ratatui::style::Color;
use rustc_hash::FxHashMap;

use crate::game::{Move, Trail};
use crate::maze::route::{Finder, Progress, Trace};
use crate::maze::{Cell, Course, Direction};
use crate::modes::{AnyPlaythrough, Standing};
use crate::ui::theme::Theme;

/// The most steps drawn as a joined line. It is more than any coin maze has cells.
const LONGEST_LINE: usize = 5000;

/// How far the player or a search has got with a cell. Where cells share a dot, the greatest shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    Fresh,
    DeadEnd,
    Explored,
    Trail,
    Path,
    Frontier,
}

impl Shade {
    pub const ALL: [Self; 6] =
        [Self::Fresh, Self::DeadEnd, Self::Explored, Self::Trail, Self::Path, Self::Frontier];

    pub fn colour(self, theme: &Theme) -> Color {
        match self {
            Self::Fresh => theme.floor(),
            Self::DeadEnd => theme.tint(theme.bad, 0.22),
            Self::Explored => theme.tint(theme.blue, 0.36),
            Self::Trail => theme.tint(theme.player, 0.5),
            Self::Path => theme.player,
            Self::Frontier => theme.gold,
        }
    }

    /// For where there is no colour to tell them apart.
    pub fn glyph(self) -> char {
        [' ', '×', '∙', '∙', '•', '○'][self as usize]
    }
}

/// For each cell of a path, the directions in which the path leaves it.
#[derive(Default)]
pub struct Links(FxHashMap<Cell, u8>);

impl Links {
    fn new(steps: impl Iterator<Item = (Cell, Direction, Cell)>) -> Self {
        let mut links = Self::default();
        for (from, direction, to) in steps.take(LONGEST_LINE) {
            *links.0.entry(from).or_default() |= direction.bit();
            *links.0.entry(to).or_default() |= direction.opposite().bit();
        }
        links
    }

    fn of_line(line: &AnyPlaythrough, turn: usize) -> Self {
        let place = |turn: usize| line.standing(turn).player;
        Self::new(
            (0..turn)
                .rev()
                .filter_map(|turn| Some((place(turn), line.moves()[turn].direction()?, place(turn + 1)))),
        )
    }

    pub fn at(&self, cell: Cell) -> u8 {
        self.0.get(&cell).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.0.iter().map(|(&cell, &ways)| (cell, ways))
    }
}

pub struct Scene<'a> {
    pub course: &'a Course,
    pub standing: Standing,
    pub trail: Trail<'a>,
    /// Where the player or the search stands.
    pub player: Cell,
    pub path: Links,
    pub search: Option<(&'a Trace, usize)>,
    /// Where perfect play stands, and the whole of its route.
    pub ghost: Option<Cell>,
    pub ghost_path: Links,
    /// The cell that a hint points into, and which way.
    pub hint: Option<(Cell, Direction)>,
    pub dangers: Vec<Cell>,
    /// How far the last move's animation has got.
    pub animation: Option<f64>,
}

impl<'a> Scene<'a> {
    pub fn of_game(line: &'a AnyPlaythrough, turn: usize) -> Self {
        Self {
            course: line.course(),
            standing: line.standing(turn),
            trail: line.trail(turn),
            player: line.standing(turn).player,
            path: Links::of_line(line, turn),
            search: None,
            ghost: None,
            ghost_path: Links::default(),
            hint: None,
            dangers: Vec::new(),
            animation: None,
        }
    }

    /// `unplayed` is a line of the puzzle with no moves.
    pub fn of_search(unplayed: &'a AnyPlaythrough, trace: &'a Trace, moment: usize) -> Self {
        let player = trace.stack(moment).next().unwrap_or(unplayed.course().start);
        let mut scene = Self { player, search: Some((trace, moment)), ..Self::of_game(unplayed, 0) };
        scene.path = Links::new(scene.way_back());
        scene
    }

    /// The steps from where a search stands back to its start.
    ///
    /// The robot's way is its call stack. Another finder's leaps about at every step, so it shows only once
    /// it is the answer.
    pub fn way_back(&self) -> impl Iterator<Item = (Cell, Direction, Cell)> {
        let is_shown = |&(trace, moment): &(&Trace, usize)| {
            trace.finder == Finder::Robot || (trace.route.is_some() && moment + 1 == trace.moments().len())
        };
        let maze = &self.course.maze;
        self.search.filter(is_shown).into_iter().flat_map(move |(trace, moment)| {
            trace.stack(moment).filter_map(move |cell| {
                let parent = trace.parent(cell)?;
                maze.passages(cell).find(|&(_, next)| next == parent).map(|(way, _)| (cell, way, parent))
            })
        })
    }

    pub fn with_hint(self, step: Option<Move>) -> Self {
        let target = |way| Some((self.course.maze.step(self.player, way)?, way));
        Self { hint: step.and_then(Move::direction).and_then(target), ..self }
    }

    pub fn with_ghost(self, ghost: &AnyPlaythrough, turn: usize) -> Self {
        let place = ghost.standing(turn.min(ghost.turns())).player;
        Self { ghost: Some(place), ghost_path: Links::of_line(ghost, ghost.turns()), ..self }
    }

    pub fn with_dangers(self, line: &AnyPlaythrough, turn: usize) -> Self {
        let steps = self.course.maze.passages(self.player);
        let dangers = steps.filter(|&(way, _)| line.is_fatal(turn, Move::Step(way))).map(|(_, cell)| cell);
        Self { dangers: dangers.collect(), ..self }
    }

    /// Leaves out [`Self::path`], which takes longer to look up.
    pub fn ground(&self, cell: Cell) -> Shade {
        let Some((trace, moment)) = self.search else {
            return if self.trail.contains(cell) { Shade::Trail } else { Shade::Fresh };
        };
        match trace.progress(cell, moment) {
            Progress::Unseen => Shade::Fresh,
            Progress::Queued => Shade::Frontier,
            Progress::Entered if trace.finder == Finder::Robot => Shade::Path,
            Progress::Entered => Shade::Explored,
            Progress::DeadEnd => Shade::DeadEnd,
        }
    }

    pub fn shade(&self, cell: Cell) -> Shade {
        if self.search.is_some() && self.path.at(cell) != 0 { Shade::Path } else { self.ground(cell) }
    }

    /// Red once the game is lost.
    pub fn player_colour(&self, theme: &Theme) -> Color {
        match self.standing {
            state if state.is_won() => theme.good,
            state if state.outcome.is_some() => theme.bad,
            _ => theme.player,
        }
    }
}
