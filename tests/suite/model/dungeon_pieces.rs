//! The dungeon's pieces: their rules, the greedy walker, and what the player is shown to be in reach.

use std::collections::{BTreeSet, HashSet};

use mazeward::game::{Cancel, Move, Playthrough, to_letters};
use mazeward::maze::{Cell, Dice, Direction};
use mazeward::modes::dungeon::{Dungeon, Reach, ThiefPlan};
use mazeward::modes::{AnyPlaythrough, Measure, Mode, Outcome};
use proptest::prelude::*;

use crate::support::levels::{any_puzzle, wander};
use crate::support::{level, seeded};

const OIL: &str = "S--0--0--0--E\n      |\n0  0  0  0  0\n\ntorch: 2\noil: 0,2 2";
const BRIDGES: &str = "S--0--0--E\n   |\n0  0  0  0\n\ntreasure: 1,1 1 0 0\nbridge: 1,1 N\nbridge: 0,0 E";
const THIEF: &str = "S--0--0--0--0--0\n   |  |  |  |  |\n0  E  0  0  0  0\n\n\
    treasure: 0,4 2 0 0\ntreasure: 0,2 0 1 0\ntreasure: 1,3 0 0 1\nthief: 1,5";

fn dungeon_game(any: AnyPlaythrough) -> Playthrough<Dungeon> {
    let AnyPlaythrough::Dungeon(playthrough) = any else { panic!("another mode") };
    playthrough
}

fn after(text: &str, moves: &str) -> Playthrough<Dungeon> {
    dungeon_game(level(text).puzzle.start().with_letters(moves).unwrap())
}

#[test]
fn a_flask_on_the_last_move_saves_the_game_and_burns_once() {
    let light_and_outcome = |moves| {
        let state = after(OIL, moves).end().state;
        (state.light, state.outcome)
    };
    assert_eq!(light_and_outcome("EE"), (Some(2), None));
    assert_eq!(light_and_outcome("EEEE"), (Some(0), Some(Outcome::Won)));
    assert_eq!(light_and_outcome("EEWE"), (Some(0), Some(Outcome::OutOfTime)));
}

#[test]
fn needs_is_the_smallest_torch_that_the_oil_makes_enough() {
    let needs = |text: &str| level(text).puzzle.solve(&Cancel::default()).needs();
    assert_eq!(needs(&OIL.replace("torch: 2", "torch: 1")), Some(2));
    assert_eq!(needs(&OIL.replace("0,2 2", "0,2 1")), Some(3));
}

#[test]
fn a_bridge_bears_one_crossing_either_way_and_can_box_the_player_in() {
    assert_eq!(after(BRIDGES, "ES").end().state.outcome, Some(Outcome::BoxedIn));
    assert_eq!(after(BRIDGES, "EEE").end().state.outcome, Some(Outcome::Won));
    let refusal = level(BRIDGES).puzzle.start().with_letters("EW").err().unwrap();
    assert!(refusal.to_string().contains("bridge has fallen"));
}

#[test]
fn running_stops_before_a_bridge() {
    let dungeon = level("S--0--0--0--0--E\n\nbridge: 0,2 E");
    assert_eq!(to_letters(&dungeon.puzzle.start().dash(0, Direction::East).unwrap()), "EE");
}

#[test]
fn the_thief_takes_the_nearest_treasure_and_is_caught_with_it_or_leaves_with_it() {
    let haul_and_sack = |moves| {
        let state = after(THIEF, moves).end().state;
        (state.haul, state.thief.map(|thief| (thief.cell(), thief.sack)))
    };
    assert_eq!(haul_and_sack("EE"), (2, Some((4, 10))));
    assert_eq!(haul_and_sack("EEE"), (12, None));
    assert_eq!(haul_and_sack("EWEW"), (0, Some((9, 13))));
    assert_eq!(haul_and_sack("EWEWEWEW"), (0, None));
}

#[test]
fn the_thief_uses_no_bridge_and_enters_no_end() {
    for barrier in ["S--0--0--0\n   |\n0  E  0  0\n\nbridge: 0,2 E", "S--0--E--0\n   |\n0  0  0  0\n"] {
        let game = after(&format!("{barrier}\ntreasure: 0,1 1 0 0\nthief: 0,3"), "");
        assert_eq!(ThiefPlan::of(&game, 0).unwrap().next_way(), None);
    }
}

#[test]
fn the_thiefs_plan_names_the_step_that_would_change_it() {
    let dungeon =
        "S--0--0--0--0\n   |  |  |\n0  E  0  0  0\n\ntreasure: 0,1 1 0 0\ntreasure: 1,3 1 0 0\nthief: 0,2";
    let plan = ThiefPlan::of(&after(dungeon, ""), 0).unwrap();
    assert_eq!(
        (plan.next_way(), plan.exceptions),
        (Some(Direction::West), vec![(Direction::East, Some(Direction::East))])
    );
}

#[test]
fn the_greedy_walker_takes_the_most_for_each_step_and_can_strand_itself() {
    let greed = |text: &str| level(text).puzzle.measure(&Cancel::default());
    let fork = "0--S--0--0--0\n   |\n0  E  0  0  0\n\ntreasure: 0,0 1 0 0\ntreasure: 0,4 2 0 0";
    assert_eq!(greed(fork), Measure::Greedy(Some(15)));
    assert_eq!(greed(&format!("{fork}\ntorch: 7")), Measure::Greedy(Some(5)));
    assert_eq!(greed(BRIDGES), Measure::Greedy(Some(0)));
}

/// Every location on some winning way on from a playthrough.
fn cells_of_every_win(game: &Playthrough<Dungeon>) -> BTreeSet<Cell> {
    let mut cells = BTreeSet::new();
    let mut seen = HashSet::new();
    let mut open = vec![game.clone()];
    while let Some(game) = open.pop() {
        let mut state = game.end().state;
        state.haul = 0;
        if seen.insert(format!("{state:?}")) && game.solve(game.turns(), &Cancel::default()).plan().is_some()
        {
            cells.insert(state.player);
            let nexts = Move::ALL.map(|step| game.continued(game.turns(), &[step]));
            open.extend(nexts.into_iter().filter(|next| next.turns() > game.turns()));
        }
    }
    cells
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn what_is_shown_as_out_of_reach_truly_is_and_with_no_bridges_nothing_else_is(seed: u64) {
        let dice = &mut Dice::new(seed);
        let puzzle = any_puzzle(Mode::Dungeon, dice);
        let game = dungeon_game(wander(&puzzle, dice.below(5), dice));
        let state = game.end().state;
        if state.outcome.is_some() || state.light.is_none() {
            return Ok(());
        }
        let reach = Reach::of(game.level(), state);
        let lit = reach.lit();
        let shown: BTreeSet<Cell> = (0..puzzle.course().grid().area()).filter(|&cell| lit.contains(cell)).collect();
        let truly = cells_of_every_win(&game);
        prop_assert!(truly.is_subset(&shown) && (reach.includes_end() || truly.is_empty()));
        if game.level().pieces().bridges.is_empty() {
            prop_assert_eq!((reach.includes_end(), shown), (!truly.is_empty(), truly));
        }
    }
}
