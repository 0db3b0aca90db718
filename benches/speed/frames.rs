//! From a key to the bytes of its frame: the update, the drawing, the difference and its escape codes.

use std::time::Duration;

use mazeward::game::{Cancel, Cores, Move, Rung};
use mazeward::maze::Direction;
use mazeward::maze::route::Finder;
use mazeward::modes::dragon::{DragonMaze, Tile};
use mazeward::modes::{Difficulty, Level, LevelId, Mode};
use mazeward::session::{Player, Source};
use mazeward::store::{Folders, Store};
use mazeward::tui::input::keys::Key;
use mazeward::tui::screens::play;
use mazeward::tui::screens::viewer::Viewer;
use mazeward::tui::{self, DisplayOptions};
use mazeward::tui::{App, Clock, Effect, FRAME, Input, Next};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::{Terminal, TerminalOptions, Viewport};
use tempfile::TempDir;

use crate::search::{GRID, floor};
use crate::{millis, percentile};

const KEYS: usize = 600;
const TRUE_COLOUR: DisplayOptions = DisplayOptions { true_colour: true, no_colour: false, ascii: false };

pub fn key_to_frame() {
    let id = |difficulty, seed| Mode::ALL.map(|mode| LevelId { mode, difficulty, seed }.level());
    let plays = on_the_top_rung()
        .into_iter()
        .chain(id(Difficulty::Hard, 7))
        .chain(id(Difficulty::Expert, 6))
        .chain([large_maze()])
        .map(|level| (level.title(), perfect_keys(&level), level, None));
    let scrubbing = [vec![Key::Home], vec![Key::PageDown; 10], vec![Key::Arrow(Direction::West); 9]].concat();
    let watch =
        |finder: Finder| (format!("{} on it", finder.title()), scrubbing.clone(), large_maze(), Some(finder));
    let cases: Vec<_> = plays.chain([Finder::Robot, Finder::Bfs].map(watch)).collect();
    for area in [Rect::new(0, 0, 80, 24), Rect::new(0, 0, 200, 60)] {
        let baseline = percentile(&frame_times(area, Duration::ZERO, repaint), 50);
        println!("  {} x {}: ratatui alone repaints every cell in {baseline:.2} ms", area.width, area.height);
        for (name, keys, level, finder) in &cases {
            let (mut app, _home) = opened(match *finder {
                Some(finder) => Next::show(Viewer::of_search(level.clone(), finder)),
                None => play::open(Source::Level(level.clone())),
            });
            let times = frame_times(area, Duration::ZERO, |frame, buffer| {
                // Its effects are dropped: they run on other threads.
                app.update(Input::Key(keys[frame % keys.len()]), clock());
                tui::draw(&app, TRUE_COLOUR, buffer);
            });
            let (median, slow) = (percentile(&times, 50), percentile(&times, 99));
            println!(
                "    {name:25}median {median:.2} ms ({:.1}x that), 99th percentile {slow:.2} ms",
                median / baseline
            );
        }
    }
}

/// What a move of perfect play sends at 80 x 24, with all of its animation.
pub fn bytes_of_a_move() {
    let area = Rect::new(0, 0, 80, 24);
    let on_lowest_rung = Mode::ALL.map(|mode| on_rung(mode, Rung::LOWEST));
    for level in on_lowest_rung.into_iter().chain(on_the_top_rung()) {
        let (mut app, _home) = opened(play::open(Source::Level(level.clone())));
        let (mut clock, mut shown) = (clock(), Buffer::empty(area));
        let mut kilobytes_of_a_frame = |app: &App| {
            let (mut frame, mut bytes) = (Buffer::empty(area), Vec::new());
            tui::draw(app, TRUE_COLOUR, &mut frame);
            CrosstermBackend::new(&mut bytes)
                .draw(shown.diff(&frame).into_iter())
                .expect("a Vec can be written");
            shown = frame;
            bytes.len() as f64 / 1000.0
        };
        let whole = kilobytes_of_a_frame(&app);
        let keys = perfect_keys(&level);
        let play = |&key| {
            app.update(Input::Key(key), clock);
            let mut sent = kilobytes_of_a_frame(&app);
            while let Some(wait) = app.next_frame().filter(|&wait| wait <= FRAME) {
                clock.elapsed += wait;
                app.update(Input::Wake, clock);
                sent += kilobytes_of_a_frame(&app);
            }
            sent
        };
        let moves: Vec<f64> = keys[..keys.len() / 2].iter().map(play).collect();
        let (median, most) = (percentile(&moves, 50), moves.iter().copied().fold(0.0, f64::max));
        println!(
            "  {:22}median {median:.0} KB, most {most:.0} KB ({:.1}x the first frame)",
            level.title(),
            most / whole
        );
    }
}

fn on_the_top_rung() -> [Level; 3] {
    Mode::ALL.map(|mode| on_rung(mode, Rung::HIGHEST))
}

fn on_rung(mode: Mode, rung: Rung) -> Level {
    let puzzle = mode.climb_to(rung, 3, Cores::All, &Cancel::default()).expect("nothing cancels it");
    Level { name: Some(format!("{}, rung {rung}", mode.name())), ..Level::new(puzzle) }
}

/// The `pause` between two frames is not timed.
pub fn frame_times(area: Rect, pause: Duration, mut paint: impl FnMut(usize, &mut Buffer)) -> Vec<f64> {
    let options = TerminalOptions { viewport: Viewport::Fixed(area) };
    let mut terminal =
        Terminal::with_options(CrosstermBackend::new(Vec::new()), options).expect("a Vec can be written");
    let time = |frame| {
        std::thread::sleep(pause);
        millis(|| terminal.draw(|it| paint(frame, it.buffer_mut())).is_ok())
    };
    (0..KEYS).map(time).collect()
}

fn repaint(frame: usize, buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.set_char('x').set_bg(Color::Indexed(frame as u8));
    }
}

pub fn clock() -> Clock {
    Clock { elapsed: Duration::ZERO, now: jiff::Timestamp::UNIX_EPOCH }
}

/// With the home folder that it writes to.
pub fn opened(opening: Next) -> (App, TempDir) {
    let home = TempDir::new().expect("a folder can be made");
    let mut app = App::new(Player::new(Store::new(Folders::under(home.path())), 1), clock());
    let mut effects = app.open(opening);
    while !effects.is_empty() {
        for effect in effects {
            if let Effect::Work(work) = effect {
                work();
            }
        }
        effects = app.update(Input::Wake, clock());
    }
    (app, home)
}

/// Perfect play, and then all of it undone.
fn perfect_keys(level: &Level) -> Vec<Key> {
    let moves =
        level.puzzle.solve(&Cancel::default()).plan().map(|plan| plan.moves.clone()).unwrap_or_default();
    let key = |step: &Move| step.direction().map_or(Key::Char(' '), Key::Arrow);
    moves.iter().map(key).chain(moves.iter().map(|_| Key::Char('u'))).collect()
}

fn large_maze() -> Level {
    let mut tiles: Vec<Tile> =
        floor(1).into_iter().map(|is_floor| if is_floor { Tile::Floor } else { Tile::Wall }).collect();
    tiles[GRID.cell(509, 509)] = Tile::Exit;
    Level {
        name: Some("a 512 x 512 maze".to_owned()),
        ..Level::new(DragonMaze::new(GRID, tiles, GRID.cell(1, 1)))
    }
}
