//! Dungeons for the ladder: what each rung is made of, how one is changed, and what keeps it lively.

use std::ops::RangeInclusive;

use super::level::{Dungeon, Gem, Gems};
use super::placed::{Bridge, Flask, Pieces};
use super::solve::greedy::greedy_walk;
use super::solve::search::exact_haul;
use super::turn::Event;
use crate::game::{Cancel, Judge, Mix, Move, Plan, Playthrough, Rung, Tally};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Course, Dice, Direction, Grid, Maze, carve, spare_passages};

const OIL: RangeInclusive<u32> = 2..=6;
/// Shorter than this, and the torch that is two moves shorter would be none.
const LEAST_TORCH: u32 = 4;
const FIRST_RUNG_WITH_A_THIEF: u32 = 11;
const LEAST_WALK_TO_END: u32 = 2;

#[derive(Debug)]
pub struct DungeonMix {
    rung: Rung,
    grid: Grid,
    hoards: usize,
    flasks: usize,
    bridges: usize,
    has_thief: bool,
}

#[derive(Clone)]
pub struct DungeonSketch {
    maze: Maze,
    /// Start, End, each treasure cave, each flask, and then the thief. No two are the same.
    places: Vec<Cell>,
    gems: Vec<Gems>,
    oil: Vec<u32>,
    bridges: Vec<Bridge>,
    torch: u32,
}

impl DungeonSketch {
    pub fn build(&self) -> Dungeon {
        let (hoards, rest) = self.places[2..].split_at(self.gems.len());
        let (flasks, thief) = rest.split_at(self.oil.len());
        let mut dungeon = Dungeon::new(Course::new(self.maze.clone(), self.places[0], vec![self.places[1]]));
        for (&cave, &gems) in hoards.iter().zip(&self.gems) {
            dungeon.bury(cave, gems);
        }
        dungeon.torch = Some(self.torch);
        let flasks = flasks.iter().zip(&self.oil).map(|(&cave, &oil)| Flask { cave, oil }).collect();
        dungeon.with_pieces(Pieces { flasks, bridges: self.bridges.clone(), thief: thief.first().copied() })
    }

    /// Whether all of it can be reached, treasure and oil lie in caves, and each bridge has a passage to itself.
    fn is_sound(&self) -> bool {
        let [start, end, ref others @ ..] = self.places[..] else { return false };
        let mut caves = others.iter().take(self.gems.len() + self.oil.len());
        let is_a_passage = |bridge: &Bridge| self.maze.step(bridge.from, bridge.way).is_some();
        let is_alone = |bridge: &Bridge| self.bridges.iter().filter(|&other| other == bridge).count() == 1;
        if caves.any(|&cave| self.maze.passage_count(cave) == 2)
            || !self.bridges.iter().all(|bridge| is_a_passage(bridge) && is_alone(bridge))
        {
            return false;
        }
        let walks = distances(&self.maze, &[start], |cell| cell == end);
        !walks.contains(&UNREACHED) && walks[end] >= LEAST_WALK_TO_END
    }

    fn dig_or_fill(&mut self, dice: &mut Dice) {
        let Bridge { from, way } = any_passage(self.maze.grid(), dice);
        match self.maze.step(from, way) {
            Some(_) => self.maze.close(from, way),
            None => self.maze.open(from, way),
        }
    }

    /// Whatever is there changes places with it.
    fn move_something(&mut self, dice: &mut Dice) {
        let moved = dice.below(self.places.len());
        let to = dice.below(self.maze.grid().area());
        match self.places.iter().position(|&place| place == to) {
            Some(other) => self.places.swap(moved, other),
            None => self.places[moved] = to,
        }
    }

    fn change_the_light(&mut self, dice: &mut Dice) {
        let by = dice.pick(&[-1, 1]);
        let source = dice.below(self.oil.len() + 1);
        match self.oil.get_mut(source) {
            Some(oil) => *oil = oil.saturating_add_signed(by).clamp(*OIL.start(), *OIL.end()),
            None => self.torch = self.torch.saturating_add_signed(by).max(LEAST_TORCH),
        }
    }
}

/// One that does not wrap, be it dug or not.
fn any_passage(grid: Grid, dice: &mut Dice) -> Bridge {
    loop {
        let passage =
            Bridge { from: dice.below(grid.area()), way: dice.pick(&[Direction::East, Direction::South]) };
        if grid.beside(passage.from, passage.way).is_some() {
            return passage;
        }
    }
}

/// Up to three of one kind, so that the sums are easy.
fn any_gems(dice: &mut Dice) -> Gems {
    let mut gems = Gems::default();
    gems.0[dice.pick(&Gem::ALL) as usize] = dice.within(1..=3) as u32;
    gems
}

fn most_par(rung: Rung) -> u32 {
    10 + 3 * rung.number() / 4
}

impl Mix for DungeonMix {
    type Sketch = DungeonSketch;

    fn choose(rung: Rung, dice: &mut Dice) -> Self {
        // Each choice of pieces is the flasks, the bridges, and 1 for the thief.
        let (sizes, hoards, pieces): (&[_], _, &[_]) = match rung.number() {
            ..=2 => (&[(3, 4), (3, 4), (3, 5)], 3..=4, &[(0, 0, 0)]),
            3..=5 => (&[(3, 4), (3, 5), (4, 4)], 3..=4, &[(1, 0, 0), (0, 0, 1), (0, 1, 0)]),
            6..=7 => (&[(3, 5), (4, 4), (3, 6)], 4..=5, &[(2, 0, 0), (1, 1, 0), (0, 0, 1), (1, 0, 1)]),
            8..=10 => {
                (&[(4, 4), (3, 6), (4, 5)], 5..=6, &[(2, 1, 0), (1, 2, 0), (0, 0, 1), (1, 0, 1), (0, 1, 1)])
            }
            11..=15 => (&[(4, 5), (4, 5), (4, 6)], 5..=7, &[(1, 0, 1), (2, 0, 1), (1, 1, 1), (0, 2, 1)]),
            16.. => {
                (&[(4, 5), (4, 6), (4, 6)], 7..=8, &[(2, 0, 1), (2, 1, 1), (1, 2, 1), (2, 2, 1), (3, 0, 1)])
            }
        };
        let (rows, cols) = dice.pick(sizes);
        let (flasks, bridges, thieves) = dice.pick(pieces);
        Self {
            rung,
            grid: Grid::new(rows, cols),
            hoards: dice.within(hoards),
            flasks,
            bridges,
            has_thief: thieves > 0,
        }
    }

    fn sketch(&self, dice: &mut Dice) -> Option<DungeonSketch> {
        let spare = spare_passages(self.grid, false);
        let maze = carve(self.grid, false, dice.within(spare / 3..=2 * spare / 3), dice);
        let mut places: Vec<Cell> = (0..self.grid.area()).collect();
        dice.shuffle(&mut places);
        places.sort_by_key(|&cell| maze.passage_count(cell) == 2);
        places.truncate(2 + self.hoards + self.flasks + usize::from(self.has_thief));
        let oil: Vec<u32> = (0..self.flasks).map(|_| OIL.start() + dice.below(3) as u32).collect();
        let torch = (most_par(self.rung) * 3 / 4).saturating_sub(oil.iter().sum()).max(LEAST_TORCH);
        let gems = (0..self.hoards).map(|_| any_gems(dice)).collect();
        let bridges = (0..self.bridges).map(|_| any_passage(self.grid, dice)).collect();
        Some(DungeonSketch { maze, places, gems, oil, bridges, torch }).filter(DungeonSketch::is_sound)
    }

    fn changed(&self, sketch: &DungeonSketch, dice: &mut Dice) -> Option<DungeonSketch> {
        let mut sketch = sketch.clone();
        for _ in 0..dice.pick(&[1, 1, 2]) {
            match dice.below(12) {
                0..=3 => sketch.dig_or_fill(dice),
                4..=5 => sketch.gems[dice.below(self.hoards)] = any_gems(dice),
                6 => sketch.change_the_light(dice),
                7 if self.bridges > 0 => {
                    sketch.bridges[dice.below(self.bridges)] = any_passage(self.grid, dice)
                }
                _ => sketch.move_something(dice),
            }
        }
        // Best must use nearly all the light, so more than this would make par too long.
        let light = sketch.torch + sketch.oil.iter().sum::<u32>();
        (light <= most_par(self.rung) + 1 && sketch.is_sound()).then_some(sketch)
    }

    fn judge(&self, sketch: &DungeonSketch, judge: &mut Judge) -> Option<()> {
        judge_dungeon(&Playthrough::new(sketch.build()), judge)
    }
}

impl Dungeon {
    /// Adds the conditions that a climb meets by the way it builds a dungeon.
    pub(in crate::modes) fn judge_for_an_author(&self, judge: &mut Judge) -> Option<()> {
        if !self.has_treasure() {
            return judge.require(1, false, "It has no treasure.");
        }
        judge_dungeon(&Playthrough::new(self.clone()), judge)?;
        let maze = &self.course().maze;
        let needs_a_thief = judge.rung.number() >= FIRST_RUNG_WITH_A_THIEF;
        judge.require(1, self.torch.is_some(), "It has no torch.")?;
        judge.require(1, !needs_a_thief || self.pieces().thief.is_some(), "Its rung asks for a thief.")?;
        let wraps = maze.wraps(Direction::East) || maze.wraps(Direction::South);
        judge.require(1, !wraps, "It wraps round, as no level of the ladder does.")
    }
}

fn judge_dungeon(unplayed: &Playthrough<Dungeon>, judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    let dungeon = unplayed.level();
    let plan = best_plan(unplayed, cancel)?;
    let Tally { score: haul, moves: par } = plan.tally;
    let most_par = most_par(judge.rung);
    judge.charge(2 * par.saturating_sub(most_par), || {
        format!("It is long for its rung: {par} moves, against {most_par} at most.")
    })?;

    let worths = || dungeon.hoards().map(|(_, gems)| gems.worth());
    let left = worths().sum::<u32>() - haul;
    judge.require(4, haul >= left, "Best is less than half of the treasure.")?;
    // With light for everything there is nothing to choose, even on the lowest rung.
    judge.require(3, left > 0, "Best takes all the treasure.")?;
    judge.require(2, !plan.moves.windows(4).any(is_pacing), "Best paces to and fro.")?;
    // Leaving just the poorest cave is the first thing that anyone tries.
    judge.require(2, Some(left) != worths().min(), "Best leaves just the poorest cave.")?;
    let greedy_haul = greedy_walk(dungeon, unplayed.end(), cancel)?.haul;
    judge.require(3, greedy_haul < haul, "Going for the nearest rich cave finds best.")?;
    if dungeon.pieces().thief.is_some() {
        judge_the_chase(&Chase::of(&unplayed.continued(0, &plan.moves)), haul, judge)?;
    }

    judge.effort(|most| dungeon.effort(haul, most, cancel))?;
    let haul_of = |other: Dungeon| best_plan(&Playthrough::new(other), cancel).map(|best| best.tally.score);
    if let Some(torch) = dungeon.torch.filter(|&torch| torch >= LEAST_TORCH) {
        let needs_its_light = || haul_of(dungeon.with_torch(Some(torch - 2))).is_some_and(|less| less < haul);
        judge.require_slowly(3, needs_its_light, "Two moves less of torch would not lower best.")?;
    }
    for pieces in with_one_piece_less(dungeon.pieces()) {
        judge.require_a_piece_to_matter(|| {
            haul_of(Dungeon::clone(dungeon).with_pieces(pieces)) != Some(haul)
        })?;
    }
    Some(())
}

fn judge_the_chase(chase: &Chase, haul: u32, judge: &mut Judge) -> Option<()> {
    let is_high = judge.rung.number() >= 8;
    judge.require(3, chase.sack > 0, "Best takes nothing from the thief.")?;
    judge.require(2, !is_high || chase.turns_him_aside, "Best never turns the thief from his way.")?;
    judge.require(2, !is_high || 3 * chase.sack >= haul, "The thief's sack is under a third of best.")?;
    judge.wish(!chase.hangs_on_a_tie)
}

/// Whether four moves go to and fro twice, which is only waiting for the thief.
fn is_pacing(moves: &[Move]) -> bool {
    let back = moves[0].direction().map(|way| Move::Step(way.opposite()));
    Some(moves[1]) == back && moves[2..] == moves[..2]
}

/// `None` with no win.
fn best_plan(unplayed: &Playthrough<Dungeon>, cancel: &Cancel) -> Option<Plan> {
    let start = unplayed.end();
    if !unplayed.level().has_pieces() {
        return unplayed.solve(0, cancel).plan().cloned();
    }
    let haul = exact_haul(unplayed.level(), start.state, cancel)?;
    Some(Plan::along(start.tally(), haul.route, haul.tally.score - start.state.haul, true))
}

/// What a route makes of the thief.
#[derive(Default)]
struct Chase {
    /// What he is caught with.
    sack: u32,
    /// Whether he comes to stand where he would not, had the player taken nothing.
    turns_him_aside: bool,
    /// Whether two steps ever suit him equally, which is toil to foresee.
    hangs_on_a_tie: bool,
}

impl Chase {
    fn of(route: &Playthrough<Dungeon>) -> Self {
        let dungeon = route.level();
        let start = route.position(0).state;
        let mut chase = Self::default();
        let mut undisturbed = start.thief.map(|thief| (thief.cell(), start.hoards_taken));
        for turn in 1..=route.turns() {
            let before = route.position(turn - 1).state;
            let after = route.position(turn).state;
            let Some(thief) = before.thief else { break };
            undisturbed = undisturbed.and_then(|(cell, taken)| {
                let (_, next) = dungeon.thief_step(cell, taken)?;
                Some((next, taken | dungeon.hoard_bit(next)))
            });
            let undisturbed_cell = undisturbed.map(|(cell, _)| cell);
            chase.turns_him_aside |= after.thief.is_some_and(|thief| Some(thief.cell()) != undisturbed_cell);
            for event in route.events(turn) {
                if let Event::ThiefStepped { .. } = event {
                    let taken = before.hoards_taken | dungeon.hoard_bit(after.player);
                    chase.hangs_on_a_tie |= dungeon.is_thief_torn(thief.cell(), taken);
                } else if let Event::CaughtThief { sack } = event {
                    chase.sack = sack;
                }
            }
        }
        chase
    }
}

fn with_one_piece_less(pieces: &Pieces) -> Vec<Pieces> {
    let without = |remove: &dyn Fn(&mut Pieces)| {
        let mut fewer = pieces.clone();
        remove(&mut fewer);
        fewer
    };
    let bridges = (0..pieces.bridges.len()).map(|index| without(&|fewer| _ = fewer.bridges.remove(index)));
    let flasks = (0..pieces.flasks.len()).map(|index| without(&|fewer| _ = fewer.flasks.remove(index)));
    let thief = pieces.thief.map(|_| without(&|fewer| fewer.thief = None));
    bridges.chain(flasks).chain(thief).collect()
}
