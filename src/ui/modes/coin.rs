//! The coin maze: numbers shaded by worth, and the path as one joined line.

use ratatui::style::Style;
use ratatui::text::Span;

use super::common::{draw_arms, draw_walkers};
use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::coin::{CoinMaze, Event, MAX_PILE, Square, State};
use crate::session::SolvedLevel;
use crate::ui::board::{Board, Lattice, Pitch, Scene, Shade, Sparks};
use crate::ui::canvas::{Canvas, junction};
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold, mix};

const PITCHES: [Pitch; 5] = [
    Pitch::new((5, 2), (3, 1)),
    Pitch::new((7, 3), (7, 3)),
    Pitch::new((9, 4), (9, 3)),
    Pitch::new((11, 5), (11, 5)),
    Pitch::new((15, 7), (15, 7)),
];

pub(super) struct CoinBoard<'a> {
    maze: &'a CoinMaze,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
}

impl<'a> CoinBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<CoinMaze>, turn: usize) -> Self {
        Self {
            maze: playthrough.level(),
            position: playthrough.position(turn),
            events: playthrough.events(turn),
        }
    }
}

impl Board for CoinBoard<'_> {
    fn pitches(&self) -> &'static [Pitch] {
        &PITCHES
    }

    fn is_wall(&self, cell: Cell) -> Option<bool> {
        Some(self.maze.square(cell) == Square::Block)
    }

    fn draw(&self, scene: &Scene<'_>, lattice: &Lattice, canvas: &mut Canvas<'_>, theme: &Theme) {
        let (width, height) = lattice.pitch.step;
        // A square's share of the board, in dots: its middle row, and half of the gap above and below.
        let square =
            |cell| (lattice.middle(cell).in_dots().shifted(-width / 2, 1 - height), (width, 2 * height));
        for cell in lattice.cells() {
            let corner = lattice.middle(cell).shifted(-width / 2, -height / 2);
            canvas.fill(corner, (width, height | 1), ' ', Style::new().bg(theme.floor()));
        }
        for cell in lattice.cells() {
            let (corner, size) = square(cell);
            match self.maze.square(cell) {
                Square::Block if theme.is_plain() => canvas.fill(
                    lattice.corner(cell),
                    lattice.pitch.body,
                    theme.masonry().0,
                    theme.masonry().1,
                ),
                Square::Block => canvas.dots(corner, size, theme.wall),
                _ => {}
            }
        }
        for cell in lattice.cells() {
            draw_arms(canvas, lattice, cell, scene.ghost_path.at(cell), false, theme.ghost.into());
            draw_arms(canvas, lattice, cell, scene.path.at(cell), true, bold(theme.player));
            let middle = lattice.middle(cell);
            match self.maze.square(cell) {
                Square::Block => {}
                Square::Start => canvas.centre(middle, " S ", theme.chip(theme.dim)),
                Square::Destination => canvas.centre(middle, " D ", theme.chip(theme.good)),
                Square::Pile(_) if scene.path.at(cell) != 0 => {
                    canvas.put(middle, junction(scene.path.at(cell), true), bold(theme.player));
                }
                Square::Pile(coins) => draw_pile(canvas, lattice, cell, coins, scene, theme),
            }
        }
        draw_walkers(scene, lattice, canvas, theme);
    }

    fn animate(&self, sparks: &mut Sparks<'_, '_>, theme: &Theme) {
        for &Event::Collected(coins) in &self.events {
            sparks.gain(self.position.state.player, coins, theme);
        }
    }

    fn goal_name(&self) -> &'static str {
        "D"
    }

    fn panels<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Vec<Panel<'a>> {
        let (score, best) = (self.position.state.coins, solved.best().map_or(0, |best| best.score));
        let (mut coins, full) = (Panel::new("Coins", theme), best.max(score));
        coins.gauge("You", score, full, theme.player);
        if let Some(robot) = solved.robot {
            coins.gauge("Robot", robot, full, theme.ghost);
            coins.gauge(solved.best_label(), best, full, theme.good);
        }

        let mut path = Panel::new("Path", theme);
        path.fact("Steps", self.position.turn, theme.ink);
        match solved.robot {
            Some(robot) if score > robot => path.fact("Ahead of robot", score - robot, theme.good),
            Some(robot) => path.fact("To beat robot", robot - score + 1, theme.ink),
            None => {}
        }
        vec![coins, path]
    }

    fn legend(&self, theme: &Theme) -> Vec<(Span<'static>, &'static str)> {
        vec![
            (Span::styled(" @ ", theme.chip(theme.player)), "You"),
            (Span::styled(" D ", theme.chip(theme.good)), "Goal"),
            (Span::styled(" 75", bold(theme.gold)), "Coins"),
            (Span::styled(theme.masonry().0.to_string().repeat(3), theme.masonry().1), "Block"),
        ]
    }
}

fn draw_pile(
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    cell: Cell,
    coins: u8,
    scene: &Scene<'_>,
    theme: &Theme,
) {
    let richness = f64::from(coins) / f64::from(MAX_PILE);
    let colour = mix(theme.dim, theme.gold, (richness * 1.6 - 0.3).clamp(0.0, 1.0));
    let (middle, shade) = (lattice.middle(cell), scene.shade(cell));
    let style = match shade {
        Shade::DeadEnd => Style::from(theme.tint(theme.dim, 0.5)).crossed_out(),
        Shade::Explored => Style::from(theme.ink).bg(shade.colour(theme)).underlined(),
        Shade::Frontier => theme.chip(theme.gold),
        _ if richness >= 0.7 => bold(colour),
        _ => colour.into(),
    };
    let is_roomy = lattice.pitch.body.1 >= 3;
    canvas.centre(middle, &if is_roomy { format!("{coins:^3}") } else { format!("{coins:>3}") }, style);
    if shade == Shade::DeadEnd {
        canvas.put(middle.shifted(2, 0), shade.glyph(), theme.tint(theme.bad, 0.7));
    } else if is_roomy && scene.ghost.is_none() {
        let stack = "●".repeat(usize::from(coins).div_ceil(34));
        canvas.write(middle.shifted(-1, 1), &format!("{stack:^3}"), theme.tint(colour, 0.75));
    }
}
