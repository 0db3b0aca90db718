//! Keys as the key bar, help and messages name them.

use super::action::Action;
use super::binding::Binding;
use super::defaults::USUAL;
use super::key::Key;
use super::keymap::Keymap;
use crate::game::Move;
use crate::session::Command;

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

    /// The keys that its label leaves out, such as "A W S D, H K J L".
    pub fn other_keys(&self, binding: &Binding) -> String {
        let keys_at = |rank: usize| {
            let keys = binding.actions.iter().filter_map(|&action| self.keys_of(action).get(rank));
            keys.map(|key| key.label()).collect::<Vec<_>>().join(" ")
        };
        (1..).map(keys_at).take_while(|keys| !keys.is_empty()).collect::<Vec<_>>().join(", ")
    }

    /// Puts each action's key in place of its name in braces, such as `{redo}`.
    pub fn fill_in(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for usual in USUAL {
            text = text.replace(&format!("{{{}}}", usual.name), &self.label(usual.action));
        }
        text
    }

    /// The key that gives a game a command.
    pub fn label_of_command(&self, command: Command) -> String {
        self.label(match command {
            Command::Move(Move::Step(direction)) => Action::Go(direction),
            Command::Move(Move::Wait) => Action::Wait,
            Command::Dash(_) | Command::GoTo(_) => Action::PrepareDash,
            Command::Undo => Action::Undo,
            Command::Redo | Command::FollowOldPath => Action::Redo,
            Command::Restart => Action::Restart,
            Command::Hint | Command::NextMove => Action::Hint,
            Command::ShowSolution => Action::Solution,
            Command::NameLosingMove => Action::Review,
            Command::Rewind => Action::Choose,
        })
    }
}
