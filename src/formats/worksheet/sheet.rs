//! Several levels to a page, with one key. More pages follow below, each as high as a printed one.

use super::board::Board;
use super::finding::Finding;
use super::page::{
    Column, GAP, GREATEST_HEIGHT, MARGIN, Room, WIDTH, document, fitted, solution_in_words, task,
};
use crate::modes::dragon::Breed;
use crate::modes::english::{capitalised, with_article};
use crate::modes::{Level, Piece, Puzzle};

/// Columns and rows, the fullest first.
const LAYOUTS: [(usize, usize); 3] = [(2, 3), (2, 2), (1, 2)];
/// About 5 mm. With less, there is no room for a pencil.
const SMALLEST_CELL: f64 = 22.0;
const TITLE_SIZE: f64 = 17.0;
const TEXT_SIZE: f64 = 12.0;
/// It leaves exactly one of our pages on the paper, so that no maze is cut in two.
const PAPER: &str = "<style>@page { size: A4; margin: 22.5mm 15mm }</style>\n";

struct Exercise<'a> {
    /// By this, an answer is matched to its maze.
    number: usize,
    level: &'a Level,
    finding: Option<&'a Finding>,
    board: Board,
}

/// A level with a finding has its route drawn in.
pub fn write_sheet(levels: &[(Level, Option<Finding>)]) -> String {
    let exercises = (1..).zip(levels).map(|(number, (level, finding))| {
        let finding = finding.as_ref();
        let board = Board::of(&level.puzzle).with_route(
            level.puzzle.course(),
            finding,
            &format!("solution-{number}"),
        );
        Exercise { number, level, finding, board }
    });
    let exercises: Vec<Exercise<'_>> = exercises.collect();
    let mut rest = &exercises[..];
    let (mut body, mut height) = (PAPER.to_owned(), 0.0);
    while !rest.is_empty() {
        let (svg, taken) = fullest_page(rest);
        body += &format!("<g class=\"page\" transform=\"translate(0 {height})\">\n{svg}</g>\n");
        height += GREATEST_HEIGHT;
        rest = &rest[taken..];
    }
    document(&format!("{} mazes", levels.len()), height, &body)
}

/// With how many of the exercises it takes.
fn fullest_page(exercises: &[Exercise<'_>]) -> (String, usize) {
    for (cols, rows) in LAYOUTS {
        let taken = exercises.len().min(cols * rows);
        let (svg, smallest_cell) = page(&exercises[..taken], cols, rows);
        if taken > cols * (rows - 1) && smallest_cell >= SMALLEST_CELL {
            return (svg, taken);
        }
    }
    (page(&exercises[..1], 1, 1).0, 1)
}

/// With the size of its smallest cell.
fn page(exercises: &[Exercise<'_>], cols: usize, rows: usize) -> (String, f64) {
    let key = key(exercises);
    let key_top = GREATEST_HEIGHT - MARGIN - key.height;
    let across = (WIDTH - MARGIN) / cols as f64;
    let down = (key_top - MARGIN) / rows as f64;
    let (mut svg, mut smallest_cell) = (String::new(), f64::MAX);
    for (place, exercise) in exercises.iter().enumerate() {
        let (left, top) = (MARGIN + (place % cols) as f64 * across, MARGIN + (place / cols) as f64 * down);
        let (drawn, cell) = exercise.draw(Room { left, top, width: across - MARGIN, height: down - GAP });
        svg += &drawn;
        smallest_cell = smallest_cell.min(cell);
    }
    (svg + &key.placed(MARGIN, key_top), smallest_cell)
}

/// A dragon's number differs from maze to maze, so each maze names its own breeds.
fn key(exercises: &[Exercise<'_>]) -> Column {
    let mut key = Column::default();
    let mut explained: Vec<&Piece> = Vec::new();
    for (symbol, piece) in exercises.iter().flat_map(|exercise| &exercise.board.key) {
        if !explained.contains(piece) {
            let is_a_breed = Breed::ALL.into_iter().any(|breed| breed.piece() == *piece);
            key.add_key_entry(if is_a_breed { "" } else { symbol }, piece);
            explained.push(piece);
        }
    }
    key
}

impl Exercise<'_> {
    /// With the size of a cell.
    fn draw(&self, room: Room) -> (String, f64) {
        // Its words are set as wide as a page, and then shrunk to the room.
        let scale = room.width / (WIDTH - 2.0 * MARGIN);
        let mut words = Column::default();
        words.add_text(&format!("{}. {}", self.number, self.level.title()), TITLE_SIZE / scale, 1);
        let answer = self.finding.into_iter().flat_map(|finding| solution_in_words(self.level, finding));
        for paragraph in std::iter::once(task(self.level) + &breeds(self.level)).chain(answer) {
            words.add_text(&paragraph, TEXT_SIZE / scale, 4);
        }
        let Room { left, top, height, .. } = room;
        let heading =
            format!("<g transform=\"translate({left:.1} {top:.1}) scale({scale:.4})\">\n{}</g>\n", words.svg);
        let used = words.height * scale;
        let (board, cell) = fitted(&self.board, Room { top: top + used, height: height - used, ..room });
        (heading + &board, cell)
    }
}

/// Such as " The dragon is a hunter."
fn breeds(level: &Level) -> String {
    let Puzzle::Dragon(maze) = &level.puzzle else { return String::new() };
    let breeds = maze.dragons().iter().map(|dragon| with_article(dragon.breed.piece().name));
    breeds
        .enumerate()
        .map(|(index, breed)| format!(" {} is {breed}.", capitalised(&maze.dragon_name(index))))
        .collect()
}
