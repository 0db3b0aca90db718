//! A list of levels with a preview: the campaign, a pack, Load, and the choice of a maze to watch.

use std::path::PathBuf;

use super::controller::{Controller, cycled, moved_cursor, scrolled_cursor};
use super::previews::Previews;
use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::destination::{Destination, FormKind, LevelGroup, ListPurpose};
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::Next;
use crate::app::task::Task;
use crate::maze::Direction;
use crate::maze::route::Finder;
use crate::modes::{Level, Mode};
use crate::store::{
    CHAPTER_TITLES, LevelFile, LevelSource, ListedLevel, OpenError, Pack, PackItem, Profile, campaign,
};

pub struct LevelList {
    pub purpose: ListPurpose,
    pub group: LevelGroup,
    pub rows: Vec<Row>,
    pub cursor: usize,
    previews: Previews<LevelFile, Result<Level, OpenError>>,
    reading: Option<Task<Pack>>,
    /// The cursor follows the player's progress, until the player moves it.
    follows_progress: bool,
}

impl Controller for LevelList {
    fn mode(&self) -> Option<Mode> {
        match (&self.group, self.rows.get(self.cursor)) {
            (&LevelGroup::Game(mode), _) | (_, Some(&Row::Level(_, ListedLevel { mode, .. }))) => Some(mode),
            _ => None,
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![keys::UP_DOWN.to("level")];
        if self.tabs().is_empty() {
            bindings.push(keys::LEFT_RIGHT.to("more").as_one_choice());
        } else {
            bindings.extend([keys::LEFT_RIGHT.to("game"), keys::SWITCH.to("game").in_bar(false)]);
        }
        let enter = keys::CHOOSE.to(if self.purpose == ListPurpose::Watch { "watch" } else { "play" });
        bindings.extend([enter, keys::PICK.in_bar(false), keys::EDIT]);
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn begin(&mut self, context: &mut Context) {
        self.rows = self.rows_with(None);
        self.come_back(context);
        self.follow_progress(context.profile());
    }

    /// The editor or another program may have changed the files meanwhile.
    fn come_back(&mut self, context: &mut Context) {
        let folders = context.profile().folders.clone();
        self.previews = Previews::default();
        self.reading = match self.group.clone() {
            LevelGroup::Game(_) if self.purpose == ListPurpose::Campaign => None,
            LevelGroup::Game(mode) => {
                Some(context.spawn(move |cancel| Pack::of_maps(&folders, cancel).only(mode)))
            }
            LevelGroup::Packs => Some(context.spawn(move |_| Pack::of_packs(&folders))),
            LevelGroup::Folder(folder) => Some(context.spawn(move |cancel| Pack::of_folder(&folder, cancel))),
        };
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(pack) = Task::finish(&mut self.reading) {
            self.take_in(pack);
        }
        self.follow_progress(context.profile());
        if let Some(file) = self.rows.get(self.cursor).and_then(Row::file) {
            self.previews.want(file.clone(), LevelFile::open, context);
        }
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(index)) => {
                self.move_cursor(index);
                return Some(self.choose(context.profile()));
            }
            (Gesture::Click, MouseTarget::Tab(index)) => {
                self.change_tab(self.tabs().get(index)?.clone(), context)
            }
            _ => self.move_cursor(scrolled_cursor(self.cursor, self.rows.len(), gesture)?),
        }
        Some(self.tick(context))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Choose => return self.choose(context.profile()),
            Action::Pick(key) => return self.pick(key, context.profile()),
            Action::Edit => return self.edit(),
            Action::Go(way) if !way.is_vertical() && self.tabs().is_empty() => return Next::ShowActions,
            Action::Go(way) if !way.is_vertical() => {
                self.change_tab(cycled(&self.tabs(), &self.group, way), context)
            }
            Action::Switch => self.change_tab(cycled(&self.tabs(), &self.group, Direction::East), context),
            _ => self.move_cursor(moved_cursor(self.cursor, self.rows.len(), action)),
        }
        self.tick(context)
    }
}

impl LevelList {
    /// With no shelf, it opens on the first game whose campaign is unfinished.
    pub(in crate::app) fn new(purpose: ListPurpose, group: Option<LevelGroup>, profile: &Profile) -> Self {
        let is_unfinished =
            |&mode: &Mode| campaign(mode).iter().any(|stage| !profile.records.has_won(&stage.fingerprint));
        let unfinished = || LevelGroup::Game(Mode::ALL.into_iter().find(is_unfinished).unwrap_or(Mode::Coin));
        Self {
            purpose,
            group: group.unwrap_or_else(unfinished),
            rows: Vec::new(),
            cursor: 0,
            previews: Previews::default(),
            reading: None,
            follows_progress: true,
        }
    }

    pub fn tabs(&self) -> Vec<LevelGroup> {
        let games = Mode::ALL.map(LevelGroup::Game);
        match (self.purpose, &self.group) {
            (ListPurpose::Load, _) | (_, LevelGroup::Folder(_)) => Vec::new(),
            (ListPurpose::Watch, _) => games.into(),
            (ListPurpose::Campaign, _) => games.into_iter().chain([LevelGroup::Packs]).collect(),
        }
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// `None` until that file has been read.
    pub fn preview_of(&self, file: &LevelFile) -> Option<&Result<Level, OpenError>> {
        self.previews.of(file)
    }

    fn rows_with(&self, files: Option<Pack>) -> Vec<Row> {
        let files = files
            .into_iter()
            .flat_map(|pack| Row::of_pack(pack, matches!(self.group, LevelGroup::Folder(_))));
        let LevelGroup::Game(mode) = self.group else { return files.collect() };
        let first = (self.purpose != ListPurpose::Campaign).then_some(Row::TypeAPath);
        first.into_iter().chain(files).chain(Row::of_campaign(mode)).collect()
    }

    fn take_in(&mut self, files: Pack) {
        let is_on_campaign = self.rows.iter().take(self.cursor + 1).any(|row| matches!(row, Row::Chapter(_)));
        let from_end = self.rows.len() - self.cursor;
        self.rows = self.rows_with(Some(files));
        // The files go in above the built-in levels, and must not slide another level under the cursor.
        let cursor = if is_on_campaign { self.rows.len() - from_end } else { self.cursor };
        self.cursor = cursor.min(self.rows.len().saturating_sub(1));
    }

    fn move_cursor(&mut self, cursor: usize) {
        self.cursor = cursor;
        self.follows_progress = false;
    }

    fn change_tab(&mut self, group: LevelGroup, context: &mut Context) {
        self.group = group;
        self.cursor = 0;
        self.follows_progress = true;
        self.begin(context);
    }

    fn follow_progress(&mut self, profile: &Profile) {
        if self.purpose == ListPurpose::Campaign && self.follows_progress {
            self.cursor = self.first_unwon(profile).unwrap_or(self.cursor);
        }
    }

    fn first_unwon(&self, profile: &Profile) -> Option<usize> {
        let is_unwon =
            |row: &Row| matches!(row, Row::Level(_, level) if !profile.records.has_won(&level.fingerprint));
        self.rows.iter().position(is_unwon)
    }

    fn pick(&mut self, key: char, profile: &Profile) -> Next {
        let wanted = key.to_digit(10).map(|number| number as usize);
        let is_picked = |row: &Row| matches!(row, Row::Level(number, _) if *number == wanted);
        let Some(index) = self.rows.iter().position(is_picked) else { return Next::Stay };
        self.move_cursor(index);
        self.choose(profile)
    }

    fn choose(&mut self, profile: &Profile) -> Next {
        let watch = self.purpose == ListPurpose::Watch;
        let source = match self.rows.get(self.cursor) {
            None => return Next::Stay,
            Some(Row::Level(_, level)) => level.source.clone(),
            Some(Row::NotALevel(file)) => LevelSource::File(file.clone()),
            Some(Row::Chapter(chapter)) => {
                let unwon = chapter.levels().position(|level| !profile.records.has_won(&level.fingerprint));
                self.move_cursor(self.cursor + 1 + unwon.unwrap_or(0));
                return self.choose(profile);
            }
            Some(Row::Folder(folder)) => {
                let purpose = if watch { ListPurpose::Watch } else { ListPurpose::Campaign };
                return Next::show(Destination::LevelList(purpose, Some(LevelGroup::Folder(folder.clone()))));
            }
            Some(Row::TypeAPath) => {
                let mode = self.mode().unwrap_or(Mode::Dragon);
                return Next::show(Destination::Form(FormKind::Path { mode, watch }));
            }
        };
        Next::open(match source {
            LevelSource::BuiltIn(level) if watch => ScreenRequest::Watch(level.clone(), Some(Finder::Robot)),
            LevelSource::File(file) if watch => {
                ScreenRequest::Named { name: file.path, options: file.options, watch }
            }
            source => ScreenRequest::of_listed(source),
        })
    }

    /// A file of the player's own is opened itself, and a built-in level as a copy.
    fn edit(&self) -> Next {
        match self.rows.get(self.cursor) {
            Some(Row::Level(_, level)) => Next::open(match &level.source {
                LevelSource::BuiltIn(level) => ScreenRequest::EditCopy((*level).clone()),
                LevelSource::File(file) => ScreenRequest::EditFile(file.path.clone()),
            }),
            _ => Next::Stay,
        }
    }
}

pub enum Row {
    TypeAPath,
    /// The heading above a chapter's levels.
    Chapter(Pack),
    /// With its number, from 1, unless it is a loose file.
    Level(Option<usize>, ListedLevel),
    Folder(PathBuf),
    NotALevel(LevelFile),
}

impl Row {
    fn of_campaign(mode: Mode) -> Vec<Self> {
        let mut rows = Vec::new();
        let mut numbers = 1..;
        for chapter in (0..CHAPTER_TITLES.len()).map(|chapter| Pack::chapter(mode, chapter)) {
            rows.push(Self::Chapter(chapter.clone()));
            rows.extend(chapter.levels().map(|level| Self::Level(numbers.next(), level.clone())));
        }
        rows
    }

    fn of_pack(pack: Pack, is_numbered: bool) -> Vec<Self> {
        let mut numbers = (1..).take_while(|_| is_numbered);
        let row = |item| match item {
            PackItem::Level(level) => Self::Level(numbers.next(), level),
            PackItem::Folder(path) => Self::Folder(path),
            PackItem::NotALevel(file) => Self::NotALevel(file),
        };
        pack.items.into_iter().map(row).collect()
    }

    pub fn file(&self) -> Option<&LevelFile> {
        match self {
            Self::Level(_, ListedLevel { source: LevelSource::File(file), .. }) | Self::NotALevel(file) => {
                Some(file)
            }
            _ => None,
        }
    }
}
