//! The changes that an author makes to the levels and packs in the maps folders.
//!
//! A pack is played in the order of its file names, so its order is kept as a number at the start of each.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::edited_file::{EditedFile, is_in_own_form};
use super::level_text::Fingerprint;
use super::open::{OpenError, read_level_file};
use super::pack::{Pack, PackItem, folder_title, maps_folders};
use super::trash::Trash;
use crate::formats::{ReadOptions, write_level};
use crate::game::Cancel;
use crate::modes::Level;
use crate::store::disk::files::{absolute, write_atomically, write_new_file};
use crate::store::disk::folders::Folders;
use crate::store::disk::locks::Lock;
use crate::store::disk::moves::{copy_to_new, free_path, is_taken, move_to_new, with_stem};
use crate::store::disk::paths::is_reserved_name;

/// Of a level or a pack that is named here, in characters.
pub const MAX_NAME_LENGTH: usize = 200;

/// A `stem` is a file's name without its extension, and must be one that every system allows.
pub enum ShelfChange {
    NewPack {
        stem: String,
    },
    /// Keeps a pack that was pasted, as one file.
    KeepPack {
        stem: String,
        text: String,
    },
    RenamePack {
        path: PathBuf,
        stem: String,
    },
    RenameLevel {
        path: PathBuf,
        name: String,
        stem: String,
    },
    Copy(PathBuf),
    Delete(PathBuf),
    UndoDelete,
    /// To the end of a pack, or with none out to the maps folder.
    Move {
        path: PathBuf,
        pack: Option<PathBuf>,
    },
    /// By some places in its pack. A negative number is towards the start.
    Reorder {
        path: PathBuf,
        by: isize,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum ShelfError {
    #[error("The name {0} is taken. Choose another.")]
    Taken(String),
    #[error("That file is no longer there.")]
    Gone,
    #[error("That would drop this file's notes or layout. Change its name in the editor.")]
    NotInOwnForm,
    #[error(transparent)]
    Unreadable(#[from] OpenError),
    #[error("That could not be done: {0}.")]
    Refused(io::Error),
}

impl From<io::Error> for ShelfError {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::NotFound { Self::Gone } else { Self::Refused(error) }
    }
}

/// What has happened to a file, which its unsaved drawings must follow.
pub(crate) enum FileChange {
    /// A folder takes all that is in it along.
    Moved {
        from: PathBuf,
        to: PathBuf,
    },
    Renamed {
        file: EditedFile,
        old_bytes: Fingerprint,
        old_name: Option<String>,
        name: String,
    },
}

pub(crate) struct Shelf {
    /// The player's own maps folder, where new packs go.
    maps: PathBuf,
    /// Both maps folders, which are not packs.
    roots: Vec<PathBuf>,
    trash: Trash,
    /// In order, and even those of a change that failed half way.
    pub file_changes: Vec<FileChange>,
}

impl Shelf {
    pub fn new(folders: &Folders) -> Self {
        let trash = Trash { folder: folders.trash() };
        Self {
            maps: absolute(&folders.maps()),
            roots: maps_folders(folders),
            trash,
            file_changes: Vec::new(),
        }
    }

    pub fn can_undo_a_delete(&self) -> bool {
        !self.trash.is_empty()
    }

    /// Returns where the level or pack is now, or where it was if it has been deleted.
    pub fn change(&mut self, change: ShelfChange) -> Result<PathBuf, ShelfError> {
        // Another copy of the game must not take a name between the check that it is free and its use.
        let _lock = Lock::exclusive(&self.maps);
        match change {
            ShelfChange::NewPack { stem } => self.new_pack(&stem),
            ShelfChange::KeepPack { stem, text } => self.keep_pack(&stem, &text),
            ShelfChange::RenamePack { path, stem } => self.rename_pack(&path, &stem),
            ShelfChange::RenameLevel { path, name, stem } => self.rename_level(&path, name, &stem),
            ShelfChange::Copy(path) => copy(&path),
            ShelfChange::Delete(path) => Ok(self.trash.put(&path).map(|()| path)?),
            ShelfChange::UndoDelete => Ok(self.trash.restore_latest()?),
            ShelfChange::Move { path, pack: Some(pack) } => self.move_into(&path, &pack),
            ShelfChange::Move { path, pack: None } => self.move_out(&path),
            ShelfChange::Reorder { path, by } => self.reorder(&path, by),
        }
    }

    fn new_pack(&self, stem: &str) -> Result<PathBuf, ShelfError> {
        let path = unless_taken(self.maps.join(stem))?;
        fs::create_dir_all(&path)?;
        Ok(path)
    }

    /// Pasting the same pack again only opens it.
    fn keep_pack(&self, stem: &str, text: &str) -> Result<PathBuf, ShelfError> {
        let path = self.maps.join(format!("{stem}.txt"));
        if !has_contents(&path, text) {
            write_new_file(&unless_taken(path.clone())?, text)?;
        }
        Ok(path)
    }

    fn rename_pack(&mut self, path: &Path, stem: &str) -> Result<PathBuf, ShelfError> {
        let wanted = if path.is_dir() { path.with_file_name(stem) } else { with_stem(path, stem.as_ref()) };
        if wanted == path { Ok(wanted) } else { self.move_near(path, &unless_taken(wanted)?) }
    }

    /// The level gets the name, and its file one to match. Someone else's form of file is never rewritten.
    fn rename_level(&mut self, path: &Path, name: String, stem: &str) -> Result<PathBuf, ShelfError> {
        let (level, bytes) = read_level_file(path, ReadOptions::default())?;
        if is_in_own_form(&bytes, &level) {
            let old_name = level.name.clone();
            let text = write_level(&Level { name: Some(name.clone()), ..level });
            write_atomically(path, &text)?;
            let (file, old_bytes) = (EditedFile::holding(path, &text), Fingerprint::of_bytes(&bytes));
            self.file_changes.push(FileChange::Renamed { file, old_bytes, old_name, name });
        } else if level.name.is_some() {
            return Err(ShelfError::NotInOwnForm);
        }
        let stem = format!("{}{stem}", split_number(path).0);
        self.keeping_its_place(path, &with_stem(path, stem.as_ref()))
    }

    /// A level with no number would be played elsewhere in its pack under a new name, so the pack is numbered.
    fn keeping_its_place(&mut self, path: &Path, wanted: &Path) -> Result<PathBuf, ShelfError> {
        let Some(pack) = path.parent().filter(|folder| !self.roots.iter().any(|root| root == folder)) else {
            return self.move_near(path, wanted);
        };
        let mut order = levels_in(pack);
        let place = order.iter().position(|level| level == path).ok_or(ShelfError::Gone)?;
        order[place] = self.move_near(path, wanted)?;
        if levels_in(pack) != order {
            order = self.number(pack, &order)?;
        }
        Ok(order.swap_remove(place))
    }

    fn move_into(&mut self, path: &Path, pack: &Path) -> Result<PathBuf, ShelfError> {
        let mut order = levels_in(pack);
        order.retain(|level| level != path);
        order.push(path.to_owned());
        self.number(pack, &order)?.pop().ok_or(ShelfError::Gone)
    }

    fn move_out(&mut self, path: &Path) -> Result<PathBuf, ShelfError> {
        let root = self.roots.iter().find(|root| path.starts_with(root)).unwrap_or(&self.maps);
        let wanted = root.join(split_number(path).1);
        self.move_near(path, &wanted)
    }

    fn reorder(&mut self, path: &Path, by: isize) -> Result<PathBuf, ShelfError> {
        let pack = path.parent().ok_or(ShelfError::Gone)?;
        let mut order = levels_in(pack);
        let place = order.iter().position(|level| level == path).ok_or(ShelfError::Gone)?;
        let new_place = place.saturating_add_signed(by).min(order.len() - 1);
        let moved = order.remove(place);
        order.insert(new_place, moved);
        Ok(self.number(pack, &order)?.swap_remove(new_place))
    }

    /// Returns their new paths. No file takes a passing name, so after a kill each is still a level of the pack.
    fn number(&mut self, pack: &Path, order: &[PathBuf]) -> Result<Vec<PathBuf>, ShelfError> {
        let digits = order.len().to_string().len().max(2);
        let numbered = |(number, path): (usize, &PathBuf)| {
            let mut name = OsString::from(format!("{number:0digits$}-"));
            name.push(split_number(path).1);
            self.move_near(path, &pack.join(name))
        };
        (1..).zip(order).map(numbered).collect()
    }

    /// To `wanted`, or to a name like it if that is taken.
    fn move_near(&mut self, from: &Path, wanted: &Path) -> Result<PathBuf, ShelfError> {
        if from == wanted {
            return Ok(from.to_owned());
        }
        let to = free_path(wanted);
        move_to_new(from, &to)?;
        self.file_changes.push(FileChange::Moved { from: from.to_owned(), to: to.clone() });
        Ok(to)
    }
}

/// A level with a name is called "NAME (copy)", so that the list tells the two apart.
fn copy(path: &Path) -> Result<PathBuf, ShelfError> {
    let (level, bytes) = read_level_file(path, ReadOptions::default())?;
    let mut stem = path.file_stem().unwrap_or_default().to_owned();
    stem.push("_copy");
    let copy = free_path(&with_stem(path, &stem));
    match level.name.as_ref().filter(|_| is_in_own_form(&bytes, &level)) {
        Some(name) => {
            let name = Some(format!("{} (copy)", String::from_iter(name.chars().take(MAX_NAME_LENGTH))));
            write_new_file(&copy, &write_level(&Level { name, ..level }))?;
        }
        None => copy_to_new(path, &copy)?,
    }
    Ok(copy)
}

fn unless_taken(path: PathBuf) -> Result<PathBuf, ShelfError> {
    if is_taken(&path) { Err(ShelfError::Taken(folder_title(&path))) } else { Ok(path) }
}

fn has_contents(path: &Path, text: &str) -> bool {
    let is_as_long = path.metadata().is_ok_and(|found| found.is_file() && found.len() == text.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// In the order of play.
fn levels_in(pack: &Path) -> Vec<PathBuf> {
    let items = Pack::at(pack, &Cancel::default()).items;
    items.iter().filter_map(PackItem::level_file).map(|file| file.path.clone()).collect()
}

/// A file's name as its number in a pack, such as `03-`, and the rest. A year is too long to be such a number.
fn split_number(path: &Path) -> (&str, &OsStr) {
    let name = path.file_name().unwrap_or_default();
    let split = name.to_str().and_then(|name| {
        let (number, rest) = name.split_once('-')?;
        let is_a_number = matches!(number.len(), 1..=3) && number.bytes().all(|byte| byte.is_ascii_digit());
        // Without its number, the file must be neither hidden nor a device of Windows.
        let stands_alone = !rest.is_empty() && !rest.starts_with('.') && !is_reserved_name(rest);
        (is_a_number && stands_alone).then(|| (&name[..=number.len()], OsStr::new(rest)))
    });
    split.unwrap_or(("", name))
}
