//! Draw, wait for an event, update, and perform the effects.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::layout::Position;

use super::event::{LoopEvent, Stop};
use super::keyboard;
#[cfg(unix)]
use super::signals;
use super::terminal::{self, Terminal};
use super::terminal_kind::TerminalKind;
use crate::app::{App, Clock, Effect, Gesture, Input, ScreenRequest, keys};
use crate::store::{Folders, NoHome, Store, StoreThread, time_until_tomorrow};
use crate::ui::{self, DisplayOptions, Hotspots};

#[derive(Debug, thiserror::Error)]
pub enum RuntimeError {
    #[error("the full-screen game needs a terminal; without one, use `mazeward play` with --text")]
    NoTerminal,
    #[error("this terminal (TERM=dumb) cannot show the full-screen game: use `mazeward play` with --text")]
    DumbTerminal,
    #[error(transparent)]
    NoHome(#[from] NoHome),
    #[error("cannot use the terminal: {0}")]
    Terminal(#[from] io::Error),
}

/// What to tell the player once the terminal is theirs again.
pub struct Farewell {
    pub last_code: Option<String>,
    pub notices: Vec<String>,
}

/// Runs the full-screen game until the player quits.
pub fn run(request: Option<ScreenRequest>, mut display: DisplayOptions) -> Result<Farewell, RuntimeError> {
    if !io::stdout().is_terminal() {
        return Err(RuntimeError::NoTerminal);
    }
    match TerminalKind::from_environment() {
        TerminalKind::Dumb => return Err(RuntimeError::DumbTerminal),
        TerminalKind::Dec | TerminalKind::LinuxConsole => display.ascii = true,
        TerminalKind::Modern => {}
    }
    let mut store = Store::new(Folders::find()?);
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    let job_control = signals::listen(sender.clone())?;
    let terminal = Terminal::enter(sender.clone())?;
    keyboard::listen(sender.clone());

    let began = Instant::now();
    let app = App::new(store.profile(), rand::random(), clock(began));
    let notice_sender = sender.clone();
    let report = move |notices| _ = notice_sender.send(LoopEvent::App(Input::Notices(notices)));
    report(store.take_notices());
    let store = StoreThread::start(store, report);
    let mut runtime = Runtime {
        app,
        terminal,
        store,
        sender,
        began,
        display,
        hotspots: None,
        next_frame: began,
        #[cfg(unix)]
        job_control,
    };
    let effects = request.map(|request| runtime.app.open(request)).unwrap_or_default();
    let stop = runtime.perform(effects).err().unwrap_or_else(|| runtime.until_stopped(&events));

    let Runtime { app, terminal, store, .. } = runtime;
    let mut unhandled = Vec::new();
    terminal.leave(|| unhandled = until_quiet(&events));
    drop(store);
    match stop {
        Stop::Quit => {}
        #[cfg(unix)]
        Stop::Signal(signal) => signals::die_of(signal)?,
        Stop::Failed(error) => return Err(error.into()),
        Stop::Crashed => std::panic::resume_unwind(Box::new(())),
    }
    // The last writes happen after the last frame, so their troubles have not been shown.
    let late = unhandled.into_iter().chain(events.try_iter()).flat_map(|event| match event {
        LoopEvent::App(Input::Notices(notices)) => notices,
        _ => Vec::new(),
    });
    let notices = app.notices().all().iter().cloned().chain(late).collect();
    Ok(Farewell { last_code: app.last_code().map(String::from), notices })
}

/// Reports that the terminal sent before it heard of the end would otherwise be typed into the shell.
fn until_quiet(events: &Receiver<LoopEvent>) -> Vec<LoopEvent> {
    const QUIET: Duration = Duration::from_millis(150);
    const AT_MOST: Duration = Duration::from_secs(2);
    let began = Instant::now();
    let mut arrived = Vec::new();
    while began.elapsed() < AT_MOST
        && let Ok(event) = events.recv_timeout(QUIET)
    {
        arrived.push(event);
    }
    arrived
}

fn clock(began: Instant) -> Clock {
    Clock { elapsed: began.elapsed(), now: Timestamp::now() }
}

struct Runtime {
    app: App,
    terminal: Terminal,
    store: StoreThread,
    sender: Sender<LoopEvent>,
    began: Instant,
    display: DisplayOptions,
    /// Of the frame on screen. `None` once that frame is out of date.
    hotspots: Option<Hotspots>,
    /// When the screen next changes by itself.
    next_frame: Instant,
    #[cfg(unix)]
    job_control: signals::JobControl,
}

impl Runtime {
    fn until_stopped(&mut self, events: &Receiver<LoopEvent>) -> Stop {
        loop {
            if let Err(stop) = self.frame(events) {
                return stop;
            }
        }
    }

    /// Draws if anything has changed, sleeps until something happens, and takes in all that is waiting.
    fn frame(&mut self, events: &Receiver<LoopEvent>) -> Result<(), Stop> {
        self.draw_if_out_of_date()?;
        let pause = self.next_frame.checked_duration_since(Instant::now());
        let first = pause.and_then(|pause| events.recv_timeout(pause).ok());
        self.handle(first.unwrap_or(LoopEvent::App(Input::Wake)))?;
        events.try_iter().try_for_each(|event| self.handle(event))
    }

    fn draw_if_out_of_date(&mut self) -> io::Result<()> {
        let Self { app, terminal, display, hotspots, next_frame, .. } = self;
        if hotspots.is_none() {
            terminal.draw(app.wants_mouse(), |buffer| {
                app.set_window(
                    buffer.area.height,
                    buffer.area.width,
                    ui::tiles_in_window(buffer.area.as_size()),
                );
                hotspots.insert(ui::draw(app, *display, buffer)).focus
            })?;
            // Any screen may show the day or the streak, which change at midnight.
            let until_tomorrow = time_until_tomorrow(app.clock().now);
            *next_frame =
                Instant::now() + app.next_frame().map_or(until_tomorrow, |pause| pause.min(until_tomorrow));
        }
        Ok(())
    }

    fn point(&mut self, gesture: Gesture, position: Position) -> Result<(), Stop> {
        // A click is on what the events before it have led to.
        self.draw_if_out_of_date()?;
        let Some(target) = self.hotspots.as_ref().and_then(|hotspots| hotspots.at(position)) else {
            return Ok(());
        };
        let Some(effects) = self.app.point(gesture, target, clock(self.began)) else { return Ok(()) };
        self.hotspots = None;
        self.perform(effects)
    }

    fn handle(&mut self, event: LoopEvent) -> Result<(), Stop> {
        if !matches!(event, LoopEvent::Mouse(..)) {
            self.hotspots = None;
        }
        match event {
            LoopEvent::Mouse(..) if !self.app.wants_mouse() => Ok(()),
            LoopEvent::Mouse(gesture, position) => self.point(gesture, position),
            // Behind "Too small" nothing may happen unseen.
            LoopEvent::App(Input::Key(key)) if terminal::is_too_small()? => {
                self.app.plain_keymap().action(&[keys::QUIT], key).map_or(Ok(()), |_| Err(Stop::Quit))
            }
            LoopEvent::App(Input::Paste(_)) if terminal::is_too_small()? => Ok(()),
            LoopEvent::UnmarkedPaste(text) => {
                // In a form it may as well have been typed, and then its Enter is meant.
                let submits = text.ends_with('\n') && self.app.takes_text();
                self.handle(LoopEvent::App(Input::Paste(text)))?;
                if submits { self.handle(LoopEvent::App(Input::Key(keys::Key::Enter))) } else { Ok(()) }
            }
            LoopEvent::App(input) => {
                let effects = self.app.update(input, clock(self.began));
                self.perform(effects)
            }
            LoopEvent::Repaint => Ok(self.terminal.take()?),
            #[cfg(unix)]
            LoopEvent::Suspend(cause) => Ok(self.job_control.suspend(cause, terminal::give_back)?),
            #[cfg(unix)]
            LoopEvent::Resume => {
                // After a stop that could not be caught, the shell has undone raw mode behind our back.
                terminal::give_back();
                Ok(self.terminal.take()?)
            }
            LoopEvent::Stop(stop) => Err(stop),
        }
    }

    fn perform(&self, effects: Vec<Effect>) -> Result<(), Stop> {
        for effect in effects {
            match effect {
                Effect::Work(work) => {
                    let sender = self.sender.clone();
                    std::thread::Builder::new().spawn(move || {
                        work();
                        _ = sender.send(LoopEvent::App(Input::Wake));
                    })?;
                }
                Effect::Store(request) => self.store.send(request),
                Effect::Copy(text) => terminal::copy(&text),
                Effect::Quit => return Err(Stop::Quit),
            }
        }
        Ok(())
    }
}
