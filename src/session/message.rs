//! A report in words.

use super::command::{Command, Hint, Report};
use super::game::Game;
use crate::game::Move;
use crate::modes::english::{capitalised, sentence};
use crate::modes::move_name;

/// How the player gives a command in some front end, such as `U` or `undo`.
pub type Controls<'a> = &'a dyn Fn(Command) -> String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Advice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
}

impl Message {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }
}

/// What to tell the player of the report that a game has just given. `None` if the position says it all.
pub fn describe(report: &Report, game: &Game, controls: Controls<'_>) -> Option<Message> {
    let words = game.mode().words();
    let undo = controls(Command::Undo);
    let (tone, text) = match report {
        Report::Advanced => return news(game),
        Report::Undone | Report::Solution { .. } => return None,
        Report::Restarted => {
            (Tone::Plain, format!("Back at the start. {} undoes the restart.", capitalised(&undo)))
        }
        Report::RestartUndone if game.standing().is_over() => return None,
        Report::RestartUndone => (Tone::Plain, "The restart is undone.".to_owned()),
        Report::Rewound => {
            let next_turn = game.history().turn() + 1;
            (Tone::Advice, format!("Back before {} {next_turn}. You can still win from here.", words.turn()))
        }
        Report::Refused(refusal) => (Tone::Bad, sentence(refusal)),
        Report::StoppedShort => (Tone::Bad, format!("You stop short: {}.", words.peril())),
        Report::NothingToUndo => (Tone::Plain, "There is nothing to undo.".to_owned()),
        Report::NothingToRedo => (Tone::Plain, "There is nothing to redo.".to_owned()),
        Report::AlreadyAtStart => (Tone::Plain, "You are at the start already.".to_owned()),
        Report::AlreadyWon => (Tone::Plain, "You have won already.".to_owned()),
        Report::Hint(hint) => (Tone::Advice, describe_hint(hint, game, controls)),
        Report::TakeBack(turns) => (
            Tone::Advice,
            format!("There is no win from here. Take back {} with {undo}.", words.turns(*turns)),
        ),
        Report::LosingMove(mistake) => (Tone::Bad, words.mistake(*mistake)),
        Report::NeverWinnable => (Tone::Bad, game.solved().explain_no_win()),
        Report::NoSuggestion => {
            (Tone::Plain, "The solver ran out of budget, and has no suggestion from here.".to_owned())
        }
    };
    Some(Message { tone, text })
}

/// The most notable thing about the last move.
fn news(game: &Game) -> Option<Message> {
    let history = game.history();
    if game.standing().is_over() {
        return None;
    }
    let notable = history.playthrough().news(history.turn()).into_iter().find(|news| !news.is_routine);
    match (notable, history.moves().last()) {
        (Some(news), _) => Some(Message::new(Tone::Good, news.text)),
        (None, Some(Move::Wait)) => Some(Message::new(Tone::Plain, "You wait.")),
        (None, _) => None,
    }
}

fn describe_hint(hint: &Hint, game: &Game, controls: Controls<'_>) -> String {
    let kind = if hint.proven { "Hint" } else { "Suggestion" };
    let action = match hint.step {
        Move::Step(_) => format!("go {}", move_name(hint.step)),
        Move::Wait => "wait".to_owned(),
    };
    let control = controls(Command::Move(hint.step));
    let outlook = game.mode().words().outlook(hint.outlook);
    format!("{kind}: {action} ({control}). From here you can finish {outlook}.")
}
