//! How each game says things.

use crate::game::{Mistake, Move, Outcome, Price, Rules, Tally, Verdict};
use crate::modes::{Level, Mode};

/// A number and its noun: `1 move`, `2 moves`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Coin => "Walk over the richest piles, never twice, and out-collect the robot.",
        Mode::Dungeon => "Caves and tunnels, with more treasure than your torch has light for.",
        Mode::Dragon => "Take the key, freeze or trap the dragon, and get out in time.",
    }
}

/// What a mode calls one move.
pub fn turn(mode: Mode) -> &'static str {
    if mode == Mode::Dragon { "turn" } else { "move" }
}

pub fn turns(mode: Mode, number: usize) -> String {
    count(number as u64, turn(mode))
}

pub fn score(mode: Mode, score: u32) -> String {
    if mode == Mode::Coin { count(score, "coin") } else { format!("{score} in treasure") }
}

/// A result in a few words, as lists give it.
pub fn tally(mode: Mode, score: u32, steps: u32) -> String {
    match mode {
        Mode::Coin => count(score, "coin"),
        Mode::Dungeon => format!("{score} in {}", count(steps, "move")),
        Mode::Dragon => count(steps, "turn"),
    }
}

/// A result in full, such as "923 coins in 17 moves".
pub fn result(mode: Mode, tally: Tally) -> String {
    let length = turns(mode, tally.moves as usize);
    if mode == Mode::Dragon { length } else { format!("{} in {length}", score(mode, tally.score)) }
}

pub fn outcome(mode: Mode, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => match mode {
            Mode::Coin => "Reached D",
            Mode::Dungeon => "Reached the End",
            Mode::Dragon => "Escaped",
        },
        Outcome::Eaten => "Eaten",
        Outcome::OutOfTime => "Out of time",
        Outcome::BoxedIn => "Boxed in",
    }
}

/// Such as "Escaped: 29 turns."
pub fn ending(mode: Mode, how: Outcome, tally: Tally) -> String {
    format!("{}: {}.", outcome(mode, how), result(mode, tally))
}

pub fn arrow(step: Move) -> &'static str {
    step.direction().map_or("Space", |direction| ["↑", "→", "↓", "←"][direction as usize])
}

pub fn move_name(step: Move) -> String {
    step.direction().map_or_else(|| "waiting".to_owned(), |direction| direction.name().to_lowercase())
}

/// Such as "Turn 14 lost the game: west would have escaped in 9".
pub fn mistake(mode: Mode, mistake: Mistake) -> String {
    let (subject, better) =
        (format!("{} {}", capitalised(turn(mode)), mistake.turn), move_name(mistake.better));
    match mistake.price {
        Price::Game { win_in } => {
            // Elsewhere the best route is the richest and not the quickest, so its length would only puzzle.
            let won = match mode {
                Mode::Coin => "kept a way to D".to_owned(),
                Mode::Dungeon => "left light enough to reach End".to_owned(),
                Mode::Dragon => format!("escaped in {win_in}"),
            };
            format!("{subject} lost the game: {better} would have {won}.")
        }
        Price::Score(lost) => format!("{subject} gave up {}: {better} was better.", score(mode, lost)),
        Price::Moves(lost) => {
            format!("{subject} wasted {}: {better} was quicker.", turns(mode, lost as usize))
        }
    }
}

/// Why a level has no solution to show.
pub fn no_win(level: &Level, verdict: &Verdict) -> String {
    let rules: &dyn Rules = &*level.puzzle.rules();
    match (verdict, rules.limit()) {
        (Verdict::NoWin { needs: Some(needs) }, Some(limit)) => {
            format!(
                "This level cannot be won in time: it needs {}, the limit is {limit}.",
                turns(level.mode(), *needs as usize)
            )
        }
        (Verdict::NoWin { .. }, _) => {
            let cause = match level.mode() {
                Mode::Coin => "no path leads from S to D",
                Mode::Dungeon => "no passage leads to End",
                Mode::Dragon => "there is no way to get out",
            };
            format!("This level cannot be won: {cause}.")
        }
        _ => "The solver ran out of budget before it found a way. There may be one.".to_owned(),
    }
}
