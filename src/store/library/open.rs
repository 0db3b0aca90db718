//! Opening what a player names: a level file, a pack file, `-` for standard input, a level ID or a code.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::campaign::CampaignId;
use crate::formats::{
    BadLevelCode, MAX_PACK_BYTES, PackEntry, PackText, PackTooLarge, ReadError, ReadOptions, decode,
    import_bytes, is_code_shaped, is_level_code_shaped, printable, read_level_code, without_label,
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
    #[error("this is a pack, and one level is needed here: give one of its codes, or name its file to play")]
    Pack,
    #[error(transparent)]
    PackTooLarge(#[from] PackTooLarge),
    #[error("this is neither a level code nor a comment that starts with #")]
    NotACode,
    #[error("the pack has changed, and no level code starts on this line now")]
    NoSuchLine,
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

    fn on_line(path: &Path, line: usize, cause: Cause) -> Self {
        let error = Self::new(path, cause);
        Self { name: format!("{}, line {line}", error.name), ..error }
    }

    pub fn is_a_pack(&self) -> bool {
        matches!(*self.cause, Cause::Pack)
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

/// The same, for a command that takes a pack file too.
pub fn open_level_or_pack(name: &Path, options: ReadOptions) -> Result<Contents, OpenError> {
    if code_in(name).is_some() {
        return open_level(name, options).map(Contents::Level);
    }
    let contents = read(name, MAX_LEVEL_MEBIBYTES).and_then(|bytes| contents_of(name, &bytes, options));
    contents.map_err(|cause| OpenError::new(name, cause))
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
    match contents_of(path, &bytes, options)? {
        Contents::Level(level) => Ok((level, bytes)),
        Contents::Pack(_) => Err(Cause::Pack),
    }
}

fn contents_of(path: &Path, bytes: &[u8], options: ReadOptions) -> Result<Contents, Cause> {
    let mut level = match codes_in(bytes, options)? {
        None => import_bytes(bytes, options)?,
        Some(text) => match text.lone_code() {
            Some(code) => level_of_code(code, options)?,
            None => return Ok(Contents::Pack(PackFile { path: path.to_owned(), text })),
        },
    };
    if !is_standard_input(path) {
        level.stand_in_name = path.file_name().map(|name| printable(&name.to_string_lossy()));
    }
    Ok(Contents::Level(level))
}

/// `None` for a file with no level code, and for a maze that only has one among its notes.
fn codes_in(bytes: &[u8], options: ReadOptions) -> Result<Option<PackText>, PackTooLarge> {
    let is_a_maze = |text: &PackText| {
        let has_other_rows = text.entries.len() > 1 || text.entries.iter().any(|entry| entry.line > 1);
        text.name.is_none()
            && text.codes().count() == 1
            && has_other_rows
            && import_bytes(bytes, options).is_ok()
    };
    Ok(PackText::read(&decode(bytes))?.filter(|text| !is_a_maze(text)))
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
        Err(error) if means_no_file(&error) => return Err(Cause::Missing),
        Ok(found) if found.is_dir() => return Err(Cause::Folder),
        Ok(found) if found.len() > most_bytes => return Err(Cause::TooLarge(most_mebibytes)),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes { Err(Cause::TooLarge(most_mebibytes)) } else { Ok(bytes) }
}

/// Windows answers that a name is invalid if no file could have it, such as `what?.txt`.
fn means_no_file(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename)
}

pub enum Contents {
    Level(Level),
    Pack(PackFile),
}

/// A pack that is one file.
pub struct PackFile {
    path: PathBuf,
    text: PackText,
}

impl PackFile {
    /// `None` for anything else, such as a folder, a level, or a pipe that cannot be read a second time.
    pub fn at(path: &Path) -> Option<Self> {
        // UTF-16 takes two bytes for each letter, and two for its mark.
        const LARGEST: u64 = 2 * MAX_PACK_BYTES as u64 + 2;
        LevelFile::named(path, ReadOptions::default())?;
        path.metadata().ok().filter(|found| found.len() <= LARGEST)?;
        let bytes = read(path, MAX_LEVEL_MEBIBYTES).ok()?;
        let text = codes_in(&bytes, ReadOptions::default()).ok()??;
        text.lone_code().is_none().then(|| Self { path: path.to_owned(), text })
    }

    /// With its bad lines. Each level is unpacked only when it is reached.
    pub fn levels(&self) -> impl Iterator<Item = (LevelFile, Result<Level, OpenError>)> {
        self.levels_from(0)
    }

    pub(super) fn levels_from(
        &self,
        first_line: usize,
    ) -> impl Iterator<Item = (LevelFile, Result<Level, OpenError>)> {
        let entries = self.text.entries.iter().filter(move |entry| entry.line >= first_line);
        entries.map(|entry| self.open(entry))
    }

    fn open(&self, entry: &PackEntry) -> (LevelFile, Result<Level, OpenError>) {
        let file = LevelFile { line: Some(entry.line), ..LevelFile::in_list(&self.path, FileList::Pack) };
        let code = entry.code.as_deref().ok_or(Cause::NotACode);
        let level = match code.and_then(|code| level_of_code(code, ReadOptions::default())) {
            Ok(level) => Ok(Level { stand_in_name: Some(file.title()), ..level }),
            Err(cause) => Err(OpenError::on_line(&self.path, entry.line, cause)),
        };
        (file, level)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelFile {
    #[serde(flatten, with = "crate::store::disk::stored_path")]
    pub path: PathBuf,
    pub options: ReadOptions,
    /// The list that it was chosen from, which a win goes on in.
    pub list: Option<FileList>,
    /// Where its code starts, if the file is a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileList {
    /// Its own folder, or its pack file.
    Pack,
    /// The files of its game that lie loose in the maps folders.
    LooseFiles,
}

impl LevelFile {
    /// `None` for a code, a pipe or anything else that cannot be read a second time.
    pub fn named(name: &Path, options: ReadOptions) -> Option<Self> {
        let is_a_file = name.is_file() && !is_standard_input(name) && !name.starts_with("/dev");
        is_a_file.then(|| Self { path: absolute(name), options, list: None, line: None })
    }

    pub fn in_list(path: &Path, list: FileList) -> Self {
        Self { path: absolute(path), options: ReadOptions::default(), list: Some(list), line: None }
    }

    pub fn open(&self) -> Result<Level, OpenError> {
        let Some(line) = self.line else {
            let level = open_level_file(&self.path, self.options)?;
            let is_in_a_pack = self.list == Some(FileList::Pack);
            return Ok(if is_in_a_pack { level.called(name_in_a_pack(&self.path)) } else { level });
        };
        let found = match open_level_or_pack(&self.path, self.options)? {
            Contents::Pack(pack) => pack.levels_from(line).next().filter(|(file, _)| file.line == self.line),
            Contents::Level(_) => None,
        };
        found.ok_or_else(|| OpenError::on_line(&self.path, line, Cause::NoSuchLine))?.1
    }

    /// The name of its file, or its line in a pack file.
    pub fn title(&self) -> String {
        match self.line {
            Some(line) => format!("Line {line}"),
            None => printable(&self.path.file_name().unwrap_or_default().to_string_lossy()),
        }
    }
}

/// The file's stem, without a number that only gives its place in the pack, as in `03-den.txt`.
fn name_in_a_pack(path: &Path) -> String {
    // A year is too long to be such a number.
    const MOST_DIGITS: usize = 3;
    let stem = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    let after_number = stem.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let name = after_number.trim_start_matches(['-', '_', '.', ' ']);
    let has_a_place = (1..=MOST_DIGITS).contains(&(stem.len() - after_number.len())) && name != after_number;
    if has_a_place && name.contains(char::is_alphabetic) { name.to_owned() } else { stem }
}
