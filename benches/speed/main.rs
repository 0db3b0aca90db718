//! Each figure beside a peer or a baseline from the same run. `cargo bench -- WORD` runs only some.

mod editor;
mod frames;
mod ladder;
mod levels;
mod search;
mod start;

use std::hint::black_box;
use std::time::Instant;

use mazeward::modes::Difficulty;

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    let benches: [(&str, fn()); 10] = [
        ("search", search::against_the_pathfinding_crate),
        ("richest", levels::richest_path),
        ("hard", || levels::generated_levels(Difficulty::Hard)),
        ("expert", || levels::generated_levels(Difficulty::Expert)),
        ("ladder", ladder::climbing_against_drawing),
        ("editor", editor::waiting),
        ("frames", frames::key_to_frame),
        ("bytes", frames::bytes_of_a_move),
        ("start", start::with_many_saves),
        ("dungeon", levels::large_dungeon),
    ];
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, bench) in benches {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n{name}");
            bench();
        }
    }
}

fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64() * 1000.0
}

/// The time that this percentage of them is within.
fn percentile(times: &[f64], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * percent / 100]
}

fn median_millis<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    percentile(&(0..runs).map(|_| millis(&mut work)).collect::<Vec<_>>(), 50)
}
