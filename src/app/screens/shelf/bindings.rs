//! The keys of the shelf, which depend on the row that the cursor is on.

use super::rows::{Row, Subject};
use crate::app::input::keys::{self, Action, Binding};

const REORDER: Binding = Binding::new("reorder", &[Action::MoveUp, Action::MoveDown]);
const MOVE: Binding = Binding::new("to a pack", &[Action::MoveToPack]);
const RENAME: Binding = Binding::new("rename", &[Action::Rename]);
const DUPLICATE: Binding = Binding::new("make a copy", &[Action::Duplicate]);
const DELETE: Binding = Binding::new("delete", &[Action::Delete]);
const NEW_PACK: Binding = Binding::new("new pack", &[Action::NewPack]);

/// Whether there is a delete to undo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Undoing {
    Nothing,
    AnEarlierDelete,
    TheLastAction,
}

/// The most useful come first, since the key bar drops the last.
pub(super) fn of(row: &Row, undoing: Undoing) -> Vec<Binding> {
    // These come first so that a key which the player has given to one of them keeps that meaning here.
    let mut bindings = Vec::from([keys::JUMP, keys::LEAP].map(|keys| keys.in_bar(false).not_in_menu()));
    let undo = keys::UNDO.to("undo delete");
    bindings.extend((undoing == Undoing::TheLastAction).then_some(undo));
    bindings.push(keys::UP_DOWN.in_bar(row.path().is_none()));
    match row.subject {
        Subject::NewLevel(_) | Subject::Drawing(_) | Subject::NewPack => bindings.push(keys::CHOOSE),
        Subject::Level(..) => {
            bindings.push(keys::CHOOSE.to("edit"));
            if row.depth > 0 {
                bindings.extend([REORDER, MOVE.to("change pack")]);
            } else {
                bindings.push(MOVE);
            }
            bindings.extend([RENAME, DELETE, DUPLICATE, keys::COPY, keys::TEST.to("play")]);
        }
        Subject::NotALevel(_) => bindings.push(DELETE),
        Subject::Folder(_) | Subject::PackFile(_) => {
            bindings.extend([keys::CHOOSE.to("play"), keys::COPY, RENAME, DELETE]);
        }
    }
    bindings.push(NEW_PACK);
    bindings.extend((undoing == Undoing::AnEarlierDelete).then_some(undo));
    bindings.extend([
        keys::MORE_BY_SIDE_ARROWS,
        keys::PICK.in_bar(false),
        keys::HELP,
        keys::BACK,
        keys::QUIT,
    ]);
    bindings
}
