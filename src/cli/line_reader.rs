//! Standard input, a line at a time.

use std::io::{self, BufRead, BufReader, Read, Stdin};

use super::console::Failure;
use crate::formats::decode;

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
