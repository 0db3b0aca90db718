//! What lies where on a frame, for the mouse.

use ratatui::layout::{Position, Rect};

use crate::app::Pointee;

#[derive(Default)]
pub struct Hotspots {
    /// In the order of drawing, so later ones cover earlier ones.
    spots: Vec<Hotspot>,
}

struct Hotspot {
    area: Rect,
    pointee_at: Box<dyn Fn(Position) -> Pointee>,
}

impl Hotspots {
    /// `None` where the mouse must be ignored.
    pub fn at(&self, position: Position) -> Option<Pointee> {
        let spot = self.spots.iter().rfind(|spot| spot.area.contains(position))?;
        Some((spot.pointee_at)(position))
    }

    pub(super) fn add(&mut self, area: Rect, pointee: Pointee) {
        self.add_map(area, move |_| pointee);
    }

    /// For an area that holds many things, such as a board.
    pub(super) fn add_map(&mut self, area: Rect, pointee_at: impl Fn(Position) -> Pointee + 'static) {
        self.spots.push(Hotspot { area, pointee_at: Box::new(pointee_at) });
    }
}
