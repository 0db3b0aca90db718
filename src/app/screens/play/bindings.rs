//! What a game offers while it is played, and once it has ended.

use crate::app::input::keys::{self, Action, Binding};
use crate::modes::Mode;

pub(in crate::app) fn in_play(mode: Mode) -> Vec<Binding> {
    let features = mode.features();
    // Where there is no waiting, the key is bound only so that it can be refused with a reason.
    let no_waiting = keys::WAIT.to("no waiting here").in_bar(false).not_in_menu();
    let mut bindings = vec![keys::MOVE];
    bindings.extend(features.can_walk_out.then_some(keys::WALK_OUT.in_bar(false).not_in_menu()));
    bindings.extend([
        keys::DASH.in_bar(features.has_corridors),
        keys::PREPARE_DASH,
        if features.can_wait { keys::WAIT } else { no_waiting },
        keys::UNDO,
        keys::REDO,
        keys::HINT,
        keys::SOLUTION,
        keys::RESTART,
        keys::NEW_LEVEL,
        keys::OVERVIEW,
        keys::EDIT_A_COPY,
        keys::MORE_BY_ENTER,
        keys::HELP,
        keys::BACK.to("menu"),
        keys::QUIT,
    ]);
    bindings
}

/// The walk takes the place of running on the bar, which then needs no more lines.
pub(super) fn with_a_walk_out(mode: Mode) -> Vec<Binding> {
    let offer = |binding: Binding| match binding.actions {
        [Action::WalkOut] => keys::WALK_OUT,
        [Action::Dash(_), ..] => binding.in_bar(false),
        _ => binding,
    };
    in_play(mode).into_iter().map(offer).collect()
}

/// No key moves the player on a result, so moves left over from a held key cannot dismiss it.
///
/// The bar keeps to one line, since the share code takes the other.
pub(super) fn on_result(is_won: bool, what_enter_does: &'static str) -> Vec<Binding> {
    let mut bindings = vec![
        keys::CHOOSE.to(what_enter_does),
        keys::COPY.in_bar(is_won),
        keys::UNDO,
        keys::REVIEW,
        keys::SOLUTION.in_bar(!is_won),
        keys::RESTART,
        keys::NEW_LEVEL.in_bar(false),
        keys::REDO.in_bar(false),
        keys::OVERVIEW.in_bar(false),
        keys::EDIT_A_COPY,
    ];
    if !is_won {
        bindings.push(keys::HINT.in_bar(false));
    }
    bindings.extend([
        keys::MORE_BY_ARROWS,
        keys::HELP.in_bar(false),
        keys::BACK.to("menu"),
        keys::QUIT.in_bar(false),
    ]);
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
