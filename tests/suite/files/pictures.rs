//! A picture is read rightly or refused.

use mazeward::formats::{ReadOptions, import_bytes};
use mazeward::maze::{Dice, Grid, Spot, carve};
use mazeward::modes::Level;
use png::{BitDepth, ColorType};
use proptest::prelude::*;

use crate::support::forms::WallTiles;
use crate::support::paintings::{BLACK, Colour, GREEN, Painting, RED, Style, WHITE, mix};
use crate::support::{level, refusal, seeded};

/// Walls and floor.
const COLOURS: [(Colour, Colour); 5] = [
    (BLACK, WHITE),
    (WHITE, BLACK),
    ([135, 180, 225], [255, 250, 240]),
    ([20, 20, 90], [250, 240, 200]),
    ([250, 230, 40], [70, 0, 85]),
];

struct Sketch {
    tiles: WallTiles,
    /// The row and column of the start and of the goal, unless the outer wall has openings.
    marks: Option<[(usize, usize); 2]>,
}

impl Sketch {
    fn closed(dice: &mut Dice) -> Self {
        let maze = carve(Grid::new(dice.within(4..=8), dice.within(5..=10)), false, dice.below(3), dice);
        let goal = (2 * dice.within(1..=3) + 1, 2 * dice.within(0..=4) + 1);
        Self { tiles: WallTiles::of(&maze), marks: Some([(1, 1), goal]) }
    }

    fn open(dice: &mut Dice) -> Self {
        let WallTiles(mut tiles) = Self::closed(dice).tiles;
        tiles[0][2 * dice.within(0..=4) + 1] = false;
        *tiles[2 * dice.within(0..=3) + 1].last_mut().unwrap() = false;
        Self { tiles: WallTiles(tiles), marks: None }
    }

    fn any(dice: &mut Dice) -> Self {
        if dice.below(2) == 0 { Self::open(dice) } else { Self::closed(dice) }
    }

    fn paint(&self, style: Style, has_dots: bool) -> Painting {
        let mut painting = style.paint(&self.tiles);
        for (tile, colour) in self.marks.into_iter().flatten().zip([GREEN, RED]) {
            style.mark(&mut painting, tile, colour, has_dots && style.room >= 6);
        }
        painting
    }

    /// The rows and columns of the tiles from the opening at the top to the one on the right.
    fn route(&self) -> Vec<(usize, usize)> {
        let WallTiles(tiles) = &self.tiles;
        let opening = tiles[0].iter().position(|&is_wall| !is_wall).unwrap();
        let mut route = vec![(0, opening), (1, opening)];
        let mut is_shut = tiles.clone();
        is_shut[0][opening] = true;
        while let Some(&(row, col)) = route.last().filter(|&&(_, col)| col + 1 < tiles[0].len()) {
            is_shut[row][col] = true;
            let neighbours = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
            match neighbours.into_iter().find(|&(row, col)| !is_shut[row][col]) {
                Some(next) => route.push(next),
                None => route.truncate(route.len() - 1),
            }
        }
        route
    }

    fn level(&self) -> Level {
        let mut rows = self.tiles.as_rows("#", ".", "");
        for ((row, col), letter) in self.marks.into_iter().flatten().zip(["S", "E"]) {
            rows[row].replace_range(col..=col, letter);
        }
        level(&rows.join("\n"))
    }
}

fn any_style(wall: usize, room: usize, dice: &mut Dice) -> Style {
    let (wall_colour, floor_colour) = dice.pick(&COLOURS);
    let uneven = [(); 4].map(|()| dice.within(0..=12));
    let margins = dice.pick(&[[0; 4], [wall; 4], [room; 4], [9; 4], uneven]);
    let has_grid_lines = room >= 8 && dice.below(3) == 0;
    Style { wall, room, margins, wall_colour, floor_colour, margin_colour: floor_colour, has_grid_lines }
}

fn read(png: &[u8]) -> Result<Level, String> {
    import_bytes(png, ReadOptions::default()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(png: &[u8], says: &str) {
    let message = refusal(png, ReadOptions::default());
    assert!(message.starts_with("this picture could not be read: ") && message.contains(says), "{message}");
    assert!(!message.contains("--"), "{message}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_sharp_picture_reads_in_any_style(seed: u64, wall in 1..5_usize, extra in 0..12_usize, has_dots: bool) {
        let dice = &mut Dice::new(seed);
        let sketch = Sketch::any(dice);
        let style = any_style(wall, wall + extra.saturating_sub(3), dice);
        prop_assert_eq!(read(&sketch.paint(style, has_dots).png()), Ok(sketch.level()), "{:?}", style);
    }

    #[test]
    fn a_resized_and_noisy_picture_reads(seed: u64, is_thin: bool, factor in 0.8..1.8, is_smooth: bool, has_dots: bool) {
        let dice = &mut Dice::new(seed);
        let sketch = Sketch::any(dice);
        let style = if is_thin { any_style(3, 12, dice) } else { any_style(6, 6, dice) };
        let painting = sketch.paint(style, has_dots).resized(factor, is_smooth).with_noise(dice.below(9), dice);
        prop_assert_eq!(read(&painting.png()), Ok(sketch.level()), "{:?}", style);
    }

    #[test]
    fn a_poor_picture_is_right_or_refused(seed: u64, wall in 1..4_usize, extra in 0..9_usize, factor in 1.0..2.5, is_smooth: bool) {
        let dice = &mut Dice::new(seed);
        let sketch = Sketch::any(dice);
        let style = any_style(wall, wall + extra.saturating_sub(3), dice);
        // Doubling a row or two of one-pixel blocks gives the sharp picture of another maze, which has halls.
        prop_assume!(style.room > 1 || factor > 1.2);
        let png = sketch.paint(style, true).resized(factor, is_smooth).with_noise(dice.below(30), dice).png();
        match read(&png) {
            Ok(read) => prop_assert_eq!(read, sketch.level(), "{:?}", style),
            Err(_) => assert_refused(&png, ""),
        }
    }

    #[test]
    fn two_rows_of_blocks_that_look_alike_are_two_rows(seed: u64, block in 1..9_usize) {
        let dice = &mut Dice::new(seed);
        let mut sketch = Sketch::open(dice);
        let hall = dice.within(1..=7);
        sketch.tiles.0.insert(hall, sketch.tiles.0[hall].clone());
        let style = any_style(block, block, dice);
        prop_assert_eq!(read(&sketch.paint(style, false).png()), Ok(sketch.level()), "{:?}", style);
    }

    #[test]
    fn with_no_outer_wall_dark_is_wall(seed: u64, block in 1..6_usize) {
        let WallTiles(tiles) = Sketch::closed(&mut Dice::new(seed)).tiles;
        let inside = tiles[1..tiles.len() - 1].iter().map(|row| row[1..row.len() - 1].to_vec());
        let sketch = Sketch { tiles: WallTiles(inside.collect()), marks: Some([(0, 0), (4, 6)]) };
        // A side with no wall in it cannot be told from a margin.
        let WallTiles(tiles) = &sketch.tiles;
        let has_walls_at_the_ends = tiles[0].contains(&true) && tiles[tiles.len() - 1].contains(&true);
        let has_walls_at_the_sides = tiles.iter().any(|row| row[0]) && tiles.iter().any(|row| row[row.len() - 1]);
        prop_assume!(has_walls_at_the_ends && has_walls_at_the_sides);
        prop_assert_eq!(read(&sketch.paint(Style::plain(block, block, 0), false).png()), Ok(sketch.level()));
    }
}

#[test]
fn every_kind_of_png_reads_and_transparent_is_light() {
    let sketch = Sketch::open(&mut Dice::new(1));
    let painting = sketch.paint(Style::plain(2, 9, 4), false);
    let pngs = [
        painting.png_as(ColorType::Grayscale, BitDepth::Eight, |[grey, ..]| vec![grey]),
        painting.png_as(ColorType::Grayscale, BitDepth::Sixteen, |[grey, ..]| vec![grey; 2]),
        painting.png_as(ColorType::Rgb, BitDepth::Sixteen, |[grey, ..]| vec![grey; 6]),
        painting.png_as(ColorType::Indexed, BitDepth::Eight, |[grey, ..]| vec![grey / 255]),
        painting.png_as(ColorType::GrayscaleAlpha, BitDepth::Eight, |[grey, ..]| vec![0, 255 - grey]),
        painting.png_as(ColorType::Rgba, BitDepth::Eight, |[grey, ..]| vec![0, 0, 0, 255 - grey]),
    ];
    for png in pngs {
        assert_eq!(read(&png), Ok(sketch.level()));
    }
}

#[test]
fn light_walls_on_transparency_read() {
    let sketch = Sketch::closed(&mut Dice::new(1));
    for floor in [[0; 4], [20, 20, 40, 255]] {
        let style = Style { margin_colour: [1; 3], ..Style::plain(2, 9, 4) };
        let png = sketch.paint(style, true).png_as(ColorType::Rgba, BitDepth::Eight, |colour| match colour {
            BLACK => vec![255; 4],
            WHITE => floor.to_vec(),
            [1, 1, 1] => vec![0; 4],
            mark => [&mark[..], &[255]].concat(),
        });
        assert_eq!(read(&png), Ok(sketch.level()), "{floor:?}");
    }
}

#[test]
fn a_picture_is_turned_as_its_orientation_says() {
    let sketch = Sketch::closed(&mut Dice::new(1));
    let upright = sketch.paint(Style::plain(2, 9, 4), true);
    let (width, height) = upright.size();
    let (right, bottom) = (width - 1, height - 1);
    let stored = [
        Painting::new(width, height, |x, y| upright.at(x, y)),
        Painting::new(width, height, |x, y| upright.at(right - x, y)),
        Painting::new(width, height, |x, y| upright.at(right - x, bottom - y)),
        Painting::new(width, height, |x, y| upright.at(x, bottom - y)),
        Painting::new(height, width, |x, y| upright.at(y, x)),
        Painting::new(height, width, |x, y| upright.at(right - y, x)),
        Painting::new(height, width, |x, y| upright.at(right - y, bottom - x)),
        Painting::new(height, width, |x, y| upright.at(y, bottom - x)),
    ];
    for (orientation, painting) in (1..).zip(stored) {
        assert_eq!(read(&painting.png_with_orientation(orientation)), Ok(sketch.level()), "{orientation}");
    }
}

#[test]
fn a_floor_of_any_shade_is_floor() {
    let sketch = Sketch::open(&mut Dice::new(6));
    for style in [Style::plain(1, 12, 0), Style::plain(2, 20, 8), Style::plain(6, 6, 0)] {
        for darkest in [[0, 0, 128], [70; 3], [128, 0, 160]] {
            let plain = sketch.paint(style, false);
            let (width, height) = plain.size();
            let step = style.wall + style.room;
            let shade =
                |x: usize, y: usize| mix(&[(WHITE, 1.0 - share(x, y, step)), (darkest, share(x, y, step))]);
            let shaded = Painting::new(width, height, |x, y| match plain.at(x, y) {
                WHITE if x.min(y).min(width - 1 - x).min(height - 1 - y) >= style.margins[0] => shade(x, y),
                other => other,
            });
            assert_eq!(read(&shaded.png()), Ok(sketch.level()), "{style:?} {darkest:?}");
        }
    }
}

/// From 0 to 1 in five bands, which slant across squares of this size.
fn share(x: usize, y: usize, square: usize) -> f64 {
    ((x / square + y / square) % 5) as f64 / 4.0
}

#[test]
fn a_tiny_maze_is_not_read_with_its_colours_swapped() {
    let dice = &mut Dice::new(7);
    let mut opened = 0;
    for _ in 0..600 {
        let maze = carve(Grid::new(dice.within(2..=4), dice.within(3..=4)), false, 0, dice);
        let sketch = Sketch { tiles: WallTiles::of(&maze), marks: Some([(1, 1), (3, 5)]) };
        let wall = dice.within(2..=6);
        let style = any_style(wall, wall + dice.below(8), dice);
        if let Ok(read) = read(&sketch.paint(style, true).png()) {
            assert_eq!(read, sketch.level(), "{style:?}");
            opened += 1;
        }
    }
    assert!(opened > 400, "{opened}");
}

#[test]
fn a_margin_of_its_own_colour_a_title_thick_walls_and_other_colours_change_nothing() {
    let sketch = Sketch::open(&mut Dice::new(2));
    for margin_colour in [[150; 3], [50, 100, 230], RED] {
        let style = Style { margin_colour, ..Style::plain(2, 10, 15) };
        assert_eq!(read(&sketch.paint(style, false).png()), Ok(sketch.level()), "{margin_colour:?}");
    }
    assert_eq!(read(&sketch.paint(Style::plain(5, 2, 3), false).png()), Ok(sketch.level()));

    let style = Style::plain(2, 10, 15);
    let mut painting = sketch.paint(style, false);
    painting.fill((15, 3), (45, 10), |x, _| if x % 3 == 0 { BLACK } else { WHITE });
    style.mark(&mut painting, (3, 3), [0, 0, 200], false);
    style.mark(&mut painting, (5, 3), [255, 160, 0], true);
    assert_eq!(read(&painting.png()), Ok(sketch.level()));
}

#[test]
fn a_route_in_the_colour_of_the_walls_is_refused() {
    for seed in 0..8 {
        let sketch = Sketch::open(&mut Dice::new(seed));
        for (wall, room, margin) in
            [(1, 9, 0), (2, 16, 10), (3, 9, 3), (4, 10, 4), (2, 4, 0), (2, 7, 2), (3, 5, 0)]
        {
            let style = Style::plain(wall, room, margin);
            let mut painting = sketch.paint(style, false);
            style.draw_line(&mut painting, &sketch.route());
            assert_refused(&painting.png(), "");
        }
    }
}

#[test]
fn a_fringe_along_the_walls_is_no_maze_of_its_own() {
    let sketch = Sketch::open(&mut Dice::new(0));
    let (wall_colour, floor_colour, fringe_colour) = ([255, 200, 0], [20; 3], [50, 0, 0]);
    let style = Style { wall_colour, floor_colour, margin_colour: floor_colour, ..Style::plain(6, 18, 10) };
    let sharp = sketch.paint(style, false);
    let mut fringed = sketch.paint(style, false);
    let (width, height) = sharp.size();
    fringed.fill((1, 1), (width - 1, height - 1), |x, y| {
        let touches_a_wall = (y - 1..=y + 1).any(|y| (x - 1..=x + 1).any(|x| sharp.at(x, y) == wall_colour));
        if sharp.at(x, y) == floor_colour && touches_a_wall { fringe_colour } else { sharp.at(x, y) }
    });
    assert_eq!(read(&fringed.png()), Ok(sketch.level()));
}

#[test]
fn what_disagrees_with_the_grid_is_refused_with_its_place() {
    let (sketch, style) = (Sketch::open(&mut Dice::new(3)), Style::plain(2, 16, 0));
    let mut blotted = sketch.paint(style, false);
    blotted.fill((24, 24), (32, 32), |x, y| if x == y || x + y == 55 { BLACK } else { WHITE });
    assert_refused(&blotted.png(), "near pixel 28 across, 28 down");

    let mut with_a_door = sketch.paint(style, false);
    let (row, col) = sketch.route()[2];
    style.mark(&mut with_a_door, (row, col), [150, 0, 150], false);
    assert_refused(&with_a_door.png(), "neither plain wall nor plain floor");
}

#[test]
fn a_mark_must_be_one_and_on_the_floor_unless_an_option_replaces_it() {
    let (sketch, style) = (Sketch::closed(&mut Dice::new(4)), Style::plain(2, 10, 12));
    let mut twice = sketch.paint(style, true);
    style.mark(&mut twice, (1, 7), GREEN, true);
    assert_refused(&twice.png(), "its green is not one mark");
    let from = ReadOptions { from: Some(Spot { row: 1, col: 1 }), ..ReadOptions::default() };
    assert_eq!(import_bytes(&twice.png(), from), Ok(sketch.level()));

    let mut outside = style.paint(&sketch.tiles);
    outside.fill((2, 2), (8, 8), |_, _| RED);
    assert_refused(&outside.png(), "its red mark is not on the floor");
}

#[test]
fn a_picture_of_no_maze_is_refused_and_offered_no_option() {
    let dice = &mut Dice::new(5);
    let ink = |is_dark: bool| if is_dark { BLACK } else { WHITE };
    let dots: Vec<bool> = (0..400).map(|_| dice.below(2) == 0).collect();
    let patterns: [&dyn Fn(usize, usize) -> Colour; 7] = [
        &|x, _| [(2 * x) as u8; 3],
        &|x, y| [(x * y / 40) as u8, (2 * y) as u8, (x + y) as u8],
        &|x, y| ink((x / 10 + y / 10) % 2 == 0),
        &|x, _| ink(x / 5 % 2 == 0),
        &|x, y| ink(x % 11 == 0 || y % 11 == 0),
        &|x, y| ink((x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2)).isqrt() % 10 < 2),
        &|x, y| ink(dots[y / 5 * 20 + x / 5]),
    ];
    for pattern in patterns {
        assert_refused(&Painting::new(100, 100, pattern).png(), "");
        let is_inside = |at: usize| (10..110).contains(&at);
        let with_a_margin = |x, y| if is_inside(x) && is_inside(y) { pattern(x - 10, y - 10) } else { WHITE };
        assert_refused(&Painting::new(120, 120, with_a_margin).png(), "");
    }
    assert_refused(&Painting::new(90, 90, |_, _| [(); 3].map(|()| dice.word() as u8)).png(), "square grid");
    assert_refused(&Painting::new(90, 90, |_, _| WHITE).png(), "all one colour");
    assert_refused(&Painting::new(1, 1, |_, _| BLACK).png(), "all one colour");
    assert_refused(&Painting::new(50_000, 1, |x, _| ink(x % 2 == 0)).png(), "2,048 a side");
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header_alone() {
    let header_of = |side| {
        let mut bytes = Vec::new();
        drop(png::Encoder::new(&mut bytes, side, side).write_header());
        bytes
    };
    assert_refused(&header_of(4001), "16 million pixels");
    assert_refused(&header_of(4000), "damaged");
}
