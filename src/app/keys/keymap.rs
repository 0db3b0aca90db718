//! The keys that each action has.

use super::action::Action;
use super::binding::Binding;
use super::defaults::USUAL;
use super::key::Key;
use super::stand_ins::{keypad_action, latin_in_place_of};

#[derive(Clone)]
pub struct Keymap {
    /// In the order of [`USUAL`]. An action's first key is the one that is shown.
    pub(super) keys: Vec<Vec<Key>>,
    is_for_text: bool,
}

impl Default for Keymap {
    fn default() -> Self {
        Self { keys: USUAL.iter().map(|usual| usual.keys.to_vec()).collect(), is_for_text: false }
    }
}

impl Keymap {
    /// In a text field, a letter is only a letter.
    pub fn for_text(&self) -> Self {
        let mut keys = self.keys.clone();
        for keys_of_action in &mut keys {
            keys_of_action.retain(|key| !matches!(key, Key::Char(_) | Key::Backspace | Key::Delete));
        }
        Self { keys, is_for_text: true }
    }

    pub(super) fn keys_of(&self, action: Action) -> &[Key] {
        let index = USUAL.iter().position(|usual| usual.action == action);
        index.map_or(&[], |index| &self.keys[index])
    }

    /// What a key means on a screen that offers these bindings.
    pub fn action(&self, bindings: &[Binding], pressed: Key) -> Option<Action> {
        let pressed = pressed.in_lower_case();
        let offered = || bindings.iter().flat_map(|binding| binding.actions).copied();
        let action_of = |key: Key| offered().find(|&action| self.keys_of(action).contains(&key));
        let bound = action_of(pressed);
        let Key::Char(letter) = pressed else { return bound };
        if bound.is_some() || self.is_for_text {
            return bound;
        }
        if let Some(latin) = latin_in_place_of(letter) {
            return action_of(Key::Char(latin));
        }
        let meanings = [Some(Action::Pick(letter)), keypad_action(letter)];
        meanings.into_iter().flatten().find(|&meaning| offered().any(|action| action == meaning))
    }
}
