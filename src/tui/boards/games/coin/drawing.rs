//! The coin maze close up.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::maze::{Cell, Direction};
use crate::modes::coin::pieces::{BLOCK, GOAL, PILE, START};
use crate::modes::coin::{CoinMaze, MAX_PILE, Metal, Reach, Square};
use crate::tui::boards::games::markers::{draw_arms, draw_markers, help_entries, is_covered, player_entry};
use crate::tui::boards::{CellLayout, CellSize, LegendEntry, Scene, Shade};
use crate::tui::widgets::canvas::{Canvas, Extent, Region, Stroke, junction};
use crate::tui::widgets::theme::{Theme, bold, mix};

pub(super) const CELL_SIZES: [CellSize; 5] = [
    CellSize::new(Extent::new(5, 2), Extent::new(3, 1)),
    CellSize::new(Extent::new(7, 3), Extent::new(7, 3)),
    CellSize::new(Extent::new(9, 4), Extent::new(9, 3)),
    CellSize::new(Extent::new(11, 5), Extent::new(11, 5)),
    CellSize::new(Extent::new(15, 7), Extent::new(15, 7)),
];

/// What each `●` under a pile stands for. The largest pile gets three.
const COINS_PER_GLYPH: usize = 34;

/// Follows a pile that is out of reach, since not every terminal can dim text or strike it through.
const CROSS: char = '×';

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

    pub fn legend(&self) -> Vec<LegendEntry> {
        let Self { maze, scene, layout, theme, .. } = *self;
        let cells: Vec<Cell> = layout.visible_cells().filter(|&cell| !is_covered(cell, scene)).collect();
        let has = |square| cells.iter().any(|&cell| maze.square(cell) == square);
        let entry = |square, name| LegendEntry::new(square_look(square, theme), name);
        let piles = cells.iter().filter_map(|&cell| Some((cell, self.pile_on_show(cell)?)));
        let (cut_off, within_reach): (Vec<_>, Vec<_>) = piles.partition(|&(cell, _)| self.is_cut_off(cell));

        let mut entries = vec![player_entry(scene, theme)];
        entries.extend(has(Square::Destination).then(|| entry(Square::Destination, GOAL.label)));
        if self.has_metals {
            for (metal, name) in Metal::ALL.into_iter().zip(["Copper", "Silver", "Gold"]) {
                let is_there = within_reach.iter().any(|&(_, coins)| coins == metal.coins());
                entries.extend(is_there.then(|| entry(Square::Pile(metal.coins()), name)));
            }
        } else if let Some(coins) = within_reach.iter().map(|&(_, coins)| coins).max() {
            entries.push(LegendEntry::new(
                Span::styled(format!("{coins:>3}"), Look::of_pile(coins, theme).style),
                PILE.label,
            ));
        }
        entries.extend(has(Square::Block).then(|| entry(Square::Block, BLOCK.label)));
        if has(Square::Start) {
            entries.push(LegendEntry::new(Span::styled(" S ", theme.chip(theme.dim)), START.label));
        }
        if !scene.path.is_empty() {
            entries.push(LegendEntry::new(Span::styled("━━━", bold(theme.player)), "Path"));
        }
        if let Some(&(_, coins)) = cut_off.first() {
            entries.push(LegendEntry::new(crossed_out_look(coins, theme), "Cut off"));
        }
        if cells.iter().any(|&cell| scene.old_path.directions(cell) & !scene.path.directions(cell) != 0) {
            entries.push(LegendEntry::new(Span::styled("───", old_path_colour(theme)), "Undone"));
        }
        entries.extend(help_entries(scene, theme));
        entries
    }

    /// The best route hides its piles as the player's own does, which leaves those that it misses in view.
    /// An author is changing the piles, and must see them all.
    fn is_under_best_route(&self, cell: Cell) -> bool {
        self.scene.ghost_path.contains(cell) && !self.scene.is_a_draft
    }

    fn pile_on_show(&self, cell: Cell) -> Option<u8> {
        let Square::Pile(coins) = self.maze.square(cell) else { return None };
        (!self.is_under_best_route(cell) && !self.scene.path.contains(cell)).then_some(coins)
    }

    fn is_cut_off(&self, cell: Cell) -> bool {
        self.scene.is_in_play && !self.reach.contains(cell)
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
        let faint = old_path_colour(theme);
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
            Square::Pile(_) if self.is_under_best_route(cell) => {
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
        let is_cut_off = self.is_cut_off(cell);
        let style =
            if is_cut_off { cut_off_style(theme) } else { searched_style(shade, theme).unwrap_or(style) };

        let middle = layout.middle(cell);
        let is_roomy = layout.cell_size.body.height >= 3;
        let number = if is_roomy { format!("{coins:^3}") } else { format!("{coins:>3}") };
        canvas.centre(middle, &number, style);
        let crossings = scene.old_path.directions(cell) | scene.ghost_path.directions(cell);
        let is_crossed_below = crossings & Direction::South.bit() != 0;
        if is_cut_off || shade == Shade::DeadEnd {
            let after_the_number = middle.shifted(number.trim_end().len() as i32 - 1, 0);
            canvas.put(after_the_number, CROSS, cross_colour(theme));
        } else if is_roomy && !is_crossed_below {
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
        Some(_) if shade == Shade::DeadEnd => crossed_out_look(5, theme),
        Some(style) => Span::styled("25", style).into(),
        None => Span::styled("━━", bold(theme.player)).into(),
    }
}

pub fn square_look(square: Square, theme: &Theme) -> Span<'static> {
    let wall = theme.solid_wall();
    match square {
        Square::Block => Span::styled(wall.glyph.to_string().repeat(3), wall.style),
        Square::Start => Span::styled(" @ ", theme.chip(theme.player)),
        Square::Destination => Span::styled(" D ", theme.chip(theme.good)),
        Square::Pile(coins) => {
            let style =
                Metal::of_pile(coins).map_or(bold(theme.gold), |metal| Look::of_metal(metal, theme).style);
            Span::styled(format!("{coins:^3}"), style)
        }
    }
}

fn old_path_colour(theme: &Theme) -> Color {
    theme.tint(theme.player, 0.45)
}

fn crossed_out_look(coins: u8, theme: &Theme) -> Line<'static> {
    let number = Span::styled(coins.to_string(), cut_off_style(theme));
    Line::from(vec![number, Span::styled(CROSS.to_string(), cross_colour(theme))])
}

fn cross_colour(theme: &Theme) -> Color {
    theme.tint(theme.bad, 0.7)
}

fn cut_off_style(theme: &Theme) -> Style {
    Style::from(theme.tint(theme.dim, 0.5)).crossed_out()
}

/// How a pile is drawn.
struct Look {
    /// Of its number.
    style: Style,
    colour: Color,
    /// How many `●` stand under it, where there is room.
    stack: usize,
}

impl Look {
    fn of_metal(metal: Metal, theme: &Theme) -> Self {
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
