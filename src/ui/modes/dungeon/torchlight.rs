//! How brightly the torch lights each place, and the colours that gives. The dark is dim, and hides nothing.

use ratatui::style::Color;

use super::cavern::Ground;
use crate::ui::board::{ByShade, Shade};
use crate::ui::canvas::Point;
use crate::ui::theme::{Theme, mix};

const FLAME: Color = Color::from_u32(0xffa838);
/// The 256 colours have no dark browns, and the nearest are pink or olive. So these are picked from them.
const UNLIT_ROCK_OF_256: Color = Color::from_u32(0x626262);
const LIT_ROCK_OF_256: [Color; 3] =
    [Color::from_u32(0xaf875f), Color::from_u32(0xd7af5f), Color::from_u32(0xffaf5f)];
/// Light comes in a few bands, so that a step changes only the characters on their rims.
const BANDS: usize = 7;
/// In steps, how far the light of a spent torch and of a full one reaches.
const LEAST_REACH: f64 = 1.0;
const FULL_REACH: f64 = 4.5;
/// The band of a board with no torch on it.
const EVEN_BAND: usize = 2;

/// A pool of light.
#[derive(Clone, Copy)]
pub(super) struct Torch {
    pub place: Point,
    /// What is left of it, from 0 to 1.
    pub share_left: f64,
    /// The columns from one location to the next.
    pub step: i32,
}

/// Stone differs a little from dot to dot.
#[derive(Clone, Copy)]
pub(super) enum Stone {
    Deep,
    Flecked,
    /// Beside a hollow, where it catches the light.
    Face,
}

/// The colours of one band of light.
pub(super) struct Band {
    /// From 0 to 1.
    brightness: f64,
    deep: Color,
    flecked: Color,
    face: Color,
    floors: ByShade<Color>,
    too_far: Color,
    chasm: Color,
}

impl Band {
    fn new(index: usize, theme: &Theme) -> Self {
        let brightness = index as f64 / (BANDS - 1) as f64;
        let unlit = mix(mix(theme.wall, theme.dim, 0.15), theme.shadow, 0.36);
        let is_true_colour = theme.display.true_colour;
        let face = match index.checked_sub(EVEN_BAND) {
            _ if is_true_colour => mix(unlit, mix(theme.wall, FLAME, 0.6), brightness),
            Some(above_even) => LIT_ROCK_OF_256[above_even / 2],
            None => UNLIT_ROCK_OF_256,
        };
        let shaded =
            |share| if is_true_colour || index < EVEN_BAND { mix(face, theme.shadow, share) } else { face };
        let glow = if is_true_colour { FLAME } else { theme.dim };
        let floor = mix(mix(theme.paper, theme.shadow, 0.1), theme.tint(glow, 0.22), brightness.powi(2));
        Self {
            brightness,
            deep: shaded(0.22),
            flecked: shaded(0.13),
            face,
            floors: ByShade::new(|shade| match shade {
                Shade::Fresh | Shade::Trail => floor,
                Shade::Path | Shade::Frontier => theme.tint(shade.colour(theme), 0.25),
                Shade::DeadEnd | Shade::Explored => shade.colour(theme),
            }),
            too_far: mix(theme.paper, theme.shadow, 0.25),
            chasm: theme.tint(theme.blue, 0.25),
        }
    }

    pub fn even(theme: &Theme) -> Self {
        Self::new(EVEN_BAND, theme)
    }

    pub fn stone(&self, stone: Stone) -> Color {
        match stone {
            Stone::Deep => self.deep,
            Stone::Flecked => self.flecked,
            Stone::Face => self.face,
        }
    }

    pub fn ground(&self, ground: Ground) -> Color {
        match ground {
            Ground::Rock => self.face,
            Ground::Floor(shade) => self.floors.of(shade),
            Ground::TooFar => self.too_far,
            Ground::Chasm => self.chasm,
        }
    }

    /// Shows the light where there is no colour.
    pub fn rock_glyph(&self) -> char {
        match self.brightness {
            ..0.1 => '░',
            ..0.6 => '▒',
            _ => '▓',
        }
    }
}

pub(super) struct Torchlight {
    torch: Option<Torch>,
    bands: [Band; BANDS],
}

impl Torchlight {
    /// With no torch, the light is even.
    pub fn new(torch: Option<Torch>, theme: &Theme) -> Self {
        Self { torch, bands: std::array::from_fn(|index| Band::new(index, theme)) }
    }

    pub fn band_at(&self, dot: Point) -> &Band {
        let Some(Torch { place, share_left, step }) = self.torch else { return &self.bands[EVEN_BAND] };
        let reach = f64::from(step) * (LEAST_REACH + (FULL_REACH - LEAST_REACH) * share_left);
        let across = f64::from(dot.x - place.x);
        let down = f64::from(dot.y - place.in_dots().y) - 0.5;
        let brightness = 1.0 - (across * across + down * down).sqrt() / reach;
        &self.bands[((brightness * (BANDS + 1) as f64) as usize).min(BANDS - 1)]
    }
}
