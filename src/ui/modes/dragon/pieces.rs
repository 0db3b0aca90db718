//! How each piece of the dragon maze looks.

use super::sprite::Sprite;

pub(super) const HERO: Sprite = Sprite {
    small: "••",
    small_ascii: "@@",
    is_chip: true,
    medium: ["▐••▌", "▐▀▀▌"],
    picture_6: "
        ..oo..
        ..oo..
        ######
        #.##.#
        ..++..
        .+..+.",
    picture_8: "
        ...oo..#
        ..oooo.#
        ...oo..#
        .#######
        #.####..
        #.####..
        ..+..+..
        .++..++.",
};

pub(super) const DRAGON: Sprite = Sprite {
    small: "▼▼",
    small_ascii: "DD",
    is_chip: true,
    medium: ["█▄▄█", "▐▼▼▌"],
    picture_6: "
        #....#
        ######
        #o##o#
        ######
        .#++#.
        .o..o.",
    picture_8: "
        #......#
        ##.##.##
        .######.
        #oo##oo#
        ########
        .##++##.
        .######.
        ..o..o..",
};

pub(super) const KEY: Sprite = Sprite {
    small: "o╖",
    small_ascii: "K=",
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
    is_chip: true,
    medium: ["▄()▄", "▀██▀"],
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
