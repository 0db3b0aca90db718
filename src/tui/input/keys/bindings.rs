//! What a key can mean, and the bindings that screens offer.

use super::bindings::Action::{Dash, Go, Pick};
use crate::maze::Direction::{self, East, North, South, West};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Dash(Direction),
    /// Make the next step a dash.
    PrepareDash,
    Wait,
    WalkOut,
    Undo,
    Redo,
    Hint,
    Solution,
    Review,
    Restart,
    Rewind,
    Descend,
    NewLevel,
    Overview,
    WatchRobot,
    Copy,
    Choose,
    /// Choose the entry that has this digit.
    Pick(char),
    Continue,
    PreviousGame,
    PlayPause,
    First,
    Last,
    LeapBack,
    LeapForward,
    Faster,
    Slower,
    Ghost,
    PreviousMaze,
    TryMaze,
    Switch,
    Edit,
    Paint,
    /// Paint with each move, or stop.
    Pen,
    Erase,
    More,
    Less,
    Test,
    Harder,
    Easier,
    Remarks,
    Flip,
    FlipOver,
    Turn,
    /// Shift the whole level with each move, or stop.
    Shift,
    Details,
    Save,
    SaveAs,
    Discard,
    Help,
    Back,
    Quit,
}

/// Some actions that belong together, as one item of the key bar.
#[derive(Clone, Copy)]
pub struct Binding {
    pub actions: &'static [Action],
    /// Empty for a key that is taken only to be refused with a reason.
    pub does: &'static str,
    pub in_bar: bool,
    /// Whether the menu of actions lists it.
    pub in_menu: bool,
    /// Whether all its actions do the same.
    pub is_one_choice: bool,
}

impl Binding {
    pub const fn new(does: &'static str, actions: &'static [Action]) -> Self {
        Self { actions, does, in_bar: true, in_menu: true, is_one_choice: false }
    }

    /// The same actions, described for one screen.
    pub const fn to(self, does: &'static str) -> Self {
        Self { does, ..self }
    }

    pub const fn in_bar(self, in_bar: bool) -> Self {
        Self { in_bar, ..self }
    }

    pub const fn as_one_choice(self) -> Self {
        Self { is_one_choice: true, ..self }
    }

    /// Whether it leads to the other keys or away from the screen, and so stays on a bar that is short of room.
    pub fn is_a_way_out(&self) -> bool {
        self.does == MORE || matches!(self.actions, [Action::Help | Action::Back | Action::Quit])
    }

    pub const fn not_in_menu(self) -> Self {
        Self { in_menu: false, ..self }
    }
}

const MORE: &str = "more";

pub const MOVE: Binding = Binding::new("move", &[Go(West), Go(North), Go(South), Go(East)]).not_in_menu();
pub const UP_DOWN: Binding = Binding::new("move", &[Go(North), Go(South)]).not_in_menu();
pub const LEFT_RIGHT: Binding = Binding::new("step", &[Go(West), Go(East)]).not_in_menu();
pub const DASH: Binding =
    Binding::new("run", &[Dash(West), Dash(North), Dash(South), Dash(East)]).not_in_menu();
pub const PREPARE_DASH: Binding =
    Binding::new("run with the next move", &[Action::PrepareDash]).in_bar(false);
#[rustfmt::skip]
pub const PICK: Binding = Binding::new("pick", &[
    Pick('1'), Pick('2'), Pick('3'), Pick('4'), Pick('5'), Pick('6'), Pick('7'), Pick('8'), Pick('9'), Pick('0'),
]).not_in_menu();
pub const CONTINUE: Binding = Binding::new("continue", &[Action::Continue]).in_bar(false);
pub const PREVIOUS_GAME: Binding = Binding::new("unfinished games", &[Action::PreviousGame]).in_bar(false);

pub const WAIT: Binding = Binding::new("wait", &[Action::Wait]);
pub const WALK_OUT: Binding = Binding::new("walk out", &[Action::WalkOut]);
pub const UNDO: Binding = Binding::new("undo", &[Action::Undo]);
pub const REDO: Binding = Binding::new("redo", &[Action::Redo]);
pub const HINT: Binding = Binding::new("hint", &[Action::Hint]);
pub const SOLUTION: Binding = Binding::new("solution", &[Action::Solution]);
pub const REVIEW: Binding = Binding::new("review", &[Action::Review]);
pub const RESTART: Binding = Binding::new("restart", &[Action::Restart]);
pub const REWIND: Binding = Binding::new("rewind", &[Action::Rewind]);
pub const DESCEND: Binding = Binding::new("descend", &[Action::Descend]);
pub const NEW_LEVEL: Binding = Binding::new("new level", &[Action::NewLevel]);
pub const OVERVIEW: Binding = Binding::new("overview", &[Action::Overview]);
pub const WATCH_ROBOT: Binding = Binding::new("watch the robot", &[Action::WatchRobot]).in_bar(false);
pub const COPY: Binding = Binding::new("share", &[Action::Copy]);

pub const CHOOSE: Binding = Binding::new("choose", &[Action::Choose]);
/// The menu of actions opens with whichever of Enter and the arrows a screen has to spare.
pub const MORE_BY_ENTER: Binding = CHOOSE.to(MORE).not_in_menu();
pub const MORE_BY_ARROWS: Binding = UP_DOWN.to(MORE).as_one_choice();
pub const MORE_BY_SIDE_ARROWS: Binding = LEFT_RIGHT.to(MORE).as_one_choice();

pub const PLAY_PAUSE: Binding = Binding::new("play", &[Action::PlayPause]);
pub const JUMP: Binding = Binding::new("jump", &[Action::First, Action::Last]);
pub const LEAP: Binding = Binding::new("leap", &[Action::LeapBack, Action::LeapForward]);
pub const SPEED: Binding = Binding::new("speed", &[Action::Faster, Action::Slower]);
pub const GHOST: Binding = Binding::new("best route", &[Action::Ghost]);
pub const PREVIOUS_MAZE: Binding = Binding::new("previous", &[Action::PreviousMaze]);
pub const TRY_MAZE: Binding = Binding::new("try it", &[Action::TryMaze]);
pub const SWITCH: Binding = Binding::new("switch", &[Action::Switch]);

pub const EDIT: Binding = Binding::new("edit", &[Action::Edit]);
pub const EDIT_A_COPY: Binding = EDIT.to("edit a copy").in_bar(false);
pub const TEST: Binding = Binding::new("test", &[Action::Test]);
pub const DISCARD: Binding = Binding::new("discard", &[Action::Discard]);
pub const HELP: Binding = Binding::new("help", &[Action::Help]);
pub const BACK: Binding = Binding::new("back", &[Action::Back]).not_in_menu();
pub const QUIT: Binding = Binding::new("quit", &[Action::Quit]).in_bar(false);

/// What the keys of every scrolling list end with.
pub const LIST_TAIL: [Binding; 5] = [JUMP.in_bar(false), LEAP.in_bar(false), HELP, BACK, QUIT];
