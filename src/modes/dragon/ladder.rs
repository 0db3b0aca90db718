//! Dragon mazes for the ladder: what each rung is made of, and how one is changed.

use super::conditions::{LAST_SMALL_RUNG, judge_maze};
use super::generate::sketch::Sketch;
use super::tile::Tile;
use crate::game::{Judge, Mix, Rung};
use crate::maze::{Dice, Grid};
use crate::modes::common::custom::Breed::{self, Hunter, Stalker, Swift};

/// What a maze may have besides one dragon and the key.
#[derive(Clone, Copy)]
enum Twist {
    Rival,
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
        use Twist::{CrackedWall, Gates, Orb, Rival};
        let sizes: &[_] = match rung.number() {
            ..=1 => &[(6, 7), (6, 8), (7, 7)],
            2..=5 => &[(6, 8), (7, 7), (7, 8)],
            6..=7 => &[(7, 7), (7, 8), (8, 8)],
            8 => &[(7, 9), (8, 8), (8, 9)],
            9..=10 => &[(7, 10), (8, 9), (8, 10)],
            11..=14 => &[(8, 10), (8, 11), (9, 10)],
            15..=17 => &[(8, 11), (9, 10), (9, 11)],
            18.. => &[(9, 10), (9, 11)],
        };
        // In a small maze an orb or a cracked wall is used without a thought, and a rival on top of two pieces is toil.
        let (twist_count, choice): (_, &[_]) = match rung.number() {
            ..=LAST_SMALL_RUNG => (1, &[Rival, Rival, Gates, Gates, Gates]),
            8 => (1, &[Rival, Orb, CrackedWall, Gates]),
            9..=10 => (dice.within(1..=2), &[Rival, Orb, CrackedWall, Gates]),
            11..=14 => (2, &[Rival, Orb, CrackedWall, Gates]),
            15.. if dice.below(3) == 0 => (2, &[Rival, Orb, CrackedWall]),
            15.. => (3, &[Orb, CrackedWall, Gates]),
        };
        let is_small = rung.number() <= LAST_SMALL_RUNG;
        // In a small maze a hunter can only be led round a loop, which is always the same idea. And a swift dragon
        // with no slower one beside it hardly ever lets the hero turn back often enough.
        let mut breeds =
            vec![if is_small { Stalker } else { dice.pick(&[Stalker, Stalker, Stalker, Hunter]) }];
        let mut pieces = vec![Tile::Key];
        for twist in dice.draw(&mut choice.to_vec(), twist_count) {
            match twist {
                Rival if is_small => breeds.insert(0, Swift),
                Rival => breeds.insert(dice.below(2), dice.pick(&[Stalker, Swift])),
                Orb => pieces.push(Tile::Orb),
                CrackedWall => pieces.push(Tile::CrackedWall),
                Gates if is_small => pieces.extend([Tile::Plate, Tile::ShutGate]),
                Gates => {
                    pieces.extend([Tile::Plate, dice.pick(&[Tile::ShutGate, Tile::ShutGate, Tile::OpenGate])])
                }
            }
        }
        let (rows, cols) = dice.pick(sizes);
        let forbids_fights = (8..15).contains(&rung.number()) && breeds.len() == 2 && dice.below(3) == 0;
        Self { grid: Grid::new(rows, cols), breeds, pieces, forbids_fights }
    }

    fn patience(&self) -> u64 {
        180
    }

    fn sketch(&self, dice: &mut Dice) -> Option<Sketch> {
        Sketch::scatter(self.grid, &self.pieces, &self.breeds, dice)
            .without_pockets()
            .filter(Sketch::fills_its_grid)
    }

    fn changed(&self, sketch: &Sketch, dice: &mut Dice) -> Option<Sketch> {
        // Most walls make no difference, so moving a piece gains more often.
        let changed = if dice.below(3) == 0 { sketch.nudged(dice) } else { sketch.with_a_piece_moved(dice) };
        changed.without_pockets().filter(Sketch::fills_its_grid)
    }

    fn judge(&self, sketch: &Sketch, judge: &mut Judge) -> Option<()> {
        judge_maze(&sketch.build(), self.forbids_fights, judge)
    }
}
