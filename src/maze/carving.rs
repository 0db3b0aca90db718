//! Kruskal's algorithm, recorded so that any moment of it can be shown at once.

use super::carve::{Wall, WallFate, carve, carve_observed};
use super::dice::Dice;
use super::grid::{Cell, Direction, Grid};
use super::passages::Maze;

/// This stands in for `None`, which would make the record of a million cells much larger.
const NEVER: u32 = u32::MAX;

/// All that it takes to carve one maze again. Keeping it costs a generator nothing, and leaves its dice alone.
#[derive(Clone, Debug)]
pub struct Carver {
    grid: Grid,
    wrap: bool,
    extra: usize,
    dice: Dice,
}

impl Carver {
    /// As [`carve`] does.
    pub fn carve(grid: Grid, wrap: bool, extra: usize, dice: &mut Dice) -> (Maze, Self) {
        let carver = Self { grid, wrap, extra, dice: dice.clone() };
        (carve(grid, wrap, extra, dice), carver)
    }

    pub fn record(&self) -> Carving {
        let Self { grid, wrap, extra, .. } = *self;
        let unjoined = |cell| Link { parent: cell as u32, joined: NEVER, first_opened: NEVER, size: 1 };
        let mut carving = Carving {
            grid,
            extra,
            steps: Vec::new(),
            opened: vec![NEVER; 2 * grid.area()],
            links: (0..grid.area()).map(unjoined).collect(),
        };
        carve_observed(grid, wrap, extra, &mut self.dice.clone(), |wall, fate| carving.add(wall, fate));
        carving
    }
}

/// One wall that was tried.
#[derive(Clone, Copy)]
pub struct CarvingStep {
    pub wall: Wall,
    pub fate: WallFate,
    /// How many there are after this step.
    pub regions: u32,
}

/// A cell's place in a forest that never forgets. The smaller tree always goes under the larger, so it is shallow.
struct Link {
    parent: u32,
    /// The moment at which it went under its parent.
    joined: u32,
    first_opened: u32,
    size: u32,
}

/// A moment is a count of steps taken.
pub struct Carving {
    pub grid: Grid,
    /// How many passages are added to the spanning tree.
    pub extra: usize,
    steps: Vec<CarvingStep>,
    /// The moment for each wall, by its index.
    opened: Vec<u32>,
    links: Vec<Link>,
}

impl Carving {
    pub fn steps(&self) -> &[CarvingStep] {
        &self.steps
    }

    pub fn regions(&self, moment: usize) -> usize {
        self.steps[..moment].last().map_or(self.grid.area(), |step| step.regions as usize)
    }

    /// A cell that stands for all that this one is joined to. `None` while it is walled in alone.
    pub fn region(&self, cell: Cell, moment: usize) -> Option<Cell> {
        (self.links[cell].first_opened as usize <= moment).then(|| self.root(cell, moment))
    }

    /// Why the wall on one side of a cell is open by now, if it is.
    pub fn opening(&self, cell: Cell, way: Direction, moment: usize) -> Option<WallFate> {
        let opened = self.opened[Wall::beside(self.grid, cell, way).index()] as usize;
        (opened <= moment).then(|| self.steps[opened - 1].fate)
    }

    fn root(&self, mut cell: Cell, moment: usize) -> Cell {
        while self.links[cell].joined as usize <= moment {
            cell = self.links[cell].parent as Cell;
        }
        cell
    }

    fn add(&mut self, wall: Wall, fate: WallFate) {
        let regions = self.regions(self.steps.len()) - usize::from(fate == WallFate::Opened);
        // Once all is one region, the walls that are left have nothing to show.
        if fate == WallFate::Kept && regions == 1 {
            return;
        }
        self.steps.push(CarvingStep { wall, fate, regions: regions as u32 });
        if fate != WallFate::Kept {
            self.opened[wall.index()] = self.steps.len() as u32;
        }
        if fate == WallFate::Opened {
            self.join([wall.cell(), wall.far_cell(self.grid)]);
        }
    }

    fn join(&mut self, cells: [Cell; 2]) {
        let now = self.steps.len();
        let mut roots = cells.map(|cell| self.root(cell, now));
        roots.sort_by_key(|&root| self.links[root].size);
        let [small, large] = roots;
        self.links[large].size += self.links[small].size;
        self.links[small].parent = large as u32;
        self.links[small].joined = now as u32;
        for cell in cells {
            self.links[cell].first_opened = self.links[cell].first_opened.min(now as u32);
        }
    }
}
