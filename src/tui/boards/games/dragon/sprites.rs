//! How each piece of the dragon maze looks, at whatever size its cell has.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::tui::widgets::canvas::{Canvas, Extent, Point, Region};
use crate::tui::widgets::theme::{Theme, bold, mix};

const WHITE: Color = Color::from_u32(0xffffff);

/// How a piece looks at each size.
///
/// In a picture, `#` is the piece's colour and `.` a gap. `O` and `o` are highlights, and `=` and `+` shadows.
/// Where colours cannot be blended, `o` and `+` become gaps, so that eyes and bars still show.
pub(super) struct Sprite {
    /// Two characters.
    pub small: &'static str,
    pub small_ascii: &'static str,
    /// Whether its text is drawn on a patch of its colour.
    pub is_chip: bool,
    /// Two rows of three characters, with `_` for a gap.
    pub narrow: [&'static str; 2],
    /// The same, of four characters.
    pub medium: [&'static str; 2],
    /// A picture of six dots a side.
    pub picture_6: &'static str,
    /// A picture of eight dots a side.
    pub picture_8: &'static str,
}

/// Which of its looks a sprite has in a cell.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Small,
    Rows([&'static str; 2]),
    Picture(&'static str),
}

impl Sprite {
    pub fn form(&self, size: Extent, theme: &Theme) -> Form {
        match size.width {
            _ if theme.display.ascii || size.height < 2 => Form::Small,
            3 => Form::Rows(self.narrow),
            4 => Form::Rows(self.medium),
            6 => Form::Picture(self.picture_6),
            _ => Form::Picture(self.picture_8),
        }
    }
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
        match self.sprite.form(body.size, theme) {
            Form::Small => self.draw_small(canvas, body, theme),
            Form::Rows(rows) => self.draw_rows(canvas, body.corner, rows, theme),
            Form::Picture(rows) => self.draw_picture(canvas, body.corner, rows, theme),
        }
    }

    /// Shows this piece in the corner of a cell where a figure stands on it.
    pub fn draw_badge(self, canvas: &mut Canvas<'_>, body: Region, theme: &Theme) {
        let corner = body.corner.shifted(body.size.width - 1, body.size.height - 1);
        if body.size.height == 1 {
            canvas.put(corner, self.initial(theme), theme.chip(self.colour));
        } else {
            canvas.write(corner.shifted(-1, 0), self.small_text(theme), theme.chip(self.colour));
        }
    }

    /// The first of its two characters, for where there is room for only one.
    pub fn initial(self, theme: &Theme) -> char {
        self.small_text(theme).chars().next().unwrap_or(' ')
    }

    pub fn small_look(self, theme: &Theme) -> Span<'static> {
        Span::styled(self.small_text(theme), self.text_style(theme))
    }

    /// As much of it as one line can show.
    pub fn look(self, size: Extent, theme: &Theme) -> Line<'static> {
        let [top, _] = match self.sprite.form(size, theme) {
            Form::Small => return self.small_look(theme).into(),
            Form::Rows(rows) => rows,
            Form::Picture(_) => self.sprite.medium,
        };
        top.replace('_', " ")
            .chars()
            .map(|glyph| Span::styled(glyph.to_string(), self.glyph_style(glyph, theme)))
            .collect()
    }

    fn draw_small(self, canvas: &mut Canvas<'_>, body: Region, theme: &Theme) {
        let style = self.text_style(theme);
        if self.sprite.is_chip {
            canvas.fill_region(body, ' ', style);
        }
        canvas.centre(body.middle(), self.small_text(theme), style);
    }

    fn draw_rows(self, canvas: &mut Canvas<'_>, corner: Point, rows: [&str; 2], theme: &Theme) {
        for (y, row) in (0..).zip(rows) {
            for (x, glyph) in (0..).zip(row.chars()).filter(|&(_, glyph)| glyph != '_') {
                canvas.put(corner.shifted(x, y), glyph, self.glyph_style(glyph, theme));
            }
        }
    }

    fn draw_picture(self, canvas: &mut Canvas<'_>, corner: Point, rows: &str, theme: &Theme) {
        canvas.picture(corner.in_dots(), rows, 1, |letter| match letter {
            '.' => None,
            'o' | '+' if !theme.has_blends() => None,
            _ if !theme.has_blends() => Some(self.colour),
            'o' => Some(mix(self.colour, WHITE, 0.65)),
            'O' => Some(mix(self.colour, theme.ink, 0.65)),
            '+' | '=' => Some(theme.tint(self.colour, 0.55)),
            _ => Some(self.colour),
        });
    }

    fn small_text(self, theme: &Theme) -> &'static str {
        if theme.display.ascii { self.sprite.small_ascii } else { self.sprite.small }
    }

    fn glyph_style(self, glyph: char, theme: &Theme) -> Style {
        // A chip is reverse video, which would turn a block inside out.
        let is_block = "█▀▄▌▐".contains(glyph);
        if is_block { self.colour.into() } else { self.text_style(theme) }
    }

    fn text_style(self, theme: &Theme) -> Style {
        if self.sprite.is_chip { theme.chip(self.colour) } else { bold(self.colour) }
    }
}

pub(super) const HERO: Sprite = Sprite {
    small: "@†",
    small_ascii: "@/",
    is_chip: true,
    narrow: ["▐@†", "▐▀▌"],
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

pub(super) const STALKER: Sprite = Sprite {
    small: "D<",
    small_ascii: "D<",
    is_chip: true,
    narrow: ["▄D<", "▀█▀"],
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

pub(super) const HUNTER: Sprite = Sprite {
    small: "H<",
    small_ascii: "H<",
    is_chip: true,
    narrow: ["▄H<", "█▀█"],
    medium: ["▄▄H<", "█▀█_"],
    picture_6: "
        ......
        =..#..
        =..#O#
        ######
        ####..
        #..#..",
    picture_8: "
        ........
        =...#...
        =...###.
        .=..#o##
        .#######
        .#####OO
        .#####..
        .#...#..",
};

/// Its letter is for its wings.
pub(super) const SWIFT: Sprite = Sprite {
    small: "W<",
    small_ascii: "W<",
    is_chip: true,
    narrow: ["▀W<", "▄█_"],
    medium: ["▀▄W<", "▄█▀_"],
    picture_6: "
        =.=...
        ===.#.
        .==#O#
        ..####
        ####..
        ......",
    picture_8: "
        =..=....
        ==.==...
        =====.#.
        .====#o#
        ..==####
        ..####..
        ####....
        ........",
};

pub(super) const KEY: Sprite = Sprite {
    small: "o╖",
    small_ascii: "K=",
    is_chip: false,
    narrow: ["O┳┓", "   "],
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
    is_chip: false,
    narrow: ["▄█▄", "▀█▀"],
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
    is_chip: false,
    narrow: ["╫╫╫", "╫╫╫"],
    medium: ["╫╫╫╫", "EXIT"],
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
    is_chip: true,
    narrow: ["EX ", "   "],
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
    is_chip: true,
    narrow: ["╲╱╲", "╱╲╱"],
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
    is_chip: false,
    narrow: ["╔═╗", "╚═╝"],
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
    is_chip: true,
    narrow: ["┃┃┃", "┃┃┃"],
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
    is_chip: false,
    narrow: ["┏ ┓", "┗ ┛"],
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
