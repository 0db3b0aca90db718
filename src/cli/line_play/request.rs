//! What a line of input asks for.

use crate::formats::{printable, quoted};
use crate::game::{Move, Refused};
use crate::maze::Direction;
use crate::modes::Refusal;
use crate::modes::english::sentence;
use crate::session::{Command, FrontEnd, Game, Report};

pub const HELP: &str = "\
Type a direction, and then Enter: n, e, s or w, or the whole word. z or wait lets a turn pass in a dragon maze.
One line can hold several moves, such as nnee.
walk takes you out of a dragon maze, once no dragon would move on the way. It is not help.
look tells where everything is, how it can be reached, and the best. map draws the grid.
hint gives an idea, then its place, and then a move, but that run then sets no record.
undo, redo and restart are free, even after the game has ended. quit leaves.";

pub const FRONT_END: FrontEnd<'_> = FrontEnd { control: &word_for, has_a_board: false };

pub enum Request {
    /// None at all, for an empty line.
    Moves(Vec<String>),
    Command(Command),
    Look,
    Map,
    Help,
    Quit,
}

impl Request {
    pub fn parse(line: &str) -> Self {
        match line.to_lowercase().as_str() {
            "hint" => Self::Command(Command::Hint),
            "walk" => Self::Command(Command::WalkOut),
            "undo" => Self::Command(Command::Undo),
            "redo" => Self::Command(Command::Redo),
            "restart" => Self::Command(Command::Restart),
            "look" => Self::Look,
            "map" => Self::Map,
            "help" | "?" => Self::Help,
            "quit" => Self::Quit,
            moves => {
                let words = moves.split(|letter: char| letter.is_whitespace() || letter == ',');
                Self::Moves(words.filter(|word| !word.is_empty()).map(String::from).collect())
            }
        }
    }
}

/// What a player types to give a command.
pub fn word_for(command: Command) -> String {
    match command {
        Command::Move(step) => step.letter().to_ascii_lowercase().to_string(),
        Command::Dash(direction) => direction.name().to_lowercase(),
        Command::GoTo(_) => "a direction".to_owned(),
        Command::WalkOut => "walk".to_owned(),
        Command::Undo | Command::Rewind => "undo".to_owned(),
        Command::Redo | Command::FollowOldPath => "redo".to_owned(),
        Command::Restart => "restart".to_owned(),
        Command::Hint | Command::NextMove | Command::ShowSolution | Command::NameLosingMove => {
            "hint".to_owned()
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Rejection {
    #[error("Unknown word {0}: type n, e, s or w, or help.")]
    UnknownWord(String),
    #[error("{}", sentence(.0))]
    Refused(Refused<Refusal>),
}

/// Plays the words of a line in turn. Those before a rejection stand.
pub fn play_words(game: &mut Game, words: &[String]) -> Result<(), Rejection> {
    for word in words {
        for step in moves_in(word)? {
            if let Report::Refused(refusal) = game.perform(Command::Move(step)) {
                return Err(Rejection::Refused(refusal));
            }
        }
    }
    Ok(())
}

/// A word is all moves or none, so that "nonsense" does not go north.
pub fn moves_in(word: &str) -> Result<Vec<Move>, Rejection> {
    let moves = match Direction::named(word) {
        _ if word == "wait" => Some(vec![Move::Wait]),
        Some(direction) => Some(vec![Move::Step(direction)]),
        None => word.chars().map(Move::from_letter).collect(),
    };
    moves.ok_or_else(|| Rejection::UnknownWord(printable(&quoted(word))))
}
