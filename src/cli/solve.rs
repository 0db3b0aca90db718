//! `mazeward solve`, which prints a level with its solution.

use crossterm::style::Stylize;
use serde::Serialize;

use super::args::Solver;
use super::console::{Answer, Console};
use crate::formats::{Finding, draw_path};
use crate::game::{Plan, to_letters};
use crate::modes::{Level, Mode};

#[derive(Serialize)]
struct Solution {
    mode: Mode,
    solver: Solver,
    solvable: Option<bool>,
    proven: bool,
    moves: Option<String>,
    steps: Option<u32>,
    score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visited: Option<u32>,
}

pub fn solve(level: &Level, solver: Solver, json: bool, console: Console) -> Answer {
    let finding = Finding::of(level, solver.finder());
    let verdict = &finding.verdict;
    let plan = verdict.plan();
    if json {
        let solution = Solution {
            mode: level.mode(),
            solver,
            solvable: verdict.is_solvable(),
            proven: verdict.is_proven(),
            moves: plan.map(|plan| to_letters(&plan.moves)),
            steps: plan.map(|plan| plan.tally.moves),
            score: plan.map(|plan| plan.tally.score),
            needs: verdict.needs(),
            visited: solver.finder().map(|finder| finder.count_visits(level.puzzle.course())),
        };
        console.print_json(&solution)?;
        return Ok(plan.is_some());
    }

    let course = level.puzzle.course();
    let route = plan.iter().flat_map(|plan| &plan.moves).filter_map(|step| step.direction());
    let mut grid = draw_path(&level.puzzle, course.maze.walk(course.start, route));
    if console.has_colour() {
        grid = grid.replace('+', &"+".green().bold().to_string());
    }
    let summary = plan.map_or_else(|| finding.explain_no_win(level), |plan| summary(level, &finding, plan));
    console.print(format_args!("{}\n\n{summary}\n", grid.trim_end()))?;
    Ok(plan.is_some())
}

fn summary(level: &Level, finding: &Finding, plan: &Plan) -> String {
    let best = if plan.proven { "Best" } else { "Best found (unproven: the solver ran out of budget)" };
    let name = finding.finder.map_or(best, |finder| finder.title());
    let caveat = finding.caveat(level).map(|caveat| format!("\n{caveat}")).unwrap_or_default();
    format!("{name}: {}\nMoves: {}{caveat}", level.mode().words().result(plan.tally), to_letters(&plan.moves))
}
