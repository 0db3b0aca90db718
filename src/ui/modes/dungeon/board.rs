//! What the dungeon gives the screens.

use super::drawing::{CELL_SIZES, DungeonDrawing};
use super::panels;
use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::dungeon::{Dungeon, Event, State};
use crate::session::SolvedLevel;
use crate::ui::board::{Board, CellLayout, CellSize, Landmark, LegendEntry, Scene, Sparks};
use crate::ui::canvas::Canvas;
use crate::ui::panel::Panel;
use crate::ui::theme::Theme;

/// In the overview of a larger dungeon, gems would hide the passages.
const MOST_CELLS_FOR_GEM_LANDMARKS: usize = 1000;

pub struct DungeonBoard<'a> {
    dungeon: &'a Dungeon,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
}

impl<'a> DungeonBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<Dungeon>, turn: usize) -> Self {
        Self {
            dungeon: playthrough.level(),
            position: playthrough.position(turn),
            events: playthrough.events(turn),
        }
    }
}

impl Board for DungeonBoard<'_> {
    fn cell_sizes(&self) -> &'static [CellSize] {
        &CELL_SIZES
    }

    fn has_thin_walls(&self) -> bool {
        true
    }

    fn is_wall(&self, _cell: Cell) -> bool {
        false
    }

    fn draw(&self, scene: &Scene<'_>, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
        DungeonDrawing { dungeon: self.dungeon, scene, layout, theme }.draw(canvas);
    }

    fn animate(&self, sparks: &mut Sparks<'_, '_>, theme: &Theme) {
        for &Event::TookGems { worth } in &self.events {
            sparks.gain(self.position.state.player, worth, theme);
        }
    }

    fn goal_name(&self) -> &'static str {
        "End"
    }

    fn landmarks(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Landmark> {
        let course = self.dungeon.course();
        if course.grid().area() > MOST_CELLS_FOR_GEM_LANDMARKS {
            return Vec::new();
        }
        let mut landmarks = Vec::new();
        for (cell, _) in self.dungeon.hoards() {
            if !scene.trail.contains(cell) && !course.is_goal(cell) {
                landmarks.push(Landmark { cell, glyph: '◆', colour: theme.gold, name: "Gems" });
            }
        }
        landmarks
    }

    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>> {
        vec![
            panels::expedition(self.dungeon, self.position, solved, theme),
            panels::location(self.dungeon, self.position, theme),
            panels::carrying(self.dungeon, self.position, theme),
        ]
    }

    fn legend(&self, theme: &Theme) -> Vec<LegendEntry> {
        panels::legend(self.dungeon, self.position, theme)
    }
}
