//! One last pass over a frame, for terminals that lack true colour, any colour, or Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::theme::Theme;

pub fn apply(buffer: &mut Buffer, theme: &Theme) {
    let display = theme.display;
    let mut foregrounds = ColourReducer::default();
    let mut backgrounds = ColourReducer::default();
    for cell in &mut buffer.content {
        if display.no_colour {
            // Under NO_COLOR crossterm turns any other colour into a full reset, which wipes reverse video.
            cell.fg = Color::Reset;
            cell.bg = Color::Reset;
        } else if !display.true_colour {
            cell.fg = foregrounds.reduce(cell.fg);
            cell.bg = backgrounds.reduce(cell.bg);
        }
        if display.ascii && !cell.symbol().is_ascii() {
            let glyph = cell.symbol().chars().next().unwrap_or(' ');
            cell.set_char(to_ascii(glyph));
        }
    }
}

/// Turns true colours into the 256. Neighbouring cells mostly share a colour, so it keeps its last answer.
#[derive(Default)]
struct ColourReducer {
    last_colour: Color,
    last_answer: Color,
}

impl ColourReducer {
    /// Anything but a true colour gets the last answer again.
    fn reduce(&mut self, colour: Color) -> Color {
        if let Color::Rgb(red, green, blue) = colour
            && colour != self.last_colour
        {
            self.last_colour = colour;
            self.last_answer = Color::Indexed(nearest_of_256([red, green, blue]).index);
        }
        self.last_answer
    }
}

/// One of a terminal's 256 colours.
struct IndexedColour {
    index: u8,
    rgb: [u8; 3],
}

/// The first sixteen are left out, because each terminal has its own.
fn nearest_of_256(rgb: [u8; 3]) -> IndexedColour {
    std::cmp::min_by_key(nearest_in_cube(rgb), nearest_grey(rgb), |near| squared_distance(rgb, near.rgb))
}

/// Colours 16 to 231 are a cube, with six levels each of red, green and blue.
fn nearest_in_cube(rgb: [u8; 3]) -> IndexedColour {
    // The levels stand for 0, 95, 135, 175, 215 and 255.
    let level_of = |channel: u8| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 };
    let channel_of = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    let [red, green, blue] = rgb.map(level_of);
    IndexedColour { index: 16 + 36 * red + 6 * green + blue, rgb: [red, green, blue].map(channel_of) }
}

/// Colours 232 to 255 are greys, from 8 upward in steps of 10.
fn nearest_grey(rgb: [u8; 3]) -> IndexedColour {
    let mean = rgb.into_iter().map(u16::from).sum::<u16>() / 3;
    let level = (mean.saturating_sub(3) / 10).min(23) as u8;
    IndexedColour { index: 232 + level, rgb: [8 + 10 * level; 3] }
}

fn squared_distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

/// The nearest that ASCII has.
pub fn to_ascii(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter,
        '─' | '·' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '═' | '║' => '&',
        '╫' | '╪' => 'H',
        '╱' => '/',
        '╲' => '\\',
        '█' | '▀' | '▄' | '▓' | '▒' | '░' => '#',
        '∙' | '…' | '☆' => '.',
        '\u{2500}'..='\u{257f}' => '+',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' => '<',
        '→' | '▸' => '>',
        '↗' | '↙' => '/',
        '↖' | '↘' => '\\',
        '★' | '◆' | '•' | '✦' => '*',
        '○' | '●' => 'o',
        '×' => 'x',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modes::Mode;
    use crate::store::{Settings, ThemeName};
    use crate::ui::display::DisplayOptions;

    fn channels(colour: Color) -> [u8; 3] {
        let Color::Rgb(red, green, blue) = colour else { panic!("{colour} is not a true colour") };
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
                    let at_256_colours = contrast(nearest_of_256(text).rgb, nearest_of_256(paper).rgb);
                    let least = in_true_colour.min(at_256_colours);
                    assert!(least >= 4.5, "{text:x?} in {name:?} {mode:?} has a contrast of {least:.1}");
                }
            }
        }
    }
}
