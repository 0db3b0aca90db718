//! What a rung asks of a dragon maze, checked by changing its file and by plain searches over its rules.

use std::collections::HashMap;

use mazeward::game::{Cancel, GameState, Move, Playthrough, Position, Rules, Status};
use mazeward::maze::{Cell, Direction, Grid};
use mazeward::modes::dragon::{DragonMaze, State};
use pathfinding::prelude::{bfs, dijkstra, dijkstra_reach};

use super::conditions::{Checks, Condition};
use crate::support::level;

/// The file must begin with its size.
pub fn check(text: &str, maze: &DragonMaze, rung: u32) -> Checks {
    let map = Map::read(text, maze.course().grid());
    let game = Game(Playthrough::new(maze.with_time_limit(None)));
    let par = game.par();
    let walk_left = WalkLeft::new(&map);
    let mut edge = map.cells().filter(|&cell| map.grid.is_on_edge(map.grid.spot(cell)));
    let walks = map.walks_from(map.cells_of("H")[0]);

    let as_floor = map.cells_of("DFPGOC").into_iter().map(|cell| (cell, '.'));
    let as_wall = map.cells_of("C").into_iter().map(|cell| (cell, 'X'));
    let matters = |(cell, tile)| par_of(&map.text_with(cell, tile, maze)) != Some(par);
    // In a small maze, a fight may take their place.
    let first_rung_of_stands = if game.start().dragons().count() > 1 { 8 } else { 3 };
    vec![
        (Condition::WallAllRound, edge.all(|cell| matches!(map.tiles[cell], 'X' | 'E'))),
        (Condition::OneExit, map.cells_of("E").len() == 1),
        (Condition::NoTimeLimit, maze.time_limit().is_none()),
        (Condition::ShortEscape, par <= 14 + 2 * rung),
        (Condition::Detour, par >= walk_left.from(maze.start()) + 2),
        (Condition::Depth, game.depth(&walk_left) > rung / 4),
        (Condition::Twist, rung > 7 || game.depth(&walk_left) >= 2),
        (Condition::LivelyWin, game.has_a_lively_win(par, 0)),
        (Condition::Stages, !(first_rung_of_stands..15).contains(&rung) || game.has_a_lively_win(par, 2)),
        (Condition::NoSealedFloor, map.cells().all(|cell| map.tiles[cell] == 'X' || walks[cell].is_some())),
        (Condition::EveryTileMatters, as_floor.chain(as_wall).all(matters)),
    ]
}

fn par_of(text: &str) -> Option<u32> {
    let verdict = level(text).puzzle.solve(&Cancel::default());
    assert!(verdict.is_proven(), "{text}");
    verdict.best().map(|best| best.moves)
}

/// The letters of the file.
struct Map {
    grid: Grid,
    tiles: Vec<char>,
}

impl Map {
    fn read(text: &str, grid: Grid) -> Self {
        Self { grid, tiles: text.lines().skip(1).take(grid.rows).flat_map(str::chars).collect() }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        0..self.grid.area()
    }

    fn cells_of(&self, letters: &str) -> Vec<Cell> {
        self.cells().filter(|&cell| letters.contains(self.tiles[cell])).collect()
    }

    /// With the gates open and the cracked walls gone, and never through an exit.
    fn walks_from(&self, from: Cell) -> Vec<Option<u32>> {
        let steps = |&cell: &Cell| {
            let ways = Direction::ALL.into_iter().filter(move |_| cell == from || self.tiles[cell] != 'E');
            let neighbours = ways.filter_map(move |way| self.grid.beside(cell, way));
            neighbours.filter(|&next| self.tiles[next] != 'X').map(|next| (next, 1))
        };
        let mut walks = vec![None; self.grid.area()];
        for reached in dijkstra_reach(&from, steps) {
            walks[reached.node] = Some(reached.total_cost);
        }
        walks
    }

    /// The file with one tile changed, and no time limit.
    fn text_with(&self, cell: Cell, tile: char, maze: &DragonMaze) -> String {
        let mut tiles = self.tiles.clone();
        tiles[cell] = tile;
        let rows: String = tiles.chunks(self.grid.cols).map(|row| String::from_iter(row) + "\n").collect();
        let dragons = maze.dragons().iter().filter(|dragon| dragon.start != cell);
        let breeds: Vec<&str> = dragons.map(|dragon| dragon.breed.name()).collect();
        let setting = if breeds.is_empty() { String::new() } else { format!("dragon: {}", breeds.join(" ")) };
        format!("{} {} 0\n{rows}\n{setting}", self.grid.rows, self.grid.cols)
    }
}

/// To the key, and then to the nearest exit.
struct WalkLeft {
    key: Option<(Cell, Vec<Option<u32>>)>,
    to_each_exit: Vec<Vec<Option<u32>>>,
}

impl WalkLeft {
    fn new(map: &Map) -> Self {
        Self {
            key: map.cells_of("K").pop().map(|key| (key, map.walks_from(key))),
            to_each_exit: map.cells_of("E").into_iter().map(|exit| map.walks_from(exit)).collect(),
        }
    }

    fn from(&self, state: State) -> u32 {
        let way_out = |cell: Cell| self.to_each_exit.iter().filter_map(|walks| walks[cell]).min().unwrap();
        match &self.key {
            Some((key, walks)) if !state.is_unlocked => walks[state.player()].unwrap() + way_out(*key),
            _ => way_out(state.player()),
        }
    }
}

/// A maze that can be won, and has no time limit.
struct Game(Playthrough<DragonMaze>);

/// How much the dragons have moved on the way to a state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Run {
    state: State,
    turns: u32,
    lively_turns: u32,
    lull: u32,
    /// How often they have come to a stand.
    stands: u32,
}

fn is_won(state: State) -> bool {
    state.status() == Status::Won
}

fn dragon_cells(state: State) -> Vec<(usize, Cell)> {
    state.dragons().map(|(index, dragon)| (index, dragon.cell())).collect()
}

impl Game {
    fn start(&self) -> State {
        self.0.level().start()
    }

    fn next_states(&self, state: State) -> Vec<State> {
        let position = Position { state, ..self.0.end() };
        let after = |step| self.0.level().advance(position, step, &mut Vec::new()).ok();
        let steps = Move::ALL.into_iter().filter(|_| state.status() == Status::Playing);
        steps.filter_map(after).filter(|next| next.status() != Status::Lost).collect()
    }

    fn par(&self) -> u32 {
        let states = bfs(&self.start(), |&state| self.next_states(state), |&state| is_won(state));
        states.unwrap().len() as u32 - 1
    }

    /// The fewest runs of turns that do not shorten the walk left.
    fn depth(&self, walk_left: &WalkLeft) -> u32 {
        let turns = |&(state, was_a_gain): &(State, bool)| {
            self.next_states(state).into_iter().map(move |next| {
                let is_a_gain = walk_left.from(next) < walk_left.from(state);
                ((next, is_a_gain), u32::from(was_a_gain && !is_a_gain))
            })
        };
        let (_, feints) = dijkstra(&(self.start(), true), turns, |&(state, _)| is_won(state)).unwrap();
        feints
    }

    /// Whether in some shortest win the dragons move in half the turns, never rest for seven, and do not fight early.
    fn has_a_lively_win(&self, par: u32, least_stands: u32) -> bool {
        let steps = |&state: &State| self.next_states(state).into_iter().map(|next| (next, 1));
        let within_par = dijkstra_reach(&self.start(), steps).take_while(|reached| reached.total_cost <= par);
        let soonest: HashMap<State, u32> =
            within_par.map(|reached| (reached.node, reached.total_cost)).collect();
        let dragons = self.start().dragons().count();
        let may_go_on = |run: &Run| {
            // A shortest win comes to each of its states as soon as can be.
            let is_shortest = soonest.get(&run.state) == Some(&run.turns);
            let has_an_early_fight = run.turns <= 3 && run.state.dragons().count() < dragons;
            is_shortest && !has_an_early_fight && (run.lull < 7 || is_won(run.state))
        };
        let next_runs = |&run: &Run| {
            self.next_states(run.state).into_iter().map(move |state| run.then(state)).filter(may_go_on)
        };
        let start = Run { state: self.start(), turns: 0, lively_turns: 0, lull: 0, stands: 0 };
        bfs(&start, next_runs, |run| {
            is_won(run.state) && 2 * run.lively_turns >= par && run.stands >= least_stands
        })
        .is_some()
    }
}

impl Run {
    fn then(self, state: State) -> Self {
        let is_lively = dragon_cells(state) != dragon_cells(self.state);
        Self {
            state,
            turns: self.turns + 1,
            lively_turns: self.lively_turns + u32::from(is_lively),
            lull: if is_lively { 0 } else { self.lull + 1 },
            stands: self.stands + u32::from(self.turns > 0 && self.lull == 0 && !is_lively && !is_won(state)),
        }
    }
}
