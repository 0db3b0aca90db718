//! The shelf's cursor, and what each action asks of the store.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::bindings::{self, Undoing};
use super::rows::{Row, Subject, key_of};
use super::sharing::Sharing;
use crate::app::context::Context;
use crate::app::input::keys::{Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::input::typed_name::stem_of;
use crate::app::navigation::destination::{
    Destination, FormKind, LevelGroup, ListPurpose, MenuKind, PackChoice,
};
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{BadAnswer, Next, Submission};
use crate::app::screens::controller::{Controller, moved_cursor, scrolled_cursor};
use crate::app::screens::previews::Previews;
use crate::app::task::Task;
use crate::modes::{Draft, Level, Mode};
use crate::session::{Message, Tone};
use crate::store::{
    Drawing, EditorOpening, Folders, LevelFile, OpenError, ShelfChange, ShelfError, ShelvedItem, Store,
    folder_title, shelved_items,
};

const BOOKMARK: &str = "make";
/// Enough for a key that is held while the disk is slow.
const MOST_WAITING: usize = 32;

pub struct ShelfScreen {
    /// Never empty.
    pub rows: Vec<Row>,
    pub cursor: usize,
    /// What came of the last action.
    pub message: Option<Message>,
    shelved: Vec<ShelvedItem>,
    previews: Previews<LevelFile, Result<Level, OpenError>>,
    undoing: Undoing,
    /// Until the player does something, the cursor goes to the bookmarked row as soon as that is listed.
    follows_bookmarks: bool,
    asking: Option<Task<StoreAnswer>>,
    listing: Option<Task<Vec<ShelvedItem>>>,
    sharing: Option<Task<Result<Sharing, String>>>,
    changing: Option<Changing>,
    /// Actions that came during a change. They wait for the new list, since the paths in the old one are stale.
    waiting: VecDeque<Action>,
}

/// A change that the list does not show yet.
struct Changing {
    /// What to say if it is made.
    success: String,
    is_a_delete: bool,
    /// Where the cursor is to go, once the store has said.
    path: Option<PathBuf>,
}

struct StoreAnswer {
    changed: Option<Result<PathBuf, ShelfError>>,
    drawings: Vec<Drawing>,
    can_undo_a_delete: bool,
    folders: Folders,
}

impl StoreAnswer {
    fn after(change: Option<ShelfChange>, store: &mut Store) -> Self {
        Self {
            changed: change.map(|change| store.change_shelf(change)),
            drawings: store.drawings(),
            can_undo_a_delete: store.can_undo_a_delete(),
            folders: store.folders().clone(),
        }
    }
}

impl Controller for ShelfScreen {
    fn mode(&self) -> Option<Mode> {
        None
    }

    fn bindings(&self) -> Vec<Binding> {
        bindings::of(self.row(), self.undoing)
    }

    fn takes_a_pasted_code(&self) -> bool {
        true
    }

    fn begin(&mut self, context: &mut Context) {
        self.fill_rows(None, context);
        self.ask_store(None, context);
    }

    /// The editor or another program may have changed the files meanwhile.
    fn come_back(&mut self, context: &mut Context) {
        if self.changing.is_none() {
            self.ask_store(None, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(action);
        }
        self.tick(context)
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        if self.changing.is_some() {
            return None;
        }
        let cursor = match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(index)) => index,
            _ => scrolled_cursor(self.cursor, self.rows.len(), gesture)?,
        };
        // The first click on a level or a pack only selects it, so that the mouse can reach its other actions.
        let is_chosen = cursor == self.cursor || self.rows.get(cursor)?.path().is_none();
        self.cursor = cursor;
        self.start_afresh();
        if gesture == Gesture::Click && is_chosen {
            self.waiting.push_back(Action::Choose);
        }
        Some(self.tick(context))
    }

    fn take_submission(&mut self, submission: Submission, context: &mut Context) -> Result<(), BadAnswer> {
        match submission {
            Submission::Answers(FormKind::NewPack, answers) => {
                let stem = self.free_stem(&answers[0], None)?;
                let success = "Made. To fill it, go to a level and press {move_to_pack}.";
                self.change(ShelfChange::NewPack { stem }, success, context);
            }
            Submission::Answers(_, answers) => self.rename(&answers[0], context)?,
            Submission::Pack(pack) => self.move_to(pack, context),
            Submission::Draft(_) => {}
        }
        Ok(())
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(answer) = Task::finish(&mut self.asking) {
            self.take_answer(answer, context);
        }
        if let Some(shelved) = Task::finish(&mut self.listing) {
            self.take_list(shelved, context);
        }
        if let Some(shared) = Task::finish(&mut self.sharing) {
            return self.show_shared(shared);
        }
        let next = self.do_waiting_actions(context);
        if let Some(file) = self.row().file().cloned() {
            self.previews.want(file, LevelFile::open, context);
        }
        next
    }
}

/// The list, and keeping it up to date.
impl ShelfScreen {
    pub(in crate::app) fn new() -> Self {
        Self {
            rows: Row::all(&[], &[]),
            cursor: 0,
            message: None,
            shelved: Vec::new(),
            previews: Previews::default(),
            undoing: Undoing::Nothing,
            follows_bookmarks: true,
            asking: None,
            listing: None,
            sharing: None,
            changing: None,
            waiting: VecDeque::new(),
        }
    }

    pub fn row(&self) -> &Row {
        &self.rows[self.cursor]
    }

    /// `None` until that file has been read.
    pub fn preview_of(&self, file: &LevelFile) -> Option<&Result<Level, OpenError>> {
        self.previews.of(file)
    }

    /// The store is asked before the files are listed, so that the list shows every save that came before.
    fn ask_store(&mut self, change: Option<ShelfChange>, context: &mut Context) {
        self.listing = None;
        self.asking = Some(context.ask_store(move |store| StoreAnswer::after(change, store)));
    }

    fn change(&mut self, change: ShelfChange, success: &str, context: &mut Context) {
        let is_a_delete = matches!(change, ShelfChange::Delete(_));
        self.changing = Some(Changing { success: success.to_owned(), is_a_delete, path: None });
        self.ask_store(Some(change), context);
    }

    fn take_answer(&mut self, answer: StoreAnswer, context: &mut Context) {
        let StoreAnswer { changed, drawings, can_undo_a_delete, folders } = answer;
        if !can_undo_a_delete {
            self.undoing = Undoing::Nothing;
        } else if self.undoing == Undoing::Nothing {
            self.undoing = Undoing::AnEarlierDelete;
        }
        match (changed, &mut self.changing) {
            (Some(Ok(path)), Some(changing)) => changing.path = Some(path),
            (Some(Err(error)), _) => self.refuse(error),
            _ => {}
        }
        context.player.profile.drawings = drawings;
        self.fill_rows(None, context);
        self.listing = Some(context.spawn(move |cancel| shelved_items(&folders, cancel)));
    }

    fn take_list(&mut self, shelved: Vec<ShelvedItem>, context: &mut Context) {
        self.shelved = shelved;
        self.previews = Previews::default();
        let Some(Changing { success, is_a_delete, path: Some(path) }) = self.changing.take() else {
            return self.fill_rows(None, context);
        };
        self.fill_rows(Some(&path), context);
        self.message = Some(Message::new(Tone::Good, context.keymap.fill_in(&success)));
        if is_a_delete {
            self.undoing = Undoing::TheLastAction;
        }
        context.player.remember_choice(BOOKMARK, &self.row().key());
    }

    /// The cursor goes to `wanted`, or else stays with its row. If that has gone, it stays where it is.
    fn fill_rows(&mut self, wanted: Option<&Path>, context: &Context) {
        let key = wanted.map_or_else(|| self.row().key(), key_of);
        self.rows = Row::all(&context.profile().drawings, &self.shelved);
        let keys: Vec<String> = self.rows.iter().map(Row::key).collect();
        let bookmarked = context.profile().bookmarks.latest_among(BOOKMARK, &keys);
        let place = bookmarked.filter(|_| self.follows_bookmarks).or(keys.iter().position(|it| *it == key));
        self.cursor = place.unwrap_or(self.cursor.min(self.rows.len() - 1));
    }

    fn refuse(&mut self, reason: impl ToString) {
        self.message = Some(Message::new(Tone::Bad, reason.to_string()));
    }
}

/// The actions.
impl ShelfScreen {
    fn do_waiting_actions(&mut self, context: &mut Context) -> Next {
        while self.changing.is_none()
            && let Some(action) = self.waiting.pop_front()
        {
            let next = self.perform(action, context);
            if !matches!(next, Next::Stay) {
                self.waiting.clear();
                return next;
            }
        }
        Next::Stay
    }

    fn start_afresh(&mut self) {
        self.message = None;
        self.sharing = None;
        self.follows_bookmarks = false;
        if self.undoing == Undoing::TheLastAction {
            self.undoing = Undoing::AnEarlierDelete;
        }
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Next {
        // An action that has waited may find the cursor on a row that does not offer it.
        if !self.bindings().iter().any(|binding| binding.actions.contains(&action)) {
            return Next::Stay;
        }
        self.start_afresh();
        match (action, self.row().path().map(Path::to_owned)) {
            (Action::Choose, _) => return self.choose(context),
            (Action::Pick(digit), _) => return self.pick(digit, context),
            (Action::Go(way), _) if !way.is_vertical() => return Next::ShowActions,
            (Action::NewPack, _) => return self.ask_for_a_pack_name(),
            (Action::Undo, _) => self.change(ShelfChange::UndoDelete, "Brought back.", context),
            (Action::Test, _) => return self.play_level(),
            (Action::Rename, _) => {
                let name = self.row().label.trim_end_matches('/').trim_end_matches(".txt").to_owned();
                return Next::show(Destination::FilledForm(FormKind::Rename, vec![name]));
            }
            (Action::MoveToPack, Some(path)) => return self.ask_which_pack(&path, context),
            (Action::MoveUp, Some(path)) => self.reorder(path, -1, context),
            (Action::MoveDown, Some(path)) => self.reorder(path, 1, context),
            (Action::Duplicate, Some(path)) => self.change(ShelfChange::Copy(path), "Copied.", context),
            (Action::Delete, Some(path)) => {
                let success = format!("Moved to the trash: {}", self.row().label);
                self.change(ShelfChange::Delete(path), &success, context);
            }
            (Action::Copy, Some(path)) => self.share(path, context),
            _ => self.cursor = moved_cursor(self.cursor, self.rows.len(), action),
        }
        Next::Stay
    }

    fn pick(&mut self, digit: char, context: &mut Context) -> Next {
        let Some(place) = self.rows.iter().position(|row| row.digit == Some(digit)) else {
            return Next::Stay;
        };
        self.cursor = place;
        self.choose(context)
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        context.player.remember_choice(BOOKMARK, &self.row().key());
        match &self.row().subject {
            &Subject::NewLevel(mode) => {
                Next::show(Destination::Editor(Box::new(EditorOpening::new(Draft::blank(mode), None))))
            }
            Subject::Drawing(drawing) => Next::open(ScreenRequest::EditDrawing(drawing.name.clone())),
            Subject::NewPack => self.ask_for_a_pack_name(),
            Subject::Level(file, _) => Next::open(ScreenRequest::EditFile(file.path.clone())),
            Subject::NotALevel(_) => Next::Stay,
            Subject::Folder(path) | Subject::PackFile(path) => {
                Next::show(Destination::LevelList(ListPurpose::Play, LevelGroup::Pack(path.clone())))
            }
        }
    }

    fn play_level(&self) -> Next {
        self.row().file().map_or(Next::Stay, |file| Next::open(ScreenRequest::File(file.clone())))
    }

    /// A name that is free is suggested, so that the mouse alone can make a pack.
    fn ask_for_a_pack_name(&self) -> Next {
        let mut names = (1..).map(|number| format!("pack-{number}"));
        let name = names.find(|name| self.free_stem(name, None).is_ok());
        Next::show(Destination::FilledForm(FormKind::NewPack, Vec::from_iter(name)))
    }

    /// The store checks this too, but only here can the form stay open for another try.
    fn free_stem(&self, name: &str, renamed: Option<&Path>) -> Result<String, BadAnswer> {
        let stem = stem_of(name)?;
        let mut others = self.rows.iter().filter(|row| row.depth == 0).filter_map(Row::path);
        if others.any(|path| Some(path) != renamed && folder_title(path) == stem) {
            return Err(BadAnswer { field: 0, reason: ShelfError::Taken(stem).to_string() });
        }
        Ok(stem)
    }

    fn rename(&mut self, name: &str, context: &mut Context) -> Result<(), BadAnswer> {
        let Some(path) = self.row().path().map(Path::to_owned) else { return Ok(()) };
        let change = match self.row().subject {
            Subject::Level(..) => {
                ShelfChange::RenameLevel { stem: stem_of(name)?, name: name.to_owned(), path }
            }
            _ => ShelfChange::RenamePack { stem: self.free_stem(name, Some(&path))?, path },
        };
        self.change(change, "Renamed.", context);
        Ok(())
    }

    fn ask_which_pack(&mut self, level: &Path, context: &Context) -> Next {
        let folders = self.rows.iter().filter(|row| matches!(row.subject, Subject::Folder(_)));
        let others = folders.filter_map(Row::path).filter(|&pack| Some(pack) != level.parent());
        let mut packs: Vec<Option<PathBuf>> = others.map(|pack| Some(pack.to_owned())).collect();
        if self.row().depth > 0 {
            packs.push(None);
        }
        if packs.is_empty() {
            self.refuse(context.keymap.fill_in("There is no pack yet. Press {new_pack} to make one."));
            return Next::Stay;
        }
        let level = self.row().file().and_then(|file| self.preview_of(file)?.as_ref().ok()).cloned();
        let choice = PackChoice { title: self.row().label.clone(), level, packs };
        Next::show(Destination::Menu(MenuKind::ChoosePack(choice.into())))
    }

    fn move_to(&mut self, pack: Option<PathBuf>, context: &mut Context) {
        let Some(path) = self.row().path().map(Path::to_owned) else { return };
        let success = match &pack {
            Some(pack) => format!("Moved to the end of {}.", folder_title(pack)),
            None => "Moved out of its pack.".to_owned(),
        };
        self.change(ShelfChange::Move { path, pack }, &success, context);
    }

    fn reorder(&mut self, path: PathBuf, by: isize, context: &mut Context) {
        let is_beside = |row: &Row| matches!(&row.subject, Subject::Level(file, _) if file.path.parent() == path.parent());
        let (beyond, end, success) = if by < 0 {
            (&self.rows[..self.cursor], "first", "Moved up.")
        } else {
            (&self.rows[self.cursor + 1..], "last", "Moved down.")
        };
        if beyond.iter().any(is_beside) {
            self.change(ShelfChange::Reorder { path, by }, success, context);
        } else {
            self.refuse(format!("It is the {end} of its pack already."));
        }
    }

    fn share(&mut self, path: PathBuf, context: &mut Context) {
        let file = self.row().file().cloned();
        self.sharing = Some(context.spawn(move |cancel| match file {
            Some(file) => Sharing::of_level(&file),
            None => Sharing::of_pack(&path, cancel),
        }));
    }

    fn show_shared(&mut self, shared: Result<Sharing, String>) -> Next {
        match shared {
            Ok(Sharing { text, left_out }) => {
                if !left_out.is_empty() {
                    self.refuse(format!("Only levels were shared. Left out: {}", left_out.join(", ")));
                }
                Next::show(Destination::Share(vec![text]))
            }
            Err(reason) => {
                self.refuse(format!("Not shared: {reason}"));
                Next::Stay
            }
        }
    }
}
