//! The keys that each action has, and what the key bar, help and messages call them.

use super::bindings::{Action, Binding};
use super::defaults::DEFAULT_KEYS;
use super::key::Key;
use super::layouts::{CyrillicLayout, digit_in_place_of, keypad_action};
use crate::game::Move;

use crate::session::Command;

#[derive(Clone)]
pub struct Keymap {
    /// In the order of [`DEFAULT_KEYS`]. An action's first key is the one that is shown.
    pub(super) keys: Vec<Vec<Key>>,
    is_for_text: bool,
    pub layout: CyrillicLayout,
}

impl Default for Keymap {
    fn default() -> Self {
        let keys = DEFAULT_KEYS.iter().map(|default| default.keys.to_vec()).collect();
        Self { keys, is_for_text: false, layout: CyrillicLayout::likeliest() }
    }
}

impl Keymap {
    /// In a text field, a letter is only a letter.
    pub fn for_text(&self) -> Self {
        let mut keys = self.keys.clone();
        for keys_of_action in &mut keys {
            keys_of_action.retain(|key| !matches!(key, Key::Char(_) | Key::Backspace | Key::Delete));
        }
        Self { keys, is_for_text: true, ..*self }
    }

    fn keys_of(&self, action: Action) -> &[Key] {
        let index = DEFAULT_KEYS.iter().position(|default| default.action == action);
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
        if let Some(latin) = self.layout.latin_in_place_of(letter) {
            return action_of(Key::Char(latin));
        }
        let digit = digit_in_place_of(letter).unwrap_or(letter);
        let meanings = [Some(Action::Pick(digit)), keypad_action(letter)];
        meanings.into_iter().flatten().find(|&meaning| offered().any(|action| action == meaning))
    }
}

/// Stands for the key of an action that has none, and is left to the menu of actions and the mouse.
const NO_KEY: &str = "(no key)";

/// Part of a binding's label, and what a click on it does.
pub struct LabelPart {
    pub text: String,
    pub action: Option<Action>,
}

impl Keymap {
    pub fn label(&self, action: Action) -> String {
        match action {
            Action::Pick(digit) => digit.to_string(),
            _ => self.keys_of(action).first().map_or(NO_KEY.to_owned(), |key| key.label()),
        }
    }

    /// The first key of each of its actions, with any spaces between them.
    pub fn label_parts(&self, binding: &Binding) -> Vec<LabelPart> {
        let all_start_with = |is_wanted: fn(&Key) -> bool| {
            binding.actions.iter().all(|&action| self.keys_of(action).first().is_some_and(is_wanted))
        };
        if let [Action::Pick(_), ..] = binding.actions {
            return vec![LabelPart { text: "Digit".to_owned(), action: None }];
        }
        if binding.actions.len() > 1 && all_start_with(|key| matches!(key, Key::ShiftArrow(_))) {
            return vec![LabelPart { text: "Shift+arrow".to_owned(), action: Some(Action::PrepareDash) }];
        }
        let gap = if all_start_with(|key| matches!(key, Key::Arrow(_))) { "" } else { " " };
        let part = |(index, &action): (usize, &Action)| {
            let before = if index == 0 { "" } else { gap };
            LabelPart { text: format!("{before}{}", self.label(action)), action: Some(action) }
        };
        binding.actions.iter().enumerate().map(part).collect()
    }

    /// The keys that its label leaves out, such as "A W S D, H K J L". `offered` is all of its screen's bindings.
    pub fn other_keys(&self, binding: &Binding, offered: &[Binding]) -> String {
        let keys_at = |rank: usize| {
            let keys = binding.actions.iter().filter_map(|&action| {
                self.keys_of(action).get(rank).filter(|&&key| self.action(offered, key) == Some(action))
            });
            keys.map(|key| key.label()).collect::<Vec<_>>().join(" ")
        };
        (1..).map(keys_at).take_while(|keys| !keys.is_empty()).collect::<Vec<_>>().join(", ")
    }

    /// Puts each action's key in place of its name in braces, such as `{redo}`.
    pub fn fill_in(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for default in DEFAULT_KEYS {
            text = text.replace(&format!("{{{}}}", default.name), &self.label(default.action));
        }
        text
    }

    /// The key that gives a game a command.
    pub fn label_of_command(&self, command: Command) -> String {
        self.way_to(match command {
            Command::Move(Move::Step(direction)) => Action::Go(direction),
            Command::Move(Move::Wait) => Action::Wait,
            Command::Dash(_) | Command::GoTo(_) => Action::PrepareDash,
            Command::WalkOut => Action::WalkOut,
            Command::Undo => Action::Undo,
            Command::Redo | Command::FollowOldPath => Action::Redo,
            Command::Restart => Action::Restart,
            Command::Hint | Command::NextMove => Action::Hint,
            Command::ShowSolution => Action::Solution,
            Command::NameLosingMove => Action::Review,
            Command::Rewind => Action::Choose,
        })
    }

    /// Its key, or else the menu of actions.
    pub fn way_to(&self, action: Action) -> String {
        if self.keys_of(action).is_empty() {
            format!("{}'s menu", self.label(Action::Choose))
        } else {
            self.label(action)
        }
    }
}
