//! The sprites of `assets/art/sprites.txt`, which says how they are written.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::canvas::Extent;
use crate::maze::Direction;

/// The sides of the tiles that a sprite's pictures are drawn for, in the order of the file.
const SIDES: [i32; 4] = [12, 8, 5, 3];
const CLEAR: u8 = b'.';

static SPRITES: LazyLock<HashMap<&str, Sprite>> = LazyLock::new(|| {
    include_str!("../../../assets/art/sprites.txt").split("\n= ").skip(1).map(read).collect()
});

pub struct Sprite {
    /// One, or else one for each direction.
    glyphs: Vec<char>,
    /// Its name in the palette.
    pub colour: &'static str,
    /// The largest first, each with the side of tile that it is for.
    pictures: Vec<(i32, Picture)>,
}

impl Sprite {
    /// A name that the file lacks gives a cross, which no test lets pass.
    pub fn named(name: &str) -> &'static Self {
        SPRITES.get(name).unwrap_or_else(|| &SPRITES["missing"])
    }

    pub fn exists(name: &str) -> bool {
        SPRITES.contains_key(name)
    }

    pub fn glyph(&self, facing: Direction) -> char {
        self.glyphs[facing as usize % self.glyphs.len()]
    }

    /// The largest that is meant for such a tile and fits the room, or else the smallest.
    pub fn picture(&self, side: i32, room: Extent) -> &Picture {
        let fits = |(meant_for, picture): &&(i32, Picture)| {
            *meant_for <= side && picture.size.width <= room.width && picture.size.height <= room.height
        };
        &self.pictures.iter().find(fits).unwrap_or(&self.pictures[self.pictures.len() - 1]).1
    }
}

/// Rows of letters, each of which names a colour.
#[derive(Clone)]
pub struct Picture {
    pub size: Extent,
    letters: Vec<u8>,
}

impl Picture {
    fn new(size: Extent, letter_at: impl Fn(i32, i32) -> u8) -> Self {
        let places = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        Self { size, letters: places.map(|(x, y)| letter_at(x, y)).collect() }
    }

    fn of_rows(rows: &[&str]) -> Self {
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let letter_at =
            |x: i32, y: i32| rows[y as usize].as_bytes().get(x as usize).copied().unwrap_or(CLEAR);
        Self::new(Extent::new(width as i32, rows.len() as i32), letter_at)
    }

    fn letter(&self, x: i32, y: i32) -> u8 {
        let is_inside = (0..self.size.width).contains(&x) && (0..self.size.height).contains(&y);
        if is_inside { self.letters[(y * self.size.width + x) as usize] } else { CLEAR }
    }

    /// Each that is not clear, with its column and row.
    pub fn letters(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        let placed = (0..)
            .zip(&self.letters)
            .map(|(index, &letter)| (index % self.size.width, index / self.size.width, letter));
        placed.filter(|&(.., letter)| letter != CLEAR)
    }

    /// It is drawn facing east.
    pub fn facing(&self, way: Direction) -> Self {
        let Extent { width, height } = self.size;
        match way {
            Direction::East => self.clone(),
            Direction::West => Self::new(self.size, |x, y| self.letter(width - 1 - x, y)),
            Direction::South => Self::new(Extent::new(height, width), |x, y| self.letter(y, x)),
            Direction::North => Self::new(Extent::new(height, width), |x, y| self.letter(width - 1 - y, x)),
        }
    }

    /// A quarter of a pixel takes the colour of the two beside it if they agree, which keeps diagonals smooth.
    fn doubled(&self) -> Self {
        Self::new(Extent::new(2 * self.size.width, 2 * self.size.height), |x, y| {
            let (toward_x, toward_y) = (x % 2 * 2 - 1, y % 2 * 2 - 1);
            let near = |right, down| self.letter(x / 2 + right, y / 2 + down);
            let corner = near(toward_x, 0);
            let is_a_diagonal =
                corner == near(0, toward_y) && corner != near(-toward_x, 0) && corner != near(0, -toward_y);
            if is_a_diagonal && corner != CLEAR { corner } else { near(0, 0) }
        })
    }
}

/// One entry of the file, from its name on.
fn read(entry: &'static str) -> (&'static str, Sprite) {
    let mut lines = entry.lines().filter(|line| !line.starts_with('#')).map(str::split_whitespace);
    let mut head = lines.next().into_iter().flatten();
    let [name, glyphs, colour] = std::array::from_fn(|_| head.next().unwrap_or("?"));
    let mut columns: [Vec<&str>; SIDES.len()] = Default::default();
    for line in lines {
        columns.iter_mut().zip(line).for_each(|(rows, row)| rows.push(row));
    }
    let drawn = columns.iter().filter(|rows| !rows.is_empty()).map(|rows| Picture::of_rows(rows));
    let drawn: Vec<(i32, Picture)> = SIDES.into_iter().zip(drawn).collect();
    let doubled = drawn.iter().take(2).map(|(side, picture)| (2 * side, picture.doubled()));
    (
        name,
        Sprite { glyphs: glyphs.chars().collect(), colour, pictures: doubled.chain(drawn.clone()).collect() },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Settings;
    use crate::tui::widgets::Theme;
    use crate::tui::widgets::display::DisplayOptions;

    #[test]
    fn every_colour_of_a_sprite_is_in_the_palette() {
        let theme =
            Theme::new(Settings::default(), DisplayOptions { true_colour: true, ..Default::default() }, None);
        for (name, sprite) in SPRITES.iter() {
            assert!(sprite.colour == "ink" || theme.colour(sprite.colour) != theme.ink, "{name}");
            for (.., letter) in sprite.pictures.iter().flat_map(|(_, picture)| picture.letters()) {
                assert!(
                    b"*+".contains(&letter) || theme.colour_of_letter(letter) != theme.ink,
                    "{name}: {}",
                    char::from(letter)
                );
            }
        }
    }

    #[test]
    fn every_picture_fits_its_tile() {
        for (name, sprite) in
            SPRITES.iter().filter(|&(&name, _)| !["logo", "frozen", "dazed"].contains(&name))
        {
            for (side, Picture { size, .. }) in &sprite.pictures {
                assert!(size.width.max(size.height) <= *side, "{name} at {side}");
            }
        }
    }

    /// Which pixels share a colour, whatever that colour is.
    fn shape(picture: &Picture) -> Vec<(i32, i32, usize)> {
        let first_of = |letter| picture.letters().take_while(|&(.., other)| other != letter).count();
        picture.letters().map(|(x, y, letter)| (x, y, first_of(letter))).collect()
    }

    #[test]
    fn the_pieces_of_a_game_differ_by_shape_at_every_size() {
        for game in [
            "hero robot runaway helper doubler start goal copper silver gold",
            "hero thief start end diamond ruby sapphire flask bridge fallen-bridge wrap",
            "hero stalker hunter swift frozen dazed key exit open-exit orb cracked-wall plate shut-gate open-gate arrow danger",
        ] {
            for side in [5, 8, 12] {
                let shape_of = |name| shape(SPRITES[name].picture(side, Extent::new(side, side)));
                let shapes: HashMap<_, _> = game.split(' ').map(|name| (shape_of(name), name)).collect();
                assert_eq!(game.split(' ').find(|&name| shapes[&shape_of(name)] != name), None, "at {side}");
            }
        }
    }
}
