//! Text from outside the program.

use std::borrow::Cow;

/// UTF-8, or whatever a byte-order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Replaces line breaks and control characters, one for one, so that the text is safe to print.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

fn printable_char(c: char) -> char {
    let is_direction_mark =
        matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if c.is_whitespace() {
        ' '
    } else if c.is_control() || is_direction_mark {
        char::REPLACEMENT_CHARACTER
    } else {
        c
    }
}
