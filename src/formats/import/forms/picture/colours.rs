//! The main colours of a picture, and how much of the wall's colour a pixel has.

use super::pixels::{Colour, Pixels};

/// Colours that are closer than this differ only by noise.
const LEAST_CONTRAST: f32 = 32.0;
/// How far a blend of floor and wall may stray from the line between them, as a share of their contrast.
const MOST_STRAY: f32 = 0.2;
/// The margin, the floor and both marks may each stand out more than the walls.
const MOST_PALETTES: usize = 5;

/// Smoothing gives the pixels at a wall's edge blends of these two colours.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub floor: Colour,
    pub wall: Colour,
}

impl Palette {
    /// How far a colour is from the floor (0) towards the wall (100). `None` if it is no blend of the two.
    pub fn blend(self, colour: Colour) -> Option<u8> {
        let (share, stray_squared) = self.place(colour);
        (stray_squared <= self.most_stray_squared()).then_some((100.0 * share.clamp(0.0, 1.0)) as u8)
    }

    fn most_stray_squared(self) -> f32 {
        let of_contrast = MOST_STRAY.powi(2) * distance_squared(self.floor, self.wall);
        of_contrast.max(LEAST_CONTRAST.powi(2))
    }

    /// How far a colour is from the wall's.
    pub fn contrast(self, colour: Colour) -> f32 {
        distance_squared(colour, self.wall).sqrt()
    }

    pub fn is_wall(self, colour: Colour) -> bool {
        self.contrast(colour) < LEAST_CONTRAST
    }

    /// Of the colours that fill some area, the one most like the wall's, if it is more so than the floor.
    pub fn deepest_shade(self, picture: &Pixels<Colour>) -> Option<Colour> {
        let shades = count(picture.flat()).into_iter().map(|(colour, _)| colour);
        let between = LEAST_CONTRAST..self.contrast(self.floor) - LEAST_CONTRAST;
        let shades = shades.filter(|&shade| between.contains(&self.contrast(shade)));
        shades.min_by_key(|&shade| self.contrast(shade) as u32)
    }

    pub fn has_dark_walls(self) -> bool {
        let brightness = |colour: Colour| dot(colour.map(f32::from), [3.0, 6.0, 1.0]);
        brightness(self.wall) < brightness(self.floor)
    }

    /// How far a colour lies along the line from floor to wall, and the square of its distance from that line.
    fn place(self, colour: Colour) -> (f32, f32) {
        let to_wall = difference(self.wall, self.floor);
        let to_colour = difference(colour, self.floor);
        let along = dot(to_colour, to_wall);
        let share = along / dot(to_wall, to_wall).max(1.0);
        (share, dot(to_colour, to_colour) - share * along)
    }

    /// The square of a colour's distance from the nearest blend.
    pub fn gap_squared(self, colour: Colour) -> f32 {
        match self.place(colour) {
            (..0.0, _) => distance_squared(colour, self.floor),
            (1.0.., _) => distance_squared(colour, self.wall),
            (_, stray_squared) => stray_squared,
        }
    }
}

/// Each colour that may be the wall, with the colour that would then lie round the maze as its floor.
pub(super) fn likely_palettes(picture: &Pixels<Colour>) -> Vec<Palette> {
    let rim = commonest(picture.rim()).unwrap_or_default();
    let mut counts = count(picture.within(&picture.whole()));
    let Some(second) = boldest(&counts, |colour| distance_squared(colour, rim)) else { return Vec::new() };
    let mut palettes = vec![Palette { floor: rim, wall: second }, Palette { floor: second, wall: rim }];
    // Compression leaves a fringe along every edge, which would pass for a maze of thin walls.
    counts.retain(|&(colour, _)| palettes[0].gap_squared(colour) > palettes[0].most_stray_squared());
    while palettes.len() < MOST_PALETTES {
        let gap_squared =
            |colour| palettes.iter().map(|palette| palette.gap_squared(colour)).fold(f32::MAX, f32::min);
        let Some(wall) = boldest(&counts, gap_squared) else { break };
        palettes.push(Palette { floor: rim, wall });
    }
    palettes
}

pub(super) fn commonest(colours: impl Iterator<Item = Colour>) -> Option<Colour> {
    count(colours).into_iter().max_by_key(|&(_, pixels)| pixels).map(|(colour, _)| colour)
}

/// The colour that stands out most, by its number of pixels and its distance from the colours already known.
fn boldest(counts: &[(Colour, u32)], gap_squared: impl Fn(Colour) -> f32) -> Option<Colour> {
    let distinct = counts.iter().filter(|&&(colour, _)| gap_squared(colour) >= LEAST_CONTRAST.powi(2));
    let boldness = |&&(colour, pixels): &&(Colour, u32)| u64::from(pixels) * gap_squared(colour) as u64;
    distinct.max_by_key(boldness).map(|&(colour, _)| colour)
}

/// Colours that are nearly the same count as one, which is their mean.
fn count(colours: impl Iterator<Item = Colour>) -> Vec<(Colour, u32)> {
    const SHADES: usize = 16;
    // The limit on pixels keeps the sums within 32 bits.
    let mut bins = vec![([0_u32; 3], 0_u32); SHADES.pow(3)];
    colours.for_each(|colour| {
        let [red, green, blue] = colour.map(|light| usize::from(light) * SHADES / 256);
        let (sums, pixels) = &mut bins[(red * SHADES + green) * SHADES + blue];
        *sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(colour[channel]));
        *pixels += 1;
    });
    let used = bins.into_iter().filter(|&(_, pixels)| pixels > 0);
    used.map(|(sums, pixels)| (sums.map(|sum| (sum / pixels) as u8), pixels)).collect()
}

fn difference(to: Colour, from: Colour) -> [f32; 3] {
    std::array::from_fn(|channel| f32::from(to[channel]) - f32::from(from[channel]))
}

fn dot(first: [f32; 3], second: [f32; 3]) -> f32 {
    first[0] * second[0] + first[1] * second[1] + first[2] * second[2]
}

fn distance_squared(first: Colour, second: Colour) -> f32 {
    let apart = difference(first, second);
    dot(apart, apart)
}
