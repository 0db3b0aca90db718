//! The keys of a game that cost something, and so must be pressed twice.

use crate::app::input::keys::Action;
use crate::app::screens::controller::Caution;
use crate::session::ladder::LadderResult;
use crate::session::{Game, Origin, Recorder};
use crate::store::Records;

const NO_RECORD: &str = "This run will then set no record.";
const NO_CLIMB: &str = "This level will then not raise your rung.";

pub(super) fn before(action: Action, game: &Game, recorder: &Recorder, records: &Records) -> Option<Caution> {
    if recorder.origin == Some(Origin::Editor) {
        return None;
    }
    let result = recorder.ladder_result(game, records);
    result.and_then(|result| on_the_ladder(action, game, &result)).or_else(|| in_any_game(action, game))
}

fn on_the_ladder(action: Action, game: &Game, result: &LadderResult) -> Option<Caution> {
    let standing = game.standing();
    let gain = match action {
        Action::NewLevel => return skipping(game, result),
        _ if !result.can_still_climb() => return None,
        Action::Hint if !standing.is_over() => "for a hint",
        Action::Solution => "to see the solution",
        Action::Review if standing.is_won() => "for the review",
        Action::Edit => "to edit a copy",
        _ => return None,
    };
    Some(Caution { gain, cost: NO_CLIMB.to_owned() })
}

fn skipping(game: &Game, result: &LadderResult) -> Option<Caution> {
    let cost = match result.drop_on_leaving() {
        Some(rung) => format!("You will go down to rung {rung}."),
        None if game.standing().is_over() => return None,
        None => "It will not be kept.".to_owned(),
    };
    Some(Caution { gain: "to skip this level", cost })
}

/// After a loss, the line that offers the hint has given the caution.
fn in_any_game(action: Action, game: &Game) -> Option<Caution> {
    let (gain, cost) = match action {
        _ if game.standing().is_over() => return None,
        Action::NewLevel => ("for a new level", format!("The {} menu keeps this game.", game.mode().title())),
        Action::Solution => ("to see the solution", NO_RECORD.to_owned()),
        Action::Hint if !game.is_assisted() => ("for a hint", NO_RECORD.to_owned()),
        _ => return None,
    };
    Some(Caution { gain, cost })
}
