//! A coin maze in the editor.

use serde::{Deserialize, Serialize};

use super::level::{CoinMaze, MAX_PILE, Robot, Square};
use super::pieces::{BLOCK, DOUBLER, EMPTY, GOAL, HELPER, RUNAWAY, START};
use crate::maze::{Dice, Grid, Spot};
use crate::modes::common::english::count;
use crate::modes::editing::brush::{Brush, DraftGrid, Edit, Removal, Tweak};
use crate::modes::editing::sheet::Sheet;

const BLANK_GRID: Grid = Grid::new(5, 6);
const BARE: Square = Square::Pile(1);
const PILE: &str = "{more} and {less} change a pile by one, {leap_back} and {leap_forward} by ten.";

pub const BRUSHES: [Brush<Square>; 10] = [
    Brush::new(Square::Block, BLOCK.label, "{paint} puts a block here. {pen} paints as you move."),
    Brush::new(BARE, "Copper", PILE),
    Brush::new(Square::Pile(5), "Silver", PILE),
    Brush::new(Square::Pile(25), "Gold", PILE),
    Brush::new(Square::Start, START.label, "{paint} moves the start here."),
    Brush::new(Square::Destination, GOAL.label, "{paint} moves the goal here."),
    Brush::new(Square::Empty, EMPTY.label, "{paint} leaves this cell empty. {pen} paints as you move."),
    Brush::new(Square::Doubler, DOUBLER.label, DOUBLER.rule),
    Brush::new(Square::Robot(Robot::Runaway), RUNAWAY.label, RUNAWAY.rule),
    Brush::new(Square::Robot(Robot::Helper), HELPER.label, HELPER.rule),
];
/// A tweak uses only the first brushes, so that it brings in no new kind of piece.
const BRUSHES_FOR_TWEAKS: usize = 6;
const EMPTY_BRUSH: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoinDraft(pub(in crate::modes) Sheet<Square>);

impl CoinDraft {
    pub fn blank() -> Self {
        Self::of(&CoinMaze::new(BLANK_GRID, vec![BARE; BLANK_GRID.area()], 0, BLANK_GRID.area() - 1))
    }

    pub fn of(maze: &CoinMaze) -> Self {
        let grid = maze.course().grid();
        Self(Sheet::new(grid, |spot| maze.square(grid.cell(spot.row, spot.col))))
    }

    pub fn build(&self) -> CoinMaze {
        let cell_of = |wanted| self.0.cells(move |square| square == wanted).next().unwrap_or_default();
        CoinMaze::new(
            self.0.grid(),
            self.0.values().collect(),
            cell_of(Square::Start),
            cell_of(Square::Destination),
        )
    }

    /// What is left where something is taken away.
    fn bare(&self) -> Square {
        if self.0.values().any(|square| square == Square::Empty) { Square::Empty } else { BARE }
    }

    fn paint(&mut self, spot: Spot, painted: Square) {
        let only_one_of = match painted {
            Square::Start | Square::Destination => vec![painted],
            Square::Robot(_) => Robot::ALL.map(Square::Robot).to_vec(),
            _ => Vec::new(),
        };
        let bare = self.bare();
        only_one_of.into_iter().for_each(|square| self.0.replace_all(square, bare));
        self.0[spot] = painted;
    }
}

impl DraftGrid for CoinDraft {
    fn apply(&mut self, edit: Edit) {
        let bare = self.bare();
        match edit {
            Edit::Paint { spot, brush } => self.paint(spot, BRUSHES[brush].paints),
            Edit::Adjust { spot, by, .. } => {
                if let Square::Pile(coins) = &mut self.0[spot] {
                    *coins = (i32::from(*coins) + by).clamp(1, MAX_PILE.into()) as u8;
                }
            }
            Edit::Erase(spot) => self.0[spot] = bare,
            Edit::Resize(grid) => self.0 = self.0.stretched(grid, |_| bare),
            Edit::Swap(one, other) => self.0.swap(one, other),
            Edit::Rearrange(how) => self.0 = self.0.rearranged(how),
            Edit::Join { .. } | Edit::AdjustLimit(_) => {}
        }
    }

    fn broken_rule(&self) -> Option<String> {
        let has_one = |wanted| self.0.count(|square| square == wanted) == 1;
        if !has_one(Square::Start) || !has_one(Square::Destination) {
            return Some(
                "a coin maze needs its start and its goal: put them somewhere else first".to_owned(),
            );
        }
        if let Err((_, broken)) = CoinMaze::check_limits(&Vec::from_iter(self.0.values())) {
            return Some(broken.cause);
        }
        self.0.values().find_map(|square| match square {
            Square::Pile(coins) => Square::pile(coins.into()).err().map(|broken| broken.cause),
            _ => None,
        })
    }

    fn what_is_missing(&self, _: bool) -> Option<String> {
        self.build().is_bare().then(|| "There is nothing to collect. Put down a pile.".to_owned())
    }

    fn any_tweak(&self, dice: &mut Dice) -> Option<Tweak> {
        let spot = self.0.any_spot(dice);
        let other = self.0.any_spot(dice);
        let brush = dice.below(BRUSHES_FOR_TWEAKS);
        match BRUSHES[brush].paints {
            Square::Block | Square::Pile(_) => {
                Some(Tweak::at(spot, BRUSHES[brush].label.name, Edit::Paint { spot, brush }))
            }
            _ if (spot.row, spot.col) >= (other.row, other.col) => None,
            _ => Some(Tweak { words: format!("Swap {spot} and {other}"), ..Tweak::moving("", spot, other) }),
        }
    }

    fn removals(&self) -> Vec<Removal> {
        let pieces = self.0.entries().filter(|(_, square)| square.piece().is_introduced);
        let removal = |(spot, square): (Spot, Square)| Removal {
            name: square.piece().name,
            spot,
            edit: Edit::Paint { spot, brush: EMPTY_BRUSH },
        };
        pieces.map(removal).collect()
    }

    fn describe(&self, spot: Spot) -> String {
        match self.0[spot] {
            Square::Pile(coins) => count(coins, "coin"),
            square => square.piece().name.to_owned(),
        }
    }
}
