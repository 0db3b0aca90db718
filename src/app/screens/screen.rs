//! The screens, and how each is made from its destination.

use super::action_menu::ActionMenu;
use super::controller::Controller;
use super::editor::{Editor, Tuner};
use super::form::Form;
use super::level_list::LevelList;
use super::menu::Menu;
use super::page::{Page, Topic};
use super::play::{PlayScreen, bindings_in_play};
use super::records::RecordsScreen;
use super::share::ShareScreen;
use super::shelf::ShelfScreen;
use super::viewer::{Playback, Viewer};
use crate::app::context::Context;
use crate::app::input::keys::Keymap;
use crate::app::navigation::destination::{Destination, MenuKind};
use crate::modes::{LevelKind, Mode};

pub enum Screen {
    Menu(Box<Menu>),
    Form(Form),
    LevelList(Box<LevelList>),
    Records(RecordsScreen),
    Page(Page),
    Share(ShareScreen),
    Shelf(Box<ShelfScreen>),
    Play(Box<PlayScreen>),
    Viewer(Box<Viewer>),
    Editor(Box<Editor>),
    Tuner(Box<Tuner>),
    /// Drawn over the screen below it.
    Actions(ActionMenu),
}

impl Screen {
    pub(crate) fn new(destination: Destination, context: &mut Context) -> Self {
        match destination {
            Destination::Menu(kind) => Self::Menu(Box::new(Menu::new(kind))),
            Destination::Form(kind) => Self::Form(Form::new(kind)),
            Destination::FilledForm(kind, answers) => Self::Form(Form::filled(kind, answers)),
            Destination::Editor(opening) => Self::Editor(Box::new(Editor::new(*opening, context))),
            Destination::Tuner(wish, draft) => Self::Tuner(Box::new(Tuner::new(wish, *draft, context))),
            Destination::Remarks(mode, remarks) => Self::Page(Page::remarks(mode, &remarks)),
            Destination::LevelList(purpose, group) => {
                Self::LevelList(Box::new(LevelList::new(purpose, group, context.profile())))
            }
            Destination::Share(texts) => Self::Share(ShareScreen::new(texts, context)),
            Destination::Shelf => Self::Shelf(Box::new(ShelfScreen::new())),
            Destination::Records => Self::Records(RecordsScreen::default()),
            Destination::Rules(mode) => Self::Page(rules(mode, &context.keymap)),
            Destination::KeysFile(path) => Self::Page(Page::keys_file(&path)),
            Destination::About(mode) => Self::Page(Page::about(mode)),
            Destination::Play(game, recorder) => {
                Self::Play(Box::new(PlayScreen::new(*game, *recorder, context)))
            }
            Destination::Playback(kind, solved, playthrough) => {
                Self::Viewer(Box::new(Viewer::of_game(kind, solved, playthrough)))
            }
            Destination::Searches(searches) => Self::Viewer(Box::new(Viewer::of_searches(searches))),
            Destination::Demo(solving, carved_demo) => match Self::new(*solving, context) {
                Self::Viewer(viewer) => Self::Viewer(Box::new(viewer.in_a_demo(*carved_demo))),
                other => other,
            },
            Destination::Paused(show) => match Self::new(*show, context) {
                Self::Viewer(viewer) => Self::Viewer(Box::new(viewer.paused())),
                other => other,
            },
        }
    }

    pub fn mode(&self) -> Option<Mode> {
        self.controller().mode()
    }

    pub(crate) fn controller(&self) -> &dyn Controller {
        match self {
            Self::Menu(menu) => &**menu,
            Self::Form(form) => form,
            Self::LevelList(list) => &**list,
            Self::Records(records) => records,
            Self::Page(page) => page,
            Self::Share(share) => share,
            Self::Shelf(shelf) => &**shelf,
            Self::Play(play) => &**play,
            Self::Viewer(viewer) => &**viewer,
            Self::Editor(editor) => &**editor,
            Self::Tuner(tuner) => &**tuner,
            Self::Actions(menu) => menu,
        }
    }

    pub(crate) fn controller_mut(&mut self) -> &mut dyn Controller {
        match self {
            Self::Menu(menu) => &mut **menu,
            Self::Form(form) => form,
            Self::LevelList(list) => &mut **list,
            Self::Records(records) => records,
            Self::Page(page) => page,
            Self::Share(share) => share,
            Self::Shelf(shelf) => &mut **shelf,
            Self::Play(play) => &mut **play,
            Self::Viewer(viewer) => &mut **viewer,
            Self::Editor(editor) => &mut **editor,
            Self::Tuner(tuner) => &mut **tuner,
            Self::Actions(menu) => menu,
        }
    }

    pub(crate) fn help(&self, keymap: &Keymap) -> Page {
        let topic = match (self, self.mode()) {
            (Self::Viewer(viewer), _) => match viewer.playback {
                Playback::Game(_) => Topic::Replays,
                Playback::Searches(_) => Topic::Solvers,
            },
            (Self::Editor(_), _) => Topic::Editor,
            (Self::Shelf(_), _) => Topic::Shelf,
            (Self::Play(play), _) if play.game.solved().level.puzzle.kind() == LevelKind::Maze => Topic::Maze,
            (Self::Menu(menu), _) if matches!(menu.kind, MenuKind::PlainMaze) => {
                return Page::help(Topic::Maze, self.mode(), &bindings_in_play(LevelKind::Maze), keymap);
            }
            (Self::Play(play), Some(mode)) => Topic::Rules(mode, play.game.solved().level.puzzle.limit()),
            // A mode's menus explain its game, so they list the game's keys and not their own.
            (Self::Menu(_), Some(mode)) => return rules(mode, keymap),
            (_, Some(mode)) => Topic::Rules(mode, None),
            (_, None) => Topic::Mazeward,
        };
        Page::help(topic, self.mode(), &self.controller().bindings(), keymap)
    }
}

fn rules(mode: Mode, keymap: &Keymap) -> Page {
    Page::help(Topic::Rules(mode, None), Some(mode), &bindings_in_play(mode.into()), keymap)
}
