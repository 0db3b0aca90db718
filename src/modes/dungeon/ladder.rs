//! Dungeons for the ladder: what each rung is made of, and how one is changed.

use std::ops::RangeInclusive;

use super::chase::Chase;
use super::conditions::{best_plan, judge_dungeon, judge_the_chase, least_chase, most_par};
use super::level::{Dungeon, Gems};
use super::placed::{Bridge, Flask, Pieces};
use super::rehearsal::rehearse;
use crate::game::{Cancel, Judge, Mix, Playthrough, Rung};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Course, Dice, Direction, Grid, Maze, carve};

const OIL: RangeInclusive<u32> = 2..=6;
const LEAST_TORCH: u32 = 4;
const LEAST_WALK_TO_END: u32 = 2;
/// In diamonds, sapphires and rubies.
const RICH: [Gems; 3] = [Gems([2, 0, 0]), Gems([3, 0, 0]), Gems([0, 0, 3])];
const POOR: [Gems; 6] =
    [Gems([1, 0, 0]), Gems([0, 1, 0]), Gems([0, 2, 0]), Gems([0, 3, 0]), Gems([0, 0, 1]), Gems([0, 0, 2])];

#[derive(Debug)]
pub struct DungeonMix {
    rung: Rung,
    grid: Grid,
    hoards: usize,
    flasks: usize,
    bridges: usize,
    /// In a first sketch. With fewer there is little to choose, and with more the light reaches everything.
    loops: usize,
}

#[derive(Clone, Hash)]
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
        self.build_with(vec![self.places[1]], Some(self.torch))
    }

    fn build_with(&self, ends: Vec<Cell>, torch: Option<u32>) -> Dungeon {
        let (hoards, rest) = self.places[2..].split_at(self.gems.len());
        let (flasks, thief) = rest.split_at(self.oil.len());
        let mut dungeon = Dungeon::new(Course::new(self.maze.clone(), self.places[0], ends));
        for (&cave, &gems) in hoards.iter().zip(&self.gems) {
            dungeon.bury(cave, gems);
        }
        dungeon.torch = torch;
        let flasks = flasks.iter().zip(&self.oil).map(|(&cave, &oil)| Flask { cave, oil }).collect();
        dungeon.with_pieces(Pieces { flasks, bridges: self.bridges.clone(), thief: thief.first().copied() })
    }

    /// The same with a chase that was rehearsed in it made into a win, which has no light to spare.
    fn built_round(&self, chase: &Chase<'_>, way_out: Direction, dice: &mut Dice) -> Option<Self> {
        let caves = &self.places[2..self.places.len() - 1];
        let catch = chase.end().player;
        let is_unused = |&cell: &Cell| !caves.contains(&cell) && !chase.passes_through(cell);
        let end = self.maze.grid().beside(catch, way_out).filter(is_unused)?;
        let mut maze = self.maze.clone();
        maze.open(catch, way_out);
        dig_round(&mut maze, catch, end, dice)?;
        let start = chase.states[0];
        let places = [&[start.player, end], caves, &[start.thief?.cell()]].concat();

        let light = chase.moves() as u32 + 1;
        let moves_to_the_oil = chase.states.iter().position(|state| state.flasks_taken != 0).unwrap_or(0);
        let most_oil = light - LEAST_TORCH.max(moves_to_the_oil as u32);
        let oil: Vec<u32> = self.oil.iter().map(|&oil| oil.min(most_oil)).collect();
        let torch = light - oil.iter().sum::<u32>();

        let gems = caves[..self.gems.len()].iter().map(|&cave| gems_to_suit(chase, cave, dice)).collect();
        Some(Self { maze, places, gems, oil, bridges: self.bridges.clone(), torch }).filter(Self::is_sound)
    }

    /// Whether all of it can be reached, treasure and oil lie in caves, and each bridge has a passage to itself.
    fn is_sound(&self) -> bool {
        let [start, end, ref others @ ..] = self.places[..] else { return false };
        let mut caves = others.iter().take(self.gems.len() + self.oil.len());
        let is_a_passage = |bridge: &Bridge| self.maze.step(bridge.from, bridge.way).is_some();
        let is_alone = |bridge: &Bridge| self.bridges.iter().filter(|&other| other == bridge).count() == 1;
        if caves.any(|&cave| self.maze.passage_count(cave) == 2)
            || !self.oil.iter().all(|oil| OIL.contains(oil))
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

    /// Its idea stays but its effort changes, since the hopeful player tries north and west first.
    ///
    /// `None` if a bridge has no passage.
    fn mirror(&mut self, side: Direction) -> Option<()> {
        let grid = self.maze.grid();
        let mirrored = |cell| grid.mirrored(cell, side);
        let turned =
            |way: Direction| if way.is_vertical() == side.is_vertical() { way.opposite() } else { way };
        let mut maze = Maze::closed(grid);
        for cell in 0..grid.area() {
            self.maze.passages(cell).for_each(|(way, _)| maze.open(mirrored(cell), turned(way)));
        }
        for bridge in &mut self.bridges {
            *bridge = Bridge::on(&maze, mirrored(bridge.from), turned(bridge.way))?;
        }
        self.places.iter_mut().for_each(|place| *place = mirrored(*place));
        self.maze = maze;
        Some(())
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

/// Digs until nothing lies behind End, as seen from a cell. `None` if that cannot be done.
fn dig_round(maze: &mut Maze, from: Cell, end: Cell, dice: &mut Dice) -> Option<()> {
    let grid = maze.grid();
    loop {
        let walks = distances(maze, &[from], |cell| cell == end);
        if !walks.contains(&UNREACHED) {
            return Some(());
        }
        let cut_off = (0..grid.area()).filter(|&cell| walks[cell] == UNREACHED);
        let mut walls: Vec<_> = cut_off.flat_map(|cell| Direction::ALL.map(|way| (cell, way))).collect();
        walls.retain(|&(cell, way)| {
            grid.beside(cell, way).is_some_and(|next| next != end && walks[next] != UNREACHED)
        });
        dice.shuffle(&mut walls);
        let (cell, way) = walls.pop()?;
        maze.open(cell, way);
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

/// What is walked past must tempt, and what the thief fetches must be worth more than what the player takes.
fn gems_to_suit(chase: &Chase<'_>, cave: Cell, dice: &mut Dice) -> Gems {
    if chase.bait().any(|bait| bait == cave) {
        dice.pick(&RICH)
    } else if !chase.passes_through(cave) || chase.treasure_taken().any(|taken| taken == cave) {
        dice.pick(&POOR)
    } else {
        any_gems(dice)
    }
}

/// Up to three of one kind, so that the sums are easy. Half are rich.
fn any_gems(dice: &mut Dice) -> Gems {
    if dice.below(2) == 0 { dice.pick(&RICH) } else { dice.pick(&POOR) }
}

impl DungeonMix {
    /// Most often a duller route turns out to be better than the one that was rehearsed.
    fn has_a_good_chase(&self, sketch: &DungeonSketch) -> bool {
        let unplayed = Playthrough::new(sketch.build());
        best_plan(&unplayed, &Cancel::default()).is_some_and(|plan| {
            let chase = Chase::along(unplayed.level(), &plan.moves);
            Judge::passes(self.rung, |judge| judge_the_chase(&chase, judge))
        })
    }
}

impl Mix for DungeonMix {
    type Sketch = DungeonSketch;

    fn choose(rung: Rung, dice: &mut Dice) -> Self {
        // Each choice of pieces is the flasks and the bridges.
        let (sizes, hoards, pieces): (&[_], _, &[_]) = match rung.number() {
            ..=7 => (&[(3, 7), (4, 5), (4, 5), (4, 6)], 5..=5, &[(0, 0), (1, 0), (1, 0), (1, 0)]),
            8..=10 => (&[(4, 5), (4, 6)], 5..=6, &[(0, 0), (1, 0), (1, 0)]),
            11..=12 => (&[(4, 5), (4, 6), (5, 6)], 6..=6, &[(0, 0), (1, 0), (0, 1), (1, 1)]),
            13..=15 => (&[(5, 6), (5, 7)], 6..=6, &[(0, 0), (1, 0), (1, 0), (1, 0), (1, 1)]),
            16.. => (&[(5, 7)], 6..=6, &[(1, 0)]),
        };
        let (rows, cols) = dice.pick(sizes);
        let (flasks, bridges) = dice.pick(pieces);
        let loops = dice.within(1..=3) + rung.number().saturating_sub(4) as usize / 3;
        Self { rung, grid: Grid::new(rows, cols), hoards: dice.within(hoards), flasks, bridges, loops }
    }

    fn patience(&self) -> u64 {
        // On these rungs a first sketch is often nearly right, so a new one is worth more than a long wait.
        if (11..=14).contains(&self.rung.number()) { 30 } else { 130 }
    }

    fn sketch(&self, dice: &mut Dice) -> Option<DungeonSketch> {
        let maze = carve(self.grid, false, self.loops, dice);
        let mut cells: Vec<Cell> = (0..self.grid.area()).collect();
        dice.shuffle(&mut cells);
        cells.sort_by_key(|&cell| maze.passage_count(cell) == 2);
        let (caves, others) = cells.split_at_mut(self.hoards + self.flasks);
        let is_dug = |bridge: &Bridge| maze.step(bridge.from, bridge.way).is_some();
        let bridges = std::iter::repeat_with(|| any_passage(self.grid, dice))
            .filter(is_dug)
            .take(self.bridges)
            .collect();
        if caves.iter().any(|&cave| maze.passage_count(cave) == 2) {
            return None;
        }
        dice.shuffle(others);
        // The rehearsal will place Start, End and the thief, and set the torch.
        let places = [&others[..2], caves, &others[2..3]].concat();
        let oil = (0..self.flasks).map(|_| dice.within(3..=6) as u32).collect();
        let gems = vec![RICH[0]; self.hoards];
        let rough = DungeonSketch { maze, places, gems, oil, bridges, torch: 0 };
        rehearse(&rough.build_with(Vec::new(), None), self.rung, others, |chase| {
            let mut sketches =
                Direction::ALL.into_iter().filter_map(|way| rough.built_round(chase, way, dice));
            sketches.find(|sketch| self.has_a_good_chase(sketch))
        })
    }

    fn changed(&self, sketch: &DungeonSketch, dice: &mut Dice) -> Option<DungeonSketch> {
        let mut sketch = sketch.clone();
        for _ in 0..dice.pick(&[1, 1, 2]) {
            match dice.below(26) {
                0..=10 => sketch.dig_or_fill(dice),
                11 | 12 => sketch.gems[dice.below(self.hoards)] = any_gems(dice),
                13 => sketch.change_the_light(dice),
                14 | 15 => sketch.mirror(dice.pick(&Direction::ALL))?,
                16 | 17 if self.bridges > 0 => {
                    sketch.bridges[dice.below(self.bridges)] = any_passage(self.grid, dice)
                }
                _ => sketch.move_something(dice),
            }
        }
        // Best uses nearly all the light, so with less the chase would be too short, and with more par too long.
        let light = (sketch.torch + sketch.oil.iter().sum::<u32>()) as usize;
        let fits = light > least_chase(self.rung) && light <= most_par(self.rung) + 1;
        (fits && sketch.is_sound()).then_some(sketch)
    }

    fn judge(&self, sketch: &DungeonSketch, judge: &mut Judge) -> Option<()> {
        judge_dungeon(&Playthrough::new(sketch.build()), judge)
    }
}
