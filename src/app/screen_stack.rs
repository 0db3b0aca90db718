//! The app: a stack of screens, and the way from an input to the one on top.

use std::sync::Arc;
use std::time::Duration;

use super::clock::Clock;
use super::context::{Context, Effect};
use super::controller::Controller;
use super::destination::{Destination, FormKind, MenuKind};
use super::keys::{self, Action, Binding, Key};
use super::navigation::{Next, Placement};
use super::notices::Notices;
use super::opening::{Opener, Opening, OpeningError};
use super::page::Page;
use super::screen::Screen;
use super::task::Task;
use crate::modes::AnyPlaythrough;
use crate::session::{Game, PlayerData, SolvedLevel};
use crate::store::{Profile, SavedGames, Store};

/// Quick work ends before this, and never flashes a progress box.
const PROGRESS_DELAY: Duration = Duration::from_millis(150);
const MAX_TYPED_AHEAD: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    Notices(Vec<String>),
    /// Time has passed, or a task has ended.
    Wake,
}

/// A screen that is being made on another thread.
struct Loading {
    task: Task<Result<Destination, OpeningError>>,
    placement: Placement,
    since: Duration,
    typed_ahead: Vec<Key>,
}

pub struct App {
    title: Screen,
    /// The screens above the title. Esc removes the last.
    stack: Vec<Screen>,
    context: Context,
    loading: Option<Loading>,
    rereading_saves: Option<Task<SavedGames>>,
    notices: Notices,
}

impl App {
    pub fn new(profile: Profile, seed: u64, clock: Clock) -> Self {
        Self {
            title: Screen::new(Destination::Menu(MenuKind::Title), &profile),
            stack: Vec::new(),
            context: Context::new(PlayerData::new(profile, seed), clock),
            loading: None,
            rereading_saves: None,
            notices: Notices::default(),
        }
    }

    /// Goes straight to a game or a viewer.
    pub fn open(&mut self, opening: Opening) -> Vec<Effect> {
        self.follow(Next::open(opening));
        self.context.take_effects()
    }

    pub fn update(&mut self, input: Input, clock: Clock) -> Vec<Effect> {
        self.context.clock = clock;
        if let Some(saves) = Task::finish(&mut self.rereading_saves) {
            self.context.player.profile.saves = saves;
        }
        self.finish_loading();
        self.tick();
        match input {
            Input::Key(key) => self.press(key),
            Input::Paste(text) => self.paste(&text),
            Input::Notices(notices) => self.notices.add(notices, clock),
            Input::Wake => {}
        }
        self.context.take_effects()
    }

    fn finish_loading(&mut self) {
        let Some(result) = self.loading.as_ref().and_then(|loading| loading.task.poll()) else { return };
        let Some(Loading { placement, typed_ahead, .. }) = self.loading.take() else { return };
        match (result, self.stack.last_mut()) {
            (Ok(destination), _) => {
                self.show(destination, placement);
                for key in typed_ahead {
                    self.press(key);
                }
            }
            (Err(error), Some(Screen::Form(form))) => form.error = Some(error.to_string()),
            (Err(error), _) => self.stack.push(Screen::Page(Page::error(&error))),
        }
    }

    fn tick(&mut self) {
        self.on_top(|screen, context| screen.tick(context));
    }

    /// Menus list the saved games, which other copies of the program change too.
    fn reread_saves(&mut self) {
        if matches!(self.screen(), Screen::Menu(_)) {
            self.rereading_saves = Some(self.context.read(Store::saved_games));
        }
    }

    fn press(&mut self, key: Key) {
        self.notices.dismiss(self.context.clock);
        let action = keys::action(&self.bindings(), key);
        match (action, &mut self.loading) {
            (Some(Action::Quit), _) => self.context.quit(),
            (Some(_), Some(_)) => self.loading = None,
            (None, Some(loading)) if loading.typed_ahead.len() < MAX_TYPED_AHEAD => {
                loading.typed_ahead.push(key)
            }
            (None, Some(_)) => {}
            (Some(Action::Help), None) => self.stack.push(Screen::Page(self.screen().help())),
            (Some(Action::Back), None) => self.follow(Next::Back),
            (Some(action), None) => self.on_top(|screen, context| screen.act(action, context)),
            (None, None) => self.type_into_form(key),
        }
    }

    fn type_into_form(&mut self, key: Key) {
        if let (Key::Char(letter), Some(Screen::Form(form))) = (key, self.stack.last_mut()) {
            form.type_letter(letter);
        }
    }

    /// Pasted text is never taken for keys. On the title menu it is taken for a code.
    fn paste(&mut self, text: &str) {
        if self.loading.is_some() {
            return;
        }
        if self.screen().is_title() {
            self.show(Destination::Form(FormKind::Code), Placement::Above);
        }
        if let Some(Screen::Form(form)) = self.stack.last_mut() {
            form.paste(text);
        }
    }

    fn on_top(&mut self, change: impl FnOnce(&mut dyn Controller, &mut Context) -> Next) {
        let screen = self.stack.last_mut().unwrap_or(&mut self.title);
        let next = change(screen.controller_mut(), &mut self.context);
        self.follow(next);
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Quit => self.context.quit(),
            Next::Back => {
                self.stack.pop();
                self.reread_saves();
                self.tick();
            }
            Next::Show(destination, placement) => self.show(destination, placement),
            Next::Open(opening, placement) => self.start_loading(opening, placement),
            Next::PlayFrom(solved, playthrough, turn) => self.play_from(solved, &playthrough, turn),
        }
    }

    fn start_loading(&mut self, opening: Opening, placement: Placement) {
        // The saves are read afresh, because another copy of the program may have played on.
        let saves = self.context.read(Store::saved_games);
        let records = self.profile().records.clone();
        let task = self.context.spawn(move |cancel| {
            let saves = saves.wait().unwrap_or_default();
            Opener { saves: &saves, records: &records, cancel }.open(opening)
        });
        let since = self.context.clock.elapsed;
        self.loading = Some(Loading { task, placement, since, typed_ahead: Vec::new() });
    }

    fn show(&mut self, destination: Destination, placement: Placement) {
        if placement == Placement::Instead {
            self.stack.pop();
        }
        let mut screen = Screen::new(destination, self.profile());
        screen.controller_mut().begin(&mut self.context);
        self.stack.push(screen);
    }

    fn play_from(&mut self, solved: Arc<SolvedLevel>, playthrough: &AnyPlaythrough, turn: usize) {
        self.stack.pop();
        if let Some(Screen::Play(below)) = self.stack.last_mut() {
            return below.take_over(playthrough, turn, &mut self.context);
        }
        let mut game = Game::new(solved);
        game.take_over(playthrough, turn);
        self.show(Destination::Play(Box::new(game), Box::default()), Placement::Above);
    }

    pub fn screen(&self) -> &Screen {
        self.stack.last().unwrap_or(&self.title)
    }

    pub fn profile(&self) -> &Profile {
        self.context.profile()
    }

    pub fn clock(&self) -> Clock {
        self.context.clock
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// The share code or replay path of the last run that ended.
    pub fn last_code(&self) -> Option<&str> {
        self.context.last_code.as_deref()
    }

    /// The keys that work now.
    pub fn bindings(&self) -> Vec<Binding> {
        match self.loading {
            Some(_) => vec![keys::BACK.to("cancel"), keys::QUIT],
            None => self.screen().controller().bindings(),
        }
    }

    /// How long the player has been kept waiting, once that is long enough to say so.
    pub fn waited(&self) -> Option<Duration> {
        let waited = self.context.clock.elapsed - self.loading.as_ref()?.since;
        (waited >= PROGRESS_DELAY).then_some(waited)
    }

    /// How soon the screen changes by itself. `None` means not until a key or a task.
    pub fn next_frame(&self) -> Option<Duration> {
        match self.loading {
            Some(_) => Some(PROGRESS_DELAY / 2),
            None => self.screen().controller().next_frame(&self.context),
        }
    }
}
