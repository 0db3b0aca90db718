//! Why the robot does what it does next, in one line.

use crate::maze::route::{Progress, ROBOTS_ORDER, Trace};
use crate::maze::{Cell, Direction};
use crate::modes::english::capitalised;
use crate::modes::{Mode, Puzzle};

/// What the call on top of the stack finds, from a moment until it calls itself or returns.
pub(super) fn next_step(puzzle: &Puzzle, trace: &Trace, at: usize) -> String {
    let here = trace.stack(at).next().expect("only the last moment can have no call");
    let maze = &puzzle.course().maze;
    let moment = trace.moments()[at];
    let is_just_left = |cell: Cell| moment.backtracks && cell == moment.cell();
    // A call that has been returned to goes on from the way that it tried last.
    let tried_last = ROBOTS_ORDER.iter().position(|&way| maze.step(here, way).is_some_and(is_just_left));
    let mut findings = Vec::new();
    for &way in &ROBOTS_ORDER[tried_last.unwrap_or(0)..] {
        let finding = match maze.step(here, way) {
            None if maze.grid().beside(here, way).is_none() => "the edge",
            None if puzzle.mode() == Mode::Coin => "a block",
            None => "a wall",
            Some(next) if is_just_left(next) => "a dead end",
            Some(next) if trace.progress(next, at) != Progress::Unseen => "visited",
            Some(_) => return call(&findings, way),
        };
        findings.push((way, finding));
    }
    let joint = if findings.len() == ROBOTS_ORDER.len() { ":" } else { ", so" };
    format!("{}{joint} it returns.", told(&findings))
}

/// The more that it has found, the less room the line has left.
fn call(findings: &[(Direction, &str)], way: Direction) -> String {
    let in_full = format!("{} is open, so it calls itself there.", way.name());
    match findings.len() {
        0 => in_full,
        1 | 2 => format!("{}. {in_full}", told(findings)),
        _ => format!("{}, so it calls itself {}.", told(findings), way.name().to_lowercase()),
    }
}

/// Such as "South is a block, east the edge".
fn told(findings: &[(Direction, &str)]) -> String {
    let clauses: Vec<String> = findings.iter().map(|(way, it)| format!("{} {it}", way.name())).collect();
    capitalised(&clauses.join(", ").to_lowercase().replacen(' ', " is ", 1))
}
