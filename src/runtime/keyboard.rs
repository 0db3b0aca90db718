//! The thread that reads the keyboard and the mouse. On a dead terminal the reader spins, so it must not be the main one.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{
    self, Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::event::{LoopEvent, Stop};
use crate::app::keys::Key;
use crate::app::{Gesture, Input};
use crate::maze::Direction::{East, North, South, West};

/// How long after Esc the rest of an arrow may still arrive, over a slow line.
const SPLIT_WAIT: Duration = Duration::from_millis(100);
const LONGEST_SEQUENCE: usize = 20;
/// A terminal can go without a hang-up signal, so the reader looks this often.
const PULSE: Duration = Duration::from_secs(2);

pub(super) fn listen(events: Sender<LoopEvent>) {
    std::thread::spawn(move || {
        let reader = Reader { events };
        let error = loop {
            if let Err(error) = reader.read() {
                break error;
            }
        };
        reader.send(LoopEvent::Stop(Stop::from(error)));
    });
}

struct Reader {
    events: Sender<LoopEvent>,
}

impl Reader {
    fn read(&self) -> io::Result<()> {
        match next(PULSE)? {
            Some(input) => self.take(input),
            None if io::stdout().is_terminal() => Ok(()),
            None => Err(io::Error::other("it was closed")),
        }
    }

    fn take(&self, input: TerminalEvent) -> io::Result<()> {
        match input {
            TerminalEvent::Key(key) if key.kind == KeyEventKind::Release => {}
            TerminalEvent::Key(KeyEvent { code: KeyCode::Esc, .. }) => return self.after_escape(),
            #[cfg(unix)]
            TerminalEvent::Key(key) if is_control(key, 'z') => {
                self.send(LoopEvent::Suspend(super::event::Suspension::ByKey));
            }
            TerminalEvent::Key(key) if is_control(key, 'l') => self.send(LoopEvent::Repaint),
            // Elsewhere a signal says so.
            #[cfg(not(unix))]
            TerminalEvent::Resize(..) => self.send(LoopEvent::Repaint),
            TerminalEvent::Key(key) => {
                for key in keys(key) {
                    self.press(key);
                }
            }
            TerminalEvent::Mouse(MouseEvent { kind, column, row, .. }) => {
                if let Some(gesture) = gesture(kind) {
                    self.send(LoopEvent::Mouse(gesture, Position::new(column, row)));
                }
            }
            TerminalEvent::Paste(text) => self.send(LoopEvent::App(Input::Paste(text))),
            _ => {}
        }
        Ok(())
    }

    /// An arrow that is split across reads arrives as Esc, `[`, `A`.
    fn after_escape(&self) -> io::Result<()> {
        let mut input = next(SPLIT_WAIT)?;
        if matches!(input.as_ref().and_then(typed), Some('[' | 'O')) {
            let mut sequence = String::new();
            while !sequence.ends_with(|last: char| last >= '@') && sequence.len() < LONGEST_SEQUENCE {
                input = next(SPLIT_WAIT)?;
                let Some(letter) = input.as_ref().and_then(typed) else { break };
                sequence.push(letter);
                input = None;
            }
            if let Some(key) = key_of_sequence(&sequence) {
                self.press(key);
            }
        } else {
            self.press(Key::Esc);
        }
        input.map_or(Ok(()), |input| self.take(input))
    }

    fn press(&self, key: Key) {
        self.send(LoopEvent::App(Input::Key(key)));
    }

    fn send(&self, event: LoopEvent) {
        _ = self.events.send(event);
    }
}

fn next(wait: Duration) -> io::Result<Option<TerminalEvent>> {
    event::poll(wait)?.then(event::read).transpose()
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
}

fn typed(input: &TerminalEvent) -> Option<char> {
    input.as_key_press_event()?.code.as_char()
}

fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Gesture::Click),
        MouseEventKind::Drag(MouseButton::Left) => Some(Gesture::Drag),
        MouseEventKind::Down(MouseButton::Right) => Some(Gesture::RightClick),
        MouseEventKind::Drag(MouseButton::Right) => Some(Gesture::RightDrag),
        MouseEventKind::Moved => Some(Gesture::Hover),
        MouseEventKind::ScrollUp => Some(Gesture::Wheel(North)),
        MouseEventKind::ScrollDown => Some(Gesture::Wheel(South)),
        _ => None,
    }
}

/// The key that an escape sequence names, after its Esc and `[`.
fn key_of_sequence(sequence: &str) -> Option<Key> {
    let (make, name): (fn(_) -> _, _) = match sequence.strip_prefix("1;2") {
        Some(name) => (Key::ShiftArrow, name),
        None => (Key::Arrow, sequence),
    };
    Some(match name {
        "A" => make(North),
        "B" => make(South),
        "C" => make(East),
        "D" => make(West),
        "H" | "1~" => Key::Home,
        "F" | "4~" => Key::End,
        "3~" => Key::Delete,
        "5~" => Key::PageUp,
        "6~" => Key::PageDown,
        _ => return None,
    })
}

/// Esc and a key in one read arrive as that key with Alt. The game has no Alt keys, so it means both.
fn keys(event: KeyEvent) -> impl Iterator<Item = Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let arrow = if held(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    // Windows reports AltGr, which types `\` on many keyboards, as Ctrl and Alt.
    let is_alt_gr = cfg!(windows) && held(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let key = match event.code {
        KeyCode::Char(letter) if held(KeyModifiers::CONTROL) && !is_alt_gr => match letter {
            'h' => Some(Key::Backspace),
            'j' => Some(Key::Enter),
            _ => Some(Key::Ctrl(letter.to_ascii_lowercase())),
        },
        KeyCode::Char(letter) => Some(Key::Char(letter)),
        KeyCode::Up => Some(arrow(North)),
        KeyCode::Right => Some(arrow(East)),
        KeyCode::Down => Some(arrow(South)),
        KeyCode::Left => Some(arrow(West)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    };
    let is_typed = matches!(key, Some(Key::Char(_) | Key::Enter | Key::Ctrl('c')));
    let follows_escape = held(KeyModifiers::ALT) && is_typed && !is_alt_gr;
    [follows_escape.then_some(Key::Esc), key].into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn messages(input: TerminalEvent) -> Vec<Input> {
        let (events, received) = std::sync::mpsc::channel();
        Reader { events }.take(input).unwrap();
        let message = |event| if let LoopEvent::App(message) = event { Some(message) } else { None };
        received.iter().filter_map(message).collect()
    }

    #[test]
    fn a_release_is_not_a_second_press() {
        let of_kind =
            |kind| TerminalEvent::Key(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind));
        assert_eq!(messages(of_kind(KeyEventKind::Press)), [Input::Key(Key::Arrow(North))]);
        assert_eq!(messages(of_kind(KeyEventKind::Release)), []);
    }

    #[test]
    fn a_key_hard_on_the_heels_of_escape_is_two_keys() {
        let input = TerminalEvent::Key(KeyEvent::new(KeyCode::Char('q'), KeyModifiers::ALT));
        assert_eq!(messages(input), [Input::Key(Key::Esc), Input::Key(Key::Char('q'))]);
    }

    #[test]
    fn a_control_letter_is_not_its_letter() {
        assert_eq!(
            messages(TerminalEvent::Key(KeyEvent::new(KeyCode::Char('s'), KeyModifiers::CONTROL))),
            [Input::Key(Key::Ctrl('s'))]
        );
    }
}
