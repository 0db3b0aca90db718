//! The rules of the Descent, with no screen and no store.

use std::collections::BTreeSet;

use jiff::Timestamp;
use mazeward::game::{Cancel, Cores, Move};
use mazeward::modes::mountain::{DoorKind, FLOORS, Mountain, Prize, Relic, Tier};
use mazeward::modes::{Mode, dragon};
use mazeward::session::descent::{Denied, Descent, Event, Gain, words};
use mazeward::session::{Command, Report};
use mazeward::store::{Phase, SavedDescent};
use proptest::prelude::*;

use crate::support::descents::{MOUNTAIN, VAULT, in_the_vault, on_floor};
use crate::support::seeded;

/// Its hints have an idea to tell before the move.
const LAIR: &str = "5 7 20\nXXXXXXX\nXH..K.X\nX.XXX.E\nXD..F.X\nXXXXXXX\n\ndragon: hunter";

fn resumed(saved: SavedDescent) -> Descent {
    Descent::resume(saved).unwrap()
}

fn vault(thread: u32, relics: &[Relic]) -> Descent {
    resumed(in_the_vault(thread, relics))
}

/// Moves are capitals. The small letters are undo, restart, back (rewind), hint and redo.
fn command(letter: char) -> Command {
    match letter {
        'u' => Command::Undo,
        'r' => Command::Restart,
        'b' => Command::Rewind,
        'h' => Command::Hint,
        'y' => Command::Redo,
        _ => Command::Move(Move::from_letter(letter).unwrap()),
    }
}

/// Returns what came of the last.
fn play(descent: &mut Descent, letters: &str) -> Event {
    letters
        .chars()
        .map(|letter| descent.perform(command(letter)).unwrap().event)
        .collect::<Vec<_>>()
        .pop()
        .unwrap()
}

fn thread_after(letters: &str, relics: &[Relic]) -> u32 {
    let mut descent = vault(5, relics);
    play(&mut descent, letters);
    descent.state().thread
}

fn gain(hoard: u32, thread: u32, for_spare_thread: u32) -> Event {
    Event::Cleared(Gain { hoard, thread, for_spare_thread })
}

fn turn(descent: &Descent) -> usize {
    descent.game().unwrap().history().turn()
}

#[test]
fn doors_have_the_rungs_of_the_table() {
    for (tier, more) in Tier::ALL.into_iter().zip([0, 3, 6, 9]) {
        for (floor, base) in (1..).zip([1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8]) {
            let doors = Mountain { tier, seed: floor as u64 }.doors(floor);
            let kinds: Vec<_> = doors.iter().map(|door| door.kind).collect();
            if floor % 4 == 0 {
                assert_eq!((kinds, doors[0].mode), (vec![DoorKind::Guardian], Mode::Dragon));
                assert_eq!(doors[0].rung.number(), (base + more + 4).min(20));
                continue;
            }
            assert_eq!(kinds, [DoorKind::Gentle, DoorKind::Steep]);
            assert_ne!(doors[0].mode, doors[1].mode);
            for (door, steepness) in doors.iter().zip([0, 3]) {
                let for_a_lair = if door.mode == Mode::Dragon { 2 } else { 0 };
                assert_eq!(door.rung.number(), (base + more + steepness + for_a_lair).min(20));
            }
        }
    }
}

#[test]
fn between_guardians_each_kind_of_door_leads_to_each_game() {
    for (seed, first) in (0..20).zip([1, 5, 9].into_iter().cycle()) {
        let mountain = Mountain { seed, ..MOUNTAIN };
        let games: BTreeSet<_> =
            (first..first + 3).map(|floor| mountain.doors(floor)[seed as usize % 2].mode).collect();
        assert_eq!(games.len(), 3);
    }
}

#[test]
fn a_level_depends_on_its_door_alone() {
    let level = |mountain: Mountain, cores| {
        mountain.level_behind(MOUNTAIN.doors(1)[0], cores, &Cancel::default()).unwrap().puzzle
    };
    assert_eq!(level(MOUNTAIN, Cores::One), level(MOUNTAIN, Cores::All));
    assert_ne!(level(MOUNTAIN, Cores::All), level(Mountain { seed: 8, ..MOUNTAIN }, Cores::All));
}

#[test]
fn a_perfect_descent_meets_each_guardians_piece_and_takes_the_heart() {
    let mut descent = Descent::new(MOUNTAIN, Timestamp::UNIX_EPOCH);
    let mut guardians_pieces = vec![&dragon::pieces::RIVAL, &dragon::pieces::CRACK, &dragon::pieces::PLATE];
    let mut rungs = 0;
    for floor in 1..=FLOORS {
        let door = descent.next_doors()[0];
        descent.choose(0).unwrap();
        let solved = descent.game().unwrap().solved().clone();
        assert_eq!((descent.state().floor(), solved.rung), (floor, Some(door.rung)));
        if door.kind == DoorKind::Guardian {
            assert!(solved.level.puzzle.pieces().contains(&guardians_pieces.pop().unwrap()));
        }
        assert_eq!(descent.go_on(), Err(Denied::NotCleared));
        for &step in &solved.verdict.plan().unwrap().moves {
            descent.perform(Command::Move(step)).unwrap();
        }
        rungs += door.rung.number();
        assert_eq!(descent.go_on(), if floor == FLOORS { Err(Denied::Over) } else { Ok(()) });
    }
    let state = descent.state();
    let spare_thread = 5 + 9 + 3 * 2 - 7;
    assert_eq!((state.is_finished(), state.thread, state.hoard), (true, 7, 20 * rungs + 20 * spare_thread));
    assert_eq!(words::route(state), "◆".repeat(12));
}

#[test]
fn a_flawless_floor_counts_double() {
    assert_eq!(play(&mut vault(5, &[]), "EEESSW"), gain(100, 1, 0));
    assert_eq!(play(&mut vault(5, &[]), "EuEEESSW"), gain(50, 1, 0));
    assert_eq!(play(&mut vault(5, &[]), "hEEESSW"), gain(50, 1, 0));
    assert_eq!(play(&mut vault(7, &[]), "EEESSW"), gain(100, 0, 20));
    let mut guarded = resumed(on_floor(4, DoorKind::Guardian, VAULT, 1, &[]));
    assert_eq!(play(&mut guarded, "EEESSW"), gain(100, 2, 0));
}

#[test]
fn one_going_back_costs_one_thread_however_far() {
    for (letters, thread) in
        [("u", 5), ("r", 5), ("b", 5), ("EEEuuu", 4), ("EEEurb", 4), ("EEuEu", 3), ("EEuyu", 3)]
    {
        assert_eq!(thread_after(letters, &[]), thread, "{letters}");
    }
}

#[test]
fn rewinding_finds_the_last_chance_to_clear_and_not_just_to_win() {
    let mut descent = vault(5, &[]);
    assert_eq!(play(&mut descent, "SSEE"), Event::Game(Report::Advanced));
    assert_eq!(descent.go_on(), Err(Denied::NotCleared));
    assert_eq!((play(&mut descent, "b"), turn(&descent)), (Event::Rewound { spoiled_by: 1 }, 0));
}

#[test]
fn asking_whether_a_floor_is_spoiled_is_never_free() {
    let mut descent = vault(5, &[]);
    assert_eq!(
        (play(&mut descent, "EEb"), turn(&descent), descent.state().thread),
        (Event::NothingIsSpoiled, 2, 4)
    );
    for command in [Command::NameLosingMove, Command::ShowSolution] {
        assert_eq!(descent.perform(command), Err(Denied::NotOffered));
    }
}

#[test]
fn the_path_of_a_coin_maze_is_no_way_back() {
    let mut descent = vault(5, &[]);
    play(&mut descent, "EE");
    for command in [command('W'), Command::GoTo(0)] {
        assert_eq!(descent.perform(command), Err(Denied::OwnPath));
    }
    assert_eq!((turn(&descent), descent.state().thread), (2, 5));
}

#[test]
fn a_hint_costs_one_thread_for_all_its_steps_even_if_it_is_resumed() {
    let mut descent = resumed(on_floor(1, DoorKind::Gentle, LAIR, 5, &[]));
    assert!(matches!(play(&mut descent, "h"), Event::Game(Report::Idea(_))));
    let step = (0..2).find_map(|_| {
        descent = resumed(descent.state().clone());
        if let Event::Game(Report::Hint(hint)) = play(&mut descent, "h") { Some(hint.step) } else { None }
    });
    play(&mut descent, "h");
    assert_eq!(descent.state().thread, 4);
    descent.perform(Command::Move(step.unwrap())).unwrap();
    play(&mut descent, "h");
    assert_eq!(descent.state().thread, 3);
}

#[test]
fn a_hint_on_a_spoiled_floor_pays_for_the_rewind() {
    let mut descent = vault(1, &[]);
    assert_eq!(play(&mut descent, "SSh"), Event::Spoiled { by: 1 });
    assert_eq!((play(&mut descent, "b"), descent.state().thread), (Event::Rewound { spoiled_by: 1 }, 0));
}

#[test]
fn a_hint_that_was_bought_earlier_pays_for_no_rewind() {
    let mut descent = vault(5, &[]);
    play(&mut descent, "hS");
    let told = play(&mut descent, "h");
    assert_eq!((told, thread_after("hShb", &[])), (Event::SpoiledSomewhere, 3));
}

#[test]
fn with_no_thread_help_is_refused_and_a_miss_is_the_end() {
    let mut descent = vault(0, &[]);
    play(&mut descent, "S");
    let before = descent.state().clone();
    for letter in "urbh".chars() {
        assert_eq!(descent.perform(command(letter)), Err(Denied::NoThread));
    }
    assert_eq!(*descent.state(), before);
    play(&mut descent, "SEE");
    assert_eq!(
        (descent.state().phase, words::route(descent.state())),
        (Phase::Over, "×···········".to_owned())
    );
    assert_eq!(descent.perform(Command::Undo), Err(Denied::Over));
}

#[test]
fn a_steep_door_offers_two_relics_that_are_not_held_until_four_are() {
    let mut descent = resumed(on_floor(1, DoorKind::Steep, VAULT, 5, &Relic::ALL[..3]));
    assert_eq!(play(&mut descent, "EEESSW"), gain(100, 0, 0));
    descent.go_on().unwrap();
    let offer = descent.offer();
    assert!(offer[0] != offer[1] && offer.iter().all(|relic| Relic::ALL[3..].contains(relic)));
    assert_eq!(descent.choose(2), Err(Denied::NoSuchChoice));
    descent.choose(1).unwrap();
    assert_eq!((descent.state().phase, descent.holds(offer[1])), (Phase::Doors, true));
    assert_eq!(descent.prize(descent.next_doors()[1]), Prize::Thread(1));
}

#[test]
fn the_canary_sings_at_the_spoiling_move_until_its_songs_are_gone() {
    let mut descent = vault(0, &[Relic::Canary]);
    for _ in 0..mazeward::modes::mountain::SONGS {
        assert_eq!(play(&mut descent, "S"), Event::CanarySang { spoiled_by: 1 });
        assert_eq!(play(&mut descent, "S"), Event::Game(Report::Advanced));
        assert_eq!(play(&mut descent, "b"), Event::Rewound { spoiled_by: 1 });
    }
    assert_eq!(play(&mut descent, "S"), Event::Game(Report::Advanced));
}

#[test]
fn the_spindle_takes_back_one_move_a_floor() {
    for (letters, thread) in [("EEu", 5), ("EEuu", 4), ("EuEu", 4), ("EEr", 4)] {
        assert_eq!(thread_after(letters, &[Relic::Spindle]), thread, "{letters}");
    }
}

#[test]
fn with_no_thread_the_spindle_keeps_a_descent_going_only_if_it_can_save_it() {
    let phase_after = |text, letters| {
        let mut descent = resumed(on_floor(1, DoorKind::Gentle, text, 0, &[Relic::Spindle]));
        play(&mut descent, letters);
        descent.state().phase
    };
    assert_eq!([phase_after("S D\n5 5", "E"), phase_after(VAULT, "SSEE")], [Phase::Floor, Phase::Over]);
}

#[test]
fn the_lantern_gives_only_the_idea() {
    let mut descent = resumed(on_floor(1, DoorKind::Gentle, LAIR, 5, &[Relic::Lantern]));
    assert!(matches!(play(&mut descent, "h"), Event::Game(Report::Idea(_))));
    assert_eq!((descent.state().thread, descent.state().floors[0].help.is_flawed), (5, true));
    play(&mut descent, "hh");
    assert_eq!(descent.state().thread, 4);
}

#[test]
fn the_fleece_and_the_crown_change_what_a_floor_gives() {
    let cleared = |kind, thread, relic, letters| {
        play(&mut resumed(on_floor(1, kind, VAULT, thread, &[relic])), letters)
    };
    assert_eq!(cleared(DoorKind::Steep, 3, Relic::Fleece, "EEESSW"), gain(100, 1, 0));
    assert_eq!(cleared(DoorKind::Steep, 3, Relic::Fleece, "EuEEESSW"), gain(50, 0, 0));
    assert_eq!(cleared(DoorKind::Gentle, 3, Relic::Fleece, "EEESSW"), gain(100, 1, 0));
    assert_eq!(cleared(DoorKind::Gentle, 4, Relic::Crown, "EEESSW"), gain(150, 0, 20));
}

#[test]
fn the_line_to_share_fits_any_terminal() {
    let mut state = on_floor(7, DoorKind::Gentle, VAULT, 0, &[]);
    state.floors[2].help.is_flawed = true;
    let state = SavedDescent { phase: Phase::Over, hoard: 640, day: "2026-12-29".parse().ok(), ..state };
    assert_eq!(words::line_to_share(&state), "Mazeward descent 2026-12-29 ◆◆◇◆◆◆×····· hoard 640");
    let longest =
        SavedDescent { day: None, hoard: 99_999, mountain: Mountain { seed: u64::MAX, ..MOUNTAIN }, ..state };
    assert!(words::line_to_share(&longest).chars().count() <= 80);
}

proptest! {
    #![proptest_config(seeded(64))]

    /// The one in hand is never put away, and the other is resumed from its saved state after every command.
    #[test]
    fn no_move_is_taken_back_for_nothing_and_resuming_changes_no_price(letters in "[NESWurby]{1,30}") {
        let (mut descent, mut other) = (vault(3, &[]), vault(3, &[]));
        let mut has_paid = false;
        for letter in letters.chars() {
            let (turn_before, thread_before) = (turn(&descent), descent.state().thread);
            _ = descent.perform(command(letter));
            has_paid = descent.state().thread < thread_before || (has_paid && turn(&descent) <= turn_before);
            prop_assert!(turn(&descent) >= turn_before || has_paid);
            _ = other.perform(command(letter));
            other = resumed(other.state().clone());
            prop_assert_eq!(other.state(), descent.state());
        }
    }
}
