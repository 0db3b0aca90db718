//! A report in words.

use super::command::{Command, Hint, Report};
use super::game::Game;
use super::sentences::solution;
use crate::game::{Mistake, Move};
use crate::modes::english::{capitalised, sentence};
use crate::modes::{Idea, IdeaPlace, NewsKind, move_name};

/// What a line holds on the smallest screen.
const LINE_WIDTH: usize = 78;

/// What a message must know of where it will be shown.
#[derive(Clone, Copy)]
pub struct FrontEnd<'a> {
    /// How the player gives a command, such as `U` or `undo`.
    pub control: &'a dyn Fn(Command) -> String,
    /// Whether a cell can be marked for the player to see.
    pub has_a_board: bool,
}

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
pub fn describe(report: &Report, game: &Game, front_end: FrontEnd<'_>) -> Option<Message> {
    let words = game.mode().words();
    let undo = (front_end.control)(Command::Undo);
    let (tone, text) = match report {
        Report::Advanced => return with_offer(news(game, front_end), game, front_end),
        Report::Undone => return offer_of_a_walk(game, front_end),
        Report::Solution { .. } if front_end.has_a_board => return None,
        Report::Solution { from, plan } => (Tone::Advice, solution(game, *from, plan)),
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
        Report::NoWayThere => (Tone::Plain, "No way there is open.".to_owned()),
        Report::NoWalkOut => (Tone::Plain, "There is no empty walk to skip here.".to_owned()),
        Report::NothingToUndo => (Tone::Plain, "There is nothing to undo.".to_owned()),
        Report::NothingToRedo => (Tone::Plain, "There is nothing to redo.".to_owned()),
        Report::AlreadyAtStart => (Tone::Plain, "You are at the start already.".to_owned()),
        Report::AlreadyWon => (Tone::Plain, "You have won already.".to_owned()),
        Report::Idea(idea) => (Tone::Advice, describe_idea(idea, front_end)),
        Report::IdeaPlace(place) => (Tone::Advice, describe_place(place, game, front_end)),
        Report::Hint(hint) => (Tone::Advice, describe_hint(hint, game, front_end)),
        Report::TakeBack(turns) => (
            Tone::Advice,
            format!("There is no win from here. Take back {} with {undo}.", words.turns(*turns)),
        ),
        Report::LosingMove(mistake) => (Tone::Bad, describe_loss(*mistake, game, front_end)),
        Report::Correction(mistake) => (Tone::Advice, words.correction(*mistake)),
        Report::NeverWinnable => (Tone::Bad, game.solved().explain_no_win()),
        Report::NoSuggestion => {
            (Tone::Plain, "The solver ran out of budget, and has no suggestion from here.".to_owned())
        }
    };
    Some(Message { tone, text })
}

/// That the game can no longer be won, as soon as counting shows it.
pub fn warning(game: &Game, front_end: FrontEnd<'_>) -> Option<Message> {
    let history = game.history();
    let cause = history.playthrough().warning(history.turn()).filter(|_| history.turn() > 0)?;
    let undo = capitalised(&(front_end.control)(Command::Undo));
    Some(Message::new(Tone::Bad, format!("{cause} {undo} takes back a move.")))
}

/// That one key can finish the level, if it can.
pub fn offer_of_a_walk(game: &Game, front_end: FrontEnd<'_>) -> Option<Message> {
    let steps = game.walk_out()?.len();
    let control = capitalised(&(front_end.control)(Command::WalkOut));
    Some(Message::new(Tone::Good, format!("The way out is clear. {control} takes the last {steps} steps.")))
}

/// News comes before the offer of a walk, which is then shortened or left for the next turn.
fn with_offer(news: Option<Message>, game: &Game, front_end: FrontEnd<'_>) -> Option<Message> {
    let Some(offer) = offer_of_a_walk(game, front_end) else { return news };
    let Some(news) = news else { return Some(offer) };
    let control = capitalised(&(front_end.control)(Command::WalkOut));
    Some(Message::new(
        news.tone,
        followed_by(news.text, [offer.text, format!("{control} walks out.")], front_end),
    ))
}

/// With the first of some wordings of a further sentence for which the line has room, if it has any.
/// Only the line under a board is short of room.
fn followed_by(text: String, wordings: [String; 2], front_end: FrontEnd<'_>) -> String {
    let fits = |line: &String| !front_end.has_a_board || line.chars().count() <= LINE_WIDTH;
    wordings.map(|wording| format!("{text} {wording}")).into_iter().find(fits).unwrap_or(text)
}

/// What was notable about the last move.
fn news(game: &Game, front_end: FrontEnd<'_>) -> Option<Message> {
    let history = game.history();
    if game.standing().is_over() {
        return None;
    }
    let mut news = history.playthrough().news(history.turn());
    news.retain(|news| news.kind != NewsKind::Routine);
    if !news.is_empty() {
        let tone =
            if news.iter().any(|news| news.kind == NewsKind::Notable) { Tone::Good } else { Tone::Plain };
        let sentences: Vec<String> = news.into_iter().map(|news| news.text).collect();
        return Some(Message::new(tone, sentences.join(" ")));
    }
    if front_end.has_a_board && game.is_on_old_path() {
        let control = (front_end.control)(Command::FollowOldPath);
        return Some(Message::new(
            Tone::Advice,
            format!("You are back on your old path. {control} follows it."),
        ));
    }
    (history.moves().last() == Some(&Move::Wait)).then(|| Message::new(Tone::Plain, "You wait."))
}

fn describe_loss(mistake: Mistake, game: &Game, front_end: FrontEnd<'_>) -> String {
    let words = game.mode().words();
    // With no board, the sentence before this one has told the ending.
    let ending = game.standing().outcome.filter(|_| front_end.has_a_board);
    let ending = ending.map(|outcome| format!("{}. ", words.outcome(outcome))).unwrap_or_default();
    let control = capitalised(&(front_end.control)(Command::Hint));
    let offers = [
        format!("{control} gives the right move, and counts as help."),
        format!("{control} gives the move, as help."),
    ];
    followed_by(format!("{ending}{}.", words.cost_of(mistake)), offers, front_end)
}

fn describe_idea(idea: &Idea, front_end: FrontEnd<'_>) -> String {
    let text = format!("Idea: {}", idea.gist);
    if idea.place.is_none() {
        return with_offer_of_the_move(text, front_end);
    }
    let control = capitalised(&(front_end.control)(Command::Hint));
    let tells = if front_end.has_a_board { "shows" } else { "tells" };
    followed_by(text, [format!("{control} again {tells} where."), format!("{control}: where.")], front_end)
}

fn describe_place(place: &IdeaPlace, game: &Game, front_end: FrontEnd<'_>) -> String {
    let IdeaPlace { action, thing, cell, is_roundabout } = place;
    let spot = game.solved().level.puzzle.course().grid().spot(*cell);
    let object =
        if front_end.has_a_board { format!("the marked {thing}") } else { format!("the {thing} at {spot}") };
    let caution = if *is_roundabout { ", but do not go straight there" } else { "" };
    with_offer_of_the_move(format!("{action} {object}{caution}."), front_end)
}

fn with_offer_of_the_move(text: String, front_end: FrontEnd<'_>) -> String {
    let control = capitalised(&(front_end.control)(Command::Hint));
    followed_by(
        text,
        [format!("{control} again gives the move."), format!("{control}: the move.")],
        front_end,
    )
}

fn describe_hint(hint: &Hint, game: &Game, front_end: FrontEnd<'_>) -> String {
    let kind = if hint.proven { "Hint" } else { "Suggestion" };
    let action = match hint.step {
        Move::Step(_) => format!("go {}", move_name(hint.step)),
        Move::Wait => "wait".to_owned(),
    };
    let control = (front_end.control)(Command::Move(hint.step));
    let outlook = game.mode().words().outlook(hint.outlook);
    format!("{kind}: {action} ({control}). From here you can finish {outlook}.")
}
