//! The commands that take over the terminal.

use std::path::Path;

use super::args::{Solver, WatchArgs, seed_or_random};
use super::console::{Answer, Console, Failure};
use super::generate::check_options;
use crate::formats::ReadOptions;
use crate::modes::{LevelKind, Mode};
use crate::store::{EditorStart, open_level, open_replay};
use crate::tui::screens::editor::Editor;
use crate::tui::screens::make_a_level::MakeALevel;
use crate::tui::screens::viewer::{Demo, Viewer};
use crate::tui::{Next, runtime};

/// With some screens open above the title.
pub fn full_screen(screens: impl IntoIterator<Item = Next>, console: Console) -> Answer {
    let farewell = runtime::run(screens.into_iter().collect(), console.display)?;
    for notice in &farewell.notices {
        console.complain(notice);
    }
    if let Some(code) = farewell.last_run {
        console.print(format_args!("Your last game, to watch with `mazeward replay`:\n{code}\n"))?;
    }
    Ok(true)
}

/// The list of the author's levels lies below the editor, so that leaving shows the drawings that are kept.
pub fn edit(what: Option<&Path>, options: ReadOptions, console: Console) -> Answer {
    let editor = match (what, what.and_then(Path::to_str).and_then(Mode::named)) {
        (_, Some(mode)) => Next::show(Editor::blank(mode, None)),
        (Some(name), None) => {
            let start = EditorStart::named(name, options)?;
            Next::load(|loader| Editor::of_start(start, loader.store))
        }
        (None, None) => Next::Stay,
    };
    full_screen([Next::show(MakeALevel::default()), editor], console)
}

pub fn replay(name: &Path, console: Console) -> Answer {
    let (level, playthrough) = open_replay(name)?;
    full_screen([Next::load(|loader| Ok(Box::new(Viewer::of_replay(level, playthrough, loader))))], console)
}

pub fn watch(args: &WatchArgs, console: Console) -> Answer {
    let kind = args.what.to_str().and_then(LevelKind::named).filter(|_| !args.what.is_file());
    check_options(kind, &args.generate_args, &args.read_args)?;
    // A route finder would walk through the dragon, which solves nothing.
    let usual_solver = if kind == Some(Mode::Dragon.into()) { Solver::Best } else { Solver::Robot };
    let finder = args.solver.unwrap_or(usual_solver).finder();
    let is_paused = args.paused;
    let viewer = match kind {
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
            let demo = Demo { recipe, seed, finder, loops: args.loops };
            Next::load(move |loader| Ok(Box::new(Viewer::of_demo(demo, loader)?.paused_if(is_paused))))
        }
        None if args.loops => {
            return Err(Failure::because(
                "--loop makes new levels, so it goes with coin, dungeon, dragon or maze",
            ));
        }
        None => {
            let level = open_level(&args.what, args.read_args.options())?;
            Next::load(move |loader| {
                Ok(Box::new(Viewer::of_solving(level, finder, loader)?.paused_if(is_paused)))
            })
        }
    };
    full_screen([viewer], console)
}
