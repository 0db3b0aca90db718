//! The settings that place a dungeon's oil, bridges and thief.

use super::error::{ReadError, quoted};
use super::grid_size::check_sides;
use super::level_settings::{LevelSetting, LevelSettings};
use crate::maze::{Cell, Direction, Spot};
use crate::modes::dungeon::{
    Bridge, Dungeon, Flask, MAX_BRIDGES, MAX_FLASKS, MAX_HOARDS_WITH_PIECES, MAX_OIL, MAX_SIDE_WITH_PIECES,
    Pieces,
};

const WITH_PIECES: &str = "a dungeon with oil, bridges or a thief";

/// The dungeon must have its treasure and its torch already.
pub(super) fn read(dungeon: &Dungeon, settings: &LevelSettings<'_>) -> Result<Pieces, ReadError> {
    let mut pieces = Pieces::default();
    for setting in settings.get_all("oil") {
        pieces.flasks.push(read_flask(setting, dungeon, &pieces.flasks)?);
    }
    for setting in settings.get_all("bridge") {
        pieces.bridges.push(read_bridge(setting, dungeon, &pieces.bridges)?);
    }
    pieces.thief = settings.get("thief").map(|setting| read_thief(setting, dungeon)).transpose()?;
    if pieces != Pieces::default() {
        check_sides(dungeon.course().grid(), MAX_SIDE_WITH_PIECES, WITH_PIECES)?;
        let hoards = dungeon.hoards().count();
        if hoards > MAX_HOARDS_WITH_PIECES {
            let cause = format!(
                "{hoards} caves hold treasure, but {WITH_PIECES} is limited to {MAX_HOARDS_WITH_PIECES}"
            );
            return Err(ReadError::new(cause));
        }
    }
    Ok(pieces)
}

fn read_flask(setting: &LevelSetting<'_>, dungeon: &Dungeon, earlier: &[Flask]) -> Result<Flask, ReadError> {
    const EXPECTED: &str = "oil is ROW,COL and the moves that it adds, such as 2,0 5";
    let (cave, [oil]) = read_place(setting, dungeon, EXPECTED)?;
    let oil = oil.parse().map_err(|_| setting.error_at(oil, EXPECTED))?;
    let cause = if dungeon.torch.is_none() {
        "oil needs a torch to burn in: add a line such as \"torch: 12\"".to_owned()
    } else if !(1..=MAX_OIL).contains(&oil) {
        "a flask of oil adds from 1 to 1,000,000 moves".to_owned()
    } else if cave == dungeon.course().start {
        "oil cannot lie at Start".to_owned()
    } else if dungeon.is_tunnel(cave) {
        "this is a tunnel, and only caves hold oil".to_owned()
    } else if earlier.iter().any(|flask| flask.cave == cave) {
        "this cave has a flask of oil already".to_owned()
    } else if earlier.len() == MAX_FLASKS {
        format!("a dungeon is limited to four ({MAX_FLASKS}) flasks of oil")
    } else {
        return Ok(Flask { cave, oil });
    };
    Err(setting.error(cause))
}

fn read_bridge(
    setting: &LevelSetting<'_>,
    dungeon: &Dungeon,
    earlier: &[Bridge],
) -> Result<Bridge, ReadError> {
    let (cell, [word]) = read_place(setting, dungeon, "a bridge is ROW,COL and N, E, S or W, such as 1,2 S")?;
    let unknown = || setting.error_at(word, format!("a bridge leads N, E, S or W, not {}", quoted(word)));
    let way = Direction::named(word).ok_or_else(unknown)?;
    let cause = match Bridge::on(&dungeon.course().maze, cell, way) {
        None => format!("no passage leads {} from here to be a bridge", way.name().to_lowercase()),
        Some(bridge) if earlier.contains(&bridge) => "this passage is a bridge already".to_owned(),
        Some(_) if earlier.len() == MAX_BRIDGES => {
            format!("a dungeon is limited to eight ({MAX_BRIDGES}) bridges")
        }
        Some(bridge) => return Ok(bridge),
    };
    Err(setting.error(cause))
}

fn read_thief(setting: &LevelSetting<'_>, dungeon: &Dungeon) -> Result<Cell, ReadError> {
    let (cell, []) = read_place(setting, dungeon, "the thief's place is ROW,COL, such as 2,0")?;
    let course = dungeon.course();
    if cell == course.start || course.is_goal(cell) || dungeon.worth(cell) > 0 {
        return Err(setting.error("the thief cannot begin at Start, at an End or on treasure"));
    }
    Ok(cell)
}

/// A location, and the `N` words after it. `expected` is the message for a value of any other shape.
pub(super) fn read_place<'a, const N: usize>(
    setting: &LevelSetting<'a>,
    dungeon: &Dungeon,
    expected: &str,
) -> Result<(Cell, [&'a str; N]), ReadError> {
    let words: Vec<&str> = setting.words().collect();
    let [row, col, rest @ ..] = &words[..] else { return Err(setting.error(expected)) };
    let (Ok(row), Ok(col), Ok(rest)) = (row.parse(), col.parse(), rest.try_into()) else {
        return Err(setting.error(expected));
    };
    let spot = Spot { row, col };
    let grid = dungeon.course().grid();
    let outside =
        || setting.error(format!("{spot} is outside the {grid} dungeon: rows and columns count from 0"));
    Ok((grid.find(spot).ok_or_else(outside)?, rest))
}

pub(super) fn write(dungeon: &Dungeon) -> String {
    let grid = dungeon.course().grid();
    let Pieces { flasks, bridges, thief } = dungeon.pieces();
    let flasks = flasks.iter().map(|flask| format!("oil: {} {}\n", grid.spot(flask.cave), flask.oil));
    let bridges = bridges.iter().map(|it| format!("bridge: {} {}\n", grid.spot(it.from), it.way.letter()));
    let thief = thief.map(|cell| format!("thief: {}\n", grid.spot(cell)));
    flasks.chain(bridges).chain(thief).collect()
}
