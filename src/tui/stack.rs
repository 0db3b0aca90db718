//! The screens that are open, and going from one to the next.

use std::time::Duration;

use super::context::{Context, Effect};
use super::input::Action;
use super::screen::{Loaded, Loader, Nature, Next, Screen};
use super::screens::form::Form;
use super::screens::page::Page;
use super::screens::title::Title;
use super::task::Task;
use crate::modes::Mode;
use crate::session::SharedData;

/// The longest that a screen is held back to get ready. Nearly every level is solved sooner.
const MOST_HELD_BACK: Duration = Duration::from_millis(100);

/// A screen that is being made on another thread.
pub(super) struct Loading {
    stage: Stage,
    replaces_the_top: bool,
    pub since: Duration,
}

enum Stage {
    /// With the shared data as it was then, which the screen must see too.
    Making(Task<(Loaded, SharedData)>),
    HeldBack {
        screen: Box<dyn Screen>,
        until: Duration,
    },
}

impl Loading {
    /// For a level that is being climbed to.
    pub fn levels_tried(&self) -> u64 {
        if let Stage::Making(task) = &self.stage { task.cancel.tries() } else { 0 }
    }
}

pub(super) struct Stack {
    title: Box<dyn Screen>,
    /// Esc removes the last.
    above: Vec<Box<dyn Screen>>,
    pub loading: Option<Loading>,
    rereading: Option<Task<SharedData>>,
}

impl Stack {
    pub fn new() -> Self {
        Self { title: Box::new(Title::new()), above: Vec::new(), loading: None, rereading: None }
    }

    pub fn top(&self) -> &dyn Screen {
        self.above.last().unwrap_or(&self.title).as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.above.last_mut().unwrap_or(&mut self.title).as_mut()
    }

    pub fn below_top(&self) -> &dyn Screen {
        self.above.iter().nth_back(1).unwrap_or(&self.title).as_ref()
    }

    /// The game whose ladder is open. None is while a screen is being made, which gets every core.
    pub fn ladder_at_hand(&self) -> Option<Mode> {
        self.above.iter().rfind(|screen| screen.is_at_the_ladder())?.mode().filter(|_| self.loading.is_none())
    }

    pub fn tick(&mut self, context: &mut Context) {
        if let Some(shared) = Task::finish(&mut self.rereading) {
            context.player.adopt(shared);
        }
        if self.loading.is_none() {
            let next = self.top_mut().tick(context);
            self.follow(next, context);
        }
    }

    pub fn follow(&mut self, next: Next, context: &mut Context) {
        let (next, replaces_the_top) = match next {
            Next::Instead(next) => (*next, true),
            next => (next, false),
        };
        match next {
            Next::Stay | Next::Instead(_) => {}
            Next::Quit => context.effects.push(Effect::Quit),
            Next::Back => self.go_back(context),
            Next::Do(action) => self.perform(action, context),
            Next::Show(screen) => self.show(screen, replaces_the_top, context),
            Next::Load(work) => {
                let store = context.player.store.clone();
                let seed = context.player.seed_for_a_level();
                let now = context.clock.now;
                let reread = context.player.rereading();
                let task = context
                    .spawn(move |cancel| (work(&Loader { store: &store, seed, now, cancel }), reread()));
                let since = context.clock.elapsed;
                self.loading = Some(Loading { stage: Stage::Making(task), replaces_the_top, since });
            }
            Next::BackAnd(errand) => {
                self.go_back(context);
                let next = errand(self.top_mut(), context);
                self.follow(next, context);
            }
        }
    }

    fn perform(&mut self, action: Action, context: &mut Context) {
        let next = match action {
            Action::Quit => Next::Quit,
            _ if self.loading.is_some() => self.cancel_loading(),
            Action::Back => Next::Back,
            Action::Help if self.top().as_a::<Page>().is_some() => Next::Back,
            Action::Help => Next::show(Page::help_for(self.top(), context)),
            _ => self.top_mut().act(action, context),
        };
        self.follow(next, context);
    }

    fn cancel_loading(&mut self) -> Next {
        let was_to_replace_the_top = self.loading.take().is_some_and(|loading| loading.replaces_the_top);
        // A level of the ladder is done with once it is left, so there is no going back to it.
        if was_to_replace_the_top && self.top().is_at_the_ladder() { Next::Back } else { Next::Stay }
    }

    /// Returns true if a screen that was being made has just been shown.
    pub fn finish_loading(&mut self, context: &mut Context) -> bool {
        let Some(mut loading) = self.loading.take() else { return false };
        if let Stage::Making(task) = &loading.stage
            && let Some((loaded, shared)) = task.poll()
        {
            // An earlier reading must not arrive after this one.
            self.rereading = None;
            context.player.adopt(shared);
            match loaded {
                Ok(screen) => {
                    loading.stage = Stage::HeldBack { screen, until: context.clock.elapsed + MOST_HELD_BACK }
                }
                Err(error) => {
                    self.show_error(error.to_string(), context);
                    return false;
                }
            }
        }
        let is_due = match &mut loading.stage {
            Stage::HeldBack { screen, until } => screen.get_ready(context) || context.clock.elapsed >= *until,
            Stage::Making(_) => false,
        };
        match loading.stage {
            Stage::HeldBack { screen, .. } if is_due => self.show(screen, loading.replaces_the_top, context),
            _ => self.loading = Some(loading),
        }
        is_due
    }

    /// A form stays open, so that its answer can be mended.
    fn show_error(&mut self, error: String, context: &mut Context) {
        match self.top_mut().as_a_mut::<Form>() {
            Some(form) => form.error = Some(error),
            None => self.show(Box::new(Page::plain("This will not open", &error)), false, context),
        }
    }

    fn show(&mut self, mut screen: Box<dyn Screen>, replaces_the_top: bool, context: &mut Context) {
        if replaces_the_top {
            self.close_top(context);
        }
        screen.begin(context);
        self.above.push(screen);
        self.arrive(context);
    }

    fn go_back(&mut self, context: &mut Context) {
        self.close_top(context);
        self.top_mut().come_back(context);
        self.arrive(context);
    }

    fn close_top(&mut self, context: &mut Context) {
        if let Some(mut screen) = self.above.pop() {
            screen.end(context);
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        if self.top().nature() == Nature::Menu {
            let reread = context.player.rereading();
            self.rereading = Some(context.spawn(move |_| reread()));
        }
        self.tick(context);
    }
}
