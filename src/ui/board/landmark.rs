//! What an overview marks with a glyph.

use ratatui::style::Color;

use crate::maze::Cell;

#[derive(Clone, Copy)]
pub struct Landmark {
    pub cell: Cell,
    pub glyph: char,
    pub colour: Color,
    /// What the legend calls it.
    pub name: &'static str,
}

impl Landmark {
    /// Marked with its initial.
    pub fn new(cell: Cell, name: &'static str, colour: Color) -> Self {
        let glyph = name.chars().next().unwrap_or(' ');
        Self { cell, glyph, colour, name }
    }
}
