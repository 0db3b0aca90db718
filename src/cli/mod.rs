//! The subcommands: arguments in, exit status out.

mod args;
mod classic;
mod console;
mod solve;
mod verify;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Classic, Cli, Command, Making, Reading};
use self::console::{Console, Failure};
use crate::app::Opening;
use crate::formats::write_level;
use crate::modes::{Mode, short_seed};
use crate::runtime;
use crate::store::{open_level, open_replay};
use crate::ui::DisplayOptions;

/// Whether the level was solved or won, for a command that has such an answer.
type Answer = Result<bool, Failure>;

/// Runs the `mazeward` command with this process's arguments.
///
/// The status is 0 if a level was solved or won, 1 if it was not, and 2 for bad usage or bad input.
pub fn run() -> ExitCode {
    let parsed = Cli::try_parse();
    let ascii =
        parsed.as_ref().map_or_else(|_| std::env::args_os().any(|arg| arg == "--ascii"), |cli| cli.ascii);
    let console = Console { display: display(ascii) };
    let answer = match parsed {
        Ok(cli) => dispatch(cli.command, console),
        Err(usage) if usage.use_stderr() => {
            console.complain(usage.render());
            return ExitCode::from(2);
        }
        Err(help) if console.has_colour() => console.print(help.render().ansi()).map(|()| true),
        Err(help) => console.print(help.render()).map(|()| true),
    };
    match answer {
        Ok(true) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(Failure::Said(cause)) => {
            console.complain(format_args!("mazeward: {cause}"));
            ExitCode::from(2)
        }
    }
}

fn display(ascii: bool) -> DisplayOptions {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    DisplayOptions {
        ascii,
        no_colour: !variable("NO_COLOR").is_empty(),
        true_colour: ["truecolor", "24bit"]
            .iter()
            .any(|word| variable("COLORTERM").eq_ignore_ascii_case(word)),
    }
}

fn dispatch(command: Option<Command>, console: Console) -> Answer {
    let Some(command) = command else { return full_screen(None, console) };
    match command {
        Command::Play { what, making, reading } => {
            full_screen(Some(game(&what, &making, &reading)?), console)
        }
        Command::Generate { mode, making } => {
            console.print(write_level(&making.recipe(mode).generate(seed_or_random(making.seed))?))?;
            Ok(true)
        }
        Command::Solve { level, solver, json, reading } => {
            solve::solve(&open_level(&level, reading.options())?, solver, json, console)
        }
        Command::Verify { level, moves, json, reading } => {
            verify::verify(&level, moves.as_deref(), &reading, json, console)
        }
        Command::Watch { level, solver, reading } => full_screen(
            Some(Opening::Watch(open_level(&level, reading.options())?, solver.finder())),
            console,
        ),
        Command::Replay { replay } => {
            let (level, line) = open_replay(&replay)?;
            full_screen(Some(Opening::Replay(level, line)), console)
        }
        Command::Classic(Classic::Coin { files, seed }) => {
            classic::coin::play(&files, seed_or_random(seed), console)
        }
        Command::Classic(Classic::Dungeon(args)) => classic::dungeon::play(&args, console),
        Command::Completions { shell } => {
            // clap_complete panics if it cannot write, so it does not get to see the pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mazeward", &mut script);
            console.print(String::from_utf8_lossy(&script))?;
            Ok(true)
        }
    }
}

fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| short_seed(rand::random()))
}

fn game(what: &Path, making: &Making, reading: &Reading) -> Result<Opening, Failure> {
    match what.to_str().and_then(Mode::named).map(|mode| making.recipe(mode)) {
        Some(_) if *reading != Reading::default() => {
            Err(Failure::because("--from, --to and --wall are for a maze file, not for a generated level"))
        }
        Some(recipe) => Ok(Opening::Play(recipe.generate(seed_or_random(making.seed))?, Some(recipe))),
        None if *making != Making::default() => Err(Failure::because(
            "the options of generate go with coin, dungeon or dragon, not with a level ID or a file",
        )),
        None => Ok(Opening::Play(open_level(what, reading.options())?, None)),
    }
}

fn full_screen(opening: Option<Opening>, console: Console) -> Answer {
    let farewell = runtime::run(opening, console.display)?;
    farewell.notices.iter().for_each(|notice| console.complain(notice));
    if let Some(code) = farewell.last_code {
        console.print(format_args!("Your last game, to watch with `mazeward replay`:\n{code}\n"))?;
    }
    Ok(true)
}
