//! `mazeward play`: which level, and in which front end.

use std::path::Path;

use super::args::{GenerateArgs, PlayArgs, ReadArgs, seed_or_random};
use super::console::{Answer, Console, Failure, name_of};
use super::full_screen::full_screen;
use super::generate::{check_options, daily_level, game_with_one_level};
use super::line_play::{json, text};
use crate::game::Cancel;
use crate::modes::{Level, LevelKind};
use crate::session::{Pack, PackItem, Source};
use crate::store::{Daily, LevelFile, Records, is_pack, open_level};
use crate::tui::screens::level_list::{LevelList, Purpose};
use crate::tui::screens::play;
use crate::tui::{Loader, Next};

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
            let level = open_level(&args.what, options)?;
            let source = Source::of_named(&args.what, options, &level);
            play_level(level, source, args, console)
        }
    }
}

fn play_level(level: Level, source: Source, args: &PlayArgs, console: Console) -> Answer {
    if args.text {
        text::play(|_| Ok((source, Some(level))), console)
    } else if args.json {
        json::play(level, console)
    } else {
        full_screen([play::open_afresh(level, source)], console)
    }
}

fn play_ladder(kind: Option<LevelKind>, args: &PlayArgs, console: Console) -> Answer {
    let mode = game_with_one_level("--ladder", kind, &args.generate_args)?;
    check_options(kind, &args.generate_args, &args.read_args)?;
    if args.text {
        text::play(|_| Ok((Source::Ladder(mode), None)), console)
    } else {
        full_screen([play::open(Source::Ladder(mode))], console)
    }
}

fn play_daily(daily: Daily, args: &PlayArgs, console: Console) -> Answer {
    if args.text || args.json {
        play_level(daily_level(daily)?, Source::Daily(daily), args, console)
    } else {
        full_screen([play::open(Source::Daily(daily))], console)
    }
}

fn play_generated(kind: LevelKind, args: &PlayArgs, console: Console) -> Answer {
    let recipe = args.generate_args.recipe(kind);
    let seed = seed_or_random(args.generate_args.seed);
    recipe.check()?;
    // A climb cannot fail but may take seconds, so it is done where progress shows.
    if recipe.rung.is_some() && !args.text && !args.json {
        let level = Next::load(move |loader| play::load(Source::Recipe(recipe), &Loader { seed, ..*loader }));
        return full_screen([level], console);
    }
    play_level(recipe.generate(seed)?, Source::Recipe(recipe), args, console)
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
        return text::play(|records| Ok((first_of_pack(&args.what, records, console)?, None)), console);
    }
    full_screen([Next::show(LevelList::of_pack(args.what.clone(), Purpose::Play))], console)
}

/// Its first level that is not won.
fn first_of_pack(path: &Path, records: &Records, console: Console) -> Result<Source, Failure> {
    let pack = Pack::at(path, &Cancel::default());
    // A folder may well hold notes, but a bad line in a pack file is likely a level that was damaged on its way.
    for item in &pack.items {
        if let PackItem::NotALevel(file @ LevelFile { line: Some(_), .. }) = item
            && let Err(error) = file.open()
        {
            console.complain(format_args!("mazeward: {error}"));
        }
    }
    let first = pack.first_not_won(records).or(pack.levels().next());
    let kind = if path.is_dir() { "folder" } else { "pack" };
    let no_level = || Failure::because(format!("{} is a {kind} with no level in it", name_of(path)));
    first.map(|level| level.source.clone()).ok_or_else(no_level)
}

/// A file called "maze" wins over that word, and no other file over a game's name.
fn kind_named(what: &Path) -> Option<LevelKind> {
    what.to_str().and_then(LevelKind::named).filter(|&kind| kind != LevelKind::Maze || !what.is_file())
}
