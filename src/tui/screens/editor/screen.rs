//! The editor's cursor and brush, what its keys do, and how it looks.

use std::path::PathBuf;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::appraiser::Appraiser;
use super::details;
use super::history::DraftHistory;
use super::saving::Saver;
use crate::formats::{ReadOptions, printable};
use crate::maze::{Direction, Spot};
use crate::modes::english::sentence;
use crate::modes::{AnyPlaythrough, BrushLabel, Draft, Edit, Level, Mode, Rearrangement, Wish};
use crate::session::{Message, Sitting, Tone};
use crate::store::{
    Drawing, EditedFile, EditorStart, ReasonToAsk, SaveResult, SaveTarget, Store, folder_title,
};
use crate::tui::boards::BoardView;
use crate::tui::boards::games::{brush_look, view_of_game};
use crate::tui::boards::layout::BoardLayout;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Caution, Help, Loaded, Next, Screen};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::menu::{Entry, Menu};
use crate::tui::screens::page::Page;
use crate::tui::screens::play::PlayScreen;
use crate::tui::screens::preview;
use crate::tui::screens::share::{ShareScreen, Shareable};
use crate::tui::screens::tuner::Tuner;
use crate::tui::widgets::{List, Painter, fit, padded, panel};

const FIRST_ADVICE: &str = "Move to a free cell, and paint with {paint}. A digit chooses the brush.";

/// Who the bookmarks know the author as.
const AUTHOR: &str = "author";

/// What each move does, besides moving.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sweep {
    Painting,
    /// The whole level moves, and not the cursor.
    Shifting,
}

pub struct Editor {
    history: DraftHistory,
    appraiser: Appraiser,
    saver: Saver,
    cursor: Spot,
    /// Its place among the draft's brushes.
    brush: usize,
    /// All that is done during one is a single step of undo.
    sweep: Option<Sweep>,
    shows_route: bool,
    /// Since the solver and the store were last told.
    has_changed: bool,
    /// What the last key did.
    message: Option<Message>,
}

/// What it can be opened on.
impl Editor {
    fn new(draft: Draft, saver: Saver) -> Self {
        let appraiser = Appraiser::new(&draft);
        let course = appraiser.puzzle.course();
        Self {
            cursor: course.grid().spot(course.start),
            history: DraftHistory::new(draft),
            appraiser,
            saver,
            brush: 0,
            sweep: None,
            shows_route: false,
            has_changed: false,
            message: None,
        }
    }

    fn of_draft(draft: Draft, file: Option<EditedFile>) -> Self {
        Self::new(draft.clone(), Saver::new(draft, file))
    }

    pub fn blank(mode: Mode, file: Option<EditedFile>) -> Self {
        Self::of_draft(Draft::blank(mode), file)
    }

    pub fn of_copy(level: &Level) -> Loaded {
        Ok(Box::new(Self::of_draft(Draft::of(level)?, None)))
    }

    pub fn open_copy(level: &Level) -> Next {
        let level = level.clone();
        Next::load(move |_| Self::of_copy(&level))
    }

    pub fn open_file(path: PathBuf) -> Next {
        Next::load(move |loader| {
            Self::of_start(EditorStart::named(&path, ReadOptions::default())?, loader.store)
        })
    }

    /// An unsaved drawing of the same file is taken up.
    pub fn of_start(start: EditorStart, store: &Store) -> Loaded {
        let is_of_the_file = |drawing: &Drawing| {
            drawing.file.as_ref().zip(start.file.as_ref()).is_some_and(|(its, file)| its.is_at(&file.path))
        };
        Ok(match (store.drawings().into_iter().find(is_of_the_file), start) {
            (Some(drawing), start) => {
                Box::new(Self::new(drawing.draft.clone(), Saver::resuming(drawing, start)))
            }
            (None, EditorStart { draft: Some(draft), file }) => Box::new(Self::of_draft(draft, file)),
            (None, EditorStart { draft: None, file }) => Box::new(which_game(file)),
        })
    }

    /// By its name.
    pub fn open_drawing(name: String) -> Next {
        const GONE: &str = "Another copy of the game has saved this drawing, changed it or thrown it away.";
        Next::load(move |loader| {
            let drawing =
                loader.store.drawings().into_iter().find(|drawing| drawing.name == name).ok_or(GONE)?;
            let start = drawing.file.as_ref().map(EditorStart::of_kept_file).unwrap_or_default();
            Ok(Box::new(Self::new(drawing.draft.clone(), Saver::resuming(drawing, start))))
        })
    }
}

/// For a file that is not there yet.
fn which_game(file: Option<EditedFile>) -> Menu {
    let name = file.as_ref().map(|file| fit(&folder_title(&file.path), 36)).unwrap_or_default();
    let entry = move |mode: Mode| {
        let editor = Next::show(Editor::blank(mode, file.clone())).instead();
        Entry::new(format!("New {}", mode.title().to_lowercase()), mode.words().blurb(), editor)
    };
    Menu::new("Make a level", move |_| Mode::ALL.map(&entry).into())
        .with_note(move |_| format!("{name} is new. Which game is it for?"))
        .picturing(preview::showpiece(Mode::Dragon))
        .bookmarked("make")
}

impl Screen for Editor {
    /// Those that matter most come first.
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let what_paint_does = match (self.sweep.is_some(), self.brush_label().joins) {
            (true, _) => "stop",
            (false, true) => "start",
            (false, false) => "paint",
        };
        let off_the_bar = |does, actions| Binding::new(does, actions).in_bar(false);
        vec![
            keys::MOVE,
            Binding::new(what_paint_does, &[Action::Paint]),
            keys::SWITCH.to("next brush").in_bar(false),
            keys::PICK.to("choose a brush").in_bar(false),
            keys::DASH.to("move and paint").in_bar(false),
            off_the_bar("paint as you move", &[Action::Pen]),
            off_the_bar("erase", &[Action::Erase]),
            off_the_bar("change what is here", &[Action::More, Action::Less]),
            keys::LEAP.to("change by ten").in_bar(false).not_in_menu(),
            keys::UNDO,
            keys::REDO.in_bar(false),
            keys::TEST,
            Binding::new("save", &[Action::Save]),
            off_the_bar("name, size", &[Action::Details]),
            keys::SOLUTION.to("route").in_bar(false),
            off_the_bar("all the remarks", &[Action::Remarks]),
            off_the_bar("harder", &[Action::Harder]),
            off_the_bar("easier", &[Action::Easier]),
            off_the_bar("flip left to right", &[Action::Flip]),
            off_the_bar("flip upside down", &[Action::FlipOver]),
            off_the_bar("turn clockwise", &[Action::Turn]),
            off_the_bar("shift as you move", &[Action::Shift]),
            off_the_bar("save as", &[Action::SaveAs]),
            keys::COPY.in_bar(false),
            keys::DISCARD.to("throw this drawing away").in_bar(false),
            keys::MORE_BY_ENTER,
            keys::HELP.in_bar(false),
            keys::BACK,
            keys::QUIT,
        ]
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
            Action::Choose => return Dialog::of_actions(self, context),
            Action::Details => return Next::show(details::form(self.draft(), Self::hand_back)),
            Action::Discard => {
                self.saver.forget(context);
                return Next::Back;
            }
            _ => return self.act_on_level(action, context),
        }
        self.take_in_changes(context);
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let draft = self.draft();
        let unplayed = self.appraiser.puzzle.start();
        let mut view = view_of_draft(&unplayed);
        view.scene.cursors = vec![draft.size().cell(self.cursor.row, self.cursor.col)];
        let plan = self.appraiser.appraisal.as_ref().and_then(|appraisal| appraisal.verdict.plan());
        if let Some(plan) = plan.filter(|_| self.shows_route) {
            view.scene = view.scene.with_route(&unplayed.continued(0, &plan.moves));
        }
        let layout = BoardLayout::new(area, &view, painter.theme);

        let brushes = draft.brushes();
        let [palette, rest] =
            layout.side.layout(&Layout::vertical([Length(brushes.len() as u16 + 2), Fill(1)]));
        self.draw_palette(painter, palette, view.has_sprites(layout.room(), painter.theme));
        panel::stack(painter, rest, vec![self.appraiser.panel(painter)]);

        // After the list of brushes, so that the terminal's cursor is left on the board.
        layout.draw_board(painter, &self.heading(), &view, false);
        let place = format!(" {}: {} ", self.cursor, draft.describe(self.cursor));
        layout.label_board(painter, &place);
        let foot = layout.draw_panels_and_keys(painter, Vec::new());
        painter.message(foot, &self.foot_message(painter.context));
    }

    fn mode(&self) -> Option<Mode> {
        Some(self.draft().mode())
    }

    fn help(&self) -> Help {
        Help::new("Editor", include_str!("../../../../assets/help/editor.txt"))
    }

    fn caution(&self, action: Action, _: &Context) -> Option<Caution> {
        let cost = "What is not saved will be gone.".to_owned();
        (action == Action::Discard).then_some(Caution { gain: "to throw it away", cost })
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

    fn begin(&mut self, context: &mut Context) {
        // Only a blank level is surely the player's own.
        if self.saver.resumed.is_none() && *self.draft() == Draft::blank(self.draft().mode()) {
            let author = context.profile().bookmarks.answer(AUTHOR).filter(|author| !author.is_empty());
            let mut signed = self.draft().clone();
            signed.author = author.map(printable);
            *self = Self::of_draft(signed, self.saver.file.take());
        }
        self.saver.begin(context);
        if !self.is_saved() {
            self.say(Tone::Advice, "This is your drawing as you left it, not yet saved.");
        } else if !self.brush_label().joins {
            // The cursor begins on the start, where only digging can begin too.
            self.say(Tone::Plain, context.keymap.fill_in(FIRST_ADVICE));
        }
    }

    fn end(&mut self, context: &mut Context) {
        self.saver.close(context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.appraiser.tick(self.history.present(), context);
        Next::Stay
    }
}

/// Editing.
impl Editor {
    pub fn draft(&self) -> &Draft {
        self.history.present()
    }

    /// For a screen above the editor that has changed its draft.
    pub fn hand_back(draft: Draft) -> Next {
        Next::back_to(|editor: &mut Self, context| {
            if draft.author != editor.draft().author {
                context.player.remember_answer(AUTHOR, draft.author.as_deref().unwrap_or_default());
            }
            editor.change_to(draft);
            editor.take_in_changes(context);
            Next::Stay
        })
    }

    fn brush_label(&self) -> BrushLabel {
        self.draft().brushes()[self.brush]
    }

    fn is_saved(&self) -> bool {
        self.saver.saved.as_ref() == Some(self.draft())
    }

    /// The actions that need a whole level.
    fn act_on_level(&mut self, action: Action, context: &mut Context) -> Next {
        let Some(level) = self.level(context) else { return Next::Stay };
        match (action, &self.saver.file) {
            (Action::Test, _) => Next::load(|_| Ok(Box::new(PlayScreen::new(Sitting::test(level))))),
            (Action::Harder, _) => self.tune(Wish::Harder),
            (Action::Easier, _) => self.tune(Wish::Easier),
            (Action::Remarks, _) => self.show_remarks(),
            (Action::Copy, _) => self.share(&level),
            (Action::Save, Some(file)) => self.save(SaveTarget::new(&file.path), context),
            (Action::Save | Action::SaveAs, _) => Next::show(self.saver.form(
                self.draft(),
                context.profile(),
                |path| Self::saving(SaveTarget::new(&path)),
            )),
            _ => Next::Stay,
        }
    }

    /// For a screen above the editor that has settled where to save.
    fn saving(target: SaveTarget) -> Next {
        Next::back_to(|editor: &mut Self, context| editor.save(target, context))
    }

    fn save(&mut self, target: SaveTarget, context: &Context) -> Next {
        let Some(level) = self.level(context) else { return Next::Stay };
        match self.saver.save(self.history.present(), &level, target, context) {
            SaveResult::Saved(file) => self.say(Tone::Good, format!("Saved as {}", file.path.display())),
            SaveResult::Failed(error) => self.say(Tone::Bad, format!("Not saved: {error}.")),
            SaveResult::WouldReplace(target, reason) => {
                let question = Dialog::new("Replace the file?", why_ask(&target, reason), "Do not save")
                    .with_choice("Save under another name", || Next::back_and_do(Action::SaveAs))
                    .with_choice("Replace it", || Self::saving(target));
                return Next::show(question);
            }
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
        match Shareable::level_code(level) {
            Ok(code) => return Next::show(ShareScreen::new(vec![code])),
            Err(error) => self.say(Tone::Bad, sentence(error)),
        }
        Next::Stay
    }

    fn tune(&mut self, wish: Wish) -> Next {
        self.appraiser.pause();
        Next::show(Tuner::new(wish, self.draft().clone()))
    }

    fn show_remarks(&mut self) -> Next {
        let has_effort =
            self.appraiser.appraisal.as_ref().is_some_and(|appraisal| appraisal.effort.is_some());
        match &self.appraiser.remarks {
            None => self.say(Tone::Plain, "The remarks are still being worked out."),
            Some(remarks) if remarks.is_empty() && !has_effort => {
                self.say(Tone::Plain, "Only a level that has a rung is held to its conditions.")
            }
            Some(remarks) => return Next::show(remarks_page(self.draft().mode(), remarks)),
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
        self.appraiser.start_again(draft);
        self.saver.keep(draft, context);
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(Message::new(tone, text));
    }
}

/// Drawing.
impl Editor {
    /// Such as "Editor · The Keep · 9 x 13 · unsaved".
    fn heading(&self) -> String {
        let draft = self.draft();
        let file_name = self.saver.file.as_ref().map(|file| folder_title(&file.path));
        let title = draft.name.as_deref().or(file_name.as_deref()).unwrap_or(draft.mode().title());
        let state = if self.is_saved() { "" } else { " · unsaved" };
        format!("Editor · {} · {}{state}", fit(title, 18), draft.size())
    }

    fn draw_palette(&self, painter: &mut Painter<'_>, area: Rect, has_sprites: bool) {
        let theme = painter.theme;
        let brushes = self.draft().brushes();
        let inside = painter.frame(area, "Brush");
        let [names, looks] = inside.layout(&Layout::horizontal([Fill(1), Length(5)]));
        List::new(brushes.len(), self.brush).draw(painter, names, |index| {
            Line::from(vec![
                Span::styled(format!("{}  ", (index + 1) % 10), theme.accent),
                Span::raw(brushes[index].name),
            ])
        });
        // They stand beside the list, whose cursor would change their colours.
        let look = |index| brush_look(self.draft().mode(), index, theme);
        if has_sprites {
            // A sprite takes three rows, so only that of the chosen brush has room.
            let lines = look(self.brush).in_miniature(theme);
            let top = self.brush.saturating_sub(1).min(brushes.len().saturating_sub(lines.len()));
            painter.lines(Rect { y: looks.y + top as u16, height: lines.len() as u16, ..looks }, lines);
        } else {
            let lines = (0..brushes.len()).map(|index| Line::from(look(index).as_text(theme)));
            painter.lines(padded(looks), Vec::from_iter(lines));
        }
    }

    fn foot_message(&self, context: &Context) -> Message {
        let (tone, text) = match (&self.message, self.sweep) {
            (Some(message), _) => return message.clone(),
            (None, Some(Sweep::Shifting)) => {
                (Tone::Advice, "The whole level now shifts as you move. {paint} stops.")
            }
            (None, Some(Sweep::Painting)) => {
                (Tone::Advice, "The brush now paints as you move. {paint} stops.")
            }
            (None, None) => (Tone::Plain, self.brush_label().guidance),
        };
        Message::new(tone, context.keymap.fill_in(text))
    }
}

pub fn view_of_draft(unplayed: &AnyPlaythrough) -> BoardView<'_> {
    let mut view = view_of_game(unplayed, 0);
    view.scene.is_a_draft = true;
    view.scene.has_rulers = true;
    view
}

fn remarks_page(mode: Mode, remarks: &[String]) -> Page {
    let text = match remarks {
        [] => "This level meets every condition that the ladder has for its rung.".to_owned(),
        _ => format!(
            "A level of the ladder has none of these. Yours may, if you like.\n\n- {}",
            remarks.join("\n- ")
        ),
    };
    Page::marked_up("Editor · Remarks", Some(mode), &text)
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
