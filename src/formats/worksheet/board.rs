//! Each game's board in line art. A symbol is drawn round its own middle, in a cell of 20 units.

use rustc_hash::FxHashSet;

use super::finding::Finding;
use crate::game::Move;
use crate::maze::{Cell, Course, Direction, Grid};
use crate::modes::coin::{self, CoinMaze, Square};
use crate::modes::dragon::{self, DragonMaze, Place, Tile};
use crate::modes::dungeon::Dungeon;
use crate::modes::dungeon::pieces::{BRIDGE, END, GEMS, OIL, START, THIEF, TORCH, WRAP};
use crate::modes::{Piece, Puzzle};

pub(super) const CELL: i32 = 20;
const HALF: i32 = CELL / 2;

const WALL: &str = r#"<path d="M-10-10h20v20h-20z" fill="url(#hatching)"/>"#;
const RING: &str = r#"<circle r="7" fill="white"/>"#;
const BOX: &str = r#"<path d="M-7-7h14v14h-14z" fill="white"/>"#;
const TRIANGLE: &str = r#"<path d="M0-9L9 8H-9z" fill="white"/>"#;
const DIAMOND: &str = r#"<path d="M0-7L7 0L0 7L-7 0z" fill="white"/>"#;
const DOT: &str = r#"<circle r="0.4" fill="black"/>"#;
const KEY: &str = r#"<circle cx="-4" r="3"/><path d="M-1 0h8v4m-3-4v3"/>"#;
const ORB: &str = r#"<circle r="6"/><path d="M0-4v8M-3.5-2l7 4M-3.5 2l7-4"/>"#;
const CRACKED_WALL: &str = r#"<path d="M-9-9h18v18h-18zM-1-9l3 5l-5 4l4 4l-2 5M2-4l7 1M-3 0l-6 2"/>"#;
const PLATE: &str = r#"<path d="M-6-6h12v12h-12zM-3-3h6v6h-6z"/>"#;
const SHUT_GATE: &str = r#"<path d="M-8-8h16v16h-16zM-4-8v16M0-8v16M4-8v16" stroke-width="1.3"/>"#;
const OPEN_GATE: &str = r#"<path d="M-8-4v-4h4M4-8h4v4M8 4v4h-4M-4 8h-4v-4" stroke-width="1.3"/>"#;
const PLANKS: &str = r#"<path d="M-2-4v8M0-4v8M2-4v8"/>"#;
const ARROW: &str = r#"<path d="M-2-1.5l3.5 1.5l-3.5 1.5z" fill="black"/>"#;

pub(super) struct Board {
    pub svg: String,
    /// Each kind of piece that is on it, with its symbol.
    pub key: Vec<(String, &'static Piece)>,
    pub grid: Grid,
}

impl Board {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut board = Self { svg: String::new(), key: Vec::new(), grid: puzzle.course().grid() };
        match puzzle {
            Puzzle::Coin(maze) => board.draw_coin_maze(maze),
            Puzzle::Dungeon(dungeon) => board.draw_dungeon(dungeon),
            Puzzle::Dragon(maze) => board.draw_dragon_maze(maze),
        }
        board
    }

    /// With any route that was found. No other element of the picture may have its `id`.
    pub fn with_route(mut self, course: &Course, finding: Option<&Finding>, id: &str) -> Self {
        if let Some(plan) = finding.and_then(|finding| finding.verdict.plan()) {
            self.svg += &format!("<g id=\"{id}\">\n{}</g>\n", route(course, &plan.moves));
        }
        self
    }

    fn draw_coin_maze(&mut self, maze: &CoinMaze) {
        self.draw_walls(|cell| maze.square(cell) == Square::Block, &coin::pieces::BLOCK);
        for cell in 0..self.grid.area() {
            self.put(cell, r#"<path d="M-10-10h20v20h-20z" stroke-width="0.2"/>"#);
            let piece = maze.square(cell).piece();
            let symbol = match maze.square(cell) {
                Square::Block | Square::Empty => continue,
                Square::Doubler => lettered(RING, piece.letter),
                Square::Robot(_) => {
                    format!(r#"{TRIANGLE}<g transform="translate(0 2)">{}</g>"#, lettered("", piece.letter))
                }
                Square::Start => lettered(RING, piece.letter),
                Square::Destination => lettered(BOX, piece.letter),
                Square::Pile(coins) => lettered("", &coins.to_string()),
            };
            self.put_piece(cell, &symbol, piece);
        }
    }

    fn draw_dragon_maze(&mut self, maze: &DragonMaze) {
        self.draw_walls(|cell| maze.tile(cell) == Tile::Wall, &dragon::pieces::WALL);
        for cell in 0..self.grid.area() {
            let place = maze.place(cell);
            match place_symbol(place) {
                Some(symbol) => self.put_piece(cell, &symbol, place.piece()),
                None if place == Place::Tile(Tile::Floor) && !maze.dragons().is_empty() => {
                    self.put(cell, DOT)
                }
                None => {}
            }
        }
        for (number, dragon) in (1..).zip(maze.dragons()) {
            let digit = lettered("", &number.to_string());
            let symbol = format!(r#"{TRIANGLE}<g transform="translate(0 2)">{digit}</g>"#);
            self.put(dragon.start, &symbol);
            self.explain(TRIANGLE, &dragon::pieces::DRAGON);
            // Two of one breed have a line each, since their numbers differ.
            self.key.push((symbol, dragon.breed.piece()));
        }
        if maze.dragons().len() > 1 {
            self.explain("", &dragon::pieces::RIVAL);
        }
    }

    fn draw_dungeon(&mut self, dungeon: &Dungeon) {
        let course = dungeon.course();
        self.draw_passages(dungeon);
        for cell in (0..self.grid.area()).filter(|&cell| course.maze.passage_count(cell) > 0) {
            self.put(cell, if dungeon.is_tunnel(cell) { DOT } else { r#"<circle r="5" fill="white"/>"# });
        }
        let small = |shape, letter| format!(r#"<g transform="scale(0.8)">{}</g>"#, lettered(shape, letter));
        self.put_piece(course.start, &small(RING, START.letter), &START);
        for &end in course.goals() {
            self.put_piece(end, &small(BOX, END.letter), &END);
        }
        if let Some(thief) = dungeon.pieces().thief {
            self.put_piece(thief, &small(RING, THIEF.letter), &THIEF);
        }
        let is_marked =
            |cell| cell == course.start || course.is_goal(cell) || dungeon.pieces().thief == Some(cell);
        for (cave, gems) in dungeon.hoards() {
            let symbol = lettered(DIAMOND, &gems.worth().to_string());
            self.put_in_cave(cave, &symbol, &GEMS, is_marked(cave).then_some(-7));
        }
        for flask in &dungeon.pieces().flasks {
            let is_shared = is_marked(flask.cave) || dungeon.worth(flask.cave) > 0;
            let symbol = lettered(RING, &format!("+{}", flask.oil));
            self.put_in_cave(flask.cave, &symbol, &OIL, is_shared.then_some(7));
        }
        if dungeon.torch.is_some() {
            self.explain("", &TORCH);
        }
    }

    /// Each is a broad black line with a narrower white one over it.
    fn draw_passages(&mut self, dungeon: &Dungeon) {
        let mut lines = String::new();
        let mut marks = Vec::new();
        for cell in 0..self.grid.area() {
            for (way, _) in dungeon.course().maze.passages(cell) {
                let (x, y) = middle(self.grid, cell);
                let (right, down) = heading(way);
                let wraps = self.grid.beside(cell, way).is_none();
                if wraps || right + down > 0 {
                    let length = if wraps { HALF } else { CELL };
                    lines += &format!("M{x} {y}l{} {}", right * length, down * length);
                }
                if wraps {
                    marks.push((cell, way, HALF + 6, ARROW, &WRAP));
                }
                if dungeon.is_bridge(cell, way) {
                    marks.push((cell, way, HALF, PLANKS, &BRIDGE));
                }
            }
        }
        self.svg += &format!(
            "<path d=\"{lines}\" stroke-width=\"6\"/>\n<path d=\"{lines}\" stroke=\"white\" stroke-width=\"4.6\"/>\n"
        );
        for (cell, way, distance, symbol, piece) in marks {
            self.put(cell, &pointing(way, distance, 0, symbol));
            self.explain(symbol, piece);
        }
    }

    /// They are hatched, and outlined where they meet anything else.
    fn draw_walls(&mut self, is_wall: impl Fn(Cell) -> bool, piece: &'static Piece) {
        let (mut areas, mut outline) = (String::new(), String::new());
        for cell in (0..self.grid.area()).filter(|&cell| is_wall(cell)) {
            let (x, y) = middle(self.grid, cell);
            areas += &format!("M{} {}h{CELL}v{CELL}h-{CELL}z", x - HALF, y - HALF);
            for way in
                Direction::ALL.into_iter().filter(|&way| !self.grid.beside(cell, way).is_some_and(&is_wall))
            {
                let (right, down) = heading(way);
                let corner = (x + (right - down) * HALF, y + (down - right) * HALF);
                outline += &format!("M{} {}l{} {}", corner.0, corner.1, down * CELL, right * CELL);
            }
        }
        if !areas.is_empty() {
            self.svg += &format!(
                "<path d=\"{areas}\" fill=\"url(#hatching)\" stroke=\"none\"/>\n<path d=\"{outline}\" stroke-width=\"1.2\"/>\n"
            );
            self.explain(WALL, piece);
        }
    }

    /// In a cave that holds something else too, it is drawn small and `aside` units below the middle.
    fn put_in_cave(&mut self, cave: Cell, symbol: &str, piece: &'static Piece, aside: Option<i32>) {
        let place = aside.map_or("scale(0.9)".to_owned(), |down| format!("translate(7 {down}) scale(0.55)"));
        self.put(cave, &format!(r#"<g transform="{place}">{symbol}</g>"#));
        self.explain(symbol, piece);
    }

    fn put_piece(&mut self, cell: Cell, symbol: &str, piece: &'static Piece) {
        self.put(cell, symbol);
        self.explain(symbol, piece);
    }

    fn put(&mut self, cell: Cell, symbol: &str) {
        self.svg += &at(self.grid, cell, symbol);
    }

    fn explain(&mut self, symbol: &str, piece: &'static Piece) {
        if !self.key.iter().any(|(_, known)| *known == piece) {
            self.key.push((symbol.to_owned(), piece));
        }
    }
}

/// An arrow for each step. Where a way is walked there and back, each keeps to its right, so that both show.
fn route(course: &Course, moves: &[Move]) -> String {
    const STEP: &str =
        r#"<path d="M-4 0h6" stroke-width="1.1"/><path d="M1-1.6l3.6 1.6l-3.6 1.6z" fill="black"/>"#;
    let ways: Vec<Direction> = moves.iter().filter_map(|step| step.direction()).collect();
    let cells = course.maze.walk(course.start, ways.iter().copied());
    let steps: Vec<(Cell, Direction)> = cells.zip(ways.iter().copied()).collect();
    let walked: FxHashSet<(Cell, u8)> = steps.iter().map(|&(cell, way)| (cell, way.bit())).collect();
    let arrows = steps.iter().map(|&(cell, way)| {
        let is_walked_back =
            course.maze.step(cell, way).is_some_and(|next| walked.contains(&(next, way.opposite().bit())));
        at(course.grid(), cell, &pointing(way, HALF, if is_walked_back { 5 } else { 0 }, STEP))
    });
    arrows.collect()
}

/// `None` for what is drawn in another way, or not at all.
fn place_symbol(place: Place) -> Option<String> {
    let symbol = match place {
        Place::Dragon(_) | Place::Tile(Tile::Wall | Tile::Floor) => return None,
        Place::Hero => &lettered(RING, "S"),
        Place::Tile(Tile::Exit) => &lettered(BOX, place.piece().letter),
        Place::Tile(Tile::Key) => KEY,
        Place::Tile(Tile::Orb) => ORB,
        Place::Tile(Tile::CrackedWall) => CRACKED_WALL,
        Place::Tile(Tile::Plate) => PLATE,
        Place::Tile(Tile::ShutGate) => SHUT_GATE,
        Place::Tile(Tile::OpenGate) => OPEN_GATE,
    };
    Some(symbol.to_owned())
}

/// In a shape, longer text is smaller, so that it stays inside.
fn lettered(shape: &str, text: &str) -> String {
    let size = if shape.is_empty() { 7.0 } else { 18.0 / (text.len() as f64 + 1.0) };
    let baseline = 0.36 * size;
    format!(
        r#"{shape}<text y="{baseline:.1}" font-size="{size:.1}" text-anchor="middle" fill="black" stroke="none">{text}</text>"#
    )
}

fn at(grid: Grid, cell: Cell, symbol: &str) -> String {
    let (x, y) = middle(grid, cell);
    format!("<g transform=\"translate({x} {y})\">{symbol}</g>\n")
}

/// A symbol that points east, turned to point another way, and moved ahead and to its right.
fn pointing(way: Direction, ahead: i32, to_the_right: i32, symbol: &str) -> String {
    let degrees = 90 * (way as i32 - Direction::East as i32);
    format!(r#"<g transform="rotate({degrees}) translate({ahead} {to_the_right})">{symbol}</g>"#)
}

fn middle(grid: Grid, cell: Cell) -> (i32, i32) {
    let spot = grid.spot(cell);
    (spot.col as i32 * CELL + HALF, spot.row as i32 * CELL + HALF)
}

/// To the right, and down.
fn heading(way: Direction) -> (i32, i32) {
    match way {
        Direction::North => (0, -1),
        Direction::East => (1, 0),
        Direction::South => (0, 1),
        Direction::West => (-1, 0),
    }
}
