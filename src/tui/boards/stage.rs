//! All that a board shows at one moment, in the order that it is drawn. Both renderers and the legend read this.

use ratatui::style::Color;

use super::board::{Actor, Board, Forecast, Ground, Mark, MarkKind, Way};
use super::motion::{HERO_SLIDE, OTHERS_SLIDE, along};
use super::scene::Scene;
use super::shade::Shade;
use super::thing::Thing;
use super::tiling::Tiling;
use crate::maze::{Cell, Direction};
use crate::modes::Outcome;
use crate::tui::widgets::canvas::{Point, Region};
use crate::tui::widgets::theme::{Theme, mix};

pub struct Stage<'a> {
    pub board: &'a dyn Board,
    pub scene: &'a Scene<'a>,
    pub tiling: Tiling,
    pub theme: &'a Theme,
    /// Each with the cell and the way that it lies across.
    pub spans: Vec<(Cell, Direction, Thing)>,
    pub ways: Vec<Way>,
    pub marks: Vec<Mark>,
    pub things: Vec<(Cell, Thing)>,
    pub figures: Vec<Figure>,
}

/// Someone who moves, and where they have got to.
pub struct Figure {
    pub cell: Cell,
    pub region: Region,
    pub thing: Thing,
}

impl<'a> Stage<'a> {
    pub fn set(board: &'a dyn Board, scene: &'a Scene<'a>, tiling: Tiling, theme: &'a Theme) -> Self {
        let across = |cell| {
            Direction::ALL
                .into_iter()
                .filter_map(move |way| Some((cell, way, board.thing_across(cell, way)?)))
        };
        let things = tiling.visible_cells().filter_map(|cell| Some((cell, board.thing_on(cell, scene)?)));
        let Forecast { way, mut marks } =
            if scene.is_in_play { board.forecast(scene, theme) } else { Forecast::default() };
        marks.extend(help(scene, theme));
        let mut ways = paths(scene, board.ground(), theme);
        ways.extend(board.tracks(theme));
        ways.extend(way);
        Self {
            spans: tiling
                .visible_cells()
                .filter(|_| board.ground() == Ground::Caves)
                .flat_map(across)
                .collect(),
            ways,
            marks: without_those_hidden(marks, tiling.has_sprites),
            things: things.collect(),
            figures: figures(board, scene, &tiling, theme),
            board,
            scene,
            tiling,
            theme,
        }
    }

    /// A floor's colour, with how far the player or a search has got with it, and the last mark on it.
    pub fn tinted(&self, floor: Color, cell: Cell) -> Color {
        let theme = self.theme;
        let floor = match self.scene.shade(cell) {
            Shade::Fresh if self.scene.robot_path.contains(cell) => mix(floor, theme.ghost, 0.17),
            Shade::Fresh => floor,
            Shade::Trail | Shade::Path => {
                mix(floor, theme.player, if theme.display.true_colour { 0.09 } else { 0.0 })
            }
            Shade::Frontier => mix(floor, theme.gold, 0.35),
            shade => shade.colour(theme),
        };
        let mark = self.marks.iter().rfind(|mark| mark.cell == cell && mark.kind != MarkKind::Signpost);
        mark.map_or(floor, |mark| mix(floor, mark.look.own_colour(theme), 0.26))
    }

    pub fn is_taken(&self, cell: Cell) -> bool {
        self.things.iter().any(|(its, _)| *its == cell)
            || self.figures.iter().any(|figure| figure.cell == cell)
    }

    /// Whether a mark stands on the way in to its cell, and not in the middle.
    pub fn is_on_the_way_in(&self, mark: &Mark) -> bool {
        let has_no_room = self.is_taken(mark.cell) || self.board.ground() == Ground::Caves;
        mark.kind == MarkKind::Signpost || (mark.kind == MarkKind::Step && has_no_room)
    }

    /// One of each kind of thing that is drawn. Those that need naming come first, and what comes and goes last.
    pub fn legend(&self) -> Vec<Thing> {
        let figures = self.figures.iter().map(|figure| &figure.thing);
        let in_sight =
            self.things.iter().filter(|(cell, _)| self.figures.iter().all(|figure| figure.cell != *cell));
        let pieces = in_sight.map(|(_, thing)| thing).chain(self.spans.iter().map(|(.., thing)| thing));
        let mut all: Vec<&Thing> = pieces.chain(figures).collect();
        all.sort_by_key(|thing| (!thing.needs_naming, thing.is_faint, thing.name != "You", thing.name));
        all.extend(self.ways.iter().filter(|way| !way.links.is_empty()).map(|way| &way.look));
        all.extend(self.marks.iter().map(|mark| &mark.look));
        let mut kinds: Vec<Thing> = Vec::new();
        for thing in all {
            if !thing.name.is_empty() && kinds.iter().all(|known| known.name != thing.name) {
                kinds.push(thing.clone().facing(Direction::East));
            }
        }
        kinds
    }
}

/// Only a path that cannot be entered again is a line. Any other trail is a tint.
fn paths(scene: &Scene<'_>, ground: Ground, theme: &Theme) -> Vec<Way> {
    let mut ways = vec![
        Way::new(scene.robot_path.clone(), "Robot", theme.tint(theme.ghost, 0.5), true),
        Way::new(scene.ghost_path.clone(), "Route", theme.ghost, true),
        Way::new(scene.old_path.clone(), "Old path", theme.dim, true),
    ];
    if ground == Ground::Numbers || scene.is_search() {
        let colour = if scene.is_search() { theme.ghost } else { scene.player_colour(theme) };
        ways.push(Way::new(scene.path.clone(), "Path", theme.tint(colour, 0.7), false));
    }
    ways
}

/// What matters most comes last.
fn help(scene: &Scene<'_>, theme: &Theme) -> Vec<Mark> {
    let idea = |cell| Mark { cell, look: Thing::new("look", "Look"), kind: MarkKind::Frame };
    let danger = |&cell| Mark { cell, look: Thing::new("danger", "Fatal"), kind: MarkKind::Sign };
    let mut marks = Vec::from_iter(scene.idea.map(idea));
    marks.extend(scene.dangers.iter().map(danger));
    marks.extend(scene.hint.map(|hint| Mark::arrow(hint.cell, hint.direction, "Hint", theme.gold)));
    marks
}

/// Two kinds of sign on one cell could not be read, so only the later stays.
fn without_those_hidden(marks: Vec<Mark>, has_sprites: bool) -> Vec<Mark> {
    let takes_its_cell = |mark: &Mark| match mark.kind {
        MarkKind::Sign | MarkKind::Step => true,
        MarkKind::Frame => !has_sprites,
        MarkKind::Signpost => false,
    };
    let mut shown: Vec<Mark> = Vec::new();
    for mark in marks {
        if takes_its_cell(&mark) {
            shown.retain(|earlier| {
                earlier.cell != mark.cell || earlier.look.name == mark.look.name || !takes_its_cell(earlier)
            });
        }
        shown.push(mark);
    }
    shown
}

fn figures(board: &dyn Board, scene: &Scene<'_>, tiling: &Tiling, theme: &Theme) -> Vec<Figure> {
    let figure = |Actor { thing, steps }, slide| {
        let cell = steps[steps.len() - 1];
        let corners: Vec<Point> = steps.iter().map(|&cell| tiling.region(cell).corner).collect();
        // A glyph cannot stand between two cells.
        let seconds = scene.seconds_since_move.filter(|_| tiling.has_sprites);
        Figure {
            cell,
            region: Region { corner: along(&corners, tiling.tile, slide, seconds), size: tiling.tile },
            thing,
        }
    };
    if scene.is_search() {
        let robot = Actor { thing: Thing::new("robot", ""), steps: vec![scene.player] };
        return vec![figure(robot, HERO_SLIDE)];
    }
    let ghost = Thing { is_faint: true, text: Some("&".to_owned()), ..Thing::new("hero", "Ghost") };
    let hero = Thing::new("hero", "You").coloured(scene.player_colour(theme)).facing(scene.facing);
    let mut figures =
        Vec::from_iter(scene.ghost.map(|cell| figure(Actor { thing: ghost, steps: vec![cell] }, HERO_SLIDE)));
    let others = board.actors(theme).into_iter().map(|actor| figure(actor, OTHERS_SLIDE));
    let hero = figure(Actor { thing: hero, steps: vec![scene.came_from, scene.player] }, HERO_SLIDE);
    if scene.standing.outcome == Some(Outcome::Eaten) && tiling.has_sprites {
        figures.extend([hero].into_iter().chain(others));
    } else {
        figures.extend(others.chain([hero]));
    }
    figures
}
