//! How each piece of the dragon maze looks, at whatever size its cell has.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::ui::canvas::{Canvas, Point, Region};
use crate::ui::theme::{Theme, bold, mix};

const WHITE: Color = Color::from_u32(0xffffff);

/// How a piece looks at each size.
///
/// In a picture, `#` is the piece's colour and `.` a gap. `O` and `o` are highlights, and `=` and `+` shadows.
/// With no colour, `o` and `+` become gaps, so that eyes and bars still show.
pub(super) struct Sprite {
    /// Two characters.
    pub small: &'static str,
    pub small_ascii: &'static str,
    /// One character, for when a figure stands on the piece.
    pub badge: char,
    /// Whether its text is drawn on a patch of its colour.
    pub is_chip: bool,
    /// Two rows of four characters, with `_` for a gap.
    pub medium: [&'static str; 2],
    /// A picture of six dots a side.
    pub picture_6: &'static str,
    /// A picture of eight dots a side.
    pub picture_8: &'static str,
}

/// A sprite in the colour that it has now.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub sprite: &'static Sprite,
    pub colour: Color,
}

impl Piece {
    pub fn draw(self, canvas: &mut Canvas<'_>, body: Region, floor: Color, theme: &Theme) {
        canvas.fill_region(body, ' ', Style::new().bg(floor));
        match body.size.width {
            _ if theme.display.ascii => self.draw_small(canvas, body, theme),
            2 => self.draw_small(canvas, body, theme),
            4 => self.draw_medium(canvas, body.corner, theme),
            6 => self.draw_picture(canvas, body.corner, self.sprite.picture_6, theme),
            _ => self.draw_picture(canvas, body.corner, self.sprite.picture_8, theme),
        }
    }

    /// Shows this piece in the corner of a cell where a figure stands on it.
    pub fn draw_badge(self, canvas: &mut Canvas<'_>, body: Region, theme: &Theme) {
        let corner = body.corner.shifted(body.size.width - 1, body.size.height - 1);
        if body.size.height == 1 {
            canvas.put(corner, self.sprite.badge, theme.chip(self.colour));
        } else {
            canvas.write(corner.shifted(-1, 0), self.small_text(theme), theme.chip(self.colour));
        }
    }

    pub fn small_look(self, theme: &Theme) -> Span<'static> {
        Span::styled(self.small_text(theme), self.text_style(theme))
    }

    fn draw_small(self, canvas: &mut Canvas<'_>, body: Region, theme: &Theme) {
        let style = self.text_style(theme);
        if self.sprite.is_chip {
            canvas.fill_region(body, ' ', style);
        }
        canvas.centre(body.middle(), self.small_text(theme), style);
    }

    fn draw_medium(self, canvas: &mut Canvas<'_>, corner: Point, theme: &Theme) {
        for (y, row) in (0..).zip(self.sprite.medium) {
            for (x, glyph) in (0..).zip(row.chars()).filter(|&(_, glyph)| glyph != '_') {
                // A chip is reverse video, which would turn a block inside out.
                let is_block = "█▀▄▌▐".contains(glyph);
                let style = if is_block { self.colour.into() } else { self.text_style(theme) };
                canvas.put(corner.shifted(x, y), glyph, style);
            }
        }
    }

    fn draw_picture(self, canvas: &mut Canvas<'_>, corner: Point, rows: &str, theme: &Theme) {
        canvas.picture(corner.in_dots(), rows, 1, |letter| match letter {
            '.' => None,
            'o' | '+' if theme.display.no_colour => None,
            _ if theme.display.no_colour => Some(self.colour),
            'o' => Some(mix(self.colour, WHITE, 0.65)),
            'O' => Some(mix(self.colour, theme.ink, 0.65)),
            '+' | '=' => Some(theme.tint(self.colour, 0.55)),
            _ => Some(self.colour),
        });
    }

    fn small_text(self, theme: &Theme) -> &'static str {
        if theme.display.ascii { self.sprite.small_ascii } else { self.sprite.small }
    }

    fn text_style(self, theme: &Theme) -> Style {
        if self.sprite.is_chip { theme.chip(self.colour) } else { bold(self.colour) }
    }
}

pub(super) const HERO: Sprite = Sprite {
    small: "@†",
    small_ascii: "@/",
    badge: '@',
    is_chip: true,
    medium: ["▐@†▌", "▐▀▀▌"],
    picture_6: "
        ..O..O
        .###.O
        #.#.##
        ..#...
        .#.#..
        .#.#..",
    picture_8: "
        ..OO..O.
        ..OO..O.
        .####.O.
        #.##.###
        #.##..=.
        ..##....
        .#..#...
        .#..#...",
};

pub(super) const DRAGON: Sprite = Sprite {
    small: "D<",
    small_ascii: "D<",
    badge: 'D',
    is_chip: true,
    medium: ["▄_D<", "▀██_"],
    picture_6: "
        ...#..
        =..#O#
        ==.###
        .=##..
        ####..
        .#.#..",
    picture_8: "
        ....#...
        ....###.
        =...#o##
        ==..###.
        ===.##OO
        .=###...
        #####...
        ..#.#...",
};

pub(super) const KEY: Sprite = Sprite {
    small: "o╖",
    small_ascii: "K=",
    badge: 'K',
    is_chip: false,
    medium: ["O━┳┓", "    "],
    picture_6: "
        ......
        ###...
        #.####
        ###.+#
        .....#
        ......",
    picture_8: "
        ........
        .##.....
        #..#....
        #..#####
        #..#.#.#
        .##..+.+
        ........
        ........",
};

pub(super) const ORB: Sprite = Sprite {
    small: "()",
    small_ascii: "()",
    badge: 'o',
    is_chip: false,
    medium: ["▄██▄", "▀██▀"],
    picture_6: "
        ......
        ..##..
        .#o##.
        .###+.
        ..++..
        ......",
    picture_8: "
        ........
        ..####..
        .#oo###.
        .#o####.
        .#####+.
        .####++.
        ..++++..
        ........",
};

pub(super) const LOCKED_EXIT: Sprite = Sprite {
    small: "╫╫",
    small_ascii: "E#",
    badge: 'E',
    is_chip: false,
    medium: ["EXIT", "╫╫╫╫"],
    picture_6: "
        .####.
        #+#+##
        #+#+##
        ###o##
        #+#+##
        #+#+##",
    picture_8: "
        ..####..
        .#+#+#+.
        #+#+#+##
        ########
        #+#oo+##
        ###oo###
        #+#+#+##
        #+#+#+##",
};

pub(super) const OPEN_EXIT: Sprite = Sprite {
    small: "EX",
    small_ascii: "EX",
    badge: 'E',
    is_chip: true,
    medium: ["EXIT", "OPEN"],
    picture_6: "
        .####.
        ##oo##
        #oooo#
        #oooo#
        #oooo#
        #oooo#",
    picture_8: "
        ..####..
        .##oo##.
        ##oooo##
        #oooooo#
        #oooooo#
        #oooooo#
        #oooooo#
        #oooooo#",
};

pub(super) const CRACKED_WALL: Sprite = Sprite {
    small: "╱╲",
    small_ascii: "%%",
    badge: '%',
    is_chip: true,
    medium: ["╲╱╲ ", " ╲╱╲"],
    picture_6: "
        ##.###
        ##+.##
        ###.#.
        .#.+.#
        #.####
        #+.###",
    picture_8: "
        ###.####
        ###.+###
        ####.##.
        .##+..+#
        #..+##.#
        ###.####
        ##.+####
        ##.#####",
};

pub(super) const PLATE: Sprite = Sprite {
    small: "[]",
    small_ascii: "[]",
    badge: ']',
    is_chip: false,
    medium: ["╔══╗", "╚══╝"],
    picture_6: "
        ......
        .####.
        .#oo#.
        .#oo#.
        .####.
        ......",
    picture_8: "
        ........
        .######.
        .#++++#.
        .#+oo+#.
        .#+oo+#.
        .#++++#.
        .######.
        ........",
};

pub(super) const SHUT_GATE: Sprite = Sprite {
    small: "┃┃",
    small_ascii: "||",
    badge: '|',
    is_chip: true,
    medium: ["┃┃┃┃", "┃┃┃┃"],
    picture_6: "
        ######
        #+##+#
        #+##+#
        #+##+#
        #+##+#
        ######",
    picture_8: "
        ########
        #+#++#+#
        #+#++#+#
        ########
        #+#++#+#
        #+#++#+#
        #+#++#+#
        ########",
};

pub(super) const OPEN_GATE: Sprite = Sprite {
    small: "::",
    small_ascii: "::",
    badge: ':',
    is_chip: false,
    medium: ["┏  ┓", "┗  ┛"],
    picture_6: "
        ##..##
        #....#
        ......
        ......
        #....#
        ##..##",
    picture_8: "
        ##....##
        #......#
        ........
        ........
        ........
        ........
        #......#
        ##....##",
};
