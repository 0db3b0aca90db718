//! The short animations that show what a move did.

use std::f64::consts::TAU;

use ratatui::style::Color;

use super::cell_layout::CellLayout;
use crate::maze::Cell;
use crate::modes::Standing;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::theme::{Theme, bold};

const SPARKS_IN_A_BURST: u8 = 12;

/// One frame of an animation.
pub struct Sparks<'a, 'b> {
    pub(super) canvas: &'a mut Canvas<'b>,
    pub(super) layout: &'a CellLayout,
    /// From 0 up to 1.
    pub(super) progress: f64,
}

impl Sparks<'_, '_> {
    pub fn visible_cells(&self) -> Vec<Cell> {
        self.layout.visible_cells().collect()
    }

    /// A ring that spreads `reach` rows from a cell, and passes behind numbers and labels.
    pub fn burst(&mut self, cell: Cell, reach: f64, glyph: char, colour: Color) {
        // The ring starts clear of the piece in the middle.
        let clearance = f64::from(self.layout.cell_size.body.height) / 2.0 + 0.7;
        // It spreads fast at first, then slows.
        let spread = 1.0 - (1.0 - self.progress).powi(2);
        let radius = clearance + reach * spread;
        let middle = self.layout.middle(cell);
        let glyph = if self.progress < 0.7 { glyph } else { '\'' };
        for spark in 0..SPARKS_IN_A_BURST {
            let angle = f64::from(spark) * TAU / f64::from(SPARKS_IN_A_BURST);
            // A character is about twice as tall as it is wide.
            let right = (2.0 * radius * angle.cos()).round() as i32;
            let down = (radius * angle.sin()).round() as i32;
            let place = middle.shifted(right, down);
            if self.layout.whole_board().contains(place) && !self.canvas.has_text_at(place) {
                self.canvas.put(place, glyph, bold(colour));
            }
        }
    }

    /// A number that drifts off a cell and fades.
    pub fn gain(&mut self, cell: Cell, amount: u32, theme: &Theme) {
        let drift = (self.progress * 2.0) as i32;
        let place = self.layout.middle(cell).shifted(1 + drift, -1);
        let strength = 1.0 - self.progress.powi(3) / 2.0;
        let colour = theme.tint(theme.gold, strength);
        self.canvas.write(place, &format!("+{amount}"), bold(colour).bg(theme.paper));
    }

    /// The bursts for a win or a loss, which are the same in every game.
    pub(super) fn ending(&mut self, standing: Standing, theme: &Theme) {
        if standing.is_won() {
            // Streamers, and none of them gold, which would look like coins.
            self.burst(standing.player, 6.0, '╱', theme.ghost);
            self.burst(standing.player, 4.0, '~', theme.player);
            self.burst(standing.player, 2.0, '╲', theme.good);
        } else if standing.is_lost() {
            self.burst(standing.player, 2.5, '×', theme.bad);
        }
    }
}
