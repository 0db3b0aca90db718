//! Undo and redo, without limit.

use crate::modes::Draft;

pub(super) struct DraftHistory {
    /// Never empty.
    drafts: Vec<Draft>,
    present: usize,
}

impl DraftHistory {
    pub fn new(first: Draft) -> Self {
        Self { drafts: vec![first], present: 0 }
    }

    pub fn present(&self) -> &Draft {
        &self.drafts[self.present]
    }

    /// Returns false if it is no change.
    pub fn add(&mut self, draft: Draft) -> bool {
        if draft == *self.present() {
            return false;
        }
        self.present += 1;
        self.drafts.truncate(self.present);
        self.drafts.push(draft);
        true
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.go_to(self.present.checked_sub(1))
    }

    pub fn redo(&mut self) -> bool {
        self.go_to(Some(self.present + 1).filter(|&next| next < self.drafts.len()))
    }

    fn go_to(&mut self, place: Option<usize>) -> bool {
        self.present = place.unwrap_or(self.present);
        place.is_some()
    }
}
