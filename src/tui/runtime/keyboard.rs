//! The thread that reads the keyboard and the mouse, and says what they did in the app's terms.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::event::{LoopEvent, Stop};
use crate::maze::Direction::{East, North, South, West};
use crate::tui::app::Input;
use crate::tui::input::Gesture;
use crate::tui::input::keys::{CyrillicLayout, Key};

pub(super) fn listen(events: Sender<LoopEvent>) {
    std::thread::spawn(move || {
        let Err(error) = read_for_ever(&events);
        _ = events.send(LoopEvent::Stop(Stop::from(error)));
    });
}

fn read_for_ever(events: &Sender<LoopEvent>) -> io::Result<std::convert::Infallible> {
    #[cfg(unix)]
    let mut tty = super::tty::Tty::open()?;
    let mut layout = CyrillicLayout::likeliest();
    loop {
        #[cfg(unix)]
        let Some(input) = tty.next()? else { continue };
        #[cfg(not(unix))]
        let input = crossterm::event::read()?;
        for event in events_of(input, &mut layout) {
            _ = events.send(event);
        }
    }
}

fn events_of(input: TerminalEvent, layout: &mut CyrillicLayout) -> Vec<LoopEvent> {
    match input {
        TerminalEvent::Key(key) if key.kind != KeyEventKind::Release => {
            keys(key, layout).map(event_of_key).collect()
        }
        TerminalEvent::Mouse(MouseEvent { kind, column, row, .. }) => {
            Vec::from_iter(gesture(kind).map(|gesture| LoopEvent::Mouse(gesture, Position::new(column, row))))
        }
        TerminalEvent::Paste(text) => vec![LoopEvent::App(Input::Paste(text))],
        // On Unix a signal says so.
        TerminalEvent::Resize(..) => vec![LoopEvent::Repaint],
        TerminalEvent::Key(_) | TerminalEvent::FocusGained | TerminalEvent::FocusLost => Vec::new(),
    }
}

fn event_of_key(key: Key) -> LoopEvent {
    match key {
        #[cfg(unix)]
        Key::Ctrl('z') => LoopEvent::Suspend(super::event::Suspension::ByKey),
        Key::Ctrl('l') => LoopEvent::Repaint,
        _ => LoopEvent::App(Input::Key(key)),
    }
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

/// tmux turns Esc and then a key into that key with Alt. The game has no Alt keys, so it means both.
fn keys(event: KeyEvent, layout: &mut CyrillicLayout) -> impl Iterator<Item = Key> {
    if let KeyCode::Char(letter) = event.code {
        layout.learn_from(Key::Char(letter));
    }
    let held = |modifier| event.modifiers.contains(modifier);
    let arrow = if held(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    // Windows reports AltGr, which types `\` on many keyboards, as Ctrl and Alt.
    let is_alt_gr = cfg!(windows) && held(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let key = match event.code {
        KeyCode::Char(letter) if held(KeyModifiers::CONTROL) && !is_alt_gr => {
            Some(with_control(letter, *layout))
        }
        KeyCode::Char(letter) => Some(Key::Char(letter)),
        KeyCode::Up => Some(arrow(North)),
        KeyCode::Right => Some(arrow(East)),
        KeyCode::Down => Some(arrow(South)),
        KeyCode::Left => Some(arrow(West)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    };
    let follows_escape = held(KeyModifiers::ALT) && key.is_some() && !is_alt_gr;
    [follows_escape.then_some(Key::Esc), key].into_iter().flatten()
}

fn with_control(letter: char, layout: CyrillicLayout) -> Key {
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    match layout.latin_in_place_of(letter).unwrap_or(letter) {
        'h' => Key::Backspace,
        'j' => Key::Enter,
        latin => Key::Ctrl(latin),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn messages(input: TerminalEvent) -> Vec<Input> {
        let message = |event| if let LoopEvent::App(message) = event { Some(message) } else { None };
        events_of(input, &mut CyrillicLayout::Russian).into_iter().filter_map(message).collect()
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
