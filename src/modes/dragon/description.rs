//! A dragon maze in sentences.

use std::ops::Range;

use super::level::DragonMaze;
use super::reply::{Deed, Forecast, Reply, forecasts};
use super::state::{DragonState, State};
use super::tile::Tile;
use crate::game::{GameState, Move, Playthrough, Position};
use crate::maze::{Cell, Direction};
use crate::modes::description::{Description, locate, offset, ways_on};
use crate::modes::english::{capitalised, count, listed};
use crate::modes::outcome::Outcome;
use crate::modes::words::move_name;

/// How far from the hero a survey describes the floor. It covers any generated level from any tile.
const SURVEY_REACH: usize = 24;

impl Description for DragonMaze {
    fn map_key(&self) -> String {
        let mut key = "@ you, D a dragon, K the key, F an orb, E an exit, X wall".to_owned();
        if self.has_cracked_walls() {
            key += ", C a cracked wall";
        }
        if self.has_gates() {
            key += ", P a plate, G a shut gate, O an open gate";
        }
        key + "."
    }

    fn moves_left(&self, position: Position<'_, State>) -> Option<u32> {
        self.time_limit().map(|limit| limit - position.turn)
    }

    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let hero = position.state.player();
        let mut sentences: Vec<String> =
            position.state.dragons().map(|(index, dragon)| where_it_is(maze, hero, index, dragon)).collect();
        sentences.push(ways_on(|way| describe_way(playthrough, turn, way)));
        if playthrough.is_fatal(turn, Move::Wait) {
            sentences.push("Waiting gets you eaten.".to_owned());
        }
        if let Some(left) = maze.moves_left(position) {
            sentences.push(format!("{} left.", count(left, "turn")));
        }
        sentences.join(" ")
    }

    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<String> {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let state = position.state;
        let is_barred = |cell| state.tile(maze, cell).is_solid();
        let name = |cell| piece_at(maze, position, cell).map(capitalised);
        let mut lines = locate(maze.course(), state.player(), is_barred, name);
        for (index, _) in state.dragons() {
            let breed = maze.dragons()[index].breed;
            lines.push(format!(
                "{} is {}. {}",
                capitalised(&maze.dragon_name(index)),
                breed.kind(),
                breed.rule()
            ));
        }
        lines.extend(forecasts(playthrough, turn).iter().filter_map(|forecast| foretell(maze, forecast)));
        lines.extend(floor_by_rows(maze, state));
        lines
    }

    fn map_mark(&self, position: Position<'_, State>, cell: Cell) -> Option<char> {
        match position.state.tile(self, cell) {
            _ if position.state.dragon_on(cell).is_some() => Some('D'),
            Tile::ShutGate => Some('G'),
            Tile::OpenGate => Some('O'),
            Tile::Floor => Some('.'),
            _ => None,
        }
    }
}

fn where_it_is(maze: &DragonMaze, hero: Cell, index: usize, dragon: DragonState) -> String {
    let name = capitalised(&maze.dragon_name(index));
    let place = offset(maze.course().grid(), hero, dragon.cell());
    match dragon.stun() {
        None => format!("{name} is {place}."),
        Some(stun) => {
            format!("{name} is {place}, {} for {}.", stun.name(), count(dragon.turns_to_miss(), "turn"))
        }
    }
}

/// Such as "After north, the dragon goes west and west."
fn foretell(maze: &DragonMaze, forecast: &Forecast) -> Option<String> {
    if forecast.outcome == Some(Outcome::Won) {
        return None;
    }
    let describe =
        |reply: &Reply| Some(format!("{} {}", maze.dragon_name(reply.dragon), what_it_does(reply)?));
    let replies: Vec<String> = forecast.replies.iter().filter_map(describe).collect();
    (!replies.is_empty()).then(|| format!("After {}, {}.", move_name(forecast.step), replies.join("; ")))
}

fn what_it_does(reply: &Reply) -> Option<String> {
    let steps: Vec<String> = reply.steps.iter().map(|&way| move_name(Move::Step(way))).collect();
    let goes = format!("goes {}", listed(&steps));
    Some(match reply.deed {
        Deed::Eats => "eats you".to_owned(),
        Deed::IsDrivenOff => "is driven off".to_owned(),
        Deed::Smashes => format!("{goes}, and smashes a wall"),
        Deed::Fights => format!("{goes}, and drives off another"),
        Deed::SwapsGates => format!("{goes}, over a plate"),
        Deed::Walks => goes,
        Deed::Misses(stun) => format!("is {}", stun.name()),
        Deed::IsStuck => "is stuck".to_owned(),
        Deed::IsTooLate => return None,
    })
}

fn piece_at(maze: &DragonMaze, position: Position<'_, State>, cell: Cell) -> Option<&'static str> {
    match position.state.tile(maze, cell) {
        Tile::Exit if position.state.is_unlocked => Some("the exit"),
        Tile::Exit => Some("the locked exit"),
        Tile::Key => Some("the key"),
        Tile::Orb if !position.trail.contains(cell) => Some("an orb"),
        Tile::CrackedWall => Some("a cracked wall"),
        Tile::Plate => Some("a plate"),
        Tile::ShutGate => Some("a shut gate"),
        Tile::OpenGate => Some("an open gate"),
        Tile::Wall | Tile::Floor | Tile::Orb => None,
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
        let tile = position.state.tile(maze, cell);
        pieces.extend(piece_at(maze, position, cell).map(|piece| format!("{piece} at {}", length + 1)));
        if tile.is_solid() {
            break;
        }
        length += 1;
        if tile == Tile::Exit {
            break;
        }
    }
    let length = count(length, "step");
    Some(if pieces.is_empty() { length } else { format!("{length}, with {}", listed(&pieces)) })
}

fn floor_by_rows(maze: &DragonMaze, state: State) -> Vec<String> {
    let grid = maze.course().grid();
    let here = grid.spot(state.player());
    let within_reach =
        |middle: usize, len: usize| middle.saturating_sub(SURVEY_REACH)..len.min(middle + SURVEY_REACH + 1);
    let rows = within_reach(here.row, grid.rows);
    let cols = within_reach(here.col, grid.cols);
    let mut lines = Vec::new();
    if rows.len() * cols.len() < grid.area() {
        lines.push(format!("This is the floor within {SURVEY_REACH} rows and columns of you."));
    }
    for row in rows {
        let stretches = stretches(cols.clone(), |col| !state.tile(maze, grid.cell(row, col)).is_solid());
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
