//! `mazeward generate`, and the checks of its options that `play` and `watch` share.

use std::io::{self, IsTerminal};

use jiff::civil::Date;

use super::args::{GenerateArgs, ReadArgs, seed_or_random};
use super::console::{Answer, Console, Failure};
use crate::formats::{write_level, write_tile_maze};
use crate::game::{Cancel, Cores};
use crate::modes::{CustomError, Level, LevelKind, Mode, Puzzle};
use crate::store::Daily;

pub fn generate(kind: LevelKind, args: &GenerateArgs, day: Option<Date>, console: Console) -> Answer {
    if let Some(day) = day {
        let mode = game_with_one_level("--daily", Some(kind), args)?;
        console.print(write_level(&daily_level(Daily { mode, day })?))?;
        return Ok(true);
    }
    let seed = seed_or_random(args.seed);
    let level = args.recipe(kind).generate(seed)?;
    console.print(match &level.puzzle {
        Puzzle::Dragon(maze) if kind == LevelKind::Maze => write_tile_maze(maze),
        _ => write_level(&level),
    })?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        match level.id {
            Some(id) => console.complain(format_args!("This is {id}.")),
            None => console.complain(format_args!("To make it again, add --seed {seed}.")),
        }
    }
    Ok(true)
}

pub fn daily_level(daily: Daily) -> Result<Level, CustomError> {
    daily.level(Cores::All, &Cancel::default()).ok_or(CustomError::Cancelled)
}

/// The game for a flag that chooses the level itself, and so leaves no room for the options of generate.
pub fn game_with_one_level(
    flag: &str,
    kind: Option<LevelKind>,
    args: &GenerateArgs,
) -> Result<Mode, Failure> {
    match kind {
        Some(LevelKind::Game(mode)) if *args == GenerateArgs::default() => Ok(mode),
        Some(LevelKind::Game(_)) => Err(Failure::because(format!(
            "{flag} chooses the level, so it takes no rung, seed, difficulty or custom option"
        ))),
        _ => Err(Failure::because(format!("{flag} goes with coin, dungeon or dragon"))),
    }
}

/// Refuses the options that do not go with what was named: a kind of level to generate, or else a level.
pub fn check_options(
    kind: Option<LevelKind>,
    generate_args: &GenerateArgs,
    read_args: &ReadArgs,
) -> Result<(), Failure> {
    match kind {
        Some(_) if *read_args != ReadArgs::default() => {
            Err(Failure::because("--from, --to and --wall are for a maze file, not for a generated level"))
        }
        None if *generate_args != GenerateArgs::default() => Err(Failure::because(
            "the options of generate go with coin, dungeon, dragon or maze, not with a level ID or a file",
        )),
        _ => Ok(()),
    }
}
