//! All that the dragon maze says: of itself, of a move, and of a position in sentences.

use std::ops::Range;
use std::sync::LazyLock;

use strum::VariantArray;

use super::forecast::{Deed, DragonReply, Forecast, forecasts};
use super::idea::crux;
use super::level::DragonMaze;
use super::pieces::{self, CRACK, DRAGON, HERO, PLATE, RIVAL};
use super::tile::Tile;
use super::turn::{DragonState, Event, State};
use super::walk_out::walk_out;
use crate::game::{GameState, Move, Obstacle, Playthrough, Position, Tally};
use crate::maze::{Cell, Direction};
use crate::modes::common::description::{Description, Topic, Walks, first_few, place, ways_on, window};
use crate::modes::common::english::{capitalised, count, listed, with_article};
use crate::modes::common::idea::Idea;
use crate::modes::common::narration::{Narration, News};
use crate::modes::common::outcome::Outcome;
use crate::modes::common::piece::{Piece, by_letter, help_with};
use crate::modes::common::words::{Features, Words, move_name};

pub const FEATURES: Features =
    Features { can_wait: true, has_corridors: true, can_walk_out: true, is_one_path: false };

pub struct DragonWords;

impl Words for DragonWords {
    fn blurb(&self) -> &'static str {
        "Take the key, freeze or trap the dragon, and get out alive."
    }

    fn difficulty_blurbs(&self) -> [&'static str; 3] {
        [
            "A stalker: trap it behind a wall.",
            "A hunter: lead it round a loop.",
            "A swift dragon: two steps to your one. You will need the orb.",
        ]
    }

    fn help(&self) -> &'static str {
        static HELP: LazyLock<String> =
            LazyLock::new(|| help_with(include_str!("../../../assets/help/dragon.txt"), &pieces::ALL));
        &HELP
    }

    fn turn(&self) -> &'static str {
        "turn"
    }

    fn score(&self, _: u32) -> Option<String> {
        None
    }

    fn short_result(&self, tally: Tally) -> String {
        count(tally.moves, "turn")
    }

    fn outlook(&self, tally: Tally) -> String {
        format!("in {} in all", self.short_result(tally))
    }

    fn won(&self) -> &'static str {
        "Escaped"
    }

    fn missed_win(&self, win_in: u32) -> String {
        format!("escaped in {} in all", count(win_in, "turn"))
    }

    fn peril(&self) -> &'static str {
        "the dragon would eat you there"
    }

    fn obstacle(&self, obstacle: Obstacle) -> &'static str {
        match obstacle {
            Obstacle::Opponents => "the dragon stops every way out",
            Obstacle::Barriers => "no safe way can be opened past its gates or cracked walls",
            _ => "walls shut off the key or the way out",
        }
    }
}

impl Narration for DragonMaze {
    fn instructions(&self, _: Tally) -> String {
        let present = self.kinds_of_piece();
        match [&RIVAL, &CRACK, &PLATE].into_iter().find(|piece| present.contains(piece)) {
            _ if self.key().is_none() => "Get out by the exit, in as few turns as you can.".to_owned(),
            Some(piece) => format!("Take the key, then get out. {}", piece.gist()),
            None => "Take the key, then get out by the exit.".to_owned(),
        }
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, event: Event) -> Option<News> {
        let subject = |dragon| capitalised(&self.dragon_name(dragon));
        Some(News::notable(match event {
            Event::TookKey => "You have the key. The exit is open!".to_owned(),
            Event::TookOrb if self.dragons().len() == 1 => {
                "The orb freezes the dragon: it misses this turn and two more.".to_owned()
            }
            Event::TookOrb => "The orb freezes every dragon for this turn and two more.".to_owned(),
            Event::SwappedGates { dragon: None, .. } => "You swap the gates.".to_owned(),
            Event::SwappedGates { dragon: Some(dragon), .. } => {
                format!("{} swaps the gates.", subject(dragon))
            }
            Event::Smashed { dragon, .. } => {
                format!("{} smashes a wall, and is dazed for two turns.", subject(dragon))
            }
            Event::DroveOff { dragon, loser, .. } => {
                format!("{} drives off {}.", subject(dragon), self.dragon_name(loser))
            }
            Event::DragonEntered { .. } => return None,
        }))
    }

    fn walk_out(&self, position: Position<'_, State>) -> Option<Vec<Move>> {
        walk_out(self, position)
    }

    fn idea(route: &Playthrough<Self>, from: usize, _: bool) -> Option<Idea> {
        crux(route, from)
    }
}

/// How far from the hero a survey describes the floor. It covers any generated level from any tile.
const SURVEY_REACH: usize = 24;

impl Description for DragonMaze {
    fn kinds_of_piece(&self) -> Vec<&'static Piece> {
        let mut present = vec![&HERO];
        present.extend(Tile::VARIANTS.iter().filter(|&&tile| self.has(tile)).map(|tile| tile.piece()));
        present.extend(self.dragons().iter().flat_map(|dragon| [&DRAGON, dragon.breed.piece()]));
        present.extend((self.dragons().len() > 1).then_some(&RIVAL));
        pieces::ALL.into_iter().filter(|piece| present.contains(piece)).collect()
    }

    fn task(&self) -> String {
        let aim =
            if self.key().is_some() { "Take the key, and then reach the exit" } else { "Reach the exit" };
        let limit =
            self.time_limit().map(|limit| format!(" within {}", count(limit, "turn"))).unwrap_or_default();
        format!("{aim}{limit}.")
    }

    fn map_key(&self) -> String {
        format!("@ you, {}.", by_letter(self.kinds_of_piece().into_iter().filter(|&piece| *piece != HERO)))
    }

    fn moves_left(&self, position: Position<'_, State>) -> Option<u32> {
        self.time_limit().map(|limit| limit - position.turn)
    }

    fn used_up(&self, position: Position<'_, State>) -> Vec<Cell> {
        let is_floor_now = |cell| position.state.tile(self, cell) == Tile::Floor;
        // With no dragon to freeze, the state keeps no count of the orbs.
        let is_taken =
            |orb| if self.dragons().is_empty() { position.trail.contains(orb) } else { is_floor_now(orb) };
        let orbs = self.orbs().filter(|&orb| is_taken(orb));
        let walls = self.cracked_walls.iter().copied().filter(|&wall| is_floor_now(wall));
        orbs.chain(walls).collect()
    }

    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let hero = position.state.player();
        let mut sentences: Vec<String> =
            position.state.dragons().map(|(index, dragon)| where_it_is(maze, hero, index, dragon)).collect();
        sentences.extend(gates(maze, position.state));
        sentences.push(ways_on(|way| describe_way(playthrough, turn, way)));
        if playthrough.is_fatal(turn, Move::Wait) {
            sentences.push("Waiting gets you eaten.".to_owned());
        }
        if let Some(left) = maze.moves_left(position) {
            sentences.push(format!("{} left.", count(left, "turn")));
        }
        sentences.join(" ")
    }

    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<Topic> {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let state = position.state;
        let walks = Walks::new(maze.course(), state.player(), |cell| state.tile(maze, cell).stops_the_hero());
        let name = |cell| piece_at(maze, position, cell);
        let find =
            |tiles: &[Tile]| walks.find(|cell| tiles.contains(&maze.tile(cell)) && name(cell).is_some());
        let locate =
            |cells: &[Cell]| walks.locate(cells, |cell| capitalised(&name(cell).unwrap_or_default()));

        let mut topics =
            vec![Topic::new(&["exits", "goal"], locate(&find(&[Tile::Exit]))).first_line_in_short()];
        if let Some(key) = maze.key() {
            let lines =
                if state.has_key(maze) { vec!["You have the key.".to_owned()] } else { locate(&[key]) };
            topics.push(Topic::new(&["key"], lines).first_line_in_short());
        }
        if !maze.dragons().is_empty() {
            topics.push(dragons(playthrough, turn, &walks));
        }
        for (tile, heading, names) in LISTED_PIECES.into_iter().filter(|&(tile, ..)| maze.has(tile)) {
            let cells = find(&[tile]);
            let gist = first_few(heading, &cells, |cell| maze.course().grid().spot(cell).to_string());
            topics.push(Topic::new(names, locate(&cells)).in_short(gist));
        }
        if maze.has_gates() {
            topics.push(Topic::new(&["gates"], locate(&find(&[Tile::OpenGate, Tile::ShutGate]))));
        }
        topics.push(Topic::new(&["floor", "rows", "walls"], floor_by_rows(maze, state)));
        topics
    }

    fn map_marks(&self, position: Position<'_, State>) -> impl Fn(Cell) -> Option<char> {
        move |cell| match position.state.tile(self, cell) {
            _ if position.state.dragon_on(cell).is_some() => Some(DRAGON.mark()),
            tile => Some(tile.piece().mark()),
        }
    }
}

/// The pieces that a short answer only lists, each with its heading there and the words that ask for it.
const LISTED_PIECES: [(Tile, &str, &[&str]); 3] = [
    (Tile::Orb, "Orbs", &["orbs"]),
    (Tile::Plate, "Plates", &["plates"]),
    (Tile::CrackedWall, "Cracked walls", &["cracks", "cracked walls"]),
];

/// As they are now, such as "Open gates: 1,3; 2,5."
fn gates(maze: &DragonMaze, state: State) -> impl Iterator<Item = String> {
    [Tile::OpenGate, Tile::ShutGate].into_iter().filter_map(move |gate| {
        let cells = maze.piece_cells().iter().copied().filter(|&cell| state.tile(maze, cell) == gate);
        let heading = capitalised(gate.piece().name) + "s";
        first_few(&heading, &Vec::from_iter(cells), |cell| maze.course().grid().spot(cell).to_string())
    })
}

/// Where each is, how it moves, and what they would do after each move.
fn dragons(playthrough: &Playthrough<DragonMaze>, turn: usize, walks: &Walks<'_>) -> Topic {
    let maze = playthrough.level();
    let (mut lines, mut breeds) = (Vec::new(), Vec::new());
    for (index, dragon) in playthrough.position(turn).state.dragons() {
        let name = capitalised(&maze.dragon_name(index));
        let breed = maze.dragons()[index].breed.piece();
        let its_breed = format!("{name} is {}.", with_article(breed.name));
        lines.extend(walks.locate(&[dragon.cell()], |_| name.clone()));
        lines.push(format!("{its_breed} {}", breed.rule));
        breeds.push(its_breed);
    }
    lines.extend(forecasts(playthrough, turn).iter().filter_map(|forecast| foretell(maze, forecast)));
    Topic::new(&["dragons", "rivals"], lines).in_short(breeds)
}

fn where_it_is(maze: &DragonMaze, hero: Cell, index: usize, dragon: DragonState) -> String {
    let name = capitalised(&maze.dragon_name(index));
    let place = place(maze.course().grid(), hero, dragon.cell());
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
        |reply: &DragonReply| Some(format!("{} {}", maze.dragon_name(reply.dragon), what_it_does(reply)?));
    let replies: Vec<String> = forecast.replies.iter().filter_map(describe).collect();
    (!replies.is_empty()).then(|| format!("After {}, {}.", move_name(forecast.step), replies.join("; ")))
}

fn what_it_does(reply: &DragonReply) -> Option<String> {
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

fn piece_at(maze: &DragonMaze, position: Position<'_, State>, cell: Cell) -> Option<String> {
    let tile = position.state.tile(maze, cell);
    let name = tile.piece().name;
    match tile {
        Tile::Wall | Tile::Floor => None,
        Tile::Orb if position.trail.contains(cell) => None,
        Tile::Exit if !position.state.is_unlocked => Some(format!("the locked {name}")),
        Tile::Exit | Tile::Key => Some(format!("the {name}")),
        _ => Some(with_article(name)),
    }
}

/// How far the hero can walk straight on, and what lies along there.
fn describe_way(playthrough: &Playthrough<DragonMaze>, turn: usize, way: Direction) -> Option<String> {
    if !playthrough.allows(turn, Move::Step(way)) {
        return None;
    }
    let name = move_name(Move::Step(way));
    if playthrough.is_fatal(turn, Move::Step(way)) {
        return Some(format!("{name} gets you eaten"));
    }
    let maze = playthrough.level();
    let position = playthrough.position(turn);
    let mut length = 0;
    let mut pieces = Vec::new();
    for cell in maze.course().maze.walk(position.state.player(), std::iter::repeat(way)).skip(1) {
        let tile = position.state.tile(maze, cell);
        pieces.extend(piece_at(maze, position, cell).map(|piece| format!("{piece} at {}", length + 1)));
        if tile.stops_the_hero() {
            break;
        }
        length += 1;
        if tile == Tile::Exit {
            break;
        }
    }
    let walk = format!("{name} {}", count(length, "step"));
    Some(if pieces.is_empty() { walk } else { format!("{walk}, with {}", listed(&pieces)) })
}

fn floor_by_rows(maze: &DragonMaze, state: State) -> Vec<String> {
    let grid = maze.course().grid();
    let [rows, cols] = window(grid, state.player(), SURVEY_REACH);
    let mut lines = Vec::new();
    if rows.len() * cols.len() < grid.area() {
        lines.push(format!("This is the floor within {SURVEY_REACH} rows and columns of you."));
    }
    for row in rows {
        let stretches =
            stretches(cols.clone(), |col| !state.tile(maze, grid.cell(row, col)).stops_the_hero());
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
