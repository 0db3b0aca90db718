//! Level to text.

use super::{coin, dragon, dungeon};
use crate::maze::Cell;
use crate::modes::{Level, Puzzle};

/// A level file that reads back as the same level.
pub fn write_level(level: &Level) -> String {
    let mut text = match &level.puzzle {
        Puzzle::Dragon(maze) => dragon::write_header(maze),
        Puzzle::Coin(_) | Puzzle::Dungeon(_) => String::new(),
    };
    text += &draw(&level.puzzle, |_| None);

    let settings = write_settings(level);
    if settings.is_empty() {
        text.truncate(text.trim_end().len());
        return text + "\n";
    }
    // A dungeon that does not wrap ends in a blank line of its own.
    if !text.ends_with("\n\n") {
        text.push('\n');
    }
    text + &settings
}

fn write_settings(level: &Level) -> String {
    let mut text = match &level.puzzle {
        Puzzle::Coin(_) => String::new(),
        Puzzle::Dungeon(dungeon) => dungeon::write_settings(dungeon),
        Puzzle::Dragon(maze) => dragon::write_settings(maze),
    };
    if let Some(name) = &level.name {
        text += &format!("name: {name}\n");
    }
    if let Some(author) = &level.author {
        text += &format!("author: {author}\n");
    }
    if let Some(tip) = &level.tip {
        text += &format!("tip: {tip}\n");
    }
    text
}

/// A puzzle's grid in its native notation. Where `mark` gives a character, it replaces the cell's own.
pub fn draw(puzzle: &Puzzle, mark: impl Fn(Cell) -> Option<char>) -> String {
    match puzzle {
        Puzzle::Coin(maze) => coin::draw(maze, mark),
        Puzzle::Dungeon(dungeon) => dungeon::draw(dungeon, mark),
        Puzzle::Dragon(maze) => dragon::draw(maze, mark),
    }
}

/// A puzzle's grid with `+` on each cell of a path but the start and the goal.
pub fn draw_path(puzzle: &Puzzle, path: impl IntoIterator<Item = Cell>) -> String {
    let course = puzzle.course();
    let mut is_marked = vec![false; course.grid().area()];
    for cell in path {
        is_marked[cell] = cell != course.start && !course.is_goal(cell);
    }
    // A dragon maze's pieces stay in view, since the route makes no sense without them.
    let is_piece = |cell| match puzzle {
        Puzzle::Dragon(maze) => dragon::is_piece(maze, cell),
        _ => false,
    };
    draw(puzzle, |cell| (is_marked[cell] && !is_piece(cell)).then_some('+'))
}
