//! `mazeward verify`.

use std::path::Path;

use serde::Serialize;

use super::args::ReadArgs;
use super::console::{Answer, Console, Failure, JsonOutcome};
use crate::game::Cancel;
use crate::modes::{AnyPlaythrough, Level, Mode, Outcome, Standing};
use crate::session::{SolvedLevel, sentences};
use crate::store::{open_level, open_replay};

#[derive(Serialize)]
struct JsonResult<'a> {
    mode: Mode,
    outcome: JsonOutcome,
    steps: u32,
    score: u32,
    name: Option<&'a str>,
    best: Option<u32>,
    par: Option<u32>,
    proven: bool,
    stars: u8,
}

pub fn verify(
    name: &Path,
    moves: Option<&str>,
    read_args: &ReadArgs,
    json: bool,
    console: Console,
) -> Answer {
    let (level, playthrough) = open(name, moves, read_args)?;
    let end = playthrough.end();
    let mut solved = SolvedLevel::new(level, &Cancel::default());
    solved.consider(&playthrough);
    if json {
        console.print_json(&json_result(&solved, end))?;
    } else {
        console.print(in_words(&solved, end))?;
    }
    Ok(end.is_won())
}

fn open(name: &Path, moves: Option<&str>, read_args: &ReadArgs) -> Result<(Level, AnyPlaythrough), Failure> {
    match moves {
        Some(moves) => {
            let level = open_level(name, read_args.options())?;
            let playthrough = level.puzzle.start().with_letters(moves)?;
            Ok((level, playthrough))
        }
        None if *read_args != ReadArgs::default() => {
            Err(Failure::because("--from, --to and --wall are for a maze file, and need --moves"))
        }
        None => Ok(open_replay(name)?),
    }
}

fn json_result(solved: &SolvedLevel, end: Standing) -> JsonResult<'_> {
    JsonResult {
        mode: solved.level.mode(),
        outcome: end.outcome.into(),
        steps: end.turn,
        score: end.score,
        name: solved.level.name.as_deref(),
        best: solved.best().map(|best| best.score),
        par: solved.best().map(|best| best.moves),
        proven: solved.verdict.is_proven(),
        stars: solved.stars(end),
    }
}

fn in_words(solved: &SolvedLevel, end: Standing) -> String {
    let words = solved.level.mode().words();
    let heading = match end.outcome {
        Some(Outcome::Won) => "Won",
        Some(outcome) => words.outcome(outcome),
        None => "Unfinished",
    };
    let mut text = format!("{heading}: {}\n", words.result(end.tally()));
    if let Some(name) = &solved.level.name {
        text += &format!("Level: {name}\n");
    }
    text + &format!("{}\n{}\n", sentences::best(solved), sentences::stars(solved.stars(end)))
}
