//! The screens, each of which owns its data.

use std::time::Duration;

use super::browser::Browser;
use super::context::{Context, Next};
use super::form::{Form, FormKind};
use super::keys::{Action, Binding};
use super::ledger::Ledger;
use super::menu::{Menu, MenuKind};
use super::page::{Page, Topic};
use super::play::Play;
use super::viewer::Viewer;
use crate::modes::Mode;

pub enum Screen {
    Menu(Menu),
    Form(Form),
    Browser(Box<Browser>),
    Ledger(Ledger),
    Page(Page),
    Play(Box<Play>),
    Viewer(Box<Viewer>),
}

impl Screen {
    /// The game that this screen belongs to, which gives it its colours and its help.
    pub fn mode(&self) -> Option<Mode> {
        match self {
            Self::Menu(menu) => menu.kind.mode(),
            Self::Form(form) => form.kind.mode(),
            Self::Browser(browser) => Some(browser.mode),
            Self::Ledger(_) => None,
            Self::Page(page) => page.mode,
            Self::Play(play) => Some(play.solved.level.mode()),
            Self::Viewer(viewer) => Some(viewer.level().mode()),
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Menu(menu) => menu.bindings(),
            Self::Form(form) => form.bindings(),
            Self::Browser(browser) => browser.bindings(),
            Self::Ledger(ledger) => ledger.bindings(),
            Self::Page(page) => page.bindings(),
            Self::Play(play) => play.bindings(),
            Self::Viewer(viewer) => viewer.bindings(),
        }
    }

    pub(super) fn help(&self, bindings: Vec<Binding>) -> Page {
        let topic = match (self, self.mode()) {
            (Self::Viewer(viewer), _) => viewer.topic(),
            // A mode's menus explain its game, so they list the game's keys and not their own.
            (Self::Menu(_), Some(mode)) => return Page::rules(mode),
            (_, Some(mode)) => Topic::Rules(mode),
            (_, None) => Topic::Mazeward,
        };
        Page::help(topic, self.mode(), &bindings)
    }

    /// Called once, when the screen is first shown.
    pub(super) fn begin(&mut self, context: &mut Context) -> Next {
        match self {
            Self::Browser(browser) => browser.begin(context),
            Self::Ledger(ledger) => ledger.begin(context),
            Self::Play(play) => play.begin(context),
            Self::Viewer(viewer) => viewer.begin(context),
            Self::Menu(_) | Self::Form(_) | Self::Page(_) => {}
        }
        Next::Stay
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match self {
            Self::Menu(menu) => menu.act(action, context),
            Self::Form(form) => form.act(action, context),
            Self::Browser(browser) => browser.act(action, context),
            Self::Ledger(ledger) => ledger.act(action, context),
            Self::Page(page) => page.act(action),
            Self::Play(play) => play.act(action, context),
            Self::Viewer(viewer) => viewer.act(action, context),
        }
    }

    /// Pasted text is never taken for keys. On the title menu it is taken for a code.
    pub(super) fn paste(&mut self, text: &str) -> Next {
        match self {
            Self::Form(form) => form.insert(text),
            Self::Menu(Menu { kind: MenuKind::Title, .. }) => {
                let mut form = Form::new(FormKind::Code);
                form.insert(text);
                return Next::show(Self::Form(form));
            }
            _ => {}
        }
        Next::Stay
    }

    pub(super) fn tick(&mut self, context: &mut Context) -> Next {
        match self {
            Self::Browser(browser) => browser.tick(context),
            Self::Ledger(ledger) => ledger.tick(),
            Self::Play(play) => return play.tick(context),
            Self::Viewer(viewer) => viewer.tick(context),
            Self::Menu(_) | Self::Form(_) | Self::Page(_) => {}
        }
        Next::Stay
    }

    pub(super) fn next_frame(&self, context: &Context) -> Option<Duration> {
        match self {
            Self::Menu(menu) => menu.next_frame(context),
            Self::Play(play) => play.next_frame(context),
            Self::Viewer(viewer) => viewer.next_frame(context),
            Self::Form(_) | Self::Browser(_) | Self::Ledger(_) | Self::Page(_) => None,
        }
    }
}
