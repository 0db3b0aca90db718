//! The loop (event, update, draw), and everything that touches the terminal, the clock or another thread.

mod input;
mod keeper;
#[cfg(unix)]
mod signals;
mod terminal;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use jiff::Timestamp;

use self::keeper::Keeper;
use self::terminal::Terminal;
use crate::app::{App, Clock, Effect, Message, Opening};
use crate::store::{Folders, Store};
use crate::ui::{self, DisplayOptions};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the full-screen game needs a terminal; without one, try `mazeward classic` or `mazeward solve`")]
    NoTerminal,
    #[error("there is no home folder to keep games in: set MAZEWARD_HOME")]
    NoHome,
    #[error("cannot use the terminal: {0}")]
    Terminal(#[from] io::Error),
}

/// What to tell the player once the terminal is theirs again.
pub struct Farewell {
    pub last_code: Option<String>,
    pub notices: Vec<String>,
}

enum Event {
    App(Message),
    /// The terminal has been resized, or another program may have written on it.
    Repaint,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
    Stop(Stop),
}

enum Stop {
    Quit,
    #[cfg(unix)]
    Signal(i32),
    Failed(io::Error),
    /// Another thread panicked, and has said why.
    Crashed,
}

/// Runs the full-screen game until the player quits.
pub fn run(opening: Option<Opening>, display: DisplayOptions) -> Result<Farewell, Error> {
    if !io::stdout().is_terminal() {
        return Err(Error::NoTerminal);
    }
    let mut store = Store::new(Folders::find().ok_or(Error::NoHome)?);
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    signals::listen(sender.clone())?;
    let terminal = Terminal::enter(sender.clone())?;
    input::listen(sender.clone());

    let (profile, began) = (store.profile(), Instant::now());
    let app = App::new(profile, rand::random(), clock(began));
    let keeper = Keeper::start(store, sender.clone());
    let mut runtime = Runtime { app, terminal, keeper, sender, began, display };
    let effects = opening.map(|opening| runtime.app.open(opening)).unwrap_or_default();
    let stop = runtime.perform(effects).err().unwrap_or_else(|| runtime.until_stopped(&events));

    let Runtime { app, terminal, keeper, .. } = runtime;
    drop((terminal, keeper));
    match stop {
        Stop::Quit => {}
        #[cfg(unix)]
        Stop::Signal(signal) => signals::die_of(signal)?,
        Stop::Failed(error) => return Err(error.into()),
        Stop::Crashed => std::panic::resume_unwind(Box::new(())),
    }
    // The last writes happen after the last frame, so their troubles have not been shown.
    let late = events.try_iter().flat_map(|event| match event {
        Event::App(Message::Notices(notices)) => notices,
        _ => Vec::new(),
    });
    let notices = app.notices().iter().cloned().chain(late).collect();
    Ok(Farewell { last_code: app.last_code().map(String::from), notices })
}

fn clock(began: Instant) -> Clock {
    Clock { elapsed: began.elapsed(), now: Timestamp::now() }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

struct Runtime {
    app: App,
    terminal: Terminal,
    keeper: Keeper,
    sender: Sender<Event>,
    began: Instant,
    display: DisplayOptions,
}

impl Runtime {
    fn until_stopped(&mut self, events: &Receiver<Event>) -> Stop {
        loop {
            if let Err(stop) = self.frame(events) {
                return stop;
            }
        }
    }

    /// Draws, sleeps until there is a reason to draw again, and takes in all that is waiting.
    fn frame(&mut self, events: &Receiver<Event>) -> Result<(), Stop> {
        self.terminal.draw(|buffer| ui::draw(&self.app, self.display, buffer))?;
        let first = match self.app.next_frame() {
            Some(pause) => events.recv_timeout(pause).ok(),
            None => events.recv().ok(),
        };
        self.handle(first.unwrap_or(Event::App(Message::Wake)))?;
        events.try_iter().try_for_each(|event| self.handle(event))
    }

    fn handle(&mut self, event: Event) -> Result<(), Stop> {
        match event {
            Event::App(message) => {
                let effects = self.app.update(message, clock(self.began));
                self.perform(effects)
            }
            Event::Repaint => Ok(self.terminal.take()?),
            #[cfg(unix)]
            Event::Suspend => Ok(signals::suspend(terminal::give_back)?),
            #[cfg(unix)]
            Event::Resume => {
                // After a stop that could not be caught, the shell has undone raw mode behind our back.
                terminal::give_back();
                Ok(self.terminal.take()?)
            }
            Event::Stop(stop) => Err(stop),
        }
    }

    fn perform(&self, effects: Vec<Effect>) -> Result<(), Stop> {
        for effect in effects {
            match effect {
                Effect::Work(work) => {
                    let sender = self.sender.clone();
                    std::thread::Builder::new().spawn(move || {
                        work();
                        _ = sender.send(Event::App(Message::Wake));
                    })?;
                }
                Effect::Store(chore) => self.keeper.give(chore),
                Effect::Quit => return Err(Stop::Quit),
            }
        }
        Ok(())
    }
}
