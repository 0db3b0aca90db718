//! Coin maze files.

use std::fmt::Write;

use super::settings::LevelSettings;
use crate::formats::error::{ReadError, place_once, quoted};
use crate::formats::lines::{FileLine, RowWidths, is_number};
use crate::maze::{Cell, Grid};
use crate::modes::coin::{CoinMaze, Robot, Square};

pub(crate) const SETTINGS: [&str; 1] = ["robot"];

pub(crate) fn read(rows: &[FileLine<'_>], settings: &LevelSettings<'_>) -> Result<CoinMaze, ReadError> {
    let widths = RowWidths::measure(rows, |line| line.words().count());
    let grid = Grid::new(rows.len(), widths.widest());
    CoinMaze::check_size(grid)?;

    let words: Vec<(&FileLine<'_>, &str)> =
        rows.iter().flat_map(|line| line.words().map(move |word| (line, word))).collect();
    let robot = read_robot(settings)?;
    let mut squares = Vec::new();
    let mut start = None;
    let mut destination = None;
    for (cell, &(line, word)) in words.iter().enumerate() {
        let error = |cause| line.error_at(word, cause);
        let square = read_square(word).map_err(error)?;
        match square {
            Square::Start => place_once(&mut start, cell, "start S", error)?,
            Square::Destination => place_once(&mut destination, cell, "destination D", error)?,
            _ => {}
        }
        squares.push(if let Square::Robot(_) = square { Square::Robot(robot) } else { square });
    }
    CoinMaze::check_limits(&squares).map_err(|(cell, broken)| {
        let (line, word) = words[cell];
        line.error_at(word, broken.cause)
    })?;
    widths.check_equal("cells")?;
    let start = start.ok_or_else(|| ReadError::new("the coin maze has no start S"))?;
    let destination = destination.ok_or_else(|| ReadError::new("the coin maze has no destination D"))?;
    let maze = CoinMaze::new(grid, squares, start, destination);
    match settings.get("robot") {
        Some(setting) if maze.robot().is_none() => Err(setting.error("the coin maze has no robot R")),
        _ if maze.is_bare() => Err(ReadError::new("the coin maze has no pile, doubler or robot")),
        _ => Ok(maze),
    }
}

fn read_robot(settings: &LevelSettings<'_>) -> Result<Robot, ReadError> {
    let Some(setting) = settings.get("robot") else { return Ok(Robot::default()) };
    let name = Vec::from_iter(setting.words()).join(" ");
    let robot = Robot::ALL.into_iter().find(|robot| robot.piece().name.eq_ignore_ascii_case(&name));
    robot.ok_or_else(|| setting.error(format!("unknown robot {}: use runaway or helper", quoted(&name))))
}

/// Any but a pile.
pub(crate) fn square_named(word: &str) -> Option<Square> {
    Some(match word {
        "#" => Square::Block,
        "S" | "s" => Square::Start,
        "D" | "d" => Square::Destination,
        "." => Square::Empty,
        "x2" | "X2" | "×2" => Square::Doubler,
        "R" | "r" => Square::Robot(Robot::default()),
        _ => return None,
    })
}

fn read_square(word: &str) -> Result<Square, String> {
    if is_number(word) {
        return read_pile(word);
    }
    let unknown =
        || format!("{} is not a cell of a coin maze: use a number, #, S, D, x2, R or a dot", quoted(word));
    square_named(word).ok_or_else(unknown)
}

fn read_pile(number: &str) -> Result<Square, String> {
    let coins = number.parse().unwrap_or(u64::MAX);
    Square::pile(coins).map_err(|broken| format!("{broken}, not {}", quoted(number)))
}

pub(super) fn draw(maze: &CoinMaze, mark: impl Fn(Cell) -> Option<char>) -> String {
    let grid = maze.course().grid();
    let mut text = String::new();
    for cell in 0..grid.area() {
        let shown = match (mark(cell), maze.square(cell)) {
            (Some(mark), _) => mark.to_string(),
            (_, Square::Pile(coins)) => coins.to_string(),
            (_, square) => square.piece().letter.to_owned(),
        };
        let _ = write!(text, "{shown:>4}");
        if grid.spot(cell).col + 1 == grid.cols {
            text.push('\n');
        }
    }
    text
}

pub(super) fn write_settings(maze: &CoinMaze) -> String {
    maze.robot().map(|(_, robot)| format!("robot: {}\n", robot.piece().name)).unwrap_or_default()
}
