//! The key that takes the walk that is left.

use mazeward::game::Cancel;
use mazeward::maze::Dice;
use mazeward::modes::dragon::Event;
use mazeward::modes::{AnyPlaythrough, Mode};
use mazeward::session::Command;
use mazeward::store::{KeysEntry, campaign};
use mazeward::tui::input::keys::{Action, Keymap};

use crate::support::levels::{any_puzzle, wander};
use crate::support::{Driver, best, level};

const PENNED_DRAGON: &str = "XXXXXXXX\nXH..K..E\nXXXXXXXX\nXXXXXXDX";

#[test]
fn one_key_walks_out_and_it_is_not_help() {
    let mut driver = Driver::playing(level(PENNED_DRAGON));
    driver.lacks("walk out").press("f").shows("no empty walk").shows("Turn 0");
    driver.walk("E").shows("The way out is clear. F takes the last 5 steps.").shows("F walk out");
    assert!(!driver.press("f").shows("★ ★ ★").game().is_assisted());
    driver.press("u").shows("Turn 5").lacks("walk out");
}

#[test]
fn it_is_not_offered_with_no_dragon_or_too_late_or_where_a_plate_must_be_fetched() {
    Driver::playing(level("XXXXXXXX\nXH..K..E\nXXXXXXXX")).walk("E").lacks("walk out");
    let hurried = format!("4 8 7\n{PENNED_DRAGON}");
    Driver::playing(level(&hurried)).walk("Z").shows("walk out").walk("Z").lacks("walk out");
    let gated = "XXXXXXXX\nXP.HG..E\nXXXXXXXX\nXXXXXXDX";
    Driver::playing(level(gated)).walk("W").lacks("walk out").walk("W").shows("walk out");
}

#[test]
fn a_keys_file_may_take_its_key_with_a_warning_or_give_it_another() {
    let entry =
        |action: &str, key: &str| KeysEntry { line: 1, action: action.into(), keys: vec![key.into()] };
    let (keymap, remarks) = Keymap::with_entries(&[entry("hint", "f")]);
    assert_eq!(keymap.label_of_command(Command::WalkOut), "Enter's menu");
    assert!(remarks.len() == 1 && remarks[0].starts_with("\"walk_out\" has lost its key"), "{remarks:?}");
    assert_eq!(Keymap::with_entries(&[entry("walk_out", "x")]).0.label(Action::WalkOut), "X");
}

#[test]
fn the_walk_always_wins_in_the_fewest_turns_with_no_dragon_moving() {
    let dice = &mut Dice::new(1);
    let mut games: Vec<AnyPlaythrough> = Vec::new();
    for _ in 0..3000 {
        games.push(wander(&any_puzzle(Mode::Dragon, dice), 10, dice));
    }
    for stage in campaign(Mode::Dragon) {
        games.push(stage.level.puzzle.start().continued(0, &best(&stage.level).moves));
    }
    let mut offers = 0;
    for game in games {
        for turn in 0..=game.turns() {
            let Some(walk) = game.walk_out(turn) else { continue };
            let walked = game.continued(turn, &walk);
            assert!(turn > 0 && walk.len() > 2 && walked.end().is_won());
            assert_eq!(Some(walked.end().tally()), game.solve(turn, &Cancel::default()).best());
            let AnyPlaythrough::Dragon(walked) = walked else { unreachable!() };
            let mut events = (turn + 1..=walked.turns()).flat_map(|turn| walked.events(turn));
            assert!(!events.any(|event| matches!(event, Event::DragonEntered { .. })));
            offers += 1;
        }
    }
    assert!(offers > 100, "{offers}");
}
