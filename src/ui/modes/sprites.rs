//! The pieces of the dragon maze, at each size of tile.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::maze::Cell;
use crate::ui::board::Lattice;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Theme, bold, mix};

pub struct Sprite {
    /// Two characters, in Unicode and in ASCII.
    small: [&'static str; 2],
    is_chip: bool,
    /// Two rows of four characters.
    medium: [&'static str; 2],
    /// Pictures of 6 and 8 dots a side: `#` is the piece's colour, `+` a shadow, `o` a highlight.
    pictures: [&'static str; 2],
}

pub const HERO: Sprite = Sprite {
    small: ["••", "@@"],
    is_chip: true,
    medium: ["▐••▌", "▐▀▀▌"],
    pictures: [
        "..oo.. ..oo.. ###### #.##.# ..++.. .+..+.",
        "...oo..# ..oooo.# ...oo..# .####### #.####.. #.####.. ..+..+.. .++..++.",
    ],
};

pub const DRAGON: Sprite = Sprite {
    small: ["▼▼", "DD"],
    is_chip: true,
    medium: ["█▄▄█", "▐▼▼▌"],
    pictures: [
        "#....# ###### #o##o# ###### .#++#. .o..o.",
        "#......# ##.##.## .######. #oo##oo# ######## .##++##. .######. ..o..o..",
    ],
};

pub const KEY: Sprite = Sprite {
    small: ["o╖", "K="],
    is_chip: false,
    medium: ["O━┳┓", "    "],
    pictures: [
        "...... ###... #.#### ###.+# .....# ......",
        "........ .##..... #..#.... #..##### #..#.#.# .##..+.+ ........ ........",
    ],
};

pub const ORB: Sprite = Sprite {
    small: ["()", "()"],
    is_chip: true,
    medium: ["▄()▄", "▀██▀"],
    pictures: [
        "...... ..##.. .#o##. .###+. ..++.. ......",
        "........ ..####.. .#oo###. .#o####. .#####+. .####++. ..++++.. ........",
    ],
};

pub const LOCKED_EXIT: Sprite = Sprite {
    small: ["╫╫", "E#"],
    is_chip: false,
    medium: ["EXIT", "╫╫╫╫"],
    pictures: [
        ".####. #+#+## #+#+## ###o## #+#+## #+#+##",
        "..####.. .#+#+#+. #+#+#+## ######## #+#oo+## ###oo### #+#+#+## #+#+#+##",
    ],
};

pub const OPEN_EXIT: Sprite = Sprite {
    small: ["EX", "EX"],
    is_chip: true,
    medium: ["EXIT", "OPEN"],
    pictures: [
        ".####. ##oo## #oooo# #oooo# #oooo# #oooo#",
        "..####.. .##oo##. ##oooo## #oooooo# #oooooo# #oooooo# #oooooo# #oooooo#",
    ],
};

impl Sprite {
    fn small_style(&self, colour: Color, theme: &Theme) -> Style {
        if self.is_chip { theme.chip(colour) } else { bold(colour) }
    }

    pub fn span(&self, colour: Color, theme: &Theme) -> Span<'static> {
        Span::styled(self.small[usize::from(theme.display.ascii)], self.small_style(colour, theme))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, lattice: &Lattice, cell: Cell, colour: Color, theme: &Theme) {
        let (corner, side) = (lattice.corner(cell), lattice.pitch.body.0);
        canvas.fill(corner, lattice.pitch.body, ' ', Style::new().bg(theme.floor()));
        let style = self.small_style(colour, theme);
        if side == 2 || theme.is_plain() {
            if self.is_chip {
                canvas.fill(corner, lattice.pitch.body, ' ', style);
            }
            return canvas.centre(lattice.middle(cell), &self.span(colour, theme).content, style);
        }
        if side == 4 {
            for (y, row) in (0..).zip(self.medium) {
                for (x, glyph) in (0..).zip(row.chars()) {
                    canvas.put(
                        corner.shifted(x, y),
                        glyph,
                        if "█▀▄▌▐".contains(glyph) { colour.into() } else { style },
                    );
                }
            }
            return;
        }
        let (picture, scale) = if side == 8 { (1, 1) } else { (0, side / 6) };
        canvas.picture(corner.in_dots(), self.pictures[picture], scale, |letter| match letter {
            '#' => Some(colour),
            '+' => Some(theme.tint(colour, 0.5)),
            'o' => Some(mix(colour, Color::from_u32(0xffffff), 0.75)),
            _ => None,
        });
    }
}
