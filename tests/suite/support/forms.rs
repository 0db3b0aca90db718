//! Mazes written as other programs write them, and saved as people save them.

use mazeward::maze::Direction::{self, East, North, South, West};
use mazeward::maze::{Grid, Maze};

/// The ways in which people save a file without meaning to change it.
pub fn as_people_save_it(text: &str) -> Vec<Vec<u8>> {
    let each_line = |change: fn(&str) -> String| text.lines().map(change).collect::<String>();
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.trim_end().to_owned(),
        format!("\n\n{text}\n\n"),
        each_line(|line| format!("{line}  \n")),
        each_line(|line| format!("    {line}\n")),
        each_line(|line| format!("\t{line}\n")),
        text.to_lowercase(),
        format!("My favourite maze, from Tuesday\n\n{text}"),
        format!("Level 3\n{text}"),
        format!("```text\n{text}```\n"),
    ];
    let utf_16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
    let wide = [utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)];
    texts.into_iter().map(String::into_bytes).chain(wide).collect()
}

/// A maze as tiles, true for wall: the rooms are in the odd rows and columns.
#[derive(Clone, Debug)]
pub struct WallTiles(pub Vec<Vec<bool>>);

impl WallTiles {
    pub fn of(maze: &Maze) -> Self {
        let Grid { rows, cols } = maze.grid();
        let mut tiles = vec![vec![true; 2 * cols + 1]; 2 * rows + 1];
        for cell in 0..rows * cols {
            let (row, col) = (2 * (cell / cols) + 1, 2 * (cell % cols) + 1);
            tiles[row][col] = false;
            tiles[row][col + 1] = maze.step(cell, East).is_none();
            tiles[row + 1][col] = maze.step(cell, South).is_none();
        }
        Self(tiles)
    }

    fn has_wall(&self, row: usize, col: usize, way: Direction) -> bool {
        let (row, col) = match way {
            North => (row.wrapping_sub(1), col),
            East => (row, col + 1),
            South => (row + 1, col),
            West => (row, col.wrapping_sub(1)),
        };
        self.0.get(row).and_then(|tiles| tiles.get(col)) == Some(&true)
    }

    /// The rows that `keep` wants, with each tile as `draw` has it.
    fn text(&self, keep: impl Fn(usize) -> bool, draw: impl Fn(usize, usize) -> String) -> String {
        let line = |row: usize| (0..self.0[row].len()).map(|col| draw(row, col)).collect::<String>() + "\n";
        (0..self.0.len()).filter(|&row| keep(row)).map(line).collect()
    }

    /// `width` is that of each column of rooms.
    pub fn with_posts(&self, post: char, width: impl Fn(usize) -> usize) -> String {
        self.text(
            |_| true,
            |row, col| match (row % 2, col % 2, self.0[row][col]) {
                (0, 0, _) => post.to_string(),
                (_, 0, is_wall) => if is_wall { "|" } else { " " }.to_owned(),
                (_, _, is_wall) => if is_wall { "-" } else { " " }.repeat(width(col / 2)),
            },
        )
    }

    /// `glyphs` has one for each set of directions, by their bits.
    pub fn with_boxes(&self, glyphs: &str, width: usize, is_compact: bool) -> String {
        let glyph = |bits: u8| glyphs.chars().nth(bits.into()).unwrap().to_string();
        self.text(
            |row| row % 2 == 0 || !is_compact,
            |row, col| match (row % 2, col % 2, self.0[row][col]) {
                (0, 0, _) => glyph(
                    Direction::ALL
                        .into_iter()
                        .filter(|&way| self.has_wall(row, col, way))
                        .map(Direction::bit)
                        .sum(),
                ),
                (_, 0, is_wall) => glyph(if is_wall { North.bit() | South.bit() } else { 0 }),
                (_, _, is_wall) => glyph(if is_wall { East.bit() | West.bit() } else { 0 }).repeat(width),
            },
        )
    }

    /// Some programs fill the gap between two underscores.
    pub fn with_underscores(&self, width: usize, fills_gaps: bool) -> String {
        self.text(
            |row| row % 2 == 0,
            |row, col| match col % 2 {
                1 => if self.0[row][col] { "_" } else { " " }.repeat(width),
                _ if self.has_wall(row, col, North) => "|".to_owned(),
                _ if fills_gaps && self.has_wall(row, col, East) && self.has_wall(row, col, West) => {
                    "_".to_owned()
                }
                _ => " ".to_owned(),
            },
        )
    }

    pub fn as_hex(&self) -> String {
        self.text(
            |row| row % 2 == 1,
            |row, col| {
                let sides = [(North, 1), (East, 2), (South, 4), (West, 8)];
                let digit: u8 = sides
                    .into_iter()
                    .filter(|&(way, _)| self.has_wall(row, col, way))
                    .map(|(_, bit)| bit)
                    .sum();
                if col % 2 == 1 { format!("{digit:X}") } else { String::new() }
            },
        )
    }

    pub fn as_rows(&self, wall: &str, floor: &str, between: &str) -> Vec<String> {
        let row = |tiles: &Vec<bool>| {
            Vec::from_iter(tiles.iter().map(|&it| if it { wall } else { floor })).join(between)
        };
        self.0.iter().map(row).collect()
    }
}
