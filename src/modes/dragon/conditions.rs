//! What keeps a dragon maze lively.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::depth::fewest_feints;
use super::effort::effort;
use super::level::DragonMaze;
use super::solve::{Bounds, WalkLeft, search, turns_to_escape};
use super::straight::StraightWalks;
use super::tile::{Place, Tile};
use super::turn::{State, take_turn};
use crate::game::{GameState, Judge, Move, Rung, Status};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Dice};
use crate::modes::common::english::count;

/// The most turns in a row in which no dragon moves.
const LONGEST_LULL: usize = 6;
/// No dragon is driven off this early, before the player has done anything to earn it.
const OPENING_TURNS: usize = 3;
/// The most turns in a row that the hero spends on two tiles, waiting or stepping to and fro.
const LONGEST_MARKING_TIME: usize = 3;
/// The most turns that follow the last feint, however long the win.
const LONGEST_RUN_OUT: usize = 11;
/// Up to here a maze is small, and has one twist in place of many feints.
pub(super) const LAST_SMALL_RUNG: u32 = 7;
/// From here a small maze should need a wait, which is the move that looks most wrong.
const FIRST_RUNG_TO_WAIT: u32 = 4;
/// The most moves that lead away from the goal in a twist that no dragon's deed is part of.
const MOST_ODD_MOVES: usize = 2;
/// From here every win has so many feints that it has stages enough, and is no mere lap.
const FIRST_RUNG_OF_MANY_FEINTS: u32 = 15;
/// In a small maze, to make one dragon drive off another is worth this many stands. There is seldom room for both.
const STANDS_IN_A_FIGHT: usize = 2;
/// In a small maze with gates, the dragon presses the plate this often. Once is only an accident.
const LEAST_PRESSES: usize = 2;
/// The fewest tiles that a loop can have.
const SHORTEST_LOOP: usize = 4;
/// Up to here the win does not hang on any tie of directions, which is toil to foresee.
const LAST_RUNG_FREE_OF_TIES: u32 = 7;
/// Above it, the last few turns before each of a dragon's deeds still do not.
const TURNS_BEFORE_A_DEED: usize = 3;
/// How often a hasty player tries a small maze, and how much likelier a step toward the goal is than any other.
const HASTY_TRIES: usize = 20;
const HASTE: u32 = 8;

/// Each time that the dragons are brought to a stand is a stage, which a player can reason back from.
fn least_times_stuck(rung: Rung) -> usize {
    match rung.number() {
        ..=2 => 1,
        // The first of the larger mazes must still be quick to make.
        3..=4 | 8 => 2,
        _ => 3,
    }
}

/// The most turns in a row that the hero runs on with a dragon behind. More is only a lap.
fn most_turns_of_flight(rung: Rung) -> usize {
    7 + rung.number() as usize / 4
}

impl DragonMaze {
    /// Adds the conditions that a climb meets by the way it builds a maze.
    pub(in crate::modes) fn judge_for_an_author(&self, judge: &mut Judge) -> Option<()> {
        let course = self.course();
        let grid = course.grid();
        let open_cells = || (0..grid.area()).filter(|&cell| self.tile(cell) != Tile::Wall);
        let walks = distances(&course.maze, &[course.start], |_| false);
        if self.dragons().is_empty() {
            return judge.require(1, false, "It has no dragon.");
        }
        judge_maze(self, false, judge)?;
        let is_walled = open_cells().all(|cell| !grid.is_on_edge(grid.spot(cell)) || course.is_goal(cell));
        judge.require(
            1,
            open_cells().all(|cell| walks[cell] != UNREACHED),
            "Some floor can never be reached.",
        )?;
        judge.require(1, is_walled, "The outer wall has a gap.")?;
        judge.require(1, course.goals().len() == 1, "It has more than one exit.")?;
        judge.require(1, self.time_limit().is_none(), "It has a time limit, as no level of the ladder does.")
    }
}

pub(super) fn judge_maze(maze: &DragonMaze, forbids_fights: bool, judge: &mut Judge) -> Option<()> {
    let rung = judge.rung.number();
    let cancel = &judge.cancel.clone();
    let walk_left = &WalkLeft::new(maze);
    let start = State::first(maze);
    judge.effort(|most| effort(maze, walk_left, most, cancel))?;

    let moves = search(maze, walk_left, start, Bounds::EXACT, cancel).ok()?;
    let par = moves.len() as u32;
    let most_par = 14 + 2 * rung;
    judge.charge(by_how_much(par.saturating_sub(most_par)), || {
        format!("It is long for its rung: {par} turns, against {most_par} at most.")
    })?;
    judge.charge(4 * u32::from(par < walk_left.from(start) + 2), || {
        if StraightWalks::of(maze, walk_left, start).all_get_out() {
            "You can walk straight out."
        } else {
            "Par is within a turn of the shortest walk."
        }
    })?;
    let win = Win::of(maze, &moves)?;
    judge_the_stirring(&win, maze, judge)?;
    judge_the_win(&win, forbids_fights, walk_left, judge)?;

    let is_small = rung <= LAST_SMALL_RUNG;
    let has_a_deed = || win.deeds(maze, &moves).next().is_some();
    if is_small && !has_a_deed() {
        judge_the_twist(&win, maze, walk_left, judge)?;
    }
    let needs_a_surprise = is_small && judge.is_for_a_climb();
    if needs_a_surprise {
        judge.insist(par >= 12 + rung / 2)?;
        judge.insist(win.has_a_move_that_looks_wrong(maze))?;
        if maze.has_gates() {
            judge.insist_at_least(LEAST_PRESSES, win.deeds(maze, &moves).count())?;
        }
        judge.wish(rung < FIRST_RUNG_TO_WAIT || moves.contains(&Move::Wait))?;
    }

    let least_depth = (1 + rung / 4).max(if needs_a_surprise { 2 } else { 1 });
    let depth = fewest_feints(maze, walk_left, start, least_depth, Bounds::EXACT.most_states, cancel)?;
    judge.charge(4 * least_depth.saturating_sub(depth), || {
        format!("You must turn back {}, and its rung asks for {least_depth}.", count(depth, "time"))
    })?;
    let reversed = &maze.with_ties_reversed();
    judge.wish(!win.has_a_deed_that_hangs_on_a_tie(&moves, maze, reversed))?;
    let may_hang_on_a_tie = rung > LAST_RUNG_FREE_OF_TIES;
    judge.require(
        2,
        may_hang_on_a_tie || Win::of(reversed, &moves).is_some(),
        "The win hangs on a tie of directions.",
    )?;
    if needs_a_surprise {
        judge_the_surprise(&win, maze, walk_left, judge)?;
    }
    for (cell, stand_in) in stand_ins(maze) {
        judge.insist_last(|| par_with(maze, cell, stand_in, par) != Some(par))?;
    }
    Some(())
}

/// How much the dragons move.
fn judge_the_stirring(win: &Win, maze: &DragonMaze, judge: &mut Judge) -> Option<()> {
    let par = win.states.len();
    let stirs: Vec<bool> = win.states.windows(2).map(|turn| places(turn[0]).ne(places(turn[1]))).collect();
    let lively_turns = stirs.iter().filter(|&&stirs| stirs).count();
    let lulls = || stirs.split(|&stirs| stirs).map(<[bool]>::len);
    let longest_lull = lulls().max().unwrap_or(0);
    judge.charge(excess(longest_lull, LONGEST_LULL), || {
        if lulls().next_back() == Some(longest_lull) {
            format!("No dragon moves in the last {} turns.", longest_lull + 1)
        } else {
            format!("No dragon moves for {longest_lull} turns in a row.")
        }
    })?;
    judge.charge(excess(par.div_ceil(2), lively_turns), || {
        format!("A dragon moves in only {lively_turns} of the {par} turns.")
    })?;
    let times_stuck = stirs.windows(2).filter(|turns| turns[0] && !turns[1]).count();
    if judge.is_for_a_climb() && judge.rung.number() < FIRST_RUNG_OF_MANY_FEINTS {
        let is_small = judge.rung.number() <= LAST_SMALL_RUNG;
        let for_a_fight = if is_small && win.has_a_fight_by(par) { STANDS_IN_A_FIGHT } else { 0 };
        judge.insist_at_least(least_times_stuck(judge.rung), times_stuck + for_a_fight)?;
        judge.insist_at_most(most_turns_of_flight(judge.rung), win.longest_flight(&stirs))?;
    }
    // With one dragon and no piece, a win in which it never gets stuck is just a lap with it behind.
    let is_bare =
        maze.dragons().len() == 1 && maze.piece_cells().iter().all(|&cell| maze.tile(cell) == Tile::Key);
    judge.require(2, !is_bare || times_stuck > 0, "The dragon is never trapped.")
}

fn judge_the_win(win: &Win, forbids_fights: bool, walk_left: &WalkLeft, judge: &mut Judge) -> Option<()> {
    let par = win.states.len();
    judge.require(
        3,
        !win.has_a_fight_by(OPENING_TURNS),
        "A dragon is driven off in the first three turns.",
    )?;
    judge.wish(!(forbids_fights && win.has_a_fight_by(par)))?;

    let is_a_gain = |turn: &&[State]| walk_left.is_gain(turn[0], turn[1]);
    let run_out = 1 + win.states.windows(2).rev().take_while(is_a_gain).count();
    judge.charge(excess(run_out, LONGEST_RUN_OUT.min(par / 2)), || {
        format!("The win never turns aside in its last {}.", count(run_out, "turn"))
    })?;
    let marks_time = win.states.windows(LONGEST_MARKING_TIME + 2).any(is_marking_time);
    judge.require(2, !marks_time, "The win waits or paces for four turns in a row.")?;
    judge.require(2, !win.laps_a_loop(), "The win goes twice round a loop.")
}

/// The straight way must fail late, and the cure be a move or two that look wrong.
fn judge_the_twist(win: &Win, maze: &DragonMaze, walk_left: &WalkLeft, judge: &mut Judge) -> Option<()> {
    let start = win.states[0];
    let fails_late = 2 * longest_straight_run(maze, walk_left, start) >= walk_left.from(start);
    judge.require(2, fails_late, "The straight way fails too soon to tempt anyone.")?;
    let odd_moves = win.states.windows(2).filter(|turn| !walk_left.is_gain(turn[0], turn[1])).count();
    judge.charge(excess(odd_moves, MOST_ODD_MOVES + judge.rung.number() as usize / 2), || {
        format!("{odd_moves} moves lead away from the goal, and no dragon does anything for you.")
    })?;
    judge.require(3, win.has_a_move_that_looks_wrong(maze), "The win never waits or steps back.")
}

/// A small maze is dull when its moves are forced, or when its piece works without being thought of.
fn judge_the_surprise(win: &Win, maze: &DragonMaze, walk_left: &WalkLeft, judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    if !judge.is_nearly_there() {
        // As with any slow condition, these count as missed.
        return judge.add(8);
    }
    let hasty_escapes = hasty_tries(maze, walk_left, 2 * win.states.len()).filter(|&escapes| escapes);
    judge.insist_at_most(0, hasty_escapes.take(3).count().div_ceil(2))?;

    // Gates that swap again and again are a puzzle in themselves. Otherwise, steps toward the goal must be traps.
    let swaps = win.states.windows(2).filter(|turn| turn[0].are_gates_swapped != turn[1].are_gates_swapped);
    if swaps.count() < 3 {
        let is_lost = |next| search(maze, walk_left, next, Bounds::EXACT, cancel).is_err();
        let has_a_trap = |&&state: &&State| {
            gains(maze, walk_left, state).any(|next| !win.states.contains(&next) && is_lost(next))
        };
        let least_traps = 2 + usize::from(judge.rung.number() > 2);
        let traps = win.states.iter().filter(has_a_trap).take(least_traps).count();
        judge.insist_at_least(least_traps, traps)?;
    }
    // Any escape solves a maze, so it is not enough for its plate to shorten par.
    for &plate in maze.piece_cells().iter().filter(|&&cell| maze.tile(cell) == Tile::Plate) {
        judge.insist_last(|| par_with(maze, plate, Tile::Floor, u32::MAX).is_none())?;
    }
    Some(())
}

/// Whether each try escapes, by a player who looks one turn ahead, mostly heads for the goal, and never repeats a position.
fn hasty_tries(maze: &DragonMaze, walk_left: &WalkLeft, most_turns: usize) -> impl Iterator<Item = bool> {
    let mut dice = Dice::new(0);
    // The tries mostly go over the same ground, so each state keeps its choices.
    let mut choices: FxHashMap<State, SmallVec<[(State, u32); 5]>> =
        FxHashMap::with_capacity_and_hasher(100, Default::default());
    let mut been = FxHashSet::with_capacity_and_hasher(2 * most_turns, Default::default());
    (0..HASTY_TRIES).map(move |_| {
        let mut state = State::first(maze);
        been.clear();
        while state.status() == Status::Playing && been.len() < most_turns {
            been.insert(state);
            let weighed = |next| (next, if walk_left.is_gain(state, next) { HASTE } else { 1 });
            let choices =
                choices.entry(state).or_insert_with(|| safe_turns(maze, state).map(weighed).collect());
            let mut lots = SmallVec::<[_; 5]>::from_slice(choices);
            lots.retain(|(next, _)| !been.contains(next));
            let Some(next) = dice.pick_by_weight(&lots) else { return false };
            state = next;
        }
        state.status() == Status::Won
    })
}

fn safe_turns(maze: &DragonMaze, state: State) -> impl Iterator<Item = State> {
    let turns = Move::ALL.into_iter().filter_map(move |step| take_turn(maze, state, step, |_| {}).ok());
    turns.filter(|next| next.status() != Status::Lost)
}

/// The turns that shorten the walk that is left, and after which the game goes on.
fn gains(maze: &DragonMaze, walk_left: &WalkLeft, state: State) -> impl Iterator<Item = State> {
    safe_turns(maze, state)
        .filter(move |&next| next.status() == Status::Playing && walk_left.is_gain(state, next))
}

/// The most turns that the hero can live through while each shortens the walk that is left.
fn longest_straight_run(maze: &DragonMaze, walk_left: &WalkLeft, start: State) -> u32 {
    let next_turn = |states: &FxHashSet<State>| {
        Some(states.iter().flat_map(|&state| gains(maze, walk_left, state)).collect())
    };
    let turns = std::iter::successors(Some(FxHashSet::from_iter([start])), next_turn);
    turns.take_while(|states| !states.is_empty()).count() as u32 - 1
}

fn excess(turns: usize, most: usize) -> u32 {
    by_how_much(turns.saturating_sub(most) as u32)
}

/// The penalty for being some turns over a bound.
fn by_how_much(turns: u32) -> u32 {
    if turns == 0 { 0 } else { 2 + turns / 2 }
}

/// The state before each move of a win.
struct Win {
    states: Vec<State>,
}

impl Win {
    /// `None` if the moves do not win.
    fn of(maze: &DragonMaze, moves: &[Move]) -> Option<Self> {
        let mut states = Vec::with_capacity(moves.len());
        let mut state = State::first(maze);
        for &step in moves {
            states.push(Some(state).filter(|state| state.status() == Status::Playing)?);
            state = take_turn(maze, state, step, |_| {}).ok()?;
        }
        (state.status() == Status::Won).then_some(Self { states })
    }

    fn has_a_fight_by(&self, turn: usize) -> bool {
        let dragons_after = |turn: usize| self.states[turn.min(self.states.len() - 1)].dragons().count();
        dragons_after(turn) < dragons_after(0)
    }

    /// Whether it waits, or steps back. Turning back from the key surprises nobody.
    fn has_a_move_that_looks_wrong(&self, maze: &DragonMaze) -> bool {
        let waits = self.states.windows(2).any(|turn| turn[0].player() == turn[1].player());
        let steps_back =
            |turns: &[State]| turns[0].player() == turns[2].player() && maze.key() != Some(turns[1].player());
        waits || self.states.windows(3).any(steps_back)
    }

    /// `stirs` says in which turns a dragon moves.
    fn longest_flight(&self, stirs: &[bool]) -> usize {
        let player = |turn: usize| self.states[turn].player();
        let runs_on =
            |turn: usize| ![player(turn), player(turn.saturating_sub(1))].contains(&player(turn + 1));
        let flees: Vec<bool> = (0..stirs.len()).map(|turn| stirs[turn] && runs_on(turn)).collect();
        flees.split(|&flees| !flees).map(<[bool]>::len).max().unwrap_or(0)
    }

    /// Whether it goes round some loop, and at once round it again.
    fn laps_a_loop(&self) -> bool {
        let tiles: Vec<Cell> = self.states.iter().map(|state| state.player()).collect();
        let repeats = |lap: usize| tiles.windows(2 * lap).any(|laps| laps[..lap] == laps[lap..]);
        (SHORTEST_LOOP..=tiles.len() / 2).any(repeats)
    }

    /// The turns in which a dragon fights, smashes a wall or presses a plate.
    fn deeds(&self, maze: &DragonMaze, moves: &[Move]) -> impl Iterator<Item = usize> {
        (1..self.states.len()).filter(move |&turn| {
            let mut has_a_deed = false;
            _ = take_turn(maze, self.states[turn - 1], moves[turn - 1], |event| {
                has_a_deed |= event.is_a_dragons_deed()
            });
            has_a_deed
        })
    }

    /// Whether a deed would come out otherwise if dragons broke their ties the other way.
    fn has_a_deed_that_hangs_on_a_tie(
        &self,
        moves: &[Move],
        maze: &DragonMaze,
        reversed: &DragonMaze,
    ) -> bool {
        self.deeds(maze, moves).any(|turn| {
            let from = turn.saturating_sub(TURNS_BEFORE_A_DEED);
            let play_reversed = |state, &step| take_turn(reversed, state, step, |_| {}).ok();
            moves[from..turn].iter().try_fold(self.states[from], play_reversed) != Some(self.states[turn])
        })
    }
}

fn places(state: State) -> impl Iterator<Item = (usize, Cell)> {
    state.dragons().map(|(index, dragon)| (index, dragon.cell()))
}

fn is_marking_time(states: &[State]) -> bool {
    let mut tiles: Vec<Cell> = states.iter().map(|state| state.player()).collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles.len() <= 2
}

/// Each piece, with each tile that must not do as well in its place.
fn stand_ins(maze: &DragonMaze) -> Vec<(Cell, Tile)> {
    let dragons = maze.dragons().iter().map(|dragon| dragon.start);
    let pieces = maze.piece_cells().iter().copied().filter(|&cell| maze.tile(cell) != Tile::Key);
    let as_floor = pieces.chain(dragons).map(|cell| (cell, Tile::Floor));
    as_floor.chain(maze.cracked_walls.iter().map(|&cell| (cell, Tile::Wall))).collect()
}

/// `None` with no win in `most_turns`.
fn par_with(maze: &DragonMaze, cell: Cell, stand_in: Tile, most_turns: u32) -> Option<u32> {
    let grid = maze.course().grid();
    let mut places: Vec<Place> = (0..grid.area()).map(|cell| maze.place(cell)).collect();
    places[cell] = Place::Tile(stand_in);
    let changed = DragonMaze::of_places(grid, &places);
    turns_to_escape(&changed, &WalkLeft::new(&changed), Bounds { most_turns, ..Bounds::EXACT })
}
