//! Text from outside the program.

use std::borrow::Cow;

/// UTF-8, or whatever a byte-order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// One line of text that a terminal will show and not obey. Each character stays in its place.
pub fn printable(text: &str) -> String {
    let is_direction_mark =
        |c| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() || is_direction_mark(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}
