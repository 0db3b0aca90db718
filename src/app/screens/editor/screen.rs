//! The editor's cursor and brush, and what its keys do.

use super::appraiser::Appraiser;
use super::history::DraftHistory;
use super::saving::Saver;
use super::{details, file_name};
use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::input::typed_path::file_stem;
use crate::app::navigation::destination::{Destination, FormKind, Shareable};
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{BadAnswer, Next, Submission};
use crate::app::screens::controller::{Caution, Controller};
use crate::formats::write_level_code;
use crate::maze::{Direction, Spot};
use crate::modes::english::sentence;
use crate::modes::{BrushLabel, Draft, Edit, Level, Mode};
use crate::session::{Message, Tone};
use crate::store::{EditedFile, EditorOpening, EditorRequest, ReasonToAsk, SaveResult, SaveTarget};

const FIRST_ADVICE: &str = "Move to a free cell, and paint with {paint}. A digit chooses the brush.";

pub struct Editor {
    history: DraftHistory,
    pub appraiser: Appraiser,
    saver: Saver,
    pub cursor: Spot,
    /// Its place among the draft's brushes.
    pub brush: usize,
    /// While it is, moving paints.
    pub is_pen_down: bool,
    pub shows_route: bool,
    /// What the last key did.
    pub message: Option<Message>,
}

impl Controller for Editor {
    fn mode(&self) -> Option<Mode> {
        Some(self.draft().mode())
    }

    fn bindings(&self) -> Vec<Binding> {
        let what_paint_does = match (self.is_pen_down, self.brush_label().joins) {
            (true, _) => "stop",
            (false, true) => "start",
            (false, false) => "paint",
        };
        in_editor(self.draft().mode(), what_paint_does)
    }

    fn caution(&self, action: Action, _: &Context) -> Option<Caution> {
        let cost = "What is not saved will be gone.".to_owned();
        (action == Action::Discard).then_some(Caution { gain: "to throw it away", cost })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.message = None;
        let Self { cursor: spot, brush, .. } = *self;
        let brushes = self.draft().brushes().len();
        match action {
            Action::Go(way) => self.step(way, self.is_pen_down, context),
            Action::Dash(way) => self.step(way, true, context),
            Action::Paint if self.is_pen_down => self.is_pen_down = false,
            Action::Paint if !self.brush_label().joins => self.edit(Edit::Paint { spot, brush }, context),
            Action::Paint | Action::Pen => self.toggle_pen(context),
            Action::Erase => self.edit(Edit::Erase(spot), context),
            Action::More => self.adjust(1, context),
            Action::Less => self.adjust(-1, context),
            Action::LeapBack => self.adjust(10, context),
            Action::LeapForward => self.adjust(-10, context),
            Action::Switch => self.choose_brush((brush + 1) % brushes),
            Action::Pick(digit) => self.choose_brush("1234567890".find(digit).unwrap_or(brush)),
            Action::Undo if self.history.undo() => self.take_in_change(context),
            Action::Redo if self.history.redo() => self.take_in_change(context),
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
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        let size = self.draft().size();
        self.message = None;
        match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(brush)) => self.choose_brush(brush),
            (Gesture::Click, MouseTarget::Cell(cell)) => {
                self.cursor = size.spot(cell);
                self.is_pen_down = false;
                self.edit(Edit::Paint { spot: self.cursor, brush: self.brush }, context);
            }
            (Gesture::Drag, MouseTarget::Cell(cell)) => self.drag_to(size.spot(cell), context),
            (Gesture::Wheel(way), MouseTarget::Cell(cell)) => {
                self.cursor = size.spot(cell);
                self.adjust(if way == Direction::North { 1 } else { -1 }, context);
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn take_submission(&mut self, submission: Submission, context: &mut Context) -> Result<(), BadAnswer> {
        match submission {
            Submission::Draft(draft) => self.change_to(*draft, context),
            Submission::Answers(FormKind::SaveAs(_), answers) => {
                let path = file_name::path_named(&answers[0], self.saver.path(), &context.profile().folders)?;
                if let Some(level) = self.level(context) {
                    self.saver.save(self.history.present(), level, SaveTarget::new(&path), context);
                }
            }
            Submission::Answers(_, answers) => {
                self.change_to(details::with_answers(self.draft(), &answers)?, context)
            }
        }
        Ok(())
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
    pub(in crate::app) fn new(opening: EditorOpening, context: &mut Context) -> Self {
        let history = DraftHistory::new(opening.draft.clone());
        let is_unsaved = opening.saved.as_ref() != Some(&opening.draft);
        let appraiser = Appraiser::start(history.present(), context);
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
            is_pen_down: false,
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
            (Action::Harder, _) if !level.puzzle.has_replies() => {
                self.say(Tone::Bad, "Put a dragon in it first.")
            }
            (Action::Harder, _) => return Next::open(ScreenRequest::Harder(Box::new(self.draft().clone()))),
            (Action::Copy, _) => return self.share(&level),
            (Action::Save, Some(target)) => self.saver.save(self.history.present(), level, target, context),
            (Action::Replace, _) => {
                if let Some(target) = self.saver.in_question.take() {
                    self.saver.save(self.history.present(), level, target, context);
                }
            }
            (Action::Save | Action::SaveAs, _) => {
                let name = file_name::suggested(self.draft(), self.saver.path(), &context.profile().folders);
                return Next::show(Destination::FilledForm(FormKind::SaveAs(level.mode()), vec![name]));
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

    fn choose_brush(&mut self, brush: usize) {
        if brush < self.draft().brushes().len() {
            self.brush = brush;
            self.is_pen_down = false;
        }
    }

    fn toggle_pen(&mut self, context: &mut Context) {
        self.is_pen_down = !self.is_pen_down;
        if self.is_pen_down {
            self.edit(Edit::Paint { spot: self.cursor, brush: self.brush }, context);
        }
    }

    /// Only a passage takes the cursor round an edge.
    fn step(&mut self, way: Direction, paints: bool, context: &mut Context) {
        let Self { cursor: from, brush, .. } = *self;
        let size = self.draft().size();
        let to = size.wrapping_step(from, way);
        if paints && self.brush_label().joins && to != from {
            self.cursor = to;
            self.edit(Edit::Join { spot: from, way, brush }, context);
        } else if size.beside(size.cell(from.row, from.col), way).is_some() {
            self.cursor = to;
            if paints {
                self.edit(Edit::Paint { spot: to, brush }, context);
            }
        }
    }

    /// A quick pointer skips cells, so the cursor walks there.
    fn drag_to(&mut self, target: Spot, context: &mut Context) {
        while let Some(way) = self.cursor.way_toward(target) {
            self.step(way, true, context);
        }
    }

    fn adjust(&mut self, by: i32, context: &mut Context) {
        self.edit(Edit::Adjust { spot: self.cursor, brush: self.brush, by }, context);
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        match self.draft().edited(edit) {
            Ok(draft) => self.change_to(draft, context),
            Err(refusal) => self.say(Tone::Bad, sentence(refusal)),
        }
    }

    fn change_to(&mut self, draft: Draft, context: &mut Context) {
        if self.history.add(draft) {
            self.take_in_change(context);
        }
    }

    fn take_in_change(&mut self, context: &mut Context) {
        let draft = self.history.present();
        let size = draft.size();
        self.cursor =
            Spot { row: self.cursor.row.min(size.rows - 1), col: self.cursor.col.min(size.cols - 1) };
        self.appraiser = Appraiser::start(draft, context);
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

fn in_editor(mode: Mode, what_paint_does: &'static str) -> Vec<Binding> {
    let mut bindings = vec![
        keys::MOVE,
        keys::PAINT.to(what_paint_does),
        keys::SWITCH.to("next brush").in_bar(false),
        keys::PICK.to("choose a brush").in_bar(false),
        keys::DASH.to("move and paint").in_bar(false),
        keys::PEN,
        keys::ERASE,
        keys::ADJUST,
        keys::LEAP.to("change by ten").in_bar(false).not_in_menu(),
        keys::TEST,
        keys::SAVE,
        keys::UNDO,
        keys::REDO,
        keys::SOLUTION.to("route"),
    ];
    if mode == Mode::Dragon {
        bindings.push(keys::HARDER);
    }
    bindings.extend([
        keys::DETAILS,
        keys::SAVE_AS,
        keys::COPY.in_bar(false),
        keys::DISCARD,
        keys::MORE_BY_ENTER,
        keys::HELP,
        keys::BACK,
        keys::QUIT,
    ]);
    bindings
}
