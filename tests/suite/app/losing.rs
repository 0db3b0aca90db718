//! A loss gives nothing away, unless it is asked to and counts that as help.

use mazeward::game::Cancel;
use mazeward::maze::Dice;
use mazeward::modes::{Level, Mode, move_name};
use mazeward::session::{Command, FrontEnd, Game, Report, SolvedLevel, describe};

use crate::support::levels::{any_puzzle, wander};
use crate::support::{Driver, level};

fn lost_game() -> Driver {
    let mut driver = Driver::playing(level("3 6 4\nXXXXXX\nXHK.EX\nXXXXXX"));
    driver.walk("EZZZ");
    driver
}

#[test]
fn the_winning_move_is_one_more_key_and_counts_as_help() {
    let mut driver = lost_game();
    driver.shows("Out of time. Turn 3 lost the game. Tab gives").lacks("east");
    assert!(!driver.game().is_assisted());
    driver.press("Tab").shows("east would have escaped in 4 turns in all");
    assert!(driver.another().press("c").game().is_assisted());
    driver.press("Enter").walk("EE").shows("Assisted");
}

#[test]
fn the_review_of_a_loss_names_no_move_and_rewinding_is_free() {
    let mut driver = lost_game();
    driver.press("v").shows("Turn 2 wasted 1 turn.").lacks("east").lacks("→→");
    driver.press("Tab").shows("Turn 3 lost the game.").lacks("east").lacks("→→");
    assert!(!driver.press("Esc Enter").walk("EE").shows("Escaped").game().is_assisted());
}

#[test]
fn the_best_route_in_the_review_of_a_loss_counts_as_help() {
    assert!(lost_game().press("v b").shows("From turn 3 on").press("Esc").game().is_assisted());
}

#[test]
fn the_replay_of_a_loss_names_the_better_move_only_with_the_best_route() {
    let mut driver = Driver::new();
    driver.paste("dragon-medium-7:N").press("Home").shows("Turn 1 lost the game.").lacks("south would");
    driver.press("b").shows("south would have escaped");
}

#[test]
fn no_loss_is_told_with_a_move_or_any_number_but_its_turn() {
    let dice = &mut Dice::new(1);
    let front_end = FrontEnd { control: &|_| "Backspace".to_owned(), has_a_board: true };
    for mode in Mode::ALL {
        let mut losses = 0;
        for _ in 0..400 {
            let puzzle = any_puzzle(mode, dice);
            let played = wander(&puzzle, 40, dice);
            if !played.end().is_lost() {
                continue;
            }
            let mut game = Game::new(SolvedLevel::new(Level::new(puzzle), &Cancel::default()));
            for &step in played.moves() {
                game.perform(Command::Move(step));
            }
            let report = game.perform(Command::NameLosingMove);
            let Report::LosingMove(mistake) = report else { continue };
            let text = describe(&report, &game, front_end).unwrap().text;
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            assert_eq!(digits, mistake.turn.to_string());
            assert!(!text.contains(&move_name(mistake.better)) && !game.is_assisted(), "{text}");
            assert!(text.len() <= 78 && text.ends_with("help."), "{text}");
            assert_eq!(
                (game.perform(Command::Hint), game.is_assisted()),
                (Report::Correction(mistake), true)
            );
            losses += 1;
        }
        assert!(losses > 10, "{mode:?}: {losses}");
    }
}

#[test]
fn an_arrow_just_after_a_loss_does_nothing() {
    let mut driver = lost_game();
    let result = driver.wait(1.5).screen();
    assert_eq!(driver.press("Up Right Down Left").screen(), result);
    driver.wait(2.0).press("Down").shows("Actions");
}
