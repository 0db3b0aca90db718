//! How each mode looks: its board, its panels and its legend.

mod coin;
mod dragon;
mod dungeon;
mod sprites;

use ratatui::style::Style;

use super::board::{Board, Lattice, Scene};
use super::canvas::{Canvas, junction};
use super::panel::Panel;
use super::theme::Theme;
use crate::app::{Solved, words};
use crate::game::Move;
use crate::maze::{Cell, Direction};
use crate::modes::Puzzle;

pub fn board(puzzle: &Puzzle) -> &dyn Board {
    match puzzle {
        Puzzle::Coin(maze) => &**maze,
        Puzzle::Dungeon(dungeon) => &**dungeon,
        Puzzle::Dragon(maze) => &**maze,
    }
}

/// Lines from a cell's middle in some directions, half way to each neighbour.
fn draw_arms(canvas: &mut Canvas<'_>, lattice: &Lattice, cell: Cell, ways: u8, is_heavy: bool, style: Style) {
    for way in Direction::ALL.into_iter().filter(|way| ways & way.bit() != 0) {
        lattice.arm(cell, way).for_each(|place| canvas.put(place, junction(way.bit(), is_heavy), style));
    }
}

/// The hint, the ghost and the player, for a board whose cells are three columns wide at their smallest.
fn draw_walkers(scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme) {
    if let Some((cell, way)) = scene.hint {
        // Beside the cell and not on it, so that its number can still be read.
        let arrow = words::arrow(Move::Step(way));
        let is_roomy = way.is_vertical() || lattice.pitch.step.0 >= 6;
        let label = if is_roomy { format!(" {arrow} ") } else { arrow.to_owned() };
        if let Some(place) = lattice.arm(cell, way.opposite()).last() {
            canvas.centre(place, &label, theme.chip(theme.good));
        }
    }
    if let Some(ghost) = scene.ghost {
        canvas.centre(lattice.middle(ghost), " & ", theme.chip(theme.ghost));
    }
    canvas.centre(lattice.middle(scene.player), " @ ", theme.chip(scene.player_colour(theme)));
}

/// Par, or what stands in for it when the solver could not prove one.
fn add_par(panel: &mut Panel<'_>, solved: &Solved, theme: &Theme) {
    let label = if solved.verdict.is_proven() { "Par" } else { "Best found in" };
    panel.fact(label, solved.best().map_or("none".to_owned(), |best| best.moves.to_string()), theme.good);
}
