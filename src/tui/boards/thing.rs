//! Anything that is drawn on a board, as pixels or as glyphs. The legend draws it in the same way.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use smallvec::{SmallVec, smallvec};

use crate::maze::Direction;
use crate::modes::Piece;
use crate::tui::widgets::Painter;
use crate::tui::widgets::canvas::{Extent, Point, Region};
use crate::tui::widgets::pixels::Pixels;
use crate::tui::widgets::sprite::Sprite;
use crate::tui::widgets::theme::{Theme, bold, mix};

/// How much of its colour a faint thing loses.
const FADING: f64 = 0.62;
/// Of a tile that has a sprite.
const SMALLEST_SIDE: u16 = 5;

#[derive(Clone)]
pub struct Thing {
    /// Several lie side by side, as the gems of one cave do.
    pub sprites: SmallVec<[&'static Sprite; 3]>,
    /// What the legend calls it.
    pub name: &'static str,
    /// Whether it comes first in a legend, since a player may not know it.
    pub needs_naming: bool,
    /// In place of its sprite's own.
    pub colour: Option<Color>,
    /// Drawn behind it, to show a state.
    pub backdrop: Option<&'static Sprite>,
    /// It is written at its foot.
    pub number: String,
    /// Among glyphs, what is written in place of its sprite's.
    pub text: Option<String>,
    pub facing: Direction,
    pub is_faint: bool,
    pub is_in_a_wall: bool,
}

impl Thing {
    pub fn new(sprite: &str, name: &'static str) -> Self {
        Self {
            sprites: smallvec![Sprite::named(sprite)],
            name,
            needs_naming: false,
            colour: None,
            backdrop: None,
            number: String::new(),
            text: None,
            facing: Direction::East,
            is_faint: false,
            is_in_a_wall: false,
        }
    }

    pub fn of(piece: &Piece) -> Self {
        Self { needs_naming: piece.is_introduced, ..Self::new(piece.id, piece.label) }
    }

    pub fn coloured(self, colour: Color) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub fn own_colour(&self, theme: &Theme) -> Color {
        self.colour.unwrap_or_else(|| theme.colour(self.sprites[0].colour))
    }

    pub fn glyph(&self) -> char {
        self.sprites[0].glyph(self.facing)
    }

    pub fn style(&self, theme: &Theme) -> Style {
        if self.is_faint { theme.dim.into() } else { bold(self.own_colour(theme)) }
    }

    /// Its glyph and its number.
    pub fn as_text(&self, theme: &Theme) -> Span<'static> {
        let text = self.text.clone().unwrap_or_else(|| format!("{}{}", self.glyph(), self.number));
        Span::styled(text, self.style(theme))
    }

    /// As the board draws it at its smallest, on a piece of the board's own floor or wall.
    pub fn in_miniature(&self, theme: &Theme) -> Vec<Line<'static>> {
        let area = Rect::new(0, 0, SMALLEST_SIDE, SMALLEST_SIDE.div_ceil(2));
        let mut pixels = Pixels::new(area);
        pixels.fill(pixels.region(), if self.is_in_a_wall { theme.top } else { theme.chequer });
        let room =
            Region::round(pixels.region().middle(), Extent::new(SMALLEST_SIDE.into(), SMALLEST_SIDE.into()));
        self.paint(&mut pixels, room, SMALLEST_SIDE.into(), theme);
        let mut buffer = Buffer::empty(area);
        buffer.set_style(area, theme.ink);
        pixels.show(&mut buffer);
        let span = |cell: &Cell| Span::styled(cell.symbol().to_owned(), Style::new().fg(cell.fg).bg(cell.bg));
        buffer.content.chunks(SMALLEST_SIDE.into()).map(|row| row.iter().map(span).collect()).collect()
    }

    /// On its own, away from any board.
    pub fn draw(&self, painter: &mut Painter<'_>, room: Region, side: i32) {
        let mut pixels = Pixels::new(room.grown(1).in_text().on(painter.buffer.area));
        self.paint(&mut pixels, room, side, painter.theme);
        pixels.show(painter.buffer);
    }

    /// In the middle of some room, as large as suits a tile with this side.
    pub fn paint(&self, pixels: &mut Pixels, room: Region, side: i32, theme: &Theme) {
        let own = self.own_colour(theme);
        let colour_of = |letter| {
            let colour = match letter {
                b'*' => own,
                b'+' => mix(own, theme.shadow, 0.38),
                _ => theme.colour_of_letter(letter),
            };
            if self.is_faint { mix(colour, theme.floor, FADING) } else { colour }
        };
        if let Some(backdrop) = self.backdrop {
            let picture = backdrop.picture(side, Extent::new(2 * side, 2 * side));
            let Extent { width, height } = picture.size;
            let square = Region::round(room.middle(), Extent::new(width, width));
            pixels.picture(square.corner.shifted(0, width - height), picture, colour_of);
        }
        let count = self.sprites.len() as i32;
        let share = Extent::new(room.size.width / count.min(2), room.size.height);
        for (place, sprite) in (0..).zip(&self.sprites) {
            let picture = sprite.picture(side, share).facing(self.facing);
            let corner = Region::round(room.middle(), picture.size).corner;
            pixels.picture(
                if count == 1 { corner } else { in_a_heap(room, picture.size, place, count) },
                &picture,
                colour_of,
            );
        }
    }
}

/// Where one of several goes. Two lie at the bottom, and of three, one lies on top.
fn in_a_heap(room: Region, size: Extent, place: i32, count: i32) -> Point {
    let middle = room.middle();
    let bottom = (middle.y + size.height / count.min(2) + count / 3 * size.height / 2)
        .min(room.corner.y + room.size.height);
    match count - place {
        3 => Point { x: middle.x - size.width / 2, y: (bottom - 2 * size.height).max(room.corner.y) },
        2 => Point { x: middle.x - size.width, y: bottom - size.height },
        _ => Point { x: middle.x, y: bottom - size.height },
    }
}
