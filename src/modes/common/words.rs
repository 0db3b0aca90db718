//! How a game differs in what it offers and says. Each gives a few words, and sentences are built from them here.

use super::english::{capitalised, count};
use super::outcome::Outcome;
use crate::game::{MAX_MOVES, Mistake, Move, Obstacle, Price, Tally, Verdict};

pub trait Words: Sync {
    /// One line that says what the game is.
    fn blurb(&self) -> &'static str;

    /// A line each for Easy, Medium and Hard.
    fn difficulty_blurbs(&self) -> [&'static str; 3];

    /// The rules. A line that starts with `# ` is a heading, and what stands between backticks is stressed.
    fn help(&self) -> &'static str;

    /// What it calls one move.
    fn turn(&self) -> &'static str;

    /// Such as "923 coins". `None` in a game with no score.
    fn score(&self, score: u32) -> Option<String>;

    /// A result in as few words as lists have room for.
    fn short_result(&self, tally: Tally) -> String;

    /// What follows "you can finish" in a hint.
    fn outlook(&self, tally: Tally) -> String {
        format!("with {}", self.short_result(tally))
    }

    /// The heading of a win.
    fn won(&self) -> &'static str;

    /// What follows "would have" when a move lost the game, and a win would have taken that many moves in all.
    fn missed_win(&self, win_in: u32) -> String;

    /// The heading of a game that reached its limit on moves.
    fn out_of_time(&self) -> &'static str {
        "Out of time"
    }

    /// Why a level cannot be won, when its limit on moves is not the cause.
    fn obstacle(&self, obstacle: Obstacle) -> &'static str;

    /// Why a dash does not take a fatal step.
    fn peril(&self) -> &'static str {
        "that step would lose the game"
    }

    fn turns(&self, number: usize) -> String {
        count(number, self.turn())
    }

    /// A result in full, such as "923 coins in 17 moves".
    fn result(&self, tally: Tally) -> String {
        let length = self.turns(tally.moves as usize);
        match self.score(tally.score) {
            Some(score) => format!("{score} in {length}"),
            None => length,
        }
    }

    fn outcome(&self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Won => self.won(),
            Outcome::Eaten => "Eaten",
            Outcome::OutOfTime => self.out_of_time(),
            Outcome::BoxedIn => "Boxed in",
        }
    }

    /// Such as "Escaped: 29 turns."
    fn ending(&self, outcome: Outcome, tally: Tally) -> String {
        format!("{}: {}.", self.outcome(outcome), self.result(tally))
    }

    /// Such as "Turn 14 lost the game". It names no better move, and so gives nothing away.
    fn cost_of(&self, mistake: Mistake) -> String {
        let cost = match mistake.price {
            Price::Game { .. } => "lost the game".to_owned(),
            Price::Score(lost) => format!("gave up {}", self.score(lost).unwrap_or_default()),
            Price::Moves(lost) => format!("wasted {}", self.turns(lost as usize)),
        };
        format!("{} {} {cost}", capitalised(self.turn()), mistake.turn)
    }

    /// Such as "Turn 14 lost the game: west would have escaped in 23 turns in all."
    fn correction(&self, mistake: Mistake) -> String {
        let merit = match mistake.price {
            Price::Game { win_in } => format!("would have {}", self.missed_win(win_in)),
            Price::Score(_) => "was better".to_owned(),
            Price::Moves(_) => "was quicker".to_owned(),
        };
        format!("{}: {} {merit}.", self.cost_of(mistake), move_name(mistake.better))
    }

    /// Why a level with this limit on moves has no solution to show.
    fn no_win(&self, verdict: &Verdict, limit: Option<u32>) -> String {
        let Verdict::NoWin(obstacle) = verdict else {
            return "The solver ran out of budget before it found a way. There may be one.".to_owned();
        };
        let limit = limit.unwrap_or(MAX_MOVES as u32);
        match obstacle {
            Obstacle::Limit { needs: Some(needs) } => {
                let needs = self.turns(*needs as usize);
                format!("This level cannot be won in time: it needs {needs}, the limit is {limit}.")
            }
            Obstacle::Limit { needs: None } => {
                format!(
                    "This level cannot be won in time: {} are too few. More may do.",
                    self.turns(limit as usize)
                )
            }
            _ => format!("This level cannot be won: {}.", self.obstacle(*obstacle)),
        }
    }
}

/// Such as "north" or "waiting".
pub fn move_name(step: Move) -> String {
    match step {
        Move::Step(direction) => direction.name().to_lowercase(),
        Move::Wait => "waiting".to_owned(),
    }
}

pub struct Features {
    pub can_wait: bool,
    /// Whether it has corridors enough for running to earn a place on the key bar.
    pub has_corridors: bool,
    /// Whether a level can come down to an empty walk, which one key then takes.
    pub can_walk_out: bool,
    /// Whether no cell is entered twice. Then a step back can stand for undo, and an old path can be rejoined.
    pub is_one_path: bool,
}
