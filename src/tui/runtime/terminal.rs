//! Taking the terminal, and always giving it back as it was.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{ExecutableCommand, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::{TerminalOptions, Viewport};

use super::event::{LoopEvent, Stop};
use crate::tui::widgets::display::{self, LEAST_SIZE};

/// A terminal may claim 65,535 each way, and a buffer of that size would not fit in memory.
const MAX_SIDE: u16 = 1000;
/// Enough for most frames to reach the terminal in one write, which keeps them from tearing.
const FRAME_BYTES: usize = 64 * 1024;

/// A static, because a panic on any thread must be able to give the terminal back.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// ratatui's own is never dropped: on a dead terminal its `drop` aborts.
pub(super) struct Terminal(ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Terminal {
    pub fn enter(events: Sender<LoopEvent>) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            _ = events.send(LoopEvent::Stop(Stop::Crashed));
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let mut terminal = Self(ManuallyDrop::new(ratatui::Terminal::with_options(backend, options)?));
        terminal.take()?;
        Ok(terminal)
    }

    /// Makes the terminal the game's, whatever was done to it meanwhile, and has the next frame drawn whole.
    pub fn take(&mut self) -> io::Result<()> {
        if !IS_TAKEN.swap(true, Ordering::SeqCst) {
            enable_raw_mode().inspect_err(|_| IS_TAKEN.store(false, Ordering::SeqCst))?;
            io::stdout().execute(EnterAlternateScreen)?;
            // The old Windows console lacks this, and a paste then arrives as keys.
            _ = io::stdout().execute(EnableBracketedPaste);
        }
        self.0.resize(Rect::from((Position::ORIGIN, size()?)))
    }

    /// `drain` runs if the mouse was on, while what the terminal sends still comes to the game.
    pub fn leave(self, drain: impl FnOnce()) {
        give_back_after(drain);
    }

    /// `paint` returns where to leave the cursor, which stays hidden.
    pub fn draw(
        &mut self,
        wants_mouse: bool,
        paint: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        // Held so that a panic on another thread cannot give the terminal back in the middle of a frame.
        let _frame = io::stdout().lock();
        if IS_TAKEN.load(Ordering::SeqCst) {
            capture_mouse(wants_mouse);
            let mut focus = None;
            // The terminal then shows the frame whole, so that nothing tears. The old Windows console lacks this.
            _ = queue!(self.0.backend_mut(), BeginSynchronizedUpdate);
            // A cursor that is given to the frame would be shown.
            self.0.draw(|frame| focus = paint(frame.buffer_mut()))?;
            if let Some(position) = focus {
                self.0.set_cursor_position(position)?;
            }
            _ = execute!(self.0.backend_mut(), EndSynchronizedUpdate);
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// A serial line, or a terminal that nobody has given a size, reports 0. Those are nearly always 80x24.
fn size() -> io::Result<Size> {
    let (cols, rows) = crossterm::terminal::size()?;
    let side = |reported: u16, usual| if reported == 0 { usual } else { reported.min(MAX_SIDE) };
    Ok(Size::new(side(cols, LEAST_SIZE.width), side(rows, LEAST_SIZE.height)))
}

pub(super) fn is_too_small() -> io::Result<bool> {
    size().map(display::is_too_small)
}

/// The game can be played without it, so a terminal that refuses is no error.
fn capture_mouse(is_wanted: bool) {
    match (HAS_MOUSE.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        (false, true) => _ = io::stdout().execute(EnableMouseCapture),
        (true, false) => _ = io::stdout().execute(DisableMouseCapture),
        _ => {}
    }
}

/// By asking the terminal, which works over SSH too. One that cannot gives no sign of it.
pub(super) fn copy(text: &str) {
    _ = io::stdout().execute(CopyToClipboard::to_clipboard_from(text));
}

pub(super) fn give_back() {
    give_back_after(|| {});
}

/// Each step is tried whatever became of the last, since the terminal may be gone.
fn give_back_after(drain: impl FnOnce()) {
    let _between_frames = io::stdout().lock();
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let had_mouse = HAS_MOUSE.load(Ordering::SeqCst);
        capture_mouse(false);
        _ = io::stdout().execute(DisableBracketedPaste);
        _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, Show);
        if had_mouse {
            drain();
        }
        _ = disable_raw_mode();
    }
}
