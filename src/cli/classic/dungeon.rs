//! `mazeward classic dungeon`.

use std::sync::Arc;

use super::open;
use crate::cli::args::{ClassicDungeon, seed_or_random};
use crate::cli::console::{Answer, Console};
use crate::cli::line_reader::{LineLimit, LineReader};
use crate::formats::{draw, location_label};
use crate::game::{Move, Playthrough, Refused};
use crate::maze::{Cell, Dice, Direction};
use crate::modes::dungeon::{Dungeon, Gem, Gems, Refusal, generate_custom};
use crate::modes::{Grade, Outcome, Puzzle};

const RULE: &str = "----------------------------------------------------";

pub fn play(args: &ClassicDungeon, console: Console) -> Answer {
    let dungeon = match &args.file {
        Some(path) => open::dungeon(path)?,
        None => {
            let dice = &mut Dice::new(seed_or_random(args.seed));
            Arc::new(generate_custom(Grade::Easy, &args.custom(), dice)?)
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
