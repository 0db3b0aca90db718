//! Expert dungeons: small, with a twist that makes order matter, and a poor place for greed.

use std::ops::RangeInclusive;

use super::generate::{MIN_WALK, best, shortest_walk};
use super::level::{Dungeon, Gem, Gems};
use super::pieces::BRIDGE;
use super::placed::{Bridge, Flask, Pieces};
use super::solve::greedy::greedy_walk;
use crate::game::{Cancel, Playthrough};
use crate::maze::{Carver, Cell, Course, Dice, Direction, Grid, Maze};

pub const GRID: Grid = Grid::new(5, 7);
const INTERCONNECTIVITY: usize = 7;
const HOARDS: usize = 8;
const FLASKS: usize = 3;
const OIL: RangeInclusive<usize> = 4..=8;
const LEAST_PAR: u32 = 16;
const MOST_GREED_PERCENT: u32 = 70;

#[derive(Clone, Copy)]
enum Twist {
    Oil,
    Bridges,
    Thief,
}

impl Twist {
    fn torch(self) -> RangeInclusive<usize> {
        match self {
            Self::Oil => 8..=12,
            Self::Bridges => 26..=32,
            Self::Thief => 18..=24,
        }
    }

    /// `empty_caves` are in random order.
    fn pieces(self, maze: &Maze, empty_caves: &[Cell], dice: &mut Dice) -> Pieces {
        let mut pieces = Pieces::default();
        match self {
            Self::Oil => {
                let flask = |&cave| Flask { cave, oil: dice.within(OIL) as u32 };
                pieces.flasks = empty_caves[..FLASKS].iter().map(flask).collect();
            }
            Self::Bridges => {
                let from = |cell| [Direction::East, Direction::South].map(|way| Bridge::on(maze, cell, way));
                let mut passages: Vec<Bridge> = (0..GRID.area()).flat_map(from).flatten().collect();
                pieces.bridges = dice.draw(&mut passages, BRIDGE.limit).to_vec();
            }
            Self::Thief => pieces.thief = Some(empty_caves[0]),
        }
        pieces
    }

    /// Whether the best score depends on the pieces.
    fn matters_in(self, dungeon: &Dungeon, score: u32) -> bool {
        let score_with = |pieces| best(&dungeon.clone().with_pieces(pieces)).map(|best| best.score);
        match self {
            Self::Oil => (0..FLASKS).all(|flask| {
                let mut pieces = dungeon.pieces().clone();
                pieces.flasks.remove(flask);
                score_with(pieces) < Some(score)
            }),
            Self::Bridges | Self::Thief => score_with(Pieces::default()) != Some(score),
        }
    }
}

pub fn generate(seed: u64, dice: &mut Dice) -> Dungeon {
    let twist = [Twist::Oil, Twist::Bridges, Twist::Thief][(seed % 3) as usize];
    loop {
        if let Some(dungeon) = dig(twist, dice).filter(|dungeon| is_worth_playing(dungeon, twist)) {
            return dungeon;
        }
    }
}

/// `None` if there are too few caves for Start, End, the treasure and the pieces to have one each.
fn dig(twist: Twist, dice: &mut Dice) -> Option<Dungeon> {
    let (maze, carver) = Carver::carve(GRID, false, INTERCONNECTIVITY, dice);
    let mut caves: Vec<Cell> = (0..GRID.area()).filter(|&cell| maze.passage_count(cell) != 2).collect();
    dice.shuffle(&mut caves);
    let [start, end, others @ ..] = &caves[..] else { return None };
    let (hoards, empty_caves) = others.split_at_checked(HOARDS).filter(|(_, rest)| rest.len() >= FLASKS)?;

    let pieces = twist.pieces(&maze, empty_caves, dice);
    let mut dungeon = Dungeon::new(Course::new(maze, *start, vec![*end]));
    dungeon.carver = Some(carver);
    for &cave in hoards {
        let kind = Gem::ALL[dice.below(Gem::ALL.len())];
        let count = dice.within(1..=3) as u32;
        dungeon.bury(cave, Gems(Gem::ALL.map(|gem| if gem == kind { count } else { 0 })));
    }
    dungeon.torch = Some(dice.within(twist.torch()) as u32);
    Some(dungeon.with_pieces(pieces))
}

fn is_worth_playing(dungeon: &Dungeon, twist: Twist) -> bool {
    let all_treasure: u32 = dungeon.hoards().map(|(_, gems)| gems.worth()).sum();
    let unplayed = Playthrough::<Dungeon>::new(dungeon.clone());
    let greed = greedy_walk(dungeon, unplayed.end(), &Cancel::default()).map_or(0, |walk| walk.haul);
    let is_poor_beside = |score| 100 * greed <= MOST_GREED_PERCENT * score;
    let is_hard = |score, par| par >= LEAST_PAR && 2 * score >= all_treasure && is_poor_beside(score);
    shortest_walk(dungeon) >= MIN_WALK
        && !dungeon.has_treasure_behind_an_end()
        && is_poor_beside(all_treasure)
        && best(dungeon)
            .is_some_and(|best| is_hard(best.score, best.moves) && twist.matters_in(dungeon, best.score))
}
