//! The keys of a game in play, and those that ask for a second press.

use crate::modes::{LevelKind, Mode};
use crate::session::Game;
use crate::session::ladder::LadderResult;
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::Caution;

/// The levels of a main path, counted from 0, that bring each key onto the bar. It works before that all the same.
const FIRST_WITH_UNDO: usize = 1;
const FIRST_WITH_WAIT: usize = 2;
const FIRST_WITH_HINT: usize = 3;

const NO_RECORD: &str = "This run will then set no record.";
const NO_CLIMB: &str = "This level will then not raise your rung.";
const SHOWS_HELP: &str = "Your result will then say Assisted.";

/// Every key of a game, those that matter most first.
pub fn all(kind: LevelKind) -> Vec<Binding> {
    let features = kind.mode().features();
    let is_plain = kind == LevelKind::Maze;
    let no_waiting = keys::WAIT.to("").in_bar(false).not_in_menu();
    let mut bindings = vec![keys::MOVE];
    bindings.extend(features.can_walk_out.then_some(keys::WALK_OUT.in_bar(false).not_in_menu()));
    bindings.extend([
        if features.can_wait { keys::WAIT.in_bar(!is_plain) } else { no_waiting },
        keys::DASH.in_bar(is_plain),
        keys::PREPARE_DASH,
        keys::OVERVIEW.in_bar(is_plain),
        keys::UNDO,
        keys::REDO.in_bar(false),
        keys::HINT,
        keys::SOLUTION.in_bar(false),
        keys::RESTART,
        keys::NEW_LEVEL.in_bar(false),
        keys::COPY.to("share this level").in_bar(false),
        keys::EDIT_A_COPY,
    ]);
    bindings.extend((kind.mode() == Mode::Coin).then_some(keys::WATCH_ROBOT));
    bindings.extend([keys::MORE_BY_ENTER, keys::HELP, keys::BACK.to("menu"), keys::QUIT]);
    bindings
}

/// The same, with the bar fitted to how far the player has come and how the game stands.
pub fn as_things_stand(game: &Game) -> Vec<Binding> {
    let history = game.history();
    let stage = game.solved().place_on_main_path().unwrap_or(usize::MAX);
    let is_in_trouble = history.run_index() > 0 || history.playthrough().warning(history.turn()).is_some();
    let once_needed =
        |binding: Binding, first| binding.in_bar(binding.in_bar && (stage >= first || is_in_trouble));
    let can_walk_out = game.walk_out().is_some();
    let fitted = |binding: Binding| match binding.actions {
        [Action::WalkOut] if can_walk_out => keys::WALK_OUT,
        [Action::Wait] if can_walk_out => binding.in_bar(false),
        [Action::Wait] => once_needed(binding, FIRST_WITH_WAIT),
        [Action::Undo] => once_needed(binding, FIRST_WITH_UNDO),
        [Action::Hint | Action::Restart] => once_needed(binding, FIRST_WITH_HINT),
        _ => binding,
    };
    all(game.solved().level.puzzle.kind()).into_iter().map(fitted).collect()
}

/// Those of them that only move the player or the view.
pub fn for_moving(game: &Game) -> Vec<Binding> {
    as_things_stand(game).into_iter().take_while(|binding| binding.actions != [Action::Undo]).collect()
}

/// A test leads nowhere but back to the editor, and has nothing to share.
pub fn for_a_test(mut bindings: Vec<Binding>) -> Vec<Binding> {
    bindings.retain(|binding| {
        !matches!(binding.actions, [Action::NewLevel | Action::Edit | Action::Copy | Action::Back])
    });
    bindings.extend([keys::TEST.to("back to the editor").in_bar(false), keys::BACK.to("editor")]);
    bindings
}

pub fn caution_on_the_ladder(action: Action, game: &Game, result: &LadderResult) -> Option<Caution> {
    if action == Action::NewLevel {
        return caution_on_skipping(game, result);
    }
    caution_on_help(action, game, NO_CLIMB).filter(|_| result.can_still_climb())
}

pub fn caution_on_a_daily(action: Action, game: &Game) -> Option<Caution> {
    caution_on_help(action, game, SHOWS_HELP)
}

fn caution_on_help(action: Action, game: &Game, cost: &str) -> Option<Caution> {
    let standing = game.standing();
    let gain = match action {
        Action::Hint if !standing.is_over() => "for a hint",
        Action::Solution => "to see the solution",
        Action::Review if standing.is_won() => "for the review",
        Action::Edit => "to edit a copy",
        _ => return None,
    };
    Some(Caution { gain, cost: cost.to_owned() })
}

fn caution_on_skipping(game: &Game, result: &LadderResult) -> Option<Caution> {
    let cost = match result.drop_on_leaving() {
        Some(rung) => format!("You will go down to rung {rung}."),
        None if game.standing().is_over() => return None,
        None => "It will not be kept.".to_owned(),
    };
    Some(Caution { gain: "to skip this level", cost })
}

/// After a loss, the line that offers the hint has given the caution.
pub fn caution_in_any_game(action: Action, game: &Game) -> Option<Caution> {
    let (gain, cost) = match action {
        _ if game.standing().is_over() => return None,
        Action::NewLevel => ("for a new level", format!("The {} menu keeps this game.", game.mode().title())),
        Action::Solution => ("to see the solution", NO_RECORD.to_owned()),
        Action::Hint if !game.is_assisted() => ("for a hint", NO_RECORD.to_owned()),
        _ => return None,
    };
    Some(Caution { gain, cost })
}
