//! Typed answers, read as the choices for a custom level.

use crate::modes::dragon::Breed;
use crate::modes::{Custom, CustomError, Knob, LevelKind, Recipe};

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
    knob: Knob,
    text: &str,
) -> Result<Custom, BadChoice> {
    match knob {
        Knob::Rows => custom.rows = Some(number(text)?),
        Knob::Cols => custom.cols = Some(number(text)?),
        Knob::Wrap => custom.wrap = Some(yes_or_no(text)?),
        Knob::Interconnectivity => custom.interconnectivity = Some(number(text)?),
        Knob::Treasure => custom.treasure = Some(number(text)?),
        Knob::Torch => custom.torch = Some(moves(text)?),
        Knob::Breed => custom.breed = Some(Breed::named(text).ok_or(BadChoice::NotABreed)?),
        Knob::TimeLimit => custom.time_limit = Some(moves(text)?),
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
