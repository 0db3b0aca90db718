//! What a screen offers.

use super::action::Action;

/// Some actions that belong together, as one item of the key bar.
#[derive(Clone, Copy)]
pub struct Binding {
    pub actions: &'static [Action],
    pub does: &'static str,
    pub in_bar: bool,
    /// Whether the menu of actions lists it.
    pub in_menu: bool,
    /// Whether all its actions do the same.
    pub is_one_choice: bool,
}

impl Binding {
    pub(super) const fn new(does: &'static str, actions: &'static [Action]) -> Self {
        Self { actions, does, in_bar: true, in_menu: true, is_one_choice: false }
    }

    /// The same actions, described for one screen.
    pub const fn to(self, does: &'static str) -> Self {
        Self { does, ..self }
    }

    pub const fn in_bar(self, in_bar: bool) -> Self {
        Self { in_bar, ..self }
    }

    pub const fn as_one_choice(self) -> Self {
        Self { is_one_choice: true, ..self }
    }

    pub const fn not_in_menu(self) -> Self {
        Self { in_menu: false, ..self }
    }
}
