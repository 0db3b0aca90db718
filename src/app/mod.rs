//! The screens, and how keys change them. The app is handed the time and returns effects; it does no I/O.

pub mod browser;
mod context;
pub mod form;
pub mod keys;
pub mod ledger;
pub mod menu;
mod opening;
pub mod page;
pub mod play;
mod screen;
mod task;
pub mod viewer;

pub use context::{Clock, Effect, FRAME};
pub use opening::Opening;
pub use screen::Screen;

use std::time::Duration;

use self::context::{Context, Next, Placement};
use self::keys::{Action, Binding, Key};
use self::menu::{Menu, MenuKind};
use self::page::Page;
use self::task::Task;
use crate::maze::Dice;
use crate::store::Profile;

/// Quick work ends before this, and never flashes a progress box.
const BUSY_DELAY: Duration = Duration::from_millis(150);
/// Keys typed this soon after a notice appears were not meant to dismiss it.
const NOTICE_TIME: Duration = Duration::from_secs(3);
const MAX_TYPED_AHEAD: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Key(Key),
    Paste(String),
    Notices(Vec<String>),
    /// Time has passed, or a task has ended.
    Wake,
}

/// A screen that is being made on another thread.
struct Busy {
    task: Task<Result<Screen, String>>,
    placement: Placement,
    since: Duration,
    typed_ahead: Vec<Key>,
}

pub struct App {
    title: Screen,
    /// The screens above the title. Esc removes the last.
    stack: Vec<Screen>,
    context: Context,
    busy: Option<Busy>,
    notices: Vec<String>,
    noticed_at: Duration,
}

impl App {
    pub fn new(profile: Profile, seed: u64, clock: Clock) -> Self {
        let context = Context { profile, clock, dice: Dice::new(seed), effects: Vec::new(), last_code: None };
        let title = Screen::Menu(Menu::new(MenuKind::Title));
        Self {
            title,
            stack: Vec::new(),
            context,
            busy: None,
            notices: Vec::new(),
            noticed_at: Duration::ZERO,
        }
    }

    /// Goes straight to a game or a viewer.
    pub fn open(&mut self, opening: Opening) -> Vec<Effect> {
        self.follow(Next::Open(opening, Placement::Above));
        std::mem::take(&mut self.context.effects)
    }

    pub fn update(&mut self, message: Message, clock: Clock) -> Vec<Effect> {
        self.context.clock = clock;
        self.catch_up();
        match message {
            Message::Key(key) => self.press(key),
            Message::Paste(text) if self.busy.is_none() => self.on_top(|screen, _| screen.paste(&text)),
            Message::Notices(notices) if !notices.is_empty() => {
                self.notices.extend(notices);
                self.noticed_at = clock.elapsed;
            }
            _ => {}
        }
        std::mem::take(&mut self.context.effects)
    }

    /// Takes in what other threads have finished, and moves animations on.
    fn catch_up(&mut self) {
        if let Some(made) = self.busy.as_mut().and_then(|busy| busy.task.take())
            && let Some(busy) = self.busy.take()
        {
            match (made, self.stack.last_mut()) {
                (Ok(screen), _) => {
                    self.follow(Next::Show(screen, busy.placement));
                    busy.typed_ahead.into_iter().for_each(|key| self.press(key));
                }
                (Err(cause), Some(Screen::Form(form))) => form.error = Some(cause),
                (Err(cause), _) => self.stack.push(Screen::Page(Page::error(&cause))),
            }
        }
        self.on_top(Screen::tick);
    }

    fn press(&mut self, key: Key) {
        if self.context.clock.elapsed >= self.noticed_at + NOTICE_TIME {
            self.notices.clear();
        }
        let action = keys::action(&self.bindings(), key);
        match (action, &mut self.busy) {
            (Some(Action::Quit), _) => self.context.effects.push(Effect::Quit),
            (Some(_), Some(_)) => self.busy = None,
            (None, Some(busy)) if busy.typed_ahead.len() < MAX_TYPED_AHEAD => busy.typed_ahead.push(key),
            (None, _) => {}
            (Some(Action::Help), None) => self.stack.push(Screen::Page(self.screen().help(self.bindings()))),
            (Some(Action::Back), None) => self.follow(Next::Back),
            (Some(action), None) => self.on_top(|screen, context| screen.act(action, context)),
        }
    }

    fn on_top(&mut self, change: impl FnOnce(&mut Screen, &mut Context) -> Next) {
        let next = change(self.stack.last_mut().unwrap_or(&mut self.title), &mut self.context);
        self.follow(next);
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Quit => self.context.effects.push(Effect::Quit),
            Next::Back => {
                self.stack.pop();
                self.on_top(Screen::tick);
            }
            Next::Show(screen, placement) => {
                if placement == Placement::Instead {
                    self.stack.pop();
                }
                self.stack.push(screen);
                self.on_top(Screen::begin);
            }
            Next::Open(opening, placement) => {
                let task = self.context.spawn(move |cancel| opening.into_screen(cancel));
                self.busy = Some(Busy {
                    task,
                    placement,
                    since: self.context.clock.elapsed,
                    typed_ahead: Vec::new(),
                });
            }
            Next::PlayOn(play) => {
                self.stack.pop();
                match self.stack.last_mut() {
                    Some(Screen::Play(below)) => below.take_over(&play, &mut self.context),
                    _ => self.follow(Next::Show(Screen::Play(play), Placement::Above)),
                }
            }
        }
    }

    pub fn screen(&self) -> &Screen {
        self.stack.last().unwrap_or(&self.title)
    }

    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    pub fn clock(&self) -> Clock {
        self.context.clock
    }

    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The share code or replay path of the last run that ended.
    pub fn last_code(&self) -> Option<&str> {
        self.context.last_code.as_deref()
    }

    /// The keys that work now.
    pub fn bindings(&self) -> Vec<Binding> {
        if self.busy.is_some() { vec![keys::BACK.to("cancel"), keys::QUIT] } else { self.screen().bindings() }
    }

    /// How long the player has been kept waiting, once that is long enough to say so.
    pub fn waited(&self) -> Option<Duration> {
        Some(self.context.clock.elapsed - self.busy.as_ref()?.since).filter(|&waited| waited >= BUSY_DELAY)
    }

    /// How soon the screen changes by itself. `None` means not until a key or a task.
    pub fn next_frame(&self) -> Option<Duration> {
        if self.busy.is_some() { Some(BUSY_DELAY / 2) } else { self.screen().next_frame(&self.context) }
    }
}
