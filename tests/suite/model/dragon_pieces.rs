//! The dragon maze's pieces: their rules, and the replies that foretell them.

use mazeward::game::{GameState, Move, Playthrough, to_letters};
use mazeward::maze::{Dice, Direction};
use mazeward::modes::dragon::{Deed, DragonMaze, Stun, forecasts};
use mazeward::modes::{AnyPlaythrough, Mode, Outcome};
use proptest::prelude::*;

use crate::support::levels::{any_puzzle, wander};
use crate::support::{level, seeded};

const CRACK: &str = "XXXXXXXXXX\nXH...C.DKX\nX.XXXXXXXX\nXEXXXXXXXX\ndragon: swift";
const GATES: &str = "XXXXXXXXX\nXHO..P.DX\nXKXXXXXGX\nXEXXXXXXX";
const RIVALS: &str = "XXXXXXXXX\nXDD.X..HX\nXXXXX.K.E\nXXXXXXXXX\ndragon: swift stalker";

fn dragon_game(any: AnyPlaythrough) -> Playthrough<DragonMaze> {
    let AnyPlaythrough::Dragon(playthrough) = any else { panic!("another mode") };
    playthrough
}

fn after(text: &str, moves: &str) -> Playthrough<DragonMaze> {
    dragon_game(level(text).puzzle.start().with_letters(moves).unwrap())
}

/// Each dragon's number and column.
fn dragons_after(text: &str, moves: &str) -> Vec<(usize, usize)> {
    let game = after(text, moves);
    let grid = game.level().course().grid();
    game.end().state.dragons().map(|(index, dragon)| (index + 1, grid.spot(dragon.cell()).col)).collect()
}

fn refusal(text: &str, moves: &str) -> String {
    level(text).puzzle.start().with_letters(moves).err().expect("it was allowed").to_string()
}

fn deeds(text: &str, moves: &str, step: Move) -> Vec<Deed> {
    let game = after(text, moves);
    let forecast = forecasts(&game, game.turns()).into_iter().find(|forecast| forecast.step == step).unwrap();
    forecast.replies.iter().map(|reply| reply.deed).collect()
}

#[test]
fn smashing_a_wall_ends_the_move_and_dazes_for_two_turns() {
    let columns = ["Z", "ZZ", "ZZZ", "ZZZZ"].map(|moves| dragons_after(CRACK, moves)[0].1);
    assert_eq!(columns, [5, 5, 5, 3]);
    assert_eq!(deeds(CRACK, "", Move::Wait), [Deed::Smashes]);
    assert_eq!(deeds(CRACK, "Z", Move::Wait), [Deed::Misses(Stun::Dazed)]);
    assert!(refusal("H.C.E\nXXXXX", "EE").contains("only a dragon can smash"));
}

#[test]
fn a_plate_swaps_the_gates_when_stepped_on_and_not_when_waited_on() {
    let maze = "XXXXXXX\nXHPG.KE\nXOXXXXX\nXXXXXXX";
    assert_eq!(after(maze, "EZEEEE").end().state.outcome, Some(Outcome::Won));
    assert!(refusal(maze, "EWS").contains("move 3"));
    assert!(refusal(maze, "EWEE").contains("gate is shut"));
}

#[test]
fn a_gate_that_shuts_on_the_hero_keeps_him_safe_and_lets_him_leave() {
    assert_eq!(deeds(GATES, "E", Move::Wait), [Deed::SwapsGates]);
    assert_eq!(dragons_after(GATES, "EZZZZZ"), [(1, 3)]);
    assert_eq!(deeds(GATES, "EZZZZZ", Move::Wait), [Deed::IsStuck]);
    assert_eq!(after(GATES, "EZZZWSS").end().state.outcome, Some(Outcome::Won));
    assert!(refusal(GATES, "EZWE").contains("move 4"));
}

#[test]
fn a_dragon_drives_off_the_one_that_it_walks_into_and_goes_on() {
    assert_eq!(dragons_after(RIVALS, "Z"), [(1, 3)]);
    assert_eq!(deeds(RIVALS, "", Move::Wait), [Deed::Fights, Deed::IsDrivenOff]);
}

#[test]
fn an_orb_freezes_every_dragon() {
    let maze = "XXXXXXXXXXX\nXD...FH..DX\nXXXXXXEXXXX";
    assert_eq!(deeds(maze, "", Move::Step(Direction::West)), [Deed::Misses(Stun::Frozen); 2]);
    assert_eq!(dragons_after(maze, "WZZ"), [(1, 1), (2, 9)]);
    assert_eq!(dragons_after(maze, "WZZZ"), [(1, 2), (2, 8)]);
}

#[test]
fn running_stops_where_a_piece_does_something() {
    let run = |text| to_letters(&level(text).puzzle.start().dash(0, Direction::East).unwrap());
    assert_eq!(run("XXXXXXXX\nXH.PG..E\nXXXXXXXX"), "EE");
    assert_eq!(run("XXXXXXXXXXXXXXX\nEH........C.D.X\nXXXXXXXXXXXXXXX"), "EE");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_reply_is_what_then_happens(seed: u64) {
        let dice = &mut Dice::new(seed);
        let game = dragon_game(wander(&any_puzzle(Mode::Dragon, dice), dice.below(8), dice));
        let turn = game.turns();
        let forecasts = forecasts(&game, turn);
        prop_assert_eq!(forecasts.len(), Move::ALL.into_iter().filter(|&step| game.allows(turn, step)).count());
        for forecast in forecasts {
            let state = game.continued(turn, &[forecast.step]).end().state;
            let stays = forecast.replies.iter().filter(|reply| reply.deed != Deed::IsDrivenOff);
            let foretold: Vec<_> = stays.map(|reply| (reply.dragon, reply.cell)).collect();
            prop_assert_eq!(foretold, state.dragons().map(|(index, it)| (index, it.cell())).collect::<Vec<_>>());
            prop_assert_eq!(forecast.replies.iter().any(|reply| reply.deed == Deed::Eats), state.is_fatal());
            for (reply, (_, dragon)) in forecast.replies.iter().zip(game.end().state.dragons()) {
                let walked = game.level().course().maze.walk(dragon.cell(), reply.steps.clone());
                prop_assert_eq!(walked.last(), Some(reply.cell));
            }
        }
    }
}
