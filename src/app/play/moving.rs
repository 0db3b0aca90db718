//! Moves, undo, redo and restart, and what the player is told of each.

use super::{Beat, Play, Tone};
use crate::app::context::Context;
use crate::game::Move;
use crate::maze::Direction;
use crate::modes::AnyRefusal;
use crate::modes::english::capitalised;

impl Play {
    pub(super) fn step(&mut self, step: Move, context: &mut Context) {
        let way_back = self.history.moves().last().and_then(|last| last.direction()).map(Direction::opposite);
        match self.history.play(step) {
            Ok(()) => self.arrive(context),
            Err(_)
                if self.mode().features().step_back_undoes
                    && way_back.is_some()
                    && step.direction() == way_back =>
            {
                self.undo(context)
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn run(&mut self, direction: Direction, context: &mut Context) {
        match self.history.playthrough().dash(self.history.turn(), direction) {
            Ok(steps) if steps.is_empty() => {
                self.say(Tone::Bad, "You stop short: the dragon would eat you there.")
            }
            Ok(steps) => match steps.into_iter().try_for_each(|step| self.history.play(step)) {
                Ok(()) => self.arrive(context),
                Err(refusal) => self.refuse(refusal),
            },
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let was_restart = self.history.turn() == 0;
        if !self.history.undo() {
            return self.say(Tone::Plain, "There is nothing to undo.");
        }
        self.settle(context);
        if was_restart && !self.is_over() {
            self.say(Tone::Plain, "The restart is undone.");
        }
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        if self.history.redo() {
            self.arrive(context)
        } else {
            self.say(Tone::Plain, "There is nothing to redo.")
        }
    }

    pub(super) fn restart(&mut self, context: &mut Context) {
        if !self.history.restart() {
            return self.say(Tone::Plain, "You are at the start already.");
        }
        self.settle(context);
        self.say(Tone::Plain, "Back at the start. U undoes the restart.");
    }

    fn refuse(&mut self, refusal: AnyRefusal) {
        self.say(Tone::Bad, format!("{}.", capitalised(&refusal.to_string())));
    }

    /// After a move forward.
    fn arrive(&mut self, context: &mut Context) {
        let is_record = self.file_ending(context);
        self.settle(context);
        let (line, turn) = (self.history.playthrough(), self.history.turn());
        (self.beat, self.is_record) = (Beat::of(line, turn, context.clock), is_record);
        if !self.is_over() {
            let news =
                line.news(turn).into_iter().find(|news| !news.is_routine).map(|news| (Tone::Good, news.text));
            let waited = (self.history.moves().last() == Some(&Move::Wait))
                .then(|| (Tone::Plain, "You wait.".to_owned()));
            self.message = news.or(waited);
        }
    }
}
