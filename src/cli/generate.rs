//! `mazeward generate`, and the check of its options that `play` and `watch` share.

use std::io::{self, IsTerminal};

use super::args::{GenerateArgs, ReadArgs, seed_or_random};
use super::console::{Answer, Console, Failure};
use crate::formats::{write_level, write_tile_maze};
use crate::modes::{LevelKind, Puzzle};

pub fn generate(kind: LevelKind, args: &GenerateArgs, console: Console) -> Answer {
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
