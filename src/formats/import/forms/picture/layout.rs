//! The grids that the edges of a picture's walls suggest.

use super::axis::{Fit, Walls, cut_at_changes};
use super::ink::Profile;
use super::pixels::Area;
use super::refusal::Refusal;
use crate::maze::{Cell, Grid, MAX_CELLS, MAX_SIDE, Spot};

/// Rooms are square if their sides differ by less than this share. Blocks, at half the size, may have twice as much.
const MOST_STRETCH: f64 = 0.05;
/// Rooms that are not square could be halls, unless a side has this many of them.
const LEAST_STRETCHED_ROOMS: usize = 6;
/// Where walls are fewer pixels apart than this, rounding could hide a hall, so the rooms must be exactly square.
const LEAST_STRETCHED_STEP: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Rows and columns of walls take turns with those of rooms, which are more than twice as wide.
    Lines,
    /// The same, but the rooms are between that and as wide as the walls.
    Bars,
    /// The same, but the rooms are narrower than the walls.
    Slabs,
    /// Equal squares, any of which may be wall.
    Blocks,
}

/// Where each tile lies in the picture.
pub(super) struct Layout {
    pub style: Style,
    /// The first pixel of each column of tiles, and then the end of the last.
    pub xs: Vec<usize>,
    /// The same for the rows.
    pub ys: Vec<usize>,
}

impl Layout {
    pub fn grid(&self) -> Grid {
        Grid::new(self.ys.len() - 1, self.xs.len() - 1)
    }

    pub fn area(&self, Spot { row, col }: Spot) -> Area {
        Area { xs: self.xs[col]..self.xs[col + 1], ys: self.ys[row]..self.ys[row + 1] }
    }

    pub fn nearest_cell(&self, x: usize, y: usize) -> Cell {
        let nearest = |pixel, cuts: &[usize]| cuts[1..cuts.len() - 1].partition_point(|&cut| cut <= pixel);
        self.grid().cell(nearest(y, &self.ys), nearest(x, &self.xs))
    }

    /// The mean width of a tile, in pixels.
    pub fn scale(&self) -> f64 {
        mean_gap(&self.xs)
    }

    /// Whether walls meet at a tile.
    pub fn is_a_post(&self, Spot { row, col }: Spot) -> bool {
        self.style != Style::Blocks && row % 2 == 0 && col % 2 == 0
    }
}

/// The likeliest comes first. Exact fits go before the others, or a wide hall could pass for a rounding error.
pub(super) fn layouts(profiles: &[Profile; 2]) -> impl Iterator<Item = Result<Layout, Refusal>> {
    let attempts = [Fit::Exact, Fit::Rounded].into_iter();
    attempts.flat_map(|fit| [of_rooms(profiles, fit), of_blocks(profiles, fit)]).map(|attempt| {
        let layout = attempt?;
        let grid = layout.grid();
        let is_too_fine = grid.rows.max(grid.cols) > MAX_SIDE || grid.area() > MAX_CELLS;
        if is_too_fine { Err(Refusal::TooFine) } else { Ok(layout) }
    })
}

fn of_rooms([across, down]: &[Profile; 2], fit: Fit) -> Result<Layout, Refusal> {
    let across = Walls::find(across, fit)?;
    let down = Walls::find(down, fit)?;
    if !are_rooms_sound(&across, &down, fit) {
        return Err(Refusal::NoGrid);
    }
    let style = match across.thickness / across.step {
        ..0.33 => Style::Lines,
        ..0.58 => Style::Bars,
        _ => Style::Slabs,
    };
    Ok(Layout { style, xs: across.cuts, ys: down.cuts })
}

fn are_rooms_sound(across: &Walls, down: &Walls, fit: Fit) -> bool {
    let stretch = (across.step - down.step).abs();
    let rounding = 1.0 / across.rooms() as f64 + 1.0 / down.rooms() as f64;
    if fit == Fit::Rounded && across.step < LEAST_STRETCHED_STEP {
        return stretch < rounding;
    }
    stretch <= rounding.max(MOST_STRETCH * across.step)
        || across.rooms().min(down.rooms()) >= LEAST_STRETCHED_ROOMS
}

fn of_blocks([across, down]: &[Profile; 2], fit: Fit) -> Result<Layout, Refusal> {
    let xs = cut_at_changes(across, fit)?;
    let ys = cut_at_changes(down, fit)?;
    if (mean_gap(&xs) / mean_gap(&ys) - 1.0).abs() > 2.0 * MOST_STRETCH {
        return Err(Refusal::NoGrid);
    }
    Ok(Layout { style: Style::Blocks, xs, ys })
}

fn mean_gap(cuts: &[usize]) -> f64 {
    (cuts[cuts.len() - 1] - cuts[0]) as f64 / (cuts.len() - 1) as f64
}
