//! The short animations that show what a move did.

use std::f64::consts::TAU;

use ratatui::style::Color;

use super::{Lattice, Scene};
use crate::game::Event;
use crate::maze::Cell;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Theme, bold};

pub(super) fn draw(scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme) {
    let Some(progress) = scene.beat else { return };
    let state = scene.position.state;
    let mut burst = |cell: Cell, reach: f64, glyph: char, colour: Color| {
        // Fast at first, then slowing, and always clear of the piece in the middle.
        let radius = f64::from(lattice.pitch.body.1) / 2.0 + 0.7 + reach * (1.0 - (1.0 - progress).powi(2));
        for angle in (0..12).map(|spark| f64::from(spark) * TAU / 12.0) {
            let (right, down) = (2.0 * radius * angle.cos(), radius * angle.sin());
            let place = lattice.middle(cell).shifted(right.round() as i32, down.round() as i32);
            canvas.put(place, if progress < 0.7 { glyph } else { '∙' }, bold(colour));
        }
    };
    match state.outcome {
        Some(_) if state.is_won() => [(6.0, theme.gold), (3.0, theme.good)]
            .into_iter()
            .for_each(|(reach, colour)| burst(scene.player, reach, '★', colour)),
        Some(_) => burst(scene.player, 2.5, '×', theme.bad),
        None => {}
    }
    for event in &scene.events {
        match event {
            Event::Unlocked => {
                scene.board.course().goals().iter().for_each(|&exit| burst(exit, 2.0, '✦', theme.good))
            }
            Event::Froze => state.foe.iter().for_each(|dragon| burst(dragon.cell, 2.0, '*', theme.ice)),
            Event::Collected(_) | Event::FoeEntered(_) => {}
        }
    }
    if let Some(Event::Collected(worth)) = scene.events.first() {
        let place = lattice.middle(scene.player).shifted(1, -1);
        let colour = theme.tint(theme.gold, 1.0 - progress.powi(3) / 2.0);
        canvas.write(
            place.shifted((progress * 2.0) as i32, 0),
            &format!("+{worth}"),
            bold(colour).bg(theme.paper),
        );
    }
}
