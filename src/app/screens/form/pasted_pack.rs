//! A pack that has been pasted. It is kept as a file first, so that saves and the next level can find it again.

use std::path::PathBuf;

use crate::app::context::Context;
use crate::app::input::typed_name::{BadName, stem_of};
use crate::app::task::Task;
use crate::formats::PackText;
use crate::modes::english::count;
use crate::store::{ShelfChange, ShelfError};

pub(super) struct PastedPack {
    text: String,
    codes: usize,
    keeping: Option<Task<Result<PathBuf, ShelfError>>>,
}

impl PastedPack {
    /// `pack` is what `text` holds.
    pub fn new(text: &str, pack: &PackText) -> Self {
        // A terminal pastes each line break as a carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { text, codes: pack.codes().count(), keeping: None }
    }

    pub fn guidance(&self) -> String {
        format!(
            "You have pasted a pack of {}. Press Enter to play it, or type another name first. \
             It is kept under More, in Packs.",
            count(self.codes, "level")
        )
    }

    pub fn keep_as(&mut self, name: &str, context: &mut Context) -> Result<(), BadName> {
        let change = ShelfChange::KeepPack { stem: stem_of(name)?, text: self.text.clone() };
        self.keeping = Some(context.ask_store(move |store| store.change_shelf(change)));
        Ok(())
    }

    /// Where it has been kept, once the store has answered.
    pub fn poll(&mut self) -> Option<Result<PathBuf, ShelfError>> {
        Task::finish(&mut self.keeping)
    }
}
