//! A list of levels with a preview: the campaign, Load, and the choice of a maze to watch.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::controller::Controller;
use super::cursor::{cycled, moved_cursor, scrolled_cursor};
use super::destination::{Destination, FormKind, ListPurpose};
use super::keys::{self, Action, Binding};
use super::mouse::{Gesture, Pointee};
use super::navigation::Next;
use super::opening::Opening;
use super::previews::Previews;
use super::task::Task;
use crate::formats::ReadOptions;
use crate::maze::Direction;
use crate::maze::route::Finder;
use crate::modes::{Level, Mode};
use crate::store::{OpenError, Profile, Stage, campaign, open_level_file};

pub enum Row<'a> {
    /// With its number, from 1.
    Stage(u32, &'static Stage),
    File(&'a Path),
    TypeAPath,
}

pub struct LevelList {
    pub purpose: ListPurpose,
    pub mode: Mode,
    pub cursor: usize,
    previews: Previews<PathBuf, Result<Level, OpenError>>,
    files: Vec<PathBuf>,
    listing: Option<Task<Vec<PathBuf>>>,
    /// The campaign's cursor follows the player's progress, until the player moves it.
    follows_progress: bool,
}

fn first_unwon(mode: Mode, profile: &Profile) -> Option<usize> {
    campaign(mode).iter().position(|stage| !profile.records.has_won(&stage.fingerprint))
}

impl Controller for LevelList {
    fn mode(&self) -> Option<Mode> {
        Some(self.mode)
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![keys::UP_DOWN.to("level")];
        if self.purpose != ListPurpose::Load {
            bindings.extend([keys::LEFT_RIGHT.to("game"), keys::SWITCH.to("game").in_bar(false)]);
        }
        let enter = keys::CHOOSE.to(if self.purpose == ListPurpose::Watch { "watch" } else { "play" });
        bindings.extend([enter, keys::PICK.in_bar(false)]);
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn begin(&mut self, context: &mut Context) {
        if self.purpose != ListPurpose::Campaign {
            self.listing = Some(context.read(|store| store.maps()));
        }
        self.follow_progress(context.profile());
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(files) = Task::finish(&mut self.listing) {
            // The files go in above the built-in levels, and must not slide another level under the cursor.
            if self.cursor > 0 {
                self.cursor += files.len();
            }
            self.files = files;
        }
        self.start_preview(context);
        self.follow_progress(context.profile());
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, pointee: Pointee, context: &mut Context) -> Option<Next> {
        match (gesture, pointee) {
            (Gesture::Click, Pointee::Row(index)) => {
                self.move_cursor(index);
                return Some(self.choose());
            }
            (Gesture::Click, Pointee::Tab(index)) => {
                self.change_mode(*Mode::ALL.get(index)?, context.profile())
            }
            _ => self.move_cursor(scrolled_cursor(self.cursor, self.rows().len(), gesture)?),
        }
        self.start_preview(context);
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Choose => return self.choose(),
            Action::Pick(key) => return self.pick(key),
            Action::Switch => {
                self.change_mode(cycled(&Mode::ALL, self.mode, Direction::East), context.profile())
            }
            Action::Go(direction) if !direction.is_vertical() => {
                self.change_mode(cycled(&Mode::ALL, self.mode, direction), context.profile())
            }
            _ => self.move_cursor(moved_cursor(self.cursor, self.rows().len(), action)),
        }
        self.start_preview(context);
        Next::Stay
    }
}

impl LevelList {
    pub(super) fn new(purpose: ListPurpose, mode: Option<Mode>, profile: &Profile) -> Self {
        let unfinished = || Mode::ALL.into_iter().find(|&mode| first_unwon(mode, profile).is_some());
        Self {
            purpose,
            mode: mode.or_else(unfinished).unwrap_or(Mode::Coin),
            cursor: 0,
            previews: Previews::default(),
            files: Vec::new(),
            listing: None,

            follows_progress: true,
        }
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        if self.purpose != ListPurpose::Campaign {
            rows.push(Row::TypeAPath);
        }
        rows.extend(self.files.iter().map(|path| Row::File(path)));
        rows.extend((1..).zip(campaign(self.mode)).map(|(number, stage)| Row::Stage(number, stage)));
        rows
    }

    fn move_cursor(&mut self, cursor: usize) {
        self.cursor = cursor;
        self.follows_progress = false;
    }

    fn change_mode(&mut self, mode: Mode, profile: &Profile) {
        self.mode = mode;
        self.follows_progress = true;
        self.follow_progress(profile);
    }

    fn follow_progress(&mut self, profile: &Profile) {
        if self.purpose == ListPurpose::Campaign && self.follows_progress {
            self.cursor = first_unwon(self.mode, profile).unwrap_or(self.cursor);
        }
    }

    /// `None` until that file has been read.
    pub fn preview_of(&self, path: &Path) -> Option<&Result<Level, OpenError>> {
        self.previews.of(&path.to_owned())
    }

    fn start_preview(&mut self, context: &mut Context) {
        if let Some(&Row::File(path)) = self.rows().get(self.cursor) {
            self.previews.want(
                path.to_owned(),
                |path| open_level_file(path, ReadOptions::default()),
                context,
            );
        }
    }

    fn pick(&mut self, key: char) -> Next {
        let is_picked =
            |row: &Row<'_>| matches!(row, Row::Stage(number, _) if key.to_digit(10) == Some(*number));
        let Some(index) = self.rows().iter().position(is_picked) else { return Next::Stay };
        self.move_cursor(index);
        self.choose()
    }

    fn choose(&self) -> Next {
        let watch = self.purpose == ListPurpose::Watch;
        match self.rows().get(self.cursor) {
            Some(Row::Stage(_, stage)) if watch => {
                Next::open(Opening::Watch(stage.level.clone(), Some(Finder::Robot)))
            }
            Some(Row::Stage(_, stage)) => Next::open(Opening::Play(stage.level.clone(), None)),
            Some(Row::File(path)) => Next::open(Opening::Named {
                name: path.to_path_buf(),
                options: ReadOptions::default(),
                watch,
            }),
            Some(Row::TypeAPath) | None => {
                Next::show(Destination::Form(FormKind::Path { mode: self.mode, watch }))
            }
        }
    }
}
