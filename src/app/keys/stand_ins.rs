//! What a key that has no action of its own stands in for.

use super::action::Action;
use crate::maze::Direction::{East, North, South, West};

/// The three rows of the Russian layout, and then the letters that its neighbours put in some places.
const CYRILLIC: &str = concat!("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю", "іїєґў", "љњјћђџ");
const LATIN: &str = concat!("qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,.", "s]'\\o", "qwj']x");

/// The key in the same place on a US keyboard.
pub(super) fn latin_in_place_of(letter: char) -> Option<char> {
    let mut pairs = CYRILLIC.chars().zip(LATIN.chars());
    pairs.find(|&(cyrillic, _)| cyrillic == letter).map(|(_, latin)| latin)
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
