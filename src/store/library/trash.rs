//! Deleted levels and packs. Each lies in a numbered folder, beside a note of where it came from.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::store::disk::files::{remove, write_new_file};
use crate::store::disk::moves::{free_path, is_taken, move_to_new};
use crate::store::disk::stored_path;
use crate::store::disk::versions::{self, Versioned};

/// No level is listed whose name starts with a dot, so none has this one.
const NOTE: &str = ".origin.json";

#[derive(Serialize, Deserialize)]
struct Origin {
    #[serde(flatten, with = "stored_path")]
    path: PathBuf,
}

impl Versioned for Origin {
    const VERSION: u64 = 1;
}

pub(super) struct Trash {
    pub folder: PathBuf,
}

impl Trash {
    pub fn put(&self, path: &Path) -> io::Result<()> {
        let name = path.file_name().ok_or(ErrorKind::InvalidInput)?;
        let number = self.bins().first().map_or(1, |(latest, _)| latest.saturating_add(1));
        let bin = self.folder.join(number.to_string());
        write_new_file(&bin.join(NOTE), &versions::write_first_line(&Origin { path: path.to_owned() }))?;
        move_to_new(path, &bin.join(name)).inspect_err(|_| tidy_away(&bin))
    }

    pub fn is_empty(&self) -> bool {
        self.latest().is_none()
    }

    /// Puts back what was deleted last, under another name if its own is taken now. Returns where it is.
    pub fn restore_latest(&self) -> io::Result<PathBuf> {
        let (kept, origin) = self.latest().ok_or(ErrorKind::NotFound)?;
        let restored = free_path(&origin);
        move_to_new(&kept, &restored)?;
        tidy_away(kept.parent().unwrap_or(&kept));
        Ok(restored)
    }

    /// Where it is, and where it was. What the player has taken out by hand is passed over.
    fn latest(&self) -> Option<(PathBuf, PathBuf)> {
        self.bins().into_iter().find_map(|(_, bin)| {
            let Origin { path } = versions::parse(&fs::read_to_string(bin.join(NOTE)).ok()?).ok()?;
            let kept = bin.join(path.file_name()?);
            is_taken(&kept).then_some((kept, path))
        })
    }

    /// With their numbers, the latest first.
    fn bins(&self) -> Vec<(u64, PathBuf)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let numbered = entries.filter_map(|bin| Some((bin.file_name().to_str()?.parse().ok()?, bin.path())));
        let mut bins: Vec<(u64, PathBuf)> = numbered.collect();
        bins.sort_by_key(|&(number, _)| Reverse(number));
        bins
    }
}

/// Removes a bin that holds only its note. One that cannot be removed does no harm.
fn tidy_away(bin: &Path) {
    if fs::read_dir(bin).is_ok_and(|entries| entries.count() == 1) {
        _ = remove(&bin.join(NOTE)).and_then(|()| fs::remove_dir(bin));
    }
}
