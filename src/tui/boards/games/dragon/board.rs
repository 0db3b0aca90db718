//! What the dragon maze gives the screens.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::drawing::{CELL_SIZES, DragonDrawing};
use super::figures::{cracked_wall_colour, dragon, dragon_colour, gate_colour, hero, piece_of};
use super::legend::legend;
use super::marks::Marks;
use super::masonry::Masonry;
use super::panels;
use crate::game::{Playthrough, Position};
use crate::maze::{Cell, Spot};
use crate::modes::dragon::{DragonMaze, Event, Forecast, Place, State, Tile, forecasts, pieces};
use crate::session::SolvedLevel;
use crate::tui::boards::{Board, CellLayout, CellSize, Landmark, LegendEntry, Scene, Shade, Sparks, Target};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::theme::Theme;

/// A huge maze may be paved with pieces, and they would hide it in the overview.
const MOST_PIECES_MARKED: usize = 4096;

pub struct DragonBoard<'a> {
    maze: &'a DragonMaze,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
    forecasts: Vec<Forecast>,
}

impl<'a> DragonBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<DragonMaze>, turn: usize) -> Self {
        Self {
            maze: playthrough.level(),
            position: playthrough.position(turn),
            events: playthrough.events(turn),
            forecasts: forecasts(playthrough, turn),
        }
    }

    fn drawing<'b>(
        &'b self,
        scene: &'b Scene<'b>,
        layout: &'b CellLayout,
        theme: &'b Theme,
    ) -> DragonDrawing<'b> {
        DragonDrawing {
            maze: self.maze,
            state: self.position.state,
            events: &self.events,
            scene,
            layout,
            theme,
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
        let drawing = &self.drawing(scene, layout, theme);
        drawing.draw(canvas);
        Marks { drawing, forecasts: &self.forecasts }.draw(canvas);
    }

    fn animate(&self, sparks: &mut Sparks<'_, '_>, theme: &Theme) {
        for &event in &self.events {
            match event {
                Event::TookKey => {
                    for &exit in self.maze.course().goals() {
                        sparks.burst(exit, 2.0, '✦', theme.good);
                    }
                }
                Event::TookOrb => {
                    for (_, dragon) in self.position.state.dragons() {
                        sparks.burst(dragon.cell(), 2.0, '*', theme.ice);
                    }
                }
                Event::SwappedGates { .. } => {
                    for gate in
                        sparks.visible_cells().into_iter().filter(|&cell| self.maze.tile(cell).is_gate())
                    {
                        sparks.burst(gate, 0.5, '∙', gate_colour(theme));
                    }
                }
                Event::Smashed { cell, .. } => sparks.burst(cell, 2.0, '▒', cracked_wall_colour(theme)),
                Event::DroveOff { loser, cell, .. } => {
                    sparks.burst(cell, 3.0, '▼', dragon_colour(loser, theme))
                }
                Event::DragonEntered { .. } => {}
            }
        }
    }

    fn goal_name(&self) -> &'static str {
        pieces::EXIT.label
    }

    fn next_target(&self) -> Option<Target> {
        if self.position.state.is_unlocked {
            return None;
        }
        self.maze.key().map(|cell| Target { cell, name: pieces::KEY.label })
    }

    fn landmarks(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Landmark> {
        if scene.is_search() {
            return Vec::new();
        }
        let state = self.position.state;
        let landmark = |&cell: &Cell| {
            let tile = state.tile(self.maze, cell);
            let colour = piece_of(tile, true, theme).filter(|_| matters(tile, self.maze))?.colour;
            Some(Landmark { cell, glyph: tile.piece().mark(), colour, name: tile.piece().label })
        };
        let pieces = self.maze.piece_cells().iter().take(MOST_PIECES_MARKED);
        let key_among_the_rest = self.maze.key().filter(|key| !pieces.clone().any(|cell| cell == key));
        let mut landmarks: Vec<Landmark> = pieces.chain(&key_among_the_rest).filter_map(landmark).collect();
        landmarks.sort_by_key(|landmark| landmark.glyph);
        for (index, dragon) in state.dragons() {
            landmarks.push(Landmark::new(dragon.cell(), pieces::DRAGON.label, dragon_colour(index, theme)));
        }
        landmarks
    }

    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>> {
        let mut panels = vec![panels::hero(self.maze, self.position, solved, theme)];
        panels.extend(panels::dragons(self.maze, self.position.state, &self.forecasts, theme));
        panels
    }

    fn legend(&self, scene: &Scene<'_>, layout: &CellLayout, theme: &Theme) -> Vec<LegendEntry> {
        legend(&Marks { drawing: &self.drawing(scene, layout, theme), forecasts: &self.forecasts })
    }

    fn shade_look(&self, shade: Shade, theme: &Theme) -> Line<'static> {
        Masonry::new(false, theme).floor(shade, Spot { row: 0, col: 0 }).look()
    }
}

/// An orb does nothing with no dragon, and nor does a plate with no gate.
fn matters(tile: Tile, maze: &DragonMaze) -> bool {
    match tile {
        Tile::Orb => !maze.dragons().is_empty(),
        Tile::Plate => maze.has_gates(),
        _ => true,
    }
}

/// At the smallest size.
pub fn place_look(place: Place, theme: &Theme) -> Span<'static> {
    let wall = theme.solid_wall();
    let piece = match place {
        Place::Hero => Some(hero(theme.player)),
        Place::Dragon(breed) => Some(dragon(breed, dragon_colour(0, theme))),
        Place::Tile(Tile::Wall) => return Span::styled(wall.glyph.to_string().repeat(2), wall.style),
        Place::Tile(tile) => piece_of(tile, true, theme),
    };
    piece.map_or(Span::styled(" ∙", theme.dim).bg(theme.floor()), |piece| piece.small_look(theme))
}
