//! Every piece that a level can have is in the help, the editor and the worksheet.

use std::collections::BTreeSet;

use mazeward::formats::{draw, write_worksheet};
use mazeward::game::Tally;
use mazeward::maze::{Dice, Direction, Spot};
use mazeward::modes::{Draft, Edit, Level, Mode, Piece, Puzzle, coin, dragon, dungeon};
use roxmltree::Document;

use crate::support::levels::any_puzzle;

/// The letters that fit on the line under the board.
const LINE: usize = 78;

fn table(mode: Mode) -> &'static [&'static Piece] {
    match mode {
        Mode::Coin => &coin::pieces::ALL,
        Mode::Dungeon => &dungeon::pieces::ALL,
        Mode::Dragon => &dragon::pieces::ALL,
    }
}

fn ids(pieces: impl IntoIterator<Item = &'static Piece>) -> BTreeSet<&'static str> {
    pieces.into_iter().map(|piece| piece.id).collect()
}

/// Between them they have every piece of the table, and no other.
fn puzzles(mode: Mode) -> Vec<Puzzle> {
    let dice = &mut Dice::new(1);
    let puzzles: Vec<Puzzle> = (0..60).map(|_| any_puzzle(mode, dice)).collect();
    assert_eq!(ids(puzzles.iter().flat_map(Puzzle::pieces)), ids(table(mode).iter().copied()));
    puzzles
}

#[test]
fn the_help_has_the_rule_of_every_piece_of_a_level() {
    for mode in Mode::ALL {
        let page = mode.words().help().replace('`', "");
        for puzzle in puzzles(mode) {
            let in_text = puzzle.start().rules_in_brief();
            for rule in puzzle.pieces().into_iter().filter_map(Piece::whole_rule) {
                assert!(page.contains(&rule), "{rule}\n{page}");
                assert!(in_text.contains(&rule), "{rule}\n{in_text}");
            }
        }
    }
}

#[test]
fn the_rules_of_each_game_fit_one_page_of_help() {
    for mode in Mode::ALL {
        let page = mode.words().help().replace("{walk_out}", "F").replace("{redo}", "Y");
        let lines = textwrap::wrap(page.trim_end(), 74);
        // A dragon maze's time limit takes one more.
        let room = if mode == Mode::Dragon { 20 } else { 21 };
        assert!(lines.len() <= room, "{}", lines.join("\n"));
    }
}

#[test]
fn a_rule_names_its_piece_and_fits_one_line() {
    for piece in Mode::ALL.into_iter().flat_map(table).filter(|piece| !piece.rule.is_empty()) {
        assert!(piece.rule.contains(piece.name) && piece.rule.len() <= LINE, "{}", piece.rule);
    }
}

#[test]
fn the_instructions_fit_one_line() {
    for puzzle in Mode::ALL.into_iter().flat_map(puzzles) {
        let instructions = puzzle.start().instructions(Tally { score: 1, moves: 1 });
        assert!(instructions.len() <= LINE, "{instructions}");
    }
}

#[test]
fn the_brushes_can_paint_every_piece() {
    for mode in Mode::ALL {
        let mut painted = Vec::new();
        for brush in 0..Draft::blank(mode).brushes().len() {
            let mut draft = Draft::blank(mode);
            // The torch is set among the details, and has no brush.
            draft.limit = Some(9);
            for col in [2, 2, 2, 0] {
                let spot = Spot { row: 2, col };
                let edit = if draft.brushes()[brush].joins {
                    Edit::Join { spot, way: Direction::West, brush }
                } else {
                    Edit::Paint { spot, brush }
                };
                draft = draft.edited(edit).unwrap();
                painted.extend(draft.puzzle().pieces());
            }
        }
        assert_eq!(ids(painted), ids(table(mode).iter().copied()));
    }
}

#[test]
fn a_worksheets_key_has_every_piece_of_its_level() {
    for puzzle in Mode::ALL.into_iter().flat_map(puzzles) {
        let svg = write_worksheet(&Level::new(puzzle.clone()), None);
        let document = Document::parse(&svg).unwrap();
        let key = document.root_element().last_element_child().unwrap();
        let lines = key.children().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
        let key = Vec::from_iter(lines).join(" ").to_lowercase();
        // Floor is bare paper. A maze may have no wall, and its gates are drawn only as they start.
        let is_drawn = |piece: &&Piece| match piece.id {
            "floor" => false,
            "wall" | "shut-gate" | "open-gate" => draw(&puzzle, |_| None).contains(piece.letter),
            _ => true,
        };
        for piece in puzzle.pieces().into_iter().filter(is_drawn) {
            let meaning = piece.whole_rule().unwrap_or(piece.name.to_owned());
            assert!(key.contains(&meaning.to_lowercase()), "{meaning}\n{key}");
        }
    }
}

#[test]
fn records_know_the_pieces_by_the_same_ids_for_ever() {
    let pieces = Mode::ALL.into_iter().flat_map(puzzles).flat_map(|puzzle| puzzle.pieces_to_introduce());
    let known: BTreeSet<&str> = pieces.map(|piece| piece.id).collect();
    let promised = "key stalker swift hunter rivals orb cracked-wall plate torch thief flask bridge";
    assert!(promised.split(' ').all(|id| known.contains(id)), "{known:?}");
}
