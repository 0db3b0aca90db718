//! What the characters of a drawing stand for.

use crate::formats::lines::FileLine;
use crate::maze::Direction::{self, East, North, South, West};

/// The ways in which a character's lines leave its middle.
fn strokes(c: char) -> &'static [Direction] {
    match c {
        '-' | '_' | '─' | '━' | '═' => &[East, West],
        '|' | '│' | '┃' | '║' => &[North, South],
        '┌'..='┏' | '╒'..='╔' | '╭' => &[East, South],
        '┐'..='┓' | '╕'..='╗' | '╮' => &[South, West],
        '└'..='┗' | '╘'..='╚' | '╰' => &[North, East],
        '┘'..='┛' | '╛'..='╝' | '╯' => &[North, West],
        '├'..='┣' | '╞'..='╠' => &[North, East, South],
        '┤'..='┫' | '╡'..='╣' => &[North, South, West],
        '┬'..='┳' | '╤'..='╦' => &[East, South, West],
        '┴'..='┻' | '╧'..='╩' => &[North, East, West],
        '┼'..='╋' | '╪'..='╬' => &Direction::ALL,
        '╵' | '╹' => &[North],
        '╶' | '╺' => &[East],
        '╷' | '╻' => &[South],
        '╴' | '╸' => &[West],
        _ => &[],
    }
}

pub(super) fn reaches(c: char, way: Direction) -> bool {
    strokes(c).contains(&way)
}

pub(super) fn is_horizontal(c: char) -> bool {
    strokes(c) == [East, West]
}

pub(super) fn is_vertical(c: char) -> bool {
    strokes(c) == [North, South]
}

/// A post that says nothing of the walls that meet at it.
pub(super) fn is_bare_post(c: char) -> bool {
    matches!(c, '+' | 'O' | 'o' | '·' | '•')
}

/// A corner, a junction or the end of a wall.
pub(super) fn is_joint(c: char) -> bool {
    !strokes(c).is_empty() && !is_horizontal(c) && !is_vertical(c)
}

/// Where there are several kinds of these, they are all wall.
pub(super) fn is_a_line(c: char) -> bool {
    !strokes(c).is_empty() || matches!(c, '/' | '\\')
}

pub(super) fn is_drawing_character(c: char) -> bool {
    is_bare_post(c) || !strokes(c).is_empty()
}

/// Whether some lines begin as a drawing does, and have walls below that.
pub(super) fn looks_drawn(lines: &[FileLine<'_>]) -> bool {
    let [top, below @ ..] = lines else { return false };
    let top: Vec<char> = top.text.trim().chars().collect();
    let has =
        |lines: &[FileLine<'_>], test: fn(char) -> bool| lines.iter().any(|line| line.text.contains(test));
    if top.iter().any(|&c| is_bare_post(c)) {
        // A row of posts with no room between them is the wall of a tile maze.
        let is_solid = top.windows(2).any(|pair| pair.iter().all(|&c| is_bare_post(c)));
        return !is_solid && (has(lines, is_horizontal) || has(lines, is_vertical));
    }
    let is_a_top_wall = top.iter().any(|&c| is_horizontal(c) || is_joint(c)) && !top.contains(&'|');
    let has_a_left_wall = |line: &&FileLine<'_>| line.text.trim_start().starts_with(|c| reaches(c, North));
    let is_boxed = has(lines, is_joint) || top.contains(&'_');
    is_a_top_wall
        && is_boxed
        && !below.is_empty()
        && 2 * below.iter().filter(has_a_left_wall).count() >= below.len()
}
