//! Reading and writing level files.

use mazeward::formats::{ReadOptions, decode, import_text, write_level};
use mazeward::maze::{Dice, Grid, Spot};
use mazeward::modes::{Level, Mode};
use proptest::prelude::*;

use crate::support::forms::as_people_save_it;
use crate::support::levels::any_puzzle;
use crate::support::{best_moves, generated, level, path, refusal, seeded};

#[track_caller]
fn assert_refused(text: &str, words: &[&str]) {
    let message = refusal(text, ReadOptions::default());
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

fn samples() -> Vec<Vec<u8>> {
    let folders = ["bad", "coin", "dragon", "dungeon", "foreign", "saved"];
    let files = folders.iter().flat_map(|folder| path("tests/cases").join(folder).read_dir().unwrap());
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().map(|path| std::fs::read(path).unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn what_is_written_reads_back_however_it_is_saved(seed: u64, mode in 0..3_usize) {
        let original = Level::new(any_puzzle(Mode::ALL[mode], &mut Dice::new(seed)));
        let text = write_level(&original);
        prop_assert_eq!(&level(&text), &original, "{}", text);
        for bytes in as_people_save_it(&text) {
            prop_assert_eq!(write_level(&level(&decode(&bytes))), text.clone(), "{}", decode(&bytes));
        }
    }

    #[test]
    fn a_name_and_a_tip_read_back(name in "[a-zA-Z0-9é:#|]([ -~]{0,20}[!-~])?", mode in 0..3_usize) {
        let puzzle = any_puzzle(Mode::ALL[mode], &mut Dice::new(1));
        let original = Level { name: Some(name.clone()), tip: Some(name), ..Level::new(puzzle) };
        prop_assert_eq!(level(&write_level(&original)), original);
    }

    #[test]
    fn a_tile_maze_reads_the_same_in_any_dress(seed: u64, wall in "[#X*%█]", floor in "[ .]", marks in "[SA^][EGBF]", gap in " ?") {
        let dice = &mut Dice::new(seed);
        let grid = Grid::new(dice.within(4..=9), dice.within(4..=9));
        let is_edge = |Spot { row, col }| row % (grid.rows - 1) == 0 || col % (grid.cols - 1) == 0;
        let mut tiles: Vec<char> = (0..grid.area()).map(|cell| if is_edge(grid.spot(cell)) || dice.below(3) == 0 { 'X' } else { '.' }).collect();
        (tiles[grid.cell(1, 1)], tiles[grid.area() - grid.cols - 2]) = ('H', 'E');
        let plain: String = tiles.chunks(grid.cols).map(|row| String::from_iter(row) + "\n").collect();
        let dress = |tile| match tile {
            '\n' => "\n".to_owned(),
            _ => [&wall, &floor, &marks[..1], &marks[1..]]["X.HE".find(tile).unwrap()].to_owned() + &gap,
        };
        let dressed: String = plain.chars().map(dress).collect();
        for bytes in as_people_save_it(&dressed) {
            prop_assert_eq!(write_level(&level(&decode(&bytes))), write_level(&level(&plain)), "{}", decode(&bytes));
        }
    }
}

#[test]
fn no_damage_to_a_file_makes_a_reader_panic_or_pass_on_a_control_character() {
    const LIKELY: &[u8] = b"\n\n\r\t  ,;:#X*%.SDEHKFGPo+-|0019\x1b\x07\xff\xc3\0";
    let (samples, dice) = (samples(), &mut Dice::new(1));
    let (mut opened, mut refused) = (0, 0);
    for _ in 0..20_000 {
        let mut bytes = samples[dice.below(samples.len())].clone();
        for _ in 0..dice.within(1..=4) {
            let start = dice.within(0..=bytes.len());
            let end = bytes.len().min(start + [0, 1, 1, 9, 999][dice.below(5)]);
            let noise: Vec<u8> = (0..dice.below(3))
                .map(
                    |_| if dice.below(9) == 0 { dice.word() as u8 } else { LIKELY[dice.below(LIKELY.len())] },
                )
                .collect();
            bytes.splice(start..end, noise);
        }
        let spot =
            |dice: &mut Dice| (dice.below(6) == 0).then(|| Spot { row: dice.below(9), col: dice.below(9) });
        let options = ReadOptions {
            from: spot(dice),
            to: spot(dice),
            wall: "#1 ".chars().nth(dice.below(20)).map(Into::into),
        };
        let shown = match import_text(&decode(&bytes), options) {
            Ok(read) => {
                opened += 1;
                assert_eq!(level(&write_level(&read)), read, "{}", decode(&bytes));
                write_level(&read)
            }
            Err(error) => {
                refused += 1;
                error.to_string()
            }
        };
        assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{shown:?}");
    }
    assert!(opened > 500 && refused > 500, "{opened} opened, {refused} refused");
}

#[test]
fn generated_levels_read_back() {
    for id in ["coin-hard-1", "dungeon-hard-1", "dragon-hard-1"] {
        assert_eq!(level(&write_level(&generated(id))).puzzle, generated(id).puzzle);
    }
}

#[test]
fn each_example_in_the_manual_opens_and_can_be_won() {
    let manual = std::fs::read_to_string(path("docs/level-files.md")).unwrap();
    let examples: Vec<Level> =
        manual.split("```").filter_map(|block| block.strip_prefix("text")).map(level).collect();
    assert_eq!(examples.iter().map(Level::mode).collect::<Vec<_>>(), Mode::ALL);
    assert!(examples.iter().all(|example| !best_moves(example).is_empty()));
}

#[test]
fn an_error_shows_the_line_and_marks_the_column() {
    let error = import_text("XXXXX\nXH.KX\nX.?.E\nXXXXX\n", ReadOptions::default()).unwrap_err().to_string();
    assert!(error.starts_with("line 3, column 3: ") && error.ends_with("\n    X.?.E\n      ^"), "{error}");
}

#[test]
fn a_few_marks_in_even_columns_are_not_a_spaced_grid() {
    assert_eq!(best_moves(&level("  # B\nA #\n#\n")).len(), 7);
    assert_eq!(best_moves(&level("S   #\n# # #\n#   E")).len(), 6);
    assert_eq!(best_moves(&level("S   G\n#   #\n")), "EEEE");
    assert_eq!(best_moves(&level("# # #\nS   G\n# # #\n")), "EE");
}

#[test]
fn a_spreadsheets_empty_rows_are_skipped_but_a_second_maze_is_not() {
    assert_eq!(level("S,2,3\r\r\n4,#,6\n,,\n7,8,D\n"), level("S 2 3\n4 # 6\n7 8 D"));
    assert_refused("S 2\n3 D\n\nS 4\n5 D", &["line 4", "second start"]);
}

#[test]
fn with_a_named_wall_everything_else_is_floor_and_a_title_is_still_a_title() {
    let grid = |text: &str, wall: char| {
        let (from, to) = (Some(Spot { row: 0, col: 0 }), Some(Spot { row: 1, col: 2 }));
        let read = import_text(text, ReadOptions { from, to, wall: Some(wall.into()) });
        read.map(|level| level.puzzle.course().grid().to_string()).unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(grid("-#---\n-----\n--#--\n-----", '#'), "4 x 5");
    assert_eq!(grid("_____\n.#...\n..#..", '#'), "3 x 5");
    assert_eq!(grid("Deep\n0010\n1000\n0110", '1'), "3 x 4");
    assert_eq!(grid("(0,0,1),\n(1,0,0),", '1'), "2 x 3");
    assert_eq!(grid("3 1 0 0\n0 1 0 1\n0 0 0 2", '1'), "3 x 4");
    assert_eq!(grid("2 3\n0 1 0\n0 0 0", '1'), "2 x 3");
    assert!(grid("[[0. 0. 1.]\n [1. 0. 0.]]", '1').contains("one digit to a tile"));
    assert_eq!(grid("[[0,0,1],[1,0,0]]", '1'), "2 x 3");
    assert!(grid("{{0,0,1},{1,0,0}}", '1').contains("one row to a line"));
}

#[test]
fn a_title_that_looks_like_another_forms_tiles_is_a_title() {
    for grid in ["XXXXXXX\nXH..K.X\nX.XXX.E\nXF..D.X\nXXXXXXX", "S 10 1\n1 # 10\n100 1 D"] {
        assert_eq!(level(&format!("Easy\n{grid}")), level(grid));
    }
}

#[test]
fn a_size_line_vouches_for_rows_of_nothing_but_spaces() {
    assert_eq!(best_moves(&level("4 5\nS#  E\n #   \n ### \n     \n")), "SSSEEEENNN");
}

#[test]
fn nothing_that_matters_is_skipped_as_prose() {
    for header in ["2 4 3 # rows cols time", "2x4 3", "2 4\n3", "2\n4\n3"] {
        assert_refused(&format!("{header}\nH..E\nXXXX"), &["line 1", "\"2 4 3\""]);
    }
    assert_refused("type octile\nheight 2\nwidth 3\n.@.\n...", &["line 1", "map"]);
    assert_refused("0--0\n\nS--0--E", &["ragged"]);
    assert_refused("S,5,\n,7,D", &["line 2", "empty cell"]);
}

#[test]
fn a_grid_past_its_limit_is_refused_by_name() {
    let rows =
        |first: &str, row: &str, count: usize| format!("{first}\n{}", format!("{row}\n").repeat(count));
    assert_refused(&rows("S D", "1 2", 64), &["64 x 64"]);
    assert_refused(&rows("HDE", "...", 64), &["64 x 64"]);
    assert_refused(&rows("S#G", "#..", 2048), &["2,048"]);
    assert_refused(&rows(&format!("S{}G", "#".repeat(1023)), &".".repeat(1025), 1023), &["1,048,576"]);
    assert_refused("HDFFFFFE", &["orb"]);
    assert_eq!(level(&rows("S#G", "#..", 2047)).puzzle.course().grid(), Grid::new(2048, 3));
}

#[test]
fn a_title_that_is_spelt_with_tiles_stays_a_title() {
    let grids = ["XXXXXXXX\nXH.D.K.E\nXXXXXXXX", "########\n#P....G#\n########"];
    for title in ["Hedgehog", "HEDGEHOG", "hedgehog", "Good Dog", "Gecko", "Hodgepodge", "Codex", "Pogo.Hop"]
    {
        for grid in grids {
            assert_eq!(level(&format!("{title}\n{grid}")), level(grid), "{title}");
        }
        assert_eq!(level(&format!("3 8 0\n{title}\n{}", grids[0])), level(grids[0]), "{title}");
    }
}

#[test]
fn a_top_row_of_mostly_new_pieces_is_a_row() {
    for text in ["XXCCCXX\nXH.D..E", "..PGO..\nH.D...E", "2 4 0\nCPGO\nHD.E", "H.PGO.E"] {
        let rows = text.lines().filter(|line| !line.starts_with('2')).count();
        assert_eq!(level(text).puzzle.course().grid().rows, rows, "{text}");
    }
}

#[test]
fn wrong_dragons_and_cracked_walls_are_refused_with_their_line() {
    assert_refused("XXXXXXX\nXHDDDDE\nXXXXXXX", &["line 2, column 6", "fourth dragon"]);
    assert_refused("XXXXXXXXXXXX\nXHCCCCCCCCCE", &["line 2, column 11", "ninth cracked wall"]);
    assert_refused("XHD.DE\n\ndragon: swift swift swift", &["line 3", "3 breeds for 2 dragons"]);
    assert_refused("XHD.DE\n\ndragon: swift wyvern", &["line 3, column 15", "wyvern"]);
    assert_eq!(level("XHD.DE\nDragon: Swift, swift"), level("XHD.DE\ndragon: swift"));
}

#[test]
fn wrong_dungeon_pieces_are_refused_with_their_cause_and_line() {
    const DUNGEON: &str = "S--0--0--E\n|  |\n0  0  0  0\n\ntreasure: 1,0 1 0 0\n";
    let wrong = [
        ("oil: 1,1 3", "needs a torch"),
        ("oil: 0,2 3\ntorch: 5", "tunnel"),
        ("oil: 0,0 3\ntorch: 5", "Start"),
        ("oil: 1,1 0\ntorch: 5", "from 1"),
        ("oil: 1,1\ntorch: 5", "such as 2,0 5"),
        ("oil: 7,7 1\ntorch: 5", "outside"),
        ("bridge: 0,2 S", "no passage leads south"),
        ("bridge: 0,1 up", "N, E, S or W"),
        ("thief: 1,0", "treasure"),
        ("thief: 0,3", "End"),
    ];
    for (setting, cause) in wrong {
        assert_refused(&format!("{DUNGEON}{setting}"), &["line 6", cause]);
    }
    assert_refused(&format!("{DUNGEON}bridge: 0,1 S\nbridge: 1,1 north"), &["line 7", "already"]);
    assert_refused(&format!("{DUNGEON}thief: 0,1\nthief: 0,2"), &["line 7", "second time"]);
    assert_refused(&format!("S{}--E\n\nthief: 0,1", "--0".repeat(31)), &["32 x 32"]);
}

#[test]
fn the_order_and_the_end_that_a_bridge_is_named_from_make_no_other_level() {
    let with = |settings| level(&format!("S--0--E\n\n{settings}"));
    assert_eq!(with("bridge: 0,2 w\nbridge: 0, 1 West"), with("bridge: 0,0 E\nbridge: 0,1 E"));
}
