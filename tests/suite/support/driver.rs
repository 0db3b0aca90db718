//! The whole app with no terminal, no threads and a clock that moves only when told to.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use mazeward::app::keys::Key;
use mazeward::app::screens::play::PlayScreen;
use mazeward::app::{App, Clock, Effect, FRAME, Gesture, Input, MouseTarget, Screen, ScreenRequest};
use mazeward::maze::Direction::{East, North, South, West};
use mazeward::modes::Level;
use mazeward::store::{Folders, Profile, Store, StoreRequest};
use mazeward::ui::{self, DisplayOptions, Hotspots};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

pub struct Driver {
    pub app: App,
    pub clock: Clock,
    pub has_quit: bool,
    pub clipboard: Option<String>,
    /// While this is `Some`, work is kept here and not done, as if a solver were slow.
    pub held_work: Option<Vec<Effect>>,
    /// While this is `Some`, requests wait here, as if the disk were slow.
    held_requests: Option<Vec<StoreRequest>>,
    store: Store,
    home: Rc<dyn AsRef<Path>>,
    /// Of the latest copy in this home folder.
    last_seed: Rc<Cell<u64>>,
}

impl Driver {
    pub fn new() -> Self {
        Self::start(Rc::new(TempDir::new().unwrap()), Rc::new(Cell::new(1)), noon())
    }

    pub fn in_folder(home: &Path, seed: u64) -> Self {
        Self::start(Rc::new(home.to_owned()), Rc::new(Cell::new(seed)), noon())
    }

    /// With some lines in `settings.toml`.
    pub fn with_settings(lines: &str) -> Self {
        let home = TempDir::new().unwrap();
        std::fs::write(home.path().join("settings.toml"), format!("version = 1\n{lines}\n")).unwrap();
        Self::start(Rc::new(home), Rc::new(Cell::new(1)), noon())
    }

    /// With the name and the text of each file in its maps folder.
    pub fn with_maps(files: &[(&str, &str)]) -> Self {
        let driver = Self::new();
        for (name, text) in files {
            let path = driver.home().join("maps").join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        driver.with_real_folders()
    }

    pub fn playing(level: Level) -> Self {
        Self::new().with_level(level)
    }

    pub fn with_level(self, level: Level) -> Self {
        self.opening(ScreenRequest::NewGame(level, None))
    }

    /// Another copy of the game, started now in the same home folder.
    pub fn another(&self) -> Self {
        self.last_seed.set(self.last_seed.get() + 1);
        Self::start(self.home.clone(), self.last_seed.clone(), self.clock)
    }

    /// Ends this copy, and starts another. As in the real program, the store finishes but the screen hears no more.
    pub fn restarted(mut self) -> Self {
        self.store.serve(self.held_requests.take().unwrap_or_default());
        let Self { store, home, last_seed, clock, .. } = self;
        drop(store);
        last_seed.set(last_seed.get() + 1);
        Self::start(home, last_seed, clock)
    }

    /// The store does nothing until `release_store` or `restarted`.
    pub fn hold_store(&mut self) -> &mut Self {
        self.held_requests = Some(Vec::new());
        self
    }

    pub fn release_store(&mut self) -> &mut Self {
        self.store.serve(self.held_requests.take().unwrap_or_default());
        self.send(Input::Wake)
    }

    fn start(home: Rc<dyn AsRef<Path>>, last_seed: Rc<Cell<u64>>, clock: Clock) -> Self {
        let mut store = Store::new(Folders::under((*home).as_ref()));
        // The app only shows these paths, and a temporary one would differ on every run.
        let profile = Profile { folders: Folders::under("home"), ..store.profile() };
        let app = App::new(profile, last_seed.get(), clock);
        let mut driver = Self {
            app,
            clock,
            has_quit: false,
            clipboard: None,
            held_work: None,
            held_requests: None,
            store,
            home,
            last_seed,
        };
        driver.app.set_window(24, 80, ui::tiles_in_window(Size::new(80, 24)));
        let notices = driver.store.take_notices();
        driver.send(Input::Notices(notices));
        driver
    }

    /// For what looks in the maps folder, which no snapshot may show.
    pub fn with_real_folders(mut self) -> Self {
        self.app = App::new(self.store.profile(), self.last_seed.get(), self.clock);
        self
    }

    pub fn opening(mut self, request: ScreenRequest) -> Self {
        let effects = self.app.open(request);
        self.perform(effects);
        self
    }

    pub fn home(&self) -> &Path {
        (*self.home).as_ref()
    }

    pub fn send(&mut self, message: Input) -> &mut Self {
        let effects = self.app.update(message, self.clock);
        self.perform(effects);
        self
    }

    pub fn perform(&mut self, effects: Vec<Effect>) {
        if effects.is_empty() {
            return;
        }
        for effect in effects {
            match (effect, &mut self.held_work) {
                (work @ Effect::Work(_), Some(held)) => held.push(work),
                (Effect::Work(work), None) => work(),
                (Effect::Store(request), _) => match &mut self.held_requests {
                    Some(held) => held.push(request),
                    None => self.store.serve(vec![request]),
                },
                (Effect::Copy(text), _) => self.clipboard = Some(text),
                (Effect::Quit, _) => self.has_quit = true,
            }
        }
        let notices = self.store.take_notices();
        self.send(Input::Notices(notices));
    }

    /// Does some work that was held, even while new work is still held.
    pub fn do_work(effect: Effect) {
        if let Effect::Work(work) = effect {
            work();
        }
    }

    /// Keys by name, such as `Enter Shift+Right u`. Any other word is typed a letter at a time.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            let arrow = |name| {
                ["Up", "Right", "Down", "Left"]
                    .iter()
                    .position(|&it| it == name)
                    .map(|way| [North, East, South, West][way])
            };
            let key = match name {
                "Enter" => Some(Key::Enter),
                "Esc" => Some(Key::Esc),
                "Tab" => Some(Key::Tab),
                "Space" => Some(Key::Char(' ')),
                "Home" => Some(Key::Home),
                "End" => Some(Key::End),
                "Backspace" => Some(Key::Backspace),
                "Delete" => Some(Key::Delete),
                _ if name.starts_with("Ctrl-") => Key::named(name),
                _ => name
                    .strip_prefix("Shift+")
                    .and_then(arrow)
                    .map(Key::ShiftArrow)
                    .or(arrow(name).map(Key::Arrow)),
            };
            for key in key.map_or_else(|| name.chars().map(Key::Char).collect(), |key| vec![key]) {
                self.send(Input::Key(key));
                // A finger pauses between presses, which is how they are told from a held key.
                if self.app.prompt().is_some() {
                    self.wait(0.2);
                }
            }
        }
        self
    }

    /// As a terminal sends it: a press, a pause, and then many in a row.
    pub fn hold(&mut self, key: Key) -> &mut Self {
        self.send(Input::Key(key)).wait(0.5);
        for _ in 0..20 {
            self.send(Input::Key(key)).wait(0.04);
        }
        self.wait(1.0)
    }

    /// Returns false if it changed nothing.
    pub fn point(&mut self, gesture: Gesture, target: MouseTarget) -> bool {
        self.app.point(gesture, target, self.clock).map(|effects| self.perform(effects)).is_some()
    }

    /// Clicks some text where it stands furthest left.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        self.point(Gesture::Click, self.target_of(text));
        self
    }

    #[track_caller]
    pub fn target_of(&self, text: &str) -> MouseTarget {
        self.hotspots().at(place_of(text, &self.screen())).unwrap()
    }

    pub fn hotspots(&self) -> Hotspots {
        ui::draw(&self.app, DisplayOptions::default(), &mut Buffer::empty(Rect::new(0, 0, 80, 24)))
    }

    /// From the menu of actions, with the arrows and Enter alone.
    #[track_caller]
    pub fn choose_action(&mut self, label: &str) -> &mut Self {
        self.press("Enter");
        let Screen::Actions(menu) = self.app.screen() else { panic!("no menu opened:\n{}", self.screen()) };
        let place = menu.entries.iter().position(|entry| entry.label == label).expect(label);
        self.press(&"Down ".repeat(place)).press("Enter")
    }

    /// Of the game on screen, up to now.
    pub fn moves(&self) -> String {
        mazeward::game::to_letters(self.play().game.history().moves())
    }

    /// Moves as the rules spell them, such as `NNEZS`.
    pub fn walk(&mut self, moves: &str) -> &mut Self {
        for letter in moves.chars() {
            self.press(["Up", "Right", "Down", "Left", "Space"]["NESWZ".find(letter).unwrap()]);
        }
        self
    }

    /// Plays the level on screen perfectly, from its start.
    pub fn solve(&mut self) -> &mut Self {
        let moves = super::best_moves(&self.play().game.solved().level);
        self.walk(&moves)
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.to_owned()))
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds / FRAME.as_secs_f64()) as u32 {
            self.clock.elapsed += FRAME;
            self.send(Input::Wake);
        }
        self
    }

    pub fn play(&self) -> &PlayScreen {
        let Screen::Play(play) = self.app.screen() else {
            panic!("no game is on screen:\n{}", self.screen())
        };
        play
    }

    pub fn frame(&self, width: u16, height: u16, display: DisplayOptions) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        ui::draw(&self.app, display, &mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        text_of(&self.frame(80, 24, DisplayOptions::default()))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "{text:?} is not on screen:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} is on screen:\n{}", self.screen());
        self
    }

    /// Any run of spaces and borders counts as one space.
    fn has(&self, text: &str) -> bool {
        self.screen().replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }
}

fn noon() -> Clock {
    Clock { elapsed: Duration::ZERO, now: "2026-12-25T12:00:00Z".parse().unwrap() }
}

#[track_caller]
pub fn place_of(text: &str, screen: &str) -> Position {
    let in_line =
        |(y, line): (u16, &str)| Some(Position { x: line[..line.find(text)?].chars().count() as u16, y });
    (0..)
        .zip(screen.lines())
        .filter_map(in_line)
        .min_by_key(|place| place.x)
        .unwrap_or_else(|| panic!("{text:?} is not on screen:\n{screen}"))
}

pub fn text_of(buffer: &Buffer) -> String {
    let row = |cells: &[ratatui::buffer::Cell]| cells.iter().map(|cell| cell.symbol()).collect::<String>();
    buffer
        .content
        .chunks(buffer.area.width.max(1).into())
        .map(|cells| row(cells).trim_end().to_owned() + "\n")
        .collect()
}
