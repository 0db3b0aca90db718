//! The classic console games. Scripts compare their output, so wording and spacing are fixed.

use std::num::IntErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::args::{ClassicDungeon, seed_or_random};
use super::console::{Answer, Console, Failure, LineLimit, LineReader};
use crate::formats::{ReadOptions, draw, draw_path, location_label};
use crate::game::{Move, Playthrough, Refused};
use crate::maze::route::Finder;
use crate::maze::{Cell, Dice, Direction, Grid};
use crate::modes::coin::{ROBOT_MAZES, SIDES, generate_for_robot};
use crate::modes::dungeon::{Dungeon, Gem, Gems, generate_custom};
use crate::modes::{BaseDifficulty, Mode, Outcome, Puzzle, Refusal};
use crate::store::open_level;

pub fn play_coin(files: &[PathBuf], seed: u64, console: Console) -> Answer {
    let mazes = if files.is_empty() {
        let grid = MazeInput { console, reader: LineReader::new(LineLimit::SHORT) }.grid()?;
        let mut dice = Dice::new(seed);
        (0..ROBOT_MAZES).map(|_| generate_for_robot(grid, &mut dice).into()).collect()
    } else {
        files.iter().map(|path| open_coin_maze(path)).collect::<Result<Vec<_>, _>>()?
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

const RULE: &str = "----------------------------------------------------";

pub fn play_dungeon(args: &ClassicDungeon, console: Console) -> Answer {
    let dungeon = match &args.file {
        Some(path) => open_dungeon(path)?,
        None => {
            let dice = &mut Dice::new(seed_or_random(args.seed));
            Arc::new(generate_custom(BaseDifficulty::Easy, &args.custom(), dice)?)
        }
    };
    let puzzle = Puzzle::Dungeon(dungeon.clone());
    let mut game =
        ClassicGame { puzzle: &puzzle, dungeon: &dungeon, playthrough: Playthrough::new(dungeon.clone()) };
    console.print(game.opening())?;
    let mut reader = LineReader::new(LineLimit::SHORT);
    while game.playthrough.end().state.outcome.is_none() {
        let Some(word) = reader.read()? else { return Ok(false) };
        match Direction::named(&word) {
            Some(direction) => console.print(game.go(direction)?)?,
            None if word.is_empty() => {}
            None => console.complain(format_args!(
                "Unknown move \"{word}\": type N, E, S or W, or north, east, south or west."
            )),
        }
    }
    let is_won = game.playthrough.end().state.outcome == Some(Outcome::Won);
    console.print(if is_won { "Player reached the End location.\n" } else { "The torch went out.\n" })?;
    Ok(is_won)
}

struct ClassicGame<'a> {
    puzzle: &'a Puzzle,
    dungeon: &'a Dungeon,
    playthrough: Playthrough<Dungeon>,
}

impl ClassicGame<'_> {
    fn opening(&self) -> String {
        let course = self.puzzle.course();
        let ends: Vec<String> = course.goals().iter().map(|&end| self.label(end)).collect();
        format!(
            "{RULE}\nDungeon Initial State:\n{}Start Location: {}\nEnd Location: {}\n{}",
            draw(self.puzzle, |_| None),
            self.label(course.start),
            ends.join(" "),
            self.state(true)
        )
    }

    fn go(&mut self, direction: Direction) -> Result<String, Refused<Refusal>> {
        let name = direction.name();
        match self.playthrough.play(Move::Step(direction)) {
            Ok(()) => {
                let location = self.label(self.playthrough.end().state.player);
                Ok(format!("Move {name}- Player moved to Location {location}\n{}", self.state(true)))
            }
            Err(Refused::ByRules(Refusal::Wall)) => {
                Ok(format!("Move {name}- Invalid move.\n{}", self.state(false)))
            }
            Err(refusal) => Err(refusal),
        }
    }

    /// A cave shows its treasure only on the step that takes it.
    fn state(&self, has_arrived: bool) -> String {
        let position = self.playthrough.position(self.playthrough.turns());
        let player = position.state.player;
        let mut text = format!("{RULE}\n{}", draw(self.puzzle, |cell| (cell == player).then_some('P')));
        text += "Current location details:\n";
        if self.dungeon.is_tunnel(player) {
            text += "Type: Tunnel\n";
        } else {
            let found =
                if has_arrived { self.dungeon.just_found(player, position.trail) } else { Gems::default() };
            text += &format!("Type: Cave\n{}\n", treasure(found));
        }
        if position.state.outcome != Some(Outcome::Won) {
            let ways = self.puzzle.course().maze.passages(player).map(|(way, _)| format!(" {}", way.name()));
            text += &format!("Next possible moves:{}\n", ways.collect::<String>());
        }
        let location = self.label(player);
        let carried = treasure(self.dungeon.carried(position.trail));
        text + &format!("\nCurrent player details:\nLocation: {location}\n{carried}\n{RULE}\n")
    }

    fn label(&self, location: Cell) -> String {
        location_label(self.puzzle.course().grid(), location)
    }
}

fn treasure(gems: Gems) -> String {
    format!("Treasure: {}", Gem::ALL.map(|gem| format!("{}- {}", gem.plural(), gems.count(gem))).join(", "))
}

pub(super) fn open_coin_maze(path: &Path) -> Result<Puzzle, Failure> {
    match open_level(path, ReadOptions::default())?.puzzle {
        Puzzle::Coin(maze) if maze.robot().is_some() => {
            Err(Failure::because(format!("{}: the classic game has no runaway or helper R", path.display())))
        }
        maze @ Puzzle::Coin(_) => Ok(maze),
        other => Err(wrong_mode(path, other.mode(), Mode::Coin)),
    }
}

pub(super) fn open_dungeon(path: &Path) -> Result<Arc<Dungeon>, Failure> {
    match open_level(path, ReadOptions::default())?.puzzle {
        Puzzle::Dungeon(dungeon) if dungeon.has_pieces() => Err(Failure::because(format!(
            "{}: the classic game has no oil, bridges or thief: use `mazeward play` with --text",
            path.display()
        ))),
        Puzzle::Dungeon(dungeon) => Ok(dungeon),
        other => Err(wrong_mode(path, other.mode(), Mode::Dungeon)),
    }
}

fn wrong_mode(path: &Path, found: Mode, wanted: Mode) -> Failure {
    let found = found.title().to_lowercase();
    let wanted = wanted.title().to_lowercase();
    Failure::because(format!("{}: this is a {found}, not a {wanted}", path.display()))
}
