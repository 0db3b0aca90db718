//! Turns an overview's dots into characters.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::picture::{Dot, Picture};
use crate::maze::Spot;
use crate::ui::board::shade::{ByShade, Shade};
use crate::ui::canvas::{Canvas, Extent, Region};
use crate::ui::theme::{Texture, Theme, mix};

pub(super) fn paint(picture: &Picture<'_>, canvas: &mut Canvas<'_>, theme: &Theme) {
    if theme.is_plain() {
        paint_plain(picture, canvas, theme);
    } else {
        paint_half_blocks(picture, canvas, theme);
    }
}

pub fn shade_look(shade: Shade, theme: &Theme) -> Line<'static> {
    let coloured = Texture { glyph: ' ', style: Style::new().bg(shade.colour(theme)) };
    let texture = if theme.is_plain() { plain_floor(shade, theme) } else { coloured };
    Span::styled(texture.glyph.to_string().repeat(2), texture.style).into()
}

fn plain_floor(shade: Shade, theme: &Theme) -> Texture {
    Texture { glyph: shade.glyph(), style: mix(shade.colour(theme), theme.ink, 0.3).into() }
}

/// Each dot is two characters.
fn paint_plain(picture: &Picture<'_>, canvas: &mut Canvas<'_>, theme: &Theme) {
    let layout = picture.layout;
    let floors = ByShade::new(|shade| plain_floor(shade, theme));
    for row in 0..layout.dots.rows {
        for col in 0..layout.dots.cols {
            let dot = picture.dot(row, col);
            let texture = if dot.shade == Shade::Fresh && dot.is_mostly_wall() {
                theme.solid_wall()
            } else {
                floors.of(dot.shade)
            };
            let region = Region { corner: layout.place_of_dot(Spot { row, col }), size: Extent::new(2, 1) };
            canvas.fill_region(region, texture.glyph, texture.style);
        }
    }
}

/// Each character is two dots, one above the other.
fn paint_half_blocks(picture: &Picture<'_>, canvas: &mut Canvas<'_>, theme: &Theme) {
    let layout = picture.layout;
    let colours = ByShade::new(|shade| shade.colour(theme));
    let half_of = |dot: Dot| Half::new(dot, colours.of(dot.shade), theme);
    let blank = Half { colour: theme.paper, is_wall: false };
    for row in (0..layout.dots.rows).step_by(2) {
        let has_row_below = row + 1 < layout.dots.rows;
        for col in 0..layout.dots.cols {
            let upper = half_of(picture.dot(row, col));
            let lower = if has_row_below { half_of(picture.dot(row + 1, col)) } else { blank };
            let texture = join_halves(upper, lower);
            canvas.put(layout.place_of_dot(Spot { row, col }), texture.glyph, texture.style);
        }
    }
}

/// The upper or lower half of a character.
#[derive(Clone, Copy)]
struct Half {
    colour: Color,
    is_wall: bool,
}

impl Half {
    fn new(dot: Dot, floor: Color, theme: &Theme) -> Self {
        // Walls are drawn stronger than their share, so that thin ones show. Over a shade they are drawn
        // weaker, because the shade matters more.
        let strength = if dot.shade == Shade::Fresh { dot.wall_share.sqrt() } else { dot.wall_share / 3.0 };
        Self { colour: mix(floor, theme.wall, strength), is_wall: dot.is_mostly_wall() }
    }
}

/// The glyph follows the walls, so that a copy of the screen's text shows the maze too.
fn join_halves(upper: Half, lower: Half) -> Texture {
    let style = |front: Half, back: Half| Style::new().fg(front.colour).bg(back.colour);
    if upper.colour == lower.colour {
        let glyph = if upper.is_wall { '█' } else { ' ' };
        Texture { glyph, style: style(upper, lower) }
    } else if lower.is_wall && !upper.is_wall {
        Texture { glyph: '▄', style: style(lower, upper) }
    } else {
        Texture { glyph: '▀', style: style(upper, lower) }
    }
}
