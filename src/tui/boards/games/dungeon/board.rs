//! What the dungeon gives the screens.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::caves::{self, CaveDrawing};
use super::legend::legend;
use super::panels;
use super::passages::PassageDrawing;
use super::rock::{RockDrawing, floor_colour};
use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::dungeon::pieces::{END, GEMS, OIL, THIEF};
use crate::modes::dungeon::{Dungeon, Event, Lit, Reach, State, ThiefPlan, ThiefStep};
use crate::session::SolvedLevel;
use crate::tui::boards::games::markers::draw_markers;
use crate::tui::boards::{Board, CellLayout, CellSize, Landmark, LegendEntry, Scene, Shade, Sparks};
use crate::tui::widgets::canvas::{Canvas, Extent};
use crate::tui::widgets::panel::{Panel, is_first_level};
use crate::tui::widgets::theme::Theme;

/// The smallest does without an outer wall, since it is better to lose that than to scroll.
const CELL_SIZES: [CellSize; 8] = [
    CellSize::new(Extent::new(4, 2), Extent::new(3, 1)),
    walled(Extent::new(4, 2), Extent::new(3, 1)),
    walled(Extent::new(5, 2), Extent::new(3, 1)),
    walled(Extent::new(5, 3), Extent::new(3, 1)),
    walled(Extent::new(7, 3), Extent::new(3, 1)),
    walled(Extent::new(8, 4), Extent::new(5, 3)),
    walled(Extent::new(10, 5), Extent::new(7, 3)),
    walled(Extent::new(14, 6), Extent::new(9, 5)),
];

const fn walled(step: Extent, body: Extent) -> CellSize {
    CellSize { has_border: true, ..CellSize::new(step, body) }
}

/// In the overview of a larger dungeon, gems would hide the passages.
const MOST_CELLS_FOR_GEM_LANDMARKS: usize = 1024;

pub struct DungeonBoard<'a> {
    dungeon: &'a Dungeon,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
    thief_plan: Option<ThiefPlan>,
    reach: Reach<'a>,
}

impl<'a> DungeonBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<Dungeon>, turn: usize) -> Self {
        let dungeon = playthrough.level();
        let position = playthrough.position(turn);
        Self {
            dungeon,
            position,
            events: playthrough.events(turn),
            thief_plan: ThiefPlan::of(playthrough, turn),
            reach: Reach::of(dungeon, position.state),
        }
    }

    fn lit(&self, scene: &Scene<'_>) -> Lit {
        if scene.is_in_play { self.reach.lit() } else { Lit::Everywhere }
    }

    fn thief_steps(&self, scene: &Scene<'_>) -> &[ThiefStep] {
        self.thief_plan.as_ref().filter(|_| scene.is_in_play).map_or(&[], |plan| &plan.steps)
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
        let Self { dungeon, position, .. } = *self;
        let lit = &self.lit(scene);
        RockDrawing { dungeon, state: position.state, lit, scene, layout, theme }.draw(canvas);
        let thief_steps = self.thief_steps(scene);
        PassageDrawing { dungeon, state: position.state, thief_steps, lit, scene, layout, theme }
            .draw(canvas);
        let caves = CaveDrawing { dungeon, position, lit, scene, layout, theme };
        caves.draw(canvas);
        if !scene.is_search() {
            caves.draw_thief(canvas, thief_steps.first().map(|step| step.way));
        }
        draw_markers(scene, layout, canvas, theme);
    }

    fn animate(&self, sparks: &mut Sparks<'_, '_>, theme: &Theme) {
        let player = self.position.state.player;
        for &event in &self.events {
            match event {
                Event::TookGems { worth } => sparks.gain(player, worth, theme),
                Event::TookOil { .. } => sparks.burst(player, 2.0, '✦', theme.accent),
                Event::BridgeFell { way } => {
                    let other_end = self.dungeon.course().maze.step(player, way).unwrap_or(player);
                    sparks.burst(other_end, 0.5, '∙', theme.ice);
                }
                Event::CaughtThief { .. } => sparks.burst(player, 2.5, '✦', theme.gold),
                Event::ThiefStole { cave, .. } => sparks.burst(cave, 0.5, '∙', theme.bad),
                Event::ThiefLeft { cell, .. } => sparks.burst(cell, 2.0, '∙', theme.bad),
                Event::ThiefStepped { .. } => {}
            }
        }
    }

    fn goal_name(&self) -> &'static str {
        END.label
    }

    fn landmarks(&self, _: &Scene<'_>, theme: &Theme) -> Vec<Landmark> {
        let Self { dungeon, position, .. } = *self;
        let course = dungeon.course();
        if course.grid().area() > MOST_CELLS_FOR_GEM_LANDMARKS {
            return Vec::new();
        }
        let mut landmarks = Vec::new();
        for (cell, _) in dungeon.hoards() {
            if dungeon.treasure_left(position, cell) > 0 && !course.is_goal(cell) {
                landmarks.push(Landmark { cell, glyph: '◆', colour: theme.gold, name: GEMS.label });
            }
        }
        landmarks.extend(
            position.state.flasks_left(dungeon).map(|it| Landmark::new(it.cave, OIL.label, theme.accent)),
        );
        landmarks
            .extend(position.state.thief.map(|thief| Landmark::new(thief.cell(), THIEF.label, theme.bad)));
        landmarks
    }

    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>> {
        let Self { dungeon, position, .. } = *self;
        let mut panels = vec![panels::expedition(dungeon, position, &self.reach, solved, theme)];
        panels.extend(panels::thief(dungeon, position, self.thief_plan.as_ref(), theme));
        // The thief's sack may add gems that the player never walked over.
        if dungeon.pieces().thief.is_none() && !is_first_level(solved) {
            panels.push(panels::carrying(dungeon, position, theme).dispensable());
        }
        panels
    }

    fn legend(&self, scene: &Scene<'_>, layout: &CellLayout, theme: &Theme) -> Vec<LegendEntry> {
        let Self { dungeon, position, .. } = *self;
        legend(
            &CaveDrawing { dungeon, position, lit: &self.lit(scene), scene, layout, theme },
            self.thief_steps(scene),
        )
    }

    fn shade_look(&self, shade: Shade, theme: &Theme) -> Line<'static> {
        let floor = floor_colour(shade, theme);
        let mark = caves::searched(shade, theme).unwrap_or(Span::styled("━", theme.player));
        Line::from(vec![mark.bg(floor), " ".bg(floor)])
    }
}
