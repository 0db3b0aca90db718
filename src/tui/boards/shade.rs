//! How far the player or a search has got with a cell.

use ratatui::style::Color;

use crate::tui::widgets::theme::Theme;

/// The order matters: where cells share a dot of the overview, the greatest shade shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    /// Nobody has been here.
    Fresh,
    /// A search has been here and backed out.
    DeadEnd,
    /// A search has been here.
    Explored,
    /// The player has been here.
    Trail,
    /// On a search's path from the start.
    Path,
    /// In a search's queue.
    Frontier,
}

impl Shade {
    const ALL: [Self; 6] =
        [Self::Fresh, Self::DeadEnd, Self::Explored, Self::Trail, Self::Path, Self::Frontier];

    pub fn name(self) -> &'static str {
        match self {
            Self::Fresh => "Unseen",
            Self::DeadEnd => "Dead end",
            Self::Explored => "Visited",
            Self::Trail => "Trail",
            Self::Path => "Path",
            Self::Frontier => "Frontier",
        }
    }

    pub fn colour(self, theme: &Theme) -> Color {
        match self {
            Self::Fresh => theme.floor,
            Self::DeadEnd => theme.tint(theme.bad, 0.22),
            Self::Explored => theme.tint(theme.blue, 0.36),
            Self::Trail => theme.tint(theme.player, 0.5),
            Self::Path => theme.ghost,
            Self::Frontier => theme.gold,
        }
    }

    /// The colour of its glyph.
    pub fn ink(self, theme: &Theme) -> Color {
        match self {
            Self::Fresh => theme.wall,
            Self::DeadEnd => theme.bad,
            Self::Explored => theme.blue,
            Self::Trail => theme.player,
            Self::Path => theme.ghost,
            Self::Frontier => theme.gold,
        }
    }

    /// Tells shades apart where there is no colour.
    pub fn glyph(self) -> char {
        match self {
            Self::Fresh => ' ',
            Self::DeadEnd => '×',
            Self::Explored => '∙',
            Self::Trail | Self::Path => '•',
            Self::Frontier => '○',
        }
    }
}

/// Something for each shade, worked out once for a frame and not once for each cell.
pub struct ByShade<T>([T; 6]);

impl<T: Copy> ByShade<T> {
    pub fn new(of_shade: impl Fn(Shade) -> T) -> Self {
        Self(Shade::ALL.map(of_shade))
    }

    pub fn of(&self, shade: Shade) -> T {
        self.0[shade as usize]
    }
}
