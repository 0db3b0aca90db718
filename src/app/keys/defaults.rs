//! Every action that can be given other keys: its name, where it applies and its usual keys.

use super::action::Action::{self, Dash, Go};
use super::key::Key::{self, Arrow, Char, Ctrl, ShiftArrow};
use crate::maze::Direction::{East, North, South, West};

/// A set of kinds of screen. Two actions may share a key only if they never apply on the same kind.
pub(super) type Places = u8;

const MENUS: Places = 1;
const GAME: Places = 1 << 1;
const VIEWER: Places = 1 << 2;
const EDITOR: Places = 1 << 3;
const EVERYWHERE: Places = Places::MAX;

pub(super) struct Usual {
    pub action: Action,
    /// As in the keys file.
    pub name: &'static str,
    pub places: Places,
    pub keys: &'static [Key],
}

const fn usual(action: Action, name: &'static str, places: Places, keys: &'static [Key]) -> Usual {
    Usual { action, name, places, keys }
}

pub(super) const USUAL: &[Usual] = &[
    usual(Go(North), "up", EVERYWHERE, &[Arrow(North), Char('w'), Char('k')]),
    usual(Go(South), "down", EVERYWHERE, &[Arrow(South), Char('s'), Char('j')]),
    usual(Go(West), "left", EVERYWHERE, &[Arrow(West), Char('a'), Char('h')]),
    usual(Go(East), "right", EVERYWHERE, &[Arrow(East), Char('d'), Char('l')]),
    usual(Action::Choose, "choose", EVERYWHERE, &[Key::Enter]),
    usual(Action::Back, "back", EVERYWHERE, &[Key::Esc]),
    usual(Action::Help, "help", EVERYWHERE, &[Char('?')]),
    usual(Action::Quit, "quit", EVERYWHERE, &[Char('q'), Ctrl('c')]),
    usual(Dash(North), "run_up", GAME | EDITOR, &[ShiftArrow(North)]),
    usual(Dash(South), "run_down", GAME | EDITOR, &[ShiftArrow(South)]),
    usual(Dash(West), "run_left", GAME | EDITOR, &[ShiftArrow(West)]),
    usual(Dash(East), "run_right", GAME | EDITOR, &[ShiftArrow(East)]),
    usual(Action::PrepareDash, "run", GAME, &[Char('g')]),
    usual(Action::Wait, "wait", GAME, &[Char(' '), Char('.')]),
    usual(Action::Undo, "undo", GAME | EDITOR, &[Char('u'), Key::Backspace]),
    usual(Action::Redo, "redo", GAME | EDITOR, &[Char('y')]),
    usual(Action::Hint, "hint", GAME, &[Key::Tab]),
    usual(Action::Solution, "solution", GAME | EDITOR, &[Char('o')]),
    usual(Action::Review, "review", GAME, &[Char('v')]),
    usual(Action::Restart, "restart", GAME | MENUS, &[Char('r')]),
    usual(Action::NewLevel, "new_level", GAME, &[Char('n')]),
    usual(Action::Copy, "copy", GAME | EDITOR, &[Char('c')]),
    usual(Action::Overview, "overview", GAME | VIEWER, &[Char('m')]),
    usual(Action::Continue, "continue", MENUS, &[Char('c')]),
    usual(Action::PreviousGame, "previous_game", MENUS, &[Char('p')]),
    usual(Action::PlainMaze, "plain_maze", MENUS, &[Char('m')]),
    usual(Action::Switch, "switch", MENUS | VIEWER | EDITOR, &[Key::Tab]),
    usual(Action::First, "first", MENUS | VIEWER, &[Key::Home]),
    usual(Action::Last, "last", MENUS | VIEWER, &[Key::End]),
    usual(Action::LeapBack, "leap_back", MENUS | VIEWER | EDITOR, &[Key::PageUp]),
    usual(Action::LeapForward, "leap_forward", MENUS | VIEWER | EDITOR, &[Key::PageDown]),
    usual(Action::PlayPause, "pause", VIEWER, &[Char(' '), Char('.')]),
    usual(Action::Faster, "faster", VIEWER, &[Char('+'), Char('=')]),
    usual(Action::Slower, "slower", VIEWER, &[Char('-'), Char('_')]),
    usual(Action::Ghost, "best_route", VIEWER, &[Char('b')]),
    usual(Action::Edit, "edit", MENUS | GAME | VIEWER, &[Char('e')]),
    usual(Action::Test, "test", EDITOR | GAME, &[Char('t')]),
    usual(Action::Paint, "paint", EDITOR, &[Char(' '), Char('.')]),
    usual(Action::Pen, "pen", EDITOR, &[Char('g')]),
    usual(Action::Erase, "erase", EDITOR, &[Key::Delete]),
    usual(Action::More, "more", EDITOR, &[Char('+'), Char('=')]),
    usual(Action::Less, "less", EDITOR, &[Char('-'), Char('_')]),
    usual(Action::Harder, "harder", EDITOR, &[Char('x')]),
    usual(Action::Details, "details", EDITOR, &[Char('p')]),
    usual(Action::Save, "save", EDITOR, &[Ctrl('s')]),
    usual(Action::SaveAs, "save_as", EDITOR, &[Char('f')]),
    usual(Action::Discard, "discard", EDITOR, &[Ctrl('d')]),
];

/// These keep their meaning whatever the keys file says, so that every menu can always be worked.
pub(super) fn is_fixed(key: Key) -> bool {
    matches!(key, Arrow(_) | Key::Enter | Key::Esc | Ctrl('c'))
}

impl Action {
    /// Such as "leap back". A digit's has none.
    pub fn words(self) -> String {
        USUAL.iter().find(|usual| usual.action == self).map_or("", |usual| usual.name).replace('_', " ")
    }
}
