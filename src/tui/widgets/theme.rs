//! Colours, named by their role. They are in `assets/art/palettes.txt`.
//!
//! A theme paints its own background, so it reads the same in a dark terminal and a light one. The exception is
//! the terminal theme, which has only the terminal's own colours.

use std::sync::LazyLock;

use ratatui::style::{Color, Style};
use rustc_hash::FxHashMap;

use super::display::DisplayOptions;
use crate::modes::Mode;
use crate::store::{Glyphs, Settings, ThemeName};

type Palette = FxHashMap<&'static str, Color>;

/// For each theme, and then for it at 256 colours: the columns of the file that a colour is looked for in.
const COLUMNS: [&[usize]; 8] = [&[0], &[1, 0], &[2, 0], &[3, 2, 0], &[4, 0], &[5, 4, 1, 0], &[6], &[6]];

static PALETTES: LazyLock<[Palette; 8]> = LazyLock::new(|| COLUMNS.map(read_palette));

fn read_palette(columns: &[usize]) -> Palette {
    let colour_on = |line: &'static str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (name, colours) = words.split_first().filter(|_| !line.starts_with('#'))?;
        Some((*name, columns.iter().find_map(|&column| colours.get(column)?.parse().ok())?))
    };
    include_str!("../../../assets/art/palettes.txt").lines().filter_map(colour_on).collect()
}

pub struct Theme {
    palette: &'static Palette,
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
    /// And where the hero's does.
    pub glow: Color,
    pub floor: Color,
    /// Every other tile of the floor.
    pub chequer: Color,
    /// Of a wall in pixels.
    pub top: Color,
    pub face: Color,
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
        let theme = match settings.theme {
            ThemeName::Dark | ThemeName::Colourless => 0,
            ThemeName::Light => 1,
            ThemeName::ColourBlind => 2,
            ThemeName::Terminal => 3,
        };
        let palette = &PALETTES[2 * theme + usize::from(!forced.true_colour)];
        let colour = |name: &str| {
            let of_the_game = mode.and_then(|mode| palette.get(format!("{}.{name}", mode.name()).as_str()));
            of_the_game.or(palette.get(name)).copied().unwrap_or_default()
        };
        let display = DisplayOptions {
            no_colour: forced.no_colour || settings.theme == ThemeName::Colourless,
            ascii: forced.ascii || settings.glyphs == Glyphs::Ascii,
            ..forced
        };
        Self {
            palette,
            paper: colour("paper"),
            wall: colour("wall"),
            accent: colour("accent"),
            ink: colour("ink"),
            dim: colour("dim"),
            player: colour("player"),
            good: colour("good"),
            bad: colour("bad"),
            gold: colour("gold"),
            ice: colour("ice"),
            blue: colour("blue"),
            ghost: colour("ghost"),
            shadow: colour("shadow"),
            glow: colour("glow"),
            floor: colour("floor"),
            chequer: colour("chequer"),
            top: colour("top"),
            face: colour("face"),
            marks_danger: settings.danger_marks,
            display,
            forced,
        }
    }

    /// By its name in the palette. A game's own wall and accent come before those outside any game.
    pub fn colour(&self, name: &str) -> Color {
        match name {
            "wall" => self.wall,
            "accent" => self.accent,
            _ => self.palette.get(name).copied().unwrap_or(self.ink),
        }
    }

    pub fn colour_of_letter(&self, letter: u8) -> Color {
        self.colour(char::from(letter).encode_utf8(&mut [0; 4]))
    }

    /// By its place among a maze's dragons.
    pub fn dragon(&self, index: usize) -> Color {
        self.colour(["dragon1", "dragon2", "dragon3"][index])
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

/// Stands for the terminal's faint text until a frame is finished. In some palettes this grey is the background.
pub const FAINT_TEXT: Color = Color::DarkGray;
