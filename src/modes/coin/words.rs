//! All that the coin maze says: of itself, of a move, and of a position in sentences.

use std::sync::LazyLock;

use super::idea::crux;
use super::level::{CoinMaze, Square};
use super::pieces::{self, BLOCK, GOAL, PILE};
use super::reach::Reach;
use super::turn::{Event, State};
use crate::game::{Obstacle, Playthrough, Position, Tally};
use crate::maze::Cell;
use crate::modes::common::description::{Description, offset, ways_on};
use crate::modes::common::english::count;
use crate::modes::common::idea::Idea;
use crate::modes::common::narration::{Narration, News};
use crate::modes::common::outcome::Outcome;
use crate::modes::common::piece::{Piece, by_letter, help_with};
use crate::modes::common::words::{Features, Words};

pub const FEATURES: Features = Features {
    can_wait: false,
    has_corridors: false,
    can_walk_out: false,
    races_the_robot: true,
    is_one_path: true,
};

pub struct CoinWords;

impl Words for CoinWords {
    fn blurb(&self) -> &'static str {
        "Watch a robot find its way, then out-collect it, using no cell twice."
    }

    fn difficulty_blurbs(&self) -> [&'static str; 3] {
        [
            "Small enough to plan in your head.",
            "More piles, and more to leave behind.",
            "Room for a very long walk, and many ways to spoil it.",
        ]
    }

    fn help(&self) -> &'static str {
        static HELP: LazyLock<String> =
            LazyLock::new(|| help_with(include_str!("../../../assets/help/coin.txt"), &pieces::ALL));
        &HELP
    }

    fn turn(&self) -> &'static str {
        "move"
    }

    fn score(&self, score: u32) -> Option<String> {
        Some(count(score, "coin"))
    }

    fn short_result(&self, tally: Tally) -> String {
        count(tally.score, "coin")
    }

    fn won(&self) -> &'static str {
        "Reached the goal"
    }

    // The best path is the richest and not the quickest, so its length would only puzzle.
    fn missed_win(&self, _: u32) -> String {
        "kept a way to the goal".to_owned()
    }

    fn obstacle(&self, _: Obstacle) -> &'static str {
        "no path leads from S to D"
    }
}

impl Narration for CoinMaze {
    fn instructions(&self, _: Tally) -> String {
        self.task()
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, Event::Collected(coins): Event) -> Option<News> {
        Some(News::routine(format!("You take {}.", count(coins, "coin"))))
    }

    fn warning(&self, position: Position<'_, State>) -> Option<&'static str> {
        (!Reach::of(self, position).contains(self.destination())).then_some("The goal is sealed off.")
    }

    fn idea(route: &Playthrough<Self>, from: usize, is_proven: bool) -> Option<Idea> {
        Some(crux(route, from, is_proven))
    }
}

impl Description for CoinMaze {
    fn kinds_of_piece(&self) -> Vec<&'static Piece> {
        let has =
            |piece: &&Piece| (0..self.course.grid().area()).any(|cell| self.square(cell).piece() == *piece);
        pieces::ALL.into_iter().filter(has).collect()
    }

    fn task(&self) -> String {
        "Walk to the goal over as many coins as you can. No cell can be entered twice.".to_owned()
    }

    fn map_key(&self) -> String {
        format!("@ you, + your path, {}. {}", by_letter([&BLOCK, &GOAL]), PILE.rule)
    }

    fn moves_left(&self, _: Position<'_, State>) -> Option<u32> {
        None
    }

    fn used_up(&self, position: Position<'_, State>) -> Vec<Cell> {
        position.trail.cells().filter(|&cell| matches!(self.square(cell), Square::Pile(_))).collect()
    }

    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let ways = ways_on(|way| {
            let next = maze.course().maze.step(position.state.player, way)?;
            match maze.square(next) {
                _ if position.trail.contains(next) => None,
                Square::Pile(coins) => Some(format!("to {}", count(coins, "coin"))),
                _ => Some("to the goal, which ends the game".to_owned()),
            }
        });
        let cut_off = match Reach::of(maze, position).cut_off {
            0 => String::new(),
            coins => format!(", with {coins} cut off"),
        };
        format!("You have {}{cut_off}. {ways}", count(position.state.coins, "coin"))
    }

    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<String> {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let grid = maze.course().grid();
        let player = position.state.player;
        let goal = maze.destination();
        let name = |cell| match maze.square(cell) {
            _ if cell == player => "you".to_owned(),
            _ if position.trail.contains(cell) => "used".to_owned(),
            Square::Pile(coins) => coins.to_string(),
            Square::Block => BLOCK.name.to_owned(),
            Square::Start | Square::Destination => GOAL.name.to_owned(),
        };
        let mut lines = vec![format!("The goal is at {}, {}.", grid.spot(goal), offset(grid, player, goal))];
        for row in 0..grid.rows {
            let squares: Vec<String> = (0..grid.cols).map(|col| name(grid.cell(row, col))).collect();
            lines.push(format!("Row {row}, from the west: {}.", squares.join(", ")));
        }
        lines
    }

    fn map_mark(&self, position: Position<'_, State>, cell: Cell) -> Option<char> {
        position.trail.contains(cell).then_some('+')
    }
}
