//! The commands that take over the terminal.

use std::path::Path;

use super::args::{Solver, WatchArgs, seed_or_random};
use super::console::{Answer, Console, Failure};
use super::generate::check_options;
use crate::app::{Demo, ScreenRequest};
use crate::formats::ReadOptions;
use crate::modes::{Draft, LevelKind, Mode};
use crate::runtime;
use crate::store::{EditorStart, open_level};

/// With no opening, it starts at the title menu.
pub fn full_screen(request: Option<ScreenRequest>, console: Console) -> Answer {
    let farewell = runtime::run(request, console.display)?;
    for notice in &farewell.notices {
        console.complain(notice);
    }
    if let Some(code) = farewell.last_code {
        console.print(format_args!("Your last game, to watch with `mazeward replay`:\n{code}\n"))?;
    }
    Ok(true)
}

pub fn edit(what: Option<&Path>, options: ReadOptions, console: Console) -> Answer {
    let start = match what {
        None => EditorStart { draft: None, file: None },
        Some(name) => match name.to_str().and_then(Mode::named) {
            Some(mode) => EditorStart::with_no_file(Draft::blank(mode)),
            None => EditorStart::named(name, options)?,
        },
    };
    full_screen(Some(ScreenRequest::Edit(Box::new(start))), console)
}

pub fn watch(args: &WatchArgs, console: Console) -> Answer {
    let kind = args.what.to_str().and_then(LevelKind::named).filter(|_| !args.what.is_file());
    check_options(kind, &args.generate_args, &args.read_args)?;
    // A route finder would walk through the dragon, which solves nothing.
    let usual_solver = if kind == Some(Mode::Dragon.into()) { Solver::Best } else { Solver::Robot };
    let finder = args.solver.unwrap_or(usual_solver).finder();
    let request = match kind {
        Some(kind) => {
            let recipe = args.generate_args.recipe(kind);
            let seed = seed_or_random(args.generate_args.seed);
            // Settings that make no level are a usage error, and must be known before the screen is taken.
            // Any seed makes a level of a rung, and may take seconds.
            if recipe.rung.is_some() {
                recipe.check()?
            } else {
                drop(recipe.generate(seed)?)
            }
            ScreenRequest::Demo(Demo { recipe, seed, finder, loops: args.loops })
        }
        None if args.loops => {
            return Err(Failure::because(
                "--loop makes new levels, so it goes with coin, dungeon, dragon or maze",
            ));
        }
        None => ScreenRequest::Watch(open_level(&args.what, args.read_args.options())?, finder),
    };
    let request = if args.paused { ScreenRequest::Paused(Box::new(request)) } else { request };
    full_screen(Some(request), console)
}
