//! Text to level and back, with a file for each form.

mod coin;
mod dragon;
mod dungeon;
mod ends;
mod error;
mod form;
mod lines;
mod micromouse;
mod moving_ai;
mod recognise;
mod settings;
mod share_code;
mod sheet;
mod text;
mod tile_maze;

pub use error::ReadError;
pub use share_code::{ShareCode, is_code_shaped};
pub use text::{decode, printable};

pub use self::dungeon::location_label;
use self::form::Form;
use self::recognise::{Layout, recognise};
use self::settings::Settings;
use crate::maze::{Cell, Spot};
use crate::modes::{Level, Puzzle};

/// What other people's mazes may leave unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub from: Option<Spot>,
    pub to: Option<Spot>,
    pub wall: Option<char>,
}

pub fn read_level(text: &str, options: ReadOptions) -> Result<Level, ReadError> {
    let lines = lines::split(text, options.wall.is_some())?;
    let mut layout = recognise(&lines, None);
    if options.wall.is_some() {
        if let Ok(other) = &layout
            && !other.form.is_tile_maze()
            && read_layout(other, options).is_ok()
        {
            return Err(ReadError::new(format!(
                "--wall is only for tile mazes, and this is {}",
                other.form.name()
            )));
        }
        layout = recognise(&lines, options.wall);
    }
    let layout = layout?;
    if layout.form.is_native() && (options.from.is_some() || options.to.is_some()) {
        let form = layout.form.name();
        return Err(ReadError::new(format!(
            "--from and --to are only for tile, micromouse and Moving AI mazes, and this is {form}"
        )));
    }
    read_layout(&layout, options)
}

fn read_layout(layout: &Layout<'_>, options: ReadOptions) -> Result<Level, ReadError> {
    let settings = Settings::read(layout)?;
    let puzzle = match &layout.form {
        Form::Coin => coin::read(layout)?.into(),
        Form::Dungeon => dungeon::read(layout, &settings)?.into(),
        Form::Dragon => dragon::read(layout, &settings)?.into(),
        Form::Tiles { wall } | Form::NamedWall { wall, .. } => {
            tile_maze::read(layout, *wall, options)?.into()
        }
        Form::Micromouse => micromouse::read(layout, options)?.into(),
        Form::MovingAi => moving_ai::read(layout, options)?.into(),
        Form::Bits => {
            return Err(ReadError::new(
                "in a grid of 0 and 1 either may be the wall: say which with --wall 1 or --wall 0",
            ));
        }
    };
    Ok(Level { puzzle, id: None, name: settings.text("name"), tip: settings.text("tip") })
}

/// A level file that reads back as the same level.
pub fn write_level(level: &Level) -> String {
    let (mut text, mut settings) = match &level.puzzle {
        Puzzle::Coin(_) => (String::new(), String::new()),
        Puzzle::Dungeon(dungeon) => (String::new(), dungeon::write_settings(dungeon)),
        Puzzle::Dragon(maze) => (dragon::write_header(maze), dragon::write_settings(maze)),
    };
    text += &draw(&level.puzzle, |_| None);
    for (name, value) in [("name", &level.name), ("tip", &level.tip)] {
        settings.extend(value.as_ref().map(|value| format!("{name}: {value}\n")));
    }
    if !settings.is_empty() {
        // A dungeon that does not wrap ends in a blank line of its own.
        text += if text.ends_with("\n\n") { "" } else { "\n" };
        return text + &settings;
    }
    text.truncate(text.trim_end().len());
    text + "\n"
}

/// A puzzle's grid in its native form. Where `mark` gives a character, it replaces the cell's own.
pub fn draw(puzzle: &Puzzle, mark: impl Fn(Cell) -> Option<char>) -> String {
    match puzzle {
        Puzzle::Coin(maze) => coin::draw(maze, mark),
        Puzzle::Dungeon(dungeon) => dungeon::draw(dungeon, mark),
        Puzzle::Dragon(maze) => dragon::draw(maze, mark),
    }
}

/// A puzzle's grid with `+` on each cell of a path but the start and the goal.
pub fn draw_path(puzzle: &Puzzle, path: impl IntoIterator<Item = Cell>) -> String {
    let course = puzzle.course();
    let mut is_marked = vec![false; course.grid().area()];
    for cell in path {
        is_marked[cell] = cell != course.start && !course.is_goal(cell);
    }
    // A dragon maze's pieces stay in view, since the route makes no sense without them.
    let is_piece = |cell| match puzzle {
        Puzzle::Dragon(maze) => dragon::is_piece(maze, cell),
        _ => false,
    };
    draw(puzzle, |cell| (is_marked[cell] && !is_piece(cell)).then_some('+'))
}
