//! Climbing to a rung, against drawing levels at random until one fits it.

use std::time::{Duration, Instant};

use mazeward::game::{Cancel, Cores, Mix, Rung};
use mazeward::maze::Dice;
use mazeward::modes::coin::CoinMix;
use mazeward::modes::dragon::DragonMix;
use mazeward::modes::dungeon::DungeonMix;
use mazeward::modes::{Difficulty, LevelId, Mode};
use rayon::prelude::*;

use crate::{MEMORY, millis, percentile};

/// Each rung, with its target for the median in milliseconds.
const TARGETS: [(u32, f64); 6] = [(1, 50.0), (4, 50.0), (8, 50.0), (12, 400.0), (16, 400.0), (20, 1500.0)];
/// The worst time may be this many times the target for the median.
const WORST_TO_MEDIAN: f64 = 5.0;
/// The targets are for a machine on which an Expert dragon maze takes this many milliseconds.
const YARDSTICK: f64 = 71.0;
const LEVELS: u64 = 30;
/// For all the levels of one game and rung.
const TIME_TO_DRAW: Duration = Duration::from_secs(6);
const DRAWS_IN_A_BATCH: u64 = 1000;

/// Prints the rows of the table in docs/performance.md.
pub fn climbing_against_drawing() {
    let yardstick = expert_dragon_maze();
    println!("  an Expert dragon maze: median {yardstick:.0} ms; cores: {}", rayon::current_num_threads());
    println!("| Game | Rung | Median | Worst | Target | Drawn at random | Climbing is faster by |");
    println!("|---|---|---|---|---|---|---|");
    let mut peak = 0.0_f32;
    for mode in Mode::ALL {
        for (number, target) in TARGETS {
            let rung = Rung::try_from(number).expect("it is on the ladder");
            MEMORY.reset_peak_usage();
            let climb = |seed| millis(|| mode.climb_to(rung, seed, Cores::All, &Cancel::default()));
            let times: Vec<f64> = (0..LEVELS).map(climb).collect();
            peak = peak.max(MEMORY.peak_usage_as_mb());
            let climbing = climbing_columns(&times, target, yardstick);
            let drawing = drawing_columns(&draw(mode, rung), &times);
            println!("| {} | {rung} | {climbing} | {drawing} |", mode.title());
        }
    }
    println!("  peak memory on the heap while climbing: {peak:.1} MiB");
}

/// Timed as in the `expert` section, so that the two agree.
fn expert_dragon_maze() -> f64 {
    let id = |seed| LevelId { mode: Mode::Dragon, difficulty: Difficulty::Expert, seed };
    let make_and_solve = |seed| millis(|| id(seed).level().puzzle.solve(&Cancel::default()));
    percentile(&(0..200).map(make_and_solve).collect::<Vec<_>>(), 50)
}

fn climbing_columns(times: &[f64], target: f64, yardstick: f64) -> String {
    let median = percentile(times, 50);
    let worst = percentile(times, 100);
    let target_here = target * yardstick / YARDSTICK;
    let misses = match (median > target_here, worst > WORST_TO_MEDIAN * target_here) {
        (false, false) => "",
        (true, false) => ", median missed",
        (false, true) => ", worst missed",
        (true, true) => ", both missed",
    };
    format!("{median:.1} ms | {worst:.0} ms | {target} ms{misses}")
}

fn drawing_columns(drawn: &Drawn, climbing_times: &[f64]) -> String {
    let Drawn { draws, fits, time } = *drawn;
    let climbing_mean = climbing_times.iter().sum::<f64>() / climbing_times.len() as f64;
    let ratio = time / fits.max(1) as f64 / climbing_mean;
    let bound = if fits == 0 { "over " } else { "" };
    let thousands = draws / 1000;
    format!("{fits} of {thousands}k in {:.1} s | {bound}{ratio:.1}x", time / 1000.0)
}

struct Drawn {
    draws: u64,
    fits: u64,
    /// In milliseconds.
    time: f64,
}

/// On all cores, until it has as many levels as were climbed to, or its time is up.
fn draw(mode: Mode, rung: Rung) -> Drawn {
    let draw_fits = match mode {
        Mode::Coin => draw_fits::<CoinMix>,
        Mode::Dungeon => draw_fits::<DungeonMix>,
        Mode::Dragon => draw_fits::<DragonMix>,
    };
    let began = Instant::now();
    let mut draws = 0;
    let mut fits = 0;
    while fits < LEVELS && began.elapsed() < TIME_TO_DRAW {
        let seeds = draws..draws + DRAWS_IN_A_BATCH;
        fits += seeds.into_par_iter().filter(|&seed| draw_fits(rung, seed)).count() as u64;
        draws += DRAWS_IN_A_BATCH;
    }
    Drawn { draws, fits, time: began.elapsed().as_secs_f64() * 1000.0 }
}

/// The sketch is one that a climb could start from, and the judge is the climb's own.
fn draw_fits<M: Mix>(rung: Rung, seed: u64) -> bool {
    // From rung 4 a climb may settle for missing one wish, so a draw may too.
    let most_penalty = u32::from(rung.number() >= 4);
    let dice = &mut Dice::new(seed);
    let mix = M::choose(rung, dice);
    mix.sketch(dice).is_some_and(|sketch| mix.penalty(&sketch, rung, most_penalty).is_some())
}
