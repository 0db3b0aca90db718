//! What each open editor has saved, and so what must be kept as a drawing.
//!
//! The store decides this, and not the screen, since the player may draw on or quit before a save is answered.

use std::collections::HashMap;

use jiff::Timestamp;

use super::drawings::{Drawing, DrawingFolder};
use crate::modes::{Draft, Level};
use crate::store::library::edited_file::{EditedFile, EditorStart, SaveResult, SaveTarget};

/// What an editor opens on.
#[derive(Clone)]
pub struct EditorOpening {
    /// What the editor shows first.
    pub draft: Draft,
    /// The draft that needs no keeping: what the file holds, or what a new drawing began from.
    pub saved: Option<Draft>,
    pub file: Option<EditedFile>,
    pub resumed: Option<Drawing>,
}

impl EditorOpening {
    pub fn new(draft: Draft, file: Option<EditedFile>) -> Self {
        Self { saved: Some(draft.clone()), draft, file, resumed: None }
    }

    /// `start` is the drawing's file as it is now.
    pub fn resuming(drawing: &Drawing, start: EditorStart) -> Self {
        // If another copy has saved this very drawing, the file holds nothing that could be lost.
        let is_saved = start.draft.as_ref() == Some(&drawing.draft);
        let file = match (start.file, &drawing.file) {
            (Some(now), Some(then)) if !is_saved => Some(now.as_known_to(then)),
            (now, _) => now,
        };
        Self { draft: drawing.draft.clone(), saved: start.draft, file, resumed: Some(drawing.clone()) }
    }
}

pub enum EditorRequest {
    Open(Box<EditorOpening>),
    Change(Box<Draft>, Timestamp),
    Discard,
    Close,
}

/// Each has a name that no other copy of the program will choose, and its drawing is kept under that.
#[derive(Default)]
pub(crate) struct OpenEditors(HashMap<String, OpenEditor>);

struct OpenEditor {
    name: String,
    file: Option<EditedFile>,
    saved: Option<Draft>,
    /// The name of the drawing that it resumed, until its own takes that one's place.
    resumed: Option<String>,
}

impl OpenEditors {
    pub fn serve(&mut self, name: String, request: EditorRequest, drawings: &mut DrawingFolder) {
        match (request, self.0.get_mut(&name)) {
            (EditorRequest::Open(opening), _) => {
                self.0.insert(name.clone(), OpenEditor::open(name, *opening, drawings));
            }
            (EditorRequest::Change(draft, now), Some(editor)) => editor.change(*draft, now, drawings),
            (EditorRequest::Discard, Some(editor)) => editor.forget(drawings),
            (EditorRequest::Close, Some(editor)) => {
                editor.close(drawings);
                self.0.remove(&name);
            }
            (_, None) => {}
        }
    }

    /// `level` is the draft's.
    pub fn save(
        &mut self,
        name: &str,
        draft: Draft,
        level: &Level,
        target: SaveTarget,
        drawings: &mut DrawingFolder,
    ) -> SaveResult {
        let editor = self.0.get_mut(name);
        let result = target.save(level, editor.as_ref().and_then(|editor| editor.file.as_ref()));
        if let (SaveResult::Saved(file), Some(editor)) = (&result, editor) {
            editor.file = Some(file.clone());
            editor.saved = Some(draft);
            editor.forget(drawings);
        }
        result
    }
}

impl OpenEditor {
    fn open(name: String, opening: EditorOpening, drawings: &mut DrawingFolder) -> Self {
        let EditorOpening { saved, file, resumed, .. } = opening;
        let mut editor = Self { name, file, saved, resumed: resumed.as_ref().map(|it| it.name.clone()) };
        // Another copy may have removed the drawing before this one could hold it.
        if let Some(drawing) = resumed
            && !drawings.resume(&drawing)
        {
            editor.change(drawing.draft, drawing.changed, drawings);
        }
        editor
    }

    fn change(&mut self, draft: Draft, changed: Timestamp, drawings: &mut DrawingFolder) {
        self.forget(drawings);
        if self.saved.as_ref() != Some(&draft) {
            drawings.keep(Drawing { name: self.name.clone(), changed, file: self.file.clone(), draft });
        }
    }

    fn forget(&mut self, drawings: &mut DrawingFolder) {
        drawings.forget(&self.name);
        if let Some(resumed) = self.resumed.take() {
            drawings.forget(&resumed);
        }
    }

    fn close(&self, drawings: &mut DrawingFolder) {
        drawings.close(&self.name);
        if let Some(resumed) = &self.resumed {
            drawings.close(resumed);
        }
    }
}
