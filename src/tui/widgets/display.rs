//! What the terminal can show.

use ratatui::layout::Size;

/// Every screen fits this.
pub const LEAST_SIZE: Size = Size::new(80, 24);

pub fn is_too_small(size: Size) -> bool {
    size.width < LEAST_SIZE.width || size.height < LEAST_SIZE.height
}

/// What the terminal can show, and what the player has ruled out for this run whatever the settings say.
#[derive(Clone, Copy, Debug, Default)]
pub struct DisplayOptions {
    pub true_colour: bool,
    pub no_colour: bool,
    pub ascii: bool,
}
