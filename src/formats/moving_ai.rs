//! Moving AI benchmark maps. They open as dragon mazes with no dragon or key.

use super::ends::Ends;
use super::lines::common_width;
use super::recognise::Layout;
use super::sheet::Sheet;
use super::{ReadError, ReadOptions, tile_maze};
use crate::maze::MAX_SIDE;
use crate::modes::dragon::{DragonMaze, Tile};

pub(super) fn read(layout: &Layout<'_>, options: ReadOptions) -> Result<DragonMaze, ReadError> {
    let stated = |name: &'static str| {
        let line = layout
            .above
            .iter()
            .rev()
            .find(|line| line.words().next().is_some_and(|word| word.eq_ignore_ascii_case(name)));
        let line = line.ok_or_else(|| ReadError::new(format!("the Moving AI header has no {name} line")))?;
        match line.words().nth(1).and_then(|word| word.parse::<usize>().ok()) {
            Some(size @ 1..=MAX_SIDE) => Ok((name, line, size)),
            _ => Err(line.error(format!("{name} must be from 1 to 1,024, the limit of a grid"))),
        }
    };
    let header = [stated("height")?, stated("width")?];
    let sheet = Sheet::verbatim(layout.rows)?;
    common_width(layout.rows.iter().map(|line| (line, line.length())), "characters")?;
    for ((name, line, size), found) in header.into_iter().zip([sheet.grid.rows, sheet.grid.cols]) {
        if size != found {
            return Err(line.error(format!("the header gives a {name} of {size}, but the grid's is {found}")));
        }
    }
    let tiles =
        sheet.tiles().map(|letter| if matches!(letter, '.' | 'G' | 'S') { Tile::Floor } else { Tile::Wall });
    tile_maze::build(sheet.grid, tiles.collect(), Ends::new(options))
}
