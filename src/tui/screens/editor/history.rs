//! Undo and redo, a stroke at a time.

use std::collections::VecDeque;

use crate::modes::{Draft, DraftPatch};

/// Past this, the oldest steps are forgotten. Only some hundreds of changes to the whole of a large level reach it.
const MOST_BYTES: usize = 40_000_000;

pub(super) struct DraftHistory {
    present: Draft,
    /// Each leads one step further back. The latest is last.
    undoing: VecDeque<DraftPatch>,
    bytes_of_undoing: usize,
    redoing: Vec<DraftPatch>,
    /// The draft from before the stroke that is being made.
    before_stroke: Option<Draft>,
}

impl DraftHistory {
    pub fn new(present: Draft) -> Self {
        Self {
            present,
            undoing: VecDeque::new(),
            bytes_of_undoing: 0,
            redoing: Vec::new(),
            before_stroke: None,
        }
    }

    pub fn present(&self) -> &Draft {
        &self.present
    }

    /// All that is added until [`Self::end_stroke`] is one step. Returns false if it is no change.
    pub fn add(&mut self, draft: Draft) -> bool {
        if draft == self.present {
            return false;
        }
        let before = std::mem::replace(&mut self.present, draft);
        self.before_stroke.get_or_insert(before);
        self.redoing.clear();
        true
    }

    pub fn end_stroke(&mut self) {
        if let Some(before) = self.before_stroke.take().filter(|before| *before != self.present) {
            self.keep_for_undo(self.present.patch_to(&before));
        }
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        let Some(patch) = self.undoing.pop_back() else { return false };
        self.bytes_of_undoing -= patch.bytes();
        let way_back = self.follow(patch);
        self.redoing.push(way_back);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(patch) = self.redoing.pop() else { return false };
        let way_back = self.follow(patch);
        self.keep_for_undo(way_back);
        true
    }

    /// Returns the patch that leads back.
    fn follow(&mut self, patch: DraftPatch) -> DraftPatch {
        let before = self.present.clone();
        self.present.patch(patch);
        self.present.patch_to(&before)
    }

    fn keep_for_undo(&mut self, patch: DraftPatch) {
        self.bytes_of_undoing += patch.bytes();
        self.undoing.push_back(patch);
        while self.bytes_of_undoing > MOST_BYTES
            && let Some(oldest) = self.undoing.pop_front()
        {
            self.bytes_of_undoing -= oldest.bytes();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Direction, Grid};
    use crate::modes::{Edit, Mode};

    const LARGEST: Grid = Grid::new(64, 64);

    fn stroke(history: &mut DraftHistory, edit: Edit) {
        assert!(history.add(history.present().edited(edit).unwrap()));
        history.end_stroke();
    }

    fn largest_dungeon() -> Draft {
        Draft::blank(Mode::Dungeon).edited(Edit::Resize(LARGEST)).unwrap()
    }

    #[test]
    fn ten_thousand_strokes_in_the_largest_dungeon_take_little_memory_and_can_all_be_undone() {
        let mut history = DraftHistory::new(largest_dungeon());
        for number in 0..10_000 {
            let spot = LARGEST.spot(number % LARGEST.area());
            stroke(
                &mut history,
                Edit::Join { spot, way: Direction::East, brush: number / LARGEST.area() % 2 },
            );
        }
        assert!(history.bytes_of_undoing < 1_000_000, "{}", history.bytes_of_undoing);
        assert_eq!(std::iter::from_fn(|| history.undo().then_some(())).count(), 10_000);
        assert_eq!(*history.present(), largest_dungeon());
    }

    #[test]
    fn changes_to_the_whole_level_push_out_the_oldest_steps() {
        let mut history = DraftHistory::new(largest_dungeon());
        for number in 0..600 {
            stroke(&mut history, Edit::Resize(Grid::new(63 + number % 2, 64)));
        }
        let kept: usize = history.undoing.iter().map(DraftPatch::bytes).sum();
        assert!((MOST_BYTES * 9 / 10..=MOST_BYTES).contains(&kept), "{kept}");
    }
}
