//! The levels that are made for the ladder's rungs.

use std::collections::HashSet;
use std::thread;

use mazeward::formats::write_level;
use mazeward::game::{Cancel, Cores, Rung};
use mazeward::modes::{Level, Mode, Puzzle};

use crate::support::rungs::missed_conditions;

/// Each rung below the highest, and how many seeds to try. The conditions change at most of these.
const SAMPLES: [(u32, u64); 8] = [(1, 4), (4, 4), (5, 4), (7, 2), (8, 4), (11, 2), (12, 1), (16, 1)];

fn climb(mode: Mode, rung: u32, seed: u64, cores: Cores, cancel: &Cancel) -> Option<Puzzle> {
    mode.climb_to(Rung::try_from(rung).unwrap(), seed, cores, cancel)
}

/// On one core, since climbs that race and lose are wasted work.
fn made(mode: Mode, rung: u32, seed: u64) -> Puzzle {
    climb(mode, rung, seed, Cores::One, &Cancel::default()).unwrap()
}

fn text_of(puzzle: &Puzzle) -> String {
    write_level(&Level::new(puzzle.clone()))
}

/// A level of the highest rung can take many seconds, so each game names a seed that is quick there.
fn assert_every_condition_is_met(mode: Mode, quick_seed: u64) {
    let lower = SAMPLES.into_iter().flat_map(|(rung, seeds)| (0..seeds).map(move |seed| (rung, seed)));
    for (rung, seed) in lower.chain([(20, quick_seed)]) {
        let text = text_of(&made(mode, rung, seed));
        assert_eq!(missed_conditions(&text, rung), [], "rung {rung}, seed {seed}:\n{text}");
    }
}

#[test]
fn a_coin_maze_meets_every_condition_of_its_rung() {
    assert_every_condition_is_met(Mode::Coin, 0);
}

#[test]
fn a_dungeon_meets_every_condition_of_its_rung() {
    assert_every_condition_is_met(Mode::Dungeon, 2);
}

#[test]
fn a_dragon_maze_meets_every_condition_of_its_rung() {
    assert_every_condition_is_met(Mode::Dragon, 1);
}

#[test]
fn a_rung_and_a_seed_give_the_same_level_on_any_number_of_cores() {
    // Pools of its own make the climbs race even on a machine with one core.
    let pools = [2, 5].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    for mode in Mode::ALL {
        for (rung, seed) in [(1, 0), (3, 1), (5, 2), (8, u64::MAX)] {
            let alone = made(mode, rung, seed);
            for pool in &pools {
                let raced = pool.install(|| climb(mode, rung, seed, Cores::All, &Cancel::default())).unwrap();
                assert_eq!(text_of(&raced), text_of(&alone), "rung {rung}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_climb_that_is_cancelled_beforehand_tries_nothing_and_gives_no_level() {
    let cancel = Cancel::default();
    cancel.request();
    for mode in Mode::ALL {
        for cores in [Cores::One, Cores::All] {
            assert_eq!(climb(mode, 1, 0, cores, &cancel), None);
        }
    }
    assert_eq!(cancel.tries(), 0);
}

#[test]
fn a_climb_that_is_cancelled_on_the_way_gives_no_level() {
    for mode in Mode::ALL {
        let cancel = Cancel::default();
        thread::scope(|scope| {
            let climber = scope.spawn(|| climb(mode, 20, 0, Cores::All, &cancel));
            while cancel.tries() == 0 && !climber.is_finished() {
                thread::yield_now();
            }
            cancel.request();
            assert_eq!(climber.join().unwrap(), None);
        });
    }
}

#[test]
fn runaways_and_helpers_are_both_common() {
    for rung in [2, 9] {
        let has_a_helper = |&seed: &u64| text_of(&made(Mode::Coin, rung, seed)).contains("helper");
        let helpers = (0..24).filter(has_a_helper).count();
        assert!((4..=20).contains(&helpers), "{helpers} of 24 on rung {rung}");
    }
}

/// What it has, wherever that lies.
fn pieces_of(puzzle: &Puzzle) -> String {
    let text = text_of(puzzle);
    let counts =
        |names: &[&str]| format!("{:?}", Vec::from_iter(names.iter().map(|name| text.matches(name).count())));
    match puzzle.mode() {
        Mode::Coin => counts(&["#", "25", "helper"]),
        Mode::Dungeon => counts(&["oil", "bridge", " 0 0\n"]),
        Mode::Dragon => counts(&["D", "F", "C", "P", "swift", "hunter"]),
    }
}

#[test]
fn twelve_levels_of_one_rung_vary_in_size_and_pieces_and_none_comes_twice() {
    for mode in Mode::ALL {
        let puzzles: Vec<Puzzle> = (0..12).map(|seed| made(mode, 4, seed)).collect();
        let kinds = |feature: fn(&Puzzle) -> String| puzzles.iter().map(feature).collect::<HashSet<_>>();
        let sizes = kinds(|puzzle| puzzle.course().grid().to_string());
        let pieces = kinds(pieces_of);
        assert!(sizes.len() >= 3, "{mode:?}: {sizes:?}");
        // A small dragon maze has either gates or a rival.
        assert!(pieces.len() >= if mode == Mode::Dragon { 2 } else { 3 }, "{mode:?}: {pieces:?}");
        assert_eq!(kinds(text_of).len(), 12, "{mode:?}");
    }
}
