//! The characters that `--wall` names.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Enough for every hex digit.
const MOST: usize = 16;

/// One or more characters, each of which is a wall in either case. They are stored as the text that named them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct WallLetters([Option<char>; MOST]);

#[derive(Debug, thiserror::Error)]
#[error("--wall takes from 1 to {MOST} characters")]
pub struct BadWallLetters;

impl WallLetters {
    pub(super) fn contains(&self, letter: char) -> bool {
        self.letters().any(|wall| wall.eq_ignore_ascii_case(&letter))
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = char> {
        self.0.iter().map_while(|&letter| letter)
    }
}

impl From<char> for WallLetters {
    fn from(letter: char) -> Self {
        Self(std::array::from_fn(|index| (index == 0).then_some(letter)))
    }
}

impl FromStr for WallLetters {
    type Err = BadWallLetters;

    fn from_str(text: &str) -> Result<Self, BadWallLetters> {
        if !(1..=MOST).contains(&text.chars().count()) {
            return Err(BadWallLetters);
        }
        let mut letters = text.chars();
        Ok(Self(std::array::from_fn(|_| letters.next())))
    }
}

impl TryFrom<String> for WallLetters {
    type Error = BadWallLetters;

    fn try_from(text: String) -> Result<Self, BadWallLetters> {
        text.parse()
    }
}

impl From<WallLetters> for String {
    fn from(walls: WallLetters) -> Self {
        walls.letters().collect()
    }
}
