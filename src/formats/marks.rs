//! The letters that other people's mazes have for a start and a goal.

pub(super) fn is_start_mark(c: char) -> bool {
    matches!(c, 'S' | 'A' | 'P' | '^')
}

pub(super) fn is_mark(c: char) -> bool {
    is_start_mark(c) || matches!(c, 'E' | 'G' | 'B' | 'F')
}

/// A ghost or a capsule.
pub(super) fn is_pacman_floor(c: char) -> bool {
    matches!(c, 'G' | '1'..='4' | 'O')
}
