//! What a letter that no action has may mean on another keyboard.

use super::bindings::Action;
use crate::maze::Direction::{East, North, South, West};

/// The three rows of the Russian layout, and then the letters that its neighbours put in some places.
const CYRILLIC: &str = concat!("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю", "іїєґў", "љњјћђџ");
const LATIN: &str = concat!("qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,.", "s]'\\o", "qwj']x");

/// The top row of the French layout without Shift, and then the two keys that differ in Belgium and on Macs.
const AZERTY: &str = concat!("&é\"'(-è_çà", "§!");
const DIGITS: &str = concat!("1234567890", "68");

/// The key in the same place on a US keyboard.
pub fn latin_in_place_of(letter: char) -> Option<char> {
    translated(letter, CYRILLIC, LATIN)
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
