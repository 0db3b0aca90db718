//! The order in which to decide corridors, chosen so that few junctions are half-decided at once.

use super::graph::{Graph, Junction, START};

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
pub(super) fn cheapest_order(graph: &Graph) -> Vec<usize> {
    let from_start = Region::new(graph).grow_from(START);
    let firsts = from_start.corridors.iter().map(|&corridor| graph.corridors[corridor].ends[0]);
    let firsts = firsts.step_by(from_start.corridors.len() / TRIES + 1);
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
