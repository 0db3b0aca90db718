//! A picture to a maze.

use super::colours::{Palette, likely_palettes};
use super::ink::{Ink, profiles};
use super::layout::{Fit, Layout, Style, layouts};
use super::marks::Mark;
use super::pixels::{Colour, Pixels, decode};
use super::refusal::Refusal;
use super::shape::{OuterWall, Shape, judge};
use super::tracing::{check_every_pixel, trace};
use crate::formats::error::ReadError;
use crate::formats::import::endpoints::{Endpoints, ReadOptions};
use crate::formats::import::forms::tile_maze;
use crate::maze::Cell;
use crate::modes::dragon::{DragonMaze, Tile};

pub(crate) const SIGNATURE: &[u8] = b"\x89PNG";
/// Tiles of fewer pixels than this can fit what is no grid, such as a route between the walls.
const LEAST_SURE_SCALE: f64 = 5.0;
/// A maze of fewer tiles may well be another maze with its colours swapped.
const LEAST_SURE_AREA: usize = 82;

pub(crate) fn read(bytes: &[u8], options: ReadOptions) -> Result<DragonMaze, ReadError> {
    if options.wall.is_some() {
        return Err(ReadError::new("--wall is only for text, and this is a picture"));
    }
    let pictures = decode(bytes)?;
    let reading = best_reading(&pictures)?;
    reading.confirm()?;
    let mut endpoints = Endpoints::new(options);
    if options.from.is_none()
        && let Some(start) = reading.marked_cell(Mark::Green)?
    {
        endpoints.mark_start(start, ReadError::new)?;
    }
    if options.to.is_none()
        && let Some(goal) = reading.marked_cell(Mark::Red)?
    {
        endpoints.mark_goal(goal);
    }
    tile_maze::build(reading.layout.grid(), reading.tiles, endpoints)
}

fn best_reading(pictures: &[Pixels<Colour>]) -> Result<Reading<'_>, Refusal> {
    let mut readings = Vec::new();
    let mut refusal = Refusal::Blank;
    for picture in pictures {
        for palette in likely_palettes(picture) {
            let with_a_shaded_floor = |cause| {
                let shade = palette.deepest_shade(picture).ok_or(cause)?;
                Reading::new(picture, palette, Some(shade)).or(Err(cause))
            };
            match Reading::new(picture, palette, None).or_else(with_a_shaded_floor) {
                Ok(reading) => readings.push(reading),
                Err(cause) => refusal = refusal.max(cause),
            }
        }
    }
    // `max_by_key` takes the last of equals, and the first palette is the likeliest.
    readings.into_iter().rev().max_by_key(Reading::evidence).ok_or(refusal)
}

/// The maze that a picture shows, if one of its colours is the wall.
struct Reading<'a> {
    ink: Ink<'a>,
    layout: Layout,
    tiles: Vec<Tile>,
    shape: Shape,
}

impl<'a> Reading<'a> {
    fn new(picture: &'a Pixels<Colour>, palette: Palette, shade: Option<Colour>) -> Result<Self, Refusal> {
        let ink = Ink::new(picture, palette, shade).ok_or(Refusal::NoGrid)?;
        let mut refusal = Refusal::NoGrid;
        for layout in layouts(&profiles(&ink.amounts, &ink.maze)) {
            match layout.and_then(|layout| check(&ink, layout)) {
                Ok((layout, tiles, shape)) => return Ok(Self { ink, layout, tiles, shape }),
                Err(cause) => refusal = refusal.max(cause),
            }
        }
        Err(refusal)
    }

    /// The walls of a maze are much like a maze themselves. These tell the two apart, the weightiest first.
    fn evidence(&self) -> [bool; 5] {
        let Self { ink, layout, shape, .. } = self;
        [
            shape.is_of_rooms,
            shape.outer_wall == OuterWall::Crossed,
            shape.outer_wall == OuterWall::Closed && ink.has_a_margin(),
            layout.style != Style::Slabs,
            ink.inside.has_dark_walls(),
        ]
    }

    /// Only the best reading is asked this, so that a worse one cannot take the place of one that is in doubt.
    fn confirm(&self) -> Result<(), Refusal> {
        let Self { ink, layout, tiles, shape } = self;
        let is_walled = matches!(shape.outer_wall, OuterWall::Closed | OuterWall::Crossed);
        let is_usual = is_walled && (shape.is_of_rooms || ink.inside.has_dark_walls());
        let may_be_swapped = layout.style == Style::Slabs || (layout.style != Style::Lines && !is_usual);
        if may_be_swapped && tiles.len() < LEAST_SURE_AREA && ink.has_a_margin() {
            return Err(Refusal::TooSmall);
        }
        match (!shape.is_of_rooms && layout.scale() < LEAST_SURE_SCALE, layout.fit) {
            (true, Fit::Rounded) => Err(Refusal::NoGrid),
            // Floor that is cut off is most often a route or a shade that was taken for wall.
            (false, _) if shape.is_joined => Ok(()),
            _ => check_every_pixel(ink, layout, tiles),
        }
    }

    /// A mark in the margin, such as an arrow, stands for the opening that it is beside.
    fn marked_cell(&self, mark: Mark) -> Result<Option<Cell>, Refusal> {
        let Some((x, y)) = mark.find(&self.ink, &self.layout)? else { return Ok(None) };
        let cell = self.layout.nearest_cell(x, y);
        let is_inside = self.ink.maze.xs.contains(&x) && self.ink.maze.ys.contains(&y);
        if self.tiles[cell] == Tile::Wall || (!is_inside && self.shape.outer_wall == OuterWall::Missing) {
            return Err(Refusal::StrayMark(mark.into()));
        }
        Ok(Some(cell))
    }
}

fn check(ink: &Ink, layout: Layout) -> Result<(Layout, Vec<Tile>, Shape), Refusal> {
    // Any picture is a grid of its own pixels, so a failure there says only that no grid was found.
    let explain = |cause| if layout.scale() < 2.0 { Refusal::NoGrid } else { cause };
    let tiles = trace(ink, &layout).map_err(explain)?;
    let shape = judge(&layout, &tiles, ink).map_err(explain)?;
    Ok((layout, tiles, shape))
}
