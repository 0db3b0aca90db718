//! What a rung asks of a dungeon, checked by changing its file and by playing every route.

use std::collections::HashMap;

use mazeward::game::{Cancel, GameState, Move, Playthrough, Position, Rules, Status, Tally};
use mazeward::maze::Direction::{East, South};
use mazeward::modes::dungeon::{Dungeon, Event, State, ThiefPlan};
use pathfinding::prelude::bfs_reach;

use super::conditions::{Checks, Condition};
use crate::support::level;

pub fn check(text: &str, dungeon: &Dungeon, best: Tally, rung: u32) -> Checks {
    let Some(torch) = dungeon.torch else { return vec![(Condition::Torch, false)] };
    let maze = &dungeon.course().maze;
    let treasure: u32 = dungeon.hoards().map(|(_, gems)| gems.worth()).sum();
    let thief = text.lines().find(|line| line.starts_with("thief:"));
    let has_a_thief = thief.is_some();

    let best_with = |old_line: &str, new_line: &str| {
        let lines: Vec<&str> =
            text.lines().map(|line| if line == old_line { new_line } else { line }).collect();
        best_haul(&lines.join("\n"))
    };
    let with_less_light =
        best_with(&format!("torch: {torch}"), &format!("torch: {}", torch.saturating_sub(2)));
    let is_a_piece = |line: &&str| ["oil:", "bridge:", "thief:"].iter().any(|name| line.starts_with(name));
    let matters = |piece| best_with(piece, "") != Some(best.score);
    let is_long = rung >= 18;
    let best_routes = best_routes(&mut Playthrough::new(dungeon.clone()), best.score, &mut HashMap::new());
    vec![
        (Condition::NoWrapping, !maze.wraps(East) && !maze.wraps(South)),
        (Condition::Thief, has_a_thief),
        (Condition::ShortHaul, best.moves <= 10 + 3 * rung / 4),
        (Condition::HalfTheTreasure, 2 * best.score >= treasure),
        (Condition::TreasureLeft, rung < 5 || best.score < treasure),
        (Condition::TightTorch, with_less_light < Some(best.score)),
        (Condition::EveryPieceMatters, text.lines().filter(is_a_piece).all(matters)),
        (Condition::ThiefTurnedAndCaught, has_a_thief && can_turn_and_catch(dungeon, best.score)),
        (Condition::Porter, thief.is_some_and(|thief| best_with(thief, "") < Some(best.score))),
        (Condition::Bait, is_long || (has_a_thief && !can_grab_the_best(dungeon, best.score))),
        (Condition::Snatch, is_long || best_routes.with_a_snatch > 0),
        (Condition::FewBestRoutes, best_routes.all <= if is_long { 16 } else { 4 }),
        (Condition::FewHoards, dungeon.hoards().count() <= 6),
        (Condition::OneFlask, text.matches("oil:").count() <= 1),
    ]
}

fn best_haul(text: &str) -> Option<u32> {
    let verdict = level(text).puzzle.solve(&Cancel::default());
    assert!(verdict.is_proven(), "{text}");
    verdict.best().map(|best| best.score)
}

/// Whether the best haul can be had without ever walking past treasure that is worth 9 or more.
fn can_grab_the_best(dungeon: &Dungeon, best: u32) -> bool {
    let unplayed = Playthrough::<Dungeon>::new(dungeon.clone());
    let next_states = |&state: &State| {
        let position = Position { state, ..unplayed.end() };
        let steps = Move::ALL.into_iter().filter(|_| state.status() == Status::Playing);
        let mut states: Vec<State> =
            steps.flat_map(|step| dungeon.advance(position, step, &mut Vec::new())).collect();
        let found = |next: &State| dungeon.treasure_left(position, next.player);
        if states.iter().any(|next| found(next) >= 9) {
            states.retain(|next| found(next) > 0);
        }
        states
    };
    bfs_reach(dungeon.start(), next_states).any(|state| state.status() == Status::Won && state.haul == best)
}

#[derive(Clone, Copy, Default)]
struct Routes {
    all: u64,
    /// Those on which the player takes some gems, and the thief at once steps elsewhere than he would have.
    with_a_snatch: u64,
}

/// From where a game stands to the best haul.
fn best_routes(game: &mut Playthrough<Dungeon>, best: u32, known: &mut HashMap<State, Routes>) -> Routes {
    let state = game.end().state;
    if state.status() != Status::Playing {
        return Routes {
            all: (state.status() == Status::Won && state.haul == best).into(),
            with_a_snatch: 0,
        };
    }
    if let Some(&routes) = known.get(&state) {
        return routes;
    }
    let usual_cell = ThiefPlan::of(game, game.turns()).and_then(|plan| Some(plan.steps.first()?.to));
    let mut routes = Routes::default();
    for step in Move::ALL {
        if game.play(step).is_ok() {
            let next = game.end().state;
            let snatches =
                next.outcome.is_none() && next.thief.is_some_and(|thief| Some(thief.cell()) != usual_cell);
            let onward = best_routes(game, best, known);
            routes.all += onward.all;
            routes.with_a_snatch += if snatches { onward.all } else { onward.with_a_snatch };
            game.truncate(game.turns() - 1);
        }
    }
    known.insert(state, routes);
    routes
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Chase {
    state: State,
    turn: usize,
    is_turned_aside: bool,
    is_well_caught: bool,
}

/// Whether some way to the best haul turns the thief aside, and later catches him with half of it.
fn can_turn_and_catch(dungeon: &Dungeon, best: u32) -> bool {
    let unplayed = Playthrough::<Dungeon>::new(dungeon.clone());
    let undisturbed = ThiefPlan::of(&unplayed, 0).unwrap().steps;
    let after = |chase: Chase, step| {
        let mut events = Vec::new();
        // With a thief the state holds all that was taken, so the trail may be the start's.
        let position = Position { state: chase.state, ..unplayed.end() };
        let state = dungeon.advance(position, step, &mut events).ok()?;
        let usual_cell = undisturbed.get(chase.turn).map(|step| step.to);
        let is_elsewhere = state.thief.is_some_and(|thief| Some(thief.cell()) != usual_cell);
        let is_a_rich_catch =
            |event: &Event| matches!(event, Event::CaughtThief { sack } if 2 * sack >= best);
        Some(Chase {
            state,
            turn: chase.turn + 1,
            is_turned_aside: chase.is_turned_aside || is_elsewhere,
            is_well_caught: chase.is_well_caught
                || (chase.is_turned_aside && events.iter().any(is_a_rich_catch)),
        })
    };
    let next_chases = |&chase: &Chase| {
        let steps = Move::ALL.into_iter().filter(move |_| chase.state.status() == Status::Playing);
        steps.filter_map(move |step| after(chase, step))
    };
    let start = Chase { state: dungeon.start(), turn: 0, is_turned_aside: false, is_well_caught: false };
    bfs_reach(start, next_chases)
        .any(|chase| chase.is_well_caught && chase.state.status() == Status::Won && chase.state.haul == best)
}
