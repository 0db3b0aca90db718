//! What the dragon maze gives the screens.

use super::drawing::{CELL_SIZES, DragonDrawing};
use super::panels;
use crate::game::{Move, Playthrough, Position};
use crate::maze::Cell;
use crate::modes::dragon::{DragonMaze, Event, State, Tile};
use crate::session::SolvedLevel;
use crate::ui::board::{Board, CellLayout, CellSize, Landmark, LegendEntry, Scene, Sparks, Target};
use crate::ui::canvas::Canvas;
use crate::ui::panel::Panel;
use crate::ui::theme::Theme;

pub struct DragonBoard<'a> {
    maze: &'a DragonMaze,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
    is_waiting_fatal: bool,
}

impl<'a> DragonBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<DragonMaze>, turn: usize) -> Self {
        Self {
            maze: playthrough.level(),
            position: playthrough.position(turn),
            events: playthrough.events(turn),
            is_waiting_fatal: playthrough.is_fatal(turn, Move::Wait),
        }
    }
}

impl Board for DragonBoard<'_> {
    fn cell_sizes(&self) -> &'static [CellSize] {
        &CELL_SIZES
    }

    fn has_thin_walls(&self) -> bool {
        false
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.maze.tile(cell) == Tile::Wall
    }

    fn draw(&self, scene: &Scene<'_>, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
        let state = self.position.state;
        DragonDrawing { maze: self.maze, state, events: &self.events, scene, layout, theme }.draw(canvas);
    }

    fn animate(&self, sparks: &mut Sparks<'_, '_>, theme: &Theme) {
        for event in &self.events {
            match event {
                Event::TookKey => {
                    for &exit in self.maze.course().goals() {
                        sparks.burst(exit, 2.0, '✦', theme.good);
                    }
                }
                Event::TookOrb => {
                    if let Some(dragon) = self.position.state.dragon {
                        sparks.burst(dragon.cell(), 2.0, '*', theme.ice);
                    }
                }
                Event::DragonEntered(_) => {}
            }
        }
    }

    fn goal_name(&self) -> &'static str {
        "Exit"
    }

    fn next_target(&self) -> Option<Target> {
        if self.position.state.is_unlocked {
            return None;
        }
        self.maze.key().map(|cell| Target { cell, name: "Key" })
    }

    fn landmarks(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Landmark> {
        if scene.is_search() {
            return Vec::new();
        }
        let dragon = self.position.state.dragon;
        let mut landmarks = Vec::new();
        // Orbs do nothing in a maze with no dragon.
        if dragon.is_some() {
            landmarks.extend(self.maze.orbs().map(|orb| Landmark::new(orb, "Orb", theme.ice)));
        }
        if let Some(key) = self.maze.key() {
            landmarks.push(Landmark::new(key, "Key", theme.gold));
        }
        // What lay on the trail has been picked up.
        landmarks.retain(|item| !scene.trail.contains(item.cell));
        if let Some(dragon) = dragon {
            landmarks.push(Landmark::new(dragon.cell(), "Dragon", theme.bad));
        }
        landmarks
    }

    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>> {
        let hero = panels::hero(self.maze, self.position, solved, theme);
        match panels::dragon(self.maze, self.position.state, self.is_waiting_fatal, theme) {
            Some(dragon) => vec![hero, dragon],
            None => vec![hero],
        }
    }

    fn legend(&self, theme: &Theme) -> Vec<LegendEntry> {
        panels::legend(self.maze, theme)
    }
}
