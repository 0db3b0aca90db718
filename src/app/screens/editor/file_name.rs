//! The form for the name of the file to save in.

use std::path::{Path, PathBuf};

use crate::app::input::typed_path::{file_stem, path_of, within};
use crate::app::navigation::next::BadAnswer;
use crate::formats::printable;
use crate::modes::Draft;
use crate::session::PlayerData;
use crate::store::{EditedFile, Folders, Profile, new_reserved_name};

const FOLDER: &str = "save folder";

/// The name and the folder that the form starts with. `open` is the path of the file that is open.
pub(super) fn suggested(draft: &Draft, open: Option<&Path>, profile: &Profile) -> Vec<String> {
    if let Some(open) = open {
        return shown(open, &profile.folders).into();
    }
    let stem = file_stem(draft.name.as_deref().unwrap_or_default());
    let name =
        if stem.is_empty() { format!("my-{}.txt", draft.mode().name()) } else { format!("{stem}.txt") };
    vec![name, printable(profile.bookmarks.answer(FOLDER).unwrap_or_default())]
}

pub(super) fn remember_folder(path: &Path, player: &mut PlayerData) {
    let [_, folder] = shown(&EditedFile::new(path).path, &player.profile.folders);
    player.remember_answer(FOLDER, &folder);
}

/// A name that has a folder of its own needs no other. A folder is in the maps folder unless it says where else.
pub(super) fn path_named(
    answers: &[String],
    open: Option<&Path>,
    folders: &Folders,
) -> Result<PathBuf, BadAnswer> {
    let refuse = |reason| Err(BadAnswer { field: 0, reason });
    // Not every path can be shown or typed exactly.
    if let Some(open) = open.filter(|open| shown(open, folders).iter().map(|part| part.trim()).eq(answers)) {
        return Ok(open.to_owned());
    }
    let name = path_of(&answers[0]);
    let typed = if name.components().count() > 1 { name } else { path_of(&answers[1]).join(name) };
    let mut path = within(&folders.maps(), typed);
    let is_open = open == Some(&EditedFile::new(&path).path);
    if path.extension().is_none() && !is_open {
        path.set_extension("txt");
    }
    // Levels are for sharing, so this holds on every system.
    match new_reserved_name(&path) {
        Some(name) => refuse(format!("Windows does not allow the name {name}. Choose another.")),
        None => Ok(path),
    }
}

/// Its name and its folder.
fn shown(path: &Path, folders: &Folders) -> [String; 2] {
    let maps = EditedFile::new(&folders.maps()).path;
    let path = path.strip_prefix(maps).unwrap_or(path);
    [path.file_name(), path.parent().map(Path::as_os_str)]
        .map(|part| printable(&part.unwrap_or_default().to_string_lossy()))
}
