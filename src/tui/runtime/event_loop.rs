//! Draw, wait for an event, update, and perform the effects.

use std::io::{self, IsTerminal};
use std::panic::{AssertUnwindSafe, catch_unwind};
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
use crate::session::Player;
use crate::store::{Folders, NoHome, Store, time_until_tomorrow};
use crate::tui::app::{App, Input};
use crate::tui::context::{Clock, Effect};
use crate::tui::frame;
use crate::tui::input::{Gesture, keys};
use crate::tui::screen::Next;
use crate::tui::widgets::display::DisplayOptions;
use crate::tui::widgets::hotspots::Hotspots;

#[derive(Debug, thiserror::Error)]
pub enum RuntimeError {
    #[error("the full-screen game needs a terminal; without one, use `mazeward --text`")]
    NoTerminal,
    #[error("this terminal (TERM=dumb) cannot show the full-screen game: use `mazeward --text`")]
    DumbTerminal,
    #[error(transparent)]
    NoHome(#[from] NoHome),
    #[error("cannot use the terminal: {0}")]
    Terminal(#[from] io::Error),
}

/// What to tell the player once the terminal is theirs again.
pub struct Farewell {
    /// The share code of the last run that ended, or else the path of its replay.
    pub last_run: Option<String>,
    pub notices: Vec<String>,
}

/// Runs the full-screen game until the player quits. It starts with some screens open above the title.
pub fn run(screens: Vec<Next>, mut display: DisplayOptions) -> Result<Farewell, RuntimeError> {
    if !io::stdout().is_terminal() {
        return Err(RuntimeError::NoTerminal);
    }
    match TerminalKind::from_environment() {
        TerminalKind::Dumb => return Err(RuntimeError::DumbTerminal),
        TerminalKind::Dec | TerminalKind::LinuxConsole => display.ascii = true,
        TerminalKind::Modern => {}
    }
    let store = Store::new(Folders::find()?);
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    let job_control = signals::listen(sender.clone())?;
    let terminal = Terminal::enter(sender.clone())?;
    keyboard::listen(sender.clone());

    let began = Instant::now();
    let app = App::new(Player::new(store.clone(), rand::random()), clock(began));
    let mut runtime = Runtime {
        app,
        terminal,
        sender,
        began,
        display,
        hotspots: None,
        next_frame: began,
        #[cfg(unix)]
        job_control,
    };
    // Even after a panic, what is queued must be written.
    let stop =
        catch_unwind(AssertUnwindSafe(|| runtime.until_stopped(screens, &events))).unwrap_or(Stop::Crashed);

    let Runtime { app, terminal, .. } = runtime;
    terminal.leave(|| wait_until_quiet(&events));
    let unsaved = store.write_on_the_way_out().err();
    match stop {
        Stop::Quit => {}
        #[cfg(unix)]
        Stop::Signal(signal) => signals::die_of(signal)?,
        Stop::Failed(error) => return Err(error.into()),
        Stop::Crashed => std::panic::resume_unwind(Box::new(())),
    }
    let last_run = app.context.last_run.and_then(|run| run.share_code.clone().or(run.replay_if_written()));
    let all_notices = app.notices.all().iter().cloned().chain(store.take_notices());
    let lasting = all_notices.filter(|notice| !notice.may_pass).map(|notice| notice.text);
    Ok(Farewell { last_run, notices: lasting.chain(unsaved).collect() })
}

/// Reports that the terminal sent before it heard of the end would otherwise be typed into the shell.
fn wait_until_quiet(events: &Receiver<LoopEvent>) {
    const QUIET: Duration = Duration::from_millis(150);
    const AT_MOST: Duration = Duration::from_secs(2);
    let began = Instant::now();
    while began.elapsed() < AT_MOST && events.recv_timeout(QUIET).is_ok() {}
}

fn clock(began: Instant) -> Clock {
    Clock { elapsed: began.elapsed(), now: Timestamp::now() }
}

struct Runtime {
    app: App,
    terminal: Terminal,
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
    fn until_stopped(&mut self, screens: Vec<Next>, events: &Receiver<LoopEvent>) -> Stop {
        for next in std::iter::once(Next::Stay).chain(screens) {
            let effects = self.app.open(next);
            if let Err(stop) = self.perform(effects) {
                return stop;
            }
        }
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
                app.context.window = buffer.area.as_size();
                hotspots.insert(frame::draw(app, *display, buffer)).focus
            })?;
            // Any screen may show the day or the streak, which change at midnight.
            let until_tomorrow = time_until_tomorrow(app.context.clock.now);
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
                self.app.context.keymap.action(&[keys::QUIT], key).map_or(Ok(()), |_| Err(Stop::Quit))
            }
            LoopEvent::App(Input::Paste(_)) if terminal::is_too_small()? => Ok(()),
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
                Effect::Copy(text) => terminal::copy(&text),
                Effect::Quit => return Err(Stop::Quit),
            }
        }
        Ok(())
    }
}
