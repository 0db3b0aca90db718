//! What moves after a move: figures slide, sparks fly, and what was picked up goes to its counter.
//!
//! The game has already moved on when this starts, so it delays no key. The next move replaces it.

use std::f64::consts::{PI, TAU};
use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Rect;

use super::board::{Effect, Flight};
use super::thing::Thing;
use super::tiling::Tiling;
use crate::tui::context::{Context, FRAME};
use crate::tui::widgets::Painter;
use crate::tui::widgets::canvas::{Extent, Point, Region};
use crate::tui::widgets::pixels::Pixels;

/// When each part happens, in seconds after the move at normal speed.
pub(super) const HERO_SLIDE: Range<f64> = 0.0..0.14;
pub(super) const OTHERS_SLIDE: Range<f64> = 0.08..0.26;
pub(super) const EFFECTS: Range<f64> = 0.1..0.8;

const SPARKS: u8 = 10;
/// An effect moves in so few steps, and what flies is so small, that a move sends little enough to play over SSH.
const EFFECT_STEPS: f64 = 9.0;
const FLYING_SIZE: f64 = 0.6;

#[derive(Clone, Copy)]
pub struct Motion {
    since: Duration,
    seconds: f64,
}

impl Motion {
    pub fn new(seconds: f64, context: &Context) -> Self {
        Self { since: context.clock.elapsed, seconds }
    }

    /// How far it has got, at normal speed, while it lasts. Its first frame already shows a change.
    pub fn seconds(self, context: &Context) -> Option<f64> {
        let settings = context.settings();
        let elapsed = context.clock.elapsed - self.since + FRAME;
        let seconds = elapsed.as_secs_f64() * settings.animation_speed.factor();
        (seconds < self.seconds && !settings.reduced_motion).then_some(seconds)
    }
}

/// From 0 to 1.
fn progress(part: &Range<f64>, seconds: f64) -> f64 {
    ((seconds - part.start) / (part.end - part.start)).clamp(0.0, 1.0)
}

/// How far a figure has slid through some places, one `tile` apart. It jumps where a passage wraps round.
pub(super) fn along(places: &[Point], tile: Extent, slide: Range<f64>, seconds: Option<f64>) -> Point {
    let last = places.len() - 1;
    let steps = seconds.map_or(1.0, |seconds| progress(&slide, seconds)) * last as f64;
    let (from, to) = (places[steps as usize], places[last.min(steps as usize + 1)]);
    let is_beside = (to.x - from.x).abs() <= tile.width && (to.y - from.y).abs() <= tile.height;
    if is_beside { from.part_way_to(to, steps.fract()) } else { to }
}

/// `area` is the board's, and `counter` is the character that things fly to.
pub(super) fn draw(
    painter: &mut Painter<'_>,
    area: Rect,
    tiling: &Tiling,
    effect: &Effect,
    seconds: f64,
    counter: Point,
) {
    let progress = (progress(&EFFECTS, seconds) * EFFECT_STEPS).ceil() / EFFECT_STEPS;
    let middle = tiling.region(effect.cell).middle();
    if let Some((thing, flight)) = &effect.flight {
        let place = match flight {
            Flight::ToTheCounter => {
                let arc = (progress * PI).sin() * f64::from(tiling.side()) / 2.0;
                middle.part_way_to(counter.in_pixels(), progress * progress).shifted(0, -arc as i32)
            }
            Flight::Away => middle.part_way_to(middle.shifted(tiling.side(), -3 * tiling.side()), progress),
        };
        let is_faint = matches!(flight, Flight::Away) && progress > 0.6;
        draw_in_flight(painter, tiling, &Thing { is_faint, ..thing.clone() }, place);
    }
    if progress == 0.0 {
        return;
    }
    if effect.reach > 0.0 {
        draw_sparks(painter, area, tiling, effect, progress);
    }
    let width = effect.words.chars().count() as i32;
    let above = tiling.region(effect.cell).corner.in_text().y - 1 - (progress * 2.0) as i32;
    let left = Point { x: middle.x - width / 2, y: above }.kept_inside(area, width);
    let style = painter.theme.chip(effect.colour);
    painter.canvas(area).write(left, &effect.words, style);
}

fn draw_in_flight(painter: &mut Painter<'_>, tiling: &Tiling, thing: &Thing, place: Point) {
    if tiling.has_sprites {
        let side = (f64::from(tiling.side()) * FLYING_SIZE) as i32;
        thing.draw(painter, Region::round(place, tiling.tile), side.max(5));
    } else {
        let (screen, style) = (painter.buffer.area, thing.style(painter.theme));
        painter.canvas(screen).put(place.in_text(), thing.glyph(), style);
    }
}

/// A ring that spreads fast at first, and then slows and sinks.
fn draw_sparks(painter: &mut Painter<'_>, area: Rect, tiling: &Tiling, effect: &Effect, progress: f64) {
    let side = f64::from(tiling.side().max(4));
    let radius = side * (0.5 + effect.reach * (1.0 - (1.0 - progress).powi(2)));
    let middle = tiling.region(effect.cell).middle().shifted(0, (side * progress * progress / 2.0) as i32);
    let places = (0..SPARKS).map(|spark| {
        let angle = f64::from(spark) * TAU / f64::from(SPARKS) + effect.reach;
        let radius = if spark % 2 == 0 { radius } else { radius * 0.7 };
        middle.shifted((radius * angle.cos()) as i32, (radius * angle.sin()) as i32)
    });
    if !tiling.has_sprites {
        let mut canvas = painter.canvas(area);
        for place in places.map(Point::in_text) {
            if !canvas.has_text_at(place) {
                canvas.put(place, if progress < 0.7 { '*' } else { '\'' }, effect.colour);
            }
        }
        return;
    }
    let mut pixels = Pixels::new(area);
    let size = if progress < 0.6 { (tiling.side() + 7) / 10 } else { 1 };
    places.for_each(|place| pixels.dot(place, size, effect.colour));
    pixels.show(painter.buffer);
}
