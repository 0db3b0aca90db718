//! A maze as junctions and the corridors between them.

use crate::maze::{Cell, Course, Direction};

/// An index into [`Graph::junctions`].
pub(super) type Junction = usize;

pub(super) const START: Junction = 0;
pub(super) const GOAL: Junction = 1;

pub(super) struct Corridor {
    pub ends: [Junction; 2],
    /// Each of its steps from the first end: the cell that it leaves, and which way.
    pub steps: Vec<(Cell, Direction)>,
}

pub(super) struct Graph {
    /// The start, the goal, and every cell with three passages or more.
    pub junctions: Vec<Cell>,
    pub corridors: Vec<Corridor>,
    /// For each junction, the indexes of its corridors.
    pub corridors_at: Vec<Vec<usize>>,
}

impl Graph {
    pub fn new(course: &Course) -> Self {
        let maze = &course.maze;
        let mut junctions = vec![course.start, course.goals()[0]];
        let is_fork =
            |&cell: &Cell| maze.passage_count(cell) > 2 && cell != course.start && !course.is_goal(cell);
        junctions.extend((0..maze.grid().area()).filter(is_fork));
        let mut junction_at = vec![None; maze.grid().area()];
        for (junction, &cell) in junctions.iter().enumerate() {
            junction_at[cell] = Some(junction);
        }

        let mut corridors = Vec::new();
        let mut corridors_at = vec![Vec::new(); junctions.len()];
        for (from, &cell) in junctions.iter().enumerate() {
            for (way, _) in maze.passages(cell) {
                let Some((to, steps)) = follow(course, &junction_at, cell, way) else { continue };
                // Each corridor is met from both ends. One that returns to its own junction is of no use.
                if from < to {
                    corridors_at[from].push(corridors.len());
                    corridors_at[to].push(corridors.len());
                    corridors.push(Corridor { ends: [from, to], steps });
                }
            }
        }
        Self { junctions, corridors, corridors_at }
    }

    /// With one entry for each corridor, so a junction may come twice.
    pub fn neighbours(&self, junction: Junction) -> impl Iterator<Item = Junction> {
        self.corridors_at[junction].iter().map(move |&corridor| self.corridors[corridor].other_end(junction))
    }
}

impl Corridor {
    pub fn other_end(&self, end: Junction) -> Junction {
        if self.ends[0] == end { self.ends[1] } else { self.ends[0] }
    }
}

/// The junction that a passage leads to, and the steps there. `None` for a blind alley.
fn follow(
    course: &Course,
    junction_at: &[Option<Junction>],
    mut cell: Cell,
    mut way: Direction,
) -> Option<(Junction, Vec<(Cell, Direction)>)> {
    let mut steps = Vec::new();
    loop {
        steps.push((cell, way));
        cell = course.maze.step(cell, way)?;
        if let Some(junction) = junction_at[cell] {
            return Some((junction, steps));
        }
        let back = way.opposite();
        (way, _) = course.maze.passages(cell).find(|&(onward, _)| onward != back)?;
    }
}
