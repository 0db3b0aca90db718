//! Signals, turned into events so that the terminal is given back and the game saved first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::event::{LoopEvent, Stop, Suspension};

/// Enough to finish the last save.
const GRACE: Duration = Duration::from_secs(4);

/// Stops the game as a job of a shell.
pub(super) struct JobControl {
    /// `SIGTSTP` or `SIGCONT`, whichever came last.
    last_request: Arc<AtomicUsize>,
}

pub(super) fn listen(events: Sender<LoopEvent>) -> io::Result<JobControl> {
    let last_request = Arc::<AtomicUsize>::default();
    for signal in [SIGTSTP, SIGCONT] {
        signal_hook::flag::register_usize(signal, last_request.clone(), signal as usize)?;
    }
    // Caught only so that a limit on file size is a failed write, like a full disk, and not the end.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    std::thread::spawn(move || signals.forever().try_for_each(|signal| events.send(event_of(signal))));
    Ok(JobControl { last_request })
}

fn event_of(signal: i32) -> LoopEvent {
    match signal {
        SIGTSTP => LoopEvent::Suspend(Suspension::BySignal),
        SIGCONT => LoopEvent::Resume,

        SIGWINCH => LoopEvent::Repaint,
        _ => {
            std::thread::spawn(move || insist(signal));
            LoopEvent::Stop(Stop::Signal(signal))
        }
    }
}

/// The main thread may be stuck writing to a terminal that nobody reads, and must not outlive the signal.
fn insist(signal: i32) -> io::Result<()> {
    std::thread::sleep(GRACE);
    _ = crossterm::terminal::disable_raw_mode();
    die_of(signal)
}

impl JobControl {
    /// Returns when the process is continued. It does nothing if no shell is there to continue it.
    ///
    /// The terminal is given back first. Once any part of the job has stopped, the terminal is the shell's.
    pub fn suspend(&self, cause: Suspension, give_back_terminal: impl FnOnce()) -> io::Result<()> {
        let is_a_job = getsid(None)? != getpgrp();
        let is_called_off = || self.last_request.load(Ordering::SeqCst) == SIGCONT as usize;
        match cause {
            _ if !is_a_job => {}
            Suspension::ByKey => {
                give_back_terminal();
                // The whole job stops in one step, as outside raw mode, with any script that started the game.
                kill_current_process_group(Signal::STOP)?;
            }
            Suspension::BySignal if is_called_off() => {}
            Suspension::BySignal => {
                give_back_terminal();
                // Touching a terminal that the shell has taken stops the game until `fg`, and once is enough.
                if !is_called_off() {
                    emulate_default_handler(SIGTSTP)?;
                }
            }
        }
        Ok(())
    }
}

/// Ends the process as the signal would have, so that its parent sees why.
pub(super) fn die_of(signal: i32) -> io::Result<()> {
    emulate_default_handler(signal)
}
