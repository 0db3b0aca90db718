//! What every screen may use, and what it may ask for.

use std::time::Duration;

use jiff::Timestamp;

use super::input::keys::Keymap;
use super::navigation::upcoming::UpcomingLevel;
use super::task::Task;
use crate::game::Cancel;
use crate::maze::Grid;
use crate::modes::Recipe;
use crate::session::PlayerData;
use crate::store::{Profile, Settings, Store, StoreRequest};

/// What the app asks the runtime to do.
pub enum Effect {
    /// Run this on another thread, and wake the app afterwards.
    Work(Box<dyn FnOnce() + Send>),
    Store(StoreRequest),
    /// Put this on the clipboard.
    Copy(String),
    Quit,
}

pub(crate) struct Context {
    pub player: PlayerData,
    pub keymap: Keymap,
    pub clock: Clock,
    /// The share code or replay path of the last run that ended.
    pub last_code: Option<String>,
    /// The rows and columns of the terminal.
    pub window: Grid,
    /// The largest tile maze that a game can show whole.
    pub tiles_in_window: Grid,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(player: PlayerData, keymap: Keymap, clock: Clock) -> Self {
        Self {
            player,
            keymap,
            clock,
            last_code: None,
            window: Grid::new(24, 80),
            tiles_in_window: Grid::new(0, 0),
            effects: Vec::new(),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.player.profile
    }

    pub fn settings(&self) -> Settings {
        self.profile().settings
    }

    /// A level of this kind, with a new seed.
    pub fn upcoming(&mut self, recipe: Recipe) -> UpcomingLevel {
        UpcomingLevel::new(recipe, self.player.seed_for_a_level())
    }

    pub fn spawn<T: Send + 'static>(&mut self, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Task<T> {
        let (task, answer) = Task::new();
        self.effects.push(Effect::Work(Box::new(move || answer.send(work(&answer.cancel)))));
        task
    }

    /// Runs on the store's thread, after all the writes that were asked for so far.
    pub fn ask_store<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, answer) = Task::new();
        self.player.request(StoreRequest::Ask(Box::new(move |store| answer.send(question(store)))));
        task
    }

    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    pub fn quit(&mut self) {
        self.effects.push(Effect::Quit);
    }

    /// The store's come first, so that they are sent even if the app is about to quit.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let requests = self.player.take_requests().into_iter().map(Effect::Store);
        requests.chain(self.effects.drain(..)).collect()
    }
}

/// The time between two frames of an animation.
pub const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Since the program began. It never jumps, so animations use it.
    pub elapsed: Duration,
    pub now: Timestamp,
}
