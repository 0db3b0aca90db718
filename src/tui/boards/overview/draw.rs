//! Draws an overview in layers: the maze, then the paths, then the landmarks.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::dot_layout::DotLayout;
use super::picture::{Dot, Picture, Tiles};
use crate::maze::Spot;
use crate::tui::boards::legend::LegendEntry;
use crate::tui::boards::mode_board::{Board, Landmark};
use crate::tui::boards::scene::Scene;
use crate::tui::boards::shade::{ByShade, Shade};
use crate::tui::input::MouseTarget;
use crate::tui::widgets::canvas::{Canvas, Extent, Region};
use crate::tui::widgets::painter::Painter;
use crate::tui::widgets::theme::{Texture, Theme, mix};

/// A Pacman layout may have a goal on every tile, and they would hide the maze.
const MOST_GOALS: usize = 64;

/// Returns where the player is on the screen.
pub fn draw(board: &dyn Board, scene: &Scene<'_>, painter: &mut Painter<'_>, area: Rect) -> Option<Position> {
    let theme = painter.theme;
    let canvas = &mut painter.canvas(area);
    let tiles = Tiles::new(board, scene);
    let layout = DotLayout::new(tiles.grid(), area, theme.is_colourless());
    let mut picture = Picture::new(&tiles, &layout);
    add_paths(&mut picture, scene);
    paint(&picture, canvas, theme);

    for landmark in landmarks(board, scene, theme) {
        let place = layout.middle_of_tile(tiles.of_cell(landmark.cell));
        canvas.put(place, landmark.glyph, theme.chip(landmark.colour));
    }
    let focus = canvas.position(layout.middle_of_tile(tiles.of_cell(scene.player)));
    let cell_of = tiles.cell_finder();
    let target_at = move |position| {
        layout.tile_at(position).map(&cell_of).map_or(MouseTarget::Nothing, MouseTarget::Cell)
    };
    painter.hotspots.add_map(area, target_at);
    focus
}

/// One entry for each kind of landmark, with the player first, and then the paths.
pub fn legend(board: &dyn Board, scene: &Scene<'_>, theme: &Theme) -> Vec<LegendEntry> {
    let mut landmarks = landmarks(board, scene, theme);
    landmarks.retain(|landmark| landmark.cell != scene.player || landmark.glyph == '@');
    landmarks.dedup_by_key(|landmark| landmark.glyph);
    let entry = |Landmark { glyph, colour, name, .. }| {
        LegendEntry::new(Span::styled(glyph.to_string(), theme.chip(colour)), name)
    };
    let mut entries: Vec<LegendEntry> = landmarks.into_iter().rev().map(entry).collect();
    for (path, shade, name) in
        [(&scene.path, Shade::Trail, "Trail"), (&scene.ghost_path, Shade::Explored, "Route")]
    {
        if !path.is_empty() {
            entries.push(LegendEntry::new(shade_look(shade, theme), name));
        }
    }
    entries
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

fn paint(picture: &Picture<'_>, canvas: &mut Canvas<'_>, theme: &Theme) {
    if theme.is_colourless() {
        paint_plain(picture, canvas, theme);
    } else {
        paint_half_blocks(picture, canvas, theme);
    }
}

pub fn shade_look(shade: Shade, theme: &Theme) -> Line<'static> {
    let coloured = Texture { glyph: ' ', style: Style::new().bg(shade.colour(theme)) };
    let texture = if theme.is_colourless() { plain_floor(shade, theme) } else { coloured };
    Span::styled(texture.glyph.to_string().repeat(2), texture.style).into()
}

fn plain_floor(shade: Shade, theme: &Theme) -> Texture {
    Texture { glyph: shade.glyph(), style: mix(shade.colour(theme), theme.ink, 0.3).into() }
}

/// Each dot is two characters.
fn paint_plain(picture: &Picture<'_>, canvas: &mut Canvas<'_>, theme: &Theme) {
    let layout = picture.layout;
    let floors = ByShade::new(|shade| plain_floor(shade, theme));
    for row in 0..layout.dots.rows {
        for col in 0..layout.dots.cols {
            let dot = picture.dot(row, col);
            let texture = if dot.shade == Shade::Fresh && dot.is_mostly_wall() {
                theme.solid_wall()
            } else {
                floors.of(dot.shade)
            };
            let region = Region { corner: layout.place_of_dot(Spot { row, col }), size: Extent::new(2, 1) };
            canvas.fill_region(region, texture.glyph, texture.style);
        }
    }
}

/// Each character is two dots, one above the other.
fn paint_half_blocks(picture: &Picture<'_>, canvas: &mut Canvas<'_>, theme: &Theme) {
    let layout = picture.layout;
    let colours = ByShade::new(|shade| shade.colour(theme));
    let half_of = |dot: Dot| Half::new(dot, colours.of(dot.shade), theme);
    let blank = Half { colour: theme.paper, is_wall: false };
    for row in (0..layout.dots.rows).step_by(2) {
        let has_row_below = row + 1 < layout.dots.rows;
        for col in 0..layout.dots.cols {
            let upper = half_of(picture.dot(row, col));
            let lower = if has_row_below { half_of(picture.dot(row + 1, col)) } else { blank };
            let texture = join_halves(upper, lower);
            canvas.put(layout.place_of_dot(Spot { row, col }), texture.glyph, texture.style);
        }
    }
}

/// The upper or lower half of a character.
#[derive(Clone, Copy)]
struct Half {
    colour: Color,
    is_wall: bool,
}

impl Half {
    fn new(dot: Dot, floor: Color, theme: &Theme) -> Self {
        // Walls are drawn stronger than their share, so that thin ones show. Over a shade they are drawn
        // weaker, because the shade matters more.
        let strength = if dot.shade == Shade::Fresh { dot.wall_share.sqrt() } else { dot.wall_share / 3.0 };
        Self { colour: mix(floor, theme.wall, strength), is_wall: dot.is_mostly_wall() }
    }
}

/// The glyph follows the walls, so that a copy of the screen's text shows the maze too.
fn join_halves(upper: Half, lower: Half) -> Texture {
    let style = |front: Half, back: Half| Style::new().fg(front.colour).bg(back.colour);
    if upper.colour == lower.colour {
        let glyph = if upper.is_wall { '█' } else { ' ' };
        Texture { glyph, style: style(upper, lower) }
    } else if lower.is_wall && !upper.is_wall {
        Texture { glyph: '▄', style: style(lower, upper) }
    } else {
        Texture { glyph: '▀', style: style(upper, lower) }
    }
}
