//! Text made to fit its place.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use textwrap::WordSplitter;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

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
    let (kept, _) = text.unicode_truncate(width.saturating_sub(1));
    format!("{kept}…")
}

/// As much of the end of a text as fits a width.
pub fn tail(text: &str, width: u16) -> String {
    let width = usize::from(width);
    let start = text.char_indices().nth_back(MOST_CHARACTERS_A_COLUMN * width).map_or(0, |(start, _)| start);
    let (kept, _) = text[start..].unicode_truncate_start(width);
    kept.to_owned()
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
