//! A program in a pseudo-terminal, and the screen that a terminal would show.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::eventually;

pub const MAZEWARD: &str = env!("CARGO_BIN_EXE_mazeward");

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Arc<Mutex<Vec<u8>>>,
    modes_at_start: String,
}

pub fn command(program: impl AsRef<OsStr>, home: &Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home);
    command.env("MAZEWARD_HOME", home);
    command.env("TERM", "xterm-256color");
    ["NO_COLOR", "COLORTERM", "WT_SESSION"].into_iter().for_each(|name| command.env_remove(name));
    command
}

impl Session {
    pub fn mazeward(home: &Path, args: &[&str]) -> Self {
        Self::start(command(MAZEWARD, home, args))
    }

    pub fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, output) =
            (pair.master.try_clone_reader().unwrap(), Arc::<Mutex<Vec<u8>>>::default());
        let written = output.clone();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(len @ 1..) = reader.read(&mut chunk) {
                written.lock().unwrap().extend(&chunk[..len]);
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            modes_at_start,
        }
    }

    pub fn output(&self) -> Vec<u8> {
        self.output.lock().unwrap().clone()
    }

    pub fn screen(&self) -> vt100::Screen {
        let mut parser = vt100::Parser::default();
        parser.process(&self.output());
        parser.screen().clone()
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    /// Moves as the rules spell them, sent as arrow keys.
    pub fn walk(&mut self, moves: &str) -> &mut Self {
        let key = |letter| ["\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D", " "]["NESWZ".find(letter).unwrap()];
        self.send(&moves.chars().map(key).collect::<String>())
    }

    /// Waits for some text, in which any run of spaces counts as one. Returns the whole screen.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        eventually(|| {
            let screen = self.screen().contents();
            let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
            if words.contains(text) { Ok(words) } else { Err(format!("{text:?} never appeared:\n{screen}")) }
        })
    }

    /// Waits for some text, and clicks it where it stands furthest left.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        self.expect(text.trim());
        let rows: Vec<String> = self.screen().rows(0, u16::MAX).collect();
        let place = super::place_of(text, &rows.join("\n"));
        let (column, row) = (place.x + 1, place.y + 1);
        self.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Waits until the program has read all that was sent.
    pub fn wait_until_read(&mut self) -> &mut Self {
        let terminal = File::open(self.master.tty_name().unwrap()).unwrap();
        eventually(|| match rustix::io::ioctl_fionread(&terminal).unwrap() {
            0 => Ok(()),
            unread => Err(format!("{unread} bytes were never read")),
        });
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap().ok_or("the program is still running".to_owned()))
    }

    #[track_caller]
    pub fn expect_terminal_given_back(&self) {
        eventually(|| {
            let screen = self.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            let left_on =
                [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste(), has_mouse];
            let is_restored = left_on == [false; 4] && modes(&*self.master) == self.modes_at_start;
            is_restored.then_some(()).ok_or(format!("not given back: {left_on:?}\n{}", screen.contents()))
        });
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}
