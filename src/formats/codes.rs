//! Level codes, which hold a whole level in one word, and telling any code from a file's name.
//!
//! After `mw1-` comes URL-safe base 64 of the level file's text, deflated with a preset dictionary, and then the
//! CRC-32 of those bytes. Codes open in every later release, so none of that may change.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::{Compress, Compression, Crc, Decompress, FlushCompress, FlushDecompress, Status};

use super::error::ReadError;
use super::native::level::{read_level, write_level};
use super::text::decode;
use crate::modes::{Level, Mode};

const PREFIX: &str = "mw1-";
const MAX_TEXT_BYTES: usize = 64 * 1024;
/// What level files mostly say. It keeps the code of a small level short.
const DICTIONARY: &[u8] =
    b"author: \nthief: \nbridge: \noil: \ntorch: \ntreasure: 0--0--0  0\n|  |\ntip: \nname: \n\n\
    dragon: swift stalker hunter stalker swift hunter";
const FRESH_STREAM: &str = "a new stream takes a dictionary, and there is room for all that it writes";

#[derive(Debug, thiserror::Error)]
#[error("this level is too large for a code: its file is over 64 KiB")]
pub struct TooLargeForACode;

#[derive(Debug, thiserror::Error)]
pub enum BadLevelCode {
    #[error("this level code has been cut short or mistyped: copy it again, whole")]
    Damaged,
    #[error("this level code unpacks to more than the limit of 64 KiB")]
    TooLarge,
    #[error("this level code is of a kind that needs a newer Mazeward")]
    Newer,
    #[error("in the level that this code holds, {0}")]
    NotALevel(#[from] ReadError),
}

/// Whether text starts as a level code of any release does.
pub fn is_level_code_shaped(text: &str) -> bool {
    let version = text.strip_prefix("mw").and_then(|rest| rest.split_once('-')).map(|(version, _)| version);
    version.is_some_and(|version| version.parse::<u32>().is_ok())
}

pub fn write_level_code(level: &Level) -> Result<String, TooLargeForACode> {
    // Every cell takes a byte at least, so a huge level need not be written out to be refused.
    if level.puzzle.course().grid().area() > MAX_TEXT_BYTES {
        return Err(TooLargeForACode);
    }
    let text = write_level(level);
    if text.len() > MAX_TEXT_BYTES { Err(TooLargeForACode) } else { Ok(pack(text.as_bytes())) }
}

fn pack(text: &[u8]) -> String {
    let mut deflater = Compress::new(Compression::best(), false);
    let mut bytes = Vec::with_capacity(text.len() + MAX_TEXT_BYTES);
    deflater.set_dictionary(DICTIONARY).expect(FRESH_STREAM);
    deflater.compress_vec(text, &mut bytes, FlushCompress::Finish).expect(FRESH_STREAM);
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Spaces and line breaks in it are ignored, since mail and chat add them.
pub fn read_level_code(code: &str) -> Result<Level, BadLevelCode> {
    let packed = checked_bytes(code)?;
    let mut inflater = Decompress::new(false);
    let mut text = Vec::with_capacity(MAX_TEXT_BYTES + 1);
    inflater.set_dictionary(DICTIONARY).expect(FRESH_STREAM);
    match inflater.decompress_vec(&packed, &mut text, FlushDecompress::Finish) {
        _ if text.len() > MAX_TEXT_BYTES => Err(BadLevelCode::TooLarge),
        Ok(Status::StreamEnd) => Ok(read_level(&decode(&text))?),
        _ => Err(BadLevelCode::Damaged),
    }
}

/// Whether its checksum is right. Nothing is unpacked to find out.
pub(super) fn is_whole_level_code(code: &str) -> bool {
    checked_bytes(code).is_ok()
}

/// The deflated text.
fn checked_bytes(code: &str) -> Result<Vec<u8>, BadLevelCode> {
    let letters: String = code.strip_prefix(PREFIX).ok_or(BadLevelCode::Newer)?.split_whitespace().collect();
    let bytes = URL_SAFE_NO_PAD.decode(letters).map_err(|_| BadLevelCode::Damaged)?;
    let checked = bytes.split_last_chunk().filter(|&(packed, &sum)| checksum(packed) == sum);
    checked.map(|(packed, _)| packed.to_vec()).ok_or(BadLevelCode::Damaged)
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// What a result puts before its share code, and before its replay's path.
pub const SHARE_LABEL: &str = "Share ";
pub const REPLAY_LABEL: &str = "Replay ";

/// Whether text was meant as a level ID, a level code or a share code, and not as a file's name.
pub fn is_code_shaped(text: &str) -> bool {
    let Some((mode, rest)) = text.split_once('-') else { return false };
    let looks_like_path = rest.contains(['.', '/', '\\']);
    (Mode::named(mode).is_some() || is_level_code_shaped(text)) && !looks_like_path
}

/// A line that was copied whole from a result, as the code or the path alone.
pub fn without_label(text: &str) -> &str {
    let text = text.trim();
    let after = |label| text.strip_prefix(label).map(str::trim_start);
    let code = after(SHARE_LABEL).filter(|rest| is_code_shaped(rest));
    let path = after(REPLAY_LABEL).filter(|rest| rest.contains(['/', '\\']));
    code.or(path).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_on_what_a_code_unpacks_to() {
        let padded = |bytes: usize| pack(&[b"S--E".as_slice(), &vec![b'\n'; bytes - 4]].concat());
        assert!(read_level_code(&padded(MAX_TEXT_BYTES)).is_ok());
        for bytes in [MAX_TEXT_BYTES + 1, 20_000_000] {
            assert!(matches!(read_level_code(&padded(bytes)), Err(BadLevelCode::TooLarge)));
        }
    }
}
