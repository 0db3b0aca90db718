//! The coin maze's table of pieces.

use crate::modes::common::piece::Piece;

/// The most basic first.
pub const ALL: [&Piece; 4] = [&START, &GOAL, &BLOCK, &PILE];

pub const START: Piece = Piece::new("start", "S", "start", "Start");
pub const GOAL: Piece = Piece::new("goal", "D", "goal", "Goal").with_rule("Entering the goal ends the game.");
pub const BLOCK: Piece = Piece::new("block", "#", "block", "Block");
pub const PILE: Piece =
    Piece::new("pile", "", "pile", "Coins").with_rule("A number is a pile of that many coins.");
