//! Telling the store what happens in the editor, and hearing what came of each save.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::app::context::Context;
use crate::app::task::Task;
use crate::modes::{Draft, Level};
use crate::store::{EditedFile, EditorOpening, EditorRequest, SaveResult, SaveTarget, StoreRequest};

pub(super) struct Saver {
    /// What the store knows this editor by.
    name: String,
    /// The store's own `file` and `saved` decide what is kept. These follow them, to be shown.
    pub file: Option<EditedFile>,
    saved: Option<Draft>,
    /// The oldest first.
    unanswered: VecDeque<UnansweredSave>,
    /// What the player has been asked about replacing.
    pub in_question: Option<SaveTarget>,
}

struct UnansweredSave {
    draft: Draft,
    path: PathBuf,
    task: Task<SaveResult>,
}

impl Saver {
    pub fn open(opening: EditorOpening, context: &mut Context) -> Self {
        let saver = Self {
            name: context.player.unique_name(context.clock.now),
            file: opening.file.clone(),
            saved: opening.saved.clone(),
            unanswered: VecDeque::new(),
            in_question: None,
        };
        saver.tell(EditorRequest::Open(Box::new(opening)), context);
        saver
    }

    pub fn tell(&self, request: EditorRequest, context: &mut Context) {
        context.player.request(StoreRequest::Editor(self.name.clone(), request));
    }

    pub fn is_saved(&self, draft: &Draft) -> bool {
        self.saved.as_ref() == Some(draft)
    }

    /// Where the next save goes. A new name counts from the moment that it is given.
    pub fn path(&self) -> Option<&Path> {
        let latest = self.unanswered.back().map(|save| save.path.as_path());
        latest.or(self.file.as_ref().map(|file| file.path.as_path()))
    }

    /// `level` is the draft's.
    pub fn save(&mut self, draft: &Draft, level: Level, target: SaveTarget, context: &mut Context) {
        let path = target.path.clone();
        let name = self.name.clone();
        let sent = draft.clone();
        let task = context.ask_store(move |store| store.save_level(&name, sent, &level, target));
        self.unanswered.push_back(UnansweredSave { draft: draft.clone(), path, task });
    }

    /// What came of the latest save, once that is known. So a held key brings only one question.
    pub fn poll(&mut self) -> Option<SaveResult> {
        loop {
            let result = self.unanswered.front()?.task.poll()?;
            let save = self.unanswered.pop_front()?;
            match &result {
                SaveResult::Saved(file) => {
                    self.file = Some(file.clone());
                    self.saved = Some(save.draft);
                }
                SaveResult::WouldReplace(target, _) => self.in_question = Some(target.clone()),
                SaveResult::Failed(_) => {}
            }
            if self.unanswered.is_empty() {
                return Some(result);
            }
        }
    }
}
