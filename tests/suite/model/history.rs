//! Stars, running, and the history of a game against a plain list of what should be remembered.

use mazeward::game::{Aim, Move, Tally, to_letters};
use mazeward::maze::{Dice, Direction};
use mazeward::modes::Mode;
use mazeward::session::History;
use proptest::prelude::*;

use crate::support::levels::any_puzzle;
use crate::support::{level, seeded};

#[test]
fn stars_change_exactly_at_their_thresholds() {
    let tally = |score, moves| Tally { score, moves };
    let stars = |aim: Aim, wins: [Tally; 4], best| wins.map(|win| aim.stars(win, best));
    assert_eq!(
        stars(Aim::Richest, [tally(200, 99), tally(199, 9), tally(170, 9), tally(169, 9)], tally(200, 9)),
        [3, 2, 2, 1]
    );
    assert_eq!(
        stars(
            Aim::RichestThenFastest,
            [tally(200, 9), tally(200, 10), tally(170, 99), tally(169, 5)],
            tally(200, 9)
        ),
        [3, 2, 2, 1]
    );
    assert_eq!(
        stars(Aim::Fastest, [tally(0, 21), tally(0, 22), tally(0, 24), tally(0, 25)], tally(0, 21)),
        [3, 2, 2, 1]
    );
    assert_eq!(
        stars(Aim::Fastest, [tally(0, 10), tally(0, 11), tally(0, 12), tally(0, 13)], tally(0, 10)),
        [3, 2, 1, 1]
    );
}

#[test]
fn a_run_follows_bends_and_stops_at_a_junction_an_item_or_danger() {
    let run = |text| to_letters(&level(text).puzzle.start().dash(0, Direction::East).unwrap());
    assert_eq!(run("XXXXXXX\nXH..XXX\nXXX.XXX\nXK....E\nXXXXXXX"), "EESS");
    assert_eq!(run("XXXXXXX\nXH.K..E\nXXXXXXX"), "EE");
    assert_eq!(run("XXXXXXXXXX\nEH......DX\nXXXXXXXXXX"), "EEE");
    assert_eq!(run("XXXXX\nEH.DX\nXXXXX"), "");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_and_redo_walk_a_list_of_positions_that_restarts_are_part_of(seed: u64, mode in 0..3_usize) {
        let dice = &mut Dice::new(seed);
        let puzzle = any_puzzle(Mode::ALL[mode], dice);
        let (mut history, mut list, mut place) = (History::new(puzzle.start()), vec![String::new()], 0_usize);
        for _ in 0..60 {
            let mut add = |place: &mut usize, moves: String| {
                list.truncate(*place + 1);
                list.push(moves);
                *place += 1;
            };
            let before = to_letters(history.moves());
            match dice.below(10) {
                0 | 1 => prop_assert_eq!(history.undo(), place.checked_sub(1).map(|back| place = back).is_some()),
                2 => {
                    prop_assert_eq!(history.redo(), place + 1 < list.len());
                    place = (place + 1).min(list.len() - 1);
                }
                3 if !before.is_empty() => {
                    prop_assert!(history.restart());
                    add(&mut place, String::new());
                }
                _ => {
                    let step = Move::ALL[dice.below(5)];
                    if history.play(step).is_ok() {
                        add(&mut place, before + &to_letters(&[step]));
                    }
                }
            }
            prop_assert_eq!(&to_letters(history.moves()), &list[place]);
            prop_assert_eq!(history.standing(), puzzle.start().with_letters(&list[place]).unwrap().end());
        }
    }
}
