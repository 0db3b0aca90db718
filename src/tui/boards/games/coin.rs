//! The coin maze's board and panel.

use crate::game::{Playthrough, Position};
use crate::maze::Cell;
use crate::modes::coin::{CoinMaze, Event, Metal, Reach, Square, State};
use crate::session::SolvedLevel;
use crate::tui::boards::board::{Board, Effect, Floor, Ground};
use crate::tui::boards::{Scene, Thing};
use crate::tui::widgets::panel::is_first_level;
use crate::tui::widgets::{Panel, Theme};

pub struct CoinBoard<'a> {
    maze: &'a CoinMaze,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
    reach: Reach,
    has_metals: bool,
}

impl<'a> CoinBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<CoinMaze>, turn: usize) -> Self {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let reach = Reach::of(maze, position);
        Self { maze, position, events: playthrough.events(turn), reach, has_metals: maze.is_all_metals() }
    }
}

/// Where piles are of any size, the smallest third look like copper and the largest like gold.
pub fn thing_of(square: Square, has_metals: bool) -> Thing {
    let piece = square.piece();
    let Square::Pile(coins) = square else { return Thing::of(piece) };
    let sprite = match (Metal::of_pile(coins).filter(|_| has_metals), coins) {
        (Some(Metal::Copper), _) | (None, ..=33) => "copper",
        (Some(Metal::Silver), _) | (None, 34..=66) => "silver",
        (Some(Metal::Gold), _) | (None, 67..) => "gold",
    };
    Thing { number: coins.to_string(), text: Some(coins.to_string()), ..Thing::new(sprite, piece.label) }
}

impl Board for CoinBoard<'_> {
    fn ground(&self) -> Ground {
        Ground::Numbers
    }

    fn floor(&self, cell: Cell) -> Floor {
        if self.maze.square(cell) == Square::Block { Floor::Wall } else { Floor::Open }
    }

    fn thing_on(&self, cell: Cell, scene: &Scene<'_>) -> Option<Thing> {
        let square = self.maze.square(cell);
        let thing = thing_of(square, self.has_metals);
        match square {
            Square::Block => None,
            Square::Pile(_) if scene.path.contains(cell) => None,
            Square::Pile(coins) if scene.is_in_play && !self.reach.contains(cell) => {
                let number = format!("{coins}×");
                Some(Thing { name: "Cut off", is_faint: true, text: Some(number.clone()), number, ..thing })
            }
            _ => Some(thing),
        }
    }

    fn effects(&self, _: &Scene<'_>, theme: &Theme) -> Vec<Effect> {
        let player = self.position.state.player;
        let pile = thing_of(self.maze.square(player), self.has_metals);
        let taking = |&Event::Collected(coins): &Event| {
            Effect::taking(player, format!("+{coins}"), pile.clone(), theme)
        };
        self.events.iter().map(taking).collect()
    }

    /// The player's coins beside the best, and the steps taken.
    fn panels<'a>(&self, solved: &SolvedLevel, _: bool, theme: &'a Theme) -> Vec<Panel<'a>> {
        let Position { state, turn, .. } = self.position;
        let full = solved.best().map_or(0, |best| best.score).max(state.coins);
        let mut panel = Panel::new("Coins", theme);
        panel.gauge("You", state.coins, full, theme.player);
        if let Some(robot) = solved.rival() {
            panel.gauge("Robot", robot, full, theme.ghost);
        }
        if let Some(best) = solved.best() {
            let label = if solved.verdict.is_proven() { "Best" } else { "Best found" };
            panel.gauge(label, best.score, full, theme.good);
            let within_reach = self.maze.all_coins() - self.reach.cut_off;
            match within_reach.checked_sub(best.score) {
                None => {
                    panel.text(&format!("Too many cut off for the best: {}", self.reach.cut_off), theme.bad)
                }
                Some(_) if is_first_level(solved) => {}
                Some(spare) => panel.fact("Coins to spare", spare, theme.ink),
            }
        }
        if turn > 0 || !is_first_level(solved) {
            panel.fact("Steps", turn, theme.ink);
        }
        vec![panel]
    }
}
