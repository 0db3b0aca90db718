//! What is drawn in the editor and not saved to a level file yet.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::formats::printable;
use crate::modes::Draft;
use crate::store::disk::files::files_in;
use crate::store::disk::stored_files::Disk;
use crate::store::disk::versions::{self, StoredFileError, Versioned};
use crate::store::library::edited_file::EditedFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// That of its own file, without `.json`.
    #[serde(skip)]
    pub name: String,
    pub changed: Timestamp,
    /// Where it is to be saved.
    pub file: Option<EditedFile>,
    pub draft: Draft,
}

impl Versioned for Drawing {
    const VERSION: u64 = 1;
}

pub(crate) struct DrawingFolder {
    folder: PathBuf,
    /// Only the latest state of each. One that cannot be written is tried again with each later batch.
    unwritten: Vec<Drawing>,
    unwanted: Vec<String>,
}

impl DrawingFolder {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, unwritten: Vec::new(), unwanted: Vec::new() }
    }

    pub fn keep(&mut self, drawing: Drawing) {
        self.unwanted.retain(|name| *name != drawing.name);
        self.unwritten.retain(|earlier| earlier.name != drawing.name);
        self.unwritten.push(drawing);
    }

    pub fn forget(&mut self, name: String) {
        self.unwritten.retain(|drawing| drawing.name != name);
        self.unwanted.push(name);
    }

    /// Nothing is removed until all is written, since a drawing that is taken up again changes its name.
    pub fn write_queued(&mut self, disk: &mut Disk) {
        let path_of = |name: &str| self.folder.join(format!("{name}.json"));
        self.unwritten
            .retain(|drawing| !disk.write(&path_of(&drawing.name), &versions::write_first_line(drawing)));
        if self.unwritten.is_empty() {
            self.unwanted.retain(|name| !disk.remove(&path_of(name)));
        }
    }

    /// The latest first.
    pub fn drawings(&self, disk: &mut Disk) -> Vec<Drawing> {
        let is_json = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "json");
        let files = files_in(&self.folder).into_iter().filter(is_json);
        let mut drawings: Vec<Drawing> =
            files.filter_map(|path| disk.load(&path, |text| parse(&path, text))).collect();
        let is_out_of_date =
            |name| self.unwanted.contains(name) || self.unwritten.iter().any(|it| it.name == *name);
        drawings =
            drawings.iter().filter(|it| !is_out_of_date(&it.name)).chain(&self.unwritten).cloned().collect();
        drawings.sort_by_key(|drawing| Reverse(drawing.changed));
        drawings
    }
}

fn parse(path: &Path, text: &str) -> Result<Drawing, StoredFileError> {
    let mut drawing: Drawing = versions::parse(text)?;
    if let Some(rule) = drawing.draft.broken_rule() {
        return Err(StoredFileError::damaged(rule));
    }
    let Draft { name, tip, author, limit, .. } = &mut drawing.draft;
    for text in [name, tip, author].into_iter().flatten() {
        *text = printable(text);
    }
    limit.take_if(|limit| *limit == 0);
    drawing.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(drawing)
}
