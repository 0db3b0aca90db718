//! What a game sends to the store: its save, and each ending's replay and record.

use jiff::Timestamp;

use super::Play;
use crate::app::context::Context;
use crate::formats::{ShareCode, printable};
use crate::game::to_letters;
use crate::store::{Chore, Ending, Replay, Save, Summary, day_of};

impl Play {
    fn identity(&mut self, context: &mut Context) -> (String, Timestamp) {
        self.identity.get_or_insert_with(|| (context.unique_name(), context.clock.now)).clone()
    }

    /// A lost game is saved too, since it can be undone.
    pub(super) fn save(&mut self, context: &mut Context) {
        let ((game, started), mode) = (self.identity(context), self.mode());
        let slots = &mut context.profile.saves[mode as usize];
        if self.history.standing().is_won() {
            slots.forget(&game);
            return context.store(Chore::Forget(mode, game));
        }
        let level = &self.solved.level;
        let save = Save {
            game,
            title: level.title(),
            started,
            saved: context.clock.now,
            id: level.id,
            level: self.solved.text.clone(),
            history: (&self.history).into(),
        };
        slots.keep(save.clone());
        context.store(Chore::Save(mode, save));
    }

    /// Files the run if it has just ended. Returns true if that set a record.
    pub(super) fn file_ending(&mut self, context: &mut Context) -> bool {
        let state = self.history.standing();
        let Some(outcome) = state.outcome else { return false };
        let (_, started) = self.identity(context);
        let run = self.history.run_mut().name.get_or_insert_with(|| context.unique_name()).clone();
        let level = &self.solved.level;
        let summary = Summary {
            mode: level.mode(),
            title: level.title(),
            played: context.clock.now,
            outcome,
            score: state.score,
            steps: state.turn,
            stars: self.solved.stars(state),
            assisted: self.history.run().assisted,
        };
        let ending = Ending {
            run,
            fingerprint: self.solved.fingerprint.clone(),
            aim: level.puzzle.aim(),
            begun: day_of(started),
            replay: Replay {
                summary,
                id: level.id,
                level: self.solved.text.clone(),
                moves: to_letters(self.history.moves()),
            },
        };
        let is_record = context.profile.records.add(&ending);
        context.store(Chore::File(Box::new(ending)));
        context.last_code = self.share_code(context);
        is_record
    }

    pub(super) fn share_code(&self, context: &Context) -> Option<String> {
        let run = self.history.run().name.as_ref().filter(|_| self.is_over())?;
        Some(match self.solved.level.id {
            Some(id) => ShareCode { id, moves: to_letters(self.history.moves()) }.to_string(),
            None => printable(&context.profile.folders.replay(run).to_string_lossy()),
        })
    }
}
