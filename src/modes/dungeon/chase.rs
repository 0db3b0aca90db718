//! What a route makes of the thief.

use super::level::Dungeon;
use super::thief_plan::steps_ahead;
use super::turn::{State, take_turn};
use crate::game::Move;
use crate::maze::{Cell, Direction};

pub(super) struct Chase<'a> {
    pub dungeon: &'a Dungeon,
    /// The start, and the state after each move.
    pub states: Vec<State>,
}

/// Both are 0 if he hands nothing over.
#[derive(Default)]
pub(super) struct Catch {
    pub on_move: usize,
    pub sack: u32,
}

impl<'a> Chase<'a> {
    /// The dungeon must have a thief, and the rules must allow every move.
    pub fn along(dungeon: &'a Dungeon, moves: &[Move]) -> Self {
        let mut state = State::first(dungeon);
        let mut states = Vec::with_capacity(moves.len() + 1);
        states.push(state);
        for &step in moves {
            state = take_turn(dungeon, state, |_| false, step, |_| {}).unwrap_or(state);
            states.push(state);
        }
        Self { dungeon, states }
    }

    pub fn moves(&self) -> usize {
        self.states.len() - 1
    }

    pub fn end(&self) -> State {
        self.states[self.moves()]
    }

    fn turns(&self) -> impl Iterator<Item = Turn<'a>> {
        self.states.windows(2).map(|two| Turn { dungeon: self.dungeon, before: two[0], after: two[1] })
    }

    pub fn catch(&self) -> Catch {
        let mut catches =
            (1..).zip(self.turns()).map(|(on_move, turn)| Catch { on_move, sack: turn.sack_won() });
        catches.find(|catch| catch.sack > 0).unwrap_or_default()
    }

    /// Whether the player or the thief ever stands there.
    pub fn passes_through(&self, cell: Cell) -> bool {
        self.states.iter().any(|state| state.player == cell || state.has_the_thief_on(cell))
    }

    /// Whether he comes to stand where he would not, had the player taken nothing.
    pub fn turns_him_aside(&self) -> bool {
        let mut usual_cells = steps_ahead(self.dungeon, self.states[0]).map(|step| step.to);
        let mut thieves = self.states[1..].iter().map_while(|state| state.thief);
        thieves.any(|thief| Some(thief.cell()) != usual_cells.next())
    }

    pub fn snatches(&self) -> bool {
        self.turns().any(Turn::snatches)
    }

    pub fn hangs_on_a_tie(&self) -> bool {
        self.turns().any(Turn::hangs_on_a_tie)
    }

    /// A cave comes once for each time that it is passed by.
    fn treasure_passed_by(&self) -> impl Iterator<Item = Cell> {
        self.turns().flat_map(Turn::treasure_passed_by)
    }

    /// The caves that the player empties, and not the thief.
    pub fn treasure_taken(&self) -> impl Iterator<Item = Cell> {
        self.turns().filter(|turn| turn.gems_taken() > 0).map(|turn| turn.after.player)
    }

    /// The caves that are passed by, and then emptied by the thief or on a later visit. Any other is only a decoy.
    pub fn bait(&self) -> impl Iterator<Item = Cell> {
        self.treasure_passed_by().filter(|&cave| self.passes_through(cave))
    }

    /// Whether another step would have caught him, with two moves or more still to go before the catch.
    pub fn dodges(&self) -> bool {
        self.turns().take(self.catch().on_move.saturating_sub(2)).any(Turn::comes_near_him)
    }

    pub fn hoards_left(&self) -> usize {
        self.dungeon.hoards().count() - self.end().hoards_taken.count_ones() as usize
    }

    /// Whether it is just a shortest walk to one place, and from there to the catch.
    pub fn is_one_errand(&self) -> bool {
        let on_move = self.catch().on_move;
        let walk = |from: usize, to: usize| {
            self.dungeon.walks_from(self.states[to].player)[self.states[from].player]
        };
        let is_the_errand = |(moves, turn): (usize, Turn<'_>)| {
            turn.is_a_find() && (walk(0, moves) + walk(on_move, moves)) as usize == on_move
        };
        (1..=on_move).zip(self.turns()).any(is_the_errand)
    }

    /// Whether it takes a flask as soon as it could, which anyone would try first.
    pub fn goes_straight_for_oil(&self) -> bool {
        let start = self.states[0].player;
        let is_straight = |(moves, turn): (u32, Turn<'_>)| {
            turn.takes_oil() && self.dungeon.walks_from(turn.after.player)[start] == moves
        };
        (1..).zip(self.turns()).any(is_straight)
    }

    /// Whether some moves only pass the time, since there was a shorter way from one find to the next.
    pub fn dawdles(&self) -> bool {
        self.turns().try_fold(Leg::from(self.states[0].player), Leg::after).is_none()
    }
}

/// One move of the player, and the thief's answer.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub dungeon: &'a Dungeon,
    pub before: State,
    pub after: State,
}

impl Turn<'_> {
    fn gems_taken(self) -> u32 {
        self.dungeon.worth_left(self.before, |_| false, self.after.player)
    }

    fn takes_oil(self) -> bool {
        self.before.flasks_taken != self.after.flasks_taken
    }

    fn is_a_find(self) -> bool {
        self.gems_taken() > 0 || self.takes_oil()
    }

    fn sack_won(self) -> u32 {
        self.after.haul - self.before.haul - self.gems_taken()
    }

    /// Whether it takes the treasure that he was making for, so that he turns at once.
    pub fn snatches(self) -> bool {
        let Some((from, to)) = self.before.thief.zip(self.after.thief) else { return false };
        let usual_step = || self.dungeon.thief_step(from.cell(), self.before.hoards_taken);
        self.gems_taken() > 0 && usual_step().is_some_and(|(_, cell)| cell != to.cell())
    }

    fn comes_near_him(self) -> bool {
        let is_his = |cell| [self.before, self.after].iter().any(|state| state.has_the_thief_on(cell));
        self.dungeon.course().maze.passages(self.before.player).any(|(_, next)| is_his(next))
    }

    /// Whether two steps suit him equally, which is toil to foresee.
    pub fn hangs_on_a_tie(self) -> bool {
        let player = self.after.player;
        let Some(thief) = self.before.thief.filter(|thief| thief.cell() != player) else { return false };
        let taken = self.before.hoards_taken | self.dungeon.hoard_bit(player);
        self.after.outcome.is_none() && self.dungeon.is_thief_torn(thief.cell(), taken)
    }

    /// The caves with treasure that were one step away, if it takes none.
    pub fn treasure_passed_by(self) -> impl Iterator<Item = Cell> {
        let Self { dungeon, before, .. } = self;
        let ways = Direction::ALL.into_iter().filter(move |_| self.gems_taken() == 0);
        let caves = ways.filter_map(move |way| before.step(dungeon, before.player, way));
        caves.filter(move |&cave| dungeon.worth_left(before, |_| false, cave) > 0)
    }
}

/// A shortest walk from the start, or from the last gems or oil that the player found.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    from: Cell,
    moves: u32,
}

impl From<Cell> for Leg {
    fn from(from: Cell) -> Self {
        Self { from, moves: 0 }
    }
}

impl Leg {
    pub fn may_go_on_to(self, dungeon: &Dungeon, cell: Cell) -> bool {
        dungeon.walks_from(self.from)[cell] > self.moves
    }

    /// `None` if there was a shorter way.
    pub fn after(self, turn: Turn<'_>) -> Option<Self> {
        let next = if turn.is_a_find() {
            Self::from(turn.after.player)
        } else {
            Self { moves: self.moves + 1, ..self }
        };
        self.may_go_on_to(turn.dungeon, turn.after.player).then_some(next)
    }
}
