//! The crux of a dragon maze: the deed or the trap without which the rest of a win would fail.
//!
//! A deed counts only if the same moves fail without it. A trap counts only if the dragon could otherwise
//! cut the hero off.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::level::DragonMaze;
use super::solve::WalkLeft;
use super::straight::StraightWalks;
use super::turn::{DragonState, Event, State, take_turn};
use crate::game::{GameState, Playthrough};
use crate::maze::Cell;
use crate::maze::route::distances;
use crate::modes::common::english::{capitalised, sentence};
use crate::modes::common::idea::Idea;

/// `route` is won, and the player stands at its turn `from`.
pub(super) fn crux(route: &Playthrough<DragonMaze>, from: usize) -> Option<Idea> {
    let maze = route.level();
    if !maze.has_hindrances() {
        return None;
    }
    let reader = RouteReader { route, maze, walk_left: WalkLeft::new(maze), from };
    let Some(hazard) = reader.hazard() else {
        return Some(Idea::new("Nothing is left but to walk, by any shortest way.", route.turns()));
    };
    let of_dragons = reader.deeds(RouteReader::dragons_deed);
    let of_the_hero = reader.deeds(RouteReader::heros_deed);
    let traps = reader.traps(hazard);
    let new_trap = reader.best_trap(traps.iter().filter(|trap| !trap.is_sprung));
    let old_trap = reader.best_trap(traps.iter().filter(|trap| trap.is_sprung));
    let mut ideas = of_dragons.chain(of_the_hero).chain(new_trap).chain(reader.lure()).chain(old_trap);
    ideas.next().or_else(|| Some(reader.detour()))
}

/// What stops a hero who keeps to the moves that were meant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hazard {
    /// With its place in [`DragonMaze::dragons`].
    Dragon(usize),
    /// A gate or a cracked wall.
    Barrier,
}

/// Turns on which a dragon is awake and cannot move.
struct Trap {
    dragon: usize,
    cell: Cell,
    turns: RangeInclusive<usize>,
    /// Whether the dragon is there already.
    is_sprung: bool,
}

struct RouteReader<'a> {
    route: &'a Playthrough<DragonMaze>,
    maze: &'a DragonMaze,
    walk_left: WalkLeft,
    from: usize,
}

/// What the route does.
impl RouteReader<'_> {
    fn state(&self, turn: usize) -> State {
        self.route.position(turn).state
    }

    fn turns_after(&self, turn: usize) -> RangeInclusive<usize> {
        turn + 1..=self.route.turns()
    }

    fn is_gain(&self, turn: usize) -> bool {
        self.walk_left.is_gain(self.state(turn - 1), self.state(turn))
    }

    fn moves_dragon(&self, dragon: usize, turn: usize) -> bool {
        let is_its_step = |event| matches!(event, Event::DragonEntered { dragon: it, .. } if it == dragon);
        self.route.events(turn).into_iter().any(is_its_step)
    }

    fn is_stuck(&self, dragon: usize, turn: usize) -> bool {
        let is_awake = |it: DragonState| it != DragonState::GONE && it.stun().is_none();
        let stays_awake = [turn - 1, turn].iter().all(|&turn| is_awake(self.state(turn).dragons[dragon]));
        // No dragon has a move on the turn of the escape.
        turn < self.route.turns() && stays_awake && !self.moves_dragon(dragon, turn)
    }

    /// The first run of turns that are not gains.
    fn next_feint(&self) -> Option<RangeInclusive<usize>> {
        let first = self.turns_after(self.from).find(|&turn| !self.is_gain(turn))?;
        let next_gain = self.turns_after(first).find(|&turn| self.is_gain(turn))?;
        Some(first..=next_gain - 1)
    }
}

/// What would go wrong otherwise.
impl RouteReader<'_> {
    /// What most often stops a shortest walk from here. `None` if every one of them gets out.
    fn hazard(&self) -> Option<Hazard> {
        let walks = StraightWalks::of(self.maze, &self.walk_left, self.state(self.from));
        let catchers = walks.catches.into_iter().enumerate().filter(|&(_, catches)| catches > 0);
        let catcher = catchers.max_by_key(|&(_, catches)| catches).map(|(dragon, _)| Hazard::Dragon(dragon));
        catcher.or((walks.may_be_barred || self.looks_barred()).then_some(Hazard::Barrier))
    }

    /// Whether every shortest walk is shut for now. A player who is not told that one will open goes the long way round.
    fn looks_barred(&self) -> bool {
        let state = self.state(self.from);
        let round = WalkLeft::round(self.maze, |cell| state.tile(self.maze, cell).stops_the_hero());
        round.from(state) > self.walk_left.from(state)
    }

    /// What would stop the route's moves after a turn, if things stood otherwise then.
    fn failure(&self, otherwise: State, turn: usize) -> Option<Hazard> {
        let mut state = otherwise;
        for &step in &self.route.moves()[turn..] {
            let Ok(next) = take_turn(self.maze, state, step, |_| {}) else { return Some(Hazard::Barrier) };
            if next.is_fatal() {
                return next.dragon_on(next.player()).map(Hazard::Dragon);
            }
            state = next;
        }
        None
    }

    fn failure_with_dragon(&self, dragon: usize, instead: DragonState, turn: usize) -> Option<Hazard> {
        let mut otherwise = self.state(turn);
        otherwise.dragons[dragon] = instead;
        self.failure(otherwise, turn)
    }

    fn failure_with_other_gates(&self, turn: usize) -> Option<Hazard> {
        let state = self.state(turn);
        self.failure(State { are_gates_swapped: !state.are_gates_swapped, ..state }, turn)
    }

    /// Whether a dragon could reach the hero in time, were it free to go round the walls.
    fn could_cut_off(&self, trap: &Trap) -> bool {
        let course = self.maze.course();
        let walks = distances(&course.maze, &[trap.cell], |cell| course.is_goal(cell));
        let speed = self.maze.dragons()[trap.dragon].breed.steps_per_turn();
        let first = *trap.turns.start();
        (first..self.route.turns())
            .any(|turn| walks[self.state(turn).player()] as usize <= speed * (turn + 1 - first))
    }

    /// Where the route never turns aside, only the dragon that makes the hazard is worth a trap.
    fn traps(&self, hazard: Hazard) -> Vec<Trap> {
        let has_a_feint = self.next_feint().is_some();
        let dragons = self.state(self.from).dragons().map(|(dragon, _)| dragon);
        let mut traps = Vec::new();
        for dragon in dragons.filter(|&dragon| has_a_feint || hazard == Hazard::Dragon(dragon)) {
            let stuck: Vec<usize> =
                self.turns_after(self.from).filter(|&turn| self.is_stuck(dragon, turn)).collect();
            for spell in stuck.chunk_by(|turn, next| turn + 1 == *next) {
                traps.push(Trap {
                    dragon,
                    cell: self.state(spell[0]).dragons[dragon].cell(),
                    turns: spell[0]..=spell[spell.len() - 1],
                    is_sprung: !(self.from + 1..spell[0]).any(|turn| self.moves_dragon(dragon, turn)),
                });
            }
        }
        traps.retain(|trap| self.could_cut_off(trap));
        traps
    }
}

/// The ideas, in words.
impl RouteReader<'_> {
    /// Says how something that is done on a turn is ordered against the key.
    fn gist(&self, deed: &str, turn: usize) -> String {
        if self.state(self.from).is_unlocked {
            sentence(deed)
        } else if self.state(turn).is_unlocked {
            format!("After the key, {deed}.")
        } else {
            format!("Before the key, {deed}.")
        }
    }

    /// With the place where the hero is when it is done.
    fn errand(&self, deed: &str, turn: usize, action: &str, thing: &'static str) -> Idea {
        Idea::new(self.gist(deed, turn), turn).reaching(action, thing, self.route, self.from..=turn)
    }

    /// In the order in which they are done.
    fn deeds(&self, read: fn(&Self, usize, Event) -> Option<Idea>) -> impl Iterator<Item = Idea> {
        let of_turn =
            move |turn| self.route.events(turn).into_iter().filter_map(move |event| read(self, turn, event));
        self.turns_after(self.from).flat_map(of_turn)
    }

    fn dragons_deed(&self, turn: usize, event: Event) -> Option<Idea> {
        let name = |dragon| self.maze.dragon_name(dragon);
        let idea = |deed: String| Idea::new(self.gist(&deed, turn), turn);
        match event {
            Event::DroveOff { dragon, loser, cell } => {
                self.failure_with_dragon(loser, self.state(turn - 1).dragons[loser], turn)?;
                let deed = format!("get {} to drive off {}", name(dragon), name(loser));
                Some(idea(deed).at("Make them meet on", "tile", cell))
            }
            Event::Smashed { dragon, cell } => {
                let deed = if self.turns_after(turn).any(|later| self.state(later).player() == cell) {
                    format!("get {} to smash a way for you", name(dragon))
                } else {
                    self.failure_with_dragon(dragon, DragonState::at(cell), turn)?;
                    format!("daze {} on a cracked wall", name(dragon))
                };
                Some(idea(deed).at("Lead it into", "wall", cell))
            }
            Event::SwappedGates { dragon: Some(dragon), plate } => {
                let deed = match self.failure_with_other_gates(turn)? {
                    Hazard::Barrier => format!("get {} to open a gate for you", name(dragon)),
                    Hazard::Dragon(_) => format!("get {} to swap the gates", name(dragon)),
                };
                Some(idea(deed).at("Lead it over", "plate", plate))
            }
            Event::SwappedGates { .. } | Event::TookKey | Event::TookOrb | Event::DragonEntered { .. } => {
                None
            }
        }
    }

    fn heros_deed(&self, turn: usize, event: Event) -> Option<Idea> {
        let name = |dragon| self.maze.dragon_name(dragon);
        let before = self.state(turn - 1);
        match event {
            Event::TookOrb => {
                let with_no_orb = State { orbs_taken: self.state(turn).orbs_taken, ..before };
                let Hazard::Dragon(dragon) = self.failure(with_no_orb, turn - 1)? else { return None };
                Some(self.errand(
                    &format!("use an orb to get clear of {}", name(dragon)),
                    turn,
                    "Take",
                    "orb",
                ))
            }
            Event::SwappedGates { dragon: None, .. } => {
                let deed = match self.failure_with_other_gates(turn - 1)? {
                    Hazard::Barrier => "swap the gates to open your way".to_owned(),
                    Hazard::Dragon(dragon) => format!("swap the gates to foil {}", name(dragon)),
                };
                Some(self.errand(&deed, turn, "Step on", "plate"))
            }
            Event::SwappedGates { .. }
            | Event::TookKey
            | Event::DragonEntered { .. }
            | Event::Smashed { .. }
            | Event::DroveOff { .. } => None,
        }
    }

    /// The one that lets the hero get furthest, and the earliest of those.
    fn best_trap<'t>(&self, traps: impl Iterator<Item = &'t Trap>) -> Option<Idea> {
        let walk_left = |turn| self.walk_left.from(self.state(turn));
        let headway =
            |trap: &Trap| walk_left(trap.turns.start() - 1).saturating_sub(walk_left(*trap.turns.end()));
        let useful = traps.filter(|trap| headway(trap) > 0);
        let trap = useful.min_by_key(|trap| (Reverse(headway(trap)), *trap.turns.start()))?;
        let name = self.maze.dragon_name(trap.dragon);
        let last = *trap.turns.end();
        Some(if trap.is_sprung {
            Idea::new(format!("{} can be kept stuck where it is while you go on.", capitalised(&name)), last)
                .at("Keep it on", "tile", trap.cell)
        } else {
            let gist = self.gist(&format!("trap {name} where it cannot follow"), trap.turns.start() - 1);
            Idea::new(gist, last).at("Trap it on", "tile", trap.cell)
        })
    }

    /// Where the next feint takes the dragon that it moves most.
    fn lure(&self) -> Option<Idea> {
        let feint = self.next_feint()?;
        let last = *feint.end();
        let steps = |dragon| feint.clone().filter(|&turn| self.moves_dragon(dragon, turn)).count();
        let moved = self.state(last).dragons().filter(|&(dragon, _)| steps(dragon) > 0);
        let (dragon, lured) = moved.max_by_key(|&(dragon, _)| steps(dragon))?;
        let name = self.maze.dragon_name(dragon);
        let gist = self.gist(&format!("hold back to draw {name} aside"), last);
        Some(Idea::new(gist, last).at("Draw it to", "tile", lured.cell()))
    }

    fn detour(&self) -> Idea {
        let Some(feint) = self.next_feint() else {
            return Idea::new("No trick is left: pick a shortest way with care.", self.route.turns());
        };
        self.errand("take longer than the shortest way", *feint.end(), "Go by way of", "tile")
    }
}
