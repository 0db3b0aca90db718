//! The game's breadth-first search against every shortest-path search of the `pathfinding` crate that suits
//! a maze.

use mazeward::maze::route::Finder;
use mazeward::maze::{Cell, Course, Dice, Direction, Grid, Maze, carve};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dijkstra, dijkstra_bidirectional, fringe};

use crate::median_millis;

pub const GRID: Grid = Grid::new(512, 512);
const ROUTES: usize = 40;

/// Which tiles are floor in a carved maze whose walls are one tile thick.
pub fn floor(corridor: usize) -> Vec<bool> {
    let pitch = corridor + 1;
    let rooms = Grid::new((GRID.rows - 1) / pitch, (GRID.cols - 1) / pitch);
    let carved = carve(rooms, false, 0, &mut Dice::new(1));
    let is_floor = |cell| {
        let spot = GRID.spot(cell);
        let room = rooms.cell(spot.row / pitch, spot.col / pitch);
        match (spot.row % pitch, spot.col % pitch) {
            _ if spot.row / pitch >= rooms.rows || spot.col / pitch >= rooms.cols => false,
            (0, 0) => false,
            (0, _) => carved.step(room, Direction::North).is_some(),
            (_, 0) => carved.step(room, Direction::West).is_some(),
            _ => true,
        }
    };
    (0..GRID.area()).map(is_floor).collect()
}

pub fn against_the_pathfinding_crate() {
    for corridor in [1, 8] {
        let (floor, mut dice) = (floor(corridor), Dice::new(2));
        let maze = Maze::of_tiles(GRID, |cell| floor[cell]);
        let mut tiles: Vec<Cell> = (0..GRID.area()).filter(|&cell| floor[cell]).collect();
        let ends = dice.draw(&mut tiles, 2 * ROUTES).chunks(2);
        let courses: Vec<Course> =
            ends.map(|ends| Course::new(maze.clone(), ends[0], vec![ends[1]])).collect();

        // The peer gets its best case: small integer nodes, a flat grid with a wall round it, no allocation.
        let (floor, cols) = (&floor, GRID.cols as u32);
        let next =
            |&at: &u32| [at - cols, at + 1, at + cols, at - 1].into_iter().filter(|&to| floor[to as usize]);
        let costed = |at: &u32| next(at).map(|to| (to, 1_u32));
        let gap =
            |one: u32, other: u32| (one / cols).abs_diff(other / cols) + (one % cols).abs_diff(other % cols);
        type Peer<'a> = &'a dyn Fn(u32, u32) -> Option<Vec<u32>>;
        let peers: [(&str, Peer<'_>); 6] = [
            ("bfs", &|from, to| bfs(&from, next, |&at| at == to)),
            ("bfs_bidirectional", &|from, to| bfs_bidirectional(&from, &to, next, next)),
            ("astar", &|from, to| Some(astar(&from, costed, |&at| gap(at, to), |&at| at == to)?.0)),
            ("fringe", &|from, to| Some(fringe(&from, costed, |&at| gap(at, to), |&at| at == to)?.0)),
            ("dijkstra", &|from, to| Some(dijkstra(&from, costed, |&at| at == to)?.0)),
            ("dijkstra_bidirectional", &|from, to| {
                Some(dijkstra_bidirectional(&from, &to, costed, costed)?.0)
            }),
        ];

        let ours = || courses.iter().map(|course| Some(Finder::Bfs.find(course)?.len())).collect::<Vec<_>>();
        let our_time = median_millis(7, ours) / ROUTES as f64;
        println!("  corridors {corridor} wide: {our_time:.3} ms a route");
        for (name, peer) in peers {
            let steps =
                |course: &Course| Some(peer(course.start as u32, course.goals()[0] as u32)?.len() - 1);
            let theirs = || courses.iter().map(steps).collect::<Vec<_>>();
            assert_eq!(theirs(), ours(), "{name} finds other lengths");
            let time = median_millis(7, theirs) / ROUTES as f64;
            println!("    {name:23}{time:7.3} ms, {:5.1}x ours", time / our_time);
        }
    }
}
