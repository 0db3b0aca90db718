//! Draws an overview in layers: the maze, then the paths, then the landmarks.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::dot_layout::DotLayout;
use super::picture::{Picture, Tiles};
use crate::maze::{Cell, Spot};
use crate::tui::boards::board::Board;
use crate::tui::boards::legend::LegendEntry;
use crate::tui::boards::scene::Scene;
use crate::tui::boards::shade::{ByShade, Shade};
use crate::tui::boards::thing::Thing;
use crate::tui::input::MouseTarget;
use crate::tui::widgets::canvas::{Canvas, Extent, Region};
use crate::tui::widgets::painter::Painter;
use crate::tui::widgets::pixels::Pixels;
use crate::tui::widgets::theme::{Texture, Theme, mix};

/// A Pacman layout may have a goal on every tile, and they would hide the maze.
const MOST_GOALS: usize = 64;

/// Returns where the player is on the screen.
pub fn draw(board: &dyn Board, scene: &Scene<'_>, painter: &mut Painter<'_>, area: Rect) -> Option<Position> {
    let theme = painter.theme;
    let tiles = Tiles::new(board, scene);
    let layout = DotLayout::new(tiles.grid(), area, theme.is_colourless());
    let mut picture = Picture::new(&tiles, &layout);
    add_paths(&mut picture, scene);
    if theme.is_colourless() {
        paint_plain(&picture, &mut painter.canvas(area), theme);
    } else {
        in_pixels(&picture, area, theme).show(painter.buffer);
    }
    let canvas = &mut painter.canvas(area);

    for (cell, thing) in landmarks(board, scene, theme) {
        canvas.put(
            layout.middle_of_tile(tiles.of_cell(cell)),
            thing.glyph(),
            theme.chip(thing.own_colour(theme)),
        );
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
    let mut things: Vec<Thing> = landmarks(board, scene, theme).into_iter().map(|(_, thing)| thing).collect();
    things.sort_by_key(|thing| (thing.name != "You", thing.glyph()));
    things.dedup_by_key(|thing| thing.glyph());
    let entry = |thing: Thing| {
        LegendEntry::new(
            Span::styled(thing.glyph().to_string(), theme.chip(thing.own_colour(theme))),
            thing.name,
        )
    };
    let mut entries: Vec<LegendEntry> = things.into_iter().map(entry).collect();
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
fn landmarks(board: &dyn Board, scene: &Scene<'_>, theme: &Theme) -> Vec<(Cell, Thing)> {
    let goals = scene.course.goals().iter().copied().take(MOST_GOALS);
    let things = board
        .landmarks()
        .into_iter()
        .chain(goals)
        .filter_map(|cell| Some((cell, board.thing_on(cell, scene)?)));
    let mut landmarks = vec![(scene.course.start, Thing::new("start", "Start"))];
    landmarks.extend(things);
    let actors = board.actors(theme).into_iter().filter(|_| !scene.is_search());
    landmarks.extend(actors.filter_map(|actor| Some((*actor.steps.last()?, actor.thing))));
    landmarks.extend(scene.ghost.map(|cell| (cell, Thing::new("hero", "Ghost").coloured(theme.ghost))));
    landmarks.push((scene.player, Thing::new("hero", "You").coloured(scene.player_colour(theme))));
    landmarks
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

fn in_pixels(picture: &Picture<'_>, area: Rect, theme: &Theme) -> Pixels {
    let mut pixels = Pixels::new(area);
    let colours = ByShade::new(|shade| shade.colour(theme));
    let dots = picture.layout.dots;
    for spot in (0..dots.area()).map(|index| dots.spot(index)) {
        let dot = picture.dot(spot.row, spot.col);
        // Walls are drawn stronger than their share, so that thin ones show. Over a shade they are drawn
        // weaker, because the shade matters more.
        let strength = if dot.shade == Shade::Fresh { dot.wall_share.sqrt() } else { dot.wall_share / 3.0 };
        pixels.put(picture.layout.pixel_of_dot(spot), mix(colours.of(dot.shade), theme.wall, strength));
    }
    pixels
}
