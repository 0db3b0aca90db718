//! How a dragon maze is played.

use super::level::Dragon;
use super::{DragonMaze, FREEZE_TURNS, Tile, solve};
use crate::game::{Aim, Cancel, Event, Foe, Move, Outcome, Position, Refusal, Rules, State, Verdict};
use crate::maze::{Cell, Course};

impl Rules for DragonMaze {
    fn course(&self) -> &Course {
        &self.course
    }

    fn aim(&self) -> Aim {
        Aim::Fastest
    }

    fn worth(&self, _: Cell) -> u32 {
        0
    }

    fn limit(&self) -> Option<u32> {
        self.time_limit
    }

    fn begin(&self) -> State {
        let foe = self.dragon.as_ref().map(|dragon| Foe { cell: dragon.start, frozen: 0 });
        State { foe, ..State::at(self.course.start) }
    }

    fn step(&self, from: Position<'_>, step: Move, events: &mut Vec<Event>) -> Result<State, Refusal> {
        let hero = self.hero_after(from.state.player, step, self.is_unlocked(from))?;
        let mut state = State { player: hero, turn: from.state.turn + 1, ..from.state };
        let is_caught = |state: State| state.foe.is_some_and(|dragon| dragon.cell == hero);
        if is_caught(state) {
            return Ok(State { outcome: Some(Outcome::Eaten), ..state });
        }
        if self.tile(hero) == Tile::Exit {
            return Ok(State { outcome: Some(Outcome::Won), ..state });
        }
        let found = if from.has_visited(hero) { Tile::Floor } else { self.tile(hero) };
        match found {
            Tile::Key => events.push(Event::Unlocked),
            Tile::Orb => events.push(Event::Froze),
            _ => {}
        }
        if let (Some(dragon), Some(foe)) = (&self.dragon, state.foe) {
            state.foe = Some(
                dragon.answer(foe, hero, found == Tile::Orb, |cell| events.push(Event::FoeEntered(cell))),
            );
        }
        state.outcome = if is_caught(state) {
            Some(Outcome::Eaten)
        } else {
            (self.time_limit == Some(state.turn)).then_some(Outcome::OutOfTime)
        };
        Ok(state)
    }

    fn solve(&self, from: Position<'_>, cancel: &Cancel) -> Verdict {
        solve::fewest_turns(self, from, cancel)
    }
}

impl DragonMaze {
    /// The hero's half of a turn.
    pub(super) fn hero_after(&self, hero: Cell, step: Move, is_unlocked: bool) -> Result<Cell, Refusal> {
        let Some(direction) = step.direction() else { return Ok(hero) };
        let next = self.course.maze.step(hero, direction).ok_or(Refusal::Wall)?;
        if self.tile(next) == Tile::Exit && !is_unlocked { Err(Refusal::Locked) } else { Ok(next) }
    }
}

impl Dragon {
    /// The dragon's half of a turn. `entered` hears of each of its steps.
    pub(super) fn answer(&self, foe: Foe, hero: Cell, orb_taken: bool, mut entered: impl FnMut(Cell)) -> Foe {
        let frozen = if orb_taken { FREEZE_TURNS } else { foe.frozen };
        if frozen > 0 {
            return Foe { frozen: frozen - 1, ..foe };
        }
        let mut cell = foe.cell;
        for _ in 0..self.breed.steps_per_turn() {
            let Some(next) = self.lair.next_step(self.breed, cell, hero) else { break };
            cell = next;
            entered(cell);
            if cell == hero {
                break;
            }
        }
        Foe { cell, frozen }
    }
}
