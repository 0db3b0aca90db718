//! The game for programs: one object at the start, and one for each line read. It stores nothing.

use serde::Serialize;

use super::request::{FRONT_END, Request, help, play_words};
use crate::cli::console::{Answer, Console, Failure, JsonOutcome, LineLimit, LineReader};
use crate::formats::write_level;
use crate::game::{Cancel, Move};
use crate::maze::{Cell, Grid};
use crate::modes::coin;
use crate::modes::dragon::{self, DragonMaze};
use crate::modes::dungeon::{self, Bridge, Dungeon};
use crate::modes::{AnyPlaythrough, Level};
use crate::session::{Command, Game, NoSuchThing, Report, SolvedLevel, describe, look, sentences};

/// Row, then column.
type Place = [usize; 2];

#[derive(Serialize)]
pub(super) struct Snapshot {
    turn: u32,
    outcome: JsonOutcome,
    score: u32,
    player: Place,
    allowed: String,
    left: Option<u32>,
    best: Option<u32>,
    par: Option<u32>,
    gone: Vec<Place>,
    #[serde(flatten)]
    pieces: Pieces,
}

#[derive(Serialize)]
struct Object {
    #[serde(flatten)]
    game: Snapshot,
    #[serde(flatten)]
    addition: Addition,
}

/// What only one of the games has. In the others, each field keeps its default.
#[derive(Default, Serialize)]
struct Pieces {
    dragons: Vec<Place>,
    dazed: Vec<u16>,
    key: bool,
    gates_swapped: bool,
    thief: Option<Place>,
    robot: Option<Place>,
    /// The thief's, or the robot's.
    sack: u32,
    /// Each bridge as its two ends.
    fallen: Vec<[Place; 2]>,
}

/// The fields that only some objects have.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Addition {
    Nothing {},
    First {
        proven: bool,
        level: Vec<String>,
    },
    Hint {
        hint: Option<char>,
    },
    /// A hint in the Descent that has no move to give, and says why.
    NoHint {
        hint: (),
        text: String,
    },
    Text {
        text: String,
    },
    Error {
        error: String,
    },
}

pub fn play(level: Level, console: Console) -> Answer {
    let mut game = Game::new(SolvedLevel::new(level, &Cancel::default()));
    print(&game, Addition::first(game.solved()), console)?;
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

impl Addition {
    pub fn first(solved: &SolvedLevel) -> Self {
        Self::First { proven: solved.verdict.is_proven(), level: lines_of(&solved.level) }
    }
}

impl From<Result<String, NoSuchThing>> for Addition {
    fn from(sight: Result<String, NoSuchThing>) -> Self {
        sight.map_or_else(|unknown| Self::Error { error: unknown.to_string() }, |text| Self::Text { text })
    }
}

pub(super) fn lines_of(level: &Level) -> Vec<String> {
    write_level(level).lines().map(String::from).collect()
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
        Request::Command(command) => {
            let report = game.perform(*command);
            let said = || describe(&report, game, FRONT_END).map(|message| message.text).unwrap_or_default();
            match report {
                Report::NoWalkOut | Report::Refused(_) | Report::StoppedShort => {
                    Addition::Error { error: said() }
                }
                _ if *command == Command::ShowSolution => Addition::Text { text: said() },
                _ => Addition::Nothing {},
            }
        }
        Request::Look(asked) => look(game, asked).into(),
        Request::Review => Addition::Text { text: sentences::review(game) },
        Request::Map => Addition::Text { text: sentences::map(game) },
        Request::Help => Addition::Text { text: help(game.mode()) },
        Request::Quit => Addition::Nothing {},
    }
}

fn print(game: &Game, addition: Addition, console: Console) -> Result<(), Failure> {
    console.print_json(&Object { game: Snapshot::of(game), addition })
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        let playthrough = game.history().playthrough();
        let turn = game.history().turn();
        let standing = game.standing();
        let best = game.solved().best();
        let grid = playthrough.course().grid();
        Self {
            turn: standing.turn,
            outcome: standing.outcome.into(),
            score: standing.score,
            player: place(grid, standing.player),
            allowed: Move::ALL
                .into_iter()
                .filter(|&step| playthrough.allows(turn, step))
                .map(Move::letter)
                .collect(),
            left: playthrough.moves_left(turn),
            best: best.map(|best| best.score),
            par: best.map(|best| best.moves),
            gone: playthrough.used_up(turn).into_iter().map(|cell| place(grid, cell)).collect(),
            pieces: match playthrough {
                AnyPlaythrough::Coin(inner) => coin_pieces(grid, inner.position(turn).state),
                AnyPlaythrough::Dungeon(inner) => dungeon_pieces(inner.level(), inner.position(turn).state),
                AnyPlaythrough::Dragon(inner) => dragon_pieces(inner.level(), inner.position(turn).state),
            },
        }
    }
}

fn coin_pieces(grid: Grid, state: coin::State) -> Pieces {
    Pieces {
        robot: state.robot.map(|robot| place(grid, robot.cell)),
        sack: state.robot.map_or(0, |robot| robot.bag),
        ..Pieces::default()
    }
}

fn dungeon_pieces(dungeon: &Dungeon, state: dungeon::State) -> Pieces {
    let course = dungeon.course();
    let ends = |bridge: Bridge| {
        let far_end = course.maze.step(bridge.from, bridge.way)?;
        Some([bridge.from, far_end].map(|end| place(course.grid(), end)))
    };
    Pieces {
        thief: state.thief.map(|thief| place(course.grid(), thief.cell())),
        sack: state.thief.map_or(0, |thief| thief.sack.into()),
        fallen: state.fallen_bridges(dungeon).filter_map(ends).collect(),
        ..Pieces::default()
    }
}

fn dragon_pieces(maze: &DragonMaze, state: dragon::State) -> Pieces {
    Pieces {
        dragons: state.dragons().map(|(_, dragon)| place(maze.course().grid(), dragon.cell())).collect(),
        dazed: state.dragons().map(|(_, dragon)| dragon.turns_to_miss()).collect(),
        key: state.has_key(maze),
        gates_swapped: state.are_gates_swapped,
        ..Pieces::default()
    }
}

fn place(grid: Grid, cell: Cell) -> Place {
    let spot = grid.spot(cell);
    [spot.row, spot.col]
}
