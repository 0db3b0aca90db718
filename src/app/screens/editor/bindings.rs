//! What the editor offers.

use crate::app::input::keys::{self, Action, Binding};

/// Those that matter most come first.
pub(super) fn in_editor(what_paint_does: &'static str) -> Vec<Binding> {
    let off_the_bar = |does, actions| Binding::new(does, actions).in_bar(false);
    vec![
        keys::MOVE,
        Binding::new(what_paint_does, &[Action::Paint]),
        keys::SWITCH.to("next brush").in_bar(false),
        keys::PICK.to("choose a brush").in_bar(false),
        keys::DASH.to("move and paint").in_bar(false),
        off_the_bar("paint as you move", &[Action::Pen]),
        off_the_bar("erase", &[Action::Erase]),
        off_the_bar("change what is here", &[Action::More, Action::Less]),
        keys::LEAP.to("change by ten").in_bar(false).not_in_menu(),
        keys::UNDO,
        keys::REDO.in_bar(false),
        keys::TEST,
        Binding::new("save", &[Action::Save]),
        off_the_bar("name, size", &[Action::Details]),
        keys::SOLUTION.to("route").in_bar(false),
        off_the_bar("all the remarks", &[Action::Remarks]),
        off_the_bar("harder", &[Action::Harder]),
        off_the_bar("easier", &[Action::Easier]),
        off_the_bar("flip left to right", &[Action::Flip]),
        off_the_bar("flip upside down", &[Action::FlipOver]),
        off_the_bar("turn clockwise", &[Action::Turn]),
        off_the_bar("shift as you move", &[Action::Shift]),
        off_the_bar("save as", &[Action::SaveAs]),
        keys::COPY.in_bar(false),
        off_the_bar("throw this drawing away", &[Action::Discard]),
        keys::MORE_BY_ENTER,
        keys::HELP.in_bar(false),
        keys::BACK,
        keys::QUIT,
    ]
}
