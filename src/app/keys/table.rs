//! Every binding.

use super::binding::Action::{self, Dash, Go, Pick};
use super::binding::Key::{self, Arrow, Char, ShiftArrow};
use super::binding::{Binding, action};
use crate::game::Move;
use crate::maze::Direction::{East, North, South, West};
use crate::session::Command;

#[rustfmt::skip]
pub const MOVE: Binding = Binding::new("←↑↓→", "move", &[
    (Arrow(North), Go(North)), (Char('w'), Go(North)), (Char('k'), Go(North)),
    (Arrow(East),  Go(East)),  (Char('d'), Go(East)),  (Char('l'), Go(East)),
    (Arrow(South), Go(South)), (Char('s'), Go(South)), (Char('j'), Go(South)),
    (Arrow(West),  Go(West)),  (Char('a'), Go(West)),  (Char('h'), Go(West)),
]).also("WASD, HJKL");

#[rustfmt::skip]
pub const UP_DOWN: Binding = Binding::new("↑↓", "move", &[
    (Arrow(North), Go(North)), (Char('w'), Go(North)), (Char('k'), Go(North)),
    (Arrow(South), Go(South)), (Char('s'), Go(South)), (Char('j'), Go(South)),
]).also("W S, K J");

#[rustfmt::skip]
pub const LEFT_RIGHT: Binding = Binding::new("←→", "step", &[
    (Arrow(East), Go(East)), (Char('d'), Go(East)), (Char('l'), Go(East)),
    (Arrow(West), Go(West)), (Char('a'), Go(West)), (Char('h'), Go(West)),
]).also("A D, H L");

#[rustfmt::skip]
pub const DASH: Binding = Binding::new("Shift+arrow", "run", &[
    (ShiftArrow(North), Dash(North)), (ShiftArrow(East), Dash(East)),
    (ShiftArrow(South), Dash(South)), (ShiftArrow(West), Dash(West)),
    (Char('g'), Action::PrepareDash),
]).also("G, then a move");

#[rustfmt::skip]
pub const PICK: Binding = Binding::new("Digit", "pick", &[
    (Char('1'), Pick('1')), (Char('2'), Pick('2')), (Char('3'), Pick('3')), (Char('4'), Pick('4')),
    (Char('5'), Pick('5')), (Char('6'), Pick('6')), (Char('7'), Pick('7')), (Char('8'), Pick('8')),
    (Char('9'), Pick('9')), (Char('0'), Pick('0')), (Char('c'), Pick('C')), (Char('p'), Pick('P')),
]).also("an entry's own key");

pub const WAIT: Binding =
    Binding::new("Space", "wait", &[(Char(' '), Action::Wait), (Char('.'), Action::Wait)]).also(".");
pub const UNDO: Binding =
    Binding::new("U", "undo", &[(Char('u'), Action::Undo), (Key::Backspace, Action::Undo)]).also("Backspace");
pub const REDO: Binding = Binding::new("Y", "redo", &[(Char('y'), Action::Redo)]);
pub const HINT: Binding = Binding::new("Tab", "hint", &[(Key::Tab, Action::Hint)]);
pub const SOLUTION: Binding = Binding::new("O", "solution", &[(Char('o'), Action::Solution)]);
pub const REVIEW: Binding = Binding::new("V", "review", &[(Char('v'), Action::Review)]);
pub const RESTART: Binding = Binding::new("R", "restart", &[(Char('r'), Action::Restart)]);
pub const NEW_LEVEL: Binding = Binding::new("N", "new level", &[(Char('n'), Action::NewLevel)]);
pub const OVERVIEW: Binding = Binding::new("M", "overview", &[(Char('m'), Action::Overview)]);
pub const CHOOSE: Binding = Binding::new("Enter", "choose", &[(Key::Enter, Action::Choose)]);
pub const FIELDS: Binding = Binding::new(
    "↑↓",
    "field",
    &[(Arrow(North), Go(North)), (Arrow(South), Go(South)), (Key::Tab, Go(South))],
)
.also("Tab");
pub const ERASE: Binding =
    Binding::new("Backspace", "erase", &[(Key::Backspace, Action::Erase), (Key::CtrlU, Action::EraseAll)])
        .also("Ctrl-U for all");
pub const PLAY_PAUSE: Binding =
    Binding::new("Space", "play", &[(Char(' '), Action::PlayPause), (Char('.'), Action::PlayPause)])
        .also(".");
pub const JUMP: Binding =
    Binding::new("Home End", "jump", &[(Key::Home, Action::First), (Key::End, Action::Last)]);
pub const LEAP: Binding = Binding::new(
    "PgUp PgDn",
    "leap",
    &[(Key::PageUp, Action::LeapBack), (Key::PageDown, Action::LeapForward)],
);

#[rustfmt::skip]
pub const SPEED: Binding = Binding::new("+ -", "speed", &[
    (Char('+'), Action::Faster), (Char('='), Action::Faster),
    (Char('-'), Action::Slower), (Char('_'), Action::Slower),
]);

pub const GHOST: Binding = Binding::new("B", "best route", &[(Char('b'), Action::Ghost)]);
pub const SWITCH: Binding = Binding::new("Tab", "switch", &[(Key::Tab, Action::Switch)]);
pub const HELP: Binding = Binding::new("?", "help", &[(Char('?'), Action::Help)]);
pub const CLOSE: Binding =
    Binding::new("Enter", "close", &[(Key::Enter, Action::Back), (Char('?'), Action::Back)]).also("?");
pub const BACK: Binding = Binding::new("Esc", "back", &[(Key::Esc, Action::Back)]);
pub const QUIT: Binding = Binding::new("Q", "quit", &[(Char('q'), Action::Quit)]).also("Ctrl-C");
/// In a text field, Q is a letter like any other.
pub const QUIT_FIELD: Binding = Binding::new("Ctrl-C", "quit", &[(Key::CtrlC, Action::Quit)]);

/// What the keys of every scrolling list end with.
pub const LIST_TAIL: [Binding; 5] = [JUMP.in_bar(false), LEAP.in_bar(false), HELP, BACK, QUIT];

pub fn is_quit(key: Key) -> bool {
    action(&[QUIT], key).is_some()
}

/// The key that gives a game a command, as messages name it.
pub fn key_for(command: Command) -> String {
    let label = match command {
        Command::Move(Move::Step(North)) => "↑",
        Command::Move(Move::Step(East)) => "→",
        Command::Move(Move::Step(South)) => "↓",
        Command::Move(Move::Step(West)) => "←",
        Command::Move(Move::Wait) => WAIT.label,
        Command::Dash(_) => DASH.label,
        Command::Undo => UNDO.label,
        Command::Redo | Command::FollowOldPath => REDO.label,
        Command::Restart => RESTART.label,
        Command::Hint | Command::NextMove => HINT.label,
        Command::ShowSolution => SOLUTION.label,
        Command::NameLosingMove => REVIEW.label,
        Command::Rewind => CHOOSE.label,
    };
    label.to_owned()
}
