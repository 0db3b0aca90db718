//! From the arguments to a subcommand, and from its answer to the exit status.

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use super::args::{Classic, Cli, Solver, Subcommand, seed_or_random};
use super::console::{Answer, Console, Failure};
use super::full_screen::{edit, full_screen, replay, watch};
use super::line_play::text;
use super::{check, classic, descend, draw, generate, play, records, share, solve, verify};
use crate::store::open_level;
use crate::tui::runtime;

/// Runs the `mazeward` command with this process's arguments.
///
/// The status is 0 if a level was solved or won, 1 if it was not, and 2 for bad usage or bad input.
pub fn run() -> ExitCode {
    let parsed = Cli::try_parse();
    let ascii =
        parsed.as_ref().map_or_else(|_| std::env::args_os().any(|arg| arg == "--ascii"), |cli| cli.ascii);
    let console = Console { display: runtime::display_options(ascii) };
    let answer = match parsed {
        Ok(Cli { text: true, command: None, .. }) => text::play_on(console),
        Ok(Cli { text: true, .. }) => {
            Err(Failure::because("--text goes alone, or after play or descend, as in play dragon-1 --text"))
        }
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
        Err(Failure::AlreadySaid) => ExitCode::from(2),
        Err(Failure::Said(cause)) => {
            console.complain(format_args!("mazeward: {cause}"));
            ExitCode::from(2)
        }
    }
}

fn dispatch(command: Option<Subcommand>, console: Console) -> Answer {
    let Some(command) = command else { return full_screen([], console) };
    match command {
        Subcommand::Play(args) => play::play(&args, console),
        Subcommand::Descend(args) => descend::descend(&args, console),
        Subcommand::Generate { mode, generate_args, daily_args } => {
            generate::generate(mode, &generate_args, daily_args.day(), console)
        }
        Subcommand::Records { json } => records::records(json, console),
        Subcommand::Solve { level, solver, json, read_args } => {
            solve::solve(&open_level(&level, read_args.options())?, solver, json, console)
        }
        Subcommand::Verify { levels, moves, json, read_args } => {
            verify::verify(&levels, moves.as_deref(), read_args.options(), json, console)
        }
        Subcommand::Check { levels, json, read_args } => {
            check::check(&levels, read_args.options(), json, console)
        }
        Subcommand::Draw { levels, solution, solver, read_args } => {
            draw::draw(&levels, read_args.options(), solver.or(solution.then_some(Solver::Best)), console)
        }
        Subcommand::Watch(args) => watch(&args, console),
        Subcommand::Edit { what, read_args } => edit(what.as_deref(), read_args.options(), console),
        Subcommand::Share { level, read_args } => share::share(&level, read_args.options(), console),
        Subcommand::Replay { replay: name } => replay(&name, console),
        Subcommand::Classic(Classic::Coin { files, seed }) => {
            classic::play_coin(&files, seed_or_random(seed), console)
        }
        Subcommand::Classic(Classic::Dungeon(args)) => classic::play_dungeon(&args, console),
        Subcommand::Completions { shell } => {
            // clap_complete panics if it cannot write, so it does not get to see the pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mazeward", &mut script);
            console.print(String::from_utf8_lossy(&script))?;
            Ok(true)
        }
    }
}
