//! The dungeon's table of pieces.

use crate::modes::common::piece::Piece;

/// The most basic first.
pub const ALL: [&Piece; 8] = [&START, &END, &GEMS, &WRAP, &TORCH, &THIEF, &OIL, &BRIDGE];

pub const START: Piece = Piece::new("start", "S", "start", "Start");
pub const END: Piece =
    Piece::new("end", "E", "End", "End").with_rule("Entering the End ends the game, so go there last.");
pub const GEMS: Piece = Piece::new("gems", "$", "gems", "Gems")
    .with_rule("Entering a cave takes its gems. Their number is what they are worth.");
pub const WRAP: Piece = Piece::new("wrap", "", "wrapping passage", "Wraps")
    .with_rule("A wrapping passage leaves the map, and comes in at the opposite edge.");
pub const TORCH: Piece = Piece::new("torch", "", "torch", "Torch")
    .introduced_by("Carry all you can to the End. Each move burns some of your torch.")
    .with_fine_print("Arriving on its last move still wins.");

pub const THIEF: Piece = Piece::new("thief", "T", "thief", "Thief")
    .introduced_by("Meet the thief, and his sack is yours. He steps toward the nearest treasure.")
    .with_fine_print(
        "On a tie he prefers north, then south, west and east. He moves after you, and never enters the End. \
         Swapping places is meeting. With nothing left to take, his next move is to leave with his sack.",
    );
pub const OIL: Piece = Piece::new("flask", "!", "oil", "Oil")
    .introduced_by("A flask of oil adds its number to your torch.")
    .at_most(4, "a dungeon is limited to four (4) flasks of oil");
pub const BRIDGE: Piece = Piece::new("bridge", "", "bridge", "Bridge")
    .introduced_by("A rope bridge falls once you have crossed it. The thief never uses one.")
    .at_most(8, "a dungeon is limited to eight (8) bridges");
