//! Text made to fit its place.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use textwrap::WordSplitter;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::Theme;
use crate::formats::printable;

/// Combining accents have no width, so a limit on width alone would let millions of them through.
const MOST_CHARACTERS_A_COLUMN: usize = 4;

pub fn wrap(text: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    let style = style.into();
    let options = textwrap::Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// Text from anywhere, made safe and cut to a width.
pub fn fit(text: &str, width: u16) -> String {
    let width = usize::from(width);
    let start: String = text.chars().take(MOST_CHARACTERS_A_COLUMN * width + 1).collect();
    let text = printable(&start);
    if text.width() <= width {
        return text;
    }
    letters_within(text.chars(), width.saturating_sub(1)).into_iter().chain(['…']).collect()
}

/// As much of the end of a text as fits a width.
pub fn tail(text: &str, width: u16) -> String {
    let backward = text.chars().rev().take(MOST_CHARACTERS_A_COLUMN * usize::from(width));
    letters_within(backward, width.into()).into_iter().rev().collect()
}

fn letters_within(letters: impl Iterator<Item = char>, width: usize) -> Vec<char> {
    let mut kept = Vec::new();
    let mut used = 0;
    for letter in letters {
        used += letter.width().unwrap_or(0);
        if used > width {
            break;
        }
        kept.push(letter);
    }
    kept
}

/// Text that is cut or filled to a width, and ends in a space.
pub fn column(text: &str, width: u16, colour: Color) -> Span<'static> {
    let text = fit(text, width.saturating_sub(1));
    let spaces = " ".repeat(usize::from(width).saturating_sub(text.width()));
    Span::styled(text + &spaces, colour)
}

pub fn stars(count: u8, theme: &Theme) -> Span<'static> {
    let text: String = (0..3).map(|star| if star < count { '★' } else { '☆' }).collect();
    Span::styled(text, if count > 0 { theme.gold } else { theme.dim })
}
