//! Roughness for stone.

use crate::ui::canvas::Point;

/// A number that looks random, but is the same for a place in every frame.
pub(super) fn grain(Point { x, y }: Point) -> usize {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    let stirred = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    (stirred >> 24) as usize
}
