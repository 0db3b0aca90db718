//! The coin maze's table of pieces.

use crate::modes::common::piece::Piece;

/// The most basic first.
pub const ALL: [&Piece; 8] = [&START, &GOAL, &BLOCK, &EMPTY, &PILE, &RUNAWAY, &HELPER, &DOUBLER];

pub const START: Piece = Piece::new("start", "S", "start", "Start");
pub const GOAL: Piece = Piece::new("goal", "D", "goal", "Goal").with_rule("Entering the goal ends the game.");
pub const BLOCK: Piece = Piece::new("block", "#", "block", "Block");
pub const EMPTY: Piece = Piece::new("floor", ".", "empty", "Empty");
pub const PILE: Piece =
    Piece::new("pile", "", "pile", "Coins").with_rule("A number is a pile of that many coins.");
pub const DOUBLER: Piece = Piece::new("doubler", "x2", "doubler", "Doubler")
    .introduced_by("A doubler doubles the coins that you hold, with any bag you have won.")
    .at_most(3, "a coin maze is limited to three (3) doublers");

const ONE_ROBOT: &str = "a second robot R: a coin maze may have only one robot";
const ROBOTS_WAY: &str =
    "It steps after you, to the first free cell of south, east, north and west. Its path is a wall.";

pub const RUNAWAY: Piece = Piece::new("runaway", "R", "runaway", "Runaway")
    .introduced_by("Corner the runaway, and its coins are yours.")
    .with_fine_print(ROBOTS_WAY)
    .at_most(1, ONE_ROBOT);
pub const HELPER: Piece = Piece::new("helper", "R", "helper", "Helper")
    .introduced_by("Steer the helper to the goal before you get there, and its coins are yours.")
    .with_fine_print(ROBOTS_WAY)
    .at_most(1, ONE_ROBOT);
