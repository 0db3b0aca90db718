//! Opening what a player names: a file, `-` for standard input, a level ID or a share code.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::fault::Fault;
use super::json;
use super::replay::Replay;
use crate::formats::{
    ReadError, ReadOptions, ShareCode, decode, is_code_shaped, printable, read_level, without_label,
};
use crate::modes::{AnyPlaythrough, BadMove, Level, LevelId};

const MEBIBYTE: u64 = 1024 * 1024;
const MAX_LEVEL_MEBIBYTES: u64 = 32;
/// Room for the largest level as JSON, and the longest run on it.
const MAX_REPLAY_MEBIBYTES: u64 = 64;
/// The most characters of a name that a message repeats. A share code can be millions long.
const MAX_NAME: usize = 200;

/// Names what would not open, and why.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct OpenError {
    name: String,
    cause: Box<Cause>,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("there is no such file")]
    Missing,
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    NotALevel(#[from] ReadError),
    #[error("there is no such file, and {0}")]
    BadId(&'static str),
    #[error("--from, --to and --wall are for other people's mazes, not for a level ID")]
    OptionsWithId,
    #[error("{0}")]
    BadShareCode(&'static str),
    #[error("this is not a replay file or a share code: to check moves on a level, use verify with --moves")]
    NotAReplay,
    #[error("cannot read this replay: {}", printable(&.0.to_string()))]
    BadReplay(#[from] Fault),
    #[error("in its level, {0}")]
    BadReplayLevel(ReadError),
    #[error(transparent)]
    BadMove(#[from] BadMove),
}

impl OpenError {
    fn new(path: &Path, cause: Cause) -> Self {
        let name = if is_standard_input(path) { "standard input".into() } else { path.to_string_lossy() };
        Self { name: printable(&name).chars().take(MAX_NAME).collect(), cause: Box::new(cause) }
    }

    /// Whether the message asks for `--from`, `--to` or `--wall`.
    pub fn asks_for_an_option(&self) -> bool {
        matches!(&*self.cause, Cause::NotALevel(error) if error.asks_for_an_option())
    }
}

/// A level ID or a level file. A file of that name wins over an ID.
pub fn open_level(name: &Path, options: ReadOptions) -> Result<Level, OpenError> {
    match code_in(name) {
        Some(code) => level_of_id(code, options).map_err(|cause| OpenError::new(name, cause)),
        None => open_level_file(name, options),
    }
}

pub fn open_level_file(path: &Path, options: ReadOptions) -> Result<Level, OpenError> {
    level_in_file(path, options).map_err(|cause| OpenError::new(path, cause))
}

/// A share code, a replay file, or a file that holds a share code.
pub fn open_replay(name: &Path) -> Result<(Level, AnyPlaythrough), OpenError> {
    replay_named(name).map_err(|cause| OpenError::new(name, cause))
}

fn level_of_id(code: &str, options: ReadOptions) -> Result<Level, Cause> {
    let id: LevelId = code.parse().map_err(Cause::BadId)?;
    if options != ReadOptions::default() {
        return Err(Cause::OptionsWithId);
    }
    Ok(id.level())
}

fn level_in_file(path: &Path, options: ReadOptions) -> Result<Level, Cause> {
    let mut level = read_level(&decode(&read(path, MAX_LEVEL_MEBIBYTES)?), options)?;
    if !is_standard_input(path) {
        level.file_name = path.file_name().map(|name| printable(&name.to_string_lossy()));
    }
    Ok(level)
}

fn replay_named(name: &Path) -> Result<(Level, AnyPlaythrough), Cause> {
    let text = match code_in(name) {
        Some(code) => code.to_owned(),
        None => without_label(&decode(&read(name, MAX_REPLAY_MEBIBYTES)?)).to_owned(),
    };
    let (level, moves) = if is_code_shaped(&text) {
        let code: ShareCode = text.parse().map_err(Cause::BadShareCode)?;
        (code.id.level(), code.moves)
    } else if text.starts_with('{') {
        let replay: Replay = json::parse(&text)?;
        (replay.level.read(replay.id).map_err(Cause::BadReplayLevel)?, replay.moves)
    } else {
        return Err(Cause::NotAReplay);
    };
    let playthrough = level.puzzle.start().with_letters(&moves)?;
    Ok((level, playthrough))
}

fn code_in(name: &Path) -> Option<&str> {
    let text = without_label(name.to_str()?);
    let is_a_file = || name.exists() && !name.is_dir();
    (is_code_shaped(text) && !is_a_file()).then_some(text)
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn read(path: &Path, most_mebibytes: u64) -> Result<Vec<u8>, Cause> {
    let most_bytes = most_mebibytes * MEBIBYTE;
    let source: Box<dyn Read> = match path.metadata() {
        _ if is_standard_input(path) => Box::new(io::stdin()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Cause::Missing),
        Ok(found) if found.len() > most_bytes => return Err(Cause::TooLarge(most_mebibytes)),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes { Err(Cause::TooLarge(most_mebibytes)) } else { Ok(bytes) }
}

/// The files in a folder and in the folders inside it, in natural order: 2 before 10. Hidden ones are left out.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let sorted = WalkDir::new(folder).min_depth(1).follow_links(true);
    let sorted = sorted.sort_by(move |one, other| natord::compare_ignore_case(&name(one), &name(other)));
    let shown = sorted.into_iter().filter_entry(|entry| !name(entry).starts_with('.')).flatten();
    shown.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path).collect()
}
