//! A maze as junctions and corridors, in an order that leaves few junctions half-decided at once.

use crate::game::Cancel;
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

/// How many first junctions are tried, spread over the maze.
const TRIES: usize = 48;
/// About how many times more patterns there are with each further half-decided junction.
const GROWTH: u64 = 3;

struct Order {
    corridors: Vec<usize>,
    /// A rough count of the patterns that a search in this order will meet.
    cost: u64,
}

/// The indexes of the corridors that can be reached from the start.
pub(super) fn cheapest_order(graph: &Graph, cancel: &Cancel) -> Vec<usize> {
    let from_start = Region::new(graph).grow_from(START);
    let firsts = from_start.corridors.iter().map(|&corridor| graph.corridors[corridor].ends[0]);
    let firsts =
        firsts.step_by(from_start.corridors.len() / TRIES + 1).take_while(|_| !cancel.is_requested());
    let cheapest = firsts.map(|first| Region::new(graph).grow_from(first)).min_by_key(|order| order.cost);
    cheapest.unwrap_or(from_start).corridors
}

/// The junctions taken so far. A corridor is decided once both of its ends are taken.
struct Region<'a> {
    graph: &'a Graph,
    is_taken: Vec<bool>,
    /// For each junction, how many of its corridors are undecided.
    undecided: Vec<usize>,
    /// The taken junctions that have such corridors, oldest first.
    rim: Vec<Junction>,
}

impl<'a> Region<'a> {
    fn new(graph: &'a Graph) -> Self {
        let undecided = graph.corridors_at.iter().map(Vec::len).collect();
        Self { graph, is_taken: vec![false; graph.junctions.len()], undecided, rim: Vec::new() }
    }

    fn grow_from(mut self, first: Junction) -> Order {
        let mut order = Order { corridors: Vec::new(), cost: 0 };
        let mut next = Some(first);
        while let Some(junction) = next {
            self.take(junction, &mut order.corridors);
            order.cost = order.cost.saturating_add(GROWTH.saturating_pow(self.rim.len() as u32));
            next = self.beside_the_rim().min_by_key(|&candidate| self.widening(candidate));
        }
        order
    }

    fn take(&mut self, junction: Junction, decided: &mut Vec<usize>) {
        self.is_taken[junction] = true;
        self.rim.push(junction);
        for &corridor in &self.graph.corridors_at[junction] {
            let other = self.graph.corridors[corridor].other_end(junction);
            if self.is_taken[other] {
                decided.push(corridor);
                self.undecided[junction] -= 1;
                self.undecided[other] -= 1;
            }
        }
        self.rim.retain(|&member| self.undecided[member] > 0);
    }

    fn beside_the_rim(&self) -> impl Iterator<Item = Junction> {
        let neighbours = self.rim.iter().flat_map(|&member| self.graph.neighbours(member));
        neighbours.filter(|&neighbour| !self.is_taken[neighbour])
    }

    /// How many more corridors would cross the rim if a junction were taken.
    fn widening(&self, junction: Junction) -> isize {
        self.graph.neighbours(junction).map(|neighbour| if self.is_taken[neighbour] { -1 } else { 1 }).sum()
    }
}
