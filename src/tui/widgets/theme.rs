//! Colours, named by their role.
//!
//! A theme paints its own background, so it reads the same in a dark terminal and a light one. The exception is
//! the terminal theme, which has only the terminal's own colours.

use ratatui::style::{Color, Style};

use super::display::DisplayOptions;
use crate::modes::Mode;
use crate::store::{Glyphs, Settings, ThemeName};

pub struct Theme {
    /// The background.
    pub paper: Color,
    pub wall: Color,
    /// The colour of the game being played.
    pub accent: Color,
    /// Ordinary text.
    pub ink: Color,
    pub dim: Color,
    pub player: Color,
    pub good: Color,
    pub bad: Color,
    pub gold: Color,
    pub ice: Color,
    pub blue: Color,
    pub ghost: Color,
    /// What a surface tends to where no light falls.
    pub shadow: Color,
    pub marks_danger: bool,
    /// What both the settings and the terminal allow.
    pub display: DisplayOptions,
    /// What the terminal or the command line has ruled out.
    pub forced: DisplayOptions,
}

/// A glyph and its style, to fill an area with.
#[derive(Clone, Copy)]
pub struct Texture {
    pub glyph: char,
    pub style: Style,
}

impl Theme {
    /// `mode` is `None` outside any game.
    pub fn new(settings: Settings, forced: DisplayOptions, mode: Option<Mode>) -> Self {
        let (game, shared) = match settings.theme {
            ThemeName::Dark | ThemeName::Colourless => (GameColours::dark(mode), DARK),
            ThemeName::Light => (GameColours::light(mode), LIGHT),
            ThemeName::ColourBlind => (GameColours::colour_blind(mode), COLOUR_BLIND),
            ThemeName::Terminal => (GameColours::TERMINAL, TERMINAL),
        };
        let display = DisplayOptions {
            no_colour: forced.no_colour || settings.theme == ThemeName::Colourless,
            ascii: forced.ascii || settings.glyphs == Glyphs::Ascii,
            ..forced
        };
        Self {
            paper: game.paper,
            wall: game.wall,
            accent: game.accent,
            ink: shared.ink,
            dim: shared.dim,
            player: shared.player,
            good: shared.good,
            bad: shared.bad,
            gold: shared.gold,
            ice: shared.ice,
            blue: shared.blue,
            ghost: shared.ghost,
            shadow: shared.shadow,
            marks_danger: settings.danger_marks,
            display,
            forced,
        }
    }

    /// Whether pictures must do without coloured half-blocks.
    pub fn is_colourless(&self) -> bool {
        self.display.ascii || !self.has_blends()
    }

    /// Whether there are colours between its own, for highlights and shadows.
    pub fn has_blends(&self) -> bool {
        !self.display.no_colour && matches!(self.paper, Color::Rgb(..))
    }

    /// Paper with a little of a colour in it.
    pub fn tint(&self, colour: Color, share: f64) -> Color {
        mix(self.paper, colour, share)
    }

    pub fn floor(&self) -> Color {
        self.tint(self.wall, 0.16)
    }

    /// Where walls have no colour of their own, they are shaded, which is quieter than solid ink.
    pub fn solid_wall(&self) -> Texture {
        if self.has_blends() {
            Texture { glyph: '█', style: Style::new().fg(self.wall).bg(self.wall) }
        } else {
            Texture { glyph: '▒', style: self.wall.into() }
        }
    }

    /// Text on a patch of colour. It is reverse video, so that it still stands out with no colour at all.
    pub fn chip(&self, colour: Color) -> Style {
        Style::new().fg(colour).bg(self.paper).reversed().bold()
    }
}

pub fn bold(colour: Color) -> Style {
    Style::new().fg(colour).bold()
}

/// A weaker tint than this is a background, and a stronger one is for text, which must not vanish.
const LEAST_SHARE_THAT_SHOWS: f64 = 0.4;

/// The colour that lies a share of the way, from 0 to 1, between two others.
///
/// The terminal's own colours are not known and cannot be mixed, so one of the two is taken.
pub fn mix(from: Color, to: Color, share: f64) -> Color {
    let (Color::Rgb(from_red, from_green, from_blue), Color::Rgb(to_red, to_green, to_blue)) = (from, to)
    else {
        return if share < LEAST_SHARE_THAT_SHOWS { from } else { to };
    };
    let channel = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share) as u8;
    Color::Rgb(channel(from_red, to_red), channel(from_green, to_green), channel(from_blue, to_blue))
}

/// The colours that differ from one game to the next.
struct GameColours {
    paper: Color,
    wall: Color,
    accent: Color,
}

impl GameColours {
    const TERMINAL: Self = Self { paper: Color::Reset, wall: FAINT_TEXT, accent: Color::Magenta };

    fn dark(mode: Option<Mode>) -> Self {
        match mode {
            None => Self { paper: rgb(0x10121c), wall: rgb(0x4a5588), accent: rgb(0xa0b4ff) },
            Some(Mode::Coin) => Self { paper: rgb(0x0e1715), wall: rgb(0x386a5c), accent: rgb(0xffcd54) },
            Some(Mode::Dungeon) => Self { paper: rgb(0x17120e), wall: rgb(0x8a6e54), accent: rgb(0xffa447) },
            Some(Mode::Dragon) => Self { paper: rgb(0x151019), wall: rgb(0x5c4678), accent: rgb(0xff8aa0) },
        }
    }

    fn light(mode: Option<Mode>) -> Self {
        match mode {
            None => Self { paper: rgb(0xf7f8fd), wall: rgb(0x8d97c8), accent: rgb(0x3445b4) },
            Some(Mode::Coin) => Self { paper: rgb(0xf6fbf5), wall: rgb(0x6fa590), accent: rgb(0x835600) },
            Some(Mode::Dungeon) => Self { paper: rgb(0xfdf8ef), wall: rgb(0xa08160), accent: rgb(0x9c4300) },
            Some(Mode::Dragon) => Self { paper: rgb(0xfbf7fd), wall: rgb(0x9d88ba), accent: rgb(0xb01e4c) },
        }
    }

    fn colour_blind(mode: Option<Mode>) -> Self {
        Self { accent: COLOUR_BLIND.gold, ..Self::dark(mode) }
    }
}

/// The colours that are the same in every game.
struct SharedColours {
    ink: Color,
    dim: Color,
    player: Color,
    good: Color,
    bad: Color,
    gold: Color,
    ice: Color,
    blue: Color,
    ghost: Color,
    shadow: Color,
}

const DARK: SharedColours = SharedColours {
    ink: rgb(0xe6e7ee),
    dim: rgb(0x9a9fb0),
    player: rgb(0x5ce6dc),
    good: rgb(0x7adc8c),
    bad: rgb(0xff6e66),
    gold: rgb(0xffcd54),
    ice: rgb(0xa4e0ff),
    blue: rgb(0x74a0ff),
    ghost: rgb(0xc8a4ff),
    shadow: rgb(0x08080e),
};

const LIGHT: SharedColours = SharedColours {
    ink: rgb(0x1e202a),
    dim: rgb(0x5c6070),
    player: rgb(0x006a70),
    good: rgb(0x0c6e2c),
    bad: rgb(0xc01c22),
    gold: rgb(0x835600),
    ice: rgb(0x0060a8),
    blue: rgb(0x2c40d0),
    ghost: rgb(0x7434bc),
    shadow: rgb(0x504c5c),
};

/// Good against bad is blue against orange, which all the common kinds of colour blindness keep apart.
const COLOUR_BLIND: SharedColours = SharedColours {
    ink: rgb(0xe6e7ee),
    dim: rgb(0x9a9fb0),
    player: rgb(0xffffff),
    good: rgb(0x56b4e9),
    bad: rgb(0xff8c28),
    gold: rgb(0xf0e442),
    ice: rgb(0xc8e8ff),
    blue: rgb(0x74a0ff),
    ghost: rgb(0xd890bc),
    shadow: rgb(0x08080e),
};

/// It has no black, white or yellow, since each is lost on some background. So gold is the colour of text.
const TERMINAL: SharedColours = SharedColours {
    ink: Color::Reset,
    dim: FAINT_TEXT,
    player: Color::LightBlue,
    good: Color::Green,
    bad: Color::LightRed,
    gold: Color::Reset,
    ice: Color::Cyan,
    blue: Color::Cyan,
    ghost: Color::Magenta,
    shadow: Color::Reset,
};

/// Stands for the terminal's faint text until a frame is finished. In some palettes this grey is the background.
pub const FAINT_TEXT: Color = Color::DarkGray;

const fn rgb(hex: u32) -> Color {
    Color::from_u32(hex)
}
