//! `mazeward classic coin`.

use std::num::IntErrorKind;
use std::path::PathBuf;

use super::open;
use crate::cli::console::Answer;
use crate::cli::console::{Console, Failure};
use crate::cli::line_reader::{LineLimit, LineReader};
use crate::formats::{draw, draw_path};
use crate::maze::route::Finder;
use crate::maze::{Dice, Grid};
use crate::modes::Puzzle;
use crate::modes::coin::{ROBOT_MAZES, SIDES, generate_for_robot};

pub fn play(files: &[PathBuf], seed: u64, console: Console) -> Answer {
    let mazes = if files.is_empty() {
        let grid = MazeInput { console, reader: LineReader::new(LineLimit::SHORT) }.grid()?;
        let mut dice = Dice::new(seed);
        (0..ROBOT_MAZES).map(|_| generate_for_robot(grid, &mut dice).into()).collect()
    } else {
        files.iter().map(|path| open::coin_maze(path)).collect::<Result<Vec<_>, _>>()?
    };
    for (number, maze) in (1..).zip(mazes) {
        console.print(format_args!("\n******Maze #{number}******\n{}", MazeSolver { maze }.report()))?;
    }
    Ok(true)
}

/// Asks for the size of the mazes until the answers will do.
struct MazeInput {
    console: Console,
    reader: LineReader,
}

impl MazeInput {
    fn grid(&mut self) -> Result<Grid, Failure> {
        let rows = self.side("rows", None)?;
        Ok(Grid::new(rows, self.side("columns", Some(rows))?))
    }

    fn side(&mut self, name: &str, taken: Option<usize>) -> Result<usize, Failure> {
        loop {
            let (least, most) = SIDES.into_inner();
            self.console.print(format_args!("Enter number of {name} in range [{least}, {most}]: "))?;
            let ended = || Failure::because(format!("the input ended before the number of {name} was given"));
            let answer = self.reader.read()?.ok_or_else(ended)?;
            let complaint = match answer.parse::<i64>().map(usize::try_from) {
                Ok(Ok(side)) if Some(side) == taken => "This must be different from number of rows!",
                Ok(Ok(side)) if SIDES.contains(&side) => return Ok(side),
                Err(error) if matches!(error.kind(), IntErrorKind::Empty | IntErrorKind::InvalidDigit) => {
                    "Input must be an integer!"
                }
                _ => "Invalid input!",
            };
            self.console.print(format_args!("{complaint}\n"))?;
        }
    }
}

/// Sends the robot through one maze, and tells how it went.
struct MazeSolver {
    maze: Puzzle,
}

impl MazeSolver {
    fn report(&self) -> String {
        format!(
            "Start drawing the maze...\nThe maze is as below:\n{}{}\n",
            draw(&self.maze, |_| None),
            self.solution()
        )
    }

    fn solution(&self) -> String {
        let Some(plan) = self.maze.route(Finder::Robot) else {
            return "Sorry, no solution can be found for this maze!".to_owned();
        };
        let playthrough = self.maze.start().continued(0, &plan.moves);
        format!(
            "Congratulations! I found a solution for this maze as below:\n{}The amount of coins collected: {}",
            draw_path(&self.maze, (0..=playthrough.turns()).map(|turn| playthrough.standing(turn).player)),
            playthrough.end().score
        )
    }
}
