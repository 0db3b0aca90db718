//! One line of a menu.

use crate::app::input::keys::Action;
use crate::app::navigation::destination::Destination;
use crate::app::navigation::next::{Next, Placement};
use crate::maze::Direction;
use crate::modes::Recipe;
use crate::session::NextLevel;
use crate::store::{Daily, Settings};

pub struct Entry {
    /// The action whose key chooses it at once.
    pub shortcut: Option<Action>,
    /// Another such action, whose key is not shown.
    pub(super) hidden_shortcut: Option<Action>,
    pub label: String,
    /// Shown beside the label.
    pub value: String,
    /// Shown while the cursor is on it.
    pub detail: String,
    pub(super) choice: Choice,
}

/// What choosing an entry does.
pub(super) enum Choice {
    Go(Next),
    /// Any seed is drawn only once it is chosen.
    GoOn(NextLevel, Placement),
    /// It need not be made again if its preview is there.
    Daily(Daily),
    FitTheWindow,
    /// One level after another.
    Watch(Recipe),
    Change(fn(&mut Settings, Direction)),
}

impl Choice {
    pub(super) fn generating(recipe: Recipe) -> Self {
        Self::GoOn(NextLevel::Another(recipe), Placement::Instead)
    }
}

impl Entry {
    pub(super) fn new(label: impl Into<String>, detail: impl Into<String>, choice: Choice) -> Self {
        Self {
            shortcut: None,
            hidden_shortcut: None,
            label: label.into(),
            value: String::new(),
            detail: detail.into(),
            choice,
        }
    }

    pub(super) fn showing(label: &str, detail: &str, destination: Destination) -> Self {
        Self::new(label, detail, Choice::Go(Next::show(destination)))
    }

    pub(super) fn with_value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub(super) fn with_shortcut(self, action: Action) -> Self {
        Self { shortcut: Some(action), ..self }
    }

    pub(super) fn with_hidden_shortcut(self, action: Action) -> Self {
        Self { hidden_shortcut: Some(action), ..self }
    }

    pub(super) fn is_chosen_by(&self, action: Action) -> bool {
        [self.shortcut, self.hidden_shortcut].contains(&Some(action))
    }
}

/// The first ten get a digit each. Any more are reached with the arrows.
pub(super) fn numbered(entries: impl IntoIterator<Item = Entry>) -> Vec<Entry> {
    let mut digits = "1234567890".chars();
    entries.into_iter().map(|entry| Entry { shortcut: digits.next().map(Action::Pick), ..entry }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_past_the_last_digit_are_kept() {
        let entries =
            numbered((1..=12).map(|number| Entry::new(number.to_string(), "", Choice::Go(Next::Back))));
        let last: Vec<_> = entries[9..].iter().map(|entry| (entry.label.as_str(), entry.shortcut)).collect();
        assert_eq!(last, [("10", Some(Action::Pick('0'))), ("11", None), ("12", None)]);
    }
}
