//! One moment of a game or a search, as a board needs it.

use ratatui::style::Color;

use super::links::{Links, Step};
use super::search::Search;
use super::shade::Shade;
use crate::game::{Move, Trail};
use crate::maze::route::Trace;
use crate::maze::{Cell, Course, Direction};
use crate::modes::{AnyPlaythrough, Standing};
use crate::ui::theme::Theme;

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
    /// How the player or the search got there.
    pub path: Links,
    pub(super) search: Option<Search<'a>>,
    /// Where perfect play stands at this turn.
    pub ghost: Option<Cell>,
    /// The whole route of perfect play.
    pub ghost_path: Links,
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
    /// The cells that the editor points out. A large board scrolls to the last.
    pub cursors: Vec<Cell>,
    /// The move that the pointer rests on.
    pub hovered: Option<Move>,
    /// How far the last move's animation has got, from 0 up to 1.
    pub animation: Option<f64>,
}

impl<'a> Scene<'a> {
    pub fn of_game(playthrough: &'a AnyPlaythrough, turn: usize) -> Self {
        let standing = playthrough.standing(turn);
        Self {
            course: playthrough.course(),
            standing,
            trail: playthrough.trail(turn),
            player: standing.player,
            path: Links::of_playthrough(playthrough, turn),
            search: None,
            ghost: None,
            ghost_path: Links::default(),
            hint: None,
            idea: None,
            is_in_play: false,
            old_path: Links::default(),
            dangers: Vec::new(),
            hovered: None,
            is_a_draft: false,
            has_rulers: false,
            cursors: Vec::new(),
            animation: None,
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

    pub fn with_dangers(self, playthrough: &AnyPlaythrough, turn: usize) -> Self {
        let mut dangers = Vec::new();
        for (direction, cell) in self.course.maze.passages(self.player) {
            if playthrough.is_fatal(turn, Move::Step(direction)) {
                dangers.push(cell);
            }
        }
        Self { dangers, ..self }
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
