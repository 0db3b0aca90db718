//! What every screen may use, and what it may ask for.

use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use ratatui::layout::Size;

use super::input::keys::Keymap;
use super::task::Task;
use super::widgets::display::LEAST_SIZE;
use crate::formats::printable;
use crate::game::Cancel;
use crate::session::Player;
use crate::store::{Profile, Records, Settings, day_of};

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
    /// Put this on the clipboard.
    Copy(String),
    Quit,
}

/// The last run that ended, which is named on quitting.
pub struct LastRun {
    /// `None` if it would fill the terminal.
    pub share_code: Option<String>,
    pub replay: PathBuf,
}

impl LastRun {
    pub fn replay_if_written(&self) -> Option<String> {
        self.replay.exists().then(|| printable(&self.replay.to_string_lossy()))
    }
}

pub struct Context {
    pub player: Player,
    pub keymap: Keymap,
    pub clock: Clock,
    pub window: Size,
    pub last_run: Option<LastRun>,
    pub(super) effects: Vec<Effect>,
}

impl Context {
    pub(super) fn new(player: Player, keymap: Keymap, clock: Clock) -> Self {
        Self { player, keymap, clock, window: LEAST_SIZE, last_run: None, effects: Vec::new() }
    }

    pub fn profile(&self) -> &Profile {
        &self.player.profile
    }

    pub fn records(&self) -> &Records {
        &self.profile().records
    }

    pub fn settings(&self) -> Settings {
        self.profile().settings
    }

    pub fn today(&self) -> Date {
        day_of(self.clock.now)
    }

    pub fn spawn<T: Send + 'static>(&mut self, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Task<T> {
        let (task, work) = Task::new(work);
        self.effects.push(Effect::Work(work));
        task
    }
}
