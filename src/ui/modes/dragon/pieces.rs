//! How each piece of the dragon maze looks.

use super::sprite::Sprite;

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
