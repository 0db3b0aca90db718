//! A key, and what people call it.

use crate::maze::Direction::{self, East, North, South, West};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Each key's first name is the one that is shown.
const NAMED_KEYS: [(&str, Key); 18] = [
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Return", Key::Enter),
    ("Esc", Key::Esc),
    ("Escape", Key::Esc),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PgUp", Key::PageUp),
    ("PageUp", Key::PageUp),
    ("PgDn", Key::PageDown),
    ("PageDown", Key::PageDown),
    ("Up", Key::Arrow(North)),
    ("Right", Key::Arrow(East)),
    ("Down", Key::Arrow(South)),
    ("Left", Key::Arrow(West)),
];

/// With Ctrl, a terminal sends these as Backspace, Tab or Enter, or they repaint and suspend.
const TAKEN_WITH_CTRL: &str = "hijmlz";

impl Key {
    /// Such as `q`, `Space`, `shift-up` or `Ctrl+S`.
    pub fn named(name: &str) -> Option<Self> {
        if let Ok(letter) = name.parse::<char>() {
            return (!letter.is_control()).then(|| Self::Char(letter).in_lower_case());
        }
        if let Some(&(_, key)) = NAMED_KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            return Some(key);
        }
        let (modifier, rest) = name.split_once(['-', '+'])?;
        let plain_key = if rest.len() > 1 && rest.contains(['-', '+']) { None } else { Self::named(rest) };
        match (modifier.to_lowercase().as_str(), plain_key?) {
            ("shift", Self::Arrow(direction)) => Some(Self::ShiftArrow(direction)),
            ("ctrl", Self::Char(letter @ 'a'..='z')) if !TAKEN_WITH_CTRL.contains(letter) => {
                Some(Self::Ctrl(letter))
            }
            _ => None,
        }
    }

    pub fn label(self) -> String {
        let name = NAMED_KEYS.iter().find(|&&(_, key)| key == self).map(|&(name, _)| name);
        match (self, name) {
            (Self::Arrow(direction), _) => direction.arrow().to_owned(),
            (Self::ShiftArrow(direction), _) => format!("Shift+{}", direction.arrow()),
            (Self::Ctrl(letter), _) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            (Self::Char(letter), None) => letter.to_uppercase().collect(),
            (_, name) => name.unwrap_or_default().to_owned(),
        }
    }

    /// A letter means the same in either case, so that Caps Lock does no harm.
    pub(super) fn in_lower_case(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }
}
