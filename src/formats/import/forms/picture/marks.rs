//! The green mark of the start, and the red mark of the goal.

use super::ink::Ink;
use super::layout::Layout;
use super::pixels::{Area, Colour};
use super::refusal::Refusal;

/// By how much a mark's own channel outshines the other two.
const LEAST_LEAD: u8 = 48;
/// How far a mark's colour is from those of the maze. Compression leaves weaker tints along the walls.
const LEAST_STRENGTH: f32 = 70.0;
const LEAST_SHARE_OF_STRONGEST: f32 = 0.6;

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Mark {
    Green,
    Red,
}

impl Mark {
    /// The x and y of the mark's middle, if the picture has one.
    pub fn find(self, ink: &Ink, layout: &Layout) -> Result<Option<(usize, usize)>, Refusal> {
        let picture = ink.picture;
        // The walls, the floor and the margin may be green or red themselves.
        let gap = |colour| ink.inside.gap_squared(colour).min(ink.outside.gap_squared(colour)).sqrt();
        let strength = |colour| if self.has_the_hue_of(colour) { gap(colour) } else { 0.0 };
        let strongest = picture.within(&picture.whole()).map(strength).fold(0.0, f32::max);
        let least = LEAST_STRENGTH.max(LEAST_SHARE_OF_STRONGEST * strongest);
        let places = (0..picture.height).flat_map(|y| (0..picture.width).map(move |x| (x, y)));
        let mut places = places.filter(|&(x, y)| strength(picture.at(x, y)) >= least);
        let Some((x, y)) = places.next() else { return Ok(None) };
        let area = places.fold(Area { xs: x..x + 1, ys: y..y + 1 }, |Area { xs, ys }, (x, y)| Area {
            xs: xs.start.min(x)..xs.end.max(x + 1),
            ys: ys.start..y + 1,
        });
        if spills_over(area.xs.len(), &layout.xs) || spills_over(area.ys.len(), &layout.ys) {
            return Err(Refusal::ScatteredMark(self.into()));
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

/// Whether a mark is wider than any tile, by more than a little.
fn spills_over(pixels: usize, cuts: &[usize]) -> bool {
    cuts.windows(2).all(|tile| 2 * pixels > 3 * (tile[1] - tile[0]))
}
