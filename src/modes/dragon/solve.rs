//! The fewest turns from a position: A* over whole states, guided by the walk that is left.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::level::DragonMaze;
use super::tile::MAX_DRAGONS;
use super::turn::{DragonState, State, take_turn};
use crate::game::{Cancel, GameState, Move, Obstacle, Plan, Position, Status, Verdict};
use crate::maze::Cell;
use crate::maze::route::{UNREACHED, distances};

/// The searches that look for any escape at all, once the exact one has given up.
const HASTY_WEIGHTS: [u32; 2] = [2, 8];
const HASTY_STATES: usize = 1_500_000;
/// About what a small maze has. Room for them is made at once, since the ladder searches thousands of those.
pub(super) const FEW_STATES: usize = 200;

pub(super) fn fewest_turns(maze: &DragonMaze, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    fewest_turns_within(maze, from, Bounds::EXACT, cancel)
}

/// `exact` bounds the first search, which alone can prove its answer.
fn fewest_turns_within(
    maze: &DragonMaze,
    from: Position<'_, State>,
    exact: Bounds,
    cancel: &Cancel,
) -> Verdict {
    let walk_left = WalkLeft::new(maze);
    if walk_left.is_walled_in(from.state) {
        return Verdict::NoWin(Obstacle::Walls);
    }
    let turns_left = maze.time_limit().map_or(u32::MAX, |limit| limit - from.turn);
    let win = |moves: Vec<Move>, proven| Verdict::Win(Plan::new(from.tally(), moves, 0, proven));
    let too_late = |needs| Verdict::NoWin(Obstacle::Limit { needs });
    match search(maze, &walk_left, from.state, exact, cancel) {
        Ok(moves) if moves.len() as u32 > turns_left => too_late(Some(from.turn + moves.len() as u32)),
        Ok(moves) => win(moves, true),
        Err(NoEscape::Exhausted) => {
            Verdict::NoWin(what_stops_every_escape(maze, &walk_left, from.state, cancel))
        }
        Err(NoEscape::GaveUp { at_least }) if at_least > turns_left => too_late(None),
        Err(NoEscape::GaveUp { at_least }) => {
            let hasty = |weight| {
                let bounds =
                    Bounds { weight, most_turns: turns_left, most_states: HASTY_STATES, ..Bounds::EXACT };
                search(maze, &walk_left, from.state, bounds, cancel).ok()
            };
            match HASTY_WEIGHTS.into_iter().find_map(hasty) {
                Some(moves) => {
                    let is_quickest = moves.len() as u32 == at_least;
                    win(moves, is_quickest)
                }
                None => Verdict::Unknown,
            }
        }
    }
}

/// The dragons are named only if the hero could get out without them.
fn what_stops_every_escape(
    maze: &DragonMaze,
    walk_left: &WalkLeft,
    from: State,
    cancel: &Cancel,
) -> Obstacle {
    let alone = State { dragons: [DragonState::GONE; MAX_DRAGONS], ..from };
    match search(maze, walk_left, alone, Bounds::EXACT, cancel) {
        Ok(_) => Obstacle::Opponents,
        Err(_) => Obstacle::Barriers,
    }
}

/// How a search is steered, and where it stops.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// How much the walk that is left counts against the turns taken. At 1, the first escape found is the
    /// quickest. A higher weight finds one sooner, but perhaps a longer one.
    pub weight: u32,
    pub most_turns: u32,
    pub most_states: usize,
    /// Whether one dragon may drive off another on the way.
    pub allows_fights: bool,
}

impl Bounds {
    /// The budget is the most states that a one-orb maze of 25 x 45 can have, with some to spare.
    pub const EXACT: Self =
        Self { weight: 1, most_turns: u32::MAX, most_states: 6_000_000, allows_fights: true };
}

pub(super) enum NoEscape {
    /// Every state within the bound on turns was tried.
    Exhausted,
    /// The search gave up. If its weight was 1, no escape takes fewer turns than this.
    GaveUp { at_least: u32 },
}

/// From the start. `None` with no escape within the bounds.
pub(super) fn turns_to_escape(maze: &DragonMaze, walk_left: &WalkLeft, bounds: Bounds) -> Option<u32> {
    let from = State::first(maze);
    if walk_left.is_walled_in(from) {
        return None;
    }
    search(maze, walk_left, from, bounds, &Cancel::default()).ok().map(|moves| moves.len() as u32)
}

/// True only if that is proven within `most_states`. The hero must not be walled in.
pub(super) fn has_no_escape_within(
    maze: &DragonMaze,
    walk_left: &WalkLeft,
    from: State,
    most_turns: u32,
    most_states: usize,
) -> bool {
    let bounds = Bounds { most_turns, most_states, ..Bounds::EXACT };
    matches!(search(maze, walk_left, from, bounds, &Cancel::default()), Err(NoEscape::Exhausted))
}

/// The maze's own time limit is ignored. The hero must not be walled in.
pub(super) fn search(
    maze: &DragonMaze,
    walk_left: &WalkLeft,
    from: State,
    bounds: Bounds,
    cancel: &Cancel,
) -> Result<Vec<Move>, NoEscape> {
    let mut search = Search {
        maze,
        walk_left,
        bounds,
        nodes: Vec::with_capacity(FEW_STATES),
        seen: FxHashMap::with_capacity_and_hasher(FEW_STATES, Default::default()),
        queue: Queue::default(),
    };
    search.offer(Node { state: from, turns: 0, came_by: Move::Wait, parent: 0, is_outdone: false });
    while let Some(index) = search.queue.pop() {
        let node = search.nodes[index];
        if node.is_outdone {
            continue;
        }
        if search.nodes.len() > bounds.most_states || cancel.is_requested() {
            return Err(NoEscape::GaveUp { at_least: node.turns + walk_left.from(node.state) });
        }
        if let Some(escape) = search.expand(index) {
            return Ok(search.retrace(index, escape));
        }
    }
    Err(NoEscape::Exhausted)
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    turns: u32,
    came_by: Move,
    parent: u32,
    /// Whether a quicker way to the same state has been found since.
    is_outdone: bool,
}

struct Search<'a> {
    maze: &'a DragonMaze,
    walk_left: &'a WalkLeft,
    bounds: Bounds,
    nodes: Vec<Node>,
    /// The quickest node so far for each state.
    seen: FxHashMap<State, u32>,
    queue: Queue,
}

impl Search<'_> {
    /// Offers the states one turn on from a node, or returns the move that escapes from it.
    fn expand(&mut self, index: usize) -> Option<Move> {
        let Node { state: from, turns, .. } = self.nodes[index];
        for step in Move::ALL {
            let Ok(state) = take_turn(self.maze, from, step, |_| {}) else { continue };
            match state.status() {
                _ if !self.bounds.allows_fights && state.dragons().count() < from.dragons().count() => {}
                Status::Playing => {
                    self.offer(Node {
                        state,
                        turns: turns + 1,
                        came_by: step,
                        parent: index as u32,
                        is_outdone: false,
                    });
                }
                Status::Won => return Some(step),
                Status::Lost => {}
            }
        }
        None
    }

    fn offer(&mut self, node: Node) {
        let walk = self.walk_left.from(node.state);
        if node.turns + walk > self.bounds.most_turns {
            return;
        }
        let index = self.nodes.len() as u32;
        match self.seen.entry(node.state) {
            Entry::Vacant(slot) => _ = slot.insert(index),
            Entry::Occupied(mut slot) => {
                let known = &mut self.nodes[*slot.get() as usize];
                if known.turns <= node.turns {
                    return;
                }
                known.is_outdone = true;
                slot.insert(index);
            }
        }
        self.nodes.push(node);
        self.queue.push(node.turns + self.bounds.weight * walk, index);
    }

    fn retrace(&self, mut index: usize, escape: Move) -> Vec<Move> {
        let mut moves = vec![escape];
        while index != 0 {
            moves.push(self.nodes[index].came_by);
            index = self.nodes[index].parent as usize;
        }
        moves.reverse();
        moves
    }
}

/// Nodes by their estimate, the lowest first. Estimates are small numbers, so each has a bucket.
///
/// Within a bucket the newest comes first, which follows one promising line to its end.
#[derive(Default)]
struct Queue {
    buckets: Vec<SmallVec<[u32; 4]>>,
    lowest: usize,
}

impl Queue {
    fn push(&mut self, estimate: u32, node: u32) {
        let estimate = estimate as usize;
        if estimate >= self.buckets.len() {
            self.buckets.resize_with(estimate + 1, SmallVec::new);
        }
        self.buckets[estimate].push(node);
        self.lowest = self.lowest.min(estimate);
    }

    fn pop(&mut self) -> Option<usize> {
        loop {
            match self.buckets.get_mut(self.lowest)?.pop() {
                Some(node) => return Some(node as usize),
                None => self.lowest += 1,
            }
        }
    }
}

/// No escape is quicker than this walk, and one turn changes it by one at most.
pub(super) struct WalkLeft {
    without_key: Vec<u32>,
    with_key: Vec<u32>,
}

impl WalkLeft {
    pub fn new(maze: &DragonMaze) -> Self {
        Self::round(maze, |_| false)
    }

    /// By ways that cross no barrier. An escape may be quicker than these, if it removes one.
    pub fn round(maze: &DragonMaze, is_barrier: impl Fn(Cell) -> bool) -> Self {
        let course = maze.course();
        let with_key = distances(&course.maze, course.goals(), &is_barrier);
        let Some(key) = maze.key() else { return Self { without_key: Vec::new(), with_key } };
        let mut without_key =
            distances(&course.maze, &[key], |cell| course.is_goal(cell) || is_barrier(cell));
        for walk in &mut without_key {
            *walk += with_key[key];
        }
        Self { without_key, with_key }
    }

    /// [`UNREACHED`] or more if walls alone prevent an escape.
    pub fn from(&self, state: State) -> u32 {
        let walks = if state.is_unlocked { &self.with_key } else { &self.without_key };
        walks[state.player()]
    }

    /// Whether a turn shortened it.
    pub fn is_gain(&self, before: State, after: State) -> bool {
        self.from(after) < self.from(before)
    }

    pub fn is_walled_in(&self, state: State) -> bool {
        self.from(state) >= UNREACHED
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Playthrough;
    use crate::maze::{Dice, Grid};
    use crate::modes::common::custom::Breed;
    use crate::modes::dragon::tile::{Place, Tile};

    const NEXT_TO_NO_BUDGET: Bounds = Bounds { most_states: 5, ..Bounds::EXACT };

    fn scattered_maze(dice: &mut Dice) -> DragonMaze {
        let grid = Grid::new(8, 10);
        let mut places = vec![Place::Tile(Tile::Wall); 20];
        places.extend([Place::Hero, Place::Dragon(Breed::Swift)]);
        places.extend([Tile::Key, Tile::Orb, Tile::Exit].map(Place::Tile));
        places.resize(grid.area(), Place::Tile(Tile::Floor));
        dice.shuffle(&mut places);
        DragonMaze::of_places(grid, &places)
    }

    fn solved_within(maze: &DragonMaze, bounds: Bounds) -> Verdict {
        let unplayed = Playthrough::<DragonMaze>::new(maze.clone());
        fewest_turns_within(maze, unplayed.end(), bounds, &Cancel::default())
    }

    #[test]
    fn past_its_budget_the_solver_finds_a_real_win_and_claims_no_more_than_it_knows() {
        let dice = &mut Dice::new(1);
        let mut unproven_wins = 0;
        for _ in 0..400 {
            let maze = scattered_maze(dice);
            let hasty = solved_within(&maze, NEXT_TO_NO_BUDGET);
            let Some(best) = solved_within(&maze, Bounds::EXACT).best() else {
                assert_eq!(hasty.plan(), None);
                continue;
            };
            let plan = hasty.plan().expect("a win was missed");
            let end = Playthrough::<DragonMaze>::new(maze.clone()).continued(0, &plan.moves);
            assert_eq!((end.end().state.status(), end.end().tally()), (Status::Won, plan.tally));
            assert!(!plan.proven || plan.tally == best);
            unproven_wins += usize::from(!plan.proven);

            let just_in_time = solved_within(&maze.with_time_limit(Some(best.moves)), NEXT_TO_NO_BUDGET);
            assert_eq!(just_in_time.best(), Some(best));
            let too_late = solved_within(&maze.with_time_limit(Some(best.moves - 1)), NEXT_TO_NO_BUDGET);
            assert_eq!(too_late.plan(), None);
        }
        assert!(unproven_wins > 0, "the hasty search was never reached");
    }
}
