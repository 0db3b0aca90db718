//! A dragon maze in the editor.

use serde::{Deserialize, Serialize};

use super::level::DragonMaze;
use super::pieces;
use super::tile::{Place, Tile, check_limits};
use crate::maze::{Dice, Grid, Spot};
use crate::modes::common::custom::Breed;
use crate::modes::common::english::capitalised;
use crate::modes::editing::brush::{Brush, DraftGrid, Edit, Removal, Tweak};
use crate::modes::editing::sheet::Sheet;

const BLANK_GRID: Grid = Grid::new(9, 13);
const FLOOR: Place = Place::Tile(Tile::Floor);
const WALL: Place = Place::Tile(Tile::Wall);
/// The place of the wall among the brushes.
const WALL_BRUSH: usize = 0;

const fn brush(place: Place, guidance: &'static str) -> Brush<Place> {
    Brush::new(place, place.piece().label, guidance)
}

pub const BRUSHES: [Brush<Place>; 10] = [
    brush(WALL, "{paint} puts a wall here. {pen} paints as you move."),
    brush(FLOOR, "{paint} clears what is here. {pen} clears as you move."),
    brush(Place::Hero, "{paint} moves the hero here."),
    brush(Place::Tile(Tile::Exit), "{paint} puts an exit here. It usually goes in the outer wall."),
    brush(Place::Tile(Tile::Key), "{paint} puts the key here. With no key, the exit is open from the start."),
    brush(Place::Dragon(Breed::Stalker), "{paint} puts a dragon here, and again changes its breed."),
    brush(Place::Tile(Tile::Orb), pieces::ORB.rule),
    brush(Place::Tile(Tile::CrackedWall), pieces::CRACK.rule),
    brush(Place::Tile(Tile::Plate), pieces::PLATE.rule),
    brush(Place::Tile(Tile::ShutGate), "{paint} puts a shut gate here, and again makes it an open one."),
];

impl Place {
    /// The next breed, or the gate the other way. `None` for what has only one kind.
    fn next_kind(self) -> Option<Self> {
        match self {
            Self::Dragon(breed) => Some(Self::Dragon(Breed::ALL[(breed as usize + 1) % Breed::ALL.len()])),
            Self::Tile(tile) if tile.is_gate() => Some(Self::Tile(tile.with_gates(true))),
            Self::Hero | Self::Tile(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DragonDraft(pub(in crate::modes) Sheet<Place>);

impl DragonDraft {
    /// An empty room with the hero in a corner.
    pub fn blank() -> Self {
        let mut sheet = Sheet::new(BLANK_GRID, |spot| bare(BLANK_GRID, spot));
        sheet[Spot { row: 1, col: 1 }] = Place::Hero;
        Self(sheet)
    }

    pub fn of(maze: &DragonMaze) -> Self {
        let grid = maze.course().grid();
        Self(Sheet::new(grid, |spot| maze.place(grid.cell(spot.row, spot.col))))
    }

    pub fn build(&self, time_limit: Option<u32>) -> DragonMaze {
        DragonMaze::of_places(self.0.grid(), &self.places()).with_time_limit(time_limit)
    }

    fn places(&self) -> Vec<Place> {
        self.0.values().collect()
    }

    fn any_flip(&self, dice: &mut Dice) -> Option<Tweak> {
        let spot = Some(self.0.any_spot(dice)).filter(|&spot| !self.0.grid().is_on_edge(spot))?;
        match self.0[spot] {
            WALL => Some(Tweak::at(spot, pieces::FLOOR.label, Edit::Erase(spot))),
            FLOOR => Some(Tweak::at(spot, pieces::WALL.label, Edit::Paint { spot, brush: WALL_BRUSH })),
            _ => None,
        }
    }

    /// What is in the outer wall stays in it, and what is inside stays inside.
    fn any_move(&self, dice: &mut Dice) -> Option<Tweak> {
        let from = self.0.any_spot_with(dice, |place| place != WALL && place != FLOOR)?;
        let to = self.0.any_spot(dice);
        let grid = self.0.grid();
        let may_go = bare(grid, from) == bare(grid, to) && self.0[to] == bare(grid, to);
        may_go.then(|| Tweak::moving(&capitalised(self.0[from].name()), from, to))
    }

    fn paint(&mut self, spot: Spot, painted: Place) {
        if matches!(painted, Place::Hero | Place::Tile(Tile::Key)) {
            self.0.replace_all(painted, FLOOR);
        }
        let old = self.0[spot];
        let is_same_piece = painted.next_kind().is_some() && painted.is_dragon() == old.is_dragon();
        self.0[spot] = old.next_kind().filter(|_| is_same_piece).unwrap_or(painted);
    }
}

/// Wall round the edge, and floor inside.
fn bare(grid: Grid, spot: Spot) -> Place {
    if grid.is_on_edge(spot) { WALL } else { FLOOR }
}

impl DraftGrid for DragonDraft {
    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Paint { spot, brush } => self.paint(spot, BRUSHES[brush].paints),
            Edit::Adjust { spot, .. } => self.0[spot] = self.0[spot].next_kind().unwrap_or(self.0[spot]),
            Edit::Erase(spot) => self.0[spot] = FLOOR,
            Edit::Resize(grid) => self.0 = self.0.stretched(grid, |spot| bare(grid, spot)),
            Edit::Swap(one, other) => self.0.swap(one, other),
            Edit::Rearrange(how) => self.0 = self.0.rearranged(how),
            Edit::Join { .. } | Edit::AdjustLimit(_) => {}
        }
    }

    fn broken_rule(&self) -> Option<String> {
        if self.0.count(|place| place == Place::Hero) == 0 {
            return Some("a maze needs its hero: put him somewhere else first".to_owned());
        }
        check_limits(self.0.grid(), &self.places()).err().map(|broken| broken.cause)
    }

    fn what_is_missing(&self, _: bool) -> Option<String> {
        let exits = self.0.count(|place| place == Place::Tile(Tile::Exit));
        (exits == 0).then(|| "It needs an exit.".to_owned())
    }

    fn describe(&self, spot: Spot) -> String {
        match self.0[spot] {
            Place::Dragon(breed) => format!("{} dragon", breed.name()),
            place => place.name().to_owned(),
        }
    }

    fn any_tweak(&self, dice: &mut Dice) -> Option<Tweak> {
        if dice.below(2) == 0 { self.any_flip(dice) } else { self.any_move(dice) }
    }

    /// Each piece is tried as floor, and what is wall to the hero for a time as plain wall too.
    fn removals(&self) -> Vec<Removal> {
        let mut removals = Vec::new();
        for (spot, place) in self.0.entries() {
            let as_wall = Edit::Paint { spot, brush: WALL_BRUSH };
            let edits = match place {
                Place::Hero | Place::Tile(Tile::Wall | Tile::Floor | Tile::Exit) => continue,
                Place::Tile(Tile::CrackedWall | Tile::ShutGate | Tile::OpenGate) => {
                    vec![as_wall, Edit::Erase(spot)]
                }
                Place::Dragon(_) | Place::Tile(Tile::Key | Tile::Orb | Tile::Plate) => {
                    vec![Edit::Erase(spot)]
                }
            };
            removals.extend(edits.into_iter().map(|edit| Removal { name: place.name(), spot, edit }));
        }
        removals
    }
}
