//! The dragon maze close up.

use ratatui::style::{Color, Style};

use super::colours::{cracked_wall_colour, dragon_colour, gate_colour};
use super::pieces::{
    CRACKED_WALL, DRAGON, HERO, KEY, LOCKED_EXIT, OPEN_EXIT, OPEN_GATE, ORB, PLATE, SHUT_GATE,
};
use super::sprite::{Inks, Sprite};
use crate::maze::Cell;
use crate::modes::dragon::{DragonMaze, DragonState, Event, State, Stun, Tile};
use crate::ui::board::{CellLayout, CellSize, Scene, Shade};
use crate::ui::canvas::{Canvas, Extent};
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
        self.draw_figure(canvas, &HERO, self.scene.player, self.scene.player_colour(self.theme));
        if !self.scene.is_search() {
            for (index, dragon) in self.state.dragons() {
                self.draw_dragon(canvas, index, dragon);
            }
        }
    }

    /// A search sees only walls and exits, so it is shown no other piece and no lock.
    fn tile(&self, cell: Cell) -> Tile {
        match self.state.tile(self.maze, cell) {
            tile @ (Tile::Wall | Tile::Exit) => tile,
            _ if self.scene.is_search() => Tile::Floor,
            Tile::Orb if self.scene.trail.contains(cell) => Tile::Floor,
            tile => tile,
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let theme = self.theme;
        let is_exit_open = self.state.is_unlocked || self.scene.is_search();
        let (sprite, colour) = match self.tile(cell) {
            Tile::Wall => {
                let wall = theme.solid_wall();
                return canvas.fill_region(self.layout.body(cell), wall.glyph, wall.style);
            }
            Tile::Floor => return self.draw_floor(canvas, cell),
            Tile::Exit if is_exit_open => (&OPEN_EXIT, theme.good),
            Tile::Exit => (&LOCKED_EXIT, theme.gold),
            Tile::Key => (&KEY, theme.gold),
            Tile::Orb => (&ORB, theme.ice),
            Tile::CrackedWall => (&CRACKED_WALL, cracked_wall_colour(theme)),
            Tile::Plate => (&PLATE, gate_colour(theme)),
            Tile::ShutGate => (&SHUT_GATE, gate_colour(theme)),
            Tile::OpenGate => (&OPEN_GATE, gate_colour(theme)),
        };
        sprite.draw(canvas, self.layout, cell, Inks { piece: colour, floor: theme.floor() }, theme);
    }

    fn draw_floor(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { scene, layout, theme, .. } = *self;
        let shade = scene.shade(cell);
        let floor = match shade {
            Shade::Trail => theme.tint(theme.player, 0.13),
            Shade::Path | Shade::Frontier => theme.tint(shade.colour(theme), 0.5),
            _ => shade.colour(theme),
        };
        // A chequered floor lets the steps across a room be counted.
        let spot = self.maze.course().grid().spot(cell);
        let floor =
            if (spot.row + spot.col).is_multiple_of(2) { floor } else { mix(floor, theme.wall, 0.14) };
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
        self.draw_figure(canvas, &HERO, ghost, theme.ghost);
        canvas.centre(layout.middle(ghost), "&&", theme.chip(theme.ghost));
    }

    fn draw_dragon(&self, canvas: &mut Canvas<'_>, index: usize, dragon: DragonState) {
        let Self { maze, scene, layout, theme, .. } = *self;
        let own_colour = dragon_colour(index, theme);
        let mut cell = dragon.cell();
        // A swift dragon is seen on the first of its two cells for a moment, and leaves its tracks there.
        if let Some(first) = self.first_cell_entered(index).filter(|&first| first != dragon.cell()) {
            if scene.animation.is_some_and(|progress| progress < FIRST_STEP_SHARE) {
                cell = first;
            } else if self.tile(first) == Tile::Floor && self.state.dragon_on(first).is_none() {
                canvas.centre(layout.middle(first), "''", bold(own_colour));
            }
        }
        let colour = match dragon.stun() {
            Some(Stun::Frozen) => theme.ice,
            Some(Stun::Dazed) => mix(own_colour, theme.dim, 0.6),
            None => own_colour,
        };
        self.draw_figure(canvas, &DRAGON, cell, colour);

        // One of several shows its number. Where there is room, a stunned one also shows its turns to miss.
        let has_number = maze.dragons().len() > 1;
        let is_small = layout.cell_size.body.height == 1;
        let mut label = if has_number { (index + 1).to_string() } else { String::new() };
        if dragon.stun().is_some() && !(has_number && is_small) {
            label += &format!("{}{}", if has_number { "z" } else { "" }, dragon.turns_to_miss());
        }
        canvas.centre(layout.middle(cell), &label, theme.chip(colour));
    }

    /// Where a dragon's first step of the last turn took it.
    fn first_cell_entered(&self, index: usize) -> Option<Cell> {
        self.events.iter().find_map(|&event| match event {
            Event::DragonEntered { dragon, cell } if dragon == index => Some(cell),
            _ => None,
        })
    }

    /// The floor round a hero or a dragon takes the colour of what it stands on.
    fn draw_figure(&self, canvas: &mut Canvas<'_>, sprite: &Sprite, cell: Cell, colour: Color) {
        let theme = self.theme;
        let floor = match self.tile(cell) {
            Tile::ShutGate => theme.tint(gate_colour(theme), 0.8),
            Tile::Plate | Tile::OpenGate => theme.tint(gate_colour(theme), 0.4),
            Tile::Key => theme.tint(theme.gold, 0.6),
            Tile::Orb => theme.tint(theme.ice, 0.5),
            _ => theme.floor(),
        };
        sprite.draw(canvas, self.layout, cell, Inks { piece: colour, floor }, theme);
    }
}
