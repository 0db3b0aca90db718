//! The dragon maze: walls, pieces, and the steps that would be eaten.

use ratatui::style::Style;
use ratatui::text::Span;

use super::common::add_pace;
use super::sprites::{DRAGON, HERO, KEY, LOCKED_EXIT, OPEN_EXIT, ORB};
use crate::game::Move;
use crate::game::{GameState, Playthrough, Position};
use crate::maze::Cell;
use crate::modes::Outcome;
use crate::modes::dragon::{Breed, DragonMaze, Event, State, Tile};
use crate::modes::english::{capitalised, count};
use crate::session::SolvedLevel;
use crate::ui::board::{Board, Landmark, Lattice, Pitch, Scene, Shade, Sparks};
use crate::ui::canvas::Canvas;
use crate::ui::canvas::arrow;
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold, mix};

const fn tile(rows: i32) -> Pitch {
    Pitch::new((2 * rows, rows), (2 * rows, rows))
}

const PITCHES: [Pitch; 5] = [tile(1), tile(2), tile(3), tile(4), tile(6)];

pub(super) struct DragonBoard<'a> {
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
    fn pitches(&self) -> &'static [Pitch] {
        &PITCHES
    }

    fn is_wall(&self, cell: Cell) -> Option<bool> {
        Some(self.maze.tile(cell) == Tile::Wall)
    }

    fn draw(&self, scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme) {
        let is_open = self.position.state.is_unlocked || scene.search.is_some();
        for cell in lattice.cells() {
            draw_ground(self.maze, canvas, lattice, cell, scene, theme);
            let (sprite, colour) = match self.maze.tile(cell) {
                Tile::Exit if is_open => (OPEN_EXIT, theme.good),
                Tile::Exit => (LOCKED_EXIT, theme.gold),
                _ if scene.trail.contains(cell) || scene.search.is_some() => continue,
                Tile::Key => (KEY, theme.gold),
                Tile::Orb => (ORB, theme.ice),
                Tile::Wall | Tile::Floor => continue,
            };
            sprite.draw(canvas, lattice, cell, colour, theme);
        }
        if let Some(ghost) = scene.ghost {
            HERO.draw(canvas, lattice, ghost, theme.ghost, theme);
            canvas.centre(lattice.middle(ghost), "&&", theme.chip(theme.ghost));
        }
        HERO.draw(canvas, lattice, scene.player, scene.player_colour(theme), theme);
        if scene.search.is_none() {
            draw_dragon(self, canvas, lattice, scene, theme);
        }
        // A piece on the same tile must still be seen, so its mark keeps to the bottom, or to one half.
        let mut mark = |cell: Cell, glyph: &str, style: Style| {
            let is_bare = self.maze.tile(cell) == Tile::Floor || scene.trail.contains(cell);
            let (middle, height) = (lattice.middle(cell), lattice.pitch.body.1);
            let place = if is_bare { middle } else { middle.shifted(0, height / 2) };
            canvas.centre(place, &glyph.repeat(if is_bare || height > 1 { 2 } else { 1 }), style);
        };
        let dragon = self.position.state.dragon.map(|dragon| dragon.cell());
        scene
            .dangers
            .iter()
            .filter(|&&cell| Some(cell) != dragon)
            .for_each(|&cell| mark(cell, "×", bold(theme.bad)));
        if let Some((cell, way)) = scene.hint {
            mark(cell, arrow(way), theme.chip(theme.gold));
        }
    }

    fn goal_name(&self) -> &'static str {
        "Exit"
    }

    fn errand(&self) -> Option<(Cell, &'static str)> {
        let key = self.maze.key().filter(|_| !self.position.state.is_unlocked)?;
        Some((key, "Key"))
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

    fn landmarks(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Landmark> {
        if scene.search.is_some() {
            return Vec::new();
        }
        let dragon =
            self.position.state.dragon.map(|dragon| Landmark::new(dragon.cell(), "Dragon", theme.bad));
        let orbs =
            dragon.iter().flat_map(|_| self.maze.orbs()).map(|orb| Landmark::new(orb, "Orb", theme.ice));
        let items = orbs.chain(self.maze.key().map(|key| Landmark::new(key, "Key", theme.gold)));
        items.filter(|item| !scene.trail.contains(item.cell)).chain(dragon).collect()
    }

    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>> {
        let position = self.position;
        let mut hero = Panel::new("Hero", theme);
        if let Some(limit) = self.maze.time_limit() {
            hero.countdown("Time", position.turn, limit);
        }
        add_pace(&mut hero, "Turn", position.turn as usize, solved, theme);
        match self.maze.key() {
            Some(_) if self.position.state.is_unlocked => hero.fact("Key", "taken", theme.good),
            Some(_) => hero.fact("Key", "not found", theme.gold),
            None => {}
        }
        let (Some(breed), Some(foe)) = (self.maze.breed(), position.state.dragon) else { return vec![hero] };

        let mut dragon = Panel::new(format!("{} dragon", capitalised(breed.name())), theme);
        let rule = match breed {
            Breed::Stalker => "Only steps toward you, so walls can trap it.",
            Breed::Hunter => "Always takes the shortest way to you.",
            Breed::Swift => "Two steps a turn, but only toward you.",
        };
        dragon.text(rule, theme.ink);
        dragon.fact("Prefers", "↑, ↓, ←, →", theme.dim);
        match self.maze.dragon_walk(foe.cell(), position.state.player()) {
            _ if position.state.outcome == Some(Outcome::Eaten) => {
                dragon.text("It caught you.", bold(theme.bad))
            }
            _ if foe.turns_to_miss > 0 => {
                dragon.fact("Frozen for", count(foe.turns_to_miss, "turn"), theme.ice)
            }
            Some(_) if theme.marks_danger && self.is_waiting_fatal => {
                dragon.text("Do not wait here!", bold(theme.bad))
            }
            Some(walk) => dragon.fact("Away", count(walk, "step"), theme.ink),
            None => dragon.text("It cannot reach you.", theme.good),
        }
        vec![hero, dragon]
    }

    fn legend(&self, theme: &Theme) -> Vec<(Span<'static>, &'static str)> {
        let (has_dragon, has_key) = (self.maze.breed().is_some(), self.maze.key().is_some());
        let pieces = [
            (true, HERO.span(theme.player, theme), "You"),
            (has_dragon, DRAGON.span(theme.bad, theme), "Dragon"),
            (has_key, KEY.span(theme.gold, theme), "Key"),
            (has_dragon && self.maze.orbs().next().is_some(), ORB.span(theme.ice, theme), "Ice orb"),
            (has_key, LOCKED_EXIT.span(theme.gold, theme), "Locked"),
            (true, OPEN_EXIT.span(theme.good, theme), "Exit"),
            (has_dragon && theme.marks_danger, Span::styled("××", bold(theme.bad)), "Danger"),
        ];
        pieces.into_iter().filter_map(|(is_here, piece, name)| is_here.then_some((piece, name))).collect()
    }
}

fn draw_ground(
    maze: &DragonMaze,
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    cell: Cell,
    scene: &Scene<'_>,
    theme: &Theme,
) {
    let (corner, size) = (lattice.corner(cell), lattice.pitch.body);
    if maze.tile(cell) == Tile::Wall {
        let (glyph, style) = theme.masonry();
        return canvas.fill(corner, size, glyph, style);
    }
    let shade = scene.shade(cell);
    let floor = match shade {
        Shade::Trail => theme.tint(theme.player, 0.13),
        Shade::Path | Shade::Frontier => theme.tint(shade.colour(theme), 0.5),
        _ => shade.colour(theme),
    };
    canvas.fill(corner, size, ' ', Style::new().bg(floor));
    let ink = if shade == Shade::Trail { shade.colour(theme) } else { mix(floor, theme.ink, 0.4) };
    canvas.put(lattice.middle(cell), shade.glyph(), ink);
    if scene.ghost_path.at(cell) != 0 {
        canvas.put(lattice.middle(cell).shifted(-1, 0), '○', theme.ghost);
    }
}

fn draw_dragon(
    board: &DragonBoard<'_>,
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    scene: &Scene<'_>,
    theme: &Theme,
) {
    let Some(dragon) = board.position.state.dragon else { return };
    let entered = |event: &Event| if let Event::DragonEntered(cell) = event { Some(*cell) } else { None };
    let mut place = dragon.cell();
    // A swift dragon is seen on its first tile for a moment, and leaves its tracks there.
    if let Some(first) = board.events.iter().find_map(entered).filter(|&first| first != dragon.cell()) {
        canvas.centre(lattice.middle(first), "''", bold(theme.bad));
        place = if scene.animation.is_some_and(|progress| progress < 0.4) { first } else { place };
    }
    DRAGON.draw(canvas, lattice, place, if dragon.turns_to_miss > 0 { theme.ice } else { theme.bad }, theme);
    if dragon.turns_to_miss > 0 {
        canvas.put(lattice.middle(place), char::from(b'0' + dragon.turns_to_miss), theme.chip(theme.ice));
    }
}
