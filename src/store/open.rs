//! Opening what a player names: a file, `-` for standard input, a level ID or a share code.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Replay, json};
use crate::formats::{ReadOptions, ShareCode, decode, is_code_shaped, printable, read_level};
use crate::modes::AnyPlaythrough;
use crate::modes::{Level, LevelId};

const MAX_FILE_BYTES: u64 = 32 * 1024 * 1024;
/// The most characters of a name that a message repeats. A share code can be millions long.
const MAX_NAME: usize = 200;

/// Names what would not open, and why.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct OpenError {
    name: String,
    cause: String,
}

impl OpenError {
    fn new(path: &Path, cause: impl Display) -> Self {
        let name = if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() };
        let cause: Vec<String> = cause.to_string().lines().map(printable).collect();
        Self { name: printable(&name).chars().take(MAX_NAME).collect(), cause: cause.join("\n") }
    }
}

/// A level ID or a level file. A file of that name wins over an ID.
pub fn open_level(name: &Path, options: ReadOptions) -> Result<Level, OpenError> {
    let Some(code) = code_in(name) else { return open_level_file(name, options) };
    let id: LevelId =
        code.parse().map_err(|cause| OpenError::new(name, format!("there is no such file, and {cause}")))?;
    if options != ReadOptions::default() {
        return Err(OpenError::new(
            name,
            "--from, --to and --wall are for other people's mazes, not for a level ID",
        ));
    }
    Ok(id.level())
}

/// A level with no name of its own takes its file's.
pub fn open_level_file(path: &Path, options: ReadOptions) -> Result<Level, OpenError> {
    let mut level =
        read_level(&decode(&read(path)?), options).map_err(|error| OpenError::new(path, error))?;
    let file_name =
        path.file_name().filter(|name| *name != "-").map(|name| printable(&name.to_string_lossy()));
    level.name = level.name.or(file_name);
    Ok(level)
}

/// A share code, a replay file, or a file that holds a share code.
pub fn open_replay(name: &Path) -> Result<(Level, AnyPlaythrough), OpenError> {
    let refuse = |cause: &dyn Display| OpenError::new(name, cause);
    let text = match code_in(name) {
        Some(code) => code.to_owned(),
        None => decode(&read(name)?).trim().to_owned(),
    };
    let (level, moves) = if is_code_shaped(&text) {
        let code: ShareCode = text.parse().map_err(|cause| refuse(&cause))?;
        (code.id.level(), code.moves)
    } else if text.starts_with('{') {
        let replay: Replay =
            json::parse(&text).map_err(|fault| refuse(&format!("cannot read this replay: {fault}")))?;
        (
            replay.level.read(replay.id).map_err(|error| refuse(&format!("in its level, {error}")))?,
            replay.moves,
        )
    } else {
        return Err(refuse(
            &"this is not a replay file or a share code: to check moves on a level, use verify with --moves",
        ));
    };
    let line = level.puzzle.start().with_letters(&moves).map_err(|bad| refuse(&bad))?;
    Ok((level, line))
}

fn code_in(name: &Path) -> Option<&str> {
    name.to_str().map(str::trim).filter(|text| is_code_shaped(text) && (!name.exists() || name.is_dir()))
}

fn read(path: &Path) -> Result<Vec<u8>, OpenError> {
    let too_large = || io::Error::other("it is larger than the limit of 32 MiB");
    let attempt = || {
        let source: Box<dyn Read> = match path.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ if path.metadata()?.len() > MAX_FILE_BYTES => return Err(too_large()),
            _ => Box::new(File::open(path)?),
        };
        let mut bytes = Vec::new();
        let len = source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if len as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
    };
    attempt().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => OpenError::new(path, "there is no such file"),
        _ => OpenError::new(path, error),
    })
}
