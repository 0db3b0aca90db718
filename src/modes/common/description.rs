//! A position in sentences, for a player who cannot see the board.

use std::ops::Range;

use super::english::{count, listed};
use super::piece::Piece;
use super::words::move_name;
use crate::game::{Move, Playthrough, Position, Rules, Tally};
use crate::maze::route::{Flood, Flow};
use crate::maze::{Cell, Course, Direction, Grid, Spot};

/// A large level has more pieces than anyone could listen to.
pub(crate) const MOST_LISTED: usize = 100;
/// The most things of a kind that a short answer names.
const MOST_IN_SHORT: usize = 4;

/// One thing that a player can ask to hear about.
pub struct Topic {
    /// The words that ask for it. The first is the one that is offered.
    pub names: &'static [&'static str],
    /// What the situation says of it already. Only an answer about this topic alone repeats that.
    pub lead: Option<String>,
    pub lines: Vec<String>,
    /// What a short answer says in their place, where it has no room for them.
    pub gist: Vec<String>,
}

impl Topic {
    pub fn new(names: &'static [&'static str], lines: impl IntoIterator<Item = String>) -> Self {
        Self { names, lead: None, lines: Vec::from_iter(lines), gist: Vec::new() }
    }

    pub fn in_short(self, gist: impl IntoIterator<Item = String>) -> Self {
        Self { gist: Vec::from_iter(gist), ..self }
    }

    pub(crate) fn led_by(self, lead: Option<String>) -> Self {
        Self { lead, ..self }
    }

    pub(crate) fn first_line_in_short(self) -> Self {
        let first = self.lines.first().cloned();
        self.in_short(first)
    }
}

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

    /// All that the board shows of this level, what matters most first. It asks no solver.
    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<Topic>;

    /// What plain counting says of the player's chance of the best.
    fn margin(&self, _: Position<'_, Self::State>, _best: Tally) -> Option<String> {
        None
    }

    /// What stands on each cell now, where that is not what the level file has. The player is drawn over it.
    fn map_marks(&self, position: Position<'_, Self::State>) -> impl Fn(Cell) -> Option<char>;
}

/// Such as "at 3,4, 2 north and 1 east".
pub(crate) fn place(grid: Grid, player: Cell, to: Cell) -> String {
    let from = grid.spot(player);
    let to = grid.spot(to);
    let vertical = if to.row < from.row { "north" } else { "south" };
    let horizontal = if to.col < from.col { "west" } else { "east" };
    let legs = [(from.row.abs_diff(to.row), vertical), (from.col.abs_diff(to.col), horizontal)];
    let legs: Vec<String> =
        legs.iter().filter(|(gap, _)| *gap > 0).map(|(gap, way)| format!("{gap} {way}")).collect();
    format!("at {to}, {}", if legs.is_empty() { "here".to_owned() } else { listed(&legs) })
}

/// Such as "north, east, east, south 3 times, wait". Past `most_parts`, the moves are only counted.
pub fn spell(moves: &[Move], most_parts: usize) -> String {
    let name = |step| if step == Move::Wait { "wait".to_owned() } else { move_name(step) };
    let part = |same: &[Move]| match same.len() {
        1 | 2 => vec![name(same[0]); same.len()].join(", "),
        times => format!("{} {times} times", name(same[0])),
    };
    let mut stretches = moves.chunk_by(PartialEq::eq);
    let mut parts: Vec<String> = stretches.by_ref().take(most_parts).map(part).collect();
    let untold: usize = stretches.map(<[Move]>::len).sum();
    parts.extend((untold > 0).then(|| format!("and {untold} more")));
    parts.join(", ")
}

/// The first few of some things, such as "Orbs: 1,2; 3,4; 5,6; 7,8; and 2 more." `None` if there are none.
pub(crate) fn first_few(heading: &str, cells: &[Cell], tell: impl Fn(Cell) -> String) -> Option<String> {
    let mut items: Vec<String> = cells.iter().take(MOST_IN_SHORT).map(|&cell| tell(cell)).collect();
    items.extend((cells.len() > MOST_IN_SHORT).then(|| format!("and {} more", cells.len() - MOST_IN_SHORT)));
    (!items.is_empty()).then(|| format!("{heading}: {}.", items.join("; ")))
}

/// The rows and the columns within some reach of a cell.
pub(crate) fn window(grid: Grid, middle: Cell, reach: usize) -> [Range<usize>; 2] {
    let Spot { row, col } = grid.spot(middle);
    [(row, grid.rows), (col, grid.cols)].map(|(at, len)| at.saturating_sub(reach)..len.min(at + reach + 1))
}

/// Such as "east 2 steps; west 1 step", unless all are shut. `describe` gives `None` for a way that is shut.
pub(crate) fn each_way(describe: impl Fn(Direction) -> Option<String>) -> Option<String> {
    let ways: Vec<String> = Direction::ALL.into_iter().filter_map(describe).collect();
    (!ways.is_empty()).then(|| ways.join("; "))
}

/// The same, as a sentence about the player's own place.
pub(crate) fn ways_on(describe: impl Fn(Direction) -> Option<String>) -> String {
    each_way(describe).map_or_else(|| "There is no way on.".to_owned(), |ways| format!("Ways on: {ways}."))
}

/// How far everything is on foot from the player.
pub(crate) struct Walks<'a> {
    grid: Grid,
    player: Cell,
    flood: Flood<'a>,
    lengths: Vec<Option<u32>>,
}

impl<'a> Walks<'a> {
    pub fn new(course: &'a Course, player: Cell, is_barred: impl Fn(Cell) -> bool) -> Self {
        let mut lengths = vec![None; course.grid().area()];
        let mut flood = Flood::new(&course.maze);
        flood.run(&[player], &mut (), |cell, walk| {
            lengths[cell] = Some(walk);
            if course.is_goal(cell) || (walk > 0 && is_barred(cell)) { Flow::Skip } else { Flow::Spread }
        });
        Self { grid: course.grid(), player, flood, lengths }
    }

    /// Nearest first.
    pub fn find(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut cells: Vec<Cell> = (0..self.grid.area()).filter(|&cell| is_wanted(cell)).collect();
        cells.sort_by_key(|&cell| self.lengths[cell].unwrap_or(u32::MAX));
        cells
    }

    /// Such as "at 3,4, 5 steps away".
    pub fn in_short(&self, cell: Cell) -> String {
        let away = self.lengths[cell].map(|walk| format!(", {} away", count(walk, "step")));
        format!("at {}{}", self.grid.spot(cell), away.unwrap_or_default())
    }

    /// A line for each cell. `name` gives the start of its sentence, such as "The key".
    pub fn locate(&self, cells: &[Cell], name: impl Fn(Cell) -> String) -> Vec<String> {
        let line = |&cell: &Cell| format!("{} is {}.", name(cell), self.way_to(cell));
        let mut lines: Vec<String> = cells.iter().take(MOST_LISTED).map(line).collect();
        if cells.len() > MOST_LISTED {
            lines.push(format!("There are {} more, further off.", cells.len() - MOST_LISTED));
        }
        lines
    }

    fn way_to(&self, cell: Cell) -> String {
        let place = place(self.grid, self.player, cell);
        match self.lengths[cell] {
            None => format!("{place}, with no open way to it"),
            Some(0) => place,
            Some(walk) => {
                let first = self.flood.route_to(cell)[0].name().to_lowercase();
                format!("{place}: a walk of {} that starts {first}", count(walk, "step"))
            }
        }
    }
}
