//! Colours, named by their role.
//!
//! A theme paints its own background, so it reads the same in a dark terminal and a light one.

use ratatui::style::{Color, Style};

use super::display::DisplayOptions;
use crate::modes::Mode;
use crate::store::{Glyphs, Settings, ThemeName};

pub struct Theme {
    pub paper: Color,
    pub wall: Color,
    /// The colour of the game in hand.
    pub accent: Color,
    pub ink: Color,
    pub dim: Color,
    pub player: Color,
    pub good: Color,
    pub bad: Color,
    pub gold: Color,
    pub ice: Color,
    pub blue: Color,
    pub ghost: Color,
    pub marks_danger: bool,
    /// What is left once the settings and the terminal have both had their say.
    pub display: DisplayOptions,
    /// What the terminal or the command line has ruled out.
    pub forced: DisplayOptions,
}

/// Paper, wall and accent: outside any game, then for each mode.
const DARK_GROUNDS: [[u32; 3]; 1 + Mode::ALL.len()] = [
    [0x10121c, 0x4a5588, 0xa0b4ff],
    [0x0e1715, 0x386a5c, 0xffcd54],
    [0x17120e, 0x8a6e54, 0xffa447],
    [0x151019, 0x5c4678, 0xff8aa0],
];
const LIGHT_GROUNDS: [[u32; 3]; 1 + Mode::ALL.len()] = [
    [0xf7f8fd, 0x8d97c8, 0x3445b4],
    [0xf6fbf5, 0x6fa590, 0x835600],
    [0xfdf8ef, 0xa08160, 0x9c4300],
    [0xfbf7fd, 0x9d88ba, 0xb01e4c],
];

/// Ink, dim, player, good, bad, gold, ice, blue and ghost.
const DARK: [u32; 9] =
    [0xe6e7ee, 0x9a9fb0, 0x5ce6dc, 0x7adc8c, 0xff6e66, 0xffcd54, 0xa4e0ff, 0x74a0ff, 0xc8a4ff];
const LIGHT: [u32; 9] =
    [0x1e202a, 0x5c6070, 0x006a70, 0x0c6e2c, 0xc01c22, 0x835600, 0x0060a8, 0x2c40d0, 0x7434bc];
/// Good against bad is blue against orange, which all the common kinds of colour blindness keep apart.
const COLOUR_BLIND: [u32; 9] =
    [0xe6e7ee, 0x9a9fb0, 0xffffff, 0x56b4e9, 0xff8c28, 0xf0e442, 0xc8e8ff, 0x74a0ff, 0xd890bc];

impl Theme {
    pub fn new(settings: Settings, forced: DisplayOptions, mode: Option<Mode>) -> Self {
        let (grounds, roles) = match settings.theme {
            ThemeName::Light => (LIGHT_GROUNDS, LIGHT),
            ThemeName::ColourBlind => (DARK_GROUNDS, COLOUR_BLIND),
            ThemeName::Dark | ThemeName::Colourless => (DARK_GROUNDS, DARK),
        };
        let [paper, wall, accent] = grounds[mode.map_or(0, |mode| mode as usize + 1)].map(Color::from_u32);
        let [ink, dim, player, good, bad, gold, ice, blue, ghost] = roles.map(Color::from_u32);
        let accent = if settings.theme == ThemeName::ColourBlind { gold } else { accent };
        let display = DisplayOptions {
            no_colour: forced.no_colour || settings.theme == ThemeName::Colourless,
            ascii: forced.ascii || settings.glyphs == Glyphs::Ascii,
            ..forced
        };
        let marks_danger = settings.danger_marks;
        Self {
            paper,
            wall,
            accent,
            ink,
            dim,
            player,
            good,
            bad,
            gold,
            ice,
            blue,
            ghost,
            marks_danger,
            display,
            forced,
        }
    }

    /// Whether pictures must do without coloured half-blocks.
    pub fn is_plain(&self) -> bool {
        self.display.no_colour || self.display.ascii
    }

    /// Paper with a little of a colour in it.
    pub fn tint(&self, colour: Color, share: f64) -> Color {
        mix(self.paper, colour, share)
    }

    pub fn floor(&self) -> Color {
        self.tint(self.wall, 0.16)
    }

    /// Solid wall: the glyph matters only where there is no colour.
    pub fn masonry(&self) -> (char, Style) {
        (if self.display.no_colour { '▒' } else { '█' }, Style::new().fg(self.wall).bg(self.wall))
    }

    /// Text on a patch of colour. It is reverse video, so that it still stands out with no colour at all.
    pub fn chip(&self, colour: Color) -> Style {
        Style::new().fg(colour).bg(self.paper).reversed().bold()
    }
}

pub fn bold(colour: Color) -> Style {
    Style::new().fg(colour).bold()
}

pub fn mix(from: Color, to: Color, share: f64) -> Color {
    let (Color::Rgb(red, green, blue), Color::Rgb(to_red, to_green, to_blue)) = (from, to) else { return to };
    let part = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share) as u8;
    Color::Rgb(part(red, to_red), part(green, to_green), part(blue, to_blue))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::fallback::nearest_of_256;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
        let linear = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        let luminance = |[red, green, blue]: [u8; 3]| {
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        };
        let ratio = luminance(one) / luminance(other);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn all_text_is_readable_in_true_colour_and_at_256_colours() {
        let parts = |colour| {
            if let Color::Rgb(red, green, blue) = colour { [red, green, blue] } else { panic!("{colour}") }
        };
        for name in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
            for mode in Mode::ALL.map(Some).into_iter().chain([None]) {
                let mut settings = Settings::default();
                settings.theme = name;
                let Theme { paper, accent, ink, dim, player, good, bad, gold, ice, blue, ghost, .. } =
                    Theme::new(settings, DisplayOptions::default(), mode);
                for text in [accent, ink, dim, player, good, bad, gold, ice, blue, ghost] {
                    let (text, paper) = (parts(text), parts(paper));
                    let least =
                        contrast(text, paper).min(contrast(nearest_of_256(text).1, nearest_of_256(paper).1));
                    assert!(least >= 4.5, "{text:x?} in {name:?} {mode:?} has a contrast of {least:.1}");
                }
            }
        }
    }
}
