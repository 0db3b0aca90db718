//! One moment of a game or a search, as a board needs it.

use ratatui::style::Color;
use rustc_hash::FxHashMap;

use super::shade::Shade;
use crate::game::{Move, Trail};
use crate::maze::route::{Finder, Progress, Trace};
use crate::maze::{Cell, Course, Direction, Maze};
use crate::modes::{AnyPlaythrough, Standing};
use crate::tui::widgets::theme::Theme;

/// A step that the player is advised to take.
#[derive(Clone, Copy)]
pub struct Hint {
    pub direction: Direction,
    /// The cell that the step leads to.
    pub cell: Cell,
}

pub struct Scene<'a> {
    pub course: &'a Course,
    pub standing: Standing,
    pub trail: Trail<'a>,
    /// Where the player or the search stands.
    pub player: Cell,
    /// Where the player stood before the last move.
    pub(super) came_from: Cell,
    /// East or west, whichever way the player last stepped.
    pub(super) facing: Direction,
    /// How the game has ended, in a word or two.
    pub(super) ending: Option<&'static str>,
    /// How the player or the search got there.
    pub path: Links,
    pub(super) search: Option<Search<'a>>,
    /// Where perfect play stands at this turn.
    pub ghost: Option<Cell>,
    /// The whole route of perfect play.
    pub ghost_path: Links,
    /// The way that the robot found, where the player races it.
    pub robot_path: Links,
    pub hint: Option<Hint>,
    /// The cell that a hint's idea is about.
    pub idea: Option<Cell>,
    /// Whether the player is choosing a move here, so that what helps with that is drawn.
    pub is_in_play: bool,
    /// The path that the player has backed out of.
    pub old_path: Links,
    /// The cells beside the player that it would be fatal to step to.
    pub dangers: Vec<Cell>,
    /// Whether this is in the editor, where every cell can be drawn on.
    pub is_a_draft: bool,
    /// Whether rows and columns are numbered, where there is room.
    pub has_rulers: bool,
    /// The cells that the editor points out.
    pub cursors: Vec<Cell>,
    /// The move that the pointer rests on.
    pub hovered: Option<Move>,
    /// While the last move is still being shown.
    pub seconds_since_move: Option<f64>,
}

impl<'a> Scene<'a> {
    pub fn of_game(playthrough: &'a AnyPlaythrough, turn: usize) -> Self {
        let standing = playthrough.standing(turn);
        let mut steps =
            playthrough.moves()[..turn].iter().rev().take(MOST_STEPS).filter_map(|step| step.direction());
        Self {
            course: playthrough.course(),
            standing,
            trail: playthrough.trail(turn),
            player: standing.player,
            came_from: playthrough.standing(turn.saturating_sub(1)).player,
            facing: steps.find(|way| !way.is_vertical()).unwrap_or(Direction::East),
            ending: standing.outcome.map(|outcome| playthrough.mode().words().outcome(outcome)),
            path: Links::of_playthrough(playthrough, turn),
            search: None,
            ghost: None,
            ghost_path: Links::default(),
            robot_path: Links::default(),
            hint: None,
            idea: None,
            is_in_play: false,
            old_path: Links::default(),
            dangers: Vec::new(),
            hovered: None,
            is_a_draft: false,
            has_rulers: false,
            cursors: Vec::new(),
            seconds_since_move: None,
        }
    }

    /// `unplayed` is a playthrough of the searched level with no moves.
    pub fn of_search(unplayed: &'a AnyPlaythrough, trace: &'a Trace, moment: usize) -> Self {
        let course = unplayed.course();
        let search = Search { trace, moment };
        let player = search.current_cell().unwrap_or(course.start);
        let path =
            if search.shows_path() { Links::new(search.steps_back(&course.maze)) } else { Links::default() };
        Self { player, path, search: Some(search), ..Self::of_game(unplayed, 0) }
    }

    /// `moves` has each move with the cell that it was made from.
    pub fn with_old_path(self, moves: &[(Cell, Move)]) -> Self {
        let step = |&(from, step): &(Cell, Move)| {
            let direction = step.direction()?;
            Some(Step { from, direction, to: self.course.maze.step(from, direction)? })
        };
        Self { old_path: Links::new(moves.iter().filter_map(step)), ..self }
    }

    pub fn with_hint(self, step: Option<Move>) -> Self {
        let hint = step.and_then(|step| self.hint_for(step));
        Self { hint, ..self }
    }

    /// `None` for a wait, which has no cell to point to.
    fn hint_for(&self, step: Move) -> Option<Hint> {
        let direction = step.direction()?;
        let cell = self.course.maze.step(self.player, direction)?;
        Some(Hint { direction, cell })
    }

    pub fn with_ghost(self, ghost: &AnyPlaythrough, turn: usize) -> Self {
        let last_turn = ghost.turns();
        let cell = ghost.standing(turn.min(last_turn)).player;
        Self { ghost: Some(cell), ..self.with_route(ghost) }
    }

    pub fn with_route(self, route: &AnyPlaythrough) -> Self {
        Self { ghost_path: Links::of_playthrough(route, route.turns()), ..self }
    }

    pub fn with_robot_path(self, trace: &Trace) -> Self {
        let search = Search { trace, moment: trace.moments().len() - 1 };
        Self { robot_path: Links::new(search.steps_back(&self.course.maze)), ..self }
    }

    pub fn with_dangers(self, playthrough: &AnyPlaythrough, turn: usize) -> Self {
        let mut dangers = Vec::new();
        for (direction, cell) in self.course.maze.passages(self.player) {
            if playthrough.is_fatal(turn, Move::Step(direction)) {
                dangers.push(cell);
            }
        }
        Self { dangers, ..self }
    }

    /// The cell that a large board scrolls to.
    pub(super) fn focus(&self) -> Cell {
        self.cursors.last().copied().unwrap_or(self.player)
    }

    /// Whether this shows a route finder at work, and not a game.
    pub fn is_search(&self) -> bool {
        self.search.is_some()
    }

    pub fn shade(&self, cell: Cell) -> Shade {
        if self.is_search() && self.path.contains(cell) { Shade::Path } else { self.shade_under_path(cell) }
    }

    /// Faster than [`Self::shade`], because it does not look the cell up in [`Self::path`].
    pub(super) fn shade_under_path(&self, cell: Cell) -> Shade {
        match self.search {
            Some(search) => search.shade(cell),
            None if self.trail.contains(cell) => Shade::Trail,
            None => Shade::Fresh,
        }
    }

    /// It changes once the game is over, to show how it ended.
    pub fn player_colour(&self, theme: &Theme) -> Color {
        if self.standing.is_won() {
            theme.good
        } else if self.standing.is_over() {
            theme.bad
        } else {
            theme.player
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub trace: &'a Trace,
    pub moment: usize,
}

impl Search<'_> {
    /// `None` once the robot has backed out of every cell.
    pub fn current_cell(self) -> Option<Cell> {
        self.trace.stack(self.moment).next()
    }

    pub fn is_robot(self) -> bool {
        self.trace.finder == Finder::Robot
    }

    pub fn has_found_route(self) -> bool {
        let is_last_moment = self.moment + 1 == self.trace.moments().len();
        is_last_moment && self.trace.route.is_some()
    }

    /// The robot's path is its call stack, and always shows. Another finder's path changes completely from
    /// one moment to the next, so it shows only once it is the answer.
    pub fn shows_path(self) -> bool {
        self.is_robot() || self.has_found_route()
    }

    /// The steps from the current cell back to the start.
    pub fn steps_back(self, maze: &Maze) -> impl Iterator<Item = Step> {
        self.trace
            .stack(self.moment)
            .filter_map(move |cell| Step::between(maze, cell, self.trace.parent(cell)?))
    }

    /// Those that this finder's cells can have, besides fresh.
    pub fn shades(self) -> &'static [Shade] {
        if self.is_robot() {
            &[Shade::Path, Shade::DeadEnd]
        } else {
            &[Shade::Explored, Shade::Frontier, Shade::Path]
        }
    }

    pub fn shade(self, cell: Cell) -> Shade {
        match self.trace.progress(cell, self.moment) {
            Progress::Unseen => Shade::Fresh,
            Progress::Queued => Shade::Frontier,
            Progress::Entered if self.is_robot() => Shade::Path,
            Progress::Entered => Shade::Explored,
            Progress::DeadEnd => Shade::DeadEnd,
        }
    }
}

/// Keeps a very long walk cheap to draw. It is more than any coin maze has cells.
const MOST_STEPS: usize = 5000;

/// A step from a cell to its neighbour.
pub(super) struct Step {
    pub from: Cell,
    pub direction: Direction,
    pub to: Cell,
}

impl Step {
    fn between(maze: &Maze, from: Cell, to: Cell) -> Option<Self> {
        Some(Self { from, direction: maze.way_between(from, to)?, to })
    }
}

/// For each cell of a path, the directions in which the path leaves it, as a set of [`Direction::bit`]s.
#[derive(Clone, Default)]
pub struct Links {
    directions: FxHashMap<Cell, u8>,
}

impl Links {
    /// Takes no more than the first [`MOST_STEPS`].
    pub(super) fn new(steps: impl Iterator<Item = Step>) -> Self {
        let mut links = Self::default();
        for step in steps.take(MOST_STEPS) {
            links.add(step.from, step.direction);
            links.add(step.to, step.direction.opposite());
        }
        links
    }

    /// Through cells of which each is beside the last.
    pub(super) fn through(maze: &Maze, cells: &[Cell]) -> Self {
        Self::new(cells.windows(2).filter_map(|pair| Step::between(maze, pair[0], pair[1])))
    }

    /// The player's path up to a turn.
    fn of_playthrough(playthrough: &AnyPlaythrough, turn: usize) -> Self {
        // The latest steps come first, so that a long walk loses its oldest ones.
        let latest_first = (0..turn).rev();
        Self::new(latest_first.filter_map(|turn| step_from(playthrough, turn)))
    }

    fn add(&mut self, cell: Cell, direction: Direction) {
        *self.directions.entry(cell).or_default() |= direction.bit();
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.directions.contains_key(&cell)
    }

    pub fn is_empty(&self) -> bool {
        self.directions.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.directions.iter().map(|(&cell, &directions)| (cell, directions))
    }
}

/// The step from one turn to the next. `None` if the player waited.
fn step_from(playthrough: &AnyPlaythrough, turn: usize) -> Option<Step> {
    let direction = playthrough.moves()[turn].direction()?;
    let from = playthrough.standing(turn).player;
    let to = playthrough.standing(turn + 1).player;
    Some(Step { from, direction, to })
}
