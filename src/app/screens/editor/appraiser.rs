//! The live verdict. It is worked out on another thread, and each edit cancels the last one's.

use crate::app::context::Context;
use crate::app::task::Task;
use crate::modes::{Appraisal, Draft, IdlePiece, Puzzle};

pub struct Appraiser {
    /// The draft as it can be drawn.
    pub puzzle: Puzzle,
    /// Why it is not a level yet.
    pub missing: Option<String>,
    /// `None` until it is known.
    pub appraisal: Option<Appraisal>,
    pub idle_pieces: Vec<IdlePiece>,
    appraising: Option<Task<Appraisal>>,
    /// This takes a solve for each piece, so the verdict does not wait for it.
    finding_idle_pieces: Option<Task<Vec<IdlePiece>>>,
}

impl Appraiser {
    pub(super) fn start(draft: &Draft, context: &mut Context) -> Self {
        let puzzle = draft.puzzle();
        let missing = draft.what_is_missing().map(|missing| context.keymap.fill_in(&missing));
        let shared = puzzle.clone();
        let appraising =
            missing.is_none().then(|| context.spawn(move |cancel| Appraisal::of(&shared, cancel)));
        Self {
            puzzle,
            missing,
            appraisal: None,
            idle_pieces: Vec::new(),
            appraising,
            finding_idle_pieces: None,
        }
    }

    pub(super) fn tick(&mut self, draft: &Draft, context: &mut Context) {
        if let Some(appraisal) = Task::finish(&mut self.appraising) {
            self.appraisal = Some(appraisal.clone());
            let draft = draft.clone();
            self.finding_idle_pieces =
                Some(context.spawn(move |cancel| draft.idle_pieces(&appraisal, cancel)));
        }
        if let Some(idle_pieces) = Task::finish(&mut self.finding_idle_pieces) {
            self.idle_pieces = idle_pieces;
        }
    }
}
