//! Where a picture has walls, once their colour is chosen.

use std::ops::Range;

use super::colours::{Palette, commonest};
use super::pixels::{Area, Colour, Pixels};

/// A pixel with this much ink is wall. It is under half, since smoothing may share a thin line between two pixels.
const WALL_INK: u8 = 40;

pub(super) struct Ink<'a> {
    pub picture: &'a Pixels<Colour>,
    /// How much of the wall's colour each pixel has, in percent. `None` for a pixel of some other colour.
    pub amounts: Pixels<Option<u8>>,
    /// The maze, without its margin or any title there.
    pub maze: Area,
    /// With the floor among the walls.
    pub inside: Palette,
    /// With the margin, which may have a colour of its own.
    pub outside: Palette,
}

/// How the walls lie along one axis of the maze.
pub(super) struct Profile {
    /// The first pixel of the maze.
    pub start: usize,
    /// How many pixels of each line across the axis are wall.
    pub walls: Vec<u32>,
    /// How many pixels of each line differ from those of the line before.
    pub changes: Vec<u32>,
}

impl<'a> Ink<'a> {
    /// `None` if the picture has no wall, or no floor among its walls. A `shade` of floor has no ink.
    pub fn new(picture: &'a Pixels<Colour>, outside: Palette, shade: Option<Colour>) -> Option<Self> {
        let against = |floor| picture.map(|colour| Palette { floor, ..outside }.blend(colour));
        let mut amounts = against(shade.unwrap_or(outside.floor));
        let maze = find_maze(&amounts)?;
        let pixels = picture.within(&maze).zip(amounts.within(&maze));
        let floor = commonest(pixels.filter(|&(_, ink)| !is_wall(ink)).map(|(colour, _)| colour))?;
        let inside = Palette { floor, ..outside };
        if floor != outside.floor && shade.is_none() {
            amounts = against(floor);
        }
        let outside = if maze == picture.whole() { inside } else { outside };
        Some(Self { picture, amounts, maze, inside, outside })
    }

    /// Whether there is a margin on every side.
    pub fn has_a_margin(&self) -> bool {
        let Area { xs, ys } = &self.maze;
        xs.start > 0 && ys.start > 0 && xs.end < self.amounts.width && ys.end < self.amounts.height
    }
}

fn is_wall(ink: Option<u8>) -> bool {
    ink >= Some(WALL_INK)
}

fn find_maze(amounts: &Pixels<Option<u8>>) -> Option<Area> {
    let whole = amounts.whole();
    let [_, down] = profiles(amounts, &whole);
    let ys = extent(&down.walls)?;
    let [across, _] = profiles(amounts, &Area { ys: ys.clone(), ..whole });
    Some(Area { xs: extent(&across.walls)?, ys })
}

/// From the first line with much wall to the last, and then outwards as far as a line with none.
fn extent(walls: &[u32]) -> Option<Range<usize>> {
    let most = walls.iter().copied().max()?;
    let has_much = |&count: &u32| 2 * count > most;
    let first = walls.iter().position(has_much)?;
    let last = walls.iter().rposition(has_much)?;
    let before = walls[..first].iter().rev().take_while(|&&count| count > 0).count();
    let after = walls[last..].iter().take_while(|&&count| count > 0).count();
    Some(first - before..last + after)
}

/// Across an area, and down it.
pub(super) fn profiles(amounts: &Pixels<Option<u8>>, area: &Area) -> [Profile; 2] {
    let empty = |lines: &Range<usize>| Profile {
        start: lines.start,
        walls: vec![0; lines.len()],
        changes: vec![0; lines.len()],
    };
    let (mut across, mut down) = (empty(&area.xs), empty(&area.ys));
    let mut is_wall_above = vec![false; area.xs.len()];
    for (y, row) in amounts.rows(area).enumerate() {
        let mut is_wall_before = false;
        for (x, &ink) in row.iter().enumerate() {
            let is_wall = is_wall(ink);
            across.walls[x] += u32::from(is_wall);
            down.walls[y] += u32::from(is_wall);
            across.changes[x] += u32::from(is_wall != is_wall_before);
            down.changes[y] += u32::from(is_wall != is_wall_above[x]);
            is_wall_before = is_wall;
            is_wall_above[x] = is_wall;
        }
    }
    [across, down]
}
