//! The screens that are open, and going from one to the next.

use std::sync::Arc;
use std::time::Duration;

use super::destination::{Destination, FormKind, MenuKind};
use super::loading::{LoadError, ScreenLoader, ScreenRequest};
use super::next::{Next, Placement, Submission};
use super::shared_data::SharedData;
use crate::app::context::Context;
use crate::app::input::keys::{Action, Key};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::screens::action_menu::ActionMenu;
use crate::app::screens::controller::Controller;
use crate::app::screens::page::Page;
use crate::app::screens::play::PlayScreen;
use crate::app::screens::screen::Screen;
use crate::app::task::Task;
use crate::modes::{AnyPlaythrough, Mode};
use crate::session::{Game, SolvedLevel};

/// A screen that is being made on another thread.
struct Loading {
    stage: Stage,
    placement: Placement,
    since: Duration,
}

enum Stage {
    /// With the data that it was made from, which the screen must then see too.
    Making(Task<(Result<Destination, LoadError>, SharedData)>),
    /// A game is held back until its level is solved, or until this time.
    Solving(Box<PlayScreen>, Duration),
}

/// Nearly every level is solved sooner than this, and so is never seen without its par.
const WAIT_FOR_PAR: Duration = Duration::from_millis(100);

pub(crate) struct ScreenStack {
    title: Screen,
    /// The screens above the title. Esc removes the last.
    stack: Vec<Screen>,
    loading: Option<Loading>,
    rereading: Option<Task<SharedData>>,
}

impl ScreenStack {
    pub fn new(context: &mut Context) -> Self {
        let title = Screen::new(Destination::Menu(MenuKind::Title), context);
        Self { title, stack: Vec::new(), loading: None, rereading: None }
    }

    pub fn top(&self) -> &Screen {
        self.stack.last().unwrap_or(&self.title)
    }

    pub fn below_top(&self) -> &Screen {
        self.stack.iter().nth_back(1).unwrap_or(&self.title)
    }

    fn top_controller(&mut self) -> &mut dyn Controller {
        self.stack.last_mut().unwrap_or(&mut self.title).controller_mut()
    }

    pub fn loading_since(&self) -> Option<Duration> {
        self.loading.as_ref().map(|loading| loading.since)
    }

    pub fn levels_tried(&self) -> u64 {
        match &self.loading {
            Some(Loading { stage: Stage::Making(task), .. }) => task.tries(),
            _ => 0,
        }
    }

    /// The game whose ladder is open. None is while a screen is being made, which gets every core.
    pub fn ladder_at_hand(&self) -> Option<Mode> {
        let open = self.stack.iter().rev().map(Screen::controller).find(|screen| screen.is_at_the_ladder());
        open?.mode().filter(|_| self.loading.is_none())
    }

    /// Returns true if a screen has just been made and shown.
    pub fn finish_loading(&mut self, context: &mut Context) -> bool {
        let Some(mut loading) = self.loading.take() else { return false };
        if let Stage::Making(task) = &loading.stage
            && let Some((made, shared)) = task.poll()
        {
            match self.screen_of(made, shared, context) {
                Some(Screen::Play(play)) => {
                    loading.stage = Stage::Solving(play, context.clock.elapsed + WAIT_FOR_PAR);
                }
                Some(screen) => {
                    self.push(screen, loading.placement, context);
                    return true;
                }
                None => return false,
            }
        }
        if let Stage::Solving(play, _) = &mut loading.stage {
            play.receive_solution(context);
        }
        match loading.stage {
            Stage::Solving(play, until)
                if !play.game.solved().is_pending || context.clock.elapsed >= until =>
            {
                self.show_game(play, loading.placement, context);
                true
            }
            _ => {
                self.loading = Some(loading);
                false
            }
        }
    }

    /// An error is shown in its place.
    fn screen_of(
        &mut self,
        made: Result<Destination, LoadError>,
        shared: SharedData,
        context: &mut Context,
    ) -> Option<Screen> {
        // An earlier reading must not arrive after this one.
        self.rereading = None;
        shared.give_to(&mut context.player);
        match (made, self.stack.last_mut()) {
            (Ok(destination), _) => return Some(Screen::new(destination, context)),
            (Err(error), Some(Screen::Form(form))) => form.error = Some(error.to_string()),
            (Err(error), _) => self.stack.push(Screen::Page(Page::error(&error))),
        }
        None
    }

    fn show_game(&mut self, play: Box<PlayScreen>, placement: Placement, context: &mut Context) {
        match play.warning_of_no_win() {
            Some(warning) => self.show(warning, placement, context),
            None => self.push(Screen::Play(play), placement, context),
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        if let Some(shared) = Task::finish(&mut self.rereading) {
            shared.give_to(&mut context.player);
        }
        let next = self.top_controller().tick(context);
        self.follow(next, context);
    }

    pub fn perform(&mut self, action: Action, context: &mut Context) {
        let next = match action {
            Action::Quit => Next::Quit,
            _ if self.loading.is_some() => self.cancel_loading(),
            Action::Back => Next::Back,
            Action::Help if matches!(self.top(), Screen::Page(_)) => Next::Back,
            Action::Help => return self.stack.push(Screen::Page(self.top().help(&context.keymap))),
            _ => self.top_controller().act(action, context),
        };
        self.follow(next, context);
    }

    fn cancel_loading(&mut self) -> Next {
        let was_to_replace_the_top =
            self.loading.take().is_some_and(|loading| loading.placement == Placement::Instead);
        // A level of the ladder is done with once it is left, so there is no going back to it.
        if was_to_replace_the_top && self.top().controller().is_at_the_ladder() {
            Next::Back
        } else {
            Next::Stay
        }
    }

    pub fn type_key(&mut self, key: Key) {
        self.top_controller().type_key(key);
    }

    /// Returns false if it changed nothing.
    pub fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> bool {
        if self.loading.is_some() {
            return false;
        }
        let Some(next) = self.top_controller().point(gesture, target, context) else { return false };
        self.follow(next, context);
        true
    }

    /// Pasted text is never taken for keys. On a menu it is opened, by way of the form that can say what is wrong with it.
    pub fn paste(&mut self, text: &str, context: &mut Context) {
        if self.loading.is_some() {
            return;
        }
        let opens_it = self.top().controller().takes_a_pasted_code();
        if opens_it {
            self.show(Destination::Form(FormKind::Code), Placement::Above, context);
        }
        let Some(Screen::Form(form)) = self.stack.last_mut() else { return };
        let is_ready = form.paste(text);
        if opens_it && is_ready {
            self.perform(Action::Choose, context);
        }
    }

    pub fn follow(&mut self, next: Next, context: &mut Context) {
        match next {
            Next::Stay => {}
            Next::Quit => context.quit(),
            Next::Back => self.go_back(context),
            Next::BackAndDo(action) => {
                self.go_back(context);
                self.perform(action, context);
            }
            Next::ShowActions => {
                self.stack.push(Screen::Actions(ActionMenu::of(self.top().controller(), context)))
            }
            Next::AskToReplace(reason) => {
                self.stack.push(Screen::Actions(ActionMenu::to_replace_a_file(self.top().mode(), reason)))
            }
            Next::Submit(submission) => self.submit(submission, context),
            Next::Show(destination, placement) => self.show(destination, placement, context),
            Next::Open(request, placement) => self.start_loading(request, placement, context),
            Next::PlayFrom(solved, playthrough, turn) => self.play_from(solved, &playthrough, turn, context),
        }
    }

    fn close_top(&mut self, context: &mut Context) {
        if let Some(mut screen) = self.stack.pop() {
            screen.controller_mut().end(context);
        }
    }

    fn go_back(&mut self, context: &mut Context) {
        self.close_top(context);
        if matches!(self.top(), Screen::Menu(_)) {
            self.rereading = Some(SharedData::read(context));
        }
        self.top_controller().come_back(context);
        self.tick(context);
    }

    fn submit(&mut self, submission: Submission, context: &mut Context) {
        let [.., below, top] = &mut self.stack[..] else { return };
        match (below.controller_mut().take_submission(submission, context), top) {
            (Err(bad_answer), Screen::Form(form)) => form.refuse(bad_answer),
            _ => self.go_back(context),
        }
    }

    fn start_loading(&mut self, request: ScreenRequest, placement: Placement, context: &mut Context) {
        let shared = SharedData::read(context);
        let on_ladder = match request {
            ScreenRequest::Ladder(mode) => Some(context.ask_store(move |store| store.next_on_ladder(mode))),
            _ => None,
        };
        let folders = context.profile().folders.clone();
        let ladder_seed = context.player.seed_for_the_ladder();
        let task = context.spawn(move |cancel| {
            let shared = shared.wait().unwrap_or_default();
            let next_on_ladder = on_ladder.and_then(Task::wait);
            let loader = ScreenLoader { shared, folders, next_on_ladder, ladder_seed, cancel };
            (loader.open(request), loader.shared)
        });
        self.loading = Some(Loading { stage: Stage::Making(task), placement, since: context.clock.elapsed });
    }

    fn show(&mut self, destination: Destination, placement: Placement, context: &mut Context) {
        if matches!(destination, Destination::Menu(MenuKind::Mode(_) | MenuKind::Daily)) {
            self.rereading = Some(SharedData::read(context));
        }
        self.push(Screen::new(destination, context), placement, context);
    }

    fn push(&mut self, mut screen: Screen, placement: Placement, context: &mut Context) {
        if placement == Placement::Instead {
            self.close_top(context);
        }
        screen.controller_mut().begin(context);
        self.stack.push(screen);
    }

    fn play_from(
        &mut self,
        solved: Arc<SolvedLevel>,
        playthrough: &AnyPlaythrough,
        turn: usize,
        context: &mut Context,
    ) {
        self.close_top(context);
        if let Some(Screen::Play(below)) = self.stack.last_mut() {
            return below.take_over(playthrough, turn, context);
        }
        let mut game = Game::new(solved);
        game.take_over(playthrough, turn);
        self.show(Destination::Play(Box::new(game), Box::default()), Placement::Above, context);
    }
}
