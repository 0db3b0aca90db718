//! Plays tier 1 of the Descent with players who err, to show what its numbers and relics are worth.
//!
//! Run it with `cargo run --release --example simulate_descents`. It uses the real rules and levels.
//!
//! At each move a player has some chance of a wrong step, though never one that the board marks as fatal. The chance is
//! given for rung 5, and is in proportion to the rung. One time in three they see at once that it has spoiled the floor,
//! and undo it. Otherwise they play on to a miss, and rewind.
//! They buy no hints. The Lantern's idea is taken to halve their errors, and they use it once a floor is flawed.
//! With the Spyglass they also take a steep door whose route is no longer than the gentle one's.

use jiff::Timestamp;
use mazeward::game::{Cancel, Cores, Move};
use mazeward::maze::Dice;
use mazeward::modes::mountain::{Mountain, Relic, Tier};
use mazeward::session::descent::{Descent, Event, Levels};
use mazeward::session::{Command, Game};
use mazeward::store::{Phase, SavedDescent};

const MOUNTAINS: u64 = 16;
const TRIES_A_MOUNTAIN: u64 = 12;
/// A player who is lost for so many moves rewinds without waiting for a miss.
const PATIENCE: usize = 12;

#[derive(Clone, Copy)]
struct Habits {
    /// In a hundred moves on rung 5.
    wrong_steps: usize,
    /// The least thread with which they take a steep door, if they ever do.
    daring: Option<u32>,
    /// One that they have from the start.
    gift: Option<Relic>,
}

fn main() {
    let mountains = (0..MOUNTAINS).map(|seed| Mountain { tier: Tier::FIRST, seed });
    let mountains: Vec<_> = mountains.map(|mountain| (mountain, Levels::of(mountain))).collect();
    println!("Each cell: reach floor 8, finish, median floor, mean hoard.\n");
    println!(
        "| Wrong steps | Always gentle | Steep with 5 thread or more | Always steep |\n|---|---|---|---|"
    );
    for wrong_steps in [2, 5, 8, 12, 16, 25] {
        let cells = [None, Some(5), Some(0)]
            .map(|daring| summary(&mountains, Habits { wrong_steps, daring, gift: None }));
        println!("| {wrong_steps}% | {} |", cells.join(" | "));
    }
    println!("\n| Held from the start | 2% wrong steps | 8% | 16% |\n|---|---|---|---|");
    for gift in std::iter::once(None).chain(Relic::ALL.map(Some)) {
        let daring = Some(5);
        let cells = [2, 8, 16].map(|wrong_steps| summary(&mountains, Habits { wrong_steps, daring, gift }));
        println!("| {} | {} |", gift.map_or("Nothing", Relic::name), cells.join(" | "));
    }
}

fn summary(mountains: &[(Mountain, Levels)], habits: Habits) -> String {
    let mut ends: Vec<SavedDescent> = Vec::new();
    for (mountain, levels) in mountains {
        let mut dice = Dice::new(mountain.seed);
        ends.extend((0..TRIES_A_MOUNTAIN).map(|_| descend(*mountain, levels, habits, &mut dice)));
    }
    ends.sort_by_key(SavedDescent::floor);
    let share =
        |is_counted: fn(&&SavedDescent) -> bool| 100 * ends.iter().filter(is_counted).count() / ends.len();
    let hoard = ends.iter().map(|end| end.hoard as usize).sum::<usize>() / ends.len();
    let median = ends[ends.len() / 2].floor();
    format!("{}%, {}%, {median}, {hoard}", share(|end| end.floor() >= 8), share(|end| end.is_finished()))
}

fn descend(mountain: Mountain, levels: &Levels, habits: Habits, dice: &mut Dice) -> SavedDescent {
    let mut start = Descent::new(mountain, Timestamp::UNIX_EPOCH).state().clone();
    start.relics.extend(habits.gift);
    start.thread = start.thread.min(Descent::resume(start.clone()).unwrap().most_thread());
    let mut descent = Descent::resume(start).unwrap();
    descent.levels = levels.clone();
    loop {
        match descent.state().phase {
            Phase::Doors => descent.choose(door_to_take(&descent, habits)).unwrap(),
            Phase::Relic => descent.choose(dice.below(2)).unwrap(),
            Phase::Floor if descent.is_cleared() => descent.go_on().unwrap(),
            Phase::Floor => try_the_floor(&mut descent, habits, dice),
            Phase::Over => return descent.state().clone(),
        }
    }
}

fn door_to_take(descent: &Descent, habits: Habits) -> usize {
    let [gentle, steep] = descent.next_doors()[..] else { return 0 };
    let par = |door| descent.levels.make(door, Cores::All, &Cancel::default()).unwrap().best().unwrap().moves;
    let looks_easy =
        descent.holds(Relic::Spyglass) && par(steep) <= par(gentle) && descent.state().thread > 2;
    let dares = habits.daring.is_some_and(|least| descent.state().thread >= least.min(descent.most_thread()));
    usize::from(looks_easy || dares)
}

/// Until it is cleared, or the player has gone back.
fn try_the_floor(descent: &mut Descent, habits: Habits, dice: &mut Dice) {
    let floor = descent.state().floors.last().unwrap();
    let out_of = if floor.help.is_flawed && descent.holds(Relic::Lantern) { 1000 } else { 500 };
    let wrong_steps = habits.wrong_steps * floor.door.rung.number() as usize;
    let best = descent.game().unwrap().solved().best().unwrap().score;
    let mut plan = plan_from(descent.game().unwrap(), best);
    while let Some(right) = plan.pop() {
        let is_wrong = dice.below(out_of) < wrong_steps;
        let step = if is_wrong {
            any_step(descent.game().unwrap(), Some(right), dice).unwrap_or(right)
        } else {
            right
        };
        let deed = descent.perform(Command::Move(step)).unwrap();
        if matches!(deed.event, Event::CanarySang { .. }) {
            return go_back(descent, Command::Rewind);
        }
        if step != right {
            plan = plan_from(descent.game().unwrap(), best);
        }
    }
    if descent.is_cleared() {
        return;
    }
    if dice.below(3) == 0 {
        return go_back(descent, Command::Undo);
    }
    for _ in 0..PATIENCE {
        let Some(step) = descent.game().and_then(|game| any_step(game, None, dice)) else { break };
        _ = descent.perform(Command::Move(step));
    }
    go_back(descent, Command::Rewind);
}

fn go_back(descent: &mut Descent, command: Command) {
    if descent.perform(command).is_err() {
        descent.give_up();
    }
}

/// The moves that clear the floor, last first. There are none if it is spoiled.
fn plan_from(game: &Game, best: u32) -> Vec<Move> {
    let verdict = game.history().playthrough().solve(game.history().turn(), &Cancel::default());
    let plan = verdict.plan().filter(|plan| plan.tally.score >= best);
    plan.map(|plan| plan.moves.iter().rev().copied().collect()).unwrap_or_default()
}

fn any_step(game: &Game, except: Option<Move>, dice: &mut Dice) -> Option<Move> {
    let (playthrough, turn) = (game.history().playthrough(), game.history().turn());
    let is_safe = |&step: &Move| {
        Some(step) != except && playthrough.allows(turn, step) && !playthrough.is_fatal(turn, step)
    };
    let steps: Vec<Move> = Move::ALL.into_iter().filter(is_safe).collect();
    (!steps.is_empty()).then(|| dice.pick(&steps))
}
