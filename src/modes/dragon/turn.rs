//! One turn of a dragon maze, as play, search and depth all take it. The time limit is left to them.

use super::chase::ChaseMap;
use super::level::DragonMaze;
use super::state::{DragonState, State, Stun};
use super::tile::Tile;
use crate::game::{GameState, Move};
use crate::maze::Cell;
use crate::modes::breed::Breed;
use crate::modes::outcome::Outcome;

/// A `dragon` is a place in [`DragonMaze::dragons`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    TookKey,
    TookOrb,
    /// By the hero, if by no dragon.
    SwappedGates {
        dragon: Option<usize>,
        plate: Cell,
    },
    DragonEntered {
        dragon: usize,
        cell: Cell,
    },
    Smashed {
        dragon: usize,
        cell: Cell,
    },
    DroveOff {
        dragon: usize,
        loser: usize,
        cell: Cell,
    },
}

impl Event {
    /// Whether it is more than a dragon's step, which nearly every turn has.
    pub(super) fn is_notable(self) -> bool {
        !matches!(self, Self::DragonEntered { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a wall is in the way")]
    Wall,
    #[error("only a dragon can smash a cracked wall")]
    CrackedWall,
    #[error("that gate is shut until someone steps on a plate")]
    ShutGate,
    #[error("the exit is locked until you have the key")]
    Locked,
}

pub(super) fn take_turn(
    maze: &DragonMaze,
    state: State,
    step: Move,
    on_event: impl FnMut(Event),
) -> Result<State, Refusal> {
    let mut turn = Turn { maze, state, on_event };
    turn.move_hero(step)?;
    if let Some(chase) = &maze.chase {
        for (index, dragon) in maze.dragons().iter().enumerate() {
            if turn.state.outcome.is_none() {
                turn.move_dragon(index, dragon.breed, chase);
            }
        }
    }
    Ok(turn.state)
}

struct Turn<'a, F> {
    maze: &'a DragonMaze,
    state: State,
    on_event: F,
}

impl<F: FnMut(Event)> Turn<'_, F> {
    fn move_hero(&mut self, step: Move) -> Result<(), Refusal> {
        let Move::Step(direction) = step else { return Ok(()) };
        let cell = self.maze.course().maze.step(self.state.player(), direction).ok_or(Refusal::Wall)?;
        let tile = self.state.tile(self.maze, cell);
        match tile {
            Tile::CrackedWall => return Err(Refusal::CrackedWall),
            Tile::ShutGate => return Err(Refusal::ShutGate),
            Tile::Exit if !self.state.is_unlocked => return Err(Refusal::Locked),
            _ => self.state.hero = cell as u32,
        }
        match tile {
            _ if self.state.dragon_on(cell).is_some() => self.state.outcome = Some(Outcome::Eaten),
            Tile::Exit => self.state.outcome = Some(Outcome::Won),
            Tile::Key => self.take_key(),
            Tile::Orb if self.maze.chase.is_some() => self.take_orb(cell),
            Tile::Plate => self.swap_gates(None, cell),
            _ => {}
        }
        Ok(())
    }

    fn take_key(&mut self) {
        self.state.is_unlocked = true;
        (self.on_event)(Event::TookKey);
    }

    fn take_orb(&mut self, orb: Cell) {
        self.state.orbs_taken |= self.maze.orb_bit(orb);
        for (index, dragon) in self.state.dragons() {
            self.state.dragons[index] = dragon.stunned(Stun::Frozen);
        }
        (self.on_event)(Event::TookOrb);
    }

    fn swap_gates(&mut self, dragon: Option<usize>, plate: Cell) {
        if self.maze.has_gates() {
            self.state.are_gates_swapped = !self.state.are_gates_swapped;
            (self.on_event)(Event::SwappedGates { dragon, plate });
        }
    }

    fn move_dragon(&mut self, index: usize, breed: Breed, chase: &ChaseMap) {
        let dragon = self.state.dragons[index];
        if dragon == DragonState::GONE {
            return;
        }
        if dragon.turns_to_miss() > 0 {
            self.state.dragons[index] = dragon.after_a_missed_turn();
            return;
        }
        for _ in 0..breed.steps_per_turn() {
            let from = self.state.dragons[index].cell();
            let Some(next) = chase.next_step(breed, from, self.state.player(), self.state.are_gates_swapped)
            else {
                return;
            };
            self.enter(index, next);
            if self.state.outcome.is_some() || self.state.dragons[index].turns_to_miss() > 0 {
                return;
            }
        }
    }

    fn enter(&mut self, dragon: usize, cell: Cell) {
        let rival = self.state.dragon_on(cell);
        self.state.dragons[dragon] = DragonState::at(cell);
        (self.on_event)(Event::DragonEntered { dragon, cell });
        if cell == self.state.player() {
            self.state.outcome = Some(Outcome::Eaten);
            return;
        }
        if let Some(loser) = rival {
            self.state.dragons[loser] = DragonState::GONE;
            (self.on_event)(Event::DroveOff { dragon, loser, cell });
        }
        match self.state.tile(self.maze, cell) {
            Tile::Plate => self.swap_gates(Some(dragon), cell),
            Tile::CrackedWall => self.smash(dragon, cell),
            _ => {}
        }
    }

    fn smash(&mut self, dragon: usize, cell: Cell) {
        self.state.walls_smashed |= self.maze.cracked_wall_bit(cell);
        self.state.dragons[dragon] = self.state.dragons[dragon].stunned(Stun::Dazed);
        (self.on_event)(Event::Smashed { dragon, cell });
    }
}
