//! The entries that lead into the editor.

use std::path::Path;

use super::entry::{Choice, Entry, numbered};
use crate::app::destination::Destination;
use crate::app::navigation::{Next, Placement};
use crate::formats::printable;
use crate::modes::{Draft, Mode};
use crate::store::{Drawing, EditedFile};

/// With a file, they choose the game that it is to be of.
pub(super) fn entries(file: Option<&EditedFile>, drawings: &[Drawing]) -> Vec<Entry> {
    let placement = if file.is_some() { Placement::Instead } else { Placement::Above };
    let blank = |mode: Mode| {
        let editor = Destination::Editor { saved: Draft::blank(mode), file: file.cloned(), kept: None };
        let label = format!("New {}", mode.title().to_lowercase());
        Entry::new(label, mode.words().blurb(), Choice::Go(Next::Show(editor, placement)))
    };
    let kept = drawings.iter().filter(|_| file.is_none()).map(kept);
    numbered(Mode::ALL.map(blank).into_iter().chain(kept))
}

fn kept(drawing: &Drawing) -> Entry {
    let Drawing { draft, file, changed, .. } = drawing;
    let file_name = file.as_ref().map(|file| &file.path).map(Path::new).and_then(Path::file_name);
    let title = draft.name.clone().or(file_name.map(|name| printable(&name.to_string_lossy())));
    let label = title.unwrap_or_else(|| format!("{} {}", draft.mode().title(), draft.size()));
    let detail = format!("Go on with what you drew on {} UTC.", changed.strftime("%Y-%m-%d at %H:%M:%S"));
    let editor = Destination::Editor {
        saved: Draft::blank(draft.mode()),
        file: file.clone(),
        kept: Some(Box::new(drawing.clone())),
    };
    Entry::new(label, detail, Choice::Go(Next::show(editor))).with_value("unsaved")
}
