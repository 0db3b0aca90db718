//! The dragon maze: walls, pieces, and the steps that would be eaten.

use ratatui::style::Style;
use ratatui::text::Span;

use super::add_pace;
use super::sprites::{DRAGON, HERO, KEY, LOCKED_EXIT, OPEN_EXIT, ORB};
use crate::app::Solved;
use crate::app::keys::arrow;
use crate::game::{Event, Line, Move, Outcome, Rules, is_fatal};
use crate::maze::Cell;
use crate::modes::dragon::{Breed, DragonMaze, Tile};
use crate::modes::english::{capitalised, count};
use crate::ui::board::{Board, Landmark, Lattice, Pitch, Scene, Shade};
use crate::ui::canvas::Canvas;
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold, mix};

const fn tile(rows: i32) -> Pitch {
    Pitch::new((2 * rows, rows), (2 * rows, rows))
}

const PITCHES: [Pitch; 5] = [tile(1), tile(2), tile(3), tile(4), tile(6)];

impl Board for DragonMaze {
    fn pitches(&self) -> &'static [Pitch] {
        &PITCHES
    }

    fn is_wall(&self, cell: Cell) -> Option<bool> {
        Some(self.tile(cell) == Tile::Wall)
    }

    fn draw(&self, scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme) {
        let is_open = self.is_unlocked(scene.position) || scene.search.is_some();
        for cell in lattice.cells() {
            draw_ground(self, canvas, lattice, cell, scene, theme);
            let (sprite, colour) = match self.tile(cell) {
                Tile::Exit if is_open => (OPEN_EXIT, theme.good),
                Tile::Exit => (LOCKED_EXIT, theme.gold),
                _ if scene.position.has_visited(cell) || scene.search.is_some() => continue,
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
            draw_dragon(canvas, lattice, scene, theme);
        }
        // A piece on the same tile must still be seen, so its mark keeps to the bottom, or to one half.
        let mut mark = |cell: Cell, glyph: &str, style: Style| {
            let is_bare = self.tile(cell) == Tile::Floor || scene.position.has_visited(cell);
            let (middle, height) = (lattice.middle(cell), lattice.pitch.body.1);
            let place = if is_bare { middle } else { middle.shifted(0, height / 2) };
            canvas.centre(place, &glyph.repeat(if is_bare || height > 1 { 2 } else { 1 }), style);
        };
        let dragon = scene.position.state.foe.map(|dragon| dragon.cell);
        scene
            .dangers
            .iter()
            .filter(|&&cell| Some(cell) != dragon)
            .for_each(|&cell| mark(cell, "×", bold(theme.bad)));
        if let Some((cell, way)) = scene.hint {
            mark(cell, arrow(Move::Step(way)), theme.chip(theme.gold));
        }
    }

    fn goal_name(&self) -> &'static str {
        "Exit"
    }

    fn objective(&self, scene: &Scene<'_>) -> (Vec<Cell>, &'static str) {
        match self.key().filter(|_| !self.is_unlocked(scene.position) && scene.search.is_none()) {
            Some(key) => (vec![key], "Key"),
            None => (self.course().goals().to_vec(), self.goal_name()),
        }
    }

    fn landmarks(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Landmark> {
        if scene.search.is_some() {
            return Vec::new();
        }
        let dragon = scene.position.state.foe.map(|dragon| Landmark::new(dragon.cell, "Dragon", theme.bad));
        let orbs = dragon.iter().flat_map(|_| self.orbs()).map(|orb| Landmark::new(orb, "Orb", theme.ice));
        let items = orbs.chain(self.key().map(|key| Landmark::new(key, "Key", theme.gold)));
        items.filter(|item| !scene.position.has_visited(item.cell)).chain(dragon).collect()
    }

    fn panels<'a>(&self, solved: &Solved, line: &Line, turn: usize, theme: &'a Theme) -> Vec<Panel<'a>> {
        let position = line.position(turn);
        let mut hero = Panel::new("Hero", theme);
        if let Some(limit) = self.limit() {
            hero.countdown("Time", position.state.turn, limit);
        }
        add_pace(&mut hero, "Turn", turn, solved, theme);
        match self.key() {
            Some(_) if self.is_unlocked(position) => hero.fact("Key", "taken", theme.good),
            Some(_) => hero.fact("Key", "not found", theme.gold),
            None => {}
        }
        let (Some(breed), Some(foe)) = (self.breed(), position.state.foe) else { return vec![hero] };

        let mut dragon = Panel::new(format!("{} dragon", capitalised(breed.name())), theme);
        let rule = match breed {
            Breed::Stalker => "Only steps toward you, so walls can trap it.",
            Breed::Hunter => "Always takes the shortest way to you.",
            Breed::Swift => "Two steps a turn, but only toward you.",
        };
        dragon.text(rule, theme.ink);
        dragon.fact("Prefers", "↑, ↓, ←, →", theme.dim);
        match self.dragon_walk(position) {
            _ if position.state.outcome == Some(Outcome::Eaten) => {
                dragon.text("It caught you.", bold(theme.bad))
            }
            _ if foe.frozen > 0 => dragon.fact("Frozen for", count(foe.frozen, "turn"), theme.ice),
            Some(_) if theme.marks_danger && is_fatal(line, turn, Move::Wait) => {
                dragon.text("Do not wait here!", bold(theme.bad))
            }
            Some(walk) => dragon.fact("Away", count(walk, "step"), theme.ink),
            None => dragon.text("It cannot reach you.", theme.good),
        }
        vec![hero, dragon]
    }

    fn legend(&self, _: &Scene<'_>, theme: &Theme) -> Vec<(Span<'static>, &'static str)> {
        let (has_dragon, has_key) = (self.breed().is_some(), self.key().is_some());
        let pieces = [
            (true, HERO.span(theme.player, theme), "You"),
            (has_dragon, DRAGON.span(theme.bad, theme), "Dragon"),
            (has_key, KEY.span(theme.gold, theme), "Key"),
            (has_dragon && self.orbs().next().is_some(), ORB.span(theme.ice, theme), "Ice orb"),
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

fn draw_dragon(canvas: &mut Canvas<'_>, lattice: &Lattice, scene: &Scene<'_>, theme: &Theme) {
    let Some(dragon) = scene.position.state.foe else { return };
    let entered = |event: &Event| if let Event::FoeEntered(cell) = event { Some(*cell) } else { None };
    let mut place = dragon.cell;
    // A swift dragon is seen on its first tile for a moment, and leaves its tracks there.
    if let Some(first) = scene.events.iter().find_map(entered).filter(|&first| first != dragon.cell) {
        canvas.centre(lattice.middle(first), "''", bold(theme.bad));
        place = if scene.beat.is_some_and(|progress| progress < 0.4) { first } else { place };
    }
    DRAGON.draw(canvas, lattice, place, if dragon.frozen > 0 { theme.ice } else { theme.bad }, theme);
    if dragon.frozen > 0 {
        canvas.put(lattice.middle(place), char::from(b'0' + dragon.frozen), theme.chip(theme.ice));
    }
}
