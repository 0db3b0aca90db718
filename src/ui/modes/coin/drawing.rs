//! The coin maze close up.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::maze::{Cell, Direction};
use crate::modes::coin::{CoinMaze, MAX_PILE, Metal, Reach, Square};
use crate::ui::board::{CellLayout, CellSize, Scene, Shade};
use crate::ui::canvas::{Canvas, Extent, Region, Stroke, junction};
use crate::ui::modes::markers::{draw_arms, draw_markers};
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
    /// Whether its piles are drawn as copper, silver and gold.
    pub has_metals: bool,
    pub reach: &'a Reach,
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
        if self.theme.is_colourless() {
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
        let faint = theme.tint(theme.player, 0.45);
        draw_arms(canvas, layout, cell, scene.old_path.directions(cell), Stroke::Light, faint.into());
        draw_arms(canvas, layout, cell, scene.path.directions(cell), Stroke::Heavy, bold(theme.player));
        draw_arms(canvas, layout, cell, scene.ghost_path.directions(cell), Stroke::Double, bold(theme.ghost));
    }

    fn draw_contents(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { maze, scene, layout, theme, .. } = *self;
        let middle = layout.middle(cell);
        match maze.square(cell) {
            Square::Block => {}
            Square::Start => canvas.centre(middle, " S ", theme.chip(theme.dim)),
            Square::Destination => canvas.centre(middle, " D ", theme.chip(theme.good)),
            // The best route hides its piles as the player's own does, which leaves those that it misses in view.
            // An author is changing the piles, and must see them all.
            Square::Pile(_) if scene.ghost_path.contains(cell) && !scene.is_a_draft => {
                canvas.put(
                    middle,
                    junction(scene.ghost_path.directions(cell), Stroke::Double),
                    bold(theme.ghost),
                );
            }
            Square::Pile(_) if scene.path.contains(cell) => {
                let glyph = junction(scene.path.directions(cell), Stroke::Heavy);
                canvas.put(middle, glyph, bold(theme.player));
            }
            Square::Pile(coins) => self.draw_pile(canvas, cell, coins),
        }
    }

    fn draw_pile(&self, canvas: &mut Canvas<'_>, cell: Cell, coins: u8) {
        let Self { scene, layout, theme, .. } = *self;
        let Look { style, colour, stack } = match Metal::of_pile(coins).filter(|_| self.has_metals) {
            Some(metal) => Look::of_metal(metal, theme),
            None => Look::of_pile(coins, theme),
        };
        let shade = scene.shade(cell);
        let is_cut_off = scene.is_in_play && !self.reach.contains(cell);
        let style =
            if is_cut_off { cut_off_style(theme) } else { searched_style(shade, theme).unwrap_or(style) };

        let middle = layout.middle(cell);
        let is_roomy = layout.cell_size.body.height >= 3;
        let number = if is_roomy { format!("{coins:^3}") } else { format!("{coins:>3}") };
        canvas.centre(middle, &number, style);
        let crossings = scene.old_path.directions(cell) | scene.ghost_path.directions(cell);
        let is_crossed_below = crossings & Direction::South.bit() != 0;
        if shade == Shade::DeadEnd {
            canvas.put(middle.shifted(2, 0), shade.glyph(), theme.tint(theme.bad, 0.7));
        } else if is_roomy && !is_cut_off && !is_crossed_below {
            canvas.write(
                middle.shifted(-1, 1),
                &format!("{:^3}", "●".repeat(stack)),
                theme.tint(colour, 0.75),
            );
        }
    }
}

/// Of the number of a pile that a search has seen.
fn searched_style(shade: Shade, theme: &Theme) -> Option<Style> {
    match shade {
        Shade::DeadEnd => Some(cut_off_style(theme)),
        Shade::Explored => Some(Style::from(theme.ink).bg(shade.colour(theme)).underlined()),
        Shade::Frontier => Some(theme.chip(theme.gold)),
        Shade::Fresh | Shade::Trail | Shade::Path => None,
    }
}

pub(super) fn shade_look(shade: Shade, theme: &Theme) -> Line<'static> {
    match searched_style(shade, theme) {
        Some(style) if shade == Shade::DeadEnd => {
            Line::from(vec![Span::styled("5", style), Span::styled("×", theme.tint(theme.bad, 0.7))])
        }
        Some(style) => Span::styled("25", style).into(),
        None => Span::styled("━━", bold(theme.player)).into(),
    }
}

pub(super) fn cut_off_style(theme: &Theme) -> Style {
    Style::from(theme.tint(theme.dim, 0.5)).crossed_out()
}

/// How a pile is drawn.
pub(super) struct Look {
    /// Of its number.
    pub style: Style,
    colour: Color,
    /// How many `●` stand under it, where there is room.
    stack: usize,
}

impl Look {
    pub fn of_metal(metal: Metal, theme: &Theme) -> Self {
        let copper = mix(theme.bad, theme.gold, 0.3);
        let silver = mix(theme.ink, theme.ice, 0.3);
        match metal {
            Metal::Copper => Self { style: copper.into(), colour: copper, stack: 1 },
            Metal::Silver => Self { style: bold(silver), colour: silver, stack: 2 },
            Metal::Gold => Self { style: theme.chip(theme.gold), colour: theme.gold, stack: 3 },
        }
    }

    fn of_pile(coins: u8, theme: &Theme) -> Self {
        let richness = f64::from(coins) / f64::from(MAX_PILE);
        // The poorest piles are all grey and the richest all gold, which spreads out those in between.
        let gold_share = (richness * 1.6 - 0.3).clamp(0.0, 1.0);
        let colour = mix(theme.dim, theme.gold, gold_share);
        let style = if richness >= 0.7 { bold(colour) } else { colour.into() };
        Self { style, colour, stack: usize::from(coins).div_ceil(COINS_PER_GLYPH) }
    }
}
