//! `mazeward play`: which level, and in which front end.

use std::path::Path;

use super::args::{GenerateArgs, PlayArgs, ReadArgs, seed_or_random};
use super::console::{Answer, Console, Failure, name_of};
use super::full_screen::full_screen;
use super::generate::{check_options, daily_level, game_with_one_level};
use super::line_play::{Start, json, text};
use crate::app::{ScreenRequest, UpcomingLevel};
use crate::modes::{Level, LevelKind};
use crate::session::Origin;
use crate::store::{Daily, LevelFile, is_pack, open_level};

pub fn play(args: &PlayArgs, console: Console) -> Answer {
    if (args.text || args.json) && args.what == Path::new("-") {
        return Err(Failure::because(
            "the level cannot be -, since the moves come from standard input: name a file",
        ));
    }
    let kind = kind_named(&args.what);
    if args.ladder {
        return play_ladder(kind, args, console);
    }
    if is_pack(&args.what) && kind.is_none() && args.daily_args.day().is_none() {
        return play_pack(args, console);
    }
    check_options(kind, &args.generate_args, &args.read_args)?;
    if let Some(day) = args.daily_args.day() {
        let daily = Daily { mode: game_with_one_level("--daily", kind, &args.generate_args)?, day };
        return play_daily(daily, args, console);
    }
    match kind {
        Some(kind) => play_generated(kind, args, console),
        None => {
            let options = args.read_args.options();
            let origin = LevelFile::named(&args.what, options).map(Origin::File);
            play_level(open_level(&args.what, options)?, origin, args, console)
        }
    }
}

fn play_level(level: Level, origin: Option<Origin>, args: &PlayArgs, console: Console) -> Answer {
    if args.text {
        text::play(Start::Level(Box::new(level), origin), console)
    } else if args.json {
        json::play(level, console)
    } else {
        full_screen(Some(ScreenRequest::NewGame(level, origin)), console)
    }
}

fn play_ladder(kind: Option<LevelKind>, args: &PlayArgs, console: Console) -> Answer {
    let mode = game_with_one_level("--ladder", kind, &args.generate_args)?;
    check_options(kind, &args.generate_args, &args.read_args)?;
    if args.text {
        text::play(Start::Ladder(mode), console)
    } else {
        full_screen(Some(ScreenRequest::Ladder(mode)), console)
    }
}

fn play_daily(daily: Daily, args: &PlayArgs, console: Console) -> Answer {
    if args.text || args.json {
        play_level(daily_level(daily)?, Some(Origin::Daily(daily.day)), args, console)
    } else {
        full_screen(Some(ScreenRequest::Daily(daily)), console)
    }
}

fn play_generated(kind: LevelKind, args: &PlayArgs, console: Console) -> Answer {
    let recipe = args.generate_args.recipe(kind);
    let seed = seed_or_random(args.generate_args.seed);
    recipe.check()?;
    // A climb cannot fail but may take seconds, so it is done where progress shows.
    if recipe.rung.is_some() && !args.text && !args.json {
        return full_screen(Some(ScreenRequest::Generate(UpcomingLevel::new(recipe, seed))), console);
    }
    play_level(recipe.generate(seed)?, Some(Origin::Recipe(recipe)), args, console)
}

fn play_pack(args: &PlayArgs, console: Console) -> Answer {
    let name = name_of(&args.what);
    let is_a_folder = args.what.is_dir();
    if args.json {
        let advice = if is_a_folder { "name a file in it" } else { "give one of its codes" };
        return Err(Failure::because(format!("{name} is a pack, and --json plays one level: {advice}")));
    }
    if args.generate_args != GenerateArgs::default() || args.read_args != ReadArgs::default() {
        return Err(Failure::because(format!("{name} is a pack, which takes no options")));
    }
    if is_a_folder {
        args.what.read_dir().map_err(|error| Failure::because(format!("{name}: {error}")))?;
    }
    if args.text {
        return text::play(Start::Pack(&args.what), console);
    }
    let options = args.read_args.options();
    full_screen(Some(ScreenRequest::Named { name: args.what.clone(), options, watch: false }), console)
}

/// A file called "maze" wins over that word, and no other file over a game's name.
fn kind_named(what: &Path) -> Option<LevelKind> {
    what.to_str().and_then(LevelKind::named).filter(|&kind| kind != LevelKind::Maze || !what.is_file())
}
