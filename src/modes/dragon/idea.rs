//! The idea behind the next stretch of a winning route, which a hint gives before it gives a move.

use super::level::DragonMaze;
use super::solve::WalkLeft;
use super::turn::{Event, State};
use crate::game::{GameState, Playthrough};
use crate::maze::Cell;
use crate::modes::common::narration::Idea;

/// `route` is won, and the player stands at its turn `from`.
///
/// The stretch is the next feint and the gains that it makes possible. What it is for is the first thing in
/// it that changes the maze, or else the place that it leaves a dragon in.
pub(super) fn next_idea(route: &Playthrough<DragonMaze>, from: usize) -> Option<Idea> {
    let maze = route.level();
    if !maze.has_hindrances() {
        return None;
    }
    let reader = RouteReader { route, walk_left: WalkLeft::new(maze) };
    let last_straight = reader.end_of_run(from, true);
    let last_of_feint = reader.end_of_run(last_straight, false);
    let last_of_stretch = reader.end_of_run(last_of_feint, true);

    let before_the_feint =
        || (from + 1..=last_straight).find_map(|turn| reader.deed(turn).or(reader.key(turn)));
    let in_the_stretch = || (last_straight + 1..=last_of_stretch).find_map(|turn| reader.deed(turn));
    let lure = || reader.lure(last_straight, last_of_feint, last_of_stretch);
    before_the_feint().or_else(in_the_stretch).or_else(lure).or_else(|| Some(reader.escape(from)))
}

struct RouteReader<'a> {
    route: &'a Playthrough<DragonMaze>,
    walk_left: WalkLeft,
}

impl RouteReader<'_> {
    fn state(&self, turn: usize) -> State {
        self.route.position(turn).state
    }

    fn dragon_cell(&self, dragon: usize, turn: usize) -> Option<Cell> {
        self.state(turn).dragons().find(|&(index, _)| index == dragon).map(|(_, dragon)| dragon.cell())
    }

    /// The last turn of the gains, or of the turns that are not gains, that follow `from`.
    fn end_of_run(&self, from: usize, of_gains: bool) -> usize {
        let breaks_the_run =
            |&turn: &usize| self.walk_left.is_gain(self.state(turn), self.state(turn + 1)) != of_gains;
        (from..self.route.turns()).find(breaks_the_run).unwrap_or(self.route.turns())
    }

    /// Something on this turn that changes the maze or a dragon.
    fn deed(&self, turn: usize) -> Option<Idea> {
        let name = |dragon| self.route.level().dragon_name(dragon);
        let hero = self.state(turn).player();
        self.route.events(turn).into_iter().find_map(|event| {
            let (action, thing, cell) = match event {
                Event::TookOrb => ("take".to_owned(), "orb", hero),
                Event::SwappedGates { dragon: None, plate } => ("step on".to_owned(), "plate", plate),
                Event::SwappedGates { dragon: Some(dragon), plate } => {
                    (format!("lead {} over", name(dragon)), "plate", plate)
                }
                Event::Smashed { dragon, cell } => (format!("get {} to smash", name(dragon)), "wall", cell),
                Event::DroveOff { cell, .. } => ("make two dragons meet on".to_owned(), "tile", cell),
                Event::TookKey | Event::DragonEntered { .. } => return None,
            };
            Some(Idea { action, thing, cell, turn })
        })
    }

    fn key(&self, turn: usize) -> Option<Idea> {
        let cell = self.state(turn).player();
        let idea = || Idea { action: "head for".to_owned(), thing: "key", cell, turn };
        self.route.events(turn).contains(&Event::TookKey).then(idea)
    }

    fn escape(&self, from: usize) -> Idea {
        let turn = self.route.turns();
        let exit =
            || Idea { action: "head for".to_owned(), thing: "exit", cell: self.state(turn).player(), turn };
        (from + 1..turn).find_map(|turn| self.key(turn)).unwrap_or_else(exit)
    }

    /// Where the feint that follows turn `start` takes the dragon that it moves most. `None` if it moves none.
    fn lure(&self, start: usize, last_of_feint: usize, last_of_stretch: usize) -> Option<Idea> {
        let moves =
            |dragon, turn: usize| self.dragon_cell(dragon, turn) != self.dragon_cell(dragon, turn - 1);
        let moves_in_feint = |dragon| (start + 1..=last_of_feint).filter(|&turn| moves(dragon, turn)).count();
        let dragons = self.state(last_of_feint).dragons().map(|(index, _)| index);
        let dragon =
            dragons.max_by_key(|&dragon| moves_in_feint(dragon)).filter(|_| last_of_feint > start)?;

        // The turn on which the hero escapes is one on which no dragon moves.
        let last_with_a_reply = last_of_stretch.min(self.route.turns() - 1);
        let is_stuck_next = |&turn: &usize| {
            let is_awake = self.state(turn).dragons[dragon].stun().is_none();
            is_awake && !moves(dragon, turn + 1)
        };
        let trapped = (last_of_feint..last_with_a_reply).find(is_stuck_next);
        let name = self.route.level().dragon_name(dragon);
        let (action, turn) = match trapped {
            Some(turn) if (start + 1..=turn).any(|turn| moves(dragon, turn)) => {
                (format!("trap {name} on"), turn)
            }
            Some(turn) => (format!("keep {name} stuck on"), turn + 1),
            None => (format!("first lead {name} to"), last_of_feint),
        };
        Some(Idea { action, thing: "tile", cell: self.dragon_cell(dragon, turn)?, turn })
    }
}
