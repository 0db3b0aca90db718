//! What a game offers while it is played, and once it has ended.

use crate::app::input::keys::{self, Action, Binding};
use crate::modes::LevelKind;
use crate::session::Game;

/// The levels of a campaign, counted from 0, that bring each key onto the bar. It works before that all the same.
const FIRST_WITH_UNDO: usize = 1;
const FIRST_WITH_WAIT: usize = 2;
const FIRST_WITH_HINT: usize = 3;

/// Every key of a game, those that matter most first.
pub(in crate::app) fn in_play(kind: LevelKind) -> Vec<Binding> {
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
        keys::MORE_BY_ENTER,
        keys::HELP,
        keys::BACK.to("menu"),
        keys::QUIT,
    ]);
    bindings
}

/// The same, with the bar fitted to how far the player has come and how the game stands.
pub(super) fn for_game(game: &Game) -> Vec<Binding> {
    let history = game.history();
    let stage = game.solved().place_in_campaign.unwrap_or(usize::MAX);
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
    in_play(game.solved().level.puzzle.kind()).into_iter().map(fitted).collect()
}

/// No key moves the player on a result, so moves left over from a held key cannot dismiss it.
pub(super) fn on_result(is_won: bool, is_on_ladder: bool, what_enter_does: &'static str) -> Vec<Binding> {
    let skip =
        if is_on_ladder && !is_won { keys::NEW_LEVEL.to("skip") } else { keys::NEW_LEVEL.in_bar(false) };
    let mut bindings = vec![
        keys::CHOOSE.to(what_enter_does),
        keys::UNDO.in_bar(!is_won),
        keys::RESTART,
        skip,
        keys::REVIEW,
        keys::COPY.in_bar(is_won),
        keys::SOLUTION.in_bar(false),
        keys::REDO.in_bar(false),
        keys::OVERVIEW.in_bar(false),
        keys::EDIT_A_COPY,
    ];
    if !is_won {
        bindings.push(keys::HINT.in_bar(false));
    }
    bindings.extend([keys::MORE_BY_ARROWS, keys::HELP, keys::BACK.to("menu"), keys::QUIT]);
    bindings
}

/// A test leads nowhere but back to the editor, and has nothing to share.
pub(super) fn for_a_test(mut bindings: Vec<Binding>) -> Vec<Binding> {
    bindings.retain(|binding| {
        !matches!(binding.actions, [Action::NewLevel | Action::Edit | Action::Copy | Action::Back])
    });
    bindings.extend([keys::TEST.to("back to the editor").in_bar(false), keys::BACK.to("editor")]);
    bindings
}
