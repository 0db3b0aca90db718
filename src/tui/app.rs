//! The app, and the way from a key or the mouse to the screen on top. It is handed the time, and returns effects.

use std::borrow::Cow;
use std::time::Duration;

use super::background::Background;
use super::context::{Clock, Context, Effect};
use super::input::keys::{self, Keymap};
use super::input::second_press::SecondPress;
use super::input::{Action, Binding, Gesture, Key, MouseTarget};
use super::notices::Notices;
use super::screen::{Nature, Next, Screen};
use super::screens::enter_code;
use super::screens::form::Form;
use super::stack::Stack;
use crate::session::Player;

/// Quick work ends before this, and never flashes a progress box.
pub(super) const PROGRESS_DELAY: Duration = Duration::from_millis(150);
const MAX_TYPED_AHEAD: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// Time has passed, or a task has ended.
    Wake,
}

pub struct App {
    pub context: Context,
    pub notices: Notices,
    pub(super) screens: Stack,
    background: Background,
    /// Keys for the screen that is being made.
    typed_ahead: Vec<Key>,
    second_press: Option<SecondPress>,
    /// What the pointer rests on, if that shows.
    pub(super) hovered: MouseTarget,
    /// What the button was last down on.
    pressed: MouseTarget,
}

impl App {
    pub fn new(player: Player, clock: Clock) -> Self {
        let (keymap, remarks) = Keymap::with_entries(&player.profile.keys.entries);
        let mut notices = Notices::default();
        notices.add_for_keys_file(&player.profile, remarks, clock);
        Self {
            context: Context::new(player, keymap, clock),
            notices,
            screens: Stack::new(),
            background: Background::default(),
            typed_ahead: Vec::new(),
            second_press: None,
            hovered: MouseTarget::Nothing,
            pressed: MouseTarget::Nothing,
        }
    }

    /// Goes straight to a screen, or with [`Next::Stay`] starts on the title.
    pub fn open(&mut self, next: Next) -> Vec<Effect> {
        self.follow(next);
        self.settle()
    }

    pub fn update(&mut self, input: Input, clock: Clock) -> Vec<Effect> {
        self.context.clock = clock;
        self.catch_up();
        match input {
            Input::Key(key) => self.press(key),
            Input::Paste(text) => self.paste(&text),
            Input::Wake => {}
        }
        self.settle()
    }

    /// `None` if the mouse changed nothing, so that there is nothing to draw.
    pub fn point(&mut self, gesture: Gesture, target: MouseTarget, clock: Clock) -> Option<Vec<Effect>> {
        self.context.clock = clock;
        let has_changed = match gesture {
            Gesture::Hover => self.hover(target),
            Gesture::Click => self.click(target),
            Gesture::RightClick => {
                self.pressed = target;
                self.pass_on(gesture, target)
            }
            Gesture::Drag | Gesture::RightDrag => self.drag(gesture, target),
            Gesture::Wheel(_) => self.pass_on(gesture, target),
        };
        has_changed.then(|| self.settle())
    }

    fn follow(&mut self, next: Next) {
        self.screens.follow(next, &mut self.context);
    }

    fn is_loading(&self) -> bool {
        self.screens.loading.is_some()
    }

    fn catch_up(&mut self) {
        if self.screens.finish_loading(&mut self.context) {
            for key in std::mem::take(&mut self.typed_ahead) {
                self.press(key);
            }
        }
        if !self.is_loading() {
            self.typed_ahead.clear();
        }
        self.screens.tick(&mut self.context);
        if self.time_to_second_press() == Some(Duration::ZERO) {
            self.end_second_press();
        }
    }

    fn settle(&mut self) -> Vec<Effect> {
        self.screens.tick(&mut self.context);
        self.background.tick(self.screens.ladder_at_hand(), &mut self.context);
        self.notices.add(self.context.player.store.take_notices(), self.context.clock);
        std::mem::take(&mut self.context.effects)
    }

    fn press(&mut self, key: Key) {
        self.context.keymap.layout.learn_from(key);
        self.notices.dismiss(self.context.clock);
        self.hovered = MouseTarget::Nothing;
        if self.action_of(key) != self.awaited_action() {
            self.end_second_press();
        }
        match self.action_of(key) {
            Some(action) => self.ask_for(action),
            None if !self.is_loading() => self.screens.top_mut().type_key(key),
            None if self.typed_ahead.len() < MAX_TYPED_AHEAD => self.typed_ahead.push(key),
            None => {}
        }
    }

    /// Pasted text is never taken for keys. On a menu it is opened, by way of the form that can say what is wrong with it.
    fn paste(&mut self, text: &str) {
        if self.is_loading() {
            return;
        }
        let opens_it = self.screen().nature() == Nature::Menu;
        if opens_it {
            self.follow(Next::show(enter_code::code_form()));
        }
        let next = self.screens.top_mut().as_a_mut::<Form>().map(|form| form.paste(text, opens_it));
        self.follow(next.unwrap_or(Next::Stay));
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        self.keymap().action(&self.bindings(), key)
    }

    fn ask_for(&mut self, action: Action) {
        if let Some(second_press) = &mut self.second_press {
            second_press.press(self.context.clock.elapsed);
        } else if let Some(caution) = self.screen().caution(action, &self.context) {
            let key = self.keymap().label(action);
            let prompt = format!("Press {key} again {}. {}", caution.gain, caution.cost);
            self.second_press = Some(SecondPress::ask(action, prompt));
        } else {
            self.follow(Next::Do(action));
        }
    }

    fn awaited_action(&self) -> Option<Action> {
        self.second_press.as_ref().map(|second_press| second_press.action)
    }

    fn time_to_second_press(&self) -> Option<Duration> {
        self.second_press.as_ref()?.time_left(self.context.clock.elapsed)
    }

    /// Time has passed or something else has been done, so a second press that was given was no held key.
    fn end_second_press(&mut self) {
        if let Some(given) = self.second_press.take().filter(SecondPress::is_given) {
            self.follow(Next::Do(given.action));
        }
    }

    fn hover(&mut self, target: MouseTarget) -> bool {
        let shows = self.screen().responds_to_hover(target, &self.context);
        let hovered = if shows { target } else { MouseTarget::Nothing };
        std::mem::replace(&mut self.hovered, hovered) != hovered
    }

    fn click(&mut self, target: MouseTarget) -> bool {
        self.notices.dismiss(self.context.clock);
        self.pressed = target;
        self.hovered = MouseTarget::Nothing;
        if Some(target) != self.awaited_action().map(MouseTarget::Action) {
            self.end_second_press();
        }
        match target {
            MouseTarget::Action(action) => self.ask_for(action),
            _ => _ = self.pass_on(Gesture::Click, target),
        }
        true
    }

    /// A click that opened a board must not go on to draw on it.
    fn drag(&mut self, gesture: Gesture, target: MouseTarget) -> bool {
        let is_same_kind = std::mem::discriminant(&target) == std::mem::discriminant(&self.pressed);
        if !is_same_kind || target == self.pressed {
            return false;
        }
        self.pressed = target;
        self.pass_on(gesture, target)
    }

    /// Returns false if it changed nothing.
    fn pass_on(&mut self, gesture: Gesture, target: MouseTarget) -> bool {
        if self.is_loading() {
            return false;
        }
        let next = self.screens.top_mut().point(gesture, target, &mut self.context);
        next.map(|next| self.follow(next)).is_some()
    }
}

/// What a frame and the runtime need to know.
impl App {
    pub fn screen(&self) -> &dyn Screen {
        self.screens.top()
    }

    /// The request for a second press, while it stands.
    pub fn prompt(&self) -> Option<&str> {
        self.second_press.as_ref().map(|second_press| second_press.prompt.as_str())
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.settings().mouse && self.screen().nature() != Nature::Selectable
    }

    /// As it applies on the screen on top.
    pub fn keymap(&self) -> Cow<'_, Keymap> {
        let keymap = &self.context.keymap;
        if self.screen().nature() == Nature::Form {
            Cow::Owned(keymap.for_text())
        } else {
            Cow::Borrowed(keymap)
        }
    }

    /// The actions that work now.
    pub fn bindings(&self) -> Vec<Binding> {
        if self.is_loading() {
            return vec![keys::BACK.to("cancel"), keys::QUIT];
        }
        self.screen().bindings(&self.context)
    }

    /// How soon the app must be woken. `None` means not until a key or a task.
    pub fn next_frame(&self) -> Option<Duration> {
        let of_screen = if self.is_loading() {
            Some(PROGRESS_DELAY / 3)
        } else {
            self.screen().next_frame(&self.context)
        };
        [of_screen, self.time_to_second_press(), self.background.next_retry(&self.context)]
            .into_iter()
            .flatten()
            .min()
    }
}
