//! How a dragon maze stands, and one turn of it, as play and every search take it. The time limit is left to them.

use std::hash::{Hash, Hasher};

use super::chase::ChaseMap;
use super::level::DragonMaze;
use super::tile::{MAX_DRAGONS, Tile};
use crate::game::{GameState, Move, Status};
use crate::maze::Cell;
use crate::modes::common::custom::Breed;
use crate::modes::common::outcome::{Outcome, status_of};
use crate::modes::common::refusal::Refusal;

/// Small, because a search holds millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) hero: u32,
    pub(super) dragons: [DragonState; MAX_DRAGONS],
    /// Also true in a maze with no key.
    pub is_unlocked: bool,
    pub are_gates_swapped: bool,
    /// A bit for each orb, in reading order.
    pub(super) orbs_taken: u8,
    /// A bit for each cracked wall, in reading order.
    pub(super) walls_smashed: u8,
    pub outcome: Option<Outcome>,
}

impl State {
    pub(super) fn first(maze: &DragonMaze) -> Self {
        let dragon = |index: usize| {
            maze.dragons().get(index).map_or(DragonState::GONE, |it| DragonState::at(it.start))
        };
        Self {
            hero: maze.course().start as u32,
            dragons: std::array::from_fn(dragon),
            is_unlocked: maze.key().is_none(),
            are_gates_swapped: false,
            orbs_taken: 0,
            walls_smashed: 0,
            outcome: None,
        }
    }

    /// Those still in the game, each with its place in [`DragonMaze::dragons`].
    pub fn dragons(self) -> impl Iterator<Item = (usize, DragonState)> {
        self.dragons.into_iter().enumerate().filter(|&(_, dragon)| dragon != DragonState::GONE)
    }

    pub fn has_key(self, maze: &DragonMaze) -> bool {
        self.is_unlocked && maze.key().is_some()
    }

    pub fn dragon_on(self, cell: Cell) -> Option<usize> {
        self.dragons().find(|(_, dragon)| dragon.cell() == cell).map(|(index, _)| index)
    }

    /// A tile with its gate as it is now, and as floor once it is smashed or its key is taken.
    #[inline]
    pub fn tile(self, maze: &DragonMaze, cell: Cell) -> Tile {
        match maze.tile(cell) {
            Tile::CrackedWall if self.walls_smashed & maze.cracked_wall_bit(cell) != 0 => Tile::Floor,
            Tile::Key if self.is_unlocked => Tile::Floor,
            Tile::Orb if self.orbs_taken != 0 && self.orbs_taken & maze.orb_bit(cell) != 0 => Tile::Floor,
            tile => tile.with_gates(self.are_gates_swapped),
        }
    }
}

impl GameState for State {
    fn player(self) -> Cell {
        self.hero as Cell
    }

    fn score(self) -> u32 {
        0
    }

    fn status(self) -> Status {
        status_of(self.outcome)
    }

    fn is_fatal(self) -> bool {
        self.outcome == Some(Outcome::Eaten)
    }
}

// Two words are quicker to hash than each field.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [first, second, third] = self.dragons.map(|dragon| u64::from(dragon.0));
        let pieces =
            [self.is_unlocked.into(), self.are_gates_swapped.into(), self.orbs_taken, self.walls_smashed];
        hasher.write_u64(first << 32 | second << 16 | third);
        hasher.write_u64(u64::from(u32::from_le_bytes(pieces)) << 32 | u64::from(self.hero));
    }
}

/// Why a dragon misses turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Stun {
    /// By an orb.
    Frozen,
    /// By smashing a wall.
    Dazed,
}

impl Stun {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// From the lowest bit up: twelve for its cell, two for its turns to miss, and one for being dazed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DragonState(u16);

impl DragonState {
    pub(super) const GONE: Self = Self(u16::MAX);
    const ONE_TURN: u16 = 1 << 12;
    const DAZED: u16 = 1 << 14;

    pub(super) fn at(cell: Cell) -> Self {
        Self(cell as u16)
    }

    pub fn cell(self) -> Cell {
        Cell::from(self.0 % Self::ONE_TURN)
    }

    pub fn turns_to_miss(self) -> u16 {
        self.0 % Self::DAZED / Self::ONE_TURN
    }

    pub fn stun(self) -> Option<Stun> {
        let stun = if self.0 & Self::DAZED == 0 { Stun::Frozen } else { Stun::Dazed };
        (self.turns_to_miss() > 0).then_some(stun)
    }

    /// An orb makes it miss three turns, the one on which it is taken included. A wall makes it miss two.
    fn stunned(self, stun: Stun) -> Self {
        let awake = Self::at(self.cell());
        match stun {
            Stun::Frozen => Self(awake.0 + 3 * Self::ONE_TURN),
            Stun::Dazed => Self(awake.0 + 2 * Self::ONE_TURN + Self::DAZED),
        }
    }

    pub(super) fn as_if_frozen(self) -> Self {
        if self == Self::GONE { self } else { Self(self.0 & !Self::DAZED) }
    }

    fn after_a_missed_turn(self) -> Self {
        if self.turns_to_miss() > 1 { Self(self.0 - Self::ONE_TURN) } else { Self::at(self.cell()) }
    }
}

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

    pub(super) fn is_a_dragons_deed(self) -> bool {
        matches!(
            self,
            Self::Smashed { .. } | Self::DroveOff { .. } | Self::SwappedGates { dragon: Some(_), .. }
        )
    }
}

// Inlined, it spares a search the copying of each state.
#[inline(always)]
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
    #[inline(always)]
    fn move_hero(&mut self, step: Move) -> Result<(), Refusal> {
        let Move::Step(direction) = step else { return Ok(()) };
        let cell = self.maze.course().maze.step(self.state.player(), direction).ok_or(Refusal::Wall)?;
        let tile = self.state.tile(self.maze, cell);
        self.check_hero_may_enter(tile)?;
        self.state.hero = cell as u32;
        if self.state.dragon_on(cell).is_some() {
            self.state.outcome = Some(Outcome::Eaten);
            return Ok(());
        }
        match tile {
            Tile::Exit => self.state.outcome = Some(Outcome::Won),
            Tile::Key => self.take_key(),
            Tile::Orb => self.take_orb(cell),
            Tile::Plate => self.swap_gates(None, cell),
            Tile::Wall | Tile::Floor | Tile::CrackedWall | Tile::ShutGate | Tile::OpenGate => {}
        }
        Ok(())
    }

    fn check_hero_may_enter(&self, tile: Tile) -> Result<(), Refusal> {
        match tile {
            Tile::Wall => Err(Refusal::Wall),
            Tile::CrackedWall => Err(Refusal::CrackedWall),
            Tile::ShutGate => Err(Refusal::ShutGate),
            Tile::Exit if !self.state.is_unlocked => Err(Refusal::Locked),
            Tile::Exit | Tile::Floor | Tile::Key | Tile::Orb | Tile::Plate | Tile::OpenGate => Ok(()),
        }
    }

    fn take_key(&mut self) {
        self.state.is_unlocked = true;
        (self.on_event)(Event::TookKey);
    }

    fn take_orb(&mut self, orb: Cell) {
        // With no dragon an orb does nothing, and there may be too many to remember.
        if self.maze.dragons().is_empty() {
            return;
        }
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

    #[inline(always)]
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

    #[inline(always)]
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
            Tile::Wall
            | Tile::Floor
            | Tile::Exit
            | Tile::Key
            | Tile::Orb
            | Tile::ShutGate
            | Tile::OpenGate => {}
        }
    }

    fn smash(&mut self, dragon: usize, cell: Cell) {
        self.state.walls_smashed |= self.maze.cracked_wall_bit(cell);
        self.state.dragons[dragon] = self.state.dragons[dragon].stunned(Stun::Dazed);
        (self.on_event)(Event::Smashed { dragon, cell });
    }
}
