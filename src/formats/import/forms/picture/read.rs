//! A picture to a maze.

use super::colours::{Palette, likely_palettes};
use super::ink::Ink;
use super::layout::{Layout, Style, layouts};
use super::marks::Mark;
use super::pixels::{Colour, Pixels, decode};
use super::refusal::Refusal;
use super::shape::{OuterWall, judge};
use super::tracing::trace;
use crate::formats::error::ReadError;
use crate::formats::import::endpoints::{Endpoints, ReadOptions};
use crate::formats::import::forms::tile_maze;
use crate::maze::Cell;
use crate::modes::dragon::{DragonMaze, Tile};

pub(crate) const SIGNATURE: &[u8] = b"\x89PNG";

pub(crate) fn read(bytes: &[u8], options: ReadOptions) -> Result<DragonMaze, ReadError> {
    if options.wall.is_some() {
        return Err(ReadError::new("--wall is only for text, and this is a picture"));
    }
    let picture = decode(bytes)?;
    let reading = best_reading(&picture)?;
    let mut endpoints = Endpoints::new(options);
    if options.from.is_none()
        && let Some(start) = reading.marked_cell(&picture, Mark::Green)?
    {
        endpoints.mark_start(start, ReadError::new)?;
    }
    if options.to.is_none()
        && let Some(goal) = reading.marked_cell(&picture, Mark::Red)?
    {
        endpoints.mark_goal(goal);
    }
    tile_maze::build(reading.layout.grid(), reading.tiles, endpoints)
}

fn best_reading(picture: &Pixels<Colour>) -> Result<Reading, Refusal> {
    let mut readings = Vec::new();
    let mut refusal = Refusal::NoGrid;
    for palette in likely_palettes(picture)? {
        match Reading::new(picture, palette) {
            Ok(reading) => readings.push(reading),
            Err(cause) => refusal = refusal.max(cause),
        }
    }
    // `max_by_key` takes the last of equals, and the first palette is the likeliest.
    readings.into_iter().rev().max_by_key(Reading::evidence).ok_or(refusal)
}

/// The maze that a picture shows, if one of its colours is the wall.
struct Reading {
    ink: Ink,
    layout: Layout,
    tiles: Vec<Tile>,
    outer_wall: OuterWall,
}

/// The walls of a maze are much like a maze themselves. These tell the two apart, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    has_no_mark_on_a_post: bool,
    can_be_crossed: bool,
    is_closed_within_a_margin: bool,
    has_rooms_as_wide_as_walls: bool,
    has_dark_walls: bool,
}

impl Reading {
    fn new(picture: &Pixels<Colour>, palette: Palette) -> Result<Self, Refusal> {
        let ink = Ink::new(picture, palette).ok_or(Refusal::NoGrid)?;
        let profiles = ink.profiles();
        let mut refusal = Refusal::NoGrid;
        let mut has_thin_walls = false;
        for layout in layouts(&profiles) {
            match layout.as_ref().map(|layout| layout.style) {
                Ok(Style::Lines) => has_thin_walls = true,
                // Blocks as small as those walls would fit, and make each room many tiles.
                Ok(Style::Blocks) if has_thin_walls => continue,
                _ => {}
            }
            match layout.and_then(|layout| check(&ink, layout)) {
                Ok((layout, tiles, outer_wall)) => return Ok(Self { ink, layout, tiles, outer_wall }),
                Err(cause) => refusal = refusal.max(cause),
            }
        }
        Err(refusal)
    }

    fn evidence(&self) -> Evidence {
        let Self { ink, layout, outer_wall, .. } = self;
        let grid = layout.grid();
        let is_coloured = |spot| {
            let (x, y) = layout.area(spot).middle();
            ink.amounts.at(x, y).is_none()
        };
        let mut posts = (0..grid.area()).map(|cell| grid.spot(cell)).filter(|&spot| layout.is_a_post(spot));
        Evidence {
            has_no_mark_on_a_post: layout.style == Style::Lines || !posts.any(is_coloured),
            can_be_crossed: *outer_wall == OuterWall::Crossed,
            is_closed_within_a_margin: *outer_wall == OuterWall::Closed && ink.has_a_margin(),
            has_rooms_as_wide_as_walls: layout.style != Style::Slabs,
            has_dark_walls: ink.inside.has_dark_walls(),
        }
    }

    /// A mark in the margin, such as an arrow, stands for the opening that it is beside.
    fn marked_cell(&self, picture: &Pixels<Colour>, mark: Mark) -> Result<Option<Cell>, Refusal> {
        let Some((x, y)) = mark.find(picture, &self.ink, &self.layout)? else { return Ok(None) };
        let cell = self.layout.nearest_cell(x, y);
        let is_inside = self.ink.maze.xs.contains(&x) && self.ink.maze.ys.contains(&y);
        if self.tiles[cell] == Tile::Wall || (!is_inside && self.outer_wall == OuterWall::Missing) {
            return Err(Refusal::StrayMark(mark.name()));
        }
        Ok(Some(cell))
    }
}

fn check(ink: &Ink, layout: Layout) -> Result<(Layout, Vec<Tile>, OuterWall), Refusal> {
    // Any picture is a grid of its own pixels, so a failure there says only that no grid was found.
    let explain = |cause| if layout.scale() < 2.0 { Refusal::NoGrid } else { cause };
    let tiles = trace(ink, &layout).map_err(explain)?;
    let outer_wall = judge(&layout, &tiles, ink).map_err(explain)?;
    Ok((layout, tiles, outer_wall))
}
