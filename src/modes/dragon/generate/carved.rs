//! Easy to Hard and custom mazes: carve one, place the pieces at random, and keep the first placing that will do.
//!
//! Scattered walls make poor levels without climbing: about half cannot be won even against a stalker.

use std::ops::RangeInclusive;

use crate::maze::{Cell, Dice, Direction, Grid, Maze, RoomPart, Rooms, carve, spare_passages};
use crate::modes::common::custom::{Breed, Custom, CustomError, CustomOption, Question, check_range};
use crate::modes::common::id::BaseDifficulty;
use crate::modes::dragon::chase::ChaseMap;
use crate::modes::dragon::level::{Dragon, DragonMaze};
use crate::modes::dragon::solve::{Bounds, WalkLeft, turns_to_escape};
use crate::modes::dragon::tile::Tile;
use crate::modes::dragon::turn::State;

struct Preset {
    pub grid: Grid,
    pub breed: Breed,
    par: RangeInclusive<u32>,
    /// Par is over the beeline, and at least this percentage of it.
    detour_percent: u32,
    /// The time limit as a percentage of par.
    time_percent: u32,
    needs_orb: bool,
}

impl Preset {
    pub fn of(base: BaseDifficulty) -> Self {
        match base {
            BaseDifficulty::Easy => Self {
                grid: Grid::new(9, 13),
                breed: Breed::Stalker,
                par: 14..=30,
                detour_percent: 100,
                time_percent: 200,
                needs_orb: false,
            },
            BaseDifficulty::Medium => Self {
                grid: Grid::new(11, 19),
                breed: Breed::Hunter,
                par: 30..=60,
                detour_percent: 125,
                time_percent: 150,
                needs_orb: false,
            },
            BaseDifficulty::Hard => Self {
                grid: Grid::new(15, 25),
                breed: Breed::Swift,
                par: 45..=100,
                detour_percent: 150,
                time_percent: 125,
                needs_orb: true,
            },
        }
    }

    pub fn time_limit(&self, par: u32) -> u32 {
        (par * self.time_percent).div_ceil(100)
    }

    /// Gives a placing its time limit, if it meets the conditions.
    fn judge(&self, maze: &DragonMaze) -> Option<DragonMaze> {
        let walk_left = WalkLeft::new(maze);
        let within =
            |maze, most_turns| turns_to_escape(maze, &walk_left, Bounds { most_turns, ..Bounds::EXACT });
        let beeline = walk_left.from(State::first(maze));
        let least_par = (beeline * self.detour_percent).div_ceil(100).max(beeline + 1).max(*self.par.start());
        if least_par > *self.par.end() {
            return None;
        }
        let par = within(maze, *self.par.end()).filter(|&par| par >= least_par)?;
        let time_limit = self.time_limit(par);
        let mut orbless = maze.clone();
        orbless.tiles[maze.orbs[0]] = Tile::Floor;
        let can_skip_the_orb = self.needs_orb && within(&orbless, time_limit).is_some();
        (!can_skip_the_orb).then(|| maze.with_time_limit(Some(time_limit)))
    }
}

pub fn preset_grid(base: BaseDifficulty) -> Grid {
    Preset::of(base).grid
}

pub fn generate(base: BaseDifficulty, dice: &mut Dice) -> DragonMaze {
    let preset = Preset::of(base);
    loop {
        let mut carved = CarvedMaze::new(preset.grid, dice);
        if let Some(maze) = (0..PLACINGS).find_map(|_| preset.judge(&carved.place_pieces(preset.breed, dice)))
        {
            return maze;
        }
    }
}

/// The largest is the largest that is always solved exactly.
const ROWS: RangeInclusive<usize> = 7..=25;
const COLS: RangeInclusive<usize> = 7..=45;
/// Without a short time limit, the first or second maze nearly always has a placing that will do.
const MAZES_TRIED: usize = 100;

pub const QUESTIONS: [Question; 4] = [
    Question {
        option: CustomOption::Rows,
        label: "Rows",
        suggestion: "11",
        guidance: |_| format!("From {} to {}, with the outer walls.", ROWS.start(), ROWS.end()),
    },
    Question {
        option: CustomOption::Cols,
        label: "Columns",
        suggestion: "17",
        guidance: |_| format!("From {} to {}, with the outer walls.", COLS.start(), COLS.end()),
    },
    Question {
        option: CustomOption::Breed,
        label: "Breed",
        suggestion: "stalker",
        guidance: |_| {
            "A stalker, which walls can trap; a hunter, which finds its way; or a swift one.".to_owned()
        },
    },
    Question {
        option: CustomOption::TimeLimit,
        label: "Time limit",
        suggestion: "0",
        guidance: |_| "The most turns that you may take, or 0 for no limit.".to_owned(),
    },
];

/// Checks the sides that have been chosen.
pub fn check_custom(custom: &Custom) -> Result<(), CustomError> {
    let grid = custom.grid_or(Grid::new(*ROWS.start(), *COLS.start()));
    check_range("rows", grid.rows, ROWS)?;
    check_range("columns", grid.cols, COLS)
}

/// A maze that can be won in time, and in which the dragon costs turns.
pub fn generate_custom(
    base: BaseDifficulty,
    custom: &Custom,
    dice: &mut Dice,
) -> Result<DragonMaze, CustomError> {
    let preset = Preset::of(base);
    let grid = custom.grid_or(preset.grid);
    let breed = custom.breed.unwrap_or(preset.breed);
    let chosen_limit = custom.time_limit.filter(|&turns| turns > 0);
    for _ in 0..MAZES_TRIED {
        let mut carved = CarvedMaze::new(grid, dice);
        for _ in 0..PLACINGS {
            let maze = carved.place_pieces(breed, dice);
            if let Some(par) = par_if_hindered(&maze, chosen_limit) {
                let usual_limit = custom.time_limit.is_none().then(|| preset.time_limit(par));
                return Ok(maze.with_time_limit(chosen_limit.or(usual_limit)));
            }
        }
    }
    Err(CustomError::TooLittleTime)
}

/// `None` if the shortest walk wins. A win of over three times that is not looked for, since that is slow.
fn par_if_hindered(maze: &DragonMaze, time_limit: Option<u32>) -> Option<u32> {
    let walk_left = WalkLeft::new(maze);
    let beeline = walk_left.from(State::first(maze));
    let most_turns = time_limit.unwrap_or(u32::MAX).min(3 * beeline);
    turns_to_escape(maze, &walk_left, Bounds { most_turns, ..Bounds::EXACT }).filter(|&par| par > beeline)
}

/// Placings to try on one maze. They share its path costs, which take longer to find than a placing to judge.
const PLACINGS: usize = 40;

struct CarvedMaze {
    grid: Grid,
    tiles: Vec<Tile>,
    floor: Vec<Cell>,
    chase: ChaseMap,
}

impl CarvedMaze {
    pub fn new(grid: Grid, dice: &mut Dice) -> Self {
        let tiles = carve_tiles(grid, dice);
        let floor = (0..tiles.len()).filter(|&cell| tiles[cell] == Tile::Floor).collect();
        let chase = ChaseMap::new(&Maze::of_tiles(grid, |cell| tiles[cell] != Tile::Wall), &tiles);
        Self { grid, tiles, floor, chase }
    }

    /// With the hero, a dragon, a key and an orb.
    pub fn place_pieces(&mut self, breed: Breed, dice: &mut Dice) -> DragonMaze {
        let places = dice.draw(&mut self.floor, 4);
        let dragons = vec![Dragon { start: places[1], breed }];
        let mut tiles = self.tiles.clone();
        tiles[places[2]] = Tile::Key;
        tiles[places[3]] = Tile::Orb;
        DragonMaze {
            dragons,
            chase: Some(self.chase.clone()),
            ..DragonMaze::new(self.grid, tiles, places[0])
        }
    }
}

/// Carving needs an odd size, so an even one is made by doubling a row or a column of inner walls.
fn carve_tiles(grid: Grid, dice: &mut Dice) -> Vec<Tile> {
    let odd = Grid::new((grid.rows - 1) | 1, (grid.cols - 1) | 1);
    let tiles = carve_odd_tiles(odd, dice);
    let source = |place: usize, side: usize| {
        let doubled = side / 4 * 2;
        if side.is_multiple_of(2) && place > doubled { place - 1 } else { place }
    };
    let spots = (0..grid.area()).map(|cell| grid.spot(cell));
    spots.map(|spot| tiles[odd.cell(source(spot.row, grid.rows), source(spot.col, grid.cols))]).collect()
}

/// A perfect maze with a quarter of its remaining inner walls opened.
fn carve_odd_tiles(grid: Grid, dice: &mut Dice) -> Vec<Tile> {
    let rooms = Grid::new(grid.rows / 2, grid.cols / 2);
    let carved = carve(rooms, false, spare_passages(rooms, false) / 4, dice);
    let mut tiles = tiles_of_rooms(&carved);
    let sides = (0..rooms.area()).flat_map(|room| Direction::ALL.map(|way| (room, way)));
    let outer_walls: Vec<_> = sides.filter(|&(room, way)| rooms.beside(room, way).is_none()).collect();
    let (room, way) = outer_walls[dice.below(outer_walls.len())];
    let exit = Rooms(rooms).side_of(room, way);
    tiles[grid.cell(exit.row, exit.col)] = Tile::Exit;
    tiles
}

/// A maze with thin walls, as wall and floor.
pub fn tiles_of_rooms(maze: &Maze) -> Vec<Tile> {
    let rooms = Rooms(maze.grid());
    let grid = rooms.tiles();
    let tile = |cell| match rooms.at(grid.spot(cell)) {
        (_, RoomPart::Floor) => Tile::Floor,
        (room, RoomPart::Side(way)) if maze.step(room, way).is_some() => Tile::Floor,
        _ => Tile::Wall,
    };
    (0..grid.area()).map(tile).collect()
}
