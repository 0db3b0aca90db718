//! A list of levels with a preview: the campaign, Load, and the choice of a maze to watch.

use std::path::PathBuf;

use super::context::{Context, Next};
use super::form::{Form, FormKind};
use super::keys::{self, Action, Binding};
use super::task::Task;
use super::{Opening, Screen};
use crate::formats::ReadOptions;
use crate::maze::route::Finder;
use crate::modes::{Level, Mode};
use crate::store::{LevelText, Profile, Stage, campaign, open_level_file};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Campaign,
    Load,
    Watch,
}

pub enum Item<'a> {
    /// With its number, from 1.
    Stage(usize, &'static Stage),
    File(&'a PathBuf),
    TypeAPath,
}

pub struct Browser {
    pub purpose: Purpose,
    pub mode: Mode,
    pub cursor: usize,
    /// The file at the cursor, once it has been read.
    pub preview: Option<Result<Level, String>>,
    files: Vec<PathBuf>,
    listing: Option<Task<Vec<PathBuf>>>,
    previewing: Option<Task<Result<Level, String>>>,
    /// The campaign's cursor follows the player's progress, until the player moves it.
    follows_progress: bool,
}

fn first_unwon(mode: Mode, profile: &Profile) -> Option<usize> {
    campaign(mode).iter().position(|stage| !profile.records.has_won(&stage.fingerprint))
}

impl Browser {
    /// With no mode, the first whose campaign is unfinished.
    pub(super) fn new(purpose: Purpose, mode: Option<Mode>, profile: &Profile) -> Self {
        let unfinished = || Mode::ALL.into_iter().find(|&mode| first_unwon(mode, profile).is_some());
        Self {
            purpose,
            mode: mode.or_else(unfinished).unwrap_or(Mode::Coin),
            cursor: 0,
            preview: None,
            files: Vec::new(),
            listing: None,
            previewing: None,
            follows_progress: true,
        }
    }

    pub fn items(&self) -> Vec<Item<'_>> {
        let stages = (1..).zip(campaign(self.mode)).map(|(number, stage)| Item::Stage(number, stage));
        let typed = (self.purpose != Purpose::Campaign).then_some(Item::TypeAPath);
        typed.into_iter().chain(self.files.iter().map(Item::File)).chain(stages).collect()
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![keys::UP_DOWN.to("level")];
        if self.purpose != Purpose::Load {
            bindings.extend([keys::LEFT_RIGHT.to("game"), keys::SWITCH.to("game").in_bar(false)]);
        }
        let enter = keys::CHOOSE.to(if self.purpose == Purpose::Watch { "watch" } else { "play" });
        bindings.extend([enter, keys::PICK.in_bar(false)]);
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    pub(super) fn begin(&mut self, context: &mut Context) {
        if self.purpose != Purpose::Campaign {
            self.listing = Some(context.read(|store| store.maps()));
        }
        self.tick(context);
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        if let Some(files) = Task::finish(&mut self.listing) {
            // The files go in above the built-in levels, and must not slide another level under the cursor.
            self.cursor += if self.cursor > 0 { files.len() } else { 0 };
            self.files = files;
        }
        self.preview = Task::finish(&mut self.previewing).or(self.preview.take());
        if self.purpose == Purpose::Campaign && self.follows_progress {
            self.cursor = first_unwon(self.mode, &context.profile).unwrap_or(self.cursor);
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Choose => return self.choose(&context.profile),
            Action::Pick(key) => {
                let is_picked = |item: &Item<'_>| matches!(item, Item::Stage(number, _) if key.to_digit(10) == Some(*number as u32));
                let Some(index) = self.items().iter().position(is_picked) else { return Next::Stay };
                (self.cursor, self.follows_progress) = (index, false);
                return self.choose(&context.profile);
            }
            Action::Switch => return self.act(Action::Go(crate::maze::Direction::East), context),
            Action::Go(direction) if !direction.is_vertical() => {
                (self.mode, self.follows_progress) = (keys::cycled(&Mode::ALL, self.mode, direction), true);
                self.tick(context);
            }
            _ => {
                (self.cursor, self.follows_progress) =
                    (keys::moved_cursor(self.cursor, self.items().len(), action), false)
            }
        }
        self.preview = None;
        self.previewing = match self.items().get(self.cursor) {
            Some(&Item::File(path)) => {
                let path = path.clone();
                Some(context.spawn(move |_| {
                    open_level_file(&path, ReadOptions::default()).map_err(|error| error.to_string())
                }))
            }
            _ => None,
        };
        Next::Stay
    }

    fn choose(&self, profile: &Profile) -> Next {
        let watch = self.purpose == Purpose::Watch;
        Next::open(match self.items().get(self.cursor) {
            Some(Item::Stage(_, stage)) if watch => Opening::Watch(stage.level.clone(), Some(Finder::Robot)),
            Some(Item::Stage(_, stage)) => {
                let text = LevelText::of(&stage.level);
                let begun = profile.saves[self.mode as usize].find(|save| save.level == text);
                begun.map_or_else(|| Opening::Play(stage.level.clone(), None), Opening::resume)
            }
            Some(&Item::File(path)) => {
                Opening::Named { name: path.clone(), options: ReadOptions::default(), watch }
            }
            _ => return Next::show(Screen::Form(Form::new(FormKind::Path { mode: self.mode, watch }))),
        })
    }
}
