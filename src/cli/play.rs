//! `mazeward play`: which level, and in which front end.

use std::path::Path;

use super::args::{GenerateArgs, PlayArgs, ReadArgs, seed_or_random};
use super::console::{Answer, Console, Failure};
use super::full_screen::full_screen;
use super::line_play::{json, text};
use crate::app::Opening;
use crate::modes::{Level, Mode};
use crate::session::Origin;
use crate::store::{LevelFile, is_pack, open_level};

pub fn play(args: &PlayArgs, console: Console) -> Answer {
    if (args.text || args.json) && args.what == Path::new("-") {
        return Err(Failure::because(
            "the level cannot be -, since the moves come from standard input: name a file",
        ));
    }
    let is_a_pack = is_pack(&args.what) && args.what.to_str().and_then(Mode::named).is_none();
    if is_a_pack {
        return play_pack(args, console);
    }
    let (level, origin) = level_to_play(args)?;
    if args.text {
        text::play(level, origin, console)
    } else if args.json {
        json::play(level, console)
    } else {
        full_screen(Some(Opening::NewGame(level, origin)), console)
    }
}

fn play_pack(args: &PlayArgs, console: Console) -> Answer {
    let folder = args.what.display();
    if args.text || args.json {
        return Err(Failure::because(format!(
            "{folder} is a pack, and --text and --json play one level: name a file in it"
        )));
    }
    if args.generate_args != GenerateArgs::default() || args.read_args != ReadArgs::default() {
        return Err(Failure::because(format!("{folder} is a pack, which takes no options")));
    }
    args.what.read_dir().map_err(|error| Failure::because(format!("{folder}: {error}")))?;
    full_screen(
        Some(Opening::Named { name: args.what.clone(), options: args.read_args.options(), watch: false }),
        console,
    )
}

fn level_to_play(args: &PlayArgs) -> Result<(Level, Option<Origin>), Failure> {
    match args.what.to_str().and_then(Mode::named) {
        Some(_) if args.read_args != ReadArgs::default() => {
            Err(Failure::because("--from, --to and --wall are for a maze file, not for a generated level"))
        }
        Some(mode) => {
            let recipe = args.generate_args.recipe(mode);
            Ok((recipe.generate(seed_or_random(args.generate_args.seed))?, Some(Origin::Recipe(recipe))))
        }
        None if args.generate_args != GenerateArgs::default() => Err(Failure::because(
            "the options of generate go with coin, dungeon or dragon, not with a level ID or a file",
        )),
        None => {
            let options = args.read_args.options();
            Ok((open_level(&args.what, options)?, LevelFile::named(&args.what, options).map(Origin::File)))
        }
    }
}
