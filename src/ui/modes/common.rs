//! What the boards of several games draw alike.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::maze::{Cell, Direction};
use crate::session::SolvedLevel;
use crate::ui::board::{Lattice, Scene};
use crate::ui::canvas::arrow;
use crate::ui::canvas::{Canvas, junction};
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

/// Lines from a cell's middle in some directions, half way to each neighbour.
pub(super) fn draw_arms(
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    cell: Cell,
    ways: u8,
    is_heavy: bool,
    style: Style,
) {
    for way in Direction::ALL.into_iter().filter(|way| ways & way.bit() != 0) {
        lattice.arm(cell, way).for_each(|place| canvas.put(place, junction(way.bit(), is_heavy), style));
    }
}

/// The hint, the ghost and the player, for a board whose cells are three columns wide at their smallest.
pub(super) fn draw_walkers(scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme) {
    if let Some((cell, way)) = scene.hint {
        // Beside the cell and not on it, so that its number can still be read.
        let arrow = arrow(way);
        let (start, end) = (lattice.arm(scene.player, way).last(), lattice.arm(cell, way.opposite()).last());
        if let Some(end) = end.filter(|_| way.is_vertical() || lattice.pitch.step.0 >= 6) {
            canvas.centre(end, &format!(" {arrow} "), theme.chip(theme.gold));
        } else {
            start.into_iter().chain(end).for_each(|place| canvas.write(place, arrow, theme.chip(theme.gold)));
        }
    }
    if let Some(ghost) = scene.ghost {
        canvas.centre(lattice.middle(ghost), " & ", theme.chip(theme.ghost));
    }
    canvas.centre(lattice.middle(scene.player), " @ ", theme.chip(scene.player_colour(theme)));
}

/// The moves so far beside par, or beside what stands in for par when the solver could not prove one.
pub(super) fn add_pace(panel: &mut Panel<'_>, label: &str, turn: usize, solved: &SolvedLevel, theme: &Theme) {
    let par = solved.best().map_or("none".to_owned(), |best| best.moves.to_string());
    if solved.verdict.is_proven() {
        let pair = |label: &str, value: String, colour| {
            vec![Span::styled(format!("{label} "), theme.dim), Span::styled(value, bold(colour))]
        };
        panel.spread(pair(label, turn.to_string(), theme.ink), pair("Par", par, theme.good));
    } else {
        panel.fact(label, turn, theme.ink);
        panel.fact("Best found in", par, theme.good);
    }
}
