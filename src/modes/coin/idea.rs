//! The crux of a coin maze, which is what to do with the robot, when to double, or what to leave.

use super::level::{CoinMaze, Robot};
use super::reach::Reach;
use super::robot::RobotsWay;
use super::turn::Event;
use crate::game::Playthrough;
use crate::maze::Cell;
use crate::modes::common::english::count;
use crate::modes::common::idea::Idea;

/// `route` is won, and the player stands at its turn `from`.
pub(super) fn crux(route: &Playthrough<CoinMaze>, from: usize, is_proven: bool) -> Idea {
    let best = if is_proven { "Best" } else { "Best found" };
    let of_a_piece = of_the_robot(route, from, best).or_else(|| of_a_doubler(route, from, best));
    of_a_piece.unwrap_or_else(|| what_to_leave(route, from, best))
}

/// Each with the turn that it leads to.
fn events_after(route: &Playthrough<CoinMaze>, from: usize) -> impl Iterator<Item = (usize, Event)> {
    (from + 1..=route.turns()).flat_map(|turn| route.events(turn).into_iter().map(move |event| (turn, event)))
}

/// `None` unless one is running.
fn of_the_robot(route: &Playthrough<CoinMaze>, from: usize, best: &str) -> Option<Idea> {
    let maze = route.level();
    let (_, (_, robot)) = route.position(from).state.robot.zip(maze.robot())?;
    let payment = events_after(route, from).find_map(|(turn, event)| match event {
        Event::RobotStopped { cell, bag: bag @ 1.., pays: true, .. } => {
            Some((turn, cell, count(bag, "coin")))
        }
        _ => None,
    });
    let Some((turn, cell, coins)) = payment else {
        let gist = format!("{best} from here gets nothing from the {}.", robot.piece().name);
        return Some(Idea::new(gist, route.turns()));
    };
    if robot == Robot::Runaway {
        return Some(Idea::new(format!("Corner the runaway when it holds {coins}."), turn).at(
            "Corner it on",
            "cell",
            cell,
        ));
    }
    let idea = Idea::new(format!("Get the helper home first, with {coins}."), turn);
    // The first cell of its way that it does not get is one that the player has taken.
    let (now, in_the_end) = (RobotsWay::of(maze, route.position(from)), RobotsWay::of(maze, route.end()));
    let mut steps = now.ahead.iter().zip(&in_the_end.behind[now.behind.len()..]);
    let denied = steps.find(|(foreseen, taken)| foreseen != taken).map(|(&cell, _)| cell);
    Some(match (from..=turn).find(|&turn| Some(route.position(turn).state.player) == denied) {
        Some(arrival) => idea.reaching("Turn it aside by taking", "cell", route, from..=arrival),
        None => idea,
    })
}

fn of_a_doubler(route: &Playthrough<CoinMaze>, from: usize, best: &str) -> Option<Idea> {
    let (turn, held) = events_after(route, from).find_map(|(turn, event)| match event {
        Event::Doubled(doubled) => Some((turn, doubled / 2)),
        _ => None,
    })?;
    let gist = format!("{best} from here holds {} when it next doubles.", count(held, "coin"));
    Some(Idea::new(gist, turn).reaching("Do that on", "doubler", route, from..=turn))
}

fn what_to_leave(route: &Playthrough<CoinMaze>, from: usize, best: &str) -> Idea {
    let maze = route.level();
    let grid = maze.course().grid();
    let now = route.position(from);
    let end = route.end();
    let reach = Reach::of(maze, now);
    let robot = RobotsWay::of(maze, end);
    let is_left = |&cell: &Cell| maze.worth(cell) > 0 && !end.trail.contains(cell) && !robot.has_used(cell);
    let left: Vec<Cell> = (0..grid.area()).filter(is_left).collect();

    // The richest is the most tempting, and one far from D is the hardest to guess.
    let goal = grid.spot(maze.destination());
    let gap = |cell| grid.spot(cell).steps_to(goal);
    let in_reach = left.iter().copied().filter(|&cell| reach.contains(cell));
    match in_reach.max_by_key(|&cell| (maze.worth(cell), gap(cell))) {
        Some(pile) => {
            let coins = count(left.iter().map(|&pile| maze.worth(pile)).sum::<u32>(), "coin");
            let gist = format!("{best} from here leaves {coins}, in {}.", count(left.len(), "pile"));
            Idea::new(gist, route.turns()).at("Leave", "pile", pile)
        }
        None if end.state.coins == now.state.coins => {
            Idea::new("Nothing is left but to walk to the goal.", route.turns())
        }
        None => Idea::new("One path takes every pile that is not yet cut off.", route.turns()),
    }
}
