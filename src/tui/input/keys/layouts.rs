//! What a letter that no action has may mean on another keyboard.

use super::bindings::Action;
use super::key::Key;
use crate::maze::Direction::{East, North, South, West};

/// The three rows of each layout, and then the letters that its neighbours put in some places.
const RUSSIAN: &str = concat!("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю", "іїєґў");
const UNDER_RUSSIAN: &str = concat!("qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,.", "s]'\\o");
const SERBIAN: &str = concat!("љњертзуиопшђ", "асдфгхјклчћ", "жџцвбнм", "ѕѓќ");
const UNDER_SERBIAN: &str = concat!("qwertyuiop[]", "asdfghjkl;'", "zxcvbnm", "y]'");

/// The top row of the French layout without Shift, and then the two keys that differ in Belgium and on Macs.
const AZERTY: &str = concat!("&é\"'(-è_çà", "§!");
const DIGITS: &str = concat!("1234567890", "68");

/// The two put the same letters on different keys, and a terminal sends only the letter.
#[derive(Clone, Copy)]
pub enum CyrillicLayout {
    Russian,
    Serbian,
}

impl CyrillicLayout {
    /// That of the player's language.
    pub fn likeliest() -> Self {
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
        let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
        if locale.starts_with("sr_") || locale.starts_with("mk_") { Self::Serbian } else { Self::Russian }
    }

    /// A letter that only one of them has shows which is in use.
    pub fn learn_from(&mut self, key: Key) {
        let Key::Char(letter) = key.in_lower_case() else { return };
        match (RUSSIAN.contains(letter), SERBIAN.contains(letter)) {
            (true, false) => *self = Self::Russian,
            (false, true) => *self = Self::Serbian,
            _ => {}
        }
    }

    /// The key in the same place on a US keyboard.
    pub fn latin_in_place_of(self, letter: char) -> Option<char> {
        match self {
            Self::Russian => translated(letter, RUSSIAN, UNDER_RUSSIAN),
            Self::Serbian => translated(letter, SERBIAN, UNDER_SERBIAN),
        }
    }
}

pub(super) fn digit_in_place_of(letter: char) -> Option<char> {
    translated(letter, AZERTY, DIGITS)
}

fn translated(letter: char, from: &str, to: &str) -> Option<char> {
    let place = from.chars().position(|known| known == letter)?;
    to.chars().nth(place)
}

pub(super) fn keypad_action(digit: char) -> Option<Action> {
    match digit {
        '8' => Some(Action::Go(North)),
        '6' => Some(Action::Go(East)),
        '2' => Some(Action::Go(South)),
        '4' => Some(Action::Go(West)),
        '5' => Some(Action::Wait),
        _ => None,
    }
}
