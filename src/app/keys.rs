//! One table of bindings, which feeds input, the key bar and help.

use crate::maze::Direction::{self, East, North, South, West};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    CtrlC,
    CtrlU,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Run(Direction),
    RunNext,
    Wait,
    Undo,
    Redo,
    Hint,
    Solution,
    Review,
    Restart,
    New,
    Map,
    Choose,
    Pick(char),
    Type(char),
    Erase,
    EraseAll,
    PlayPause,
    First,
    Last,
    Leap { forward: bool },
    Faster,
    Slower,
    Ghost,
    Switch,
    Help,
    Back,
    Quit,
}

#[derive(Clone, Copy)]
pub struct Binding {
    /// As the key bar shows it.
    pub keys: &'static str,
    /// The other keys that do the same, which only help shows.
    pub also: &'static str,
    pub does: &'static str,
    pub in_bar: bool,
    /// Sees letters in lower case, and as they were typed.
    trigger: fn(Key, Key) -> Option<Action>,
}

impl Binding {
    pub(super) const fn to(self, does: &'static str) -> Self {
        Self { does, ..self }
    }

    pub(super) const fn in_bar(self, in_bar: bool) -> Self {
        Self { in_bar, ..self }
    }
}

pub(super) fn action(bindings: &[Binding], key: Key) -> Option<Action> {
    let folded = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
    let bound = bindings.iter().find_map(|binding| (binding.trigger)(folded, key));
    bound.or((key == Key::CtrlC).then_some(Action::Quit))
}

macro_rules! bindings {
    ($($name:ident: $keys:literal, $also:literal, $does:literal, { $($key:pat => $action:expr),+ })+) => {$(
        pub(super) const $name: Binding = Binding {
            keys: $keys,
            also: $also,
            does: $does,
            in_bar: true,
            trigger: |key, _| match key {
                $($key => Some($action),)+
                _ => None,
            },
        };
    )+};
}

bindings! {
    MOVE: "←↑↓→", "WASD, HJKL", "move", {
        Key::Arrow(direction) => Action::Go(direction),
        Key::Char('w' | 'k') => Action::Go(North), Key::Char('d' | 'l') => Action::Go(East),
        Key::Char('s' | 'j') => Action::Go(South), Key::Char('a' | 'h') => Action::Go(West)
    }
    UP_DOWN: "↑↓", "W S, K J", "move", {
        Key::Arrow(North) | Key::Char('w' | 'k') => Action::Go(North),
        Key::Arrow(South) | Key::Char('s' | 'j') => Action::Go(South)
    }
    LEFT_RIGHT: "←→", "A D, H L", "step", {
        Key::Arrow(West) | Key::Char('a' | 'h') => Action::Go(West),
        Key::Arrow(East) | Key::Char('d' | 'l') => Action::Go(East)
    }
    RUN: "Shift+arrow", "G, then a move", "run", { Key::ShiftArrow(direction) => Action::Run(direction), Key::Char('g') => Action::RunNext }
    WAIT: "Space", ".", "wait", { Key::Char(' ' | '.') => Action::Wait }
    UNDO: "U", "Backspace", "undo", { Key::Char('u') | Key::Backspace => Action::Undo }
    REDO: "Y", "", "redo", { Key::Char('y') => Action::Redo }
    HINT: "Tab", "", "hint", { Key::Tab => Action::Hint }
    SOLUTION: "O", "", "solution", { Key::Char('o') => Action::Solution }
    REVIEW: "V", "", "review", { Key::Char('v') => Action::Review }
    RESTART: "R", "", "restart", { Key::Char('r') => Action::Restart }
    NEW: "N", "", "new level", { Key::Char('n') => Action::New }
    MAP: "M", "", "overview", { Key::Char('m') => Action::Map }
    CHOOSE: "Enter", "", "choose", { Key::Enter => Action::Choose }
    PICK: "Digit", "an entry's own key", "pick", { Key::Char(key @ ('0'..='9' | 'c' | 'p')) => Action::Pick(key) }
    FIELDS: "↑↓", "Tab", "field", { Key::Arrow(direction @ (North | South)) => Action::Go(direction), Key::Tab => Action::Go(South) }
    ERASE: "Backspace", "Ctrl-U for all", "erase", { Key::Backspace => Action::Erase, Key::CtrlU => Action::EraseAll }
    PLAY_PAUSE: "Space", ".", "play", { Key::Char(' ' | '.') => Action::PlayPause }
    JUMP: "Home End", "", "jump", { Key::Home => Action::First, Key::End => Action::Last }
    LEAP: "PgUp PgDn", "", "leap", { Key::PageUp => Action::Leap { forward: false }, Key::PageDown => Action::Leap { forward: true } }
    SPEED: "+ -", "", "speed", { Key::Char('+' | '=') => Action::Faster, Key::Char('-' | '_') => Action::Slower }
    GHOST: "B", "", "best route", { Key::Char('b') => Action::Ghost }
    SWITCH: "Tab", "", "switch", { Key::Tab => Action::Switch }
    HELP: "?", "", "help", { Key::Char('?') => Action::Help }
    CLOSE: "Enter", "?", "close", { Key::Enter | Key::Char('?') => Action::Back }
    BACK: "Esc", "", "back", { Key::Esc => Action::Back }
    QUIT: "Q", "Ctrl-C", "quit", { Key::Char('q') => Action::Quit }
    QUIT_FIELD: "Ctrl-C", "", "quit", { Key::CtrlC => Action::Quit }
}

/// In a text field, printable keys are text.
pub(super) const TYPE: Binding = Binding {
    keys: "Letters",
    also: "",
    does: "type",
    in_bar: false,
    trigger: |_, typed| if let Key::Char(c) = typed { Some(Action::Type(c)) } else { None },
};

/// What the keys of every scrolling list end with.
pub(super) const LIST_TAIL: [Binding; 5] = [JUMP.in_bar(false), LEAP.in_bar(false), HELP, BACK, QUIT];

/// Where the cursor of a list goes. It wraps round at a step, but not at a leap.
pub(super) fn moved_cursor(cursor: usize, len: usize, action: Action) -> usize {
    const LEAP: usize = 10;
    let last = len.saturating_sub(1);
    match action {
        Action::Go(North) => cursor.checked_sub(1).unwrap_or(last),
        Action::Go(South) if cursor < last => cursor + 1,
        Action::Go(South) | Action::First => 0,
        Action::Last => last,
        Action::Leap { forward: true } => last.min(cursor + LEAP),
        Action::Leap { forward: false } => cursor.saturating_sub(LEAP),
        _ => cursor,
    }
}

/// The option after `current`, or the one before it if the direction is west.
pub(super) fn cycled<T: Copy + PartialEq>(options: &[T], current: T, direction: Direction) -> T {
    let index = options.iter().position(|&option| option == current).unwrap_or_default();
    options[(index + if direction == West { options.len() - 1 } else { 1 }) % options.len()]
}

pub fn arrow(step: crate::game::Move) -> &'static str {
    step.direction().map_or("Space", |direction| ["↑", "→", "↓", "←"][direction as usize])
}
