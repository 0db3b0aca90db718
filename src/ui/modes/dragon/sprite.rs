//! Draws a piece of the dragon maze at whatever size its cell has.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::maze::Cell;
use crate::ui::board::CellLayout;
use crate::ui::canvas::{Canvas, Point};
use crate::ui::theme::{Theme, bold, mix};

const WHITE: Color = Color::from_u32(0xffffff);

/// How a piece looks at each size.
///
/// In a picture, `#` is the piece's colour, `+` a shadow, `o` a highlight and `.` a gap.
pub(super) struct Sprite {
    /// Two characters.
    pub small: &'static str,
    pub small_ascii: &'static str,
    /// Whether its text is drawn on a patch of its colour.
    pub is_chip: bool,
    /// Two rows of four characters.
    pub medium: [&'static str; 2],
    /// A picture of six dots a side.
    pub picture_6: &'static str,
    /// A picture of eight dots a side.
    pub picture_8: &'static str,
}

/// The colours that a piece is drawn in.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub piece: Color,
    pub floor: Color,
}

impl Sprite {
    /// The small form, for a legend.
    pub fn span(&self, colour: Color, theme: &Theme) -> Span<'static> {
        Span::styled(self.small_text(theme), self.text_style(colour, theme))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &CellLayout, cell: Cell, inks: Inks, theme: &Theme) {
        let body = layout.body(cell);
        let colour = inks.piece;
        canvas.fill_region(body, ' ', Style::new().bg(inks.floor));
        match body.size.width {
            _ if theme.is_plain() => self.draw_small(canvas, layout, cell, colour, theme),
            2 => self.draw_small(canvas, layout, cell, colour, theme),
            4 => self.draw_medium(canvas, body.corner, colour, theme),
            8 => draw_picture(canvas, body.corner, self.picture_8, 1, colour, theme),
            width => draw_picture(canvas, body.corner, self.picture_6, width / 6, colour, theme),
        }
    }

    fn draw_small(
        &self,
        canvas: &mut Canvas<'_>,
        layout: &CellLayout,
        cell: Cell,
        colour: Color,
        theme: &Theme,
    ) {
        let style = self.text_style(colour, theme);
        if self.is_chip {
            canvas.fill_region(layout.body(cell), ' ', style);
        }
        canvas.centre(layout.middle(cell), self.small_text(theme), style);
    }

    fn draw_medium(&self, canvas: &mut Canvas<'_>, corner: Point, colour: Color, theme: &Theme) {
        let text_style = self.text_style(colour, theme);
        for (y, row) in (0..).zip(self.medium) {
            for (x, glyph) in (0..).zip(row.chars()) {
                // A chip is reverse video, which would turn a block inside out.
                let is_block = "█▀▄▌▐".contains(glyph);
                let style = if is_block { colour.into() } else { text_style };
                canvas.put(corner.shifted(x, y), glyph, style);
            }
        }
    }

    fn small_text(&self, theme: &Theme) -> &'static str {
        if theme.display.ascii { self.small_ascii } else { self.small }
    }

    fn text_style(&self, colour: Color, theme: &Theme) -> Style {
        if self.is_chip { theme.chip(colour) } else { bold(colour) }
    }
}

fn draw_picture(
    canvas: &mut Canvas<'_>,
    corner: Point,
    rows: &str,
    scale: i32,
    colour: Color,
    theme: &Theme,
) {
    canvas.picture(corner.in_dots(), rows, scale, |letter| match letter {
        '#' => Some(colour),
        '+' => Some(theme.tint(colour, 0.5)),
        'o' => Some(mix(colour, WHITE, 0.75)),
        _ => None,
    });
}
