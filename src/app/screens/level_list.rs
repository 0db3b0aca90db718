//! A list of levels with a preview: the campaign, a pack, Load, and the choice of a maze to watch.

use std::borrow::Cow;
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
    CHAPTER_TITLES, LevelFile, LevelSource, ListedLevel, OpenError, PLAYED, Pack, PackItem, Profile,
};

const WATCHED_GAME: &str = "watched game";

pub struct LevelList {
    pub purpose: ListPurpose,
    pub group: LevelGroup,
    pub rows: Vec<Row>,
    pub cursor: usize,
    previews: Previews<LevelFile, Result<Level, OpenError>>,
    reading: Option<Task<Pack>>,
    /// The row that the bookmarks last pointed to. The cursor goes there whenever that changes.
    bookmarked: Option<String>,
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
            bindings.push(keys::MORE_BY_SIDE_ARROWS);
        } else {
            bindings.extend([keys::LEFT_RIGHT.to("game"), keys::SWITCH.to("game").in_bar(false)]);
        }
        let row = self.rows.get(self.cursor);
        let enter = keys::CHOOSE.to(match row {
            Some(Row::Folder(_) | Row::PackFile(_)) => "open",
            _ if self.purpose == ListPurpose::Watch => "watch",
            _ => "play",
        });
        let edit = keys::EDIT.in_bar(matches!(row, Some(Row::Level(..))));
        bindings.extend([enter, keys::PICK.in_bar(false), edit]);
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn takes_a_pasted_code(&self) -> bool {
        true
    }

    fn begin(&mut self, context: &mut Context) {
        self.rows = self.rows_with(None);
        self.come_back(context);
        self.follow_bookmarks(context.profile());
    }

    /// The editor or another program may have changed the files meanwhile.
    fn come_back(&mut self, context: &mut Context) {
        let folders = context.profile().folders.clone();
        self.previews = Previews::default();
        self.reading = match self.group.clone() {
            LevelGroup::Game(_) if self.purpose == ListPurpose::Play => None,
            LevelGroup::Game(mode) => {
                Some(context.spawn(move |cancel| Pack::of_maps(&folders, cancel).only(mode)))
            }
            LevelGroup::Packs => Some(context.spawn(move |cancel| Pack::of_packs(&folders, cancel))),
            LevelGroup::Pack(path) => Some(context.spawn(move |cancel| Pack::at(&path, cancel))),
        };
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(pack) = Task::finish(&mut self.reading) {
            self.take_in(pack);
        }
        self.follow_bookmarks(context.profile());
        if let Some(file) = self.rows.get(self.cursor).and_then(Row::file) {
            self.previews.want(file.clone(), LevelFile::open, context);
        }
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(index)) => {
                self.cursor = index;
                return Some(self.choose(context));
            }
            (Gesture::Click, MouseTarget::Tab(index)) => self.change_tab(*self.tabs().get(index)?, context),
            _ => self.cursor = scrolled_cursor(self.cursor, self.rows.len(), gesture)?,
        }
        Some(self.tick(context))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Choose => return self.choose(context),
            Action::Pick(key) => return self.pick(key, context),
            Action::Edit => return self.edit(),
            Action::Go(way) if !way.is_vertical() && self.tabs().is_empty() => return Next::ShowActions,
            Action::Go(way) if !way.is_vertical() => self.turn_tab(way, context),
            Action::Switch => self.turn_tab(Direction::East, context),
            _ => self.cursor = moved_cursor(self.cursor, self.rows.len(), action),
        }
        self.tick(context)
    }
}

impl LevelList {
    /// A list with tabs opens on the one that it was left on.
    pub(in crate::app) fn new(purpose: ListPurpose, group: LevelGroup, profile: &Profile) -> Self {
        let mut list = Self {
            purpose,
            group,
            rows: Vec::new(),
            cursor: 0,
            previews: Previews::default(),
            reading: None,
            bookmarked: None,
        };
        if let Some(tab) = profile
            .bookmarks
            .latest_among(WATCHED_GAME, &Vec::from_iter(list.tabs().iter().map(|mode| mode.name())))
        {
            list.group = LevelGroup::Game(list.tabs()[tab]);
        }
        list
    }

    pub fn tabs(&self) -> &'static [Mode] {
        match (self.purpose, &self.group) {
            (ListPurpose::Watch, LevelGroup::Game(_)) => &Mode::ALL,
            _ => &[],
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
        let files =
            files.into_iter().flat_map(|pack| Row::of_pack(pack, matches!(self.group, LevelGroup::Pack(_))));
        let LevelGroup::Game(mode) = self.group else { return files.collect() };
        let first = (self.purpose != ListPurpose::Play).then_some(Row::TypeAPath);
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

    fn turn_tab(&mut self, way: Direction, context: &mut Context) {
        if let LevelGroup::Game(mode) = self.group {
            self.change_tab(cycled(self.tabs(), &mode, way), context);
        }
    }

    fn change_tab(&mut self, mode: Mode, context: &mut Context) {
        context.player.remember_choice(WATCHED_GAME, mode.name());
        self.group = LevelGroup::Game(mode);
        self.cursor = 0;
        self.bookmarked = None;
        self.begin(context);
    }

    fn bookmark_name(&self) -> &'static str {
        match self.purpose {
            ListPurpose::Play => PLAYED,
            ListPurpose::Load => "loaded",
            ListPurpose::Watch => "watched",
        }
    }

    fn follow_bookmarks(&mut self, profile: &Profile) {
        let names: Vec<_> = self.rows.iter().map(Row::bookmark_name).collect();
        let latest = profile.bookmarks.latest_among(self.bookmark_name(), &names);
        let next = self.next_to_play(latest, profile).filter(|_| self.purpose == ListPurpose::Play);
        let Some(place) = next.or(latest) else { return };
        if self.bookmarked.as_deref() != Some(&names[place]) {
            self.bookmarked = Some(names[place].to_string());
            self.cursor = place;
        }
    }

    /// The level after one that has been won, if that is still to win. A list that is new begins at its first such level.
    fn next_to_play(&self, latest: Option<usize>, profile: &Profile) -> Option<usize> {
        let mut wins =
            self.rows.iter().enumerate().skip(latest.unwrap_or(0)).filter_map(|(place, row)| match row {
                Row::Level(_, level) => Some((place, profile.records.has_won(&level.fingerprint))),
                _ => None,
            });
        let Some(latest) = latest else { return wins.find(|&(_, is_won)| !is_won).map(|(place, _)| place) };
        match (wins.next(), wins.next()) {
            (Some((played, true)), Some((next, false))) if played == latest => Some(next),
            _ => None,
        }
    }

    fn pick(&mut self, key: char, context: &mut Context) -> Next {
        let wanted = key.to_digit(10).map(|number| number as usize);
        let is_picked = |row: &Row| matches!(row, Row::Level(number, _) if *number == wanted);
        let Some(index) = self.rows.iter().position(is_picked) else { return Next::Stay };
        self.cursor = index;
        self.choose(context)
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        let watch = self.purpose == ListPurpose::Watch;
        let Some(row) = self.rows.get(self.cursor) else { return Next::Stay };
        if !matches!(row, Row::Chapter(_)) {
            context.player.remember_choice(self.bookmark_name(), &row.bookmark_name());
        }
        let source = match row {
            Row::Level(_, level) => level.source.clone(),
            Row::NotALevel(file) => LevelSource::File(file.clone()),
            Row::Chapter(chapter) => {
                let unwon =
                    chapter.levels().position(|level| !context.profile().records.has_won(&level.fingerprint));
                self.cursor += 1 + unwon.unwrap_or(0);
                return self.choose(context);
            }
            Row::Folder(path) | Row::PackFile(path) => {
                let purpose = if watch { ListPurpose::Watch } else { ListPurpose::Play };
                return Next::show(Destination::LevelList(purpose, LevelGroup::Pack(path.clone())));
            }
            Row::TypeAPath => {
                let mode = self.mode().unwrap_or(Mode::Dragon);
                return Next::show(Destination::Form(FormKind::Path { mode, watch }));
            }
        };
        Next::open(match source {
            LevelSource::BuiltIn(level) if watch => ScreenRequest::Watch(level.clone(), Some(Finder::Robot)),
            LevelSource::File(file) if watch => ScreenRequest::WatchFile(file),
            source => ScreenRequest::of_listed(source),
        })
    }

    /// A file of the player's own is opened itself, and a built-in level or a line of a pack file as a copy.
    fn edit(&self) -> Next {
        match self.rows.get(self.cursor) {
            Some(Row::Level(_, level)) => Next::open(match &level.source {
                LevelSource::BuiltIn(level) => ScreenRequest::EditCopy((*level).clone()),
                LevelSource::File(file) if file.line.is_some() => ScreenRequest::EditCopyOfFile(file.clone()),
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
    PackFile(PathBuf),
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
            PackItem::PackFile(path) => Self::PackFile(path),
            PackItem::NotALevel(file) => Self::NotALevel(file),
        };
        pack.items.into_iter().map(row).collect()
    }

    fn bookmark_name(&self) -> Cow<'_, str> {
        match self {
            Self::TypeAPath => "path".into(),
            Self::Chapter(chapter) => (&chapter.title).into(),
            Self::Level(_, level) => level.fingerprint.as_ref().into(),
            Self::NotALevel(LevelFile { path, line: Some(line), .. }) => {
                format!("{}:{line}", path.display()).into()
            }
            Self::Folder(path) | Self::PackFile(path) | Self::NotALevel(LevelFile { path, .. }) => {
                path.to_string_lossy()
            }
        }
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
