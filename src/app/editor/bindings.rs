//! What the editor offers.

use crate::app::keys::{self, Binding};
use crate::modes::Mode;

pub(super) fn in_editor(mode: Mode, what_paint_does: &'static str) -> Vec<Binding> {
    let mut bindings = vec![
        keys::MOVE,
        keys::PAINT.to(what_paint_does),
        keys::SWITCH.to("next brush"),
        keys::PICK.to("choose a brush").in_bar(false),
        keys::DASH.to("move and paint").in_bar(false),
        keys::PEN,
        keys::ERASE,
        keys::ADJUST,
        keys::LEAP.to("change by ten").in_bar(false).not_in_menu(),
        keys::UNDO,
        keys::REDO,
        keys::TEST,
        keys::SOLUTION.to("route"),
    ];
    if mode == Mode::Dragon {
        bindings.push(keys::HARDER);
    }
    bindings.extend([
        keys::DETAILS,
        keys::SAVE,
        keys::SAVE_AS,
        keys::COPY.to("copy the level code").in_bar(false),
        keys::DISCARD,
        keys::MORE_BY_ENTER,
        keys::HELP,
        keys::BACK,
        keys::QUIT.in_bar(false),
    ]);
    bindings
}
