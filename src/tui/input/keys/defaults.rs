//! Every action that can be given other keys: its name, where it applies and its usual keys.

use super::bindings::Action::{self, Dash, Go};
use super::key::Key::{self, Arrow, Char, Ctrl, ShiftArrow};
use crate::maze::Direction::{East, North, South, West};

/// A set of kinds of screen. Two actions may share a key only if they never apply on the same kind.
pub(super) type Places = u8;

const MENUS: Places = 1;
const GAME: Places = 1 << 1;
const VIEWER: Places = 1 << 2;
const EDITOR: Places = 1 << 3;
const SHELF: Places = 1 << 4;
const EVERYWHERE: Places = Places::MAX;

pub(super) struct DefaultKeys {
    pub action: Action,
    /// As in the keys file.
    pub name: &'static str,
    pub places: Places,
    pub keys: &'static [Key],
}

const fn row(action: Action, name: &'static str, places: Places, keys: &'static [Key]) -> DefaultKeys {
    DefaultKeys { action, name, places, keys }
}

pub(super) const DEFAULT_KEYS: &[DefaultKeys] = &[
    row(Go(North), "up", EVERYWHERE, &[Arrow(North), Char('w'), Char('k')]),
    row(Go(South), "down", EVERYWHERE, &[Arrow(South), Char('s'), Char('j')]),
    row(Go(West), "left", EVERYWHERE, &[Arrow(West), Char('a'), Char('h')]),
    row(Go(East), "right", EVERYWHERE, &[Arrow(East), Char('d'), Char('l')]),
    row(Action::Choose, "choose", EVERYWHERE, &[Key::Enter]),
    row(Action::Back, "back", EVERYWHERE, &[Key::Esc]),
    row(Action::Help, "help", EVERYWHERE, &[Char('?')]),
    row(Action::Quit, "quit", EVERYWHERE, &[Char('q'), Ctrl('c')]),
    row(Dash(North), "run_up", GAME | EDITOR, &[ShiftArrow(North)]),
    row(Dash(South), "run_down", GAME | EDITOR, &[ShiftArrow(South)]),
    row(Dash(West), "run_left", GAME | EDITOR, &[ShiftArrow(West)]),
    row(Dash(East), "run_right", GAME | EDITOR, &[ShiftArrow(East)]),
    row(Action::PrepareDash, "run", GAME, &[Char('g')]),
    row(Action::Wait, "wait", GAME, &[Char(' '), Char('.')]),
    row(Action::WalkOut, "walk_out", GAME, &[Char('f')]),
    row(Action::Undo, "undo", GAME | EDITOR, &[Char('u'), Key::Backspace]),
    row(Action::Redo, "redo", GAME | EDITOR, &[Char('y')]),
    row(Action::Hint, "hint", GAME, &[Key::Tab]),
    row(Action::Solution, "solution", GAME | EDITOR, &[Char('o')]),
    row(Action::Review, "review", GAME, &[Char('v')]),
    row(Action::Restart, "restart", GAME | MENUS, &[Char('r')]),
    row(Action::Rewind, "rewind", GAME, &[Char('b')]),
    row(Action::Descend, "descend", GAME, &[Char('x')]),
    row(Action::NewLevel, "new_level", GAME, &[Char('n')]),
    row(Action::WatchRobot, "watch_robot", GAME, &[Char('p')]),
    row(Action::Copy, "copy", GAME | EDITOR | SHELF, &[Char('c')]),
    row(Action::Overview, "overview", GAME | VIEWER, &[Char('m')]),
    row(Action::Continue, "continue", MENUS, &[Char('c')]),
    row(Action::PreviousGame, "previous_game", MENUS, &[Char('p')]),
    row(Action::Switch, "switch", MENUS | VIEWER | EDITOR, &[Key::Tab]),
    row(Action::First, "first", MENUS | VIEWER, &[Key::Home]),
    row(Action::Last, "last", MENUS | VIEWER, &[Key::End]),
    row(Action::LeapBack, "leap_back", MENUS | VIEWER | EDITOR, &[Key::PageUp]),
    row(Action::LeapForward, "leap_forward", MENUS | VIEWER | EDITOR, &[Key::PageDown]),
    row(Action::PlayPause, "pause", VIEWER, &[Char(' '), Char('.')]),
    row(Action::Faster, "faster", VIEWER, &[Char('+'), Char('=')]),
    row(Action::Slower, "slower", VIEWER, &[Char('-'), Char('_')]),
    row(Action::Ghost, "best_route", VIEWER, &[Char('b')]),
    row(Action::PreviousMaze, "previous_maze", VIEWER, &[Char('p')]),
    row(Action::TryMaze, "try_maze", VIEWER, &[Char('t')]),
    row(Action::Edit, "edit", MENUS | GAME | VIEWER, &[Char('e')]),
    row(Action::Test, "test", EDITOR | GAME | SHELF, &[Char('t')]),
    row(Action::Paint, "paint", EDITOR, &[Char(' '), Char('.')]),
    row(Action::Pen, "pen", EDITOR, &[Char('g')]),
    // Macs call Backspace "delete". The editor offers this action first, so there that key does not undo.
    row(Action::Erase, "erase", EDITOR, &[Key::Delete, Key::Backspace]),
    row(Action::More, "more", EDITOR, &[Char('+'), Char('=')]),
    row(Action::Less, "less", EDITOR, &[Char('-'), Char('_')]),
    row(Action::Harder, "harder", EDITOR, &[Char('x')]),
    row(Action::Easier, "easier", EDITOR, &[Char('e')]),
    row(Action::Remarks, "remarks", EDITOR, &[Char('i')]),
    row(Action::Flip, "flip", EDITOR, &[Char('m')]),
    row(Action::FlipOver, "flip_over", EDITOR, &[Char('v')]),
    row(Action::Turn, "turn", EDITOR, &[Char('r')]),
    row(Action::Shift, "shift", EDITOR, &[Char('n')]),
    row(Action::Details, "details", EDITOR, &[Char('p')]),
    row(Action::Save, "save", EDITOR, &[Ctrl('s')]),
    row(Action::SaveAs, "save_as", EDITOR, &[Char('f')]),
    row(Action::Discard, "discard", EDITOR | MENUS | GAME, &[Ctrl('d')]),
];

/// As in the keys file.
pub fn action_names() -> Vec<&'static str> {
    DEFAULT_KEYS.iter().map(|default| default.name).collect()
}

/// These keep their meaning whatever the keys file says, so that every menu can always be worked.
pub(super) fn is_fixed(key: Key) -> bool {
    matches!(key, Arrow(_) | Key::Enter | Key::Esc | Ctrl('c'))
}

impl Action {
    /// Such as "leap back". A digit's has none.
    pub fn words(self) -> String {
        DEFAULT_KEYS
            .iter()
            .find(|default| default.action == self)
            .map_or("", |default| default.name)
            .replace('_', " ")
    }
}
