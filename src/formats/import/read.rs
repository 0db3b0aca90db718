//! A file from outside to a level.

use super::endpoints::ReadOptions;
use super::forms::tile_maze::{self, Wall, explain_no_grid};
use super::forms::{brackets, drawn, hex, moving_ai, own, picture};
use super::near_misses::check_is_no_near_miss;
use super::notation::Notation;
use super::recognise::recognise;
use super::sections::{FileSections, split_lines};
use super::solved::{ROUTE_MARK, check_is_not_a_solution};
use crate::formats::error::ReadError;
use crate::formats::lines::FileLine;
use crate::formats::native::level::read_level;
use crate::formats::text::decode;
use crate::modes::{Level, Puzzle};

/// A picture, or text.
pub fn import_bytes(bytes: &[u8], options: ReadOptions) -> Result<Level, ReadError> {
    if bytes.starts_with(picture::SIGNATURE) {
        picture::read(bytes, options).map(Level::new)
    } else {
        import_text(&decode(bytes), options)
    }
}

/// A file that is just as the game writes it is never guessed at.
pub fn import_text(text: &str, options: ReadOptions) -> Result<Level, ReadError> {
    if options == ReadOptions::default()
        && let Ok(level) = read_level(text)
    {
        return Ok(level);
    }
    check_is_no_near_miss(text)?;
    read_text(text, options).map_err(|error| {
        if is_binary(text) {
            return ReadError::unknown_form();
        }
        // `--wall` is suggested only once it is known to get further.
        error.suggesting_a_wall_if(|wall| {
            let with_wall =
                read_text(text, ReadOptions { wall: Some(wall.into()), ..ReadOptions::default() });
            lacks_only_its_ends(&with_wall)
        })
    })
}

fn is_binary(text: &str) -> bool {
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    controls > 2 && 20 * controls > text.len()
}

fn lacks_only_its_ends(read: &Result<Level, ReadError>) -> bool {
    read.as_ref().err().is_none_or(ReadError::asks_for_an_option)
}

fn read_text(text: &str, options: ReadOptions) -> Result<Level, ReadError> {
    if let Some(maze) = brackets::read(text, options) {
        return maze.map(Level::new);
    }
    let lines = split_lines(text, options.wall.is_some())?;
    if !options.wall.is_some_and(|walls| walls.contains(ROUTE_MARK)) {
        let is_a_level =
            |sections: &FileSections<'_>| read_sections(sections, ReadOptions::default()).is_ok();
        check_is_not_a_solution(&lines, options.wall.is_some(), is_a_level)?;
    }
    if options.wall.is_some() {
        check_wall_option_applies(&lines, options)?;
    }
    let sections = recognise(&lines, options.wall)?.ok_or_else(|| explain_no_grid(&lines))?;
    let level = read_sections(&sections, options);
    if level.is_err() && options.wall.is_none() && sections.is_a_scrap() {
        return Err(explain_no_grid(&lines));
    }
    if sections.notation.is_native() && (options.from.is_some() || options.to.is_some()) {
        let notation = sections.notation.name();
        return Err(ReadError::new(format!(
            "--from and --to are only for other people's mazes, and this is {notation}"
        )));
    }
    level
}

/// With a named wall almost anything passes for a tile maze, so a level of another kind is refused.
fn check_wall_option_applies(lines: &[FileLine<'_>], options: ReadOptions) -> Result<(), ReadError> {
    let Ok(Some(sections)) = recognise(lines, None) else { return Ok(()) };
    let is_of_another_kind = match sections.notation {
        Notation::Tiles { .. } | Notation::NamedWall { .. } | Notation::Digits => false,
        Notation::MovingAi => true,
        Notation::Drawn => !sections.is_a_scrap(),
        Notation::Hex => lacks_only_its_ends(&read_sections(&sections, ReadOptions::default())),
        Notation::Coin | Notation::Dungeon | Notation::Dragon => read_sections(&sections, options).is_ok(),
    };
    if is_of_another_kind {
        let notation = sections.notation.name();
        return Err(ReadError::new(format!("--wall is only for tile mazes, and this is {notation}")));
    }
    Ok(())
}

fn read_sections(sections: &FileSections<'_>, options: ReadOptions) -> Result<Level, ReadError> {
    let settings = sections.settings()?;
    let puzzle: Puzzle = match sections.notation {
        Notation::Coin => own::read_coin_maze(sections, &settings)?.into(),
        Notation::Dungeon => own::read_dungeon(sections, &settings)?.into(),
        Notation::Dragon => own::read_dragon_maze(sections, &settings)?.into(),
        Notation::Tiles { wall } => tile_maze::read(sections, Wall::Known(wall), options)?.into(),
        Notation::NamedWall { walls, .. } => tile_maze::read(sections, Wall::Named(walls), options)?.into(),
        Notation::Digits => return Err(tile_maze::explain_digits(sections)),
        Notation::Drawn => drawn::read(sections, options)?.into(),
        Notation::Hex => hex::read(sections, options)?.into(),
        Notation::MovingAi => moving_ai::read(sections, options)?.into(),
    };
    Ok(settings.level_of(puzzle))
}
