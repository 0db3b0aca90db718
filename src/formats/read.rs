//! Text to level.

use super::error::ReadError;
use super::file_line::{FileLine, LineKind};
use super::file_sections::FileSections;
use super::level_settings::LevelSettings;
use super::notation::Notation;
use super::options::ReadOptions;
use super::recognise::recognise;
use super::split::split_lines;
use super::{coin, dragon, dungeon, micromouse, moving_ai, tile_maze};
use crate::modes::{Level, Puzzle};

pub fn read_level(text: &str, options: ReadOptions) -> Result<Level, ReadError> {
    let lines = split_lines(text, options.wall.is_some())?;
    if options.wall.is_some() {
        check_wall_option_applies(&lines, options)?;
    }
    let sections = recognise(&lines, options.wall)?;
    if sections.notation.is_native() && (options.from.is_some() || options.to.is_some()) {
        let notation = sections.notation.name();
        return Err(ReadError::new(format!(
            "--from and --to are only for tile, micromouse and Moving AI mazes, and this is {notation}"
        )));
    }
    read_sections(&sections, options)
}

/// Whether a file is in one of the game's own notations and has no notes, so that writing it again loses nothing.
pub fn holds_only_a_level(text: &str) -> bool {
    let Ok(lines) = split_lines(text, false) else { return false };
    let is_no_note = |line: &FileLine<'_>| line.kind == LineKind::Blank || line.is_size_line();
    recognise(&lines, None)
        .is_ok_and(|sections| sections.notation.is_native() && sections.above.iter().all(is_no_note))
}

/// With a named wall almost anything passes for a tile maze, so a sound level of another kind is refused.
fn check_wall_option_applies(lines: &[FileLine<'_>], options: ReadOptions) -> Result<(), ReadError> {
    if let Ok(sections) = recognise(lines, None)
        && !sections.notation.is_tile_maze()
        && read_sections(&sections, options).is_ok()
    {
        let notation = sections.notation.name();
        return Err(ReadError::new(format!("--wall is only for tile mazes, and this is {notation}")));
    }
    Ok(())
}

fn read_sections(sections: &FileSections<'_>, options: ReadOptions) -> Result<Level, ReadError> {
    let settings = LevelSettings::read(sections)?;
    let puzzle: Puzzle = match &sections.notation {
        Notation::Coin => coin::read(sections)?.into(),
        Notation::Dungeon => dungeon::read(sections, &settings)?.into(),
        Notation::Dragon => dragon::read(sections, &settings)?.into(),
        Notation::Tiles { wall } | Notation::NamedWall { wall, .. } => {
            tile_maze::read(sections, *wall, options)?.into()
        }
        Notation::Micromouse => micromouse::read(sections, options)?.into(),
        Notation::MovingAi => moving_ai::read(sections, options)?.into(),
        Notation::ZerosAndOnes => {
            return Err(ReadError::new(
                "in a grid of 0 and 1 either may be the wall: say which with --wall 1 or --wall 0",
            )
            .asking_for_an_option());
        }
    };
    let [name, tip, author] = ["name", "tip", "author"].map(|name| settings.text(name));
    Ok(Level { name, tip, author, ..Level::new(puzzle) })
}
