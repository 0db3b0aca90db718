//! Small random levels, odder than any that the generators make.

use mazeward::game::Move;
use mazeward::game::{Cancel, Cores};
use mazeward::maze::{Cell, Course, Dice, Direction, Grid, Maze, carve};
use mazeward::modes::AnyPlaythrough;
use mazeward::modes::coin::{CoinMaze, Robot, Square};
use mazeward::modes::dragon::{Breed, Dragon, DragonMaze, Tile};
use mazeward::modes::dungeon::{Bridge, Dungeon, Flask, Gems, Pieces};
use mazeward::modes::{Level, Mode, Puzzle};

pub fn any_puzzle(mode: Mode, dice: &mut Dice) -> Puzzle {
    match mode {
        Mode::Coin => coin(dice),
        Mode::Dungeon => dungeon(dice),
        Mode::Dragon => dragon(dice),
    }
}

fn places(grid: Grid, count: usize, dice: &mut Dice) -> Vec<Cell> {
    dice.draw(&mut (0..grid.area()).collect::<Vec<_>>(), count).to_vec()
}

fn coin(dice: &mut Dice) -> Puzzle {
    let grid = Grid::new(dice.within(1..=5), dice.within(2..=5));
    let square =
        |_| if dice.below(6) == 0 { Square::Block } else { Square::Pile(dice.within(1..=100) as u8) };
    let mut squares: Vec<Square> = (0..grid.area()).map(square).collect();
    let ends = places(grid, 2, dice);
    if dice.below(2) == 0 {
        let robot = Square::Robot(dice.pick(&Robot::ALL));
        let pieces =
            [[Square::Empty; 4], [Square::Doubler, Square::Doubler, robot, Square::Pile(9)]].concat();
        for piece in pieces {
            if dice.below(3) > 0 {
                squares[dice.below(grid.area())] = piece;
            }
        }
    }
    let maze = CoinMaze::new(grid, squares, ends[0], ends[1]);
    if maze.is_bare() { coin(dice) } else { maze.into() }
}

fn dungeon(dice: &mut Dice) -> Puzzle {
    let (grid, wraps) = (Grid::new(dice.within(3..=4), dice.within(3..=5)), dice.below(2) == 0);
    let mut maze = Maze::closed(grid);
    for cell in 0..grid.area() {
        for way in [Direction::East, Direction::South] {
            if dice.below(3) > 0 && (wraps || grid.beside(cell, way).is_some()) {
                maze.open(cell, way);
            }
        }
    }
    let mut ends = places(grid, dice.within(2..=3), dice);
    let start = ends.remove(0);
    ends.sort_unstable();
    let mut dungeon = Dungeon::new(Course::new(maze, start, ends));
    for cave in places(grid, 7, dice) {
        if !dungeon.is_tunnel(cave) {
            dungeon.bury(cave, Gems([0; 3].map(|_| dice.below(4) as u32)));
        }
    }
    dungeon.torch = (dice.below(3) > 0).then(|| dice.within(1..=14) as u32);
    let pieces = dungeon_pieces(&dungeon, dice);
    dungeon.with_pieces(pieces).into()
}

/// Each kind is there half of the time.
fn dungeon_pieces(dungeon: &Dungeon, dice: &mut Dice) -> Pieces {
    let course = dungeon.course();
    let mut some_places = |most: usize| {
        let count = if dice.below(2) == 0 { most } else { 0 };
        places(course.grid(), count, dice).into_iter().map(|cell| (cell, dice.below(4))).collect::<Vec<_>>()
    };
    let mut pieces = Pieces::default();
    for (cave, number) in some_places(4) {
        if dungeon.torch.is_some() && cave != course.start && !dungeon.is_tunnel(cave) {
            pieces.flasks.push(Flask { cave, oil: 1 + number as u32 });
        }
    }
    for (cell, way) in some_places(6) {
        let bridge = Bridge::on(&course.maze, cell, Direction::ALL[way]);
        pieces.bridges.extend(bridge.filter(|bridge| !pieces.bridges.contains(bridge)));
    }
    let is_free = |&cell: &Cell| cell != course.start && !course.is_goal(cell) && dungeon.worth(cell) == 0;
    pieces.thief = some_places(3).into_iter().map(|(cell, _)| cell).find(is_free);
    pieces
}

fn dragon(dice: &mut Dice) -> Puzzle {
    let grid = Grid::new(dice.within(3..=5), dice.within(4..=6));
    let mut tiles: Vec<Tile> =
        (0..grid.area()).map(|_| if dice.below(5) == 0 { Tile::Wall } else { Tile::Floor }).collect();
    let places = places(grid, 12, dice);
    let mut some_of = |group: &[Tile], chance: usize| -> Vec<Tile> {
        let has_group = dice.below(3) < chance;
        group.iter().map(|&tile| if has_group && dice.below(3) > 0 { tile } else { Tile::Floor }).collect()
    };
    let mut pieces = vec![Tile::Floor, Tile::Floor, Tile::Exit];
    pieces.extend(some_of(&[Tile::Key, Tile::Orb, Tile::Orb, Tile::Exit], 3));
    pieces.extend(some_of(&[Tile::CrackedWall, Tile::CrackedWall], 2));
    pieces.extend(some_of(&[Tile::Plate, Tile::ShutGate, Tile::OpenGate], 2));
    for (&cell, &tile) in places.iter().zip(&pieces) {
        tiles[cell] = tile;
    }
    let lairs = places[1..].iter().filter(|&&cell| tiles[cell] == Tile::Floor).take(dice.below(4));
    let dragons = lairs.map(|&start| Dragon { start, breed: Breed::ALL[dice.below(3)] }).collect();
    let maze = DragonMaze::new(grid, tiles, places[0]).with_dragons(dragons);
    maze.with_time_limit((dice.below(2) == 0).then(|| dice.within(1..=12) as u32)).into()
}

/// Tries some random moves, and keeps those that the rules allow.
pub fn wander(puzzle: &Puzzle, tries: usize, dice: &mut Dice) -> AnyPlaythrough {
    let mut line = puzzle.start();
    for _ in 0..tries {
        _ = line.play(Move::ALL[dice.below(5)]);
    }
    line
}

/// With no blocks, which is the hardest of its size to solve.
pub fn open_coin_maze(rows: usize, cols: usize) -> Puzzle {
    let grid = Grid::new(rows, cols);
    let mut dice = Dice::new(1);
    let squares = (0..grid.area()).map(|_| Square::Pile(dice.within(1..=100) as u8)).collect();
    CoinMaze::new(grid, squares, 0, grid.area() - 1).into()
}

/// A carved maze of `rooms` with `loops` more passages, and a pile on every tile that is not wall.
pub fn corridor_coin_maze(rooms: Grid, loops: usize, dice: &mut Dice) -> Puzzle {
    let carved = carve(rooms, false, loops, dice);
    let grid = Grid::new(2 * rooms.rows - 1, 2 * rooms.cols - 1);
    let mut squares = vec![Square::Block; grid.area()];
    for room in 0..rooms.area() {
        let tile = grid.cell(2 * rooms.spot(room).row, 2 * rooms.spot(room).col);
        let doorways = carved.passages(room).filter_map(|(way, _)| grid.beside(tile, way));
        for open in doorways.chain([tile]) {
            squares[open] = Square::Pile(dice.within(1..=100) as u8);
        }
    }
    CoinMaze::new(grid, squares, 0, grid.area() - 1).into()
}

/// From the top rung of the ladder.
pub const THREE_DRAGONS: &str = "\
9 11 0
XXXXXXXXXXX
XDX....HK.X
X...X.....X
XX...XX.XXX
XX..PX....X
XXGXOX..X.X
ED..D...X.X
XX.XXXX.X.X
XXXXXXXXXXX

dragon: swift stalker stalker";

/// One that the ladder could give.
pub fn on_the_ladder(mode: Mode, rung: u32) -> Level {
    let puzzle = mode.climb_to(rung.try_into().unwrap(), 1, Cores::All, &Cancel::default()).unwrap();
    Level::new(puzzle).called(format!("Ladder, rung {rung}"))
}
