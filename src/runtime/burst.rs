//! Letters that arrive together. They are a paste if they spell a code, and otherwise keys that were typed ahead.
//!
//! Windows, and some other terminals, do not mark a paste.

use std::time::Duration;

use super::event::LoopEvent;
use crate::app::Input;
use crate::app::keys::Key;
use crate::formats::{is_code_shaped, is_level_code_shaped, without_label};

/// No hand types this fast, and no held key repeats this fast. Nor can a player feel it.
const TOGETHER: Duration = Duration::from_millis(3);
/// A long paste comes in pieces.
const BETWEEN_PIECES: Duration = Duration::from_millis(100);
/// More than the longest code.
const MAX_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Burst {
    /// Enter is a line break in it.
    text: String,
    /// Every code has a word and then a hyphen near its start.
    may_be_a_code: bool,
}

impl Burst {
    /// Returns false if the key cannot be part of a paste, or if there is no room for it.
    pub fn add(&mut self, key: Key) -> bool {
        let letter = match key {
            _ if self.text.len() >= MAX_BYTES => return false,
            Key::Char(letter) => letter,
            Key::Enter => '\n',
            _ => return false,
        };
        self.may_be_a_code |= letter == '-' && self.text.ends_with(char::is_alphanumeric);
        self.text.push(letter);
        true
    }

    /// How long to wait for more of it, if it has begun.
    pub fn patience(&self) -> Option<Duration> {
        let patience = if self.may_be_a_code { BETWEEN_PIECES } else { TOGETHER };
        (!self.text.is_empty()).then_some(patience)
    }

    pub fn end(&mut self) -> Vec<LoopEvent> {
        let Self { text, may_be_a_code } = std::mem::take(self);
        if may_be_a_code && is_a_paste(&text) {
            return vec![LoopEvent::UnmarkedPaste(text)];
        }
        let key = |letter| if letter == '\n' { Key::Enter } else { Key::Char(letter) };
        text.chars().map(|letter| LoopEvent::App(Input::Key(key(letter)))).collect()
    }
}

/// Nobody types a level code, whatever stands around it. An ID may have been typed in a form, with moves after it.
fn is_a_paste(text: &str) -> bool {
    let words = || without_label(text).split_whitespace();
    words().any(is_level_code_shaped) || words().all(is_code_shaped)
}
