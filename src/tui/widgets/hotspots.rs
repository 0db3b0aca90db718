//! What lies where on a frame, for the mouse and the terminal's cursor.

use ratatui::layout::{Position, Rect};

use crate::tui::input::MouseTarget;

#[derive(Default)]
pub struct Hotspots {
    /// In the order of drawing, so later ones cover earlier ones.
    spots: Vec<Hotspot>,
    /// Where the player is looking. The hidden cursor goes there, for magnifiers and screen readers to follow.
    pub focus: Option<Position>,
}

struct Hotspot {
    area: Rect,
    target_at: Box<dyn Fn(Position) -> MouseTarget>,
}

impl Hotspots {
    /// `None` where the mouse must be ignored.
    pub fn at(&self, position: Position) -> Option<MouseTarget> {
        let spot = self.spots.iter().rfind(|spot| spot.area.contains(position))?;
        Some((spot.target_at)(position))
    }

    pub(crate) fn add(&mut self, area: Rect, target: MouseTarget) {
        self.add_map(area, move |_| target);
    }

    /// For an area that holds many things, such as a board.
    pub(crate) fn add_map(&mut self, area: Rect, target_at: impl Fn(Position) -> MouseTarget + 'static) {
        self.spots.push(Hotspot { area, target_at: Box::new(target_at) });
    }
}
