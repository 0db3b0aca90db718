//! The app, and the way from a key or the mouse to the screen on top.

use std::borrow::Cow;
use std::time::Duration;

use super::context::{Clock, Context, Effect};
use super::input::keys::{self, Action, Binding, Key, Keymap};
use super::input::mouse::{Gesture, MouseTarget};
use super::input::second_press::SecondPress;
use super::navigation::destination::Destination;
use super::navigation::loading::ScreenRequest;
use super::navigation::next::Next;
use super::navigation::stack::ScreenStack;
use super::notices::Notices;
use super::screens::screen::Screen;
use super::stocker::Stocker;
use crate::maze::Grid;
use crate::session::PlayerData;
use crate::store::Profile;

/// Quick work ends before this, and never flashes a progress box.
const PROGRESS_DELAY: Duration = Duration::from_millis(150);
const MAX_TYPED_AHEAD: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    Notices(Vec<String>),
    /// Time has passed, or a task has ended.
    Wake,
}

pub struct App {
    screens: ScreenStack,
    context: Context,
    notices: Notices,
    stocker: Stocker,
    /// Keys for the screen that is being made.
    typed_ahead: Vec<Key>,
    second_press: Option<SecondPress>,
    /// What the pointer rests on, if that shows.
    hovered: MouseTarget,
    /// What the button was last down on.
    pressed: MouseTarget,
}

impl App {
    pub fn new(profile: Profile, seed: u64, clock: Clock) -> Self {
        let (keymap, remarks) = Keymap::with_entries(&profile.keys.entries);
        let mut notices = Notices::default();
        notices.add_for_keys_file(&profile, remarks, clock);
        let mut context = Context::new(PlayerData::new(profile, seed), keymap, clock);
        Self {
            screens: ScreenStack::new(&mut context),
            context,
            notices,
            stocker: Stocker::default(),
            typed_ahead: Vec::new(),
            second_press: None,
            hovered: MouseTarget::Nothing,
            pressed: MouseTarget::Nothing,
        }
    }

    /// Goes straight to a game or a viewer.
    pub fn open(&mut self, request: ScreenRequest) -> Vec<Effect> {
        // Leaving the editor then shows the drawings that are kept.
        if matches!(&request, ScreenRequest::Edit(start) if start.draft.is_some()) {
            self.screens.follow(Next::show(Destination::Shelf), &mut self.context);
        }
        self.screens.follow(Next::open(request), &mut self.context);
        self.take_effects()
    }

    /// Call this whenever the window may have changed. `tiles` is the largest tile maze that it shows whole.
    pub fn set_window(&mut self, rows: u16, cols: u16, tiles: Grid) {
        self.context.window = Grid::new(rows.into(), cols.into());
        self.context.tiles_in_window = tiles;
    }

    pub fn update(&mut self, input: Input, clock: Clock) -> Vec<Effect> {
        self.context.clock = clock;
        self.catch_up();
        match input {
            Input::Key(key) => self.press(key),
            Input::Paste(text) => self.screens.paste(&text, &mut self.context),
            Input::Notices(notices) => self.notices.add(notices, clock),
            Input::Wake => {}
        }
        self.take_effects()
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
        has_changed.then(|| self.take_effects())
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        self.stocker.tick(self.screens.ladder_at_hand(), &mut self.context);
        self.context.take_effects()
    }

    fn catch_up(&mut self) {
        if self.screens.finish_loading(&mut self.context) {
            for key in std::mem::take(&mut self.typed_ahead) {
                self.press(key);
            }
        }
        if self.screens.loading_since().is_none() {
            self.typed_ahead.clear();
        }
        self.screens.tick(&mut self.context);
        if self.time_to_second_press() == Some(Duration::ZERO) {
            self.end_second_press();
        }
    }

    fn press(&mut self, key: Key) {
        self.notices.dismiss(self.context.clock);
        self.hovered = MouseTarget::Nothing;
        if self.action_of(key) != self.awaited_action() {
            self.end_second_press();
        }
        match self.action_of(key) {
            Some(action) => self.ask_for(action),
            None if self.screens.loading_since().is_none() => self.screens.type_key(key),
            None if self.typed_ahead.len() < MAX_TYPED_AHEAD => self.typed_ahead.push(key),
            None => {}
        }
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        self.keymap().action(&self.bindings(), key)
    }

    fn ask_for(&mut self, action: Action) {
        if let Some(second_press) = &mut self.second_press {
            second_press.press(self.context.clock.elapsed);
        } else if let Some(caution) = self.screen().controller().caution(action, &self.context) {
            let prompt =
                format!("Press {} again {}. {}", self.keymap().label(action), caution.gain, caution.cost);
            self.second_press = Some(SecondPress::ask(action, prompt));
        } else {
            self.screens.perform(action, &mut self.context);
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
            self.screens.perform(given.action, &mut self.context);
        }
    }

    fn hover(&mut self, target: MouseTarget) -> bool {
        let shows = self.screen().controller().responds_to_hover(target, &self.context);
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

    fn pass_on(&mut self, gesture: Gesture, target: MouseTarget) -> bool {
        self.screens.point(gesture, target, &mut self.context)
    }
}

/// What there is to draw.
impl App {
    pub fn screen(&self) -> &Screen {
        self.screens.top()
    }

    /// What Esc would return to.
    pub fn screen_below(&self) -> &Screen {
        self.screens.below_top()
    }

    pub fn profile(&self) -> &Profile {
        self.context.profile()
    }

    pub fn clock(&self) -> Clock {
        self.context.clock
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// The share code or replay path of the last run that ended.
    pub fn last_code(&self) -> Option<&str> {
        self.context.last_code.as_deref()
    }

    /// The request for a second press, while it stands.
    pub fn prompt(&self) -> Option<&str> {
        self.second_press.as_ref().map(|second_press| second_press.prompt.as_str())
    }

    /// A code is shown with the mouse given back to the terminal, so that it can be selected.
    pub fn wants_mouse(&self) -> bool {
        self.profile().settings.mouse && !matches!(self.screen(), Screen::Share(_))
    }

    pub fn hovered(&self) -> MouseTarget {
        self.hovered
    }

    pub fn takes_text(&self) -> bool {
        self.screen().controller().takes_text()
    }

    /// As it applies on the screen on top.
    pub fn keymap(&self) -> Cow<'_, Keymap> {
        let keymap = &self.context.keymap;
        if self.takes_text() { Cow::Owned(keymap.for_text()) } else { Cow::Borrowed(keymap) }
    }

    /// The player's own keys, whatever is on screen.
    pub fn plain_keymap(&self) -> &Keymap {
        &self.context.keymap
    }

    /// The actions that work now.
    pub fn bindings(&self) -> Vec<Binding> {
        match self.screens.loading_since() {
            Some(_) => vec![keys::BACK.to("cancel"), keys::QUIT],
            None => self.screen().controller().bindings(),
        }
    }

    /// How long the player has been kept waiting, once that is long enough to say so.
    pub fn waited(&self) -> Option<Duration> {
        let waited = self.context.clock.elapsed - self.screens.loading_since()?;
        (waited >= PROGRESS_DELAY).then_some(waited)
    }

    /// How many levels have been tried for the one that the player waits for, if it is being climbed to.
    pub fn levels_tried(&self) -> u64 {
        self.screens.levels_tried()
    }

    /// How soon the screen changes by itself. `None` means not until a key or a task.
    pub fn next_frame(&self) -> Option<Duration> {
        let of_screen = match self.screens.loading_since() {
            Some(_) => Some(PROGRESS_DELAY / 3),
            None => self.screen().controller().next_frame(&self.context),
        };
        of_screen.into_iter().chain(self.time_to_second_press()).min()
    }
}
