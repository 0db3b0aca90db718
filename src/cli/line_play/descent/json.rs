//! The Descent for programs: one object at the start, and one for each line read. It stores nothing.

use jiff::Timestamp;
use serde::Serialize;

use super::lines::{Line, Maker, Reply, help, obey, sight, spied};
use crate::cli::args::seed_or_random;
use crate::cli::console::{Answer, Console, Failure, LineLimit, LineReader};
use crate::cli::line_play::json::{Addition, Snapshot, lines_of};
use crate::cli::line_play::request::{FRONT_END, Request};
use crate::game::Rung;
use crate::modes::Mode;
use crate::modes::mountain::{DoorKind, Mountain, Relic};
use crate::session::descent::{Descent, DescentChoice, Event, words};
use crate::session::{Command, Report};
use crate::store::Phase;

#[derive(Serialize)]
struct Object {
    phase: Phase,
    floor: usize,
    thread: u32,
    hoard: u32,
    relics: Vec<Relic>,
    #[serde(flatten)]
    mountain: Mountain,
    #[serde(flatten)]
    of_phase: OfPhase,
    #[serde(flatten)]
    game: Option<Snapshot>,
    #[serde(flatten)]
    addition: Addition,
}

#[derive(Serialize)]
#[serde(untagged)]
enum OfPhase {
    Doors { doors: Vec<JsonDoor> },
    Floor { mode: Mode, rung: Rung, cleared: bool },
    Relic { offer: Vec<Relic> },
    Over { finished: bool, share: String },
}

#[derive(Serialize)]
struct JsonDoor {
    kind: DoorKind,
    mode: Mode,
    rung: Rung,
    prize: String,
    /// With the Spyglass.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Vec<String>>,
}

pub fn play(choice: DescentChoice, console: Console) -> Answer {
    let mut descent = choice.begin(seed_or_random(None), Timestamp::now());
    print(&descent, Addition::Nothing {}, console)?;
    let mut maker = Maker::default();
    maker.keep_ahead_of(&descent);
    let mut reader = LineReader::new(LineLimit::LONG);
    while let Some(text) = reader.read()? {
        let line = match Line::parse(&text) {
            // A program wants the move, unless it asks for a hint's words.
            Line::OfAnyGame(Request::Command(Command::Hint)) => {
                Line::OfAnyGame(Request::Command(Command::NextMove))
            }
            _ if text.eq_ignore_ascii_case("idea") => Line::OfAnyGame(Request::Command(Command::Hint)),
            line => line,
        };
        let reply = obey(&mut descent, &line);
        print(&descent, addition(&descent, &line, reply), console)?;
        if matches!(line, Line::OfAnyGame(Request::Quit)) {
            break;
        }
        maker.keep_ahead_of(&descent);
    }
    Ok(descent.state().is_finished())
}

fn addition(descent: &Descent, line: &Line, reply: Reply) -> Addition {
    if let Some(error) = reply.error {
        return Addition::Error { error };
    }
    let told = reply.deed.as_ref().and_then(|deed| words::describe(deed, descent, FRONT_END));
    let text = told.map(|message| message.text).unwrap_or_default();
    match (line, reply.deed.map(|deed| deed.event)) {
        (_, Some(Event::Game(Report::Hint(hint)))) => Addition::Hint { hint: Some(hint.step.letter()) },
        (Line::OfAnyGame(Request::Command(Command::NextMove)), _) => Addition::NoHint { hint: (), text },
        (_, Some(Event::Game(Report::NoWalkOut | Report::Refused(_) | Report::StoppedShort))) => {
            Addition::Error { error: text }
        }
        (_, Some(Event::Game(Report::Idea(_) | Report::IdeaPlace(_)))) => Addition::Text { text },
        (_, Some(Event::Game(_))) => Addition::Nothing {},
        (_, Some(_)) => Addition::Text { text },
        (Line::Choose(_), _) => {
            descent.game().map_or(Addition::Nothing {}, |game| Addition::first(game.solved()))
        }
        (Line::OfAnyGame(Request::Help), _) => Addition::Text { text: help(descent) },
        (Line::OfAnyGame(request @ (Request::Look(_) | Request::Map)), _) => {
            sight(descent, request).map_or(Addition::Nothing {}, Addition::from)
        }
        _ => Addition::Nothing {},
    }
}

fn print(descent: &Descent, addition: Addition, console: Console) -> Result<(), Failure> {
    let state = descent.state();
    let json_door = |door| JsonDoor {
        level: spied(descent, door).map(|game| lines_of(&game.solved().level)),
        prize: words::prize(descent, door),
        kind: door.kind,
        mode: door.mode,
        rung: door.rung,
    };
    let of_phase = match (state.phase, state.floors.last()) {
        (Phase::Floor, Some(floor)) => {
            OfPhase::Floor { mode: floor.door.mode, rung: floor.door.rung, cleared: floor.is_cleared }
        }
        (Phase::Relic, _) => OfPhase::Relic { offer: descent.offer() },
        (Phase::Over, _) => {
            OfPhase::Over { finished: state.is_finished(), share: words::line_to_share(state) }
        }
        _ => OfPhase::Doors { doors: descent.next_doors().into_iter().map(json_door).collect() },
    };
    console.print_json(&Object {
        phase: state.phase,
        floor: state.floor(),
        thread: state.thread,
        hoard: state.hoard,
        relics: state.relics.clone(),
        mountain: state.mountain,
        of_phase,
        game: descent.game().map(Snapshot::of),
        addition,
    })
}
