//! What a line of input does to a descent. `--text` and `--json` take the same lines.

use crate::cli::line_play::background::InBackground;
use crate::cli::line_play::request::{Request, moves_in, word_for};
use crate::game::{Cancel, Cores};
use crate::modes::english::sentence;
use crate::modes::mountain::{Door, Relic};
use crate::session::descent::{Deed, Descent, Event};
use crate::session::{Command, FrontEnd, Game, Report, sentences};
use crate::store::Phase;

pub const HELP: &str = "\
There are 12 floors. Clear each by escaping, or by winning with the best score. None can be skipped.
1 and 2 choose a door or a relic. next goes on from a cleared floor.
On a floor, type n, e, s or w, or several such as nnee. z waits and walk takes you out, in a dragon maze.
look tells where everything is, and map draws the grid. status gives your floor, thread, hoard and relics.
undo, restart and rewind go back, for 1 thread however far, until your next move. rewind goes to your last chance.
hint costs 1 thread for all its steps: an idea, its place, and a move.
A floor with no going back and no hint is flawless, and adds twice as much to the hoard.
Miss a floor with no thread left, and the descent ends. leave gives it up. quit stops without giving up.";

pub const FRONT_END: FrontEnd<'_> = FrontEnd { control: &word_in_a_descent, has_a_board: false };

fn word_in_a_descent(command: Command) -> String {
    if command == Command::Rewind { "rewind".to_owned() } else { word_for(command) }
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
pub fn sight(descent: &Descent, request: &Request) -> Option<String> {
    let tell = if matches!(request, Request::Map) { sentences::map } else { sentences::survey };
    if descent.state().phase != Phase::Doors {
        return descent.game().map(tell);
    }
    let behind = |(number, door)| Some(format!("Behind door {number}:\n{}", tell(&spied(descent, door)?)));
    let boards: Option<Vec<String>> = (1..).zip(descent.next_doors()).map(behind).collect();
    Some(boards?.join("\n"))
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
