//! `mazeward solve` and `mazeward draw`, which print a level with its solution.

use crossterm::style::Stylize;
use serde::Serialize;

use super::args::Solver;
use super::console::{Answer, Console};
use crate::formats::{draw_path, write_worksheet};
use crate::game::{Cancel, Obstacle, Plan, Verdict, to_letters};
use crate::modes::{Level, Mode, Puzzle};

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
    let verdict = match solver.finder() {
        Some(finder) => level.puzzle.route(finder).map_or(Verdict::NoWin(Obstacle::Walls), Verdict::Win),
        None => level.puzzle.solve(&Cancel::default()),
    };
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
    let summary = match (plan, solver.finder()) {
        (Some(plan), Some(_)) if matches!(&level.puzzle, Puzzle::Coin(maze) if maze.robot().is_some()) => {
            summary(level.mode(), solver, plan)
                + "\nA route finder ignores R, so the game may not allow these moves."
        }
        (Some(plan), _) => summary(level.mode(), solver, plan),
        (None, Some(_)) => "There is no path from the start to a goal.".to_owned(),
        (None, None) => level.explain_no_win(&verdict),
    };
    console.print(format_args!("{}\n\n{summary}\n", grid.trim_end()))?;
    Ok(plan.is_some())
}

pub fn draw(level: &Level, with_solution: bool, console: Console) -> Answer {
    let verdict = with_solution.then(|| level.puzzle.solve(&Cancel::default()));
    console.print_svg(write_worksheet(level, verdict.as_ref()))?;
    Ok(verdict.is_none_or(|verdict| verdict.plan().is_some()))
}

fn summary(mode: Mode, solver: Solver, plan: &Plan) -> String {
    let best = if plan.proven { "Best" } else { "Best found (unproven: the solver ran out of budget)" };
    let name = solver.finder().map_or(best, |finder| finder.title());
    format!("{name}: {}\nMoves: {}", mode.words().result(plan.tally), to_letters(&plan.moves))
}
