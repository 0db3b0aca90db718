//! `mazeward play`: which level, and in which front end.

use std::path::Path;

use super::args::{GenerateArgs, PlayArgs, ReadArgs, seed_or_random};
use super::console::{Answer, Console, Failure};
use super::full_screen::full_screen;
use super::generate::check_options;
use super::line_play::{json, text};
use crate::app::ScreenRequest;
use crate::modes::{Level, LevelKind};
use crate::session::Origin;
use crate::store::{LevelFile, is_pack, open_level};

pub fn play(args: &PlayArgs, console: Console) -> Answer {
    if (args.text || args.json) && args.what == Path::new("-") {
        return Err(Failure::because(
            "the level cannot be -, since the moves come from standard input: name a file",
        ));
    }
    if is_pack(&args.what) && kind_named(&args.what).is_none() {
        return play_pack(args, console);
    }
    let (level, origin) = level_to_play(args)?;
    if args.text {
        text::play(level, origin, console)
    } else if args.json {
        json::play(level, console)
    } else {
        full_screen(Some(ScreenRequest::NewGame(level, origin)), console)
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
        Some(ScreenRequest::Named {
            name: args.what.clone(),
            options: args.read_args.options(),
            watch: false,
        }),
        console,
    )
}

/// A file called "maze" wins over that word, and no other file over a game's name.
fn kind_named(what: &Path) -> Option<LevelKind> {
    what.to_str().and_then(LevelKind::named).filter(|&kind| kind != LevelKind::Maze || !what.is_file())
}

fn level_to_play(args: &PlayArgs) -> Result<(Level, Option<Origin>), Failure> {
    let kind = kind_named(&args.what);
    check_options(kind, &args.generate_args, &args.read_args)?;
    if let Some(kind) = kind {
        let recipe = args.generate_args.recipe(kind);
        return Ok((recipe.generate(seed_or_random(args.generate_args.seed))?, Some(Origin::Recipe(recipe))));
    }
    let options = args.read_args.options();
    Ok((open_level(&args.what, options)?, LevelFile::named(&args.what, options).map(Origin::File)))
}
