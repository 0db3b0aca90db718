//! One last pass over a frame, for terminals that lack true colour, any colour, or Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::theme::Theme;

pub fn apply(buffer: &mut Buffer, theme: &Theme) {
    let display = theme.display;
    // Neighbours mostly share their colours, so the last answer for each is kept.
    let mut last = [(Color::Reset, Color::Reset); 2];
    for cell in &mut buffer.content {
        if display.no_colour {
            // Under NO_COLOR crossterm turns any other colour into a full reset, which wipes reverse video.
            (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
        } else if !display.true_colour {
            for (colour, last) in [&mut cell.fg, &mut cell.bg].into_iter().zip(&mut last) {
                if let Color::Rgb(red, green, blue) = *colour
                    && *colour != last.0
                {
                    *last = (*colour, Color::Indexed(nearest_of_256([red, green, blue]).0));
                }
                *colour = last.1;
            }
        }
        if display.ascii && !cell.symbol().is_ascii() {
            cell.set_char(cell.symbol().chars().next().map_or(' ', to_ascii));
        }
    }
}

/// The index and the colour. The first sixteen are left out, because each terminal has its own.
pub fn nearest_of_256(colour: [u8; 3]) -> (u8, [u8; 3]) {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let steps = colour.map(|part| if part < 48 { 0 } else { (part.max(75) - 35) / 40 });
    let in_cube = (16 + 36 * steps[0] + 6 * steps[1] + steps[2], steps.map(|step| LEVELS[usize::from(step)]));
    let mean = colour.into_iter().map(u16::from).sum::<u16>() / 3;
    let shade = (mean.saturating_sub(3) / 10).min(23) as u8;
    let grey = (232 + shade, [8 + 10 * shade; 3]);
    let distance = |(_, other): &(u8, [u8; 3])| -> u32 {
        colour.iter().zip(other).map(|(&one, &other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    std::cmp::min_by_key(in_cube, grey, distance)
}

/// The nearest that ASCII has.
pub fn to_ascii(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter,
        '─' | '·' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '█' | '▀' | '▄' | '▒' => '#',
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
