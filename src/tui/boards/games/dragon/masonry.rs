//! The dragon maze's walls and floor.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::maze::Spot;
use crate::tui::boards::{ByShade, Shade};
use crate::tui::widgets::canvas::{Canvas, Region, grain};
use crate::tui::widgets::theme::{Texture, Theme, mix};

/// Marks each tile of open floor, so that the steps across a room can be counted.
const FLOOR_MARK: char = '∙';
const FOOTPRINT: char = '•';
/// In dots.
const BRICK_LENGTH: i32 = 4;

/// Its colours are mixed once for a frame, and not once for each tile.
pub(super) struct Masonry {
    wall: Texture,
    /// `None` on a plain display.
    stones: Option<StoneColours>,
    /// For the two kinds of square of a chequerboard.
    floors: ByShade<[Floor; 2]>,
}

#[derive(Clone, Copy)]
struct StoneColours {
    bare: [Color; 3],
    buried: [Color; 3],
    brick: Color,
    mortar: Color,
}

/// How a wall stands to open ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exposure {
    Buried,
    Bare,
    /// Walls are seen a little from the south, so such a one shows its face.
    ToTheSouth,
}

#[derive(Clone, Copy)]
pub(super) struct Floor {
    pub colour: Color,
    mark: char,
    ink: Color,
}

impl Floor {
    /// At the smallest size.
    pub fn look(self) -> Line<'static> {
        Span::styled(format!(" {}", self.mark), Style::new().fg(self.ink).bg(self.colour)).into()
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, body: Region) {
        canvas.fill_region(body, ' ', Style::new().fg(self.ink).bg(self.colour));
        if self.mark != ' ' {
            canvas.put(body.middle(), self.mark, self.ink);
        }
    }
}

impl Masonry {
    /// `is_for_counting` gives the floor its chequers and marks, which a maze with no dragon can do without.
    pub fn new(is_for_counting: bool, theme: &Theme) -> Self {
        let shaded = |share| mix(theme.wall, theme.shadow, share);
        let stones = StoneColours {
            bare: [0.0, 0.04, 0.08].map(shaded),
            buried: [0.26, 0.3, 0.34].map(shaded),
            brick: shaded(0.3),
            mortar: shaded(0.5),
        };
        let floor = |shade, chequer: f64| {
            let plain = match shade {
                Shade::Trail => theme.tint(theme.player, 0.13),
                Shade::Path | Shade::Frontier => theme.tint(shade.colour(theme), 0.5),
                _ => shade.colour(theme),
            };
            let colour = if is_for_counting { mix(plain, theme.wall, chequer) } else { plain };
            let (mark, ink) = match shade {
                Shade::Fresh if is_for_counting => (FLOOR_MARK, theme.tint(theme.wall, 0.8)),
                Shade::Fresh => (' ', theme.wall),
                Shade::Trail => (FOOTPRINT, shade.colour(theme)),
                _ => (shade.glyph(), mix(plain, theme.ink, 0.4)),
            };
            Floor { colour, mark, ink }
        };
        Self {
            wall: theme.solid_wall(),
            stones: (!theme.is_colourless()).then_some(stones),
            floors: ByShade::new(|shade| [floor(shade, 0.0), floor(shade, 0.12)]),
        }
    }

    pub fn floor(&self, shade: Shade, spot: Spot) -> Floor {
        self.floors.of(shade)[(spot.row + spot.col) % 2]
    }

    pub fn draw_flat_wall(&self, canvas: &mut Canvas<'_>, body: Region) {
        canvas.fill_region(body, self.wall.glyph, self.wall.style);
    }

    /// Each stone has a tone of its own.
    pub fn draw_wall(&self, canvas: &mut Canvas<'_>, body: Region, exposure: Exposure) {
        let Some(stones) = self.stones else { return self.draw_flat_wall(canvas, body) };
        let tones = if exposure == Exposure::Buried { stones.buried } else { stones.bare };
        let top = tones[grain(body.corner) % tones.len()];
        canvas.fill_region(body, '█', Style::new().fg(top).bg(top));
        if exposure != Exposure::ToTheSouth {
            return;
        }
        let bottom = body.corner.shifted(0, body.size.height - 1);
        for place in (0..body.size.width).map(|x| bottom.shifted(x, 0)) {
            let course =
                |offset| if (place.x + offset) % BRICK_LENGTH == 0 { stones.mortar } else { stones.brick };
            let (upper, lower) = if body.size.height <= 2 {
                (top, stones.brick)
            } else {
                (course(0), course(BRICK_LENGTH / 2))
            };
            canvas.put(place, '▀', Style::new().fg(upper).bg(lower));
        }
    }
}
