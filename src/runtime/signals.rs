//! Signals, turned into events so that the terminal is given back and the game saved first.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::event::{LoopEvent, Stop};

/// Enough to finish the last save.
const GRACE: Duration = Duration::from_secs(4);

pub(super) fn listen(events: Sender<LoopEvent>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    // Caught only so that a limit on file size is a failed write, like a full disk, and not the end.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            events.send(match signal {
                SIGTSTP => LoopEvent::Suspend,
                SIGCONT => LoopEvent::Resume,
                _ => {
                    std::thread::spawn(move || insist(signal));
                    LoopEvent::Stop(Stop::Signal(signal))
                }
            })
        })
    });
    Ok(())
}

/// The main thread may be stuck writing to a terminal that nobody reads, and must not outlive the signal.
fn insist(signal: i32) -> io::Result<()> {
    std::thread::sleep(GRACE);
    _ = crossterm::terminal::disable_raw_mode();
    die_of(signal)
}

/// Does what Ctrl-Z does outside raw mode: signals the whole job, such as a script that started the game.
pub(super) fn ask_to_suspend() {
    _ = kill_current_process_group(Signal::TSTP);
}

/// Returns when the process is continued. It does nothing if no shell is there to continue it.
pub(super) fn suspend(tidy_up: impl FnOnce()) -> io::Result<()> {
    let is_a_job = getsid(None)? != getpgrp();
    if is_a_job {
        tidy_up();
        emulate_default_handler(SIGTSTP)?;
    }
    Ok(())
}

/// Ends the process as the signal would have, so that its parent sees why.
pub(super) fn die_of(signal: i32) -> io::Result<()> {
    emulate_default_handler(signal)
}
