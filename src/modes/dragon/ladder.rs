//! Dragon mazes for the ladder: what each rung is made of, and what keeps a maze lively.

use super::depth::fewest_feints;
use super::effort::effort;
use super::generate::sketch::Sketch;
use super::level::DragonMaze;
use super::solve::{Bounds, WalkLeft, search, turns_to_escape};
use super::tile::{Place, Tile};
use super::turn::{State, take_turn};
use crate::game::{GameState, Judge, Mix, Move, Rung, Status};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Dice, Grid};
use crate::modes::common::custom::Breed::{self, Hunter, Stalker, Swift};

use crate::modes::common::english::count;

/// The most turns in a row in which no dragon moves.
const LONGEST_LULL: usize = 6;
/// No dragon is driven off this early, before the player has done anything to earn it.
const OPENING_TURNS: usize = 3;
/// The most turns in a row that the hero spends on two tiles, waiting or stepping to and fro.
const LONGEST_MARKING_TIME: usize = 3;
/// The most turns that follow the last feint, however long the win.
const LONGEST_RUN_OUT: usize = 12;
/// Up to here the win does not hang on any tie of directions, which is toil to foresee.
const LAST_RUNG_FREE_OF_TIES: u32 = 7;
/// Above it, the last few turns before each of a dragon's deeds still do not.
const TURNS_BEFORE_A_DEED: usize = 3;

/// What a maze may have besides one dragon and the key.
#[derive(Clone, Copy)]
enum Twist {
    AnotherDragon,
    Orb,
    CrackedWall,
    Gates,
}

#[derive(Debug)]
pub struct DragonMix {
    grid: Grid,
    breeds: Vec<Breed>,
    pieces: Vec<Tile>,
    /// Left to itself, a maze with two dragons nearly always turns on one driving off the other.
    forbids_fights: bool,
}

impl Mix for DragonMix {
    type Sketch = Sketch;

    fn choose(rung: Rung, dice: &mut Dice) -> Self {
        use Twist::{AnotherDragon, CrackedWall, Gates, Orb};
        let (sizes, twist_count, choice): (&[_], _, &[_]) = match rung.number() {
            ..=2 => (&[(6, 7), (7, 7), (6, 8), (7, 8)], 0, &[]),
            3..=5 => (&[(6, 8), (7, 7), (7, 8), (7, 9)], dice.pick(&[0, 1, 1]), &[AnotherDragon, Orb]),
            6..=8 => (&[(7, 8), (7, 9), (8, 8), (8, 9)], 1, &[AnotherDragon, Orb, CrackedWall, Gates]),
            9..=10 => {
                (&[(7, 10), (8, 9), (8, 10)], dice.within(1..=2), &[AnotherDragon, Orb, CrackedWall, Gates])
            }
            11..=15 => (&[(8, 10), (8, 11), (9, 10), (9, 11)], 2, &[AnotherDragon, Orb, CrackedWall, Gates]),
            16.. => {
                (&[(8, 11), (9, 10), (9, 11)], 3, &[AnotherDragon, AnotherDragon, Orb, CrackedWall, Gates])
            }
        };
        // With nothing to help, a hunter can only be led round a loop, which is always the same idea.
        let first_breed = match rung.number() {
            1 => Stalker,
            _ if twist_count == 0 => dice.pick(&[Stalker, Swift]),
            _ => dice.pick(&[Stalker, Stalker, Swift, Swift, Swift, Hunter]),
        };
        let mut breeds = vec![first_breed];
        let mut pieces = vec![Tile::Key];
        for twist in dice.draw(&mut choice.to_vec(), twist_count) {
            match twist {
                AnotherDragon => breeds.push(dice.pick(&[Stalker, Stalker, Swift])),
                Orb => pieces.push(Tile::Orb),
                CrackedWall => pieces.push(Tile::CrackedWall),
                Gates => {
                    pieces.extend([Tile::Plate, dice.pick(&[Tile::ShutGate, Tile::ShutGate, Tile::OpenGate])])
                }
            }
        }
        dice.shuffle(&mut breeds);
        let (rows, cols) = dice.pick(sizes);
        let forbids_fights = breeds.len() == 2 && dice.below(3) == 0;
        Self { grid: Grid::new(rows, cols), breeds, pieces, forbids_fights }
    }

    fn sketch(&self, dice: &mut Dice) -> Option<Sketch> {
        Sketch::scatter(self.grid, &self.pieces, &self.breeds, dice)
            .without_pockets()
            .filter(Sketch::fills_its_grid)
    }

    fn changed(&self, sketch: &Sketch, dice: &mut Dice) -> Option<Sketch> {
        sketch.nudged(dice).without_pockets().filter(Sketch::fills_its_grid)
    }

    fn judge(&self, sketch: &Sketch, judge: &mut Judge) -> Option<()> {
        judge_maze(&sketch.build(), self.forbids_fights, judge)
    }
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

fn judge_maze(maze: &DragonMaze, forbids_fights: bool, judge: &mut Judge) -> Option<()> {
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
    judge.require(4, par >= walk_left.from(start) + 2, "You can walk almost straight out.")?;
    let win = Win::of(maze, &moves)?;
    judge_the_stirring(&win, maze, judge)?;
    judge_the_win(&win, forbids_fights, walk_left, judge)?;

    let depth = fewest_feints(maze, walk_left, start, Bounds::EXACT.most_states, cancel)?;
    let least_depth = 1 + rung / 4;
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
    for (cell, stand_in) in stand_ins(maze) {
        judge.require_a_piece_to_matter(|| par_with(maze, cell, stand_in, par) != Some(par))?;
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
    // With one dragon and no piece, a win in which it never gets stuck is just a lap with it behind.
    let is_bare =
        maze.dragons().len() == 1 && maze.piece_cells().iter().all(|&cell| maze.tile(cell) == Tile::Key);
    let gets_stuck = stirs.windows(2).any(|turns| turns[0] && !turns[1]);
    judge.require(2, !is_bare || gets_stuck, "The dragon is never trapped.")
}

fn judge_the_win(win: &Win, forbids_fights: bool, walk_left: &WalkLeft, judge: &mut Judge) -> Option<()> {
    let par = win.states.len();
    let dragons_after = |turn: usize| win.states[turn.min(par - 1)].dragons().count();
    let has_a_fight_by = |turn: usize| dragons_after(turn) < dragons_after(0);
    judge.require(3, !has_a_fight_by(OPENING_TURNS), "A dragon is driven off in the first three turns.")?;
    judge.wish(!(forbids_fights && has_a_fight_by(par)))?;

    let is_a_gain = |turn: &&[State]| walk_left.is_gain(turn[0], turn[1]);
    let run_out = 1 + win.states.windows(2).rev().take_while(is_a_gain).count();
    judge.charge(excess(run_out, LONGEST_RUN_OUT.min(par / 2)), || {
        format!("The last {} are only a walk.", count(run_out, "turn"))
    })?;
    let marks_time = win.states.windows(LONGEST_MARKING_TIME + 2).any(is_marking_time);
    judge.require(2, !marks_time, "The win waits or paces for four turns in a row.")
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

    /// Whether a dragon's fight, smash or press of a plate would come out otherwise in the maze with its ties reversed.
    fn has_a_deed_that_hangs_on_a_tie(
        &self,
        moves: &[Move],
        maze: &DragonMaze,
        reversed: &DragonMaze,
    ) -> bool {
        (1..self.states.len()).any(|turn| {
            let mut has_a_deed = false;
            _ = take_turn(maze, self.states[turn - 1], moves[turn - 1], |event| {
                has_a_deed |= event.is_a_dragons_deed()
            });
            let from = turn.saturating_sub(TURNS_BEFORE_A_DEED);
            let play_reversed = |state, &step| take_turn(reversed, state, step, |_| {}).ok();
            has_a_deed
                && moves[from..turn].iter().try_fold(self.states[from], play_reversed)
                    != Some(self.states[turn])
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
