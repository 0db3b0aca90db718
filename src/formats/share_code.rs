//! Share codes, such as `dragon-hard-7:ESSE`: a level's ID or its level code, and the moves played on it.

use super::level_code::{TooLargeForACode, is_level_code_shaped, write_level_code};
use crate::modes::{Level, Mode};

/// What a result puts before its share code, and before its replay's path.
pub const SHARE_LABEL: &str = "Share ";
pub const REPLAY_LABEL: &str = "Replay ";

pub fn share_code(level: &Level, moves: &str) -> Result<String, TooLargeForACode> {
    let level = level.id.map_or_else(|| write_level_code(level), |id| Ok(id.to_string()))?;
    Ok(format!("{level}:{moves}"))
}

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
