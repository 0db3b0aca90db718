//! The forms that other programs give their mazes.

use mazeward::formats::{ReadOptions, draw_path, import_bytes, write_level};
use mazeward::maze::{Dice, Grid, Maze, Spot, carve};
use mazeward::modes::{Level, Mode};
use proptest::prelude::*;

use crate::support::forms::{WallTiles, as_people_save_it};
use crate::support::levels::any_puzzle;
use crate::support::{best_moves, level, path, refusal, seeded};

const BOXES: [&str; 4] = [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ╵╶╰╷│╭├╴╯─┴╮┤┬┼", " ╨╞╚╥║╔╠╡╝═╩╗╣╦╬"];
const NONE: ReadOptions = ReadOptions { from: None, to: None, wall: None };

/// With a few loops, and a way in at the top left and out at the bottom right.
fn random_maze(dice: &mut Dice) -> (Maze, WallTiles) {
    let maze = carve(Grid::new(dice.within(4..=9), dice.within(5..=12)), false, dice.below(3), dice);
    let mut tiles = WallTiles::of(&maze);
    tiles.0[0][1] = false;
    let bottom = tiles.0.last_mut().unwrap();
    let way_out = bottom.len() - 2;
    bottom[way_out] = false;
    (maze, tiles)
}

fn read(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<Level, String> {
    import_bytes(bytes.as_ref(), options).map_err(|error| error.to_string())
}

fn with_wall(wall: char) -> ReadOptions {
    ReadOptions { wall: Some(wall.into()), ..NONE }
}

#[track_caller]
fn assert_is_the_maze(text: &str, maze: &Maze) {
    for bytes in as_people_save_it(text) {
        let level =
            read(&bytes, NONE).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&bytes)));
        let course = level.puzzle.course();
        assert_eq!(
            (&course.maze, course.start, course.goals()),
            (maze, 0, &[maze.grid().area() - 1][..]),
            "{text}"
        );
    }
    assert!(read(text, with_wall('-')).unwrap_err().contains("--wall is only for tile mazes"), "{text}");
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, options: ReadOptions, says: &str) -> String {
    let message = refusal(bytes, options);
    assert!(message.contains(says), "{message}");
    message
}

proptest! {
    #![proptest_config(seeded(75))]

    #[test]
    fn a_maze_drawn_with_posts_reads_back(seed: u64, width in 1..6_usize, post in "[+o]") {
        let (maze, tiles) = random_maze(&mut Dice::new(seed));
        let post = post.parse().unwrap();
        assert_is_the_maze(&tiles.with_posts(post, |_| width), &maze);
        assert_is_the_maze(&tiles.with_posts(post, |col| 1 + (col * width) % 4), &maze);
        assert_is_the_maze(&format!("{} {}\n{}", maze.grid().rows, maze.grid().cols, tiles.with_posts(post, |_| 2)), &maze);
    }

    #[test]
    fn a_maze_drawn_with_box_characters_reads_back(seed: u64, style in 0..3_usize, width in 0..5_usize, is_compact: bool) {
        let (maze, tiles) = random_maze(&mut Dice::new(seed));
        assert_is_the_maze(&tiles.with_boxes(BOXES[style], width, is_compact), &maze);
    }

    /// There are no glyphs for the end of a double line, so programs draw it as a whole one.
    #[test]
    fn a_maze_drawn_with_double_lines_reads_back(seed: u64, width in 1..5_usize) {
        let (maze, tiles) = random_maze(&mut Dice::new(seed));
        let text = tiles.with_boxes(BOXES[3], width, false).replace(['╨', '╥'], "║").replace(['╞', '╡'], "═");
        assert_is_the_maze(&text, &maze);
    }

    #[test]
    fn a_maze_drawn_with_underscores_reads_back(seed: u64, width in 1..3_usize, fills_gaps: bool) {
        let (maze, tiles) = random_maze(&mut Dice::new(seed));
        assert_is_the_maze(&tiles.with_underscores(width, fills_gaps), &maze);
    }

    #[test]
    fn hex_walls_read_back(seed: u64) {
        let (maze, tiles) = random_maze(&mut Dice::new(seed));
        let (x, y) = (maze.grid().cols - 1, maze.grid().rows - 1);
        let closed = WallTiles::of(&maze).as_hex();
        assert_is_the_maze(&tiles.as_hex(), &maze);
        assert_is_the_maze(&format!("{closed}\n0,0\n{x},{y}\nEEEE\n"), &maze);
        assert_is_the_maze(&format!("{closed}(0, 0)\n({x}, {y})\n"), &maze);
    }

    #[test]
    fn rows_in_brackets_and_digits_read_back(seed: u64) {
        let (_, tiles) = random_maze(&mut Dice::new(seed));
        let expected = level(&tiles.as_rows("#", " ", "").join("\n"));
        let list = |rows: Vec<String>, gap: &str| format!("[{gap}[{}]{gap}]\n", rows.join(&format!("],{gap}[")));
        let forms = [
            (list(tiles.as_rows("1", "0", ","), ""), with_wall('1')),
            (list(tiles.as_rows("0", "1", ",\n"), "\n"), with_wall('0')),
            (list(tiles.as_rows("\"#\"", "\" \"", ",\n"), "\n"), NONE),
            (format!("maze = {}", list(tiles.as_rows("'X'", "'.'", ", "), "\n  ").replace("]\n  ]", "],\n]")), NONE),
            (tiles.as_rows("2", "0", ",").join("\n") + "\n", with_wall('2')),
            (tiles.as_rows("1", "0", "").join("\n") + "\n", with_wall('1')),
            (tiles.as_rows("W", "-", "").join("\n") + "\n", with_wall('w')),
        ];
        for (text, options) in forms {
            for bytes in as_people_save_it(&text) {
                prop_assert_eq!(read(bytes, options), Ok(expected.clone()), "{}", text);
            }
            if options != NONE {
                assert_refused(&text, NONE, "--wall");
            }
        }
    }

    #[test]
    fn what_solve_prints_is_refused_with_that_cause(seed: u64, mode in 0..3_usize) {
        let puzzle = any_puzzle(Mode::ALL[mode], &mut Dice::new(seed));
        let course = puzzle.course();
        let route = mazeward::maze::route::Finder::Robot.find(course).unwrap_or_default();
        let marked = draw_path(&puzzle, course.maze.walk(course.start, route));
        if marked.contains('+') {
            assert_refused(&marked, NONE, "+ marks");
            assert_refused(format!("{}\n\nBest: 5 coins in 2 moves\nMoves: EE\n", marked.trim_end()), NONE, "+ marks");
        }
    }
}

#[test]
fn marks_in_a_drawing_win_over_its_openings() {
    assert_eq!(best_moves(&level("+  +--+\n|G    |\n+--+  +\n| S   |\n+--+  +")), "ENW");
    assert_eq!(best_moves(&level("┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘")), "SEN");
    assert_eq!(best_moves(&level("+--+--+\nG     |\n+--+  +\n|     |\n+S +--+")), "ENW");
}

#[test]
fn a_title_that_touches_a_maze_is_not_part_of_it() {
    for maze in [
        "o---o---o\n| S   G |\no---o---o",
        "┌───┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘",
        "3 4\n####\n#SG#\n####",
    ] {
        for title in ["_____", "a + b", "C++", "2024 10", "10"] {
            assert_eq!(level(&format!("{title}\n{maze}")), level(maze), "{title}");
        }
    }
}

#[test]
fn neighbouring_open_tiles_of_the_border_are_one_opening() {
    assert_eq!(best_moves(&level("  ###\n    #\n### #\n#    \n#### ")).len(), 7);
    assert_refused("# ###\n#    \n### #", NONE, "--from");
}

#[test]
fn a_slip_in_a_drawing_or_in_hex_is_pointed_at() {
    let slips = [
        ("+--+--+\n|S  G |\n+- +--+", "line 3, column 2: this is half a wall"),
        ("+---+---+\n|S    G |\n+--+----+", "line 3"),
        ("+--+--+\n|S  | G|\n+--+--+", "line 2"),
        ("+--+--+\n|S * G|\n+--+--+", "line 2, column 4"),
        ("D53B93\n95442A\n8193EA\nC46C56", "disagree"),
        ("D53B93\n95442A\n83Z3EA\nC46C56", "line 3, column 3"),
        ("D53B93\n95442A\n8393E\nC46C56", "ragged"),
        ("D53B93\n95442A\n8393EA\nC46C56\n\n0,0\n3,5", "line 7"),
        ("[[\"#\", \"S\"],\n [\"#\" \"E\"]]", "line 2"),
        ("[[1, 0, 1], [1, 0]]", "ragged"),
    ];
    for (text, says) in slips {
        assert_refused(text, NONE, says);
    }
}

#[test]
fn numbers_between_the_size_and_the_grid_need_both_options() {
    let from = Some(Spot { row: 1, col: 0 });
    let to = Some(Spot { row: 1, col: 4 });
    for (grid, wall) in [("*****\n     \n*****", None), ("1 1 1 1 1\n0 0 0 0 0\n1 1 1 1 1", Some('1'.into()))]
    {
        for numbers in ["0 1\n4 1", "0 1 4 1"] {
            let text = format!("3 5\n{numbers}\n{}", grid.replace("     \n", ".....\n"));
            assert_refused(&text, ReadOptions { wall, ..NONE }, "--from ROW,COL and --to");
            assert_refused(&text, ReadOptions { wall, from, to: None }, "--from ROW,COL and --to");
            assert_eq!(best_moves(&read(&text, ReadOptions { wall, from, to }).unwrap()), "EEEE");
        }
    }
}

#[test]
fn pacmans_numbered_ghosts_are_floor() {
    assert_eq!(best_moves(&level("%%%%%%%%\n%P1234.%\n%%%%%%%%")), "EEEEE");
}

#[test]
fn what_is_no_maze_is_told_so_and_offered_no_option() {
    let dice = &mut Dice::new(1);
    let binary: Vec<u8> = (0..256).map(|_| dice.below(16) as u8).collect();
    let texts = [
        "x,y\n0,0\n0,1\n1,1\n2,1\n3,4\n",
        "row,col,wall\n0,0,1\n0,1,0\n0,2,1\n1,0,1\n1,1,0\n1,2,1\n2,0,1\n2,1,0\n",
        "-------\n|S    |\n|---  |\n|E    |\n-------\n",
        "#-#-#\n|S  |\n#-# #\n|E  |\n#-#-#\n",
        "/\\/\\//\n\\\\/\\/\\\n//\\/\\/\n",
        "12 7\n0 15\n33 2\n8 8\n",
        "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",0,0,0,1\n\"(10, 1)\",1,0,1,0\n",
        "[[0, 0], [0, 1], [2, 1], [3, 4]]",
        "{\"width\": 3, \"cells\": [{\"north\": true}]}",
        " __  __\n|  \\/  | __ _ _______\n| |\\/| |/ _` |_  / _ \\\n| |  | | (_| |/ /  __/\n|_|  |_|\\__,_/___\\___|\n",
        "███╗   ███╗ █████╗\n████╗ ████║██╔══██╗\n██╔████╔██║███████║\n██║╚██╔╝██║██╔══██║\n╚═╝     ╚═╝╚═╝  ╚═╝\n",
        "╔╦╗╔═╗╔═╗╔═╗\n║║║╠═╣╔═╝║╣\n╩ ╩╩ ╩╚═╝╚═╝\n",
        "+-------+-----+\n| north | 12  |\n+-------+-----+\n| south | 345 |\n+-------+-----+\n",
        "Notes on mazes\n\nThey have walls, and a way through.\n***\nThat is all that there is to say.\n",
    ];
    for bytes in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([binary]) {
        let message = assert_refused(bytes, NONE, "not a maze in any known form");
        assert!(!message.contains("--"), "{message}");
    }
}

#[test]
fn no_damage_to_a_form_makes_a_reader_panic_or_suggest_a_wall_that_cannot_read_it() {
    let likely: Vec<char> = "\n\n  ,[]\"'()+-|_.oSG#0019AF─│┌┼╵\x1b\0".chars().collect();
    let mut files: Vec<_> =
        path("tests/cases/forms").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let samples: Vec<Vec<u8>> = files.into_iter().map(|file| std::fs::read(file).unwrap()).collect();
    let dice = &mut Dice::new(1);
    let mut opened = 0;
    for _ in 0..20_000 {
        let mut bytes = samples[dice.below(samples.len())].clone();
        for _ in 0..dice.within(1..=3) {
            let start = dice.within(0..=bytes.len());
            let end = bytes.len().min(start + [0, 1, 1, 3, 20, 999][dice.below(6)]);
            let noise: String = (0..dice.below(3)).map(|_| likely[dice.below(likely.len())]).collect();
            bytes.splice(start..end, noise.bytes());
        }
        let ends = ReadOptions {
            from: Some(Spot { row: 1, col: 1 }),
            to: Some(Spot { row: 1, col: 2 }),
            wall: None,
        };
        match read(&bytes, if dice.below(2) == 0 { ends } else { NONE }) {
            Ok(read) => {
                opened += 1;
                assert_eq!(level(&write_level(&read)), read);
            }
            Err(message) => {
                assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
                if let Some(wall) = message.split_once("--wall '").and_then(|(_, rest)| rest.chars().next()) {
                    let next = import_bytes(&bytes, with_wall(wall));
                    assert!(next.err().is_none_or(|error| error.asks_for_an_option()), "{message}");
                }
            }
        }
    }
    assert!(opened > 500, "{opened}");
}
