//! A dungeon in the editor.

use serde::{Deserialize, Serialize};

use super::level::{Dungeon, Gem, Gems, MAX_GEMS};
use super::pieces::{BRIDGE, END, GEMS, OIL, START, THIEF};
use super::placed::{Bridge, Flask, MAX_OIL, Pieces};
use crate::maze::Direction::{self, East, North, South, West};
use crate::maze::{Cell, Course, Dice, Grid, Maze, Spot};
use crate::modes::common::english::{count, listed};
use crate::modes::common::limits::BrokenLimit;
use crate::modes::common::piece::Piece;
use crate::modes::editing::brush::{Brush, BrushLabel, DraftGrid, Edit, Removal, Tweak};
use crate::modes::editing::sheet::{Rearrangement, Sheet};

const BLANK_GRID: Grid = Grid::new(5, 7);
const FIRST_OIL: u32 = 5;
const ONE_GEM: &str = "{paint} adds one here, and {less} takes one away.";
const DIG: &str = "Dig";
const FILL_IN: &str = "Fill in";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Passage {
    #[default]
    Rock,
    Open,
    Bridge,
}

/// No two of these can share a location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Start,
    End,
    Thief,
}

impl Mark {
    fn piece(self) -> &'static Piece {
        match self {
            Self::Start => &START,
            Self::End => &END,
            Self::Thief => &THIEF,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Tool {
    Passage(Passage),
    Mark(Mark),
    Gem(Gem),
    Oil,
}

pub const BRUSHES: [Brush<Tool>; 10] = [
    passage(Passage::Open, DIG, "{paint} starts digging: then move. A passage off the edge wraps round."),
    passage(Passage::Rock, FILL_IN, "{paint} starts filling in: then move along a passage."),
    Brush::new(Tool::Mark(Mark::Start), START.label, "{paint} moves the start here."),
    Brush::new(Tool::Mark(Mark::End), END.label, "{paint} puts an End here, or takes it away."),
    Brush::new(Tool::Gem(Gem::Diamond), "Diamond", ONE_GEM),
    Brush::new(Tool::Gem(Gem::Ruby), "Ruby", ONE_GEM),
    Brush::new(Tool::Gem(Gem::Sapphire), "Sapphire", ONE_GEM),
    Brush::new(
        Tool::Oil,
        OIL.label,
        "{paint} puts a flask here, or takes it away. {more} and {less} change it.",
    ),
    passage(Passage::Bridge, BRIDGE.label, "{paint} starts a rope bridge: then move across."),
    Brush::new(Tool::Mark(Mark::Thief), THIEF.label, "{paint} puts the thief here, or takes him away."),
];

const fn passage(passage: Passage, name: &'static str, guidance: &'static str) -> Brush<Tool> {
    Brush { paints: Tool::Passage(passage), label: BrushLabel { name, guidance, joins: true } }
}

fn brush_of(name: &str) -> usize {
    BRUSHES.iter().position(|brush| brush.label.name == name).unwrap_or_default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::modes) struct Location {
    east: Passage,
    south: Passage,
    mark: Option<Mark>,
    gems: Gems,
    /// 0 is no flask.
    oil: u32,
}

impl Location {
    fn has_gems(self) -> bool {
        self.gems != Gems::default()
    }

    fn is_empty(self) -> bool {
        self.mark.is_none() && !self.has_gems() && self.oil == 0
    }

    fn passages(self) -> [(Direction, Passage); 2] {
        [(East, self.east), (South, self.south)]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DungeonDraft(pub(in crate::modes) Sheet<Location>);

impl DungeonDraft {
    /// Solid rock, with the start in a corner.
    pub fn blank() -> Self {
        Self::of(&Dungeon::new(Course::new(Maze::closed(BLANK_GRID), 0, Vec::new())))
    }

    pub fn of(dungeon: &Dungeon) -> Self {
        let course = dungeon.course();
        let grid = course.grid();
        Self(Sheet::new(grid, |spot| {
            let cell = grid.cell(spot.row, spot.col);
            let passage = |way| match course.maze.step(cell, way) {
                None => Passage::Rock,
                Some(_) if dungeon.is_bridge(cell, way) => Passage::Bridge,
                Some(_) => Passage::Open,
            };
            let mark = match cell {
                _ if cell == course.start => Some(Mark::Start),
                _ if course.is_goal(cell) => Some(Mark::End),
                _ => (dungeon.pieces().thief == Some(cell)).then_some(Mark::Thief),
            };
            let oil =
                dungeon.pieces().flasks.iter().find(|flask| flask.cave == cell).map_or(0, |flask| flask.oil);
            Location { east: passage(East), south: passage(South), mark, gems: dungeon.treasure(cell), oil }
        }))
    }

    pub fn build(&self, torch: Option<u32>) -> Dungeon {
        let mut dungeon = Dungeon::new(self.course());
        for (cell, location) in self.0.values().enumerate() {
            dungeon.bury(cell, location.gems);
        }
        dungeon.torch = torch;
        dungeon.with_pieces(self.pieces())
    }

    fn course(&self) -> Course {
        let marked = |mark| self.0.cells(move |location| location.mark == Some(mark));
        let start = marked(Mark::Start).next().unwrap_or_default();
        Course::new(self.maze(), start, marked(Mark::End).collect())
    }

    fn maze(&self) -> Maze {
        let mut maze = Maze::closed(self.0.grid());
        for (cell, location) in self.0.values().enumerate() {
            for (way, _) in location.passages().into_iter().filter(|&(_, passage)| passage != Passage::Rock) {
                maze.open(cell, way);
            }
        }
        maze
    }

    fn pieces(&self) -> Pieces {
        let mut pieces = Pieces::default();
        for (cell, location) in self.0.values().enumerate() {
            let bridges = location.passages().into_iter().filter(|&(_, passage)| passage == Passage::Bridge);
            pieces.bridges.extend(bridges.map(|(way, _)| Bridge { from: cell, way }));
            pieces.flasks.extend((location.oil > 0).then_some(Flask { cave: cell, oil: location.oil }));
            pieces.thief = pieces.thief.or((location.mark == Some(Mark::Thief)).then_some(cell));
        }
        pieces
    }

    fn passage_mut(&mut self, spot: Spot, way: Direction) -> &mut Passage {
        let other_end = self.0.grid().wrapping_step(spot, way);
        match way {
            East => &mut self.0[spot].east,
            South => &mut self.0[spot].south,
            West => &mut self.0[other_end].east,
            North => &mut self.0[other_end].south,
        }
    }

    fn paint(&mut self, spot: Spot, tool: Tool) {
        match tool {
            Tool::Mark(mark) if mark != Mark::Start && self.0[spot].mark == Some(mark) => {
                self.0[spot].mark = None
            }
            Tool::Mark(mark) => {
                self.0.change_all(|location| {
                    _ = location.mark.take_if(|old| *old == mark && mark != Mark::End)
                });
                self.0[spot].mark = Some(mark);
            }
            Tool::Gem(_) => self.adjust(spot, tool, 1),
            Tool::Oil => self.0[spot].oil = if self.0[spot].oil == 0 { FIRST_OIL } else { 0 },
            Tool::Passage(_) => {}
        }
    }

    /// The tool says which amount. With any other tool, it is whichever is there.
    fn adjust(&mut self, spot: Spot, tool: Tool, by: i32) {
        let location = &mut self.0[spot];
        let gem = match tool {
            Tool::Gem(gem) => Some(gem),
            Tool::Oil => None,
            Tool::Passage(_) | Tool::Mark(_) => {
                Gem::ALL.into_iter().find(|&gem| location.gems.count(gem) > 0)
            }
        };
        match gem {
            Some(gem) => {
                location.gems.0[gem as usize] =
                    location.gems.count(gem).saturating_add_signed(by).min(MAX_GEMS)
            }
            None if location.oil > 0 => location.oil = location.oil.saturating_add_signed(by).min(MAX_OIL),
            None => {}
        }
    }

    /// What lies there goes first, and its passages only once it is empty.
    fn erase(&mut self, spot: Spot) {
        let old = self.0[spot];
        self.0[spot] = Location { east: old.east, south: old.south, ..Location::default() };
        if self.0[spot] == old {
            for way in Direction::ALL {
                *self.passage_mut(spot, way) = Passage::Rock;
            }
        }
    }

    /// A passage that would come to wrap round, or cease to, is filled in.
    fn resize(&mut self, grid: Grid) {
        let old = self.0.grid();
        self.0 = Sheet::new(grid, |spot| {
            let mut location = old.find(spot).map_or_else(Location::default, |_| self.0[spot]);
            if grid.cols != old.cols && spot.col + 1 == grid.cols.min(old.cols) {
                location.east = Passage::Rock;
            }
            if grid.rows != old.rows && spot.row + 1 == grid.rows.min(old.rows) {
                location.south = Passage::Rock;
            }
            location
        });
    }

    /// The passages stay where they are.
    fn swap_contents(&mut self, one: Spot, other: Spot) {
        let moved = |from: Location, to: Location| Location { east: to.east, south: to.south, ..from };
        (self.0[one], self.0[other]) = (moved(self.0[other], self.0[one]), moved(self.0[one], self.0[other]));
    }

    fn rearrange(&mut self, how: Rearrangement) {
        let mut before = self.clone();
        self.0 = before.0.rearranged(how);
        let grid = self.0.grid();
        for spot in (0..grid.area()).map(|cell| grid.spot(cell)) {
            let source = how.source(before.0.grid(), spot);
            for way in [East, South] {
                *self.passage_mut(spot, way) = *before.passage_mut(source, how.source_way(way));
            }
        }
    }

    /// Digs a passage or fills one in, or moves a bridge to it. None is made to wrap round.
    fn any_change_of_passage(&self, dice: &mut Dice) -> Option<Tweak> {
        let grid = self.0.grid();
        let spot = self.0.any_spot(dice);
        let (way, passage) = dice.pick(&self.0[spot].passages());
        let other_end = grid.spot(grid.beside(grid.cell(spot.row, spot.col), way)?);
        let join = |spot, way, brush| Edit::Join { spot, way, brush: brush_of(brush) };
        let bridges = self.pieces().bridges;
        let (what, edits) = match passage {
            Passage::Rock => (DIG, vec![join(spot, way, DIG)]),
            Passage::Open if !bridges.is_empty() && dice.below(2) == 0 => {
                let old = dice.pick(&bridges);
                (BRIDGE.label, vec![join(grid.spot(old.from), old.way, DIG), join(spot, way, BRIDGE.label)])
            }
            Passage::Open => ("Fill", vec![join(spot, way, FILL_IN)]),
            Passage::Bridge => return None,
        };
        Some(Tweak { words: format!("{what} {spot} to {other_end}"), spots: vec![spot, other_end], edits })
    }

    fn any_move(&self, dice: &mut Dice) -> Option<Tweak> {
        let from = self.0.any_spot_with(dice, |location| !location.is_empty())?;
        let to = Some(self.0.any_spot(dice)).filter(|&to| self.0[to].is_empty())?;
        let what = match self.0[from].mark {
            Some(mark) => mark.piece().label,
            None if self.0[from].has_gems() => GEMS.label,
            None => OIL.label,
        };
        Some(Tweak::moving(what, from, to))
    }

    fn any_change_of_amount(&self, dice: &mut Dice) -> Option<Tweak> {
        let spot = self.0.any_spot_with(dice, |location| location.has_gems() || location.oil > 0)?;
        let (name, by) = (dice.pick(&["Diamond", "Ruby", "Sapphire", OIL.label]), dice.pick(&[-1, 1]));
        Some(Tweak::at(spot, &format!("{name} {by:+}"), Edit::Adjust { spot, brush: brush_of(name), by }))
    }

    fn check_limits(&self) -> Result<(), BrokenLimit> {
        self.0.values().try_for_each(|location| location.gems.check_limit())?;
        let hoards: Vec<Cell> = self.0.cells(Location::has_gems).collect();
        self.pieces().check_limits(&self.course(), &hoards)
    }
}

impl DraftGrid for DungeonDraft {
    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Paint { spot, brush } => self.paint(spot, BRUSHES[brush].paints),
            Edit::Join { spot, way, brush } => {
                if let Tool::Passage(passage) = BRUSHES[brush].paints {
                    *self.passage_mut(spot, way) = passage;
                }
            }
            Edit::Adjust { spot, brush, by } => self.adjust(spot, BRUSHES[brush].paints, by),
            Edit::Erase(spot) => self.erase(spot),
            Edit::Swap(one, other) => self.swap_contents(one, other),
            Edit::Resize(grid) => self.resize(grid),
            Edit::Rearrange(how) => self.rearrange(how),
            Edit::AdjustLimit(_) => {}
        }
    }

    fn broken_rule(&self) -> Option<String> {
        if self.0.count(|location| location.mark == Some(Mark::Start)) != 1 {
            return Some("a dungeon needs its start: put it somewhere else first".to_owned());
        }
        self.check_limits().err().map(|broken| broken.cause)
    }

    fn what_is_missing(&self, has_limit: bool) -> Option<String> {
        let maze = self.maze();
        let mut filled = self.0.cells(|location| location.has_gems() || location.oil > 0);
        if self.0.count(|location| location.mark == Some(Mark::End)) == 0 {
            Some("It needs an End.".to_owned())
        } else if (0..maze.grid().area()).all(|cell| maze.passage_count(cell) == 0) {
            Some("It needs a passage. Dig one.".to_owned())
        } else if let Some(tunnel) = filled.find(|&cell| maze.passage_count(cell) == 2) {
            let spot = self.0.grid().spot(tunnel);
            Some(format!("{spot} has two passages, so it is a tunnel, and holds no gems or oil."))
        } else {
            let has_oil = self.0.values().any(|location| location.oil > 0);
            (has_oil && !has_limit).then(|| "Oil needs a torch. {details} sets one.".to_owned())
        }
    }

    fn describe(&self, spot: Spot) -> String {
        let Location { mark, gems, oil, .. } = self.0[spot];
        let mut things = Vec::from_iter(mark.map(|mark| mark.piece().name.to_owned()));
        things.extend((gems.worth() > 0).then(|| format!("gems worth {}", gems.worth())));
        things.extend((oil > 0).then(|| format!("oil for {}", count(oil, "move"))));
        match self.maze().passage_count(self.0.grid().cell(spot.row, spot.col)) {
            _ if !things.is_empty() => listed(&things),
            0 => "rock".to_owned(),
            2 => "tunnel".to_owned(),
            _ => "cave".to_owned(),
        }
    }

    fn any_tweak(&self, dice: &mut Dice) -> Option<Tweak> {
        match dice.below(12) {
            0..=3 => self.any_change_of_passage(dice),
            4..=5 => self.any_change_of_amount(dice),
            6 => {
                let by = dice.pick(&[-2, -1, 1, 2]);
                Some(Tweak {
                    words: format!("Torch {by:+}"),
                    spots: Vec::new(),
                    edits: vec![Edit::AdjustLimit(by)],
                })
            }
            _ => self.any_move(dice),
        }
    }

    fn removals(&self) -> Vec<Removal> {
        let grid = self.0.grid();
        let Pieces { flasks, bridges, thief } = self.pieces();
        // Painting a flask or the thief a second time takes it away.
        let painted_again = |piece: &Piece, cell| {
            let spot = grid.spot(cell);
            Removal { name: piece.name, spot, edit: Edit::Paint { spot, brush: brush_of(piece.label) } }
        };
        let mut removals = Vec::from_iter(thief.map(|cell| painted_again(&THIEF, cell)));
        removals.extend(flasks.iter().map(|flask| painted_again(&OIL, flask.cave)));
        removals.extend(bridges.iter().map(|&Bridge { from, way }| {
            let spot = grid.spot(from);
            Removal { name: BRIDGE.name, spot, edit: Edit::Join { spot, way, brush: brush_of(DIG) } }
        }));
        removals
    }
}
