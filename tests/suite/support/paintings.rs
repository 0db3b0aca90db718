//! Pictures of mazes, painted as other programs paint them.

use mazeward::maze::Dice;
use png::{BitDepth, ColorType};

use super::forms::WallTiles;

pub type Colour = [u8; 3];

pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];
pub const GREEN: Colour = [0, 170, 0];
pub const RED: Colour = [230, 20, 20];

/// The sizes are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub wall: usize,
    pub room: usize,
    /// Above, to the left, below and to the right.
    pub margins: [usize; 4],
    pub wall_colour: Colour,
    pub floor_colour: Colour,
    pub margin_colour: Colour,
    pub has_grid_lines: bool,
}

impl Style {
    /// Black on white.
    pub fn plain(wall: usize, room: usize, margin: usize) -> Self {
        Self {
            wall,
            room,
            margins: [margin; 4],
            wall_colour: BLACK,
            floor_colour: WHITE,
            margin_colour: WHITE,
            has_grid_lines: false,
        }
    }

    /// The x and y at which a tile starts.
    pub fn corner(&self, row: usize, col: usize) -> (usize, usize) {
        let start = |index: usize| index.div_ceil(2) * self.wall + index / 2 * self.room;
        (self.margins[1] + start(col), self.margins[0] + start(row))
    }

    pub fn paint(&self, WallTiles(tiles): &WallTiles) -> Painting {
        let (right, bottom) = self.corner(tiles.len(), tiles[0].len());
        let mut painting =
            Painting::new(right + self.margins[3], bottom + self.margins[2], |_, _| self.margin_colour);
        let faint = mix(&[(self.floor_colour, 0.8), (self.wall_colour, 0.2)]);
        for (row, tiles) in tiles.iter().enumerate() {
            for (col, &is_wall) in tiles.iter().enumerate() {
                let (left, top) = self.corner(row, col);
                let is_on_a_line = |x, y| (x == left && col % 2 == 0) || (y == top && row % 2 == 0);
                painting.fill((left, top), self.corner(row + 1, col + 1), |x, y| match is_wall {
                    true => self.wall_colour,
                    false if self.has_grid_lines && is_on_a_line(x, y) => faint,
                    false => self.floor_colour,
                });
            }
        }
        painting
    }

    /// Joins the middles of these tiles with a line that looks like a wall.
    pub fn draw_line(&self, painting: &mut Painting, tiles: &[(usize, usize)]) {
        let middle = |(row, col): (usize, usize)| {
            let (from, to) = (self.corner(row, col), self.corner(row + 1, col + 1));
            ((from.0 + to.0 - self.wall) / 2, (from.1 + to.1 - self.wall) / 2)
        };
        for pair in tiles.windows(2) {
            let from = middle(pair[0].min(pair[1]));
            let (x, y) = middle(pair[0].max(pair[1]));
            painting.fill(from, (x + self.wall, y + self.wall), |_, _| self.wall_colour);
        }
    }

    /// Fills a tile, or puts a dot in it.
    pub fn mark(&self, painting: &mut Painting, (row, col): (usize, usize), colour: Colour, is_a_dot: bool) {
        let (from, to) = (self.corner(row, col), self.corner(row + 1, col + 1));
        let is_in_the_dot = |x: usize, y: usize| {
            let across = (2 * x + 1).abs_diff(from.0 + to.0);
            let down = (2 * y + 1).abs_diff(from.1 + to.1);
            2 * (across.pow(2) + down.pow(2)) <= self.room.pow(2)
        };
        painting.fill(
            from,
            to,
            |x, y| if !is_a_dot || is_in_the_dot(x, y) { colour } else { self.floor_colour },
        );
    }
}

pub struct Painting(Vec<Vec<Colour>>);

impl Painting {
    pub fn new(width: usize, height: usize, mut colour_at: impl FnMut(usize, usize) -> Colour) -> Self {
        Self((0..height).map(|y| (0..width).map(|x| colour_at(x, y)).collect()).collect())
    }

    pub fn at(&self, x: usize, y: usize) -> Colour {
        self.0[y][x]
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0[0].len(), self.0.len())
    }

    pub fn fill(
        &mut self,
        from: (usize, usize),
        to: (usize, usize),
        colour_at: impl Fn(usize, usize) -> Colour,
    ) {
        for y in from.1..to.1 {
            for x in from.0..to.0 {
                self.0[y][x] = colour_at(x, y);
            }
        }
    }

    /// Each new pixel is the nearest old one or, if smooth, the mean of several that it covers.
    pub fn resized(&self, factor: f64, is_smooth: bool) -> Self {
        let (width, height) = self.size();
        let [new_width, new_height] = [width, height].map(|side| (side as f64 * factor).round() as usize);
        let offsets: &[f64] = if is_smooth { &[0.125, 0.375, 0.625, 0.875] } else { &[0.5] };
        let sources = |at: usize, old: usize, new: usize| {
            offsets.iter().map(move |offset| ((at as f64 + offset) * old as f64 / new as f64) as usize)
        };
        let weight = 1.0 / offsets.len().pow(2) as f64;
        Self::new(new_width, new_height, |x, y| {
            let in_row = |y: usize| sources(x, width, new_width).map(move |x| (self.0[y][x], weight));
            mix(&Vec::from_iter(sources(y, height, new_height).flat_map(in_row)))
        })
    }

    /// Each channel of each pixel is out by up to `most`.
    pub fn with_noise(&self, most: usize, dice: &mut Dice) -> Self {
        let (width, height) = self.size();
        let mut shift = |light: u8| light.saturating_add_signed(dice.within(0..=2 * most) as i8 - most as i8);
        Self::new(width, height, |x, y| self.0[y][x].map(&mut shift))
    }

    pub fn png(&self) -> Vec<u8> {
        self.png_as(ColorType::Rgb, BitDepth::Eight, |colour| colour.to_vec())
    }

    /// With an EXIF chunk after the pixels, which says how to turn them.
    pub fn png_with_orientation(&self, orientation: u8) -> Vec<u8> {
        let (width, height) = self.size();
        let exif = [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6]];
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        encoder.set_color(ColorType::Rgb);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(self.0.concat().as_flattened()).unwrap();
        writer.write_chunk(png::chunk::eXIf, &exif.concat()).unwrap();
        writer.finish().unwrap();
        bytes
    }

    /// The palette of an indexed picture is black and then white.
    pub fn png_as(&self, kind: ColorType, depth: BitDepth, samples: impl Fn(Colour) -> Vec<u8>) -> Vec<u8> {
        let (width, height) = self.size();
        let data: Vec<u8> = self.0.concat().into_iter().flat_map(samples).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        encoder.set_compression(png::Compression::NoCompression);
        if kind == ColorType::Indexed {
            encoder.set_palette([BLACK, WHITE].concat());
        }
        encoder.write_header().unwrap().write_image_data(&data).unwrap();
        bytes
    }
}

pub fn mix(parts: &[(Colour, f64)]) -> Colour {
    let light =
        |channel: usize| parts.iter().map(|(colour, share)| f64::from(colour[channel]) * share).sum::<f64>();
    [0, 1, 2].map(|channel| light(channel).round() as u8)
}
