//! Share codes, such as `dragon-hard-7:ESSE`.

use std::fmt;
use std::str::FromStr;

use crate::modes::{LevelId, Mode};

/// A level ID and the moves played on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareCode {
    pub id: LevelId,
    pub moves: String,
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.id, self.moves)
    }
}

impl FromStr for ShareCode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (id, moves) = text
            .split_once(':')
            .ok_or("a share code is a level ID, a colon and moves, as in dragon-hard-7:ESSE")?;
        Ok(Self { id: id.trim().parse()?, moves: moves.to_owned() })
    }
}

/// Whether text was meant as a level ID or share code, and not as a file's name.
pub fn is_code_shaped(text: &str) -> bool {
    let Some((mode, rest)) = text.split_once('-') else { return false };
    let looks_like_path = rest.contains(['.', '/', '\\']);
    Mode::named(mode).is_some() && !looks_like_path
}

/// What a result puts before its share code, and before its replay's path.
pub const SHARE_LABEL: &str = "Share ";
pub const REPLAY_LABEL: &str = "Replay ";

/// A line that was copied whole from a result, as the code or the path alone.
pub fn without_label(text: &str) -> &str {
    let text = text.trim();
    let after = |label| text.strip_prefix(label).map(str::trim_start);
    let code = after(SHARE_LABEL).filter(|rest| is_code_shaped(rest));
    let path = after(REPLAY_LABEL).filter(|rest| rest.contains(['/', '\\']));
    code.or(path).unwrap_or(text)
}
