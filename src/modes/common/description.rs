//! A position in sentences, for a player who cannot see the board.

use super::english::{count, listed};
use super::piece::Piece;
use crate::game::{Playthrough, Position, Rules};
use crate::maze::route::{Flood, Flow};
use crate::maze::{Cell, Course, Direction, Grid};

/// A large level has more pieces than anyone could listen to.
pub(crate) const MOST_LISTED: usize = 100;

pub trait Description: Rules {
    /// The rows of its game's table that this level has, in the table's order.
    fn kinds_of_piece(&self) -> Vec<&'static Piece>;

    /// What to do. It speaks of a limit on moves only if this level has one.
    fn task(&self) -> String;

    /// The task, and then the rule of each piece, a line each.
    fn rules_in_brief(&self) -> String {
        let mut lines = vec![self.task()];
        lines.extend(self.kinds_of_piece().into_iter().filter_map(Piece::whole_rule));
        lines.join("\n")
    }

    /// What the marks of [`Self::map_marks`] and of the level file mean.
    fn map_key(&self) -> String;

    /// The turns or the light that are left, where there is a limit.
    fn moves_left(&self, position: Position<'_, Self::State>) -> Option<u32>;

    /// The cells where something has been taken or smashed, in any order. A dragon maze's key is not among them.
    fn used_up(&self, position: Position<'_, Self::State>) -> Vec<Cell>;

    /// A sentence or two, for after every move: who else is where, the ways on, and the time left.
    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String;

    /// Every piece, a line each.
    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<String>;

    /// What stands on each cell now, where that is not what the level file has. The player is drawn over it.
    fn map_marks(&self, position: Position<'_, Self::State>) -> impl Fn(Cell) -> Option<char>;
}

/// Such as "2 north and 1 east".
pub(crate) fn offset(grid: Grid, from: Cell, to: Cell) -> String {
    let from = grid.spot(from);
    let to = grid.spot(to);
    let vertical = if to.row < from.row { "north" } else { "south" };
    let horizontal = if to.col < from.col { "west" } else { "east" };
    let legs = [(from.row.abs_diff(to.row), vertical), (from.col.abs_diff(to.col), horizontal)];
    let legs: Vec<String> =
        legs.iter().filter(|(gap, _)| *gap > 0).map(|(gap, way)| format!("{gap} {way}")).collect();
    if legs.is_empty() { "here".to_owned() } else { listed(&legs) }
}

/// Such as "east 2 steps; west 1 step", unless all are shut. `describe` gives `None` for a way that is shut.
pub(crate) fn each_way(describe: impl Fn(Direction) -> Option<String>) -> Option<String> {
    let named = |way: Direction| Some(format!("{} {}", way.name().to_lowercase(), describe(way)?));
    let ways: Vec<String> = Direction::ALL.into_iter().filter_map(named).collect();
    (!ways.is_empty()).then(|| ways.join("; "))
}

/// The same, as a sentence about the player's own place.
pub(crate) fn ways_on(describe: impl Fn(Direction) -> Option<String>) -> String {
    each_way(describe).map_or_else(|| "There is no way on.".to_owned(), |ways| format!("Ways on: {ways}."))
}

/// Says where each of some things is and how far it is on foot, nearest first.
///
/// `name` gives the start of a sentence, such as "The key", for each cell that holds one.
pub(crate) fn locate(
    course: &Course,
    player: Cell,
    is_barred: impl Fn(Cell) -> bool,
    name: impl Fn(Cell) -> Option<String>,
) -> Vec<String> {
    let grid = course.grid();
    let mut walks = vec![None; grid.area()];
    let mut flood = Flood::new(&course.maze);
    flood.run(&[player], &mut (), |cell, walk| {
        walks[cell] = Some(walk);
        if course.is_goal(cell) || (walk > 0 && is_barred(cell)) { Flow::Skip } else { Flow::Spread }
    });
    let mut things: Vec<(Cell, String)> =
        (0..grid.area()).filter_map(|cell| Some((cell, name(cell)?))).collect();
    // Goals come first, so that no amount of treasure crowds them out.
    things.sort_by_key(|&(cell, _)| (!course.is_goal(cell), walks[cell].unwrap_or(u32::MAX)));

    let mut lines = Vec::new();
    for (cell, name) in things.iter().take(MOST_LISTED) {
        let place = format!("{name} is at {}, {}", grid.spot(*cell), offset(grid, player, *cell));
        lines.push(match walks[*cell] {
            None => format!("{place}, with no open way to it."),
            Some(0) => format!("{place}."),
            Some(walk) => {
                let first = flood.route_to(*cell)[0].name().to_lowercase();
                format!("{place}: a walk of {} that starts {first}.", count(walk, "step"))
            }
        });
    }
    if things.len() > MOST_LISTED {
        lines.push(format!("There are {} more, further off.", things.len() - MOST_LISTED));
    }
    lines
}
