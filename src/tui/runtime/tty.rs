//! A Unix terminal's bytes, cut into one sequence for each key or mouse report.
//!
//! crossterm's reader makes one Esc of two that arrive together, as they do through tmux. Here an Esc is always
//! a key of its own, unless `[` or `O` follows it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use filedescriptor::{POLLIN, poll, pollfd};

const ESC: u8 = 0x1b;
const START_OF_PASTE: &[u8] = b"\x1b[200~";
/// How long after Esc the rest of an arrow may still arrive, over a slow line.
const AFTER_ESC: Duration = Duration::from_millis(100);
/// How long the line may stall in the middle of a sequence, and in the middle of a paste.
const WITHIN_SEQUENCE: Duration = Duration::from_secs(1);
const WITHIN_PASTE: Duration = Duration::from_secs(10);

pub(super) struct Tty(BufReader<File>);

impl Tty {
    /// Standard input may be the pipe that a level came from.
    pub fn open() -> io::Result<Self> {
        let stdin = io::stdin();
        let file = if stdin.is_terminal() {
            stdin.as_fd().try_clone_to_owned()?.into()
        } else {
            File::open("/dev/tty")?
        };
        Ok(Self(BufReader::new(file)))
    }

    /// `None` if what came means nothing.
    pub fn next(&mut self) -> io::Result<Option<Event>> {
        let Some(first) = self.peek(None)? else { return Ok(None) };
        self.0.consume(1);
        let mut sequence = vec![first];
        if first == ESC {
            let Some(second @ (b'[' | b'O')) = self.peek(Some(AFTER_ESC))? else {
                return Ok(Some(Event::Key(KeyCode::Esc.into())));
            };
            self.0.consume(1);
            if !self.peek(Some(AFTER_ESC))?.is_some_and(|third| third.is_ascii_graphic()) {
                return Ok(Some(Event::Key(KeyEvent::new(KeyCode::Char(second.into()), KeyModifiers::ALT))));
            }
            sequence.push(second);
        }
        self.finish(sequence)
    }

    fn finish(&mut self, mut sequence: Vec<u8>) -> io::Result<Option<Event>> {
        loop {
            match terminput::Event::parse_from(&sequence) {
                Ok(Some(event)) => return Ok(terminput_crossterm::to_crossterm(event).ok()),
                Ok(None) => {}
                Err(_) => return Ok(None),
            }
            let is_paste = sequence.starts_with(START_OF_PASTE);
            let wait = if is_paste { WITHIN_PASTE } else { WITHIN_SEQUENCE };
            // Outside a paste, an Esc begins the next sequence.
            let Some(byte) = self.peek(Some(wait))?.filter(|&byte| is_paste || byte != ESC) else {
                return Ok(None);
            };
            self.0.consume(1);
            // rxvt ends a numbered key with one of these in place of `~`, if Shift or Ctrl is held.
            let is_numbered = sequence.get(2..).is_some_and(|number| number.iter().all(u8::is_ascii_digit));
            sequence.push(if is_numbered && b"$^@".contains(&byte) { b'~' } else { byte });
        }
    }

    fn peek(&mut self, wait: Option<Duration>) -> io::Result<Option<u8>> {
        if self.0.buffer().is_empty() && !self.is_readable(wait)? {
            return Ok(None);
        }
        match self.0.fill_buf()? {
            [] => Err(io::Error::other("it was closed")),
            [byte, ..] => Ok(Some(*byte)),
        }
    }

    /// A plain read would stop the game whenever it is in the background, even while it is being killed.
    fn is_readable(&self, wait: Option<Duration>) -> io::Result<bool> {
        let mut watched = [pollfd { fd: self.0.get_ref().as_raw_fd(), events: POLLIN, revents: 0 }];
        loop {
            match poll(&mut watched, wait) {
                Ok(ready) => return Ok(ready > 0),
                Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                    if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::fd::OwnedFd;

    use super::*;

    #[test]
    fn an_arrow_split_across_reads_is_still_an_arrow() {
        let (reader, mut writer) = io::pipe().unwrap();
        writer.write_all(b"\x1b[C\x1b").unwrap();
        let mut tty = Tty(BufReader::with_capacity(1, OwnedFd::from(reader).into()));
        for key in [KeyCode::Right, KeyCode::Esc] {
            assert_eq!(tty.next().unwrap(), Some(Event::Key(key.into())));
        }
    }

    #[test]
    fn no_key_swallows_the_one_after_it() {
        let with_alt = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT);
        let keys = [
            ("\x1b[", with_alt('[')),
            ("\x1bO", with_alt('O')),
            ("\x1b[3$", KeyCode::Delete.into()),
            ("\x1b[3^", KeyCode::Delete.into()),
            ("\x1b[8$", KeyCode::End.into()),
        ];
        let (reader, mut writer) = io::pipe().unwrap();
        let mut tty = Tty(BufReader::new(OwnedFd::from(reader).into()));
        for (bytes, key) in keys {
            writer.write_all(format!("{bytes}\r{bytes}").as_bytes()).unwrap();
            for key in [key, KeyCode::Enter.into(), key] {
                assert_eq!(tty.next().unwrap(), Some(Event::Key(key)), "{bytes:?}");
            }
        }
    }
}
