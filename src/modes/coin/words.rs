//! All that the coin maze says: of itself, of a move, and of a position in sentences.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use super::idea::crux;
use super::level::{CoinMaze, Robot, Square};
use super::pieces::{self, BLOCK, DOUBLER, EMPTY, GOAL, PILE};
use super::reach::Reach;
use super::robot::{RobotsWay, used_cells};
use super::turn::{Event, State};
use crate::game::{Move, Obstacle, Playthrough, Position, Tally};
use crate::maze::{Cell, Grid};
use crate::modes::common::description::{Description, MOST_LISTED, Topic, first_few, place, ways_on, window};
use crate::modes::common::english::count;
use crate::modes::common::idea::Idea;
use crate::modes::common::narration::{Narration, News};
use crate::modes::common::outcome::Outcome;
use crate::modes::common::piece::{Piece, by_letter, help_with};
use crate::modes::common::words::{Features, Words, move_name};

pub const FEATURES: Features =
    Features { can_wait: false, has_corridors: false, can_walk_out: false, is_one_path: true };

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

    fn obstacle(&self, obstacle: Obstacle) -> &'static str {
        if obstacle == Obstacle::Opponents {
            "the path of R always cuts you off from D"
        } else {
            "no path leads from S to D"
        }
    }
}

impl Narration for CoinMaze {
    fn instructions(&self, _: Tally) -> String {
        let newest = self.kinds_of_piece().into_iter().rfind(|piece| piece.is_introduced);
        newest.map_or_else(|| self.task(), |piece| piece.rule.to_owned())
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, event: Event) -> Option<News> {
        let robot = self.robot_name();
        Some(match event {
            Event::Collected(coins) => News::routine(format!("You take {}.", count(coins, "coin"))),
            Event::Doubled(coins) => News::notable(format!("Your coins double to {coins}.")),
            Event::RobotEntered { pile: 0, .. } => return None,
            Event::RobotEntered { pile, .. } => News::routine(format!("The {robot} takes {pile}.")),
            Event::RobotStopped { is_home, bag, pays, .. } => {
                let stop = format!("The {robot} is {}", if is_home { "home" } else { "cornered" });
                match (bag, pays) {
                    (0, _) => News::notable(format!("{stop}, with an empty bag.")),
                    (_, true) => News::notable(format!("{stop}, and its bag of {bag} is yours.")),
                    (_, false) => News::unwelcome(format!("{stop}, and its bag of {bag} is lost.")),
                }
            }
        })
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
        let present = self.kinds_of_piece();
        let letters =
            by_letter([&BLOCK, &GOAL, &EMPTY, &DOUBLER].into_iter().filter(|piece| present.contains(piece)));
        let robot = self.robot().map(|(_, robot)| format!(", R {}, ~ its path", robot.piece().name));
        format!("@ you, + your path, {letters}{}. {}", robot.unwrap_or_default(), PILE.rule)
    }

    fn moves_left(&self, _: Position<'_, State>) -> Option<u32> {
        None
    }

    fn used_up(&self, position: Position<'_, State>) -> Vec<Cell> {
        let used = used_cells(self, position).into_iter();
        used.filter(|&cell| matches!(self.square(cell), Square::Pile(_) | Square::Doubler)).collect()
    }

    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let robot = RobotsWay::of(maze, position);
        let ways = ways_on(|way| {
            let next = maze.course().maze.step(position.state.player, way)?;
            let square = match maze.square(next) {
                _ if position.trail.contains(next) || robot.has_used(next) => return None,
                Square::Pile(coins) => &count(coins, "coin"),
                Square::Doubler => "a doubler",
                Square::Empty => "an empty cell",
                _ => "the goal, which ends the game",
            };
            Some(format!("{} to {square}", move_name(Move::Step(way))))
        });
        let cut_off = match Reach::of(maze, position).cut_off {
            0 => String::new(),
            coins => format!(", with {coins} cut off"),
        };
        let forecast = robots_forecast(maze, position.state, &robot).map(|it| it + " ").unwrap_or_default();
        format!("You have {}{cut_off}. {forecast}{ways}", count(position.state.coins, "coin"))
    }

    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<Topic> {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let grid = maze.course().grid();
        let State { player, outcome, .. } = position.state;
        let robot = RobotsWay::of(maze, position);
        let reach = Reach::of(maze, position);
        let is_used = |cell| position.trail.contains(cell) || robot.has_used(cell);
        let is_cut_off =
            |cell| outcome.is_none() && maze.worth(cell) > 0 && !is_used(cell) && !reach.contains(cell);
        let name = |cell| match maze.square(cell) {
            _ if cell == player => "you".to_owned(),
            _ if position.state.robot.is_some_and(|it| it.cell == cell) => maze.robot_name().to_owned(),
            _ if is_used(cell) => "used".to_owned(),
            Square::Pile(coins) if is_cut_off(cell) => format!("{coins} cut off"),
            Square::Pile(coins) => coins.to_string(),
            square => square.piece().name.to_owned(),
        };
        let goal = format!("The goal is {}.", place(grid, player, maze.destination()));
        let rows = Topic::new(
            &["coins", "piles", "rows", "floor"],
            by_rows(grid, [0..grid.rows, 0..grid.cols], name),
        );
        let mut topics = vec![
            Topic::new(&["goal"], [goal]).first_line_in_short(),
            rows.in_short(by_rows(grid, window(grid, player, REACH_IN_SHORT), name)),
            piles_cut_off(maze, (0..grid.area()).filter(|&cell| is_cut_off(cell)).collect()),
        ];
        if maze.has(Square::Doubler) {
            let left =
                (0..grid.area()).filter(|&cell| maze.square(cell) == Square::Doubler && !is_used(cell));
            let line = first_few("Doublers", &Vec::from_iter(left), |cell| grid.spot(cell).to_string());
            topics.push(Topic::new(&["doublers"], line).first_line_in_short());
        }
        topics.extend(robots_way(maze, position.state, &robot));
        topics
    }

    fn margin(&self, position: Position<'_, State>, best: Tally) -> Option<String> {
        let spare = (self.all_coins() - Reach::of(self, position).cut_off).checked_sub(best.score);
        let margin = spare.map_or("Too many coins are cut off for the best.".to_owned(), |spare| {
            format!("You have {} to spare.", count(spare, "coin"))
        });
        self.is_a_sum().then_some(margin)
    }

    fn map_marks(&self, position: Position<'_, State>) -> impl Fn(Cell) -> Option<char> {
        let robot = RobotsWay::of(self, position);
        move |cell| match position.state.robot {
            Some(running) if running.cell == cell => Some('R'),
            _ if position.trail.contains(cell) => Some('+'),
            _ => robot.has_used(cell).then_some('~'),
        }
    }
}

impl CoinMaze {
    fn robot_name(&self) -> &'static str {
        self.robot().map_or("", |(_, robot)| robot.piece().name)
    }
}

/// How far from the player a short answer describes the cells.
const REACH_IN_SHORT: usize = 2;

fn by_rows(grid: Grid, [rows, cols]: [Range<usize>; 2], name: impl Fn(Cell) -> String) -> Vec<String> {
    let line = |row| {
        let squares: Vec<String> = cols.clone().map(|col| name(grid.cell(row, col))).collect();
        format!("Row {row}: {}.", squares.join(", "))
    };
    let heading = format!("Columns {} to {}, from the west:", cols.start, cols.end - 1);
    std::iter::once(heading).chain(rows.map(line)).collect()
}

/// The richest first.
fn piles_cut_off(maze: &CoinMaze, mut piles: Vec<Cell>) -> Topic {
    piles.sort_by_key(|&cell| Reverse(maze.worth(cell)));
    let tell = |cell| format!("{} at {}", maze.worth(cell), maze.course().grid().spot(cell));
    let all: Vec<String> = piles.iter().map(|&cell| tell(cell)).collect();
    let line = (!all.is_empty()).then(|| format!("Cut off: {}.", all.join("; ")));
    Topic::new(&["cut off"], line).in_short(first_few("Cut off", &piles, tell))
}

fn robots_way(maze: &CoinMaze, state: State, way: &RobotsWay) -> Option<Topic> {
    let names: &[&str] = match maze.robot()?.1 {
        Robot::Runaway => &["runaway", "robot"],
        Robot::Helper => &["helper", "robot"],
    };
    let told = way.ahead.iter().take(MOST_LISTED);
    let ahead: Vec<String> = told.map(|&cell| maze.course().grid().spot(cell).to_string()).collect();
    let line = format!("If you stayed put, the {} would go to {}.", maze.robot_name(), ahead.join(" then "));
    let lines = (!ahead.is_empty() && state.outcome.is_none()).then_some(line);
    Some(Topic::new(names, lines).led_by(robots_forecast(maze, state, way)))
}

/// Two sentences. `None` unless it is running in a game that goes on.
fn robots_forecast(maze: &CoinMaze, state: State, way: &RobotsWay) -> Option<String> {
    let running = state.robot.filter(|_| state.outcome.is_none())?;
    let grid = maze.course().grid();
    let place = place(grid, state.player, running.cell);
    let end = if way.ends_at_home { "get home" } else { "be cornered" };
    let (turns, bag) = (count(way.turns_left(), "move"), running.bag + way.coins_ahead(maze));
    let name = maze.robot_name();
    Some(format!(
        "The {name} is {place}, with {}. Left alone, it will {end} in {turns}, with {bag}.",
        running.bag
    ))
}
