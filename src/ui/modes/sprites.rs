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
    /// Pictures of 4, 6 and 8 dots a side: `#` is the piece's colour, `+` a shadow, `o` a highlight.
    pictures: [&'static str; 3],
}

pub const HERO: Sprite = Sprite {
    small: ["••", "@@"],
    is_chip: true,
    pictures: [
        ".oo. #### .##. .++.",
        "..oo.. ..oo.. ###### #.##.# ..++.. .+..+.",
        "...oo..# ..oooo.# ...oo..# .####### #.####.. #.####.. ..+..+.. .++..++.",
    ],
};

pub const DRAGON: Sprite = Sprite {
    small: ["▼▼", "DD"],
    is_chip: true,
    pictures: [
        "#..# #### o##o .##.",
        "#....# ###### #o##o# ###### .#++#. .o..o.",
        "#......# ##.##.## .######. #oo##oo# ######## .##++##. .######. ..o..o..",
    ],
};

pub const KEY: Sprite = Sprite {
    small: ["o╖", "K="],
    is_chip: false,
    pictures: [
        ".... ##.. #### ##.#",
        "...... ###... #.#### ###.+# .....# ......",
        "........ .##..... #..#.... #..##### #..#.#.# .##..+.+ ........ ........",
    ],
};

pub const ORB: Sprite = Sprite {
    small: ["()", "()"],
    is_chip: false,
    pictures: [
        ".##. #o## ###+ .++.",
        "...... ..##.. .#o##. .###+. ..++.. ......",
        "........ ..####.. .#oo###. .#o####. .#####+. .####++. ..++++.. ........",
    ],
};

pub const LOCKED_EXIT: Sprite = Sprite {
    small: ["╫╫", "E#"],
    is_chip: false,
    pictures: [
        "#### #++# #oo# #++#",
        ".####. #+#+## #+#+## ###o## #+#+## #+#+##",
        "..####.. .#+#+#+. #+#+#+## ######## #+#oo+## ###oo### #+#+#+## #+#+#+##",
    ],
};

pub const OPEN_EXIT: Sprite = Sprite {
    small: ["»»", "E>"],
    is_chip: true,
    pictures: [
        "#### #oo# #oo# #oo#",
        ".####. ##oo## #oooo# #oooo# #oooo# #oooo#",
        "..####.. .##oo##. ##oooo## #oooooo# #oooooo# #oooooo# #oooooo# #oooooo#",
    ],
};

impl Sprite {
    fn small_style(&self, colour: Color, theme: &Theme) -> Style {
        if self.is_chip { theme.chip(colour) } else { bold(colour) }
    }

    pub fn span(&self, colour: Color, theme: &Theme) -> Span<'static> {
        Span::styled(self.small[usize::from(theme.abilities.ascii)], self.small_style(colour, theme))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, lattice: &Lattice, cell: Cell, colour: Color, theme: &Theme) {
        let (corner, side) = (lattice.corner(cell), lattice.pitch.body.0);
        canvas.fill(corner, lattice.pitch.body, ' ', Style::new().bg(theme.floor()));
        if side <= 4 || theme.is_plain() {
            let style = self.small_style(colour, theme);
            if self.is_chip {
                canvas.fill(corner, lattice.pitch.body, ' ', style);
            }
            return canvas.centre(lattice.middle(cell), &self.span(colour, theme).content, style);
        }
        let (picture, scale) = if side <= 8 { (side / 2 - 2, 1) } else { (1, side / 6) };
        canvas.picture(corner.in_dots(), self.pictures[picture as usize], scale, |letter| match letter {
            '#' => Some(colour),
            '+' => Some(theme.tint(colour, 0.5)),
            'o' => Some(mix(colour, Color::from_u32(0xffffff), 0.75)),
            _ => None,
        });
    }
}
