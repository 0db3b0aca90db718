//! Opening what a player names: a file, `-` for standard input, a level ID or a code.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::campaign::CampaignId;
use crate::formats::{
    BadLevelCode, ReadError, ReadOptions, decode, import_bytes, is_code_shaped, is_level_code_shaped,
    printable, read_level_code, without_label,
};
use crate::modes::{AnyPlaythrough, BadMove, Level, LevelId};
use crate::store::disk::files::absolute;
use crate::store::disk::versions::{self, StoredFileError};
use crate::store::player::records::Replay;

const MEBIBYTE: u64 = 1024 * 1024;
const MAX_LEVEL_MEBIBYTES: u64 = 32;
pub(super) const MAX_LEVEL_BYTES: u64 = MAX_LEVEL_MEBIBYTES * MEBIBYTE;
/// Room for the largest level as JSON, and the longest run on it.
const MAX_REPLAY_MEBIBYTES: u64 = 64;
/// The most characters of a name that a message repeats. A share code can be millions long.
const MAX_NAME: usize = 200;
/// Enough to tell one level code from another.
const MAX_CODE: usize = 24;

const NO_MOVES: &str =
    "a share code is a level ID or a level code, a colon and moves, as in dragon-hard-7:ESSE";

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
    #[error("--from, --to and --wall are for other people's mazes, not for a level ID or a code")]
    OptionsWithId,
    #[error(transparent)]
    BadLevelCode(#[from] BadLevelCode),
    #[error("this is a share code, with moves after its colon: leave them off, or watch it with replay")]
    ShareCodeForLevel,
    #[error("this is a folder: name a file in it, or open it as a pack with play")]
    Folder,
    #[error("{0}")]
    BadShareCode(&'static str),
    #[error("this is not a replay file or a share code: to check moves on a level, use verify with --moves")]
    NotAReplay,
    #[error("cannot read this replay: {}", printable(&.0.to_string()))]
    BadReplay(#[from] StoredFileError),
    #[error("in its level, {0}")]
    BadReplayLevel(ReadError),
    #[error(transparent)]
    BadMove(#[from] BadMove),
}

impl OpenError {
    fn new(path: &Path, cause: Cause) -> Self {
        let name = if is_standard_input(path) { "standard input".into() } else { path.to_string_lossy() };
        let most = if code_in(path).is_some_and(is_level_code_shaped) { MAX_CODE } else { MAX_NAME };
        Self { name: printable(&name).chars().take(most).collect(), cause: Box::new(cause) }
    }

    /// The first line of why, without the name.
    pub fn cause(&self) -> String {
        self.cause.to_string().lines().next().unwrap_or_default().to_owned()
    }

    pub fn is_not_a_replay(&self) -> bool {
        matches!(*self.cause, Cause::NotAReplay)
    }

    /// Whether the message asks for `--from`, `--to` or `--wall`.
    pub fn asks_for_an_option(&self) -> bool {
        matches!(&*self.cause, Cause::NotALevel(error) if error.asks_for_an_option())
    }
}

/// A level ID, a level code or a level file. A file of that name wins.
pub fn open_level(name: &Path, options: ReadOptions) -> Result<Level, OpenError> {
    match code_in(name) {
        Some(code) => level_of_code(code, options).map_err(|cause| OpenError::new(name, cause)),
        None => open_level_file(name, options),
    }
}

pub fn open_level_file(path: &Path, options: ReadOptions) -> Result<Level, OpenError> {
    read_level_file(path, options).map(|(level, _)| level)
}

/// With the bytes that it was read from.
pub(super) fn read_level_file(path: &Path, options: ReadOptions) -> Result<(Level, Vec<u8>), OpenError> {
    level_in_file(path, options).map_err(|cause| OpenError::new(path, cause))
}

/// A share code, a replay file, or a file that holds a share code.
pub fn open_replay(name: &Path) -> Result<(Level, AnyPlaythrough), OpenError> {
    replay_named(name).map_err(|cause| OpenError::new(name, cause))
}

fn level_of_code(code: &str, options: ReadOptions) -> Result<Level, Cause> {
    if code.contains(':') {
        return Err(Cause::ShareCodeForLevel);
    }
    let level = if is_level_code_shaped(code) {
        read_level_code(code)?
    } else if CampaignId::is_meant_by(code) {
        code.parse::<CampaignId>().map_err(Cause::BadId)?.stage().level.clone()
    } else {
        code.parse::<LevelId>().map_err(Cause::BadId)?.level()
    };
    if options == ReadOptions::default() { Ok(level) } else { Err(Cause::OptionsWithId) }
}

fn level_in_file(path: &Path, options: ReadOptions) -> Result<(Level, Vec<u8>), Cause> {
    let bytes = read(path, MAX_LEVEL_MEBIBYTES)?;
    let text = decode(&bytes);
    let code = text.trim();
    let is_a_code =
        is_level_code_shaped(code) && code.lines().all(|line| !line.trim().contains([' ', '.', '#']));
    let mut level = if is_a_code { level_of_code(code, options)? } else { import_bytes(&bytes, options)? };
    if !is_standard_input(path) {
        level.stand_in_name = path.file_name().map(|name| printable(&name.to_string_lossy()));
    }
    Ok((level, bytes))
}

fn replay_named(name: &Path) -> Result<(Level, AnyPlaythrough), Cause> {
    let text = match code_in(name) {
        Some(code) => code.to_owned(),
        None => without_label(&decode(&read(name, MAX_REPLAY_MEBIBYTES)?)).to_owned(),
    };
    let (level, moves) = if is_code_shaped(&text) {
        let (level, moves) = text.split_once(':').ok_or(Cause::BadShareCode(NO_MOVES))?;
        let level = level_of_code(level.trim(), ReadOptions::default()).map_err(|cause| match cause {
            Cause::BadId(reason) => Cause::BadShareCode(reason),
            other => other,
        })?;
        (level, moves.to_owned())
    } else if text.starts_with('{') {
        let replay: Replay = versions::parse(&text)?;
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

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn read(path: &Path, most_mebibytes: u64) -> Result<Vec<u8>, Cause> {
    let most_bytes = most_mebibytes * MEBIBYTE;
    let source: Box<dyn Read> = match path.metadata() {
        _ if is_standard_input(path) => Box::new(io::stdin()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Cause::Missing),
        Ok(found) if found.is_dir() => return Err(Cause::Folder),
        Ok(found) if found.len() > most_bytes => return Err(Cause::TooLarge(most_mebibytes)),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes { Err(Cause::TooLarge(most_mebibytes)) } else { Ok(bytes) }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelFile {
    #[serde(flatten, with = "crate::store::disk::stored_path")]
    pub path: PathBuf,
    pub options: ReadOptions,
    /// The list that it was chosen from, which a win goes on in.
    pub list: Option<FileList>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileList {
    /// Its own folder.
    Pack,
    /// The files of its game that lie loose in the maps folders.
    LooseFiles,
}

impl LevelFile {
    /// `None` for a code, a pipe or anything else that cannot be read a second time.
    pub fn named(name: &Path, options: ReadOptions) -> Option<Self> {
        let is_a_file = name.is_file() && !is_standard_input(name) && !name.starts_with("/dev");
        is_a_file.then(|| Self { path: absolute(name), options, list: None })
    }

    pub fn in_list(path: &Path, list: FileList) -> Self {
        Self { path: absolute(path), options: ReadOptions::default(), list: Some(list) }
    }

    pub fn open(&self) -> Result<Level, OpenError> {
        open_level_file(&self.path, self.options)
    }
}
