//! `mazeward watch`: a level that is named, or one that is made first.

use super::args::{Solver, WatchArgs, seed_or_random};
use super::console::{Answer, Console, Failure};
use super::full_screen::full_screen;
use super::generate::check_options;
use crate::app::{Opening, Show};
use crate::modes::{LevelKind, Mode};
use crate::store::open_level;

pub fn watch(args: &WatchArgs, console: Console) -> Answer {
    let kind = args.what.to_str().and_then(LevelKind::named).filter(|_| !args.what.is_file());
    check_options(kind, &args.generate_args, &args.read_args)?;
    // A route finder would walk through the dragon, which solves nothing.
    let usual_solver = if kind == Some(Mode::Dragon.into()) { Solver::Best } else { Solver::Robot };
    let finder = args.solver.unwrap_or(usual_solver).finder();
    let opening = match kind {
        Some(kind) => {
            let recipe = args.generate_args.recipe(kind);
            let seed = seed_or_random(args.generate_args.seed);
            // Settings that make no level are a usage error, and must be known before the screen is taken.
            recipe.generate(seed)?;
            Opening::Show(Show { recipe, seed, finder, loops: args.loops })
        }
        None if args.loops => {
            return Err(Failure::because(
                "--loop makes new levels, so it goes with coin, dungeon, dragon or maze",
            ));
        }
        None => Opening::Watch(open_level(&args.what, args.read_args.options())?, finder),
    };
    full_screen(Some(opening), console)
}
