//! What a coin maze is made of.

use serde::{Deserialize, Serialize};

use super::pieces;
use crate::maze::{Cell, Course, Grid, Maze};
use crate::modes::common::limits::{BrokenLimit, MAX_SOLVED_SIDE, check_sides};
use crate::modes::common::piece::Piece;

pub const MAX_PILE: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Square {
    Block,
    Pile(u8),
    Start,
    Destination,
    Empty,
    Doubler,
    /// Where it begins.
    Robot(Robot),
}

/// One that runs beside the player, and never backs up as the recursive one does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Robot {
    #[default]
    Runaway,
    Helper,
}

impl Robot {
    pub const ALL: [Self; 2] = [Self::Runaway, Self::Helper];

    pub const fn piece(self) -> &'static Piece {
        match self {
            Self::Runaway => &pieces::RUNAWAY,
            Self::Helper => &pieces::HELPER,
        }
    }

    /// Whether its bag is the player's, when it stops at home or else cornered.
    pub fn pays(self, is_home: bool) -> bool {
        is_home == (self == Self::Helper)
    }
}

impl Square {
    pub const fn piece(self) -> &'static Piece {
        match self {
            Self::Block => &pieces::BLOCK,
            Self::Pile(_) => &pieces::PILE,
            Self::Start => &pieces::START,
            Self::Destination => &pieces::GOAL,
            Self::Empty => &pieces::EMPTY,
            Self::Doubler => &pieces::DOUBLER,
            Self::Robot(robot) => robot.piece(),
        }
    }

    pub fn pile(coins: u64) -> Result<Self, BrokenLimit> {
        match u8::try_from(coins) {
            Ok(coins @ 1..=MAX_PILE) => Ok(Self::Pile(coins)),
            _ => Err(BrokenLimit::because(format!("a pile has 1 to {MAX_PILE} coins"))),
        }
    }
}

/// The three piles of an Expert level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metal {
    Copper,
    Silver,
    Gold,
}

impl Metal {
    pub const ALL: [Self; 3] = [Self::Copper, Self::Silver, Self::Gold];

    pub fn coins(self) -> u8 {
        match self {
            Self::Copper => 1,
            Self::Silver => 5,
            Self::Gold => 25,
        }
    }

    pub fn of_pile(coins: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|metal| metal.coins() == coins)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CoinMaze {
    pub(super) course: Course,
    squares: Vec<Square>,
    /// In reading order.
    pub(super) piles: Vec<Cell>,
    pub(super) doublers: Vec<Cell>,
    robot: Option<(Cell, Robot)>,
}

impl CoinMaze {
    pub fn check_size(grid: Grid) -> Result<(), BrokenLimit> {
        check_sides(grid, MAX_SOLVED_SIDE, "a coin maze")
    }

    /// The first square that is one too many of its kind, with the limit that it breaks.
    pub fn check_limits(squares: &[Square]) -> Result<(), (Cell, BrokenLimit)> {
        let check = |piece: &Piece, is_one: fn(Square) -> bool| {
            let extra = (0..squares.len()).filter(|&cell| is_one(squares[cell])).nth(piece.limit);
            extra.map_or(Ok(()), |cell| Err((cell, piece.too_many())))
        };
        check(&pieces::DOUBLER, |square| square == Square::Doubler)?;
        check(&pieces::RUNAWAY, |square| matches!(square, Square::Robot(_)))
    }

    /// Whatever `squares` has at `start` and `destination` is replaced.
    pub fn new(grid: Grid, mut squares: Vec<Square>, start: Cell, destination: Cell) -> Self {
        squares[start] = Square::Start;
        squares[destination] = Square::Destination;
        let maze = Maze::of_tiles(grid, |cell| squares[cell] != Square::Block);
        let robot = squares.iter().enumerate().find_map(|(cell, &square)| match square {
            Square::Robot(robot) => Some((cell, robot)),
            _ => None,
        });
        let piles = (0..grid.area()).filter(|&cell| matches!(squares[cell], Square::Pile(_))).collect();
        let doublers = (0..grid.area()).filter(|&cell| squares[cell] == Square::Doubler).collect();
        Self { course: Course::new(maze, start, vec![destination]), squares, piles, doublers, robot }
    }

    /// The same but for one square, which is not the start or the goal.
    pub(super) fn with_square(&self, cell: Cell, square: Square) -> Self {
        let mut squares = self.squares.clone();
        squares[cell] = square;
        Self::new(self.course.grid(), squares, self.course.start, self.destination())
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell]
    }

    pub fn worth(&self, cell: Cell) -> u32 {
        match self.square(cell) {
            Square::Pile(coins) => coins.into(),
            _ => 0,
        }
    }

    /// With the cell that it begins on.
    pub fn robot(&self) -> Option<(Cell, Robot)> {
        self.robot
    }

    pub fn has(&self, square: Square) -> bool {
        self.squares.contains(&square)
    }

    /// Whether a path is worth just the sum of its piles. With a robot or a doubler, their order matters too.
    pub fn is_a_sum(&self) -> bool {
        self.robot.is_none() && self.doublers.is_empty()
    }

    /// Whether it has nothing but floor and walls, so that its file would be that of a plain maze.
    pub fn is_bare(&self) -> bool {
        self.has(Square::Empty) && self.is_a_sum() && self.all_coins() == 0
    }

    /// What a walk over some cells comes to, with no robot about.
    pub fn coins_over(&self, cells: impl Iterator<Item = Cell>) -> u32 {
        cells.fold(
            0,
            |coins, cell| {
                if self.square(cell) == Square::Doubler { 2 * coins } else { coins + self.worth(cell) }
            },
        )
    }

    pub fn all_coins(&self) -> u32 {
        self.piles.iter().map(|&cell| self.worth(cell)).sum()
    }

    /// Whether every pile is a [`Metal`].
    pub fn is_all_metals(&self) -> bool {
        self.squares
            .iter()
            .all(|&square| !matches!(square, Square::Pile(coins) if Metal::of_pile(coins).is_none()))
    }

    pub fn destination(&self) -> Cell {
        self.course.goals()[0]
    }
}
