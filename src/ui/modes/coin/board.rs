//! What the coin maze gives the screens: its board, panels and legend.

use ratatui::text::{Line, Span};

use super::drawing::{CELL_SIZES, CoinDrawing, Look, cut_off_style, shade_look};
use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::coin::{CoinMaze, Event, Metal, Reach, Square, State};
use crate::session::SolvedLevel;
use crate::ui::board::{Board, CellLayout, CellSize, LegendEntry, Scene, Shade, Sparks};
use crate::ui::canvas::Canvas;
use crate::ui::panel::{Panel, labelled, rung_spans};
use crate::ui::theme::{Theme, bold};

pub struct CoinBoard<'a> {
    maze: &'a CoinMaze,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
    reach: Reach,
}

impl<'a> CoinBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<CoinMaze>, turn: usize) -> Self {
        Self {
            maze: playthrough.level(),
            position: playthrough.position(turn),
            events: playthrough.events(turn),
            reach: Reach::of(playthrough.level(), playthrough.position(turn)),
        }
    }
}

impl Board for CoinBoard<'_> {
    fn cell_sizes(&self) -> &'static [CellSize] {
        &CELL_SIZES
    }

    fn has_thin_walls(&self) -> bool {
        false
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.maze.square(cell) == Square::Block
    }

    fn draw(&self, scene: &Scene<'_>, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
        let has_metals = self.maze.is_all_metals();
        CoinDrawing { maze: self.maze, has_metals, reach: &self.reach, scene, layout, theme }.draw(canvas);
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
        vec![coins_panel(self, solved, theme), path_panel(self.position, solved, theme)]
    }

    fn legend(&self, _: CellSize, theme: &Theme) -> Vec<LegendEntry> {
        legend(self.maze, theme)
    }

    fn shade_look(&self, shade: Shade, theme: &Theme) -> Line<'static> {
        shade_look(shade, theme)
    }
}

/// The player's coins beside the best, and what each of them leaves.
fn coins_panel<'a>(board: &CoinBoard<'_>, solved: &SolvedLevel, theme: &'a Theme) -> Panel<'a> {
    let score = board.position.state.coins;
    let full = solved.best().map_or(0, |best| best.score).max(score);
    let mut panel = Panel::new("Coins", theme);
    panel.gauge("You", score, full, theme.player);
    if let Some(robot) = solved.rival() {
        panel.gauge("Robot", robot, full, theme.ghost);
    }
    if let Some(best) = solved.best() {
        let label = if solved.verdict.is_proven() { "Best" } else { "Best found" };
        let best_leaves = board.maze.all_coins() - best.score;
        let cut_off = board.reach.cut_off;
        panel.gauge(label, best.score, full, theme.good);
        panel.fact(&format!("{label} leaves"), best_leaves, theme.good);
        if cut_off > best_leaves {
            panel.fact("Too many cut off", cut_off, theme.bad);
        } else {
            panel.fact("Cut off", cut_off, theme.ink);
        }
    }
    panel
}

/// The steps taken, how hard the level is, and how the race with the robot stands.
fn path_panel<'a>(position: Position<'_, State>, solved: &SolvedLevel, theme: &'a Theme) -> Panel<'a> {
    let score = position.state.coins;
    let mut panel = Panel::new("Path", theme);
    panel.spread(labelled("Steps", position.turn, theme.ink, theme), rung_spans(solved, theme));
    match solved.rival() {
        Some(robot) if score > robot => panel.fact("Ahead of robot", score - robot, theme.good),
        Some(robot) => panel.fact("To beat robot", robot - score + 1, theme.ink),
        None => {}
    }
    panel
}

pub fn square_look(square: Square, theme: &Theme) -> Span<'static> {
    let wall = theme.solid_wall();
    match square {
        Square::Block => Span::styled(wall.glyph.to_string().repeat(3), wall.style),
        Square::Start => Span::styled(" @ ", theme.chip(theme.player)),
        Square::Destination => Span::styled(" D ", theme.chip(theme.good)),
        Square::Pile(coins) => {
            let style =
                Metal::of_pile(coins).map_or(bold(theme.gold), |metal| Look::of_metal(metal, theme).style);
            Span::styled(format!("{coins:^3}"), style)
        }
    }
}

fn legend(maze: &CoinMaze, theme: &Theme) -> Vec<LegendEntry> {
    let look = |square| square_look(square, theme);
    let mut entries = vec![(look(Square::Start), "You"), (look(Square::Destination), "Goal")];
    if maze.is_all_metals() {
        let piles = Metal::ALL.map(|metal| look(Square::Pile(metal.coins())));
        entries.extend(piles.into_iter().zip(["Copper", "Silver", "Gold"]));
    } else {
        entries.push((look(Square::Pile(75)), "Coins"));
    }
    entries.extend([
        (look(Square::Block), "Block"),
        (Span::styled(" 25", cut_off_style(theme)), "Cut off"),
        (Span::styled("───", theme.tint(theme.player, 0.45)), "Old path"),
    ]);
    entries.into_iter().map(|(look, name)| LegendEntry::new(look, name)).collect()
}
