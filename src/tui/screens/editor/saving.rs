//! Where a draft goes: into its level file when the player says so, and until then into a drawing after every change.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::formats::printable;
use crate::modes::{Draft, Level};
use crate::session::Player;
use crate::store::{
    Change, Drawing, DrawingChange, EditedFile, EditorStart, Folders, Profile, SaveResult, SaveTarget,
    check_new_names, is_hidden,
};
use crate::tui::context::Context;
use crate::tui::input::typed_path::{file_stem, path_of, within};
use crate::tui::screen::Next;
use crate::tui::screens::form::{Field, Form};

const FOLDER: &str = "save folder";
const NAME_GUIDANCE: &str = "Press Enter for this name, or type another. The level is then listed under Make a level, and under Load.";
const FOLDER_GUIDANCE: &str = "Leave it empty for your maps folder, or name a pack in that. For any other place, \
    give a whole path or one that starts with ./";

pub(super) struct Saver {
    /// That of its own drawing. No other copy of the program will choose it.
    name: String,
    pub file: Option<EditedFile>,
    /// The draft that needs no keeping: what the file holds, or what a new drawing began from.
    pub saved: Option<Draft>,
    /// The drawing that it was opened on, until its own takes that one's place.
    pub resumed: Option<Drawing>,
}

impl Saver {
    pub fn new(draft: Draft, file: Option<EditedFile>) -> Self {
        Self { name: String::new(), file, saved: Some(draft), resumed: None }
    }

    /// `start` is the drawing's file as it is now.
    pub fn resuming(drawing: Drawing, start: EditorStart) -> Self {
        // If another copy has saved this very drawing, the file holds nothing that could be lost.
        let is_saved = start.draft.as_ref() == Some(&drawing.draft);
        let file = match (start.file, &drawing.file) {
            (Some(now), Some(then)) if !is_saved => Some(now.as_known_to(then)),
            (now, _) => now,
        };
        Self { name: String::new(), file, saved: start.draft, resumed: Some(drawing) }
    }

    pub fn begin(&mut self, context: &mut Context) {
        self.name = context.player.unique_name(context.clock.now);
        if let Some(drawing) = &self.resumed {
            queue(DrawingChange::Resume(Box::new(drawing.clone())), context);
        }
    }

    pub fn keep(&mut self, draft: &Draft, context: &Context) {
        if self.saved.as_ref() == Some(draft) {
            return self.forget(context);
        }
        let Self { name, file, .. } = self;
        let drawing = Drawing {
            name: name.clone(),
            changed: context.clock.now,
            file: file.clone(),
            draft: draft.clone(),
        };
        queue(DrawingChange::Keep(Box::new(drawing)), context);
        if let Some(resumed) = self.resumed.take() {
            queue(DrawingChange::Forget(resumed.name), context);
        }
    }

    pub fn forget(&mut self, context: &Context) {
        self.names().for_each(|name| queue(DrawingChange::Forget(name), context));
        self.resumed = None;
    }

    pub fn close(&self, context: &Context) {
        self.names().for_each(|name| queue(DrawingChange::Close(name), context));
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.resumed.iter().map(|resumed| resumed.name.clone()).chain([self.name.clone()])
    }

    /// It waits for the disk, as a save in any editor does. `level` is the draft's.
    pub fn save(
        &mut self,
        draft: &Draft,
        level: &Level,
        target: SaveTarget,
        context: &Context,
    ) -> SaveResult {
        let result = target.save(level, self.file.as_ref());
        if let SaveResult::Saved(file) = &result {
            self.file = Some(file.clone());
            self.saved = Some(draft.clone());
            self.forget(context);
        }
        result
    }

    /// The form for a name and a folder. `then` is given the path.
    pub fn form(&self, draft: &Draft, profile: &Profile, then: fn(PathBuf) -> Next) -> Form {
        let open = self.file.as_ref().map(|file| file.path.clone());
        let [name, folder] =
            open.as_ref().map_or_else(|| suggested(draft, profile), |open| shown(open, &profile.folders));
        let fields = vec![
            Field::new("File", NAME_GUIDANCE).suggesting(name),
            Field::new("Folder", FOLDER_GUIDANCE).holding(&folder),
        ];
        let form = Form::new("Editor · Save as", "save", fields, move |answers, context| {
            let path = path_named(answers, open.as_deref(), &context.profile().folders)?;
            remember_folder(&path, &mut context.player);
            Ok(then(path))
        });
        form.about(draft.mode())
    }
}

fn queue(change: DrawingChange, context: &Context) {
    context.player.store.queue(Change::Drawing(change));
}

/// A name and a folder for a draft that has no file.
fn suggested(draft: &Draft, profile: &Profile) -> [String; 2] {
    let stem = file_stem(draft.name.as_deref().unwrap_or_default());
    let name =
        if stem.is_empty() { format!("my-{}.txt", draft.mode().name()) } else { format!("{stem}.txt") };
    [name, profile.bookmarks.answer(FOLDER).unwrap_or_default().to_owned()]
}

fn remember_folder(path: &Path, player: &mut Player) {
    let [_, folder] = shown(&EditedFile::new(path).path, &player.profile.folders);
    player.remember_answer(FOLDER, &folder);
}

/// A name that has a folder of its own needs no other. A folder is in the maps folder unless it says where else.
fn path_named(answers: &[String], open: Option<&Path>, folders: &Folders) -> Result<PathBuf, String> {
    // Not every path can be shown or typed exactly.
    if let Some(open) = open.filter(|open| shown(open, folders).iter().map(|part| part.trim()).eq(answers)) {
        return Ok(open.to_owned());
    }
    let name = path_of(&answers[0]);
    let typed = if name.components().count() > 1 { name } else { path_of(&answers[1]).join(name) };
    let mut path = within(&folders.maps(), typed);
    let is_open = open == Some(&EditedFile::new(&path).path);
    if let Some(name) = path.file_name().filter(|_| !is_open && !has_an_extension(&path)) {
        path = path.with_file_name([name, OsStr::new(".txt")].into_iter().collect::<OsString>());
    }
    check_new_names(&path).map_err(|error| format!("{error}. Choose another name."))?;
    if !is_open && is_unlisted(&path, folders) {
        return Err(
            "A name that starts with a dot is hidden, and would not be listed. Choose another.".into()
        );
    }
    Ok(path)
}

/// What follows the dot in `Mr. Bones` or `v1.2` is part of the name.
fn has_an_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let is_a_word = !extension.is_empty() && extension.chars().all(|letter| letter.is_ascii_lowercase());
    is_a_word || extension.eq_ignore_ascii_case("txt")
}

/// Whether the file is hidden, or a pack that it is in.
fn is_unlisted(path: &Path, folders: &Folders) -> bool {
    let in_maps = path.strip_prefix(folders.maps()).unwrap_or(Path::new(""));
    in_maps.ancestors().chain([path]).filter_map(Path::file_name).any(is_hidden)
}

/// Its name and its folder.
fn shown(path: &Path, folders: &Folders) -> [String; 2] {
    let maps = EditedFile::new(&folders.maps()).path;
    let path = path.strip_prefix(maps).unwrap_or(path);
    [path.file_name(), path.parent().map(Path::as_os_str)]
        .map(|part| printable(&part.unwrap_or_default().to_string_lossy()))
}
