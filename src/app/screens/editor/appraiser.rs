//! The live verdict. One search runs at a time: an edit asks it to stop, and the next begins once it has.

use crate::app::context::Context;
use crate::app::task::Task;
use crate::modes::{Appraisal, Draft, Puzzle};

enum Finding {
    Appraisal(Appraisal),
    /// These take a solve for each piece, so the verdict does not wait for them.
    Remarks(Vec<String>),
}

pub struct Appraiser {
    /// The draft as it can be drawn.
    pub puzzle: Puzzle,
    /// Why it is not a level yet.
    pub missing: Option<String>,
    /// `None` until it is known, and so for the remarks.
    pub appraisal: Option<Appraisal>,
    pub remarks: Option<Vec<String>>,
    search: Option<Task<Finding>>,
    /// Whether that search has been asked to stop, so that its answer is worth nothing.
    is_stopping: bool,
}

impl Appraiser {
    pub(super) fn new(draft: &Draft, context: &Context) -> Self {
        let missing = draft.what_is_missing().map(|missing| context.keymap.fill_in(&missing));
        Self {
            puzzle: draft.puzzle(),
            missing,
            appraisal: None,
            remarks: None,
            search: None,
            is_stopping: false,
        }
    }

    pub(super) fn start_again(&mut self, draft: &Draft, context: &mut Context) {
        self.pause();
        *self =
            Self { search: self.search.take(), is_stopping: self.is_stopping, ..Self::new(draft, context) };
        self.tick(draft, context);
    }

    /// Until the next tick, so that a screen above the editor has the cores to itself.
    pub(super) fn pause(&mut self) {
        if let Some(search) = &self.search {
            search.cancel();
            self.is_stopping = true;
        }
    }

    pub(super) fn tick(&mut self, draft: &Draft, context: &mut Context) {
        match Task::finish(&mut self.search) {
            None => {}
            Some(_) if self.is_stopping => self.is_stopping = false,
            Some(Finding::Appraisal(appraisal)) => self.appraisal = Some(appraisal),
            Some(Finding::Remarks(remarks)) => self.remarks = Some(remarks),
        }
        if self.search.is_none() && self.missing.is_none() && self.remarks.is_none() {
            self.search = Some(self.next_search(draft, context));
        }
    }

    fn next_search(&self, draft: &Draft, context: &mut Context) -> Task<Finding> {
        let Some(appraisal) = self.appraisal.clone() else {
            let puzzle = self.puzzle.clone();
            return context.spawn(move |cancel| Finding::Appraisal(Appraisal::of(&puzzle, cancel)));
        };
        let draft = draft.clone();
        context.spawn(move |cancel| Finding::Remarks(draft.remarks(&appraisal, cancel)))
    }
}
