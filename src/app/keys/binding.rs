//! Keys, what they can mean, and what ties the two together.

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    CtrlC,
    CtrlU,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Dash(Direction),
    /// Make the next step a dash.
    PrepareDash,
    Wait,
    Undo,
    Redo,
    Hint,
    Solution,
    Review,
    Restart,
    NewLevel,
    Overview,
    Choose,
    /// Choose the entry that has this key.
    Pick(char),
    Erase,
    EraseAll,
    PlayPause,
    First,
    Last,
    LeapBack,
    LeapForward,
    Faster,
    Slower,
    Ghost,
    Switch,
    Help,
    Back,
    Quit,
}

/// Some keys that belong together, as one item of the key bar.
#[derive(Clone, Copy)]
pub struct Binding {
    /// The keys as the key bar and messages show them.
    pub label: &'static str,
    /// The other keys that do the same, which only help shows.
    pub also: &'static str,
    pub does: &'static str,
    pub in_bar: bool,
    /// Letters are in lower case, and match either case.
    keys: &'static [(Key, Action)],
}

impl Binding {
    pub(super) const fn new(label: &'static str, does: &'static str, keys: &'static [(Key, Action)]) -> Self {
        Self { label, also: "", does, in_bar: true, keys }
    }

    pub(super) const fn also(self, also: &'static str) -> Self {
        Self { also, ..self }
    }

    /// The same keys, described for one screen.
    pub const fn to(self, does: &'static str) -> Self {
        Self { does, ..self }
    }

    pub const fn in_bar(self, in_bar: bool) -> Self {
        Self { in_bar, ..self }
    }
}

pub fn action(bindings: &[Binding], pressed: Key) -> Option<Action> {
    let pressed = match pressed {
        Key::CtrlC => return Some(Action::Quit),
        Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    let mut keys = bindings.iter().flat_map(|binding| binding.keys);
    keys.find(|&&(key, _)| key == pressed).map(|&(_, action)| action)
}
