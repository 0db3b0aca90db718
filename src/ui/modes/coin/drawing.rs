//! The coin maze close up.

use ratatui::style::Style;

use crate::maze::Cell;
use crate::modes::coin::{CoinMaze, MAX_PILE, Square};
use crate::ui::board::{CellLayout, CellSize, Scene, Shade};
use crate::ui::canvas::{Canvas, Extent, Region, Stroke, junction};
use crate::ui::modes::arms::draw_arms;
use crate::ui::modes::markers::draw_markers;
use crate::ui::theme::{Theme, bold, mix};

pub(super) const CELL_SIZES: [CellSize; 5] = [
    CellSize { step: Extent::new(5, 2), body: Extent::new(3, 1) },
    CellSize { step: Extent::new(7, 3), body: Extent::new(7, 3) },
    CellSize { step: Extent::new(9, 4), body: Extent::new(9, 3) },
    CellSize { step: Extent::new(11, 5), body: Extent::new(11, 5) },
    CellSize { step: Extent::new(15, 7), body: Extent::new(15, 7) },
];

/// What each `●` under a pile stands for. The largest pile gets three.
const COINS_PER_GLYPH: usize = 34;

/// All that one frame of the close-up is drawn from.
pub(super) struct CoinDrawing<'a> {
    pub maze: &'a CoinMaze,
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

impl CoinDrawing<'_> {
    /// Neighbouring cells can share a row of the screen, so each layer is finished before the next begins.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for cell in self.layout.visible_cells() {
            self.draw_floor(canvas, cell);
        }
        for cell in self.layout.visible_cells() {
            if self.maze.square(cell) == Square::Block {
                self.draw_block(canvas, cell);
            }
        }
        for cell in self.layout.visible_cells() {
            self.draw_paths(canvas, cell);
            self.draw_contents(canvas, cell);
        }
        draw_markers(self.scene, self.layout, canvas, self.theme);
    }

    fn draw_floor(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Extent { width, height } = self.layout.cell_size.step;
        let rows_each_side = height / 2;
        let corner = self.layout.middle(cell).shifted(-width / 2, -rows_each_side);
        let size = Extent::new(width, 2 * rows_each_side + 1);
        canvas.fill_region(Region { corner, size }, ' ', Style::new().bg(self.theme.floor()));
    }

    fn draw_block(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        if self.theme.is_plain() {
            let wall = self.theme.solid_wall();
            canvas.fill_region(self.layout.body(cell), wall.glyph, wall.style);
        } else {
            // Dots let a block take exactly half of the gap above it and below it, so that blocks join up.
            let Extent { width, height } = self.layout.cell_size.step;
            let corner = self.layout.middle(cell).in_dots().shifted(-width / 2, 1 - height);
            let size = Extent::new(width, 2 * height);
            canvas.fill_dots(Region { corner, size }, self.theme.wall);
        }
    }

    fn draw_paths(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { scene, layout, theme, .. } = *self;
        draw_arms(canvas, layout, cell, scene.ghost_path.directions(cell), Stroke::Light, theme.ghost.into());
        draw_arms(canvas, layout, cell, scene.path.directions(cell), Stroke::Heavy, bold(theme.player));
    }

    fn draw_contents(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { maze, scene, layout, theme } = *self;
        let middle = layout.middle(cell);
        match maze.square(cell) {
            Square::Block => {}
            Square::Start => canvas.centre(middle, " S ", theme.chip(theme.dim)),
            Square::Destination => canvas.centre(middle, " D ", theme.chip(theme.good)),
            Square::Pile(_) if scene.path.contains(cell) => {
                let glyph = junction(scene.path.directions(cell), Stroke::Heavy);
                canvas.put(middle, glyph, bold(theme.player));
            }
            Square::Pile(coins) => self.draw_pile(canvas, cell, coins),
        }
    }

    fn draw_pile(&self, canvas: &mut Canvas<'_>, cell: Cell, coins: u8) {
        let Self { scene, layout, theme, .. } = *self;
        let richness = f64::from(coins) / f64::from(MAX_PILE);
        // The poorest piles are all grey and the richest all gold, which spreads out those in between.
        let gold_share = (richness * 1.6 - 0.3).clamp(0.0, 1.0);
        let colour = mix(theme.dim, theme.gold, gold_share);
        let shade = scene.shade(cell);
        let style = match shade {
            Shade::DeadEnd => Style::from(theme.tint(theme.dim, 0.5)).crossed_out(),
            Shade::Explored => Style::from(theme.ink).bg(shade.colour(theme)).underlined(),
            Shade::Frontier => theme.chip(theme.gold),
            _ if richness >= 0.7 => bold(colour),
            _ => colour.into(),
        };

        let middle = layout.middle(cell);
        let is_roomy = layout.cell_size.body.height >= 3;
        let number = if is_roomy { format!("{coins:^3}") } else { format!("{coins:>3}") };
        canvas.centre(middle, &number, style);
        if shade == Shade::DeadEnd {
            canvas.put(middle.shifted(2, 0), shade.glyph(), theme.tint(theme.bad, 0.7));
        } else if is_roomy && scene.ghost.is_none() {
            let glyphs = "●".repeat(usize::from(coins).div_ceil(COINS_PER_GLYPH));
            canvas.write(middle.shifted(-1, 1), &format!("{glyphs:^3}"), theme.tint(colour, 0.75));
        }
    }
}
