//! A dragon maze in sentences.

use std::ops::Range;

use super::level::DragonMaze;
use super::tile::Tile;
use super::turn::State;
use crate::game::{GameState, Move, Playthrough, Position};
use crate::maze::{Cell, Direction};
use crate::modes::description::{Description, locate, offset, ways_on};
use crate::modes::english::{capitalised, count, listed};

/// How far from the hero a survey describes the floor. It covers any generated level from any tile.
const SURVEY_REACH: usize = 24;

impl Description for DragonMaze {
    fn map_key(&self) -> &'static str {
        "@ you, D a dragon, K the key, F an orb, E an exit, X wall."
    }

    fn moves_left(&self, position: Position<'_, State>) -> Option<u32> {
        self.time_limit().map(|limit| limit - position.turn)
    }

    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let mut sentences = Vec::from_iter(where_the_dragon_is(maze, position.state));
        sentences.push(ways_on(|way| describe_way(playthrough, turn, way)));
        if playthrough.is_fatal(turn, Move::Wait) {
            sentences.push("Waiting gets you eaten.".to_owned());
        }
        if let Some(left) = maze.moves_left(position) {
            sentences.push(format!("{} left.", count(left, "turn")));
        }
        sentences.join(" ")
    }

    fn survey(&self, position: Position<'_, State>) -> Vec<String> {
        let hero = position.state.player();
        let mut lines = locate(self.course(), hero, |cell| piece_at(self, position, cell).map(capitalised));
        if let Some(breed) = self.breed() {
            lines.push(format!("{} dragon: {}", capitalised(breed.name()), breed.rule()));
        }
        lines.extend(floor_by_rows(self, hero));
        lines
    }

    fn map_mark(&self, position: Position<'_, State>, cell: Cell) -> Option<char> {
        if position.state.dragon.is_some_and(|dragon| dragon.cell() == cell) {
            return Some('D');
        }
        let has_been_left = position.trail.contains(cell) || self.dragon_start() == Some(cell);
        has_been_left.then_some('.')
    }
}

fn where_the_dragon_is(maze: &DragonMaze, state: State) -> Option<String> {
    let dragon = state.dragon?;
    let place = offset(maze.course().grid(), state.player(), dragon.cell());
    Some(match dragon.turns_to_miss {
        0 => format!("The dragon is {place}."),
        turns => format!("The dragon is {place}, frozen for {}.", count(turns, "turn")),
    })
}

fn piece_at(maze: &DragonMaze, position: Position<'_, State>, cell: Cell) -> Option<&'static str> {
    match maze.tile(cell) {
        Tile::Exit if position.state.is_unlocked => Some("the exit"),
        Tile::Exit => Some("the locked exit"),
        _ if position.trail.contains(cell) => None,
        Tile::Key => Some("the key"),
        Tile::Orb => Some("an orb"),
        Tile::Wall | Tile::Floor => None,
    }
}

/// How far the hero can walk straight on, and what lies along there.
fn describe_way(playthrough: &Playthrough<DragonMaze>, turn: usize, way: Direction) -> Option<String> {
    if !playthrough.allows(turn, Move::Step(way)) {
        return None;
    }
    if playthrough.is_fatal(turn, Move::Step(way)) {
        return Some("gets you eaten".to_owned());
    }
    let maze = playthrough.level();
    let position = playthrough.position(turn);
    let mut length = 0;
    let mut pieces = Vec::new();
    for cell in maze.course().maze.walk(position.state.player(), std::iter::repeat(way)).skip(1) {
        length += 1;
        if let Some(piece) = piece_at(maze, position, cell) {
            pieces.push(format!("{piece} at {length}"));
        }
        if maze.tile(cell) == Tile::Exit {
            break;
        }
    }
    let length = count(length, "step");
    Some(if pieces.is_empty() { length } else { format!("{length}, with {}", listed(&pieces)) })
}

fn floor_by_rows(maze: &DragonMaze, hero: Cell) -> Vec<String> {
    let grid = maze.course().grid();
    let here = grid.spot(hero);
    let within_reach =
        |middle: usize, len: usize| middle.saturating_sub(SURVEY_REACH)..len.min(middle + SURVEY_REACH + 1);
    let rows = within_reach(here.row, grid.rows);
    let cols = within_reach(here.col, grid.cols);
    let mut lines = Vec::new();
    if rows.len() * cols.len() < grid.area() {
        lines.push(format!("This is the floor within {SURVEY_REACH} rows and columns of you."));
    }
    for row in rows {
        let stretches = stretches(cols.clone(), |col| maze.tile(grid.cell(row, col)) != Tile::Wall);
        if !stretches.is_empty() {
            lines.push(format!("Row {row} is open at {}.", listed(&stretches)));
        }
    }
    lines
}

/// Each unbroken stretch of open columns, such as "3" or "5 to 9".
fn stretches(cols: Range<usize>, is_open: impl Fn(usize) -> bool) -> Vec<String> {
    let open: Vec<usize> = cols.filter(|&col| is_open(col)).collect();
    let named = |stretch: &[usize]| match stretch {
        [first, .., last] => format!("{first} to {last}"),
        _ => stretch[0].to_string(),
    };
    open.chunk_by(|col, next| col + 1 == *next).map(named).collect()
}
