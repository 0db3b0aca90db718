//! Typed answers, read as the choices for a custom level, or as a code or a path.

use crate::app::input::typed_path::{path_of, split_at_options};
use crate::app::navigation::loading::ScreenRequest;
use crate::formats::{BadWallLetters, ReadOptions, is_code_shaped, is_level_code_shaped, without_label};
use crate::modes::dragon::Breed;
use crate::modes::{Custom, CustomError, CustomOption, LevelKind, Recipe};

#[derive(Debug, thiserror::Error)]
pub(super) enum BadChoice {
    #[error("that is not a whole number")]
    NotANumber,
    #[error("that is out of range")]
    OutOfRange,
    #[error("answer y or n")]
    NotYesOrNo,
    #[error("answer stalker, hunter or swift")]
    NotABreed,
    #[error(transparent)]
    Refused(#[from] CustomError),
}

/// The choices so far, with one more answer.
pub(super) fn with_answer(
    kind: LevelKind,
    mut custom: Custom,
    option: CustomOption,
    text: &str,
) -> Result<Custom, BadChoice> {
    match option {
        CustomOption::Rows => custom.rows = Some(number(text)?),
        CustomOption::Cols => custom.cols = Some(number(text)?),
        CustomOption::Wrap => custom.wrap = Some(yes_or_no(text)?),
        CustomOption::Interconnectivity => custom.interconnectivity = Some(number(text)?),
        CustomOption::Treasure => custom.treasure = Some(number(text)?),
        CustomOption::Torch => custom.torch = Some(moves(text)?),
        CustomOption::Breed => custom.breed = Some(Breed::named(text).ok_or(BadChoice::NotABreed)?),
        CustomOption::TimeLimit => custom.time_limit = Some(moves(text)?),
    }
    Recipe::custom(kind, custom).check()?;
    Ok(custom)
}

fn number(text: &str) -> Result<usize, BadChoice> {
    let is_integer = text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    match text.parse() {
        Ok(number) => Ok(number),
        // Too large or negative. This is outside every range, so the game's own check will name the range.
        Err(_) if is_integer => Ok(usize::MAX),
        Err(_) => Err(BadChoice::NotANumber),
    }
}

fn moves(text: &str) -> Result<u32, BadChoice> {
    number(text)?.try_into().map_err(|_| BadChoice::OutOfRange)
}

fn yes_or_no(text: &str) -> Result<bool, BadChoice> {
    match text.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(BadChoice::NotYesOrNo),
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum BadEntry {
    #[error("Type or paste something first.")]
    Empty,
    #[error("A code starts with coin, dungeon or dragon, as in dragon-3, or with mw1-.")]
    NotACode,
    #[error("Name a file: standard input is the keyboard here.")]
    StandardInput,
    #[error("The options are --from ROW,COL, --to ROW,COL and --wall CHARS.")]
    UnknownOption,
    #[error("{0}")]
    BadSpot(&'static str),
    #[error(transparent)]
    BadWall(#[from] BadWallLetters),
}

/// A level ID or a share code; or a replay or a level file, since a paste on the title menu comes here.
pub(super) fn request_of_code(text: &str) -> Result<ScreenRequest, BadEntry> {
    let text = without_label(text);
    let name = path_of(text);
    let is_code = name.to_str().is_some_and(is_code_shaped);
    let is_replay_file = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    if (is_code && text.contains(':')) || is_replay_file {
        Ok(ScreenRequest::NamedReplay(name))
    } else if is_code || text.is_empty() || text.contains(['.', '/', '\\']) {
        request_of_path(text, false)
    } else {
        Err(BadEntry::NotACode)
    }
}

/// A path, and any of the command line's options for other people's mazes.
pub(super) fn request_of_path(text: &str, watch: bool) -> Result<ScreenRequest, BadEntry> {
    if text.is_empty() {
        return Err(BadEntry::Empty);
    }
    // A level code may hold two dashes, and a space where it was wrapped.
    let (path, typed_options) = if is_level_code_shaped(text) { (text, "") } else { split_at_options(text) };
    let name = path_of(path);
    if name.as_os_str() == "-" {
        return Err(BadEntry::StandardInput);
    }
    let mut options = ReadOptions::default();
    for part in typed_options.split(" --").skip(1) {
        match part.trim().split_once([' ', '=']).unwrap_or((part, "")) {
            ("from", spot) => options.from = Some(spot.parse().map_err(BadEntry::BadSpot)?),
            ("to", spot) => options.to = Some(spot.parse().map_err(BadEntry::BadSpot)?),
            ("wall", wall) => options.wall = Some(wall.trim_matches([' ', '"', '\'']).parse()?),
            _ => return Err(BadEntry::UnknownOption),
        }
    }
    Ok(ScreenRequest::Named { name, options, watch })
}
