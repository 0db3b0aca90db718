//! The dragon maze close up.

use ratatui::style::{Color, Style};

use super::pieces::{DRAGON, HERO, KEY, LOCKED_EXIT, OPEN_EXIT, ORB};
use super::sprite::Sprite;
use crate::maze::Cell;
use crate::modes::dragon::{DragonMaze, Event, State, Tile};
use crate::ui::board::{CellLayout, CellSize, Scene, Shade};
use crate::ui::canvas::{Canvas, Extent, arrow};
use crate::ui::theme::{Theme, bold, mix};

pub(super) const CELL_SIZES: [CellSize; 5] = [square(1), square(2), square(3), square(4), square(6)];

/// How much of a move's animation a swift dragon spends on the first of its two cells.
const FIRST_STEP_SHARE: f64 = 0.4;

/// A cell that looks square and touches its neighbours.
const fn square(rows: i32) -> CellSize {
    let size = Extent::new(2 * rows, rows);
    CellSize { step: size, body: size }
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
        for cell in self.layout.visible_cells() {
            self.draw_tile(canvas, cell);
        }
        self.draw_ghost(canvas);
        self.draw_sprite(canvas, &HERO, self.scene.player, self.scene.player_colour(self.theme));
        if !self.scene.is_search() {
            self.draw_dragon(canvas);
        }
        self.draw_dangers(canvas);
        self.draw_hint(canvas);
    }

    /// A search sees only walls and exits, so it is shown no items and no locks.
    fn draw_tile(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { maze, scene, theme, .. } = *self;
        let tile = maze.tile(cell);
        if tile == Tile::Wall {
            let wall = theme.solid_wall();
            canvas.fill_region(self.layout.body(cell), wall.glyph, wall.style);
            return;
        }
        self.draw_floor(canvas, cell);
        let is_exit_open = self.state.is_unlocked || scene.is_search();
        match tile {
            Tile::Exit if is_exit_open => self.draw_sprite(canvas, &OPEN_EXIT, cell, theme.good),
            Tile::Exit => self.draw_sprite(canvas, &LOCKED_EXIT, cell, theme.gold),
            Tile::Key if self.shows_item(cell) => self.draw_sprite(canvas, &KEY, cell, theme.gold),
            Tile::Orb if self.shows_item(cell) => self.draw_sprite(canvas, &ORB, cell, theme.ice),
            Tile::Key | Tile::Orb | Tile::Floor | Tile::Wall => {}
        }
    }

    fn shows_item(&self, cell: Cell) -> bool {
        let is_taken = self.scene.trail.contains(cell);
        !is_taken && !self.scene.is_search()
    }

    fn draw_floor(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { scene, layout, theme, .. } = *self;
        let shade = scene.shade(cell);
        let floor = match shade {
            Shade::Trail => theme.tint(theme.player, 0.13),
            Shade::Path | Shade::Frontier => theme.tint(shade.colour(theme), 0.5),
            _ => shade.colour(theme),
        };
        canvas.fill_region(layout.body(cell), ' ', Style::new().bg(floor));

        let middle = layout.middle(cell);
        let ink = if shade == Shade::Trail { shade.colour(theme) } else { mix(floor, theme.ink, 0.4) };
        canvas.put(middle, shade.glyph(), ink);
        if scene.ghost_path.contains(cell) {
            canvas.put(middle.shifted(-1, 0), '○', theme.ghost);
        }
    }

    fn draw_ghost(&self, canvas: &mut Canvas<'_>) {
        let Self { scene, layout, theme, .. } = *self;
        let Some(ghost) = scene.ghost else { return };
        self.draw_sprite(canvas, &HERO, ghost, theme.ghost);
        canvas.centre(layout.middle(ghost), "&&", theme.chip(theme.ghost));
    }

    fn draw_dragon(&self, canvas: &mut Canvas<'_>) {
        let Self { scene, layout, theme, .. } = *self;
        let Some(dragon) = self.state.dragon else { return };
        let mut cell = dragon.cell();
        // A swift dragon is seen on the first of its two cells for a moment, and leaves its tracks there.
        if let Some(first) = self.first_cell_entered()
            && first != dragon.cell()
        {
            canvas.centre(layout.middle(first), "''", bold(theme.bad));
            if scene.animation.is_some_and(|progress| progress < FIRST_STEP_SHARE) {
                cell = first;
            }
        }
        if dragon.turns_to_miss > 0 {
            self.draw_sprite(canvas, &DRAGON, cell, theme.ice);
            let digit = char::from(b'0' + dragon.turns_to_miss);
            canvas.put(layout.middle(cell), digit, theme.chip(theme.ice));
        } else {
            self.draw_sprite(canvas, &DRAGON, cell, theme.bad);
        }
    }

    /// Where the dragon's first step of the last turn took it.
    fn first_cell_entered(&self) -> Option<Cell> {
        self.events.iter().find_map(|event| match event {
            Event::DragonEntered(cell) => Some(*cell),
            Event::TookKey | Event::TookOrb => None,
        })
    }

    /// The dragon's own cell gets no mark, which would only hide the dragon.
    fn draw_dangers(&self, canvas: &mut Canvas<'_>) {
        let dragon_cell = self.state.dragon.map(|dragon| dragon.cell());
        for &cell in &self.scene.dangers {
            if Some(cell) != dragon_cell {
                self.draw_mark(canvas, cell, "×", bold(self.theme.bad));
            }
        }
    }

    fn draw_hint(&self, canvas: &mut Canvas<'_>) {
        if let Some(hint) = self.scene.hint {
            self.draw_mark(canvas, hint.cell, arrow(hint.direction), self.theme.chip(self.theme.gold));
        }
    }

    /// A piece on the cell must still be seen, so the mark keeps to the bottom row, or to half of a single row.
    fn draw_mark(&self, canvas: &mut Canvas<'_>, cell: Cell, glyph: &str, style: Style) {
        let is_bare = self.maze.tile(cell) == Tile::Floor || self.scene.trail.contains(cell);
        let middle = self.layout.middle(cell);
        let height = self.layout.cell_size.body.height;
        if is_bare {
            canvas.centre(middle, &glyph.repeat(2), style);
        } else if height > 1 {
            canvas.centre(middle.shifted(0, height / 2), &glyph.repeat(2), style);
        } else {
            canvas.centre(middle, glyph, style);
        }
    }

    fn draw_sprite(&self, canvas: &mut Canvas<'_>, sprite: &Sprite, cell: Cell, colour: Color) {
        sprite.draw(canvas, self.layout, cell, colour, self.theme);
    }
}
