//! The thief's way ahead: that it is true, and that it is shown.

use mazeward::game::{Cancel, Move};
use mazeward::maze::Dice;
use mazeward::modes::dungeon::{Event, ThiefPlan};
use mazeward::modes::{AnyPlaythrough, Mode};
use mazeward::session::{Game, SolvedLevel, look};
use proptest::prelude::*;

use crate::support::levels::any_puzzle;
use crate::support::{Driver, level, seeded};

const TWO_HOARDS: &str =
    "S--0--0--0--0\n|     |\nE  0  0  0  0\n\ntreasure: 0,4 1 0 0\ntreasure: 1,2 1 0 0\nthief: 0,3";

#[test]
fn his_way_is_drawn_and_he_is_said_to_leave_when_he_does() {
    let mut driver = Driver::playing_in_glyphs(level(TWO_HOARDS));
    let board = driver.shows("Leaves in 5 moves").board();
    let (west, east) = board.lines().find_map(|row| row.split_once('T')).unwrap();
    assert!(east.contains('→') && west.contains('┄'), "he goes east, and later back west:\n{board}");
    driver.walk("EWEW").shows("Leaves in 1 move").walk("E").shows("gets away with 10").lacks("┄");
}

#[test]
fn his_way_is_told_in_sentences() {
    let survey = look(&Game::new(SolvedLevel::new(level(TWO_HOARDS), &Cancel::default())), "all").unwrap();
    assert!(survey.contains("If you take nothing, he leaves in 5 moves."), "{survey}");
    assert!(survey.contains("goes to 0,4 then 0,3 then 0,2 then 1,2 and leaves from there."), "{survey}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn he_keeps_to_his_way_for_as_long_as_the_player_takes_nothing(seed: u64) {
        let dice = &mut Dice::new(seed);
        let AnyPlaythrough::Dungeon(mut game) = any_puzzle(Mode::Dungeon, dice).start() else { unreachable!() };
        let Some(plan) = ThiefPlan::of(&game, 0) else { return Ok(()) };
        for _ in 0..60 {
            _ = game.play(Move::ALL[dice.below(4)]);
        }
        for turn in 1..game.turns() {
            let events = game.events(turn);
            if events.iter().any(|event| matches!(event, Event::TookGems { .. } | Event::CaughtThief { .. })) {
                break;
            }
            let thief = game.position(turn).state.thief.map(|thief| thief.cell());
            prop_assert_eq!(thief, plan.steps.get(turn - 1).map(|step| step.to));
            prop_assert_eq!(thief.is_none(), turn >= plan.leaves_in());
        }
    }
}
