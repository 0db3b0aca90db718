//! The dragon maze's board, and the hero's panel.

use super::dragon_replies::{self, dragon_thing};
use crate::game::{GameState, Playthrough, Position};
use crate::maze::{Cell, Direction};
use crate::modes::dragon::{self, Deed, DragonMaze, Event, Place, State, Tile, forecasts, pieces};
use crate::session::SolvedLevel;
use crate::tui::boards::board::{Actor, Board, Effect, Flight, Floor, Forecast, Ground, Mark};
use crate::tui::boards::{Scene, Thing};
use crate::tui::widgets::panel::{labelled, par_spans};
use crate::tui::widgets::{Panel, Theme};

/// A huge maze may be paved with pieces, and they would hide it in the overview.
const MOST_LANDMARKS: usize = 4096;

pub struct DragonBoard<'a> {
    maze: &'a DragonMaze,
    position: Position<'a, State>,
    before: State,
    /// What the last move caused.
    events: Vec<Event>,
    forecasts: Vec<dragon::Forecast>,
}

impl<'a> DragonBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<DragonMaze>, turn: usize) -> Self {
        Self {
            maze: playthrough.level(),
            position: playthrough.position(turn),
            before: playthrough.position(turn.saturating_sub(1)).state,
            events: playthrough.events(turn),
            forecasts: forecasts(playthrough, turn),
        }
    }

    /// Where a dragon was before the last turn, and each cell that it entered then.
    fn steps_of(&self, index: usize) -> Vec<Cell> {
        let start = self.before.dragons().filter(|&(its, _)| its == index).map(|(_, dragon)| dragon.cell());
        let entered = self.events.iter().filter_map(|event| match *event {
            Event::DragonEntered { dragon, cell } if dragon == index => Some(cell),
            _ => None,
        });
        start.chain(entered).collect()
    }
}

pub fn thing_of(place: Place, theme: &Theme) -> Thing {
    match place {
        Place::Dragon(breed) => Thing::of(breed.piece()).coloured(theme.dragon(0)),
        Place::Tile(tile) => thing_of_tile(tile),
        Place::Hero => Thing::of(&pieces::HERO),
    }
}

fn thing_of_tile(tile: Tile) -> Thing {
    let thing = Thing::of(tile.piece());
    Thing {
        is_in_a_wall: tile == Tile::CrackedWall,
        needs_naming: tile.is_a_piece() && tile != Tile::Key,
        ..thing
    }
}

impl Board for DragonBoard<'_> {
    fn ground(&self) -> Ground {
        Ground::Maze
    }

    fn floor(&self, cell: Cell) -> Floor {
        let is_wall = matches!(self.position.state.tile(self.maze, cell), Tile::Wall | Tile::CrackedWall);
        if is_wall { Floor::Wall } else { Floor::Open }
    }

    fn thing_on(&self, cell: Cell, scene: &Scene<'_>) -> Option<Thing> {
        let state = self.position.state;
        match state.tile(self.maze, cell) {
            Tile::Wall | Tile::Floor => None,
            Tile::Exit if state.is_unlocked || scene.is_search() => {
                Some(Thing::new("open-exit", pieces::EXIT.label))
            }
            // A route finder sees only walls.
            _ if scene.is_search() => None,
            tile => Some(thing_of_tile(tile)),
        }
    }

    /// Each faces the hero.
    fn actors(&self, theme: &Theme) -> Vec<Actor> {
        let state = self.position.state;
        let column = |cell| self.maze.course().grid().spot(cell).col;
        let hero = column(state.player());
        let actor = |(index, dragon): (usize, dragon::DragonState)| {
            let facing = if hero < column(dragon.cell()) { Direction::West } else { Direction::East };
            Actor {
                thing: dragon_thing(self.maze, index, dragon, theme).facing(facing),
                steps: self.steps_of(index),
            }
        };
        state.dragons().map(actor).collect()
    }

    /// An arrow for each step that a dragon may take. A fatal move has a mark of its own.
    fn forecast(&self, scene: &Scene<'_>, theme: &Theme) -> Forecast {
        let is_shown = |forecast: &&dragon::Forecast| match scene.hovered {
            Some(step) => forecast.step == step,
            None => theme.marks_danger && forecast.outcome.is_none(),
        };
        let mut marks = Vec::new();
        for forecast in self.forecasts.iter().filter(is_shown) {
            for (reply, (index, dragon)) in forecast.replies.iter().zip(self.position.state.dragons()) {
                let mut cell = dragon.cell();
                for &way in reply.steps.iter().filter(|_| reply.deed != Deed::IsDrivenOff) {
                    cell = scene.course.maze.step(cell, way).unwrap_or(cell);
                    marks.push(Mark::arrow(cell, way, "May go", theme.dragon(index)));
                }
            }
        }
        Forecast { way: None, marks }
    }

    fn effects(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Effect> {
        let mut effects = Vec::new();
        for &event in &self.events {
            match event {
                Event::TookKey => {
                    effects.push(Effect::taking(scene.player, "", Thing::of(&pieces::KEY), theme));
                    let exits = scene.course.goals().iter().take(MOST_LANDMARKS);
                    effects.extend(exits.map(|&exit| Effect::burst(exit, "Open!", theme.good, 0.8)));
                }
                Event::TookOrb => {
                    let dragons = self.position.state.dragons();
                    effects.extend(
                        dragons.map(|(_, dragon)| Effect::burst(dragon.cell(), "Frozen!", theme.ice, 1.0)),
                    );
                }
                Event::SwappedGates { plate, .. } => {
                    effects.push(Effect::burst(plate, "Gates swap", theme.good, 0.5))
                }
                Event::Smashed { cell, .. } => effects.push(Effect::burst(cell, "Smash!", theme.accent, 1.5)),
                Event::DroveOff { loser, cell, .. } => {
                    let thing =
                        Thing::of(self.maze.dragons()[loser].breed.piece()).coloured(theme.dragon(loser));
                    effects.push(
                        Effect::burst(cell, "Driven off!", theme.gold, 1.5).with_flight(thing, Flight::Away),
                    );
                }
                Event::DragonEntered { .. } => {}
            }
        }
        effects
    }

    fn landmarks(&self) -> Vec<Cell> {
        self.maze.piece_cells().iter().copied().take(MOST_LANDMARKS).chain(self.maze.key()).collect()
    }

    fn next_target(&self) -> Option<Cell> {
        self.maze.key().filter(|_| !self.position.state.is_unlocked)
    }

    fn panels<'a>(&self, solved: &SolvedLevel, has_sprites: bool, theme: &'a Theme) -> Vec<Panel<'a>> {
        let Position { state, turn, .. } = self.position;
        let mut hero = Panel::new("Hero", theme);
        if self.maze.key().is_some() {
            let (words, colour) =
                if state.is_unlocked { ("yours", theme.gold) } else { ("not yet", theme.dim) };
            hero.optionally(|hero| hero.fact(pieces::KEY.label, words, colour));
        }
        if let Some(limit) = self.maze.time_limit() {
            hero.countdown("Time", limit - turn, limit);
        }
        hero.spread(labelled("Turn", turn, theme.ink, theme), par_spans(solved, theme));
        [hero]
            .into_iter()
            .chain(dragon_replies::panel(self.maze, state, &self.forecasts, has_sprites, theme))
            .collect()
    }
}
