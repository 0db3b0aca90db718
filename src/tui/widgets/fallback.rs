//! One last pass over a frame, for terminals that lack true colour, any colour, or Unicode.

use anstyle::RgbColor;
use anstyle_lossy::rgb_to_xterm;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};
use rustc_hash::FxHashMap;

use super::theme::{FAINT_TEXT, Theme};

pub fn apply(buffer: &mut Buffer, theme: &Theme) {
    let display = theme.display;
    let mut reducer = ColourReducer::default();
    for cell in &mut buffer.content {
        if display.no_colour {
            // Under NO_COLOR crossterm turns any other colour into a full reset, which wipes reverse video.
            cell.fg = Color::Reset;
            cell.bg = Color::Reset;
        } else if cell.fg == FAINT_TEXT {
            cell.fg = Color::Reset;
            cell.modifier |= Modifier::DIM;
        } else if !display.true_colour {
            cell.fg = reducer.reduce(cell.fg);
            cell.bg = reducer.reduce(cell.bg);
        }
        if display.ascii && !cell.symbol().is_ascii() {
            let glyph = cell.symbol().chars().next().unwrap_or(' ');
            cell.set_char(to_ascii(glyph));
        }
    }
}

/// Turns true colours into the 256. Finding the nearest is slow and a frame has few colours, so answers are kept.
#[derive(Default)]
struct ColourReducer(FxHashMap<RgbColor, u8>);

impl ColourReducer {
    fn reduce(&mut self, colour: Color) -> Color {
        let Color::Rgb(red, green, blue) = colour else { return colour };
        let nearest =
            self.0.entry(RgbColor(red, green, blue)).or_insert_with_key(|&rgb| rgb_to_xterm(rgb).index());
        Color::Indexed(*nearest)
    }
}

/// The nearest that ASCII has.
pub fn to_ascii(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter,
        '─' | '·' => '-',
        '━' => '=',
        '┄' => '~',
        '┆' => ':',
        '│' | '┃' => '|',
        '╬' => '&',
        '╫' => '=',
        '╱' => '/',
        '╲' => '\\',
        '█' | '▀' | '▄' | '▓' | '▒' | '░' => '#',
        '∙' | '…' | '☆' => '.',
        '\u{2500}'..='\u{257f}' => '+',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '↗' | '↙' => '/',
        '↖' | '↘' => '\\',
        '★' | '◆' | '•' | '✦' => '*',
        '○' | '●' | '◇' => 'o',
        '×' => 'x',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modes::Mode;
    use crate::store::{Settings, ThemeName};
    use crate::tui::widgets::display::DisplayOptions;

    fn channels(colour: Color) -> [u8; 3] {
        let Color::Rgb(red, green, blue) = colour else { panic!("{colour} is not a true colour") };
        [red, green, blue]
    }

    fn nearest_of_256([red, green, blue]: [u8; 3]) -> [u8; 3] {
        let nearest = rgb_to_xterm(RgbColor(red, green, blue));
        let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(nearest, anstyle_lossy::palette::VGA);
        [red, green, blue]
    }

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let luminance = |[red, green, blue]: [u8; 3]| {
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        };
        let ratio = luminance(one) / luminance(other);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn all_text_is_readable_in_true_colour_and_at_256_colours() {
        for name in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
            for mode in Mode::ALL.map(Some).into_iter().chain([None]) {
                let settings = Settings { theme: name, ..Settings::default() };
                let Theme { paper, accent, ink, dim, player, good, bad, gold, ice, blue, ghost, .. } =
                    Theme::new(settings, DisplayOptions::default(), mode);
                let paper = channels(paper);
                for text in [accent, ink, dim, player, good, bad, gold, ice, blue, ghost].map(channels) {
                    let in_true_colour = contrast(text, paper);
                    let at_256_colours = contrast(nearest_of_256(text), nearest_of_256(paper));
                    let least = in_true_colour.min(at_256_colours);
                    assert!(least >= 4.5, "{text:x?} in {name:?} {mode:?} has a contrast of {least:.1}");
                }
            }
        }
    }
}
