//! Draws an overview in layers: the maze, then the paths, then the landmarks.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::dot_layout::DotLayout;
use super::paint::paint;
use super::picture::Picture;
use super::tiles::Tiles;
use crate::app::Pointee;
use crate::ui::board::landmark::Landmark;
use crate::ui::board::legend::LegendEntry;
use crate::ui::board::mode_board::Board;
use crate::ui::board::scene::Scene;
use crate::ui::board::shade::Shade;
use crate::ui::painter::Painter;
use crate::ui::theme::Theme;

/// A Pacman layout may have a goal on every tile, and they would hide the maze.
const MOST_GOALS: usize = 64;

pub fn draw(board: &dyn Board, scene: &Scene<'_>, painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let canvas = &mut painter.canvas(area);
    let tiles = Tiles::new(board, scene);
    let layout = DotLayout::new(tiles.grid(), area, theme.is_plain());
    let mut picture = Picture::new(&tiles, &layout);
    add_paths(&mut picture, scene);
    paint(&picture, canvas, theme);

    for landmark in landmarks(board, scene, theme) {
        let place = layout.middle_of_tile(tiles.of_cell(landmark.cell));
        canvas.put(place, landmark.glyph, theme.chip(landmark.colour));
    }
    let cell_of = tiles.cell_finder();
    let pointee_at =
        move |position| layout.tile_at(position).map(&cell_of).map_or(Pointee::Nothing, Pointee::Cell);
    painter.hotspots.add_map(area, pointee_at);
}

/// One entry for each kind of landmark, with the player first.
pub fn legend(board: &dyn Board, scene: &Scene<'_>, theme: &Theme) -> Vec<LegendEntry> {
    let mut landmarks = landmarks(board, scene, theme);
    landmarks.dedup_by_key(|landmark| landmark.glyph);
    let entry = |Landmark { glyph, colour, name, .. }| {
        LegendEntry::new(Span::styled(glyph.to_string(), theme.chip(colour)), name)
    };
    landmarks.into_iter().rev().map(entry).collect()
}

/// A picture only samples the tiles and can miss a thin path, so paths are drawn over it.
fn add_paths(picture: &mut Picture<'_>, scene: &Scene<'_>) {
    for (cell, directions) in scene.ghost_path.iter() {
        picture.shade_cell(cell, directions, Shade::Explored);
    }
    let path_shade = if scene.is_search() { Shade::Path } else { Shade::Trail };
    for (cell, directions) in scene.path.iter() {
        picture.shade_cell(cell, directions, path_shade);
    }
    // `scene.path` holds only the end of a very long route. The robot's cells have the path's shade already,
    // but another finder's route must be followed back to the start.
    if let Some(search) = scene.search
        && !search.is_robot()
        && search.has_found_route()
    {
        for step in search.steps_back(&scene.course.maze) {
            picture.shade_cell(step.from, step.direction.bit(), Shade::Path);
        }
    }
}

/// Later ones cover earlier ones.
fn landmarks(board: &dyn Board, scene: &Scene<'_>, theme: &Theme) -> Vec<Landmark> {
    let mut landmarks = vec![Landmark::new(scene.course.start, "Start", theme.dim)];
    for &goal in scene.course.goals().iter().take(MOST_GOALS) {
        landmarks.push(Landmark::new(goal, board.goal_name(), theme.good));
    }
    landmarks.extend(board.landmarks(scene, theme));
    if let Some(cell) = scene.ghost {
        landmarks.push(Landmark { cell, glyph: '&', colour: theme.ghost, name: "Ghost" });
    }
    let colour = scene.player_colour(theme);
    landmarks.push(Landmark { cell: scene.player, glyph: '@', colour, name: "You" });
    landmarks
}
