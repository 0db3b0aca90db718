//! `mazeward classic dungeon`.

use std::path::Path;

use crate::cli::args::ClassicDungeon;
use crate::cli::console::Console;
use crate::cli::{Answer, seed_or_random};
use crate::formats::{draw, location_label};
use crate::game::{Move, Playthrough, Refused};
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Gem, Gems, Refusal};
use crate::modes::{Mode, Outcome, Puzzle};

const RULE: &str = "----------------------------------------------------";

pub fn play(args: &ClassicDungeon, console: Console) -> Answer {
    let puzzle = match &args.file {
        Some(path) => super::open(path)?,
        None => args.recipe().generate(seed_or_random(args.seed))?.puzzle,
    };
    let Puzzle::Dungeon(dungeon) = &puzzle else {
        return Err(super::wrong_mode(args.file.as_deref().unwrap_or(Path::new("")), &puzzle, Mode::Dungeon));
    };
    let mut game = Game { puzzle: &puzzle, dungeon, line: Playthrough::new(dungeon.clone()) };
    console.print(game.opening())?;
    while game.line.end().state.outcome.is_none() {
        let Some(word) = console.read_line()? else { return Ok(false) };
        match direction_named(&word) {
            Some(direction) => console.print(game.go(direction)?)?,
            None if word.is_empty() => {}
            None => console.complain(format_args!(
                "Unknown move \"{word}\": type N, E, S or W, or north, east, south or west."
            )),
        }
    }
    let is_won = game.line.end().state.outcome == Some(Outcome::Won);
    console.print(if is_won { "Player reached the End location.\n" } else { "The torch went out.\n" })?;
    Ok(is_won)
}

fn direction_named(word: &str) -> Option<Direction> {
    let is_name = |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
    Direction::ALL.into_iter().find(|direction| is_name(direction.name()))
}

struct Game<'a> {
    puzzle: &'a Puzzle,
    dungeon: &'a Dungeon,
    line: Playthrough<Dungeon>,
}

impl Game<'_> {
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
        match self.line.play(Move::Step(direction)) {
            Ok(()) => {
                let location = self.label(self.line.end().state.player);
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
        let position = self.line.position(self.line.turns());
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
        let (location, carried) = (self.label(player), treasure(self.dungeon.carried(position.trail)));
        text + &format!("\nCurrent player details:\nLocation: {location}\n{carried}\n{RULE}\n")
    }

    fn label(&self, location: Cell) -> String {
        location_label(self.puzzle.course().grid(), location)
    }
}

fn treasure(gems: Gems) -> String {
    format!("Treasure: {}", Gem::ALL.map(|gem| format!("{}- {}", gem.plural(), gems.count(gem))).join(", "))
}
