//! What a screen is, and where it can send the player.

use std::any::Any;
use std::time::Duration;

use jiff::Timestamp;
use ratatui::layout::Rect;

use super::context::Context;
use super::input::{Action, Binding, Gesture, Key, MouseTarget};
use super::widgets::{List, Painter};
use crate::game::Cancel;
use crate::modes::Mode;
use crate::store::Store;

/// Only the first three are needed.
pub trait Screen: Any + Send {
    /// The actions that work now. They feed the key bar, the help and the menu of actions.
    fn bindings(&self, context: &Context) -> Vec<Binding>;

    /// Help, back and quit never arrive here, because they are the same on every screen.
    fn act(&mut self, action: Action, context: &mut Context) -> Next;

    fn draw(&self, painter: &mut Painter<'_>, area: Rect);

    fn nature(&self) -> Nature {
        Nature::Plain
    }

    /// The game that this screen belongs to, which gives it its colours.
    fn mode(&self) -> Option<Mode> {
        None
    }

    fn help(&self) -> Help {
        self.mode().map_or_else(Help::general, Help::of_game)
    }

    /// Whether the player may soon want a level of its game's ladder.
    fn is_at_the_ladder(&self) -> bool {
        false
    }

    /// The key of an action that has one must be pressed twice.
    fn caution(&self, _: Action, _: &Context) -> Option<Caution> {
        None
    }

    /// The list that the wheel scrolls, and in which a click chooses a row.
    fn list(&mut self) -> Option<&mut List> {
        None
    }

    /// Takes a click, a drag or the wheel. `None` if that changes nothing.
    fn point(&mut self, gesture: Gesture, target: MouseTarget, _: &mut Context) -> Option<Next> {
        self.list()?.point(gesture, target).map(Next::choose_if)
    }

    /// Whether the screen looks different while the pointer rests on something.
    fn responds_to_hover(&self, _: MouseTarget, _: &Context) -> bool {
        false
    }

    /// Takes a key that is no action here.
    fn type_key(&mut self, _: Key) {}

    /// A screen that has been loaded is held back for a moment, unless this says that it is ready.
    fn get_ready(&mut self, _: &mut Context) -> bool {
        true
    }

    /// Called once, when the screen is first shown.
    fn begin(&mut self, _: &mut Context) {}

    /// Called when the screen above it has closed.
    fn come_back(&mut self, _: &mut Context) {}

    /// Called once, when the player leaves the screen. It is not called on quitting.
    fn end(&mut self, _: &mut Context) {}

    /// Called before each key and each frame, to take in what other threads have finished and to move animations on.
    fn tick(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    /// How soon the screen changes by itself. `None` means not until a key or a task.
    fn next_frame(&self, _: &Context) -> Option<Duration> {
        None
    }
}

impl dyn Screen {
    pub fn as_a<S: Screen>(&self) -> Option<&S> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn as_a_mut<S: Screen>(&mut self) -> Option<&mut S> {
        (self as &mut dyn Any).downcast_mut()
    }
}

/// How the app treats a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nature {
    Plain,
    /// Whatever is pasted on it is opened, and what it shows of the player is read afresh.
    Menu,
    /// Letters are text on it, and not actions.
    Form,
    /// It is drawn over the screen below.
    Popup,
    /// The terminal has the mouse, so that text can be selected.
    Selectable,
}

pub struct Help {
    pub subject: &'static str,
    /// With the names of actions in braces.
    pub text: String,
    /// The keys to list, if they are not the screen's own.
    pub bindings: Option<Vec<Binding>>,
}

impl Help {
    pub fn new(subject: &'static str, text: impl Into<String>) -> Self {
        Self { subject, text: text.into(), bindings: None }
    }

    pub fn general() -> Self {
        Self::new("Mazeward", include_str!("../../assets/help/mazeward.txt"))
    }

    pub fn of_game(mode: Mode) -> Self {
        Self::new(mode.title(), mode.words().help())
    }
}

/// Why an action should not happen by a slip.
pub struct Caution {
    /// What follows "Press O again".
    pub gain: &'static str,
    pub cost: String,
}

pub enum Next {
    Stay,
    Back,
    Quit,
    /// As if its key had been pressed, and confirmed.
    Do(Action),
    /// Esc returns from it to the present screen.
    Show(Box<dyn Screen>),
    /// The same, for a screen that is made on another thread.
    Load(Box<dyn FnOnce(&Loader<'_>) -> Loaded + Send>),
    /// One of the last two, in place of the present screen.
    Instead(Box<Next>),
    /// Leave this screen, and do something on the one below.
    BackAnd(Box<Errand>),
}

type Errand = dyn FnOnce(&mut dyn Screen, &mut Context) -> Next;

/// What a screen is loaded with.
pub struct Loader<'a> {
    pub store: &'a Store,
    /// For a new level.
    pub seed: u64,
    pub now: Timestamp,
    pub cancel: &'a Cancel,
}

pub type Loaded = Result<Box<dyn Screen>, Box<dyn std::error::Error + Send + Sync>>;

impl Next {
    pub fn show(screen: impl Screen) -> Self {
        Self::Show(Box::new(screen))
    }

    pub fn load(work: impl FnOnce(&Loader<'_>) -> Loaded + Send + 'static) -> Self {
        Self::Load(Box::new(work))
    }

    pub fn instead(self) -> Self {
        Self::Instead(Box::new(self))
    }

    /// For a screen that has an answer for the one that opened it.
    pub fn back_to<S: Screen>(errand: impl FnOnce(&mut S, &mut Context) -> Self + 'static) -> Self {
        Self::BackAnd(Box::new(|below, context| {
            below.as_a_mut().map_or(Self::Stay, |it| errand(it, context))
        }))
    }

    pub fn back_and_do(action: Action) -> Self {
        Self::BackAnd(Box::new(move |_, _| Self::Do(action)))
    }

    pub fn choose_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Do(Action::Choose) } else { Self::Stay }
    }
}
