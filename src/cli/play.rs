//! `mazeward play`: which level, and in which front end.

use std::path::Path;

use super::args::{GenerateArgs, PlayArgs, ReadArgs, seed_or_random};
use super::console::{Answer, Console, Failure};
use super::full_screen::full_screen;
use super::line_play::{json, text};
use crate::app::Opening;
use crate::modes::{Level, Mode, Recipe};
use crate::store::open_level;

pub fn play(args: &PlayArgs, console: Console) -> Answer {
    if (args.text || args.json) && args.what == Path::new("-") {
        return Err(Failure::because(
            "the level cannot be -, since the moves come from standard input: name a file",
        ));
    }
    let (level, recipe) = level_to_play(args)?;
    if args.text {
        text::play(level, recipe, console)
    } else if args.json {
        json::play(level, console)
    } else {
        full_screen(Some(Opening::NewGame(level, recipe)), console)
    }
}

/// With its recipe, if it is generated.
fn level_to_play(args: &PlayArgs) -> Result<(Level, Option<Recipe>), Failure> {
    match args.what.to_str().and_then(Mode::named) {
        Some(_) if args.read_args != ReadArgs::default() => {
            Err(Failure::because("--from, --to and --wall are for a maze file, not for a generated level"))
        }
        Some(mode) => {
            let recipe = args.generate_args.recipe(mode);
            Ok((recipe.generate(seed_or_random(args.generate_args.seed))?, Some(recipe)))
        }
        None if args.generate_args != GenerateArgs::default() => Err(Failure::because(
            "the options of generate go with coin, dungeon or dragon, not with a level ID or a file",
        )),
        None => Ok((open_level(&args.what, args.read_args.options())?, None)),
    }
}
