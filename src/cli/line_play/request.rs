//! What a line of input asks for.

use crate::formats::{printable, quoted};
use crate::game::{Move, Refused};
use crate::maze::Direction;
use crate::modes::english::sentence;
use crate::modes::{Mode, Refusal};
use crate::session::{Command, FrontEnd, Game, Report};

/// How to move and look about in a game, a line each.
pub fn moving_and_looking(mode: Mode) -> String {
    let features = mode.features();
    let example = match mode {
        Mode::Coin => "coins",
        Mode::Dungeon => "gems",
        Mode::Dragon => "dragons",
    };
    let looking = format!(
        "look tells the main things in short, and look all tells everything. map draws the grid.\n\
         A place is row,column. Narrow a look with a thing or a place, as in look {example} or look 2,3."
    );
    let lines = [
        Some("Type n, e, s or w, or the whole word, for one move. A line can hold several, such as nnee."),
        features.has_corridors.then_some("run north, or any other way, follows a passage round its bends."),
        features.can_wait.then_some("z or wait lets a turn pass."),
        features
            .can_walk_out
            .then_some("walk takes you out, once no dragon would move on the way. It is not help."),
        Some(&looking),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

pub fn help(mode: Mode) -> String {
    format!("{}\n{HELP}", moving_and_looking(mode))
}

const HELP: &str = "\
hint gives an idea, then its place, and then a move. solution gives every move. That run then sets no record.
review tells what each mistake cost, once the game has ended. That of a win counts as help.
undo, redo and restart are free, even after the game has ended. quit leaves.";

pub const FRONT_END: FrontEnd<'_> = FrontEnd { control: &word_for, has_a_board: false };

pub enum Request {
    /// None at all, for an empty line.
    Moves(Vec<String>),
    Command(Command),
    /// With what is asked about, which may be nothing.
    Look(String),
    Review,
    Map,
    Help,
    Quit,
}

impl Request {
    pub fn parse(line: &str) -> Self {
        let line = line.to_lowercase();
        let (verb, object) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        if let Some(way) = Direction::named(object.trim()).filter(|_| verb == "run") {
            return Self::Command(Command::Dash(way));
        }
        match line.as_str() {
            "hint" => Self::Command(Command::Hint),
            "walk" => Self::Command(Command::WalkOut),
            "undo" => Self::Command(Command::Undo),
            "redo" => Self::Command(Command::Redo),
            "restart" => Self::Command(Command::Restart),
            "solution" => Self::Command(Command::ShowSolution),
            "review" => Self::Review,
            _ if verb == "look" => Self::Look(object.trim().to_owned()),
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
        Command::Dash(direction) => format!("run {}", direction.name().to_lowercase()),
        Command::GoTo(_) => "a direction".to_owned(),
        Command::WalkOut => "walk".to_owned(),
        Command::Undo => "undo".to_owned(),
        Command::Rewind => "rewind".to_owned(),
        Command::ShowSolution => "solution".to_owned(),
        Command::Redo | Command::FollowOldPath => "redo".to_owned(),
        Command::Restart => "restart".to_owned(),
        Command::Hint | Command::NextMove | Command::NameLosingMove => "hint".to_owned(),
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Rejection {
    #[error("Unknown word {0}: type n, e, s or w, or help.")]
    UnknownWord(String),
    #[error("Type run and one direction on a line of their own, as in run north.")]
    RunWithNoWay,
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
        _ if word == "run" => return Err(Rejection::RunWithNoWay),
        Some(direction) => Some(vec![Move::Step(direction)]),
        None => word.chars().map(Move::from_letter).collect(),
    };
    moves.ok_or_else(|| Rejection::UnknownWord(printable(&quoted(word))))
}
