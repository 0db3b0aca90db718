//! Standard input, output and error, for the commands that work line by line.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Stdin, Write};
use std::path::Path;

use serde::Serialize;

use crate::formats::{decode, printable};
use crate::modes::Outcome;
use crate::tui::{DisplayOptions, to_ascii};

/// The names of most levels fit a column this wide, so their rows line up.
const NAME_WIDTH: usize = 24;

/// Whether the level was solved or won, for a command that has such an answer.
pub type Answer = Result<bool, Failure>;

/// Why a command stopped early.
pub enum Failure {
    Said(String),
    /// Its messages have been printed as it went.
    AlreadySaid,
    ClosedPipe,
}

impl Failure {
    pub fn because(cause: impl Display) -> Self {
        Self::Said(cause.to_string())
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::because(error)
    }
}

#[derive(Clone, Copy)]
pub struct Console {
    pub display: DisplayOptions,
}

impl Console {
    pub fn has_colour(self) -> bool {
        io::stdout().is_terminal() && !self.display.no_colour
    }

    pub fn print(self, text: impl Display) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        let written = out.write_all(self.encoded(text.to_string()).as_bytes()).and_then(|()| out.flush());
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::because(format!("cannot write to standard output: {error}")),
        })
    }

    /// One level's line in a table.
    pub fn print_row(self, name: &str, row: impl Display) -> Result<(), Failure> {
        self.print(format_args!("{name:NAME_WIDTH$}  {}\n", printable(&row.to_string())))
    }

    /// On one line.
    pub fn print_json(self, object: &impl Serialize) -> Result<(), Failure> {
        let escape = |letter: char| {
            letter.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
        };
        self.print(self.in_ascii_if_asked(serde_json::to_string(object)? + "\n", escape))
    }

    pub fn print_svg(self, svg: String) -> Result<(), Failure> {
        self.print(self.in_ascii_if_asked(svg, |letter| format!("&#{};", u32::from(letter))))
    }

    /// Whatever the message quotes stays text.
    pub fn complain(self, message: impl Display) {
        let text: String = message.to_string().lines().map(|line| printable(line) + "\n").collect();
        // With standard error gone there is nobody left to tell.
        _ = io::stderr().write_all(self.encoded(text).as_bytes());
    }

    fn encoded(self, text: String) -> String {
        self.in_ascii_if_asked(text, |letter| to_ascii(letter).into())
    }

    /// `spell` writes a character that ASCII lacks.
    fn in_ascii_if_asked(self, text: String, spell: impl Fn(char) -> String) -> String {
        if !self.display.ascii || text.is_ascii() {
            return text;
        }
        text.chars().map(|letter| if letter.is_ascii() { letter.into() } else { spell(letter) }).collect()
    }
}

/// What a row calls a level: the name that it was given by.
pub fn name_of(given: &Path) -> String {
    printable(&given.to_string_lossy())
}

/// The most that a line may hold. One without end must not fill the memory.
#[derive(Clone, Copy)]
pub struct LineLimit {
    pub bytes: u64,
    pub in_words: &'static str,
}

impl LineLimit {
    /// No answer or single move is anywhere near this long.
    pub const SHORT: Self = Self { bytes: 4096, in_words: "4,096 bytes" };
    /// Room for the longest run.
    pub const LONG: Self = Self { bytes: 4 << 20, in_words: "4 MiB" };
}

pub struct LineReader {
    input: BufReader<Stdin>,
    limit: LineLimit,
}

impl LineReader {
    pub fn new(limit: LineLimit) -> Self {
        Self { input: BufReader::new(io::stdin()), limit }
    }

    /// The next line without the space around it, or `None` at the end of input.
    pub fn read(&mut self) -> Result<Option<String>, Failure> {
        let mut line = Vec::new();
        (&mut self.input).take(self.limit.bytes + 1).read_until(b'\n', &mut line)?;
        if line.len() as u64 > self.limit.bytes {
            let limit = self.limit.in_words;
            return Err(Failure::because(format!("a line of input is longer than the limit of {limit}")));
        }
        Ok((!line.is_empty()).then(|| decode(&line).trim().to_owned()))
    }

    /// Whether the next line has arrived already, as it has when the input is a file.
    pub fn has_line_waiting(&self) -> bool {
        self.input.buffer().contains(&b'\n')
    }
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum JsonOutcome {
    Unfinished,
    #[serde(untagged)]
    Ended(Outcome),
}

impl From<Option<Outcome>> for JsonOutcome {
    fn from(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, Self::Ended)
    }
}
