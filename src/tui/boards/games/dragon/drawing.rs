//! The dragon maze close up.

use super::figures::{DragonFigure, hero, piece_of};
use super::masonry::{Exposure, Masonry};
use super::sprites::Piece;
use crate::maze::Cell;
use crate::maze::Direction::{self, East, North, South, West};
use crate::modes::dragon::{DragonMaze, DragonState, Event, State, Tile};
use crate::tui::boards::{CellLayout, CellSize, Scene};
use crate::tui::widgets::canvas::{Canvas, Extent};
use crate::tui::widgets::theme::Theme;

pub(super) const CELL_SIZES: [CellSize; 7] =
    [square(1), trimmed(NARROW), NARROW, trimmed(square(2)), square(2), square(3), square(4)];

/// For a maze that is a little too wide for square cells of two rows.
const NARROW: CellSize = CellSize::new(Extent::new(3, 2), Extent::new(3, 2));

/// On each cell of the best route.
pub(super) const ROUTE_MARK: char = '○';

/// How much of a move's animation a swift dragon spends on the first of its two cells.
const FIRST_STEP_SHARE: f64 = 0.4;

/// A cell that looks square and touches its neighbours.
const fn square(rows: i32) -> CellSize {
    let size = Extent::new(2 * rows, rows);
    CellSize::new(size, size)
}

/// With thinner walls at the top and the bottom, which lets a maze of eleven rows fit the smallest screen.
const fn trimmed(size: CellSize) -> CellSize {
    CellSize { trim: 1, ..size }
}

/// All that one frame of the close-up is drawn from.
pub(super) struct DragonDrawing<'a> {
    pub maze: &'a DragonMaze,
    pub state: State,
    /// What the last move caused.
    pub events: &'a [Event],
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

impl DragonDrawing<'_> {
    /// Later things cover earlier ones.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let Self { maze, scene, layout, theme, .. } = *self;
        let masonry =
            Masonry::new((scene.is_a_draft || !maze.dragons().is_empty()) && !scene.is_search(), theme);
        for cell in layout.visible_cells() {
            self.draw_tile(canvas, cell, &masonry);
        }
        if let Some(ghost) = scene.ghost {
            hero(theme.ghost).draw(canvas, layout.body(ghost), theme.floor(), theme);
            canvas.centre(layout.middle(ghost), "&&", theme.chip(theme.ghost));
        }
        let body = layout.body(scene.player);
        hero(scene.player_colour(theme)).draw(canvas, body, theme.floor(), theme);
        if let Some(piece) = self.piece_on(scene.player).filter(|_| !scene.standing.is_won()) {
            piece.draw_badge(canvas, body, theme);
        }
        if !scene.is_search() {
            for (index, dragon) in self.state.dragons() {
                self.draw_dragon(canvas, index, dragon);
            }
        }
    }

    /// A search sees only walls and exits, so it is shown no other piece and no lock.
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.state.tile(self.maze, cell) {
            tile @ (Tile::Wall | Tile::Exit) => tile,
            _ if self.scene.is_search() => Tile::Floor,
            Tile::Orb if self.scene.trail.contains(cell) => Tile::Floor,
            tile => tile,
        }
    }

    pub fn piece_on(&self, cell: Cell) -> Option<Piece> {
        piece_of(self.tile(cell), self.state.is_unlocked || self.scene.is_search(), self.theme)
    }

    /// Whether nothing but floor is there.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Floor && !self.is_occupied(cell)
    }

    pub fn is_occupied(&self, cell: Cell) -> bool {
        cell == self.scene.player || Some(cell) == self.scene.ghost || self.state.dragon_on(cell).is_some()
    }

    fn draw_tile(&self, canvas: &mut Canvas<'_>, cell: Cell, masonry: &Masonry) {
        let Self { maze, scene, layout, theme, .. } = *self;
        let grid = maze.course().grid();
        let body = layout.body(cell);
        match maze.tile(cell) {
            // On a board that scrolls, stones would add much to what each step sends to the terminal.
            Tile::Wall if layout.scrolls => return masonry.draw_flat_wall(canvas, body),
            Tile::Wall => return masonry.draw_wall(canvas, body, self.exposure(cell)),
            _ => {}
        }
        let floor = masonry.floor(scene.shade(cell), grid.spot(cell));
        if let Some(piece) = self.piece_on(cell) {
            return piece.draw(canvas, body, floor.colour, theme);
        }
        floor.draw(canvas, body);
        if scene.ghost_path.contains(cell) {
            canvas.put(body.middle().shifted(-1, 0), ROUTE_MARK, theme.ghost);
        }
    }

    fn exposure(&self, wall: Cell) -> Exposure {
        let grid = self.maze.course().grid();
        let is_open = |cell: Cell| self.maze.tile(cell) != Tile::Wall;
        let beside = |cell, ways: [Direction; 2]| {
            ways.into_iter().filter_map(move |way| grid.beside(cell, way)).chain([cell])
        };
        let mut round_about = beside(wall, [North, South]).flat_map(|cell| beside(cell, [West, East]));
        if grid.beside(wall, South).is_some_and(is_open) {
            Exposure::ToTheSouth
        } else if round_about.any(is_open) {
            Exposure::Bare
        } else {
            Exposure::Buried
        }
    }

    fn draw_dragon(&self, canvas: &mut Canvas<'_>, index: usize, dragon: DragonState) {
        let Self { maze, scene, layout, theme, .. } = *self;
        // A swift dragon is seen on the first of its two cells for a moment.
        let is_on_its_way = scene.animation.is_some_and(|progress| progress < FIRST_STEP_SHARE);
        let cell = self.first_cell_entered(index).filter(|_| is_on_its_way).unwrap_or(dragon.cell());
        DragonFigure::new(maze, index, dragon, theme).draw(canvas, layout.body(cell), theme);
        if let Some(piece) = self.piece_on(cell) {
            piece.draw_badge(canvas, layout.body(cell), theme);
        }
    }

    /// Where a dragon's first step of the last turn took it.
    pub fn first_cell_entered(&self, index: usize) -> Option<Cell> {
        self.events.iter().find_map(|&event| match event {
            Event::DragonEntered { dragon, cell } if dragon == index => Some(cell),
            _ => None,
        })
    }
}
