//! The dungeon: caves as chambers, tunnels as lines, and gems with their worth.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::common::{add_pace, draw_arms, draw_walkers};
use crate::game::Trail;
use crate::game::{Playthrough, Position};
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Event, Gem, State};
use crate::session::SolvedLevel;
use crate::ui::board::{Board, Landmark, Lattice, Pitch, Scene, Shade, Sparks};
use crate::ui::canvas::arrow;
use crate::ui::canvas::{Canvas, junction};
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold, mix};

const PITCHES: [Pitch; 6] = [
    Pitch::new((4, 2), (3, 1)),
    Pitch::new((5, 3), (3, 1)),
    Pitch::new((6, 3), (3, 1)),
    Pitch::new((8, 4), (5, 3)),
    Pitch::new((10, 5), (7, 3)),
    Pitch::new((14, 6), (9, 5)),
];

fn gem_mark(gem: Gem, theme: &Theme) -> Span<'static> {
    let (glyph, colour) = [("◆", theme.ice), ("●", theme.blue), ("▲", theme.bad)][gem as usize];
    Span::styled(glyph, colour)
}

pub(super) struct DungeonBoard<'a> {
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
    fn pitches(&self) -> &'static [Pitch] {
        &PITCHES
    }

    fn is_wall(&self, _: Cell) -> Option<bool> {
        None
    }

    fn draw(&self, scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme) {
        let (maze, rock) = (&self.dungeon.course().maze, mix(theme.wall, theme.ink, 0.1));
        for cell in lattice.cells() {
            if lattice.pitch.body.1 > 1 && !theme.is_plain() {
                dig_passages(self.dungeon, canvas, lattice, cell, theme.tint(theme.wall, 0.24));
            }
            let ways = maze.passages(cell).fold(0, |ways, (way, _)| ways | way.bit());
            let colour = match scene.shade(cell) {
                Shade::Explored => theme.blue,
                Shade::DeadEnd => theme.tint(theme.wall, 0.55),
                _ => rock,
            };
            let layers = [
                (ways, false, colour),
                (scene.ghost_path.at(cell), false, theme.ghost),
                (scene.path.at(cell), true, theme.player),
            ];
            for (walked, is_heavy, colour) in layers.into_iter().filter(|&(walked, ..)| walked != 0) {
                draw_arms(canvas, lattice, cell, walked, is_heavy, colour.into());
                canvas.put(lattice.middle(cell), junction(ways, is_heavy), colour);
            }
        }
        for cell in lattice.cells() {
            draw_wraps(self.dungeon, canvas, lattice, cell, theme);
            draw_place(self.dungeon, canvas, lattice, cell, scene, theme);
        }
        draw_walkers(scene, lattice, canvas, theme);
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
        // In a larger dungeon they would hide the passages.
        const MOST_LOCATIONS: usize = 1000;
        if self.dungeon.course().grid().area() > MOST_LOCATIONS {
            return Vec::new();
        }
        let left = self
            .dungeon
            .hoards()
            .filter(|&(cave, _)| !scene.trail.contains(cave) && !self.dungeon.course().is_goal(cave));
        left.map(|(cave, _)| Landmark { cell: cave, glyph: '◆', colour: theme.gold, name: "Gems" }).collect()
    }

    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>> {
        let (position, best) = (self.position, solved.best().map_or(0, |best| best.score));
        let mut haul = Panel::new("Expedition", theme);
        if let Some(torch) = self.dungeon.torch {
            haul.countdown("Torch", position.turn, torch);
        }
        if best > 0 {
            haul.gauge("Haul", position.state.haul, best, theme.player);
            haul.fact(solved.best_label(), best, theme.good);
        }
        add_pace(&mut haul, "Moves", position.turn as usize, solved, theme);

        let (mut carried, gems) = (Panel::new("Carrying", theme), self.dungeon.carried(position.trail));
        for gem in Gem::ALL {
            let name = Span::styled(format!(" {} ({})", gem.plural(), gem.worth()), theme.dim);
            carried.spread(
                vec![gem_mark(gem, theme), name],
                vec![Span::styled(gems.count(gem).to_string(), bold(theme.ink))],
            );
        }
        vec![haul, here(self.dungeon, position, theme), carried]
    }

    fn legend(&self, theme: &Theme) -> Vec<(Span<'static>, &'static str)> {
        let worth = lying(self.dungeon, self.dungeon.course().goals()[0], self.position.trail);
        vec![
            (Span::styled(" @ ", theme.chip(theme.player)), "You"),
            (
                Span::styled(end_label(worth), theme.chip(theme.good)),
                if worth > 0 { "End + ◆" } else { "End" },
            ),
            (Span::styled("◆25", bold(theme.gold)), "Worth"),
            (Span::styled(" S ", theme.chip(theme.dim)), "Start"),
        ]
    }
}

/// The worth that is still to be taken from a location.
fn lying(dungeon: &Dungeon, cell: Cell, trail: Trail<'_>) -> u32 {
    if trail.contains(cell) { 0 } else { dungeon.worth(cell) }
}

fn end_label(worth: u32) -> String {
    if worth > 0 { format!("E{worth:<2}") } else { " E ".to_owned() }
}

/// The location's type, its treasure and the possible moves.
fn here<'a>(dungeon: &Dungeon, position: Position<'_, State>, theme: &'a Theme) -> Panel<'a> {
    let (course, player) = (dungeon.course(), position.state.player);
    let kind = if dungeon.is_tunnel(player) { "Tunnel" } else { "Cave" };
    let role = match player {
        _ if course.is_goal(player) => " · End",
        _ if player == course.start => " · Start",
        _ => "",
    };
    let mut panel = Panel::new(format!("{kind} {}{role}", course.grid().spot(player)), theme);
    let found = dungeon.just_found(player, position.trail);
    if found.worth() == 0 {
        panel.fact("Treasure", "none", theme.dim);
    } else {
        let counts = Gem::ALL
            .map(|gem| [Span::raw(" "), gem_mark(gem, theme), Span::raw(found.count(gem).to_string())]);
        panel.spread(vec![Span::styled("Taken here", theme.dim)], counts.concat());
    }
    for pair in [[Direction::North, Direction::East], [Direction::South, Direction::West]] {
        let show = |way: Direction| match course.maze.step(player, way) {
            Some(_) => Span::styled(format!("{} {:9}", arrow(way), way.name()), bold(theme.ink)),
            None => Span::styled(format!("{:11}", "· wall"), theme.tint(theme.dim, 0.6)),
        };
        panel.line(pair.map(show).to_vec());
    }
    panel
}

/// An arrowhead on each passage that leaves the map.
fn draw_wraps(dungeon: &Dungeon, canvas: &mut Canvas<'_>, lattice: &Lattice, cell: Cell, theme: &Theme) {
    let (maze, (width, height)) = (&dungeon.course().maze, lattice.pitch.body);
    for (way, _) in maze.passages(cell).filter(|&(way, _)| maze.grid().beside(cell, way).is_none()) {
        let (middle, reach) =
            (lattice.middle(cell), if way.is_vertical() { height / 2 + 1 } else { width / 2 + 2 });
        if !way.is_vertical() {
            canvas.put(middle.toward(way, reach - 1), '─', theme.accent);
        }
        canvas.centre(middle.toward(way, reach), arrow(way), bold(theme.accent));
    }
}

fn draw_place(
    dungeon: &Dungeon,
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    cell: Cell,
    scene: &Scene<'_>,
    theme: &Theme,
) {
    let (course, middle, shade) = (dungeon.course(), lattice.middle(cell), scene.shade(cell));
    let worth = lying(dungeon, cell, scene.trail);
    // A cave that no passage leads to and that holds nothing is as good as rock.
    if !dungeon.is_tunnel(cell) && (course.maze.passage_count(cell) > 0 || worth > 0) {
        let floor = match shade {
            Shade::Fresh if worth > 0 => theme.tint(theme.accent, 0.27),
            Shade::Fresh => theme.tint(theme.wall, 0.4),
            Shade::Trail | Shade::Path => theme.tint(theme.player, 0.2),
            Shade::Frontier => theme.tint(theme.gold, 0.3),
            Shade::DeadEnd | Shade::Explored => shade.colour(theme),
        };
        draw_chamber(canvas, lattice, cell, floor, theme);
        match worth {
            0 => canvas.put(middle, '○', theme.tint(theme.dim, 0.8)),
            1..100 => canvas.centre(middle, &format!("◆{worth:<2}"), bold(theme.gold)),
            100..1000 => canvas.centre(middle, &worth.to_string(), bold(theme.gold)),
            _ => canvas.centre(middle, &format!("{}k+", worth / 1000), bold(theme.gold)),
        }
    }
    if shade == Shade::Frontier && worth == 0 {
        canvas.put(middle, '●', bold(theme.gold));
    } else if theme.display.no_colour && matches!(shade, Shade::DeadEnd | Shade::Explored) {
        canvas.put(middle, shade.glyph(), theme.dim);
    }
    if course.is_goal(cell) {
        canvas.centre(middle, &end_label(worth), theme.chip(theme.good));
    } else if cell == course.start {
        canvas.centre(middle, " S ", theme.chip(theme.dim));
    }
}

fn draw_chamber(canvas: &mut Canvas<'_>, lattice: &Lattice, cell: Cell, floor: Color, theme: &Theme) {
    let (corner, (width, height)) = (lattice.corner(cell), lattice.pitch.body);
    if height > 1 && theme.is_plain() {
        let across = "─".repeat(width as usize - 2);
        canvas.fill(corner, (width, height), '│', theme.wall);
        canvas.fill(corner.shifted(1, 0), (width - 2, height), ' ', theme.wall);
        canvas.write(corner, &format!("╭{across}╮"), theme.wall);
        canvas.write(corner.shifted(0, height - 1), &format!("╰{across}╯"), theme.wall);
    } else {
        canvas.fill(corner, (width, height), ' ', Style::new().bg(floor));
    }
}

/// The floor of a location's passages, as wide going down as going across.
fn dig_passages(dungeon: &Dungeon, canvas: &mut Canvas<'_>, lattice: &Lattice, cell: Cell, floor: Color) {
    let passages = || dungeon.course().maze.passages(cell).map(|(way, _)| way);
    let down = passages().filter(|way| way.is_vertical()).flat_map(|way| lattice.arm(cell, way));
    for place in down.chain(passages().next().map(|_| lattice.middle(cell))) {
        canvas.centre(place, "▐ ▌", floor);
        canvas.put(place, ' ', Style::new().bg(floor));
    }
    for place in passages().filter(|way| !way.is_vertical()).flat_map(|way| lattice.arm(cell, way)) {
        canvas.put(place, ' ', Style::new().bg(floor));
    }
}
