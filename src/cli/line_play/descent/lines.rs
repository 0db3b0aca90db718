//! What a line of input does to a descent. `--text` and `--json` take the same lines.

use crate::cli::line_play::background::InBackground;
use crate::cli::line_play::request::{Request, moves_in, moving_and_looking};
use crate::game::{Cancel, Cores};
use crate::modes::english::sentence;
use crate::modes::mountain::{Door, Relic};
use crate::session::descent::{Deed, Descent, Event};
use crate::session::{Command, Game, NoSuchThing, Report, look, sentences};
use crate::store::Phase;

const RULES: &str = "\
There are 12 floors. Clear each by escaping, or by winning with the best score. None can be skipped.
1 and 2 choose a door or a relic. next goes on from a cleared floor. status gives your floor, thread, hoard and relics.
undo, restart and rewind go back, for 1 thread however far, until your next move. rewind goes to your last chance, and costs its thread even if nothing is spoiled.
hint costs 1 thread for all its steps: an idea, its place, and a move. There is no solution or review.
A floor with no going back and no hint is flawless, and adds twice as much to the hoard.
Miss a floor with no thread left, and the descent ends. leave gives it up. quit stops without giving up.";

pub fn help(descent: &Descent) -> String {
    let on_a_floor = match descent.game() {
        Some(game) => moving_and_looking(game.mode()),
        None => {
            "On a floor, n, e, s and w move, look tells where things are, and help gives the rest.".to_owned()
        }
    };
    format!("{on_a_floor}\n{RULES}")
}

pub enum Line {
    /// A door or a relic, counted from 0.
    Choose(usize),
    Next,
    Leave,
    Status,
    OfAnyGame(Request),
}

impl Line {
    pub fn parse(line: &str) -> Self {
        match line.to_lowercase().as_str() {
            "next" => Self::Next,
            "leave" => Self::Leave,
            "status" => Self::Status,
            "rewind" => Self::OfAnyGame(Request::Command(Command::Rewind)),
            // It would show as much as the solution, and is refused as that is.
            "review" => Self::OfAnyGame(Request::Command(Command::ShowSolution)),
            other => match other.parse::<usize>() {
                Ok(number) => Self::Choose(number.wrapping_sub(1)),
                Err(_) => Self::OfAnyGame(Request::parse(line)),
            },
        }
    }
}

/// What a line has done.
#[derive(Default)]
pub struct Reply {
    /// The last thing that was done on a floor.
    pub deed: Option<Deed>,
    /// Why the line, or the rest of it, was not done.
    pub error: Option<String>,
}

/// A line that only asks something changes nothing.
pub fn obey(descent: &mut Descent, line: &Line) -> Reply {
    let mut deed = None;
    let result = match line {
        Line::Choose(place) => descent.choose(*place).map_err(sentence),
        Line::Next => descent.go_on().map_err(sentence),
        Line::Leave => {
            descent.give_up();
            Ok(())
        }
        Line::OfAnyGame(Request::Moves(words)) => play(descent, words, &mut deed),
        Line::OfAnyGame(Request::Command(command)) => {
            descent.perform(*command).map(|done| deed = Some(done)).map_err(sentence)
        }
        Line::Status | Line::OfAnyGame(_) => Ok(()),
    };
    Reply { deed, error: result.err() }
}

/// The moves before an error stand. An ending or the Canary's song stops the line.
fn play(descent: &mut Descent, words: &[String], last: &mut Option<Deed>) -> Result<(), String> {
    if !words.is_empty() {
        descent.be_on_a_floor().map_err(sentence)?;
    }
    for word in words {
        for step in moves_in(word).map_err(|unknown| unknown.to_string())? {
            let deed = descent.perform(Command::Move(step)).map_err(sentence)?;
            if let Event::Game(Report::Refused(refusal)) = deed.event {
                return Err(sentence(refusal));
            }
            let is_over = descent.game().is_none_or(|game| game.standing().is_over());
            let goes_on = deed.event == Event::Game(Report::Advanced) && !is_over;
            *last = Some(deed);
            if !goes_on {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The start of the game behind a door, for a player who has the Spyglass.
pub fn spied(descent: &Descent, door: Door) -> Option<Game> {
    let level = || descent.levels.make(door, Cores::All, &Cancel::default());
    descent.holds(Relic::Spyglass).then(level).flatten().map(Game::new)
}

/// The answer to `look` or `map`, on a floor or through the Spyglass. `None` if there is no board in sight.
pub fn sight(descent: &Descent, request: &Request) -> Option<Result<String, NoSuchThing>> {
    let tell = |game: &Game| match request {
        Request::Look(asked) => look(game, asked),
        _ => Ok(sentences::map(game)),
    };
    if descent.state().phase != Phase::Doors {
        return descent.game().map(tell);
    }
    // What is asked about may be behind only one of the doors.
    let behind = |(number, door)| {
        let seen = tell(&spied(descent, door)?).unwrap_or_else(|unknown| unknown.to_string());
        Some(format!("Behind door {number}:\n{seen}"))
    };
    let boards: Option<Vec<String>> = (1..).zip(descent.next_doors()).map(behind).collect();
    Some(Ok(boards?.join("\n")))
}

/// Makes the levels behind the next doors while the player thinks.
#[derive(Default)]
pub struct Maker(Option<(Vec<Door>, InBackground)>);

impl Maker {
    pub fn keep_ahead_of(&mut self, descent: &Descent) {
        let doors = descent.next_doors();
        self.0.take_if(|(old_doors, _)| *old_doors != doors);
        self.0.get_or_insert_with(|| (doors, InBackground::start(descent.making_ahead())));
    }
}
