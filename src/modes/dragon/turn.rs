//! One turn of a dragon maze, as both play and search take it. The time limit is left to them.

use std::hash::{Hash, Hasher};

use super::level::{Dragon, DragonMaze};
use super::tile::Tile;
use crate::game::{GameState, Move, Status};
use crate::maze::Cell;
use crate::modes::outcome::{Outcome, status_of};

/// The turns that an orb makes the dragon miss, the one on which it is taken included.
pub const FREEZE_TURNS: u8 = 3;

/// Small, because a search holds millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    hero: u32,
    pub dragon: Option<DragonState>,
    /// Also true in a maze with no key.
    pub is_unlocked: bool,
    /// A bit for each orb, in reading order.
    pub(super) orbs_taken: u8,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DragonState {
    cell: u16,
    pub turns_to_miss: u8,
}

impl DragonState {
    pub fn cell(self) -> Cell {
        self.cell.into()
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    TookKey,
    TookOrb,
    DragonEntered(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a wall is in the way")]
    Wall,
    #[error("the exit is locked until you have the key")]
    Locked,
}

pub(super) fn first_state(maze: &DragonMaze) -> State {
    State {
        hero: maze.course().start as u32,
        dragon: maze.dragon_start().map(|cell| DragonState { cell: cell as u16, turns_to_miss: 0 }),
        is_unlocked: maze.key().is_none(),
        orbs_taken: 0,
        outcome: None,
    }
}

pub(super) fn take_turn(
    maze: &DragonMaze,
    state: State,
    step: Move,
    on_event: impl FnMut(Event),
) -> Result<State, Refusal> {
    let mut turn = Turn { maze, state, on_event };
    turn.move_hero(step)?;
    if turn.state.outcome.is_none() {
        turn.pick_up();
        if let Some(dragon) = &maze.dragon {
            turn.move_dragon(dragon);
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
        let hero = self.maze.course().maze.step(self.state.player(), direction).ok_or(Refusal::Wall)?;
        let is_exit = self.maze.tile(hero) == Tile::Exit;
        if is_exit && !self.state.is_unlocked {
            return Err(Refusal::Locked);
        }
        self.state.hero = hero as u32;
        if self.state.dragon.is_some_and(|dragon| dragon.cell() == hero) {
            self.state.outcome = Some(Outcome::Eaten);
        } else if is_exit {
            self.state.outcome = Some(Outcome::Won);
        }
        Ok(())
    }

    fn pick_up(&mut self) {
        let hero = self.state.player();
        match (self.maze.tile(hero), &mut self.state.dragon) {
            (Tile::Key, _) if !self.state.is_unlocked => {
                self.state.is_unlocked = true;
                (self.on_event)(Event::TookKey);
            }
            (Tile::Orb, Some(dragon)) if self.state.orbs_taken & self.maze.orb_bit(hero) == 0 => {
                self.state.orbs_taken |= self.maze.orb_bit(hero);
                dragon.turns_to_miss = FREEZE_TURNS;
                (self.on_event)(Event::TookOrb);
            }
            _ => {}
        }
    }

    fn move_dragon(&mut self, Dragon { breed, chase, .. }: &Dragon) {
        let hero = self.state.player();
        let Some(dragon) = &mut self.state.dragon else { return };
        if dragon.turns_to_miss > 0 {
            dragon.turns_to_miss -= 1;
            return;
        }
        for _ in 0..breed.steps_per_turn() {
            let Some(next) = chase.next_step(*breed, dragon.cell(), hero) else { return };
            dragon.cell = next as u16;
            (self.on_event)(Event::DragonEntered(next));
            if next == hero {
                self.state.outcome = Some(Outcome::Eaten);
                return;
            }
        }
    }
}

// A search hashes millions of these, and one word is quicker to hash than each field.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let dragon =
            self.dragon.map_or(0, |dragon| u64::from(dragon.cell) << 2 | u64::from(dragon.turns_to_miss));
        let items = u64::from(self.orbs_taken) << 1 | u64::from(self.is_unlocked);
        hasher.write_u64(items << 48 | dragon << 32 | u64::from(self.hero));
    }
}
