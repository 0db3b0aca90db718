//! `mazeward verify`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::console::{Answer, Console, Failure, JsonOutcome, name_of};
use crate::formats::ReadOptions;
use crate::game::Cancel;
use crate::modes::{BadMove, Mode, Outcome, Standing};
use crate::session::{SolvedLevel, sentences};
use crate::store::{OpenError, open_level, open_replay};

#[derive(Serialize)]
struct JsonResult<'a> {
    level: &'a str,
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

#[derive(Serialize)]
struct JsonError<'a> {
    level: &'a str,
    error: &'a str,
}

#[derive(Debug, thiserror::Error)]
enum BadReplay {
    #[error(transparent)]
    Unreadable(#[from] OpenError),
    #[error(transparent)]
    BadMove(#[from] BadMove),
}

impl BadReplay {
    /// In one line, and without the replay's name.
    fn cause(&self) -> String {
        match self {
            Self::Unreadable(error) => error.cause(),
            Self::BadMove(error) => error.to_string(),
        }
    }
}

pub fn verify(
    names: &[PathBuf],
    moves: Option<&str>,
    options: ReadOptions,
    json: bool,
    console: Console,
) -> Answer {
    if moves.is_none() && options != ReadOptions::default() {
        return Err(Failure::because("--from, --to and --wall are for a maze file, and need --moves"));
    }
    let [name] = names else { return verify_several(names, moves, options, json, console) };
    let (solved, end) = play_through(name, moves, options)?;
    if json {
        console.print_json(&json_result(&name_of(name), &solved, end))?;
    } else {
        console.print(in_words(&solved, end))?;
    }
    Ok(end.is_won())
}

/// Each gets a line, even a bad one, so that a whole class's work can be graded at once.
fn verify_several(
    names: &[PathBuf],
    moves: Option<&str>,
    options: ReadOptions,
    json: bool,
    console: Console,
) -> Answer {
    let mut are_all_won = true;
    let mut bad_replays = 0;
    for name in names {
        let level = &name_of(name);
        let played = play_through(name, moves, options);
        match &played {
            Ok((solved, end)) if json => console.print_json(&json_result(level, solved, *end))?,
            Ok((solved, end)) => console.print_row(level, in_a_row(solved, *end))?,
            Err(bad) if json => console.print_json(&JsonError { level, error: &bad.cause() })?,
            Err(bad) => console.print_row(level, format_args!("error: {}", bad.cause()))?,
        }
        match played {
            Ok((_, end)) => are_all_won &= end.is_won(),
            Err(_) => bad_replays += 1,
        }
    }
    match bad_replays {
        0 => Ok(are_all_won),
        _ => Err(Failure::because(format!("{bad_replays} of {} could not be verified", names.len()))),
    }
}

/// The level, and how the game stands after the last move.
fn play_through(
    name: &Path,
    moves: Option<&str>,
    options: ReadOptions,
) -> Result<(Arc<SolvedLevel>, Standing), BadReplay> {
    let (level, playthrough) = match moves {
        Some(moves) => {
            let level = open_level(name, options)?;
            let playthrough = level.puzzle.start().with_letters(moves)?;
            (level, playthrough)
        }
        None => open_replay(name)?,
    };
    let mut solved = SolvedLevel::new(level, &Cancel::default());
    solved.consider(&playthrough);
    Ok((solved, playthrough.end()))
}

fn json_result<'a>(level: &'a str, solved: &'a SolvedLevel, end: Standing) -> JsonResult<'a> {
    JsonResult {
        level,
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
    let mut text = ending(solved, end) + "\n";
    if let Some(name) = &solved.level.name {
        text += &format!("Level: {name}\n");
    }
    text + &format!("{}\n{}\n", sentences::best(solved), sentences::stars(solved.stars(end)))
}

fn in_a_row(solved: &SolvedLevel, end: Standing) -> String {
    let name = solved.level.name.as_ref().map(|name| format!(" Level: {name}.")).unwrap_or_default();
    let stars = sentences::stars(solved.stars(end));
    format!("{}. {stars}{name} {}", ending(solved, end), sentences::best(solved))
}

/// Such as "Won: 29 turns".
fn ending(solved: &SolvedLevel, end: Standing) -> String {
    let words = solved.level.mode().words();
    let heading = match end.outcome {
        Some(Outcome::Won) => "Won",
        Some(outcome) => words.outcome(outcome),
        None => "Unfinished",
    };
    format!("{heading}: {}", words.result(end.tally()))
}
