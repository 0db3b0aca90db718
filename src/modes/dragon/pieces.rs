//! The dragon maze's table of pieces.

use crate::modes::common::piece::Piece;

/// The most basic first.
pub const ALL: [&Piece; 15] = [
    &HERO, &WALL, &FLOOR, &EXIT, &KEY, &DRAGON, &STALKER, &SWIFT, &HUNTER, &RIVAL, &ORB, &CRACK, &PLATE,
    &SHUT_GATE, &OPEN_GATE,
];

pub const HERO: Piece =
    Piece::new("hero", "H", "hero", "Hero").at_most(1, "a second hero H: a level may have only one");
pub const WALL: Piece = Piece::new("wall", "X", "wall", "Wall");
pub const FLOOR: Piece = Piece::new("floor", ".", "floor", "Floor");
pub const EXIT: Piece = Piece::new("exit", "E", "exit", "Exit");
pub const KEY: Piece = Piece::new("key", "K", "key", "Key")
    .introduced_by("The key unlocks the exit. Take it, and get out without being eaten.")
    .at_most(1, "a second key K: a level may have only one");

pub const DRAGON: Piece = Piece::new("dragon", "D", "dragon", "Dragon")
    .with_rule("Each dragon moves after each of your turns, and eats you if you meet.")
    .with_fine_print(
        "Of its possible steps, it takes the one with the shortest walk to you. \
         On a tie it prefers north, then south, west and east.",
    )
    .at_most(3, "a fourth dragon D: a level is limited to three (3)");
pub const STALKER: Piece = Piece::new("stalker", "", "stalker", "Stalker")
    .introduced_by("A stalker steps only toward you, so it gets stuck behind walls.");
pub const SWIFT: Piece = Piece::new("swift", "", "swift", "Swift")
    .introduced_by("A swift takes two steps a turn, but only toward you: walls stop it.");
pub const HUNTER: Piece = Piece::new("hunter", "", "hunter", "Hunter")
    .introduced_by("A hunter always takes the shortest way. Lead it round a loop.");
/// Any dragon but the first.
pub const RIVAL: Piece = Piece::new("rivals", "", "rival", "Rival")
    .introduced_by("A dragon that walks into a rival drives it off. It never comes back.");

// A state has one byte for the orbs that are taken, and one for the walls that are smashed.
pub const ORB: Piece = Piece::new("orb", "F", "orb", "Orb")
    .introduced_by("An orb freezes dragons for this turn and two more. Do not step on them.")
    .at_most(4, "a maze with a dragon is limited to four (4) orbs");
pub const CRACK: Piece = Piece::new("cracked-wall", "C", "cracked wall", "Crack")
    .introduced_by("Only a dragon can smash a cracked wall. It is then dazed for two turns.")
    .at_most(8, "a ninth cracked wall C: a level is limited to eight (8)");

pub const PLATE: Piece = Piece::new("plate", "P", "plate", "Plate")
    .introduced_by("Whoever steps on a plate swaps the gates. Shut ones open, and open ones shut.")
    .with_fine_print("If a gate shuts on you, nothing can get at you there.");
pub const SHUT_GATE: Piece = Piece::new("shut-gate", "G", "shut gate", "Gate");
pub const OPEN_GATE: Piece = Piece::new("open-gate", "O", "open gate", "Open");
