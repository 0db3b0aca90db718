//! Saving a draft as a level file, and keeping it safe until then.

use std::path::{Path, PathBuf};

use crate::app::context::Context;
use crate::app::input::typed_path::path_of;
use crate::app::task::Task;
use crate::formats::{printable, write_level};
use crate::modes::{Draft, Level};
use crate::store::{Drawing, EditedFile, Folders, SaveResult, StoreRequest};

const LONGEST_SUGGESTED_NAME: usize = 40;

pub(super) struct Saver {
    pub file: Option<EditedFile>,
    /// What the file holds, or what the editor was opened on. Anything else is kept as a drawing.
    saved: Draft,
    /// Each sitting has its own, so that two copies of the program never write over each other.
    drawing_name: String,
    /// The drawing of an earlier sitting that this one goes on with.
    earlier_name: Option<String>,
    saving: Option<(Draft, Task<SaveResult>)>,
    /// What the player has been asked about replacing.
    pub in_question: Option<EditedFile>,
}

impl Saver {
    pub fn new(
        saved: Draft,
        file: Option<EditedFile>,
        earlier_name: Option<String>,
        context: &mut Context,
    ) -> Self {
        let drawing_name = context.player.unique_name(context.clock.now);
        Self { file, saved, drawing_name, earlier_name, saving: None, in_question: None }
    }

    pub fn is_saved(&self, draft: &Draft) -> bool {
        *draft == self.saved
    }

    /// Call this after every change.
    pub fn keep(&mut self, draft: &Draft, context: &mut Context) {
        if self.is_saved(draft) {
            return self.forget(context);
        }
        let name = self.drawing_name.clone();
        let drawing =
            Drawing { name, changed: context.clock.now, file: self.file.clone(), draft: draft.clone() };
        context.player.request(StoreRequest::KeepDrawing(Box::new(drawing)));
        if let Some(earlier) = self.earlier_name.take() {
            context.player.request(StoreRequest::ForgetDrawing(earlier));
        }
    }

    pub fn forget(&mut self, context: &mut Context) {
        for name in self.earlier_name.take().into_iter().chain([self.drawing_name.clone()]) {
            context.player.request(StoreRequest::ForgetDrawing(name));
        }
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// `level` is the draft's.
    pub fn save(&mut self, draft: &Draft, level: &Level, file: EditedFile, context: &mut Context) {
        let text = write_level(level);
        let names = Vec::from_iter(self.earlier_name.clone().into_iter().chain([self.drawing_name.clone()]));
        let saving = context.ask_store(move |store| {
            let result = file.save(&text);
            // This is done here, since the player may have left by the time that the answer comes.
            if let SaveResult::Saved(_) = result {
                store.serve(names.into_iter().map(StoreRequest::ForgetDrawing).collect());
            }
            result
        });
        self.saving = Some((draft.clone(), saving));
    }

    /// What came of saving, once that is known.
    pub fn poll(&mut self) -> Option<SaveResult> {
        let result = self.saving.as_ref()?.1.poll()?;
        let (draft, _) = self.saving.take()?;
        match &result {
            SaveResult::Saved(file) => {
                self.file = Some(file.clone());
                self.saved = draft;
            }
            SaveResult::WouldReplace(file) => self.in_question = Some(file.clone()),
            SaveResult::Failed(_) => {}
        }
        Some(result)
    }

    /// What the form for its name starts with.
    pub fn suggested_name(&self, draft: &Draft, folders: &Folders) -> String {
        if let Some(EditedFile { path, .. }) = &self.file {
            let maps = EditedFile::new(&folders.maps()).path;
            return printable(&path.strip_prefix(maps).unwrap_or(path).to_string_lossy());
        }
        let name = draft.name.as_deref().unwrap_or_default().to_lowercase().replace('\'', "");
        let words: Vec<&str> =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem = if words.is_empty() { format!("my-{}", draft.mode().name()) } else { words.join("-") };
        stem.chars().take(LONGEST_SUGGESTED_NAME).chain(".txt".chars()).collect()
    }

    /// A name is in the maps folder unless it says where else. The file that is open stays known.
    pub fn file_named(&self, name: &str, folders: &Folders) -> EditedFile {
        let typed = path_of(name);
        let is_from_here = typed.starts_with(".") || typed.starts_with("..");
        let mut path: PathBuf = if is_from_here { typed } else { folders.maps().join(typed) };
        if path.extension().is_none() && !self.is_open(&path) {
            path.set_extension("txt");
        }
        self.file.clone().filter(|_| self.is_open(&path)).unwrap_or_else(|| EditedFile::new(&path))
    }

    pub fn is_open(&self, path: &Path) -> bool {
        self.file.as_ref().is_some_and(|file| file.path == EditedFile::new(path).path)
    }
}
