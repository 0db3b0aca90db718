//! A place on a timeline, how it moves, and how it is drawn.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::game::Mistake;
use crate::store::Settings;
use crate::tui::context::Clock;
use crate::tui::input::{Action, MouseTarget};
use crate::tui::widgets::canvas::Point;
use crate::tui::widgets::{Painter, bold};

/// At normal speed nothing plays slower than this many steps a second, or takes longer than this many seconds.
const LEAST_RATE: f64 = 4.0;
const MOST_SECONDS: f64 = 10.0;
/// Time counts for no more than this between two frames, so that help or a suspend pauses the show.
const LONGEST_GAP: Duration = Duration::from_millis(250);
const FASTEST: i32 = 4;

pub struct Playhead {
    pub at: usize,
    pub last: usize,
    pub playing: bool,
    /// How often the speed has been doubled. It is negative if it has been halved.
    pub doublings: i32,
    /// How many things its timeline shows in turn. Each is given the time of one.
    pub(super) parts: u8,
    /// The part of a step that has passed since the last whole one.
    fraction: f64,
    seen: Option<Duration>,
}

impl Playhead {
    pub(super) fn new(last: usize, at: usize, playing: bool) -> Self {
        Self { at, last, playing: playing && at < last, doublings: 0, parts: 1, fraction: 0.0, seen: None }
    }

    fn normal_rate(&self) -> f64 {
        (self.last as f64 / MOST_SECONDS / f64::from(self.parts)).max(LEAST_RATE)
    }

    pub(super) fn advance(&mut self, clock: Clock, settings: Settings) {
        let last_seen = self.seen.replace(clock.elapsed).unwrap_or(clock.elapsed);
        if !self.playing {
            return;
        }
        let gap = (clock.elapsed - last_seen).min(LONGEST_GAP);
        let rate = self.normal_rate() * 2_f64.powi(self.doublings) * settings.animation_speed.factor();
        self.fraction += gap.as_secs_f64() * rate;
        self.at = self.last.min(self.at + self.fraction as usize);
        self.fraction = self.fraction.fract();
        self.playing = self.at < self.last;
    }

    /// Playing from the end starts again.
    pub(super) fn toggle(&mut self) {
        if self.at == self.last { self.restart(0, self.last) } else { self.playing = !self.playing }
    }

    pub(super) fn restart(&mut self, at: usize, last: usize) {
        *self = Self {
            doublings: self.doublings,
            parts: self.parts,
            seen: self.seen,
            ..Self::new(last, at, true)
        };
    }

    pub(super) fn seek(&mut self, at: usize) {
        self.at = at.min(self.last);
        self.playing = false;
        self.fraction = 0.0;
    }

    /// Even the longest search can be slowed to about a step a second.
    pub(super) fn change_speed(&mut self, change: i32) {
        self.doublings = (self.doublings + change).clamp(-(self.normal_rate().log2() as i32), FASTEST);
    }

    /// On the bottom of a board's frame.
    pub(super) fn draw(&self, painter: &mut Painter<'_>, board: Rect, mistakes: &[Mistake]) {
        let theme = painter.theme;
        let Self { at, last, playing, .. } = *self;
        let state = if playing { "  ▸ " } else { " || " };
        let counter = format!(" {at:>0$}/{last} {1:>4} ", last.to_string().len(), self.speed());
        let left = Point { x: i32::from(board.x) + 1, y: i32::from(board.bottom()) - 1 };
        let bar = left.shifted(4, 0);
        let width = i32::from(board.width) - 6 - counter.chars().count() as i32;
        let column_of = |step: usize| (step as i64 * i64::from(width - 1) / last.max(1) as i64) as i32;

        let mut canvas = painter.canvas(board);
        canvas.write(left, state, bold(theme.accent));
        canvas.fill(bar, (width, 1), '─', theme.dim);
        canvas.fill(bar, (column_of(at), 1), '━', bold(theme.accent));
        for mistake in mistakes {
            canvas.put(bar.shifted(column_of(mistake.turn - 1), 0), '×', bold(theme.bad));
        }
        canvas.put(bar.shifted(column_of(at), 0), '●', bold(theme.ink));
        canvas.write(bar.shifted(width, 0), &counter, theme.ink);

        let button = Rect::new(board.x + 1, board.bottom() - 1, 4, 1);
        painter.hotspots.add(button, MouseTarget::Action(Action::PlayPause));
        let track = Rect { x: button.right(), width: width as u16, ..button };
        // Rounded, so that a click on the knob or on a mistake lands on it.
        let moment_at =
            move |x: u16| (f64::from(x - track.x) * last as f64 / f64::from(width - 1)).round() as usize;
        painter.hotspots.add_map(track, move |position| MouseTarget::Moment(moment_at(position.x)));
    }

    fn speed(&self) -> String {
        let factor = 1 << self.doublings.abs();
        if self.doublings < 0 { format!("1/{factor}×") } else { format!("{factor}×") }
    }
}
