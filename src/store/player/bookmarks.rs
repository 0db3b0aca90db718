//! Where the player last was, so that each menu, list and form opens there again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::modes::{Mode, Recipe};
use crate::store::disk::shared_file::Document;
use crate::store::disk::versions::{self, StoredFileError, Versioned};
use crate::store::library::open::LevelFile;

/// The list that holds each level and pack that is played, whichever screen opened it.
pub const PLAYED: &str = "played";
const MOST_CHOICES_KEPT: usize = 200;

/// A run of levels, in which each leads to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Series {
    Campaign(Mode),
    Ladder(Mode),
    Daily(Mode),
    Generated(Recipe),
    /// With the file that was played last, and its game.
    Files {
        file: LevelFile,
        mode: Mode,
    },
}

#[derive(Clone, Debug)]
pub enum Bookmark {
    Series(Series),
    Choice { list: String, item: String },
    Answer { field: String, text: String },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmarks {
    pub series: Option<Series>,
    /// What was chosen from each menu or list, the latest first.
    choices: BTreeMap<String, Vec<String>>,
    /// What was last typed in each field of a form.
    answers: BTreeMap<String, String>,
}

impl Versioned for Bookmarks {
    const VERSION: u64 = 1;
}

impl Document for Bookmarks {
    type Change = Bookmark;

    fn parse(text: &str) -> Result<Self, StoredFileError> {
        versions::parse(text)
    }

    fn apply(&mut self, bookmark: &Bookmark) {
        self.add(bookmark.clone());
    }

    fn text(&self) -> String {
        versions::write(self)
    }
}

impl Bookmarks {
    /// Returns false if it was there already.
    pub fn add(&mut self, bookmark: Bookmark) -> bool {
        match bookmark {
            Bookmark::Series(series) => self.series.replace(series.clone()) != Some(series),
            Bookmark::Answer { field, text } => self.answers.insert(field, text.clone()) != Some(text),
            Bookmark::Choice { list, item } => {
                let choices = self.choices.entry(list).or_default();
                let is_new = choices.first() != Some(&item);
                choices.retain(|choice| *choice != item);
                choices.insert(0, item);
                choices.truncate(MOST_CHOICES_KEPT);
                is_new
            }
        }
    }

    /// Which of a list's items was chosen last, if any ever was.
    pub fn latest_among(&self, list: &str, items: &[impl AsRef<str>]) -> Option<usize> {
        let place_of = |choice: &String| items.iter().position(|item| item.as_ref() == choice);
        self.choices.get(list)?.iter().find_map(place_of)
    }

    pub fn answer(&self, field: &str) -> Option<&str> {
        self.answers.get(field).map(String::as_str)
    }
}
