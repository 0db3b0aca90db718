//! The green mark of the start, and the red mark of the goal.

use super::ink::Ink;
use super::layout::Layout;
use super::pixels::{Area, Colour, Pixels};
use super::refusal::Refusal;

/// By how much a mark's own channel outshines the other two.
const LEAST_LEAD: u8 = 48;
/// How far a mark's colour is from those of the maze. Compression leaves weaker tints along the walls.
const LEAST_STRENGTH: f32 = 70.0;
const LEAST_SHARE_OF_STRONGEST: f32 = 0.6;

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Green,
    Red,
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Red => "red",
        }
    }

    /// The x and y of the mark's middle, if the picture has one.
    pub fn find(
        self,
        picture: &Pixels<Colour>,
        ink: &Ink,
        layout: &Layout,
    ) -> Result<Option<(usize, usize)>, Refusal> {
        // The walls, the floor and the margin may be green or red themselves.
        let gap = |colour| ink.inside.gap(colour).min(ink.outside.gap(colour));
        let strength = |colour| if self.has_the_hue_of(colour) { gap(colour) } else { 0.0 };
        let strongest = picture.within(&picture.whole()).map(strength).fold(0.0, f32::max);
        let least = LEAST_STRENGTH.max(LEAST_SHARE_OF_STRONGEST * strongest);
        let Some(area) = bounds(picture, |colour| strength(colour) >= least) else { return Ok(None) };
        if is_wider_than_a_tile(area.xs.len(), &layout.xs) || is_wider_than_a_tile(area.ys.len(), &layout.ys)
        {
            return Err(Refusal::ScatteredMark(self.name()));
        }
        Ok(Some(area.middle()))
    }

    /// Orange and purple are not red, and yellow and turquoise are not green.
    fn has_the_hue_of(self, [red, green, blue]: Colour) -> bool {
        let (own, others, most_tint) = match self {
            Self::Green => (green, [red, blue], 0.7),
            Self::Red => (red, [green, blue], 0.35),
        };
        let [weakest, second] = [others[0].min(others[1]), others[0].max(others[1])];
        own.saturating_sub(second) >= LEAST_LEAD
            && f32::from(second - weakest) <= most_tint * f32::from(own - weakest)
    }
}

/// The smallest area that holds every pixel which passes a test.
fn bounds(picture: &Pixels<Colour>, test: impl Fn(Colour) -> bool) -> Option<Area> {
    let whole = picture.whole();
    let in_rows = picture.rows(&whole).enumerate().filter_map(|(y, row)| {
        let first = row.iter().position(|&colour| test(colour))?;
        let last = row.iter().rposition(|&colour| test(colour))?;
        Some(Area { xs: first..last + 1, ys: y..y + 1 })
    });
    in_rows.reduce(|above, row| Area {
        xs: above.xs.start.min(row.xs.start)..above.xs.end.max(row.xs.end),
        ys: above.ys.start..row.ys.end,
    })
}

/// A mark may spill a little over the edges of its tile.
fn is_wider_than_a_tile(pixels: usize, cuts: &[usize]) -> bool {
    cuts.windows(2).all(|tile| 2 * pixels > 3 * (tile[1] - tile[0]))
}
