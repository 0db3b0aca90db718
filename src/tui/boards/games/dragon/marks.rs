//! What is drawn over the dragon maze to help the player: where dragons may go, dangers and hints.
//!
//! An arrow is always a move of the player's, and never a dragon's.

use std::collections::BTreeMap;

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::drawing::DragonDrawing;
use super::figures::{DragonFigure, dragon, dragon_colour, hero};
use crate::maze::{Cell, Direction};
use crate::modes::dragon::{Deed, Forecast};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::theme::{Theme, bold};

/// The strength of a figure that is not there yet.
const FAINT: f64 = 0.6;

#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// Some move of the player's would bring this dragon here.
    MayGo {
        dragon: usize,
        initial: char,
    },
    /// A step here is fatal.
    Danger,
    /// A swift dragon ran through here.
    Tracks {
        dragon: usize,
    },
    /// A hint's idea is about this cell.
    Idea,
    Hint(Direction),
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::MayGo { .. } => "May go",
            Self::Danger => "Danger",
            Self::Tracks { .. } => "Tracks",
            Self::Idea => "Look",
            Self::Hint(_) => "Hint",
        }
    }

    /// Two characters, of which the second can stand alone.
    pub fn look(self, theme: &Theme) -> Span<'static> {
        match self {
            Self::MayGo { dragon, initial } => {
                let colour = dragon_colour(dragon, theme);
                Span::styled(format!("{initial}?"), colour).bg(theme.tint(colour, 0.16))
            }
            Self::Danger => Span::styled("××", bold(theme.bad)),
            Self::Tracks { dragon } => Span::styled("''", bold(dragon_colour(dragon, theme))),
            Self::Idea => Span::styled("✦✦", theme.chip(theme.gold)),
            Self::Hint(direction) => Span::styled(direction.arrow().repeat(2), theme.chip(theme.gold)),
        }
    }
}

pub(super) struct Marks<'a> {
    pub drawing: &'a DragonDrawing<'a>,
    pub forecasts: &'a [Forecast],
}

impl Marks<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        if let Some(forecast) = self.hovered() {
            self.draw_reply(canvas, forecast);
        }
        for (cell, mark) in self.by_cell() {
            self.draw_mark(canvas, cell, mark);
        }
    }

    /// A cell has one mark at most, so later ones replace earlier ones.
    pub fn by_cell(&self) -> BTreeMap<Cell, Mark> {
        let DragonDrawing { state, scene, theme, .. } = *self.drawing;
        let mut marks = BTreeMap::new();
        if self.hovered().is_none() {
            marks.extend(self.tracks());
            if scene.is_in_play && theme.marks_danger {
                marks.extend(self.destinations());
            }
        }
        // A dragon that is awake is its own warning, but one that is stunned looks safe to step on.
        let has_a_dragon_awake =
            |cell| state.dragons().any(|(_, it)| it.cell() == cell && it.stun().is_none());
        let dangers = scene.dangers.iter().filter(|&&cell| !has_a_dragon_awake(cell));
        marks.extend(dangers.map(|&cell| (cell, Mark::Danger)));
        marks.extend(scene.idea.map(|cell| (cell, Mark::Idea)));
        marks.extend(scene.hint.map(|hint| (hint.cell, Mark::Hint(hint.direction))));
        marks
    }

    fn hovered(&self) -> Option<&Forecast> {
        self.forecasts.iter().find(|forecast| Some(forecast.step) == self.drawing.scene.hovered)
    }

    fn tracks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.drawing.state.dragons().filter_map(|(dragon, _)| {
            let cell = self.drawing.first_cell_entered(dragon)?;
            self.drawing.is_bare(cell).then_some((cell, Mark::Tracks { dragon }))
        })
    }

    /// A fatal move has its own mark, and a cell with a figure on it has no room for one.
    fn destinations(&self) -> Vec<(Cell, Mark)> {
        let DragonDrawing { maze, state, theme, .. } = *self.drawing;
        let mut destinations = Vec::new();
        for forecast in self.forecasts.iter().filter(|forecast| forecast.outcome.is_none()) {
            for (reply, (dragon, now)) in forecast.replies.iter().zip(state.dragons()) {
                if reply.deed != Deed::IsDrivenOff && !self.drawing.is_occupied(reply.cell) {
                    let figure = DragonFigure::new(maze, dragon, now, theme);
                    let initial = figure.number.unwrap_or(figure.piece.initial(theme));
                    destinations.push((reply.cell, Mark::MayGo { dragon, initial }));
                }
            }
        }
        destinations
    }

    /// Where the hero and each dragon would stand after one move, drawn faintly.
    fn draw_reply(&self, canvas: &mut Canvas<'_>, forecast: &Forecast) {
        let DragonDrawing { maze, scene, layout, theme, .. } = *self.drawing;
        if let Some(cell) =
            forecast.step.direction().and_then(|way| scene.course.maze.step(scene.player, way))
        {
            hero(theme.tint(theme.player, FAINT)).draw(canvas, layout.body(cell), theme.floor(), theme);
        }
        for reply in forecast.replies.iter().filter(|reply| !reply.steps.is_empty()) {
            let colour = theme.tint(dragon_colour(reply.dragon, theme), FAINT);
            let breed = maze.dragons()[reply.dragon].breed;
            dragon(breed, colour).draw(canvas, layout.body(reply.cell), theme.floor(), theme);
        }
    }

    /// What is on the cell must still be seen, so the mark keeps to the bottom row, or to half of a single row.
    fn draw_mark(&self, canvas: &mut Canvas<'_>, cell: Cell, mark: Mark) {
        let body = self.drawing.layout.body(cell);
        let Span { content, style } = mark.look(self.drawing.theme);
        if self.drawing.is_bare(cell) {
            if let Mark::MayGo { .. } = mark {
                canvas.fill_region(body, ' ', Style { fg: None, ..style });
            }
            canvas.centre(body.middle(), &content, style);
        } else if body.size.height > 1 {
            canvas.centre(body.middle().shifted(0, body.size.height / 2), &content, style);
        } else if let Some(glyph) = content.chars().last() {
            canvas.put(body.middle(), glyph, style);
        }
    }
}
