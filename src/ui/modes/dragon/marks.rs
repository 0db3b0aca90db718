//! What is drawn over the dragon maze to help the player: replies, dangers and hints.

use std::collections::BTreeMap;

use ratatui::style::Style;

use super::figures::{dragon_colour, hero};
use super::sprites::{DRAGON, Piece};
use crate::game::Move;
use crate::maze::Cell;
use crate::modes::dragon::{Deed, DragonMaze, Forecast, State, Tile};
use crate::ui::board::{CellLayout, Scene};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Theme, bold};

/// Stands for waiting, where arrows stand for steps.
const WAIT: &str = "…";
/// The strength of a figure that is not there yet.
const FAINT: f64 = 0.6;

pub(super) struct Marks<'a> {
    pub maze: &'a DragonMaze,
    pub state: State,
    pub forecasts: &'a [Forecast],
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

/// The player's moves after which a dragon would end on one cell.
struct Destination {
    dragon: usize,
    moves: String,
}

/// How the moves that lead a dragon to a cell are written on it.
pub(super) fn reply_style(dragon: usize, theme: &Theme) -> Style {
    let colour = dragon_colour(dragon, theme);
    Style::new().fg(theme.tint(colour, 0.85)).bg(theme.tint(colour, 0.22))
}

impl Marks<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let Self { scene, theme, state, .. } = *self;
        if let Some(forecast) = self.forecasts.iter().find(|forecast| Some(forecast.step) == scene.hovered) {
            self.draw_reply(canvas, forecast);
        } else if scene.is_in_play && theme.marks_danger {
            for (cell, destination) in self.destinations() {
                self.draw_destination(canvas, cell, &destination);
            }
        }
        // A dragon's own cell gets no mark, which would only hide the dragon.
        for &cell in scene.dangers.iter().filter(|&&cell| state.dragon_on(cell).is_none()) {
            self.draw_mark(canvas, cell, "×", bold(theme.bad));
        }
        if let Some(cell) = scene.idea {
            self.draw_mark(canvas, cell, "✦", theme.chip(theme.gold));
        }
        if let Some(hint) = scene.hint {
            self.draw_mark(canvas, hint.cell, hint.direction.arrow(), theme.chip(theme.gold));
        }
    }

    /// Where the hero and each dragon would stand after one move, drawn faintly, and the dragons' steps there.
    fn draw_reply(&self, canvas: &mut Canvas<'_>, forecast: &Forecast) {
        let Self { maze, state, scene, layout, theme, .. } = *self;
        let step_from = |cell, way| maze.course().maze.step(cell, way);
        if let Some(cell) = forecast.step.direction().and_then(|way| step_from(scene.player, way)) {
            hero(theme.tint(theme.player, FAINT)).draw(canvas, layout.body(cell), theme.floor(), theme);
        }
        for (reply, (index, dragon)) in forecast.replies.iter().zip(state.dragons()) {
            let Some(&first) = reply.steps.first() else { continue };
            if let Some(cell) = step_from(dragon.cell(), first) {
                self.draw_mark(canvas, cell, first.arrow(), reply_style(index, theme));
            }
            let colour = theme.tint(dragon_colour(index, theme), FAINT);
            Piece { sprite: &DRAGON, colour }.draw(canvas, layout.body(reply.cell), theme.floor(), theme);
            let last = reply.steps.last().unwrap_or(&first);
            canvas.write(layout.body(reply.cell).corner, last.arrow(), theme.chip(colour));
        }
    }

    /// A fatal move has its own mark, and a dragon that stays where it is needs none.
    fn destinations(&self) -> BTreeMap<Cell, Destination> {
        let mut destinations = BTreeMap::new();
        for forecast in self.forecasts.iter().filter(|forecast| forecast.outcome.is_none()) {
            let glyph = match forecast.step {
                Move::Step(direction) => direction.arrow(),
                Move::Wait => WAIT,
            };
            for reply in
                forecast.replies.iter().filter(|it| !it.steps.is_empty() && it.deed != Deed::IsDrivenOff)
            {
                let unmarked = || Destination { dragon: reply.dragon, moves: String::new() };
                destinations.entry(reply.cell).or_insert_with(unmarked).moves += glyph;
            }
        }
        destinations
    }

    /// On the bottom row, so that whatever is on the cell can still be seen. A single row has no room for both.
    fn draw_destination(&self, canvas: &mut Canvas<'_>, cell: Cell, destination: &Destination) {
        let body = self.layout.body(cell);
        let style = reply_style(destination.dragon, self.theme);
        if self.is_bare(cell) {
            canvas.fill_region(body, ' ', style);
        } else if body.size.height == 1 {
            return;
        }
        let fits = destination.moves.chars().count() as i32 <= body.size.width;
        let text = if fits { &destination.moves } else { "**" };
        canvas.centre(self.layout.middle(cell).shifted(0, body.size.height / 2), text, style);
    }

    /// A piece on the cell must still be seen, so the mark keeps to the bottom row, or to half of a single row.
    fn draw_mark(&self, canvas: &mut Canvas<'_>, cell: Cell, glyph: &str, style: Style) {
        let middle = self.layout.middle(cell);
        let height = self.layout.cell_size.body.height;
        if self.is_bare(cell) {
            canvas.centre(middle, &glyph.repeat(2), style);
        } else if height > 1 {
            canvas.centre(middle.shifted(0, height / 2), &glyph.repeat(2), style);
        } else {
            canvas.centre(middle, glyph, style);
        }
    }

    fn is_bare(&self, cell: Cell) -> bool {
        let is_occupied = cell == self.scene.player || self.state.dragon_on(cell).is_some();
        self.state.tile(self.maze, cell) == Tile::Floor && !is_occupied
    }
}
