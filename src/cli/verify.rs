//! `mazeward verify`.

use std::path::Path;

use serde::Serialize;

use super::args::ReadArgs;
use super::console::Answer;
use super::console::{Console, Failure};
use crate::modes::Mode;
use crate::modes::Outcome;
use crate::store::{open_level, open_replay};

#[derive(Serialize)]
struct Report {
    mode: Mode,
    outcome: Standing,
    steps: u32,
    score: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Standing {
    Unfinished,
    #[serde(untagged)]
    Ended(Outcome),
}

pub fn verify(
    name: &Path,
    moves: Option<&str>,
    read_args: &ReadArgs,
    json: bool,
    console: Console,
) -> Answer {
    let (level, line) = match moves {
        Some(moves) => {
            let level = open_level(name, read_args.options())?;
            let line = level.puzzle.start().with_letters(moves)?;
            (level, line)
        }
        None if *read_args != ReadArgs::default() => {
            return Err(Failure::because("--from, --to and --wall are for a maze file, and need --moves"));
        }
        None => open_replay(name)?,
    };
    let (mode, end) = (level.mode(), line.end());
    let text = if json {
        let outcome = end.outcome.map_or(Standing::Unfinished, Standing::Ended);
        serde_json::to_string(&Report { mode, outcome, steps: end.turn, score: end.score })?
    } else {
        let heading = match end.outcome {
            Some(Outcome::Won) => "Won",
            Some(outcome) => mode.words().outcome(outcome),
            None => "Unfinished",
        };
        format!("{heading}: {}", mode.words().result(end.tally()))
    };
    console.print(text + "\n")?;
    Ok(end.is_won())
}
