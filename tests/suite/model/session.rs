//! A game in progress, with no screen.

use mazeward::game::{Advice, Cancel, Move, Review, Verdict};
use mazeward::maze::Direction;
use mazeward::session::{Command, FrontEnd, Game, Player, Report, Sitting, SolvedLevel, Source, describe};
use mazeward::store::{Folders, Store};
use tempfile::TempDir;

use crate::support::levels::open_coin_maze;
use crate::support::{best, generated, level};

const EAST: Command = Command::Move(Move::Step(Direction::East));

fn cancelled() -> Cancel {
    let cancel = Cancel::default();
    cancel.request();
    cancel
}

/// A new player, once this game has been kept for them.
fn player_of(game: Game, home: &TempDir) -> Player {
    let mut player = Player::new(Store::new(Folders::under(home.path())), 1);
    let source = Source::Level(game.solved().level.clone());
    Sitting::new(game, source).record(&mut player, jiff::Timestamp::UNIX_EPOCH);
    player
}

fn said(game: &mut Game, command: Command) -> String {
    let report = game.perform(command);
    describe(&report, game, FrontEnd { control: &|command| format!("{command:?}"), has_a_board: false })
        .map(|message| message.text)
        .unwrap_or_default()
}

#[test]
fn a_game_is_played_told_and_saved_with_no_screen() {
    let mut game = Game::new(SolvedLevel::new(level("3 6 4\nXXXXXX\nXHK.EX\nXXXXXX"), &Cancel::default()));
    assert_eq!(said(&mut game, EAST), "You have the key. The exit is open!");
    assert_eq!(said(&mut game, Command::Move(Move::Wait)), "You wait.");
    game.perform(Command::Move(Move::Wait));
    assert_eq!(said(&mut game, Command::Hint), "There is no win from here. Take back 1 turn with Undo.");

    let home = TempDir::new().unwrap();
    let standing = game.standing();
    let player = player_of(game, &home);
    let saved = player.profile.saves.iter().next().unwrap();
    let resumed = Sitting::of_save(saved, None, &player.store).unwrap().game;
    assert_eq!((resumed.standing(), resumed.is_assisted()), (standing, true));
}

#[test]
fn a_cancelled_solver_claims_nothing() {
    for id in ["dragon-hard-7", "dungeon-hard-7"] {
        let playthrough = generated(id).puzzle.start();
        assert_eq!(playthrough.solve(0, &cancelled()), Verdict::Unknown);
        assert_eq!(playthrough.advise(0, &cancelled()), Advice::Unknown);
        assert_eq!(playthrough.review(&cancelled()), Review::Unproven);
    }
    assert!(!generated("coin-hard-7").puzzle.solve(&cancelled()).is_proven());
}

#[test]
fn an_unknown_verdict_is_not_called_impossible_and_any_win_is_then_the_best_found() {
    let solved = SolvedLevel::new(level("XXXXXXXX\nXD.X.H.E\nXXXXXXXX"), &cancelled());
    assert_eq!(solved.verdict, Verdict::Unknown);
    assert_eq!(solved.tip(), "The solver ran out of budget before it found a way. There may be one.");

    let mut game = Game::new(solved.clone());
    game.learn(game.inquiry().unwrap().answer(&cancelled()));
    assert_eq!((game.perform(Command::Hint), game.is_assisted()), (Report::NoSuggestion, false));
    for command in [Command::Move(Move::Wait), EAST, EAST] {
        game.perform(command);
    }
    assert_eq!(game.solved().stars(game.standing()), 3);
    assert_eq!(game.solved().best(), Some(game.standing().tally()));
}

#[test]
fn a_win_that_beats_the_best_found_becomes_it_and_is_remembered() {
    let maze = generated("coin-hard-7");
    let hurried = || Game::new(SolvedLevel::new(maze.clone(), &cancelled()));
    let best = best(&maze);
    let mut game = hurried();
    assert!(game.solved().best().unwrap().score < best.tally.score);
    for &step in &best.moves {
        game.perform(Command::Move(step));
    }
    assert_eq!((game.solved().best(), game.solved().verdict.best_label()), (Some(best.tally), "Best found"));

    let home = TempDir::new().unwrap();
    let player = player_of(game, &home);
    let mut later = hurried();
    later.solve(&player.profile.records);
    assert!(matches!(later.perform(Command::NextMove), Report::Hint(hint) if hint.outlook == best.tally));
}

#[test]
fn an_unproven_best_prices_no_mistake() {
    let wandered = open_coin_maze(40, 40).start().with_letters("EESW").unwrap();
    assert_eq!(wandered.review(&Cancel::default()), Review::Unproven);
}
