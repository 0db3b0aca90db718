//! The game for programs: one object at the start, and one for each line read. It stores nothing.

use serde::Serialize;

use super::request::{FRONT_END, HELP, Request, play_words};
use crate::cli::console::{Answer, Console, Failure, JsonOutcome, LineLimit, LineReader};
use crate::formats::write_level;
use crate::game::{Cancel, Move};
use crate::maze::Cell;
use crate::modes::{AnyPlaythrough, Level};
use crate::session::{Command, Game, Report, SolvedLevel, describe, sentences};

/// Row, then column.
type Place = [usize; 2];

#[derive(Serialize)]
struct Snapshot {
    turn: u32,
    outcome: JsonOutcome,
    score: u32,
    player: Place,
    allowed: String,
    left: Option<u32>,
    dragons: Vec<Place>,
    thief: Option<Place>,
    best: Option<u32>,
    par: Option<u32>,
    #[serde(flatten)]
    addition: Addition,
}

/// The fields that only some objects have.
#[derive(Serialize)]
#[serde(untagged)]
enum Addition {
    Nothing {},
    First { proven: bool, level: Vec<String> },
    Hint { hint: Option<char> },
    Text { text: String },
    Error { error: String },
}

pub fn play(level: Level, console: Console) -> Answer {
    let mut game = Game::new(SolvedLevel::new(level, &Cancel::default()));
    print(&game, first_fields(game.solved()), console)?;
    let mut reader = LineReader::new(LineLimit::LONG);
    while let Some(line) = reader.read()? {
        let request = Request::parse(&line);
        let addition = answer(&mut game, &request);
        print(&game, addition, console)?;
        if matches!(request, Request::Quit) {
            break;
        }
    }
    Ok(game.standing().is_won())
}

fn first_fields(solved: &SolvedLevel) -> Addition {
    let level = write_level(&solved.level).lines().map(String::from).collect();
    Addition::First { proven: solved.verdict.is_proven(), level }
}

fn answer(game: &mut Game, request: &Request) -> Addition {
    match request {
        Request::Moves(words) => match play_words(game, words) {
            Ok(()) => Addition::Nothing {},
            Err(rejection) => Addition::Error { error: rejection.to_string() },
        },
        Request::Command(Command::Hint) => match game.perform(Command::NextMove) {
            Report::Hint(hint) => Addition::Hint { hint: Some(hint.step.letter()) },
            _ => Addition::Hint { hint: None },
        },
        Request::Command(command) => match game.perform(*command) {
            report @ Report::NoWalkOut => {
                let error =
                    describe(&report, game, FRONT_END).map(|message| message.text).unwrap_or_default();
                Addition::Error { error }
            }
            _ => Addition::Nothing {},
        },
        Request::Look => Addition::Text { text: sentences::survey(game) },
        Request::Map => Addition::Text { text: sentences::map(game) },
        Request::Help => Addition::Text { text: HELP.to_owned() },
        Request::Quit => Addition::Nothing {},
    }
}

fn print(game: &Game, addition: Addition, console: Console) -> Result<(), Failure> {
    let playthrough = game.history().playthrough();
    let turn = game.history().turn();
    let standing = game.standing();
    let best = game.solved().best();
    let place = |cell: Cell| {
        let spot = playthrough.course().grid().spot(cell);
        [spot.row, spot.col]
    };
    let dragons = match playthrough {
        AnyPlaythrough::Dragon(inner) => {
            inner.position(turn).state.dragons().map(|(_, dragon)| place(dragon.cell())).collect()
        }
        AnyPlaythrough::Coin(_) | AnyPlaythrough::Dungeon(_) => Vec::new(),
    };
    let thief = match playthrough {
        AnyPlaythrough::Dungeon(inner) => inner.position(turn).state.thief.map(|thief| place(thief.cell())),
        AnyPlaythrough::Coin(_) | AnyPlaythrough::Dragon(_) => None,
    };
    console.print_json(&Snapshot {
        turn: standing.turn,
        outcome: standing.outcome.into(),
        score: standing.score,
        player: place(standing.player),
        allowed: Move::ALL
            .into_iter()
            .filter(|&step| playthrough.allows(turn, step))
            .map(Move::letter)
            .collect(),
        left: playthrough.moves_left(turn),
        dragons,
        thief,
        best: best.map(|best| best.score),
        par: best.map(|best| best.moves),
        addition,
    })
}
