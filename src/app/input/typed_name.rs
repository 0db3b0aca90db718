//! The name that is typed for a level or a pack.

use super::typed_path::file_stem;
use crate::store::MAX_NAME_LENGTH;

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadName {
    #[error("A name needs a letter or a digit.")]
    NoLetter,
    #[error("A name may have {MAX_NAME_LENGTH} characters at most.")]
    TooLong,
}

/// What to call its file, in a way that every system allows.
pub(crate) fn stem_of(name: &str) -> Result<String, BadName> {
    if name.chars().count() > MAX_NAME_LENGTH {
        return Err(BadName::TooLong);
    }
    Some(file_stem(name)).filter(|stem| !stem.is_empty()).ok_or(BadName::NoLetter)
}
