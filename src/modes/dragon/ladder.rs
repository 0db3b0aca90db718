//! Dragon mazes for the ladder: what each rung is made of, and what keeps a maze lively.

use super::depth::fewest_feints;
use super::effort::effort;
use super::generate::sketch::Sketch;
use super::level::DragonMaze;
use super::solve::{Bounds, WalkLeft, search, turns_to_escape};
use super::tile::{Place, Tile};
use super::turn::{State, take_turn};
use crate::game::{Cancel, GameState, Judge, Mix, Move, Rung, Status};
use crate::maze::{Cell, Dice, Grid};
use crate::modes::common::custom::Breed::{self, Hunter, Stalker, Swift};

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
    rung: Rung,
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
        Self { rung, grid: Grid::new(rows, cols), breeds, pieces, forbids_fights }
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
        let rung = self.rung.number();
        let cancel = &Cancel::default();
        let maze = &sketch.build();
        let walk_left = &WalkLeft::new(maze);
        let start = State::first(maze);
        judge.effort(|most| effort(maze, walk_left, most, cancel))?;

        let moves = search(maze, walk_left, start, Bounds::EXACT, cancel).ok()?;
        let par = moves.len() as u32;
        judge.add(by_how_much(par.saturating_sub(14 + 2 * rung)))?;
        judge.require(4, par >= walk_left.from(start) + 2)?;
        let win = Win::of(maze, &moves)?;
        self.judge_the_win(&win, walk_left, judge)?;

        let depth = fewest_feints(maze, walk_left, start, usize::MAX, cancel)?;
        judge.add(4 * (1 + rung / 4).saturating_sub(depth))?;
        let reversed = &maze.with_ties_reversed();
        judge.wish(!win.has_a_deed_that_hangs_on_a_tie(&moves, maze, reversed))?;
        judge.require(2, rung > LAST_RUNG_FREE_OF_TIES || Win::of(reversed, &moves).is_some())?;
        for (cell, stand_in) in stand_ins(maze) {
            judge.require_slowly(3, || par_with(maze, cell, stand_in, par) != Some(par))?;
        }
        Some(())
    }
}

impl DragonMix {
    fn judge_the_win(&self, win: &Win, walk_left: &WalkLeft, judge: &mut Judge) -> Option<()> {
        let par = win.states.len();
        let excess = |turns: usize, most: usize| by_how_much(turns.saturating_sub(most) as u32);
        let stirs: Vec<bool> =
            win.states.windows(2).map(|turn| places(turn[0]).ne(places(turn[1]))).collect();
        let lively_turns = stirs.iter().filter(|&&stirs| stirs).count();
        let longest_lull = stirs.split(|&stirs| stirs).map(<[bool]>::len).max().unwrap_or(0);
        judge.add(excess(par.div_ceil(2), lively_turns))?;
        judge.add(excess(longest_lull, LONGEST_LULL))?;

        // With one dragon and no piece, a win in which it never gets stuck is just a lap with it behind.
        let is_bare = self.breeds.len() == 1 && self.pieces == [Tile::Key];
        judge.require(2, !is_bare || stirs.windows(2).any(|turns| turns[0] && !turns[1]))?;

        let has_a_fight_by =
            |turn: usize| win.states[turn.min(par - 1)].dragons().count() < self.breeds.len();
        judge.require(3, !has_a_fight_by(OPENING_TURNS))?;
        judge.wish(!(self.forbids_fights && has_a_fight_by(par)))?;

        let is_a_gain = |turn: &&[State]| walk_left.is_gain(turn[0], turn[1]);
        let run_out = 1 + win.states.windows(2).rev().take_while(is_a_gain).count();
        judge.add(excess(run_out, LONGEST_RUN_OUT.min(par / 2)))?;
        judge.require(2, !win.states.windows(LONGEST_MARKING_TIME + 2).any(is_marking_time))
    }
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
