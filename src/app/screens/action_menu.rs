//! Every action of a screen as a menu over it, so that the arrows, Enter and Esc reach them all.

use super::controller::{Controller, moved_cursor, scrolled_cursor};
use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::next::Next;
use crate::modes::Mode;
use crate::modes::english::capitalised;

pub struct ActionEntry {
    /// `None` for the entry that only closes the menu.
    pub action: Option<Action>,
    pub label: String,
    /// What choosing it costs, if its key would ask for a second press.
    pub cost: Option<String>,
}

pub struct ActionMenu {
    mode: Option<Mode>,
    pub title: &'static str,
    /// Why it is asking, if it has opened by itself.
    pub reason: Option<String>,
    pub entries: Vec<ActionEntry>,
    pub cursor: usize,
}

impl ActionMenu {
    pub(crate) fn of(screen: &dyn Controller, context: &Context) -> Self {
        // This comes first, so that one Enter too many does nothing.
        let mut entries = vec![ActionEntry { action: None, label: "Close this menu".to_owned(), cost: None }];
        for binding in screen.bindings().into_iter().filter(|binding| binding.in_menu) {
            for &action in binding.actions {
                let label = if binding.actions.len() == 1 { binding.does.to_owned() } else { action.words() };
                let cost = screen.caution(action, context).map(|caution| caution.cost);
                entries.push(ActionEntry { action: Some(action), label: capitalised(&label), cost });
            }
        }
        Self { mode: screen.mode(), title: "Actions", reason: None, entries, cursor: 0 }
    }

    pub(crate) fn to_replace_a_file(mode: Option<Mode>, reason: String) -> Self {
        let choices = [
            (None, "Do not save"),
            (Some(Action::SaveAs), "Save under another name"),
            (Some(Action::Replace), "Replace it"),
        ];
        let entries =
            choices.map(|(action, label)| ActionEntry { action, label: label.to_owned(), cost: None });
        Self { mode, title: "Replace the file?", reason: Some(reason), entries: entries.into(), cursor: 0 }
    }

    fn choose(&self, index: usize) -> Next {
        self.entries.get(index).and_then(|entry| entry.action).map_or(Next::Back, Next::BackAndDo)
    }
}

impl Controller for ActionMenu {
    fn mode(&self) -> Option<Mode> {
        self.mode
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![keys::UP_DOWN, keys::CHOOSE, keys::JUMP.in_bar(false), keys::BACK.to("close"), keys::QUIT]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        if action == Action::Choose {
            return self.choose(self.cursor);
        }
        self.cursor = moved_cursor(self.cursor, self.entries.len(), action);
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, _: &mut Context) -> Option<Next> {
        match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(index)) => Some(self.choose(index)),
            (Gesture::Click, _) => Some(Next::Back),
            _ => {
                self.cursor = scrolled_cursor(self.cursor, self.entries.len(), gesture)?;
                Some(Next::Stay)
            }
        }
    }
}
