//! Making and solving levels.

use mazeward::game::{Cancel, Move};
use mazeward::maze::{Dice, Grid};
use mazeward::modes::AnyPlaythrough;
use mazeward::modes::coin::{CoinMaze, Square};
use mazeward::modes::{Custom, Difficulty, LevelId, Mode, Puzzle, Recipe};

use crate::{MEMORY, median_millis, millis, percentile};

fn open_coin_maze(rows: usize, cols: usize) -> Puzzle {
    let (grid, mut dice) = (Grid::new(rows, cols), Dice::new(1));
    let squares = (0..grid.area()).map(|_| Square::Pile(dice.within(1..=100) as u8)).collect();
    CoinMaze::new(grid, squares, 0, grid.area() - 1).into()
}

fn try_every_path(line: &mut AnyPlaythrough) -> u32 {
    let (turn, mut best) = (line.turns(), if line.end().is_won() { line.end().score } else { 0 });
    for step in Move::ALL {
        if line.branch(turn, step).is_ok() {
            best = best.max(try_every_path(line));
        }
    }
    best
}

pub fn richest_path() {
    let small = open_coin_maze(6, 5);
    let baseline = median_millis(5, || try_every_path(&mut small.start()));
    println!("  trying every path of an open 6 x 5: {baseline:.1} ms");
    for (rows, cols, runs) in [(6, 5, 101), (10, 9, 51), (12, 16, 3)] {
        let maze = open_coin_maze(rows, cols);
        let time = median_millis(runs, || maze.solve(&Cancel::default()));
        println!("  the sweep on an open {rows} x {cols}: {time:.2} ms, {:.4}x that", time / baseline);
    }
}

pub fn generated_levels(difficulty: Difficulty) {
    for mode in Mode::ALL {
        let (mut made, mut solved) = (Vec::new(), Vec::new());
        for seed in 0..200 {
            let mut level = None;
            let making = millis(|| level = Some(LevelId { mode, difficulty, seed }.level()));
            let solving = millis(|| level.map(|level| level.puzzle.solve(&Cancel::default())));
            made.push(making + solving);
            solved.push(solving);
        }
        let (median, worst) = (percentile(&made, 50), percentile(&made, 100));
        let ratio = median / percentile(&solved, 50);
        println!(
            "  {:8}median {median:5.1} ms, worst {worst:5.1} ms; the median is {ratio:.0}x one solve",
            mode.name()
        );
    }
}

pub fn large_dungeon() {
    let make = |side: usize| {
        let (rows, cols, interconnectivity) = (Some(side), Some(side), Some(side * side / 10));
        let custom = Custom { rows, cols, interconnectivity, ..Custom::default() };
        Recipe::custom(Mode::Dungeon, custom).generate(1).expect("the settings are valid")
    };
    let small = median_millis(51, || make(100));
    MEMORY.reset_peak_usage();
    let large = median_millis(5, || make(1000));
    let (ratio, peak) = (large / 100.0 / small, MEMORY.peak_usage_as_mb());
    println!(
        "  1,000 x 1,000 made in {large:.0} ms and {peak:.0} MiB; {ratio:.2}x the time a location of 100 x 100"
    );
}
