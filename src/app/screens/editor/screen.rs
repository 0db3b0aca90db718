//! The editor's cursor and brush, and what its keys do.

use super::appraiser::Appraiser;
use super::bindings::in_editor;
use super::history::DraftHistory;
use super::saving::Saver;
use super::{details, file_name};
use crate::app::context::Context;
use crate::app::input::keys::{Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::input::typed_path::file_stem;
use crate::app::navigation::destination::{Destination, FormKind, Shareable};
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{BadAnswer, Next, Submission};
use crate::app::screens::controller::{Caution, Controller};
use crate::formats::{printable, write_level_code};
use crate::maze::{Direction, Spot};
use crate::modes::english::sentence;
use crate::modes::{BrushLabel, Draft, Edit, Level, Mode, Rearrangement, Wish};
use crate::session::{Message, Tone};
use crate::store::{EditedFile, EditorOpening, EditorRequest, ReasonToAsk, SaveResult, SaveTarget};

const FIRST_ADVICE: &str = "Move to a free cell, and paint with {paint}. A digit chooses the brush.";

/// Who the bookmarks know the author as.
const AUTHOR: &str = "author";

/// What each move does, besides moving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sweep {
    Painting,
    /// The whole level moves, and not the cursor.
    Shifting,
}

pub struct Editor {
    history: DraftHistory,
    pub appraiser: Appraiser,
    saver: Saver,
    pub cursor: Spot,
    /// Its place among the draft's brushes.
    pub brush: usize,
    /// All that is done during one is a single step of undo.
    pub sweep: Option<Sweep>,
    pub shows_route: bool,
    /// Since the solver and the store were last told.
    has_changed: bool,
    /// What the last key did.
    pub message: Option<Message>,
}

impl Controller for Editor {
    fn mode(&self) -> Option<Mode> {
        Some(self.draft().mode())
    }

    fn bindings(&self) -> Vec<Binding> {
        let what_paint_does = match (self.sweep.is_some(), self.brush_label().joins) {
            (true, _) => "stop",
            (false, true) => "start",
            (false, false) => "paint",
        };
        in_editor(what_paint_does)
    }

    fn caution(&self, action: Action, _: &Context) -> Option<Caution> {
        let cost = "What is not saved will be gone.".to_owned();
        (action == Action::Discard).then_some(Caution { gain: "to throw it away", cost })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.message = None;
        let ended_sweep = self.sweep.take_if(|_| !matches!(action, Action::Go(_) | Action::Dash(_)));
        if self.sweep.is_none() {
            self.history.end_stroke();
        }
        let Self { cursor: spot, brush, .. } = *self;
        let brushes = self.draft().brushes().len();
        match action {
            Action::Go(way) | Action::Dash(way) if self.sweep == Some(Sweep::Shifting) => {
                self.rearrange(Rearrangement::Shift(way));
            }
            Action::Go(way) => self.step(way, self.sweep.is_some()),
            Action::Dash(way) => self.step(way, true),
            Action::Paint | Action::Pen | Action::Shift if ended_sweep.is_some() => {}
            Action::Paint if !self.brush_label().joins => self.edit(Edit::Paint { spot, brush }),
            Action::Paint | Action::Pen => {
                self.sweep = Some(Sweep::Painting);
                self.edit(Edit::Paint { spot, brush });
            }
            Action::Shift => self.sweep = Some(Sweep::Shifting),
            Action::Flip => self.rearrange(Rearrangement::LeftToRight),
            Action::FlipOver => self.rearrange(Rearrangement::UpsideDown),
            Action::Turn => self.rearrange(Rearrangement::TurnClockwise),
            Action::Erase => self.edit(Edit::Erase(spot)),
            Action::More => self.adjust(1),
            Action::Less => self.adjust(-1),
            Action::LeapBack => self.adjust(10),
            Action::LeapForward => self.adjust(-10),
            Action::Switch => self.choose_brush((brush + 1) % brushes),
            Action::Pick(digit) => self.choose_brush("1234567890".find(digit).unwrap_or(brush)),
            Action::Undo if self.history.undo() => self.has_changed = true,
            Action::Redo if self.history.redo() => self.has_changed = true,
            Action::Undo => self.say(Tone::Plain, "There is nothing to undo."),
            Action::Redo => self.say(Tone::Plain, "There is nothing to redo."),
            Action::Solution => self.shows_route = !self.shows_route,
            Action::Choose => return Next::ShowActions,
            Action::Details => {
                let form = FormKind::Details(self.draft().mode());
                return Next::show(Destination::FilledForm(form, details::answers_of(self.draft())));
            }
            Action::Discard => {
                self.saver.tell(EditorRequest::Discard, context);
                return Next::Back;
            }
            _ => return self.act_on_level(action, context),
        }
        self.take_in_changes(context);
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(brush)) => self.choose_brush(brush),
            (_, MouseTarget::Cell(cell)) => self.point_at(self.draft().size().spot(cell), gesture),
            _ => return None,
        }
        self.take_in_changes(context);
        Some(Next::Stay)
    }

    fn take_submission(&mut self, submission: Submission, context: &mut Context) -> Result<(), BadAnswer> {
        match submission {
            Submission::Draft(draft) => self.change_to(*draft),
            Submission::Pack(_) => {}
            Submission::Answers(FormKind::SaveAs(_), answers) => {
                let path = file_name::path_named(&answers, self.saver.path(), &context.profile().folders)?;
                file_name::remember_folder(&path, &mut context.player);
                if let Some(level) = self.level(context) {
                    self.saver.save(self.history.present(), level, SaveTarget::new(&path), context);
                }
            }
            Submission::Answers(_, answers) => {
                let draft = details::with_answers(self.draft(), &answers)?;
                if draft.author != self.draft().author {
                    context.player.remember_answer(AUTHOR, draft.author.as_deref().unwrap_or_default());
                }
                self.change_to(draft);
            }
        }
        self.take_in_changes(context);
        Ok(())
    }

    fn begin(&mut self, context: &mut Context) {
        self.appraiser.tick(self.history.present(), context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.appraiser.tick(self.history.present(), context);
        match self.saver.poll() {
            None => {}
            Some(SaveResult::Saved(file)) => {
                self.say(Tone::Good, format!("Saved as {}", file.path.display()));
            }
            Some(SaveResult::Failed(error)) => self.say(Tone::Bad, format!("Not saved: {error}.")),
            Some(SaveResult::WouldReplace(target, reason)) => {
                return Next::AskToReplace(why_ask(&target, reason));
            }
        }
        Next::Stay
    }

    fn end(&mut self, context: &mut Context) {
        self.saver.tell(EditorRequest::Close, context);
    }
}

impl Editor {
    pub(in crate::app) fn new(mut opening: EditorOpening, context: &mut Context) -> Self {
        // Only a blank level is surely the player's own.
        if opening.resumed.is_none() && opening.draft == Draft::blank(opening.draft.mode()) {
            let author = context.profile().bookmarks.answer(AUTHOR).filter(|author| !author.is_empty());
            opening.draft.author = author.map(printable);
            opening.saved = Some(opening.draft.clone());
        }
        let history = DraftHistory::new(opening.draft.clone());
        let is_unsaved = opening.saved.as_ref() != Some(&opening.draft);
        let appraiser = Appraiser::new(history.present(), context);
        let course = appraiser.puzzle.course();
        let message = if is_unsaved {
            Some(Message::new(Tone::Advice, "This is your drawing as you left it, not yet saved."))
        } else {
            // The cursor begins on the start, where only digging can begin too.
            let must_move = !history.present().brushes()[0].joins;
            must_move.then(|| Message::new(Tone::Plain, context.keymap.fill_in(FIRST_ADVICE)))
        };
        Self {
            cursor: course.grid().spot(course.start),
            history,
            appraiser,
            saver: Saver::open(opening, context),
            brush: 0,
            sweep: None,
            has_changed: false,
            shows_route: false,
            message,
        }
    }

    pub fn draft(&self) -> &Draft {
        self.history.present()
    }

    pub fn brush_label(&self) -> BrushLabel {
        self.draft().brushes()[self.brush]
    }

    pub fn file(&self) -> Option<&EditedFile> {
        self.saver.file.as_ref()
    }

    pub fn is_saved(&self) -> bool {
        self.saver.is_saved(self.draft())
    }

    /// The actions that need a whole level.
    fn act_on_level(&mut self, action: Action, context: &mut Context) -> Next {
        let Some(level) = self.level(context) else { return Next::Stay };
        match (action, self.saver.path().map(SaveTarget::new)) {
            (Action::Test, _) => return Next::open(ScreenRequest::Test(level)),
            (Action::Harder, _) => return self.tune(Wish::Harder),
            (Action::Easier, _) => return self.tune(Wish::Easier),
            (Action::Remarks, _) => return self.show_remarks(),
            (Action::Copy, _) => return self.share(&level),
            (Action::Save, Some(target)) => self.saver.save(self.history.present(), level, target, context),
            (Action::Replace, _) => {
                if let Some(target) = self.saver.in_question.take() {
                    self.saver.save(self.history.present(), level, target, context);
                }
            }
            (Action::Save | Action::SaveAs, _) => {
                let answers = file_name::suggested(self.draft(), self.saver.path(), context.profile());
                return Next::show(Destination::FilledForm(FormKind::SaveAs(level.mode()), answers));
            }
            _ => {}
        }
        Next::Stay
    }

    /// Says what is missing, if something is.
    fn level(&mut self, context: &Context) -> Option<Level> {
        let level = self.draft().level();
        if let Err(missing) = &level {
            self.say(Tone::Bad, format!("Not yet. {}", context.keymap.fill_in(missing)));
        }
        level.ok()
    }

    fn share(&mut self, level: &Level) -> Next {
        match write_level_code(level) {
            Ok(text) => {
                let code = Shareable { name: "level", text, file_stem: file_stem(&level.title()) };
                return Next::show(Destination::Share(vec![code]));
            }
            Err(error) => self.say(Tone::Bad, sentence(error)),
        }
        Next::Stay
    }

    fn tune(&mut self, wish: Wish) -> Next {
        self.appraiser.pause();
        Next::show(Destination::Tuner(wish, Box::new(self.draft().clone())))
    }

    fn show_remarks(&mut self) -> Next {
        let has_effort =
            self.appraiser.appraisal.as_ref().is_some_and(|appraisal| appraisal.effort.is_some());
        match &self.appraiser.remarks {
            None => self.say(Tone::Plain, "The remarks are still being worked out."),
            Some(remarks) if remarks.is_empty() && !has_effort => {
                self.say(Tone::Plain, "Only a level that has a rung is held to its conditions.")
            }
            Some(remarks) => return Next::show(Destination::Remarks(self.draft().mode(), remarks.clone())),
        }
        Next::Stay
    }

    fn choose_brush(&mut self, brush: usize) {
        if brush < self.draft().brushes().len() {
            self.brush = brush;
            self.sweep = None;
            self.message = None;
        }
    }

    fn point_at(&mut self, spot: Spot, gesture: Gesture) {
        self.message = None;
        self.sweep = None;
        if !matches!(gesture, Gesture::Drag | Gesture::RightDrag) {
            self.history.end_stroke();
            self.cursor = spot;
        }
        match gesture {
            Gesture::Click => self.edit(Edit::Paint { spot, brush: self.brush }),
            Gesture::RightClick => self.edit(Edit::Erase(spot)),
            Gesture::Wheel(way) => self.adjust(if way == Direction::North { 1 } else { -1 }),
            Gesture::Drag | Gesture::RightDrag | Gesture::Hover => {}
        }
        // A quick pointer skips cells, so the cursor walks there.
        while let Some(way) = self.cursor.way_toward(spot) {
            self.step(way, gesture == Gesture::Drag);
            if gesture == Gesture::RightDrag {
                self.edit(Edit::Erase(self.cursor));
            }
        }
    }

    /// Only a passage takes the cursor round an edge.
    fn step(&mut self, way: Direction, paints: bool) {
        let Self { cursor: from, brush, .. } = *self;
        let size = self.draft().size();
        let to = size.wrapping_step(from, way);
        if paints && self.brush_label().joins && to != from {
            self.cursor = to;
            self.edit(Edit::Join { spot: from, way, brush });
        } else if size.beside(size.cell(from.row, from.col), way).is_some() {
            self.cursor = to;
            if paints {
                self.edit(Edit::Paint { spot: to, brush });
            }
        }
    }

    fn adjust(&mut self, by: i32) {
        self.edit(Edit::Adjust { spot: self.cursor, brush: self.brush, by });
    }

    /// The cursor stays on the cell that it was on.
    fn rearrange(&mut self, rearrangement: Rearrangement) {
        self.cursor = rearrangement.destination(self.draft().size(), self.cursor);
        self.edit(Edit::Rearrange(rearrangement));
    }

    fn edit(&mut self, edit: Edit) {
        match self.draft().edited(edit) {
            Ok(draft) => self.change_to(draft),
            Err(refusal) => self.say(Tone::Bad, sentence(refusal)),
        }
    }

    fn change_to(&mut self, draft: Draft) {
        self.has_changed |= self.history.add(draft);
    }

    /// Once for each key or move of the mouse, however many cells that changed.
    fn take_in_changes(&mut self, context: &mut Context) {
        if !std::mem::take(&mut self.has_changed) {
            return;
        }
        let draft = self.history.present();
        let size = draft.size();
        self.cursor =
            Spot { row: self.cursor.row.min(size.rows - 1), col: self.cursor.col.min(size.cols - 1) };
        self.appraiser.start_again(draft, context);
        self.saver.tell(EditorRequest::Change(Box::new(draft.clone()), context.clock.now), context);
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(Message::new(tone, text));
    }
}

fn why_ask(target: &SaveTarget, reason: ReasonToAsk) -> String {
    let reason = match reason {
        ReasonToAsk::OtherFile => "already exists",
        ReasonToAsk::OtherForm => {
            "is in another form, or has notes. Saving keeps only the level, in the game's own form"
        }
        ReasonToAsk::Changed => "has changed since the editor opened it",
    };
    format!("{} {reason}.", target.path.file_name().unwrap_or_default().display())
}
