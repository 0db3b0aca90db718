//! The whole app with no terminal, no threads and a clock that moves only when told to.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use mazeward::formats::ReadOptions;
use mazeward::game::Move;
use mazeward::maze::Direction::{East, North, South, West};
use mazeward::maze::route::Finder;
use mazeward::modes::{Level, move_name};
use mazeward::session::{Game, Player, Source};
use mazeward::store::{Bookmark, Change, Folders, LevelFile, Profile, Store};
use mazeward::tui::input::{Gesture, Key, MouseTarget};
use mazeward::tui::screens::editor::Editor;
use mazeward::tui::screens::play::{self, PlayScreen};
use mazeward::tui::screens::viewer::Viewer;
use mazeward::tui::{self, App, Clock, DisplayOptions, Effect, FRAME, Hotspots, Input, Next, Screen};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

/// More than any menu of actions has.
const MOST_ACTIONS: usize = 50;

pub struct Driver {
    pub app: App,
    pub clock: Clock,
    pub has_quit: bool,
    pub clipboard: Option<String>,
    /// While this is `Some`, work is kept here and not done, as if a solver and the disk were slow.
    pub held_work: Option<Vec<Effect>>,
    held_write: Vec<Effect>,
    home: Rc<Home>,
}

/// What the copies of the game in one folder share.
struct Home {
    folder: Box<dyn AsRef<Path>>,
    next_seed: Cell<u64>,
    /// Each input takes a millisecond, since the last game played is told by its time.
    time_taken: Cell<Duration>,
}

impl Home {
    fn new(folder: impl AsRef<Path> + 'static, seed: u64) -> Rc<Self> {
        Rc::new(Self { folder: Box::new(folder), next_seed: seed.into(), time_taken: Cell::default() })
    }

    fn path(&self) -> &Path {
        (*self.folder).as_ref()
    }
}

impl Driver {
    pub fn new() -> Self {
        Self::with_files(&[])
    }

    pub fn in_folder(home: &Path, seed: u64) -> Self {
        Self::start(Home::new(PathBuf::from(home), seed), noon())
    }

    /// With the name and the text of each file in its home folder.
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        write_files(home.path(), files);
        Self::start(Home::new(home, 1), noon())
    }

    /// With some lines in `settings.toml`.
    pub fn with_settings(lines: &str) -> Self {
        Self::with_files(&[("settings.toml", &format!("version = 1\n{lines}\n"))])
    }

    /// With the name and the text of each file in its maps folder.
    pub fn with_maps(files: &[(&str, &str)]) -> Self {
        let driver = Self::new();
        write_files(&driver.home().join("maps"), files);
        driver.with_real_folders()
    }

    pub fn playing(level: Level) -> Self {
        Self::new().with_level(level)
    }

    /// With no colour, so that the board is text which a test can read.
    pub fn playing_in_glyphs(level: Level) -> Self {
        Self::with_settings("theme = \"colourless\"").with_level(level)
    }

    /// With no finder, perfect play is watched.
    pub fn watching(level: Level, finder: Option<Finder>) -> Self {
        Self::new()
            .opening(Next::load(move |loader| Ok(Box::new(Viewer::of_solving(level, finder, loader)?))))
    }

    pub fn with_level(self, level: Level) -> Self {
        self.opening(play::open(Source::Level(level)))
    }

    pub fn with_level_file(self, path: &Path) -> Self {
        self.opening(play::open(Source::File(LevelFile::named(path, ReadOptions::default()).unwrap())))
    }

    /// A copy of the level.
    pub fn editing(self, level: &Level) -> Self {
        self.opening(Editor::open_copy(level))
    }

    /// Another copy of the game, started now in the same home folder.
    pub fn another(&self) -> Self {
        Self::start(self.home.clone(), self.clock)
    }

    /// Quits this copy, and starts another.
    pub fn restarted(self) -> Self {
        _ = self.store().write_on_the_way_out();
        let (home, clock) = (self.home.clone(), self.clock);
        drop(self);
        Self::start(home, clock)
    }

    /// The app starts no write until `release_store`. It has one under way at a time, so keeping that back is enough.
    pub fn hold_store(&mut self) -> &mut Self {
        self.store().queue(Change::Bookmark(Bookmark::Choice { list: "unused".into(), item: String::new() }));
        self.held_write = self.app.update(Input::Wake, self.time());
        self
    }

    pub fn release_store(&mut self) -> &mut Self {
        let write = std::mem::take(&mut self.held_write);
        self.perform(write);
        self
    }

    fn start(home: Rc<Home>, clock: Clock) -> Self {
        let seed = home.next_seed.replace(home.next_seed.get() + 1);
        let mut player = Player::new(Store::new(Folders::under(home.path())), seed);
        // A temporary path would differ on every run.
        player.profile.folders = Folders::under("home");
        let app = App::new(player, clock);
        Self { app, clock, has_quit: false, clipboard: None, held_work: None, held_write: Vec::new(), home }
            .opening(Next::Stay)
    }

    /// For what uses the maps folder, which no snapshot may show.
    pub fn with_real_folders(mut self) -> Self {
        self.app.context.player.profile.folders = self.store().folders().clone();
        self
    }

    pub fn opening(mut self, next: Next) -> Self {
        let effects = self.app.open(next);
        self.perform(effects);
        self
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn profile(&self) -> &Profile {
        self.app.context.profile()
    }

    fn store(&self) -> &Store {
        &self.app.context.player.store
    }

    /// That of the next input.
    fn time(&self) -> Clock {
        self.home.time_taken.update(|taken| taken + Duration::from_millis(1));
        Clock { now: self.clock.now + self.home.time_taken.get(), ..self.clock }
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        let effects = self.app.update(input, self.time());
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
                (Effect::Copy(text), _) => self.clipboard = Some(text),
                (Effect::Quit, _) => self.has_quit = true,
            }
        }
        self.send(Input::Wake);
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
        self.app.point(gesture, target, self.time()).map(|effects| self.perform(effects)).is_some()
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
        tui::draw(&self.app, DisplayOptions::default(), &mut Buffer::empty(Rect::new(0, 0, 80, 24)))
    }

    /// From the menu of actions, with the arrows and Enter alone.
    #[track_caller]
    pub fn choose_action(&mut self, label: &str) -> &mut Self {
        self.press("Enter");
        let row = format!("▸ {label}");
        let is_found = (0..MOST_ACTIONS).any(|_| self.press("Down").has(&row));
        assert!(is_found, "{label:?} is no action:\n{}", self.screen());
        self.press("Enter")
    }

    /// Of the game on screen, up to now.
    pub fn moves(&self) -> String {
        mazeward::game::to_letters(self.game().history().moves())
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
        let moves = super::best_moves(&self.game().solved().level);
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

    /// The screen on top, which must be of this kind.
    #[track_caller]
    pub fn top<S: Screen>(&self) -> &S {
        self.app.screen().as_a().unwrap_or_else(|| panic!("another screen is on top:\n{}", self.screen()))
    }

    #[track_caller]
    pub fn game(&self) -> &Game {
        &self.top::<PlayScreen>().sitting.game
    }

    /// The move that the line under the board advises, if any.
    pub fn hint(&self) -> Option<Move> {
        let advice = self.top::<PlayScreen>().table.message.as_ref()?.text.strip_prefix("Hint: ")?;
        let words =
            |step| if step == Move::Wait { "wait".to_owned() } else { format!("go {}", move_name(step)) };
        Move::ALL.into_iter().find(|&step| advice.starts_with(&words(step)))
    }

    pub fn frame(&self, width: u16, height: u16, display: DisplayOptions) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        tui::draw(&self.app, display, &mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        text_of(&self.frame(80, 24, DisplayOptions::default()))
    }

    /// What is inside the board's frame.
    pub fn board(&self) -> String {
        let screen = self.screen();
        let rows = screen.lines().skip(1).take_while(|line| !line.starts_with('╰'));
        rows.flat_map(|line| line.chars().take(53).skip(1).chain(['\n'])).collect()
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

fn write_files(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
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
