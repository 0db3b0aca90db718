//! The shape of a dungeon on screen: which dots are rock, and which are hollowed out.

use ratatui::layout::Rect;

use crate::maze::{Cell, Direction};
use crate::ui::board::{CellLayout, Shade};
use crate::ui::canvas::{Extent, Point, Region, grain};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Rock,
    Floor(Shade),
    /// Floor that the torch will not last to.
    TooFar,
    /// What a bridge crosses.
    Chasm,
}

/// A cave's outline in dots. Each leaves rock between neighbouring caves.
fn cave_outline(step_width: i32) -> &'static [&'static str] {
    match step_width {
        ..5 => &["###", "###"],
        5 => &["###", "###", "###", "###"],
        6..8 => &[".###.", "#####", "#####", ".###."],
        8..10 => &["..###..", ".#####.", "######.", "#######", ".######", "..###.."],
        10..14 => &[
            "...###...",
            ".######..",
            ".#######.",
            "########.",
            ".########",
            ".#######.",
            "..######.",
            "...##....",
        ],
        14.. => &[
            "....####...",
            "..########.",
            ".#########.",
            "##########.",
            "###########",
            "###########",
            ".##########",
            ".#########.",
            "..#######..",
            "....###....",
        ],
    }
}

/// From this step on, a tunnel is wide enough for rough sides.
const WIDE_TUNNEL_STEP: i32 = 10;

pub(super) struct Cavern<'a> {
    layout: &'a CellLayout,
    /// In dots.
    bounds: Region,
    /// In reading order.
    dots: Vec<Ground>,
}

impl<'a> Cavern<'a> {
    /// All rock.
    pub fn solid(area: Rect, layout: &'a CellLayout) -> Self {
        let size = Extent::new(area.width.into(), 2 * i32::from(area.height));
        let bounds = Region { corner: Point::from(area.as_position()).in_dots(), size };
        Self { layout, bounds, dots: vec![Ground::Rock; (size.width * size.height) as usize] }
    }

    fn index(&self, dot: Point) -> Option<usize> {
        let Region { corner, size } = self.bounds;
        self.bounds.contains(dot).then(|| ((dot.y - corner.y) * size.width + dot.x - corner.x) as usize)
    }

    pub fn ground(&self, dot: Point) -> Ground {
        self.index(dot).map_or(Ground::Rock, |index| self.dots[index])
    }

    pub fn is_beside_a_hollow(&self, dot: Point) -> bool {
        Direction::ALL.into_iter().any(|way| self.ground(dot.toward(way, 1)) != Ground::Rock)
    }

    pub fn has_wide_tunnels(&self) -> bool {
        self.layout.cell_size.step.width >= WIDE_TUNNEL_STEP
    }

    fn set(&mut self, dot: Point, ground: Ground) {
        if let Some(index) = self.index(dot) {
            self.dots[index] = ground;
        }
    }

    /// Caves are turned this way and that, so that they do not look alike.
    pub fn hollow_cave(&mut self, cell: Cell, ground: Ground) {
        let outline = cave_outline(self.layout.cell_size.step.width);
        let middle = self.layout.middle(cell).in_dots();
        let top = 1 - outline.len() as i32 / 2;
        let mirror = if grain(Point { x: cell as i32, y: 0 }).is_multiple_of(2) { 1 } else { -1 };
        for (y, row) in (top..).zip(outline) {
            let left = -(row.len() as i32) / 2;
            for (x, _) in (left..).zip(row.bytes()).filter(|&(_, dot)| dot == b'#') {
                self.set(middle.shifted(mirror * x, y), ground);
            }
        }
    }

    /// One character's length of a tunnel.
    pub fn hollow_tunnel(&mut self, place: Point, ground: Ground) {
        let upper = place.in_dots();
        self.set(upper, ground);
        self.set(upper.shifted(0, 1), ground);
    }

    /// Widens one character's length of a tunnel that runs `way`.
    pub fn widen_tunnel(&mut self, place: Point, way: Direction, ground: Ground) {
        if way.is_vertical() {
            self.hollow_tunnel(place.shifted(-1, 0), ground);
            self.hollow_tunnel(place.shifted(1, 0), ground);
        } else {
            // It is three dots across, and sways between the one above and the one below.
            let is_high = grain(Point { x: place.x / 3, ..place }).is_multiple_of(2);
            self.set(place.in_dots().shifted(0, if is_high { -1 } else { 2 }), ground);
        }
    }
}
