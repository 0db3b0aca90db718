//! What every screen may use, and what it may ask for.

use std::time::Duration;

use jiff::Timestamp;

use super::play::Play;
use super::task::Task;
use super::{Opening, Screen};
use crate::game::Cancel;
use crate::maze::Dice;
use crate::store::{Chore, Profile, Store};

/// The time between two frames of an animation.
pub const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Since the program began. It never jumps, so animations use it.
    pub elapsed: Duration,
    pub now: Timestamp,
}

/// What the app asks the runtime to do.
pub enum Effect {
    /// Run this on another thread, and wake the app afterwards.
    Work(Box<dyn FnOnce() + Send>),
    Store(Chore),
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    /// Esc returns to the present screen.
    Above,
    Instead,
}

/// Where a screen sends the player.
pub(super) enum Next {
    Stay,
    Back,
    Quit,
    Show(Screen, Placement),
    Open(Opening, Placement),
    /// Leave a viewer for this game, or give its position to the game that opened the viewer.
    PlayOn(Box<Play>),
}

impl Next {
    pub fn show(screen: Screen) -> Self {
        Self::Show(screen, Placement::Above)
    }

    pub fn open(opening: Opening) -> Self {
        Self::Open(opening, Placement::Above)
    }
}

pub(super) struct Context {
    pub profile: Profile,
    pub clock: Clock,
    pub dice: Dice,
    pub effects: Vec<Effect>,
    pub last_code: Option<String>,
}

impl Context {
    pub fn spawn<T: Send + 'static>(&mut self, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Task<T> {
        let (task, answer, cancel) = Task::new();
        self.effects.push(Effect::Work(Box::new(move || drop(answer.send(work(&cancel))))));
        task
    }

    /// Reads from the store after all the writes that were asked for so far.
    pub fn read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, answer, _) = Task::new();
        self.store(Chore::Read(Box::new(move |store| drop(answer.send(read(store))))));
        task
    }

    pub fn store(&mut self, chore: Chore) {
        self.effects.push(Effect::Store(chore));
    }

    pub fn seed(&mut self) -> u64 {
        crate::modes::short_seed(self.dice.word())
    }

    /// A name for a game or a run that no other copy of the program will choose.
    pub fn unique_name(&mut self) -> String {
        format!("{}-{:08x}", self.clock.now.strftime("%Y%m%d-%H%M%S"), self.dice.word() >> 32)
    }
}
