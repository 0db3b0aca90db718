//! The grids that the edges of a picture's walls suggest.

use std::iter::once;
use std::ops::Range;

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
/// An edge that is this many times shorter than the longest may be a speck, or the end of a line.
const SLIGHT_EDGE: u32 = 16;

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
    pub fit: Fit,
    /// The first pixel of each column of tiles, and then the end of the last.
    pub xs: Vec<usize>,
    /// The same for the rows.
    pub ys: Vec<usize>,
}

impl Layout {
    pub fn grid(&self) -> Grid {
        Grid::new(self.ys.len() - 1, self.xs.len() - 1)
    }

    pub fn area(&self, cell: Cell) -> Area {
        let Spot { row, col } = self.grid().spot(cell);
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

    /// Whether lines meet at a tile. Programs end and join them in many ways, so it may be drawn only in part.
    pub fn is_a_joint(&self, cell: Cell) -> bool {
        let Spot { row, col } = self.grid().spot(cell);
        self.style == Style::Lines && row % 2 == 0 && col % 2 == 0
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
    Ok(Layout { style, fit, xs: across.cuts, ys: down.cuts })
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
    Ok(Layout { style: Style::Blocks, fit, xs, ys })
}

fn mean_gap(cuts: &[usize]) -> f64 {
    (cuts[cuts.len() - 1] - cuts[0]) as f64 / (cuts.len() - 1) as f64
}

/// How closely edges must keep to an even spacing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Exact,
    /// As they do in a picture that was resized.
    Rounded,
}

impl Fit {
    /// How many pixels an edge may be out of place.
    fn slack(self, spacing: f64) -> f64 {
        match self {
            Self::Exact => 0.01,
            Self::Rounded => (1.0 + 0.04 * spacing).min(0.45 * spacing),
        }
    }
}

/// The evenly spaced walls along one axis.
struct Walls {
    /// Both sides of each.
    cuts: Vec<usize>,
    thickness: f64,
    /// From each to the next.
    step: f64,
}

impl Walls {
    fn find(profile: &Profile, fit: Fit) -> Result<Self, Refusal> {
        let walls = without_false_walls(find_walls(profile));
        let [first, inner @ .., last] = &walls[..] else { return Err(Refusal::NoGrid) };
        if inner.is_empty() {
            return Err(Refusal::NoGrid);
        }
        let thickness = inner.iter().map(Range::len).sum::<usize>() as f64 / inner.len() as f64;
        let half = thickness / 2.0;

        // The outer wall may be thicker or thinner than the others, so only its inner side counts.
        let inner_middles = inner.iter().map(|wall| (wall.start + wall.end) as f64 / 2.0);
        let middles = once(first.end as f64 - half).chain(inner_middles).chain([last.start as f64 + half]);
        let spacing = Spacing::of(&Vec::from_iter(middles), fit)?;

        let slack = fit.slack(spacing.step);
        let are_alike = inner.iter().all(|wall| (wall.len() as f64 - thickness).abs() <= slack);
        let is_one_wall = |wall: &Range<usize>| {
            wall.len() as f64 + 1.0 < spacing.step || wall.len() as f64 <= thickness.ceil()
        };
        let most_fringe = half.max(1.0).min(spacing.step - thickness - 0.5);
        let sticks_out = first.start.max(profile.walls.len() - last.end) as f64 > most_fringe;
        if !are_alike || !is_one_wall(first) || !is_one_wall(last) || sticks_out {
            return Err(Refusal::NoGrid);
        }
        let sides = spacing.fill(walls.iter().map(|wall| [wall.start, wall.end]), |middle| {
            [middle - half, middle + half].map(|side| side.round() as usize)
        });
        Ok(Self { cuts: in_the_picture(sides.concat(), profile)?, thickness, step: spacing.step })
    }

    fn rooms(&self) -> usize {
        self.cuts.len() / 2 - 1
    }
}

/// Each runs from where the count of wall pixels rises most steeply to where it next falls most steeply.
fn find_walls(profile: &Profile) -> Vec<Range<usize>> {
    let counts = || profile.walls.iter().map(|&count| i64::from(count));
    let steps = || counts().chain([0]).zip(once(0).chain(counts())).map(|(count, before)| count - before);
    let steepest = steps().map(i64::abs).max().unwrap_or_default();
    let edges: Vec<(usize, i64)> =
        steps().enumerate().filter(|(_, step)| step.abs() * i64::from(SLIGHT_EDGE) >= steepest).collect();
    let slopes: Vec<_> =
        edges.chunk_by(|(_, first), (_, second)| first.signum() == second.signum()).collect();
    slopes.chunks_exact(2).filter_map(|pair| wall_between(pair[0], pair[1])).collect()
}

/// A row of posts with no wall in it may show only one of its sides, and two such rows look like one thick wall.
fn without_false_walls(walls: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let [first, inner @ .., last] = &walls[..] else { return walls };
    let Some(thinnest) = inner.iter().map(Range::len).min() else { return walls };
    let true_walls = inner.iter().filter(|wall| wall.len() <= 2 * thinnest + 2);
    once(first).chain(true_walls).chain([last]).cloned().collect()
}

/// Each edge is a place and a step. One that is far from the peak belongs to a row of posts, and not to this wall.
fn wall_between(rises: &[(usize, i64)], falls: &[(usize, i64)]) -> Option<Range<usize>> {
    let peak = rises.last()?.0..falls.first()?.0;
    let steepest = |edges: &[(usize, i64)], from: usize| {
        let near = edges.iter().filter(|(at, _)| at.abs_diff(from) <= peak.len() + 1);
        near.max_by_key(|(_, step)| step.abs()).map(|&(at, _)| at)
    };
    Some(steepest(rises, peak.start)?..steepest(falls, peak.end)?)
}

/// The sides of evenly spaced blocks.
fn cut_at_changes(profile: &Profile, fit: Fit) -> Result<Vec<usize>, Refusal> {
    let end = profile.changes.len();
    let most = profile.changes.iter().copied().max().unwrap_or_default();
    let inner = (1..end).filter(|&at| profile.changes[at] * SLIGHT_EDGE >= most);
    let edges: Vec<usize> = once(0).chain(inner).chain([end]).collect();

    // A blurred edge, or the two sides of a grid line, are much closer together than a block is wide.
    let mut gaps: Vec<usize> = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let upper_quartile = gaps.len() * 3 / 4;
    let block = *gaps.select_nth_unstable(upper_quartile).1;
    let clusters = edges.chunk_by(|first, second| 4 * (second - first) <= block);
    let middles: Vec<f64> =
        clusters.map(|cluster| (cluster[0] + cluster[cluster.len() - 1]) as f64 / 2.0).collect();

    let spacing = Spacing::of(&middles, fit)?;
    let pixel = |place: f64| place.round() as usize;
    in_the_picture(spacing.fill(middles.into_iter().map(pixel), pixel), profile)
}

/// Counts cuts from the side of the picture instead of the maze. Each tile must have a pixel.
fn in_the_picture(cuts: Vec<usize>, profile: &Profile) -> Result<Vec<usize>, Refusal> {
    if !cuts.is_sorted_by(|first, second| first < second) {
        return Err(Refusal::NoGrid);
    }
    Ok(cuts.into_iter().map(|cut| profile.start + cut).collect())
}

/// Evenly spaced lines, not all of which need show in the picture.
struct Spacing {
    first: f64,
    step: f64,
    /// The number of each line that shows.
    shown: Vec<usize>,
}

impl Spacing {
    /// The widest that has a line at each of these places. At least half of its lines must show.
    fn of(places: &[f64], fit: Fit) -> Result<Self, Refusal> {
        let &[first, .., last] = places else { return Err(Refusal::NoGrid) };
        let gaps = places.len() - 1;
        // This also bounds the search, whatever the size of the picture.
        if gaps > MAX_SIDE {
            return Err(Refusal::TooFine);
        }
        let with_steps = |steps: usize| {
            let step = (last - first) / steps as f64;
            let number = |&place: &f64| {
                let nearest = ((place - first) / step).round();
                ((first + nearest * step - place).abs() <= fit.slack(step)).then_some(nearest as usize)
            };
            let shown: Vec<usize> = places.iter().map(number).collect::<Option<_>>()?;
            shown.is_sorted_by(|first, second| first < second).then_some(Self { first, step, shown })
        };
        (gaps..=2 * gaps).find_map(with_steps).ok_or(Refusal::NoGrid)
    }

    /// A value for every line: the next of `known` if it shows, and otherwise one that is made from its place.
    fn fill<T>(&self, known: impl Iterator<Item = T>, infer: impl Fn(f64) -> T) -> Vec<T> {
        let mut lines = Vec::new();
        for (&number, value) in self.shown.iter().zip(known) {
            let hidden = lines.len()..number;
            lines.extend(hidden.map(|line| infer(self.first + line as f64 * self.step)));
            lines.push(value);
        }
        lines
    }
}
