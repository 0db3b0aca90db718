//! That the checks on a rung's levels can fail, each for its own reason.

use std::fs;

use strum::VariantArray;

use crate::support::path;
use crate::support::rungs::Condition::{self, *};
use crate::support::rungs::missed_conditions;

/// Taking the nearer treasure turns the thief to the other, and he is caught there with 5 of 10.
const CAUGHT_WITH_HALF: &str = "\
0--0--0--S--0--0--0
   |  |  |
0  0--0--0--E  0  0

treasure: 0,1 1 0 0
treasure: 1,3 1 0 0
thief: 0,6
torch: 10";

/// The same, with 5 of 11.
const CAUGHT_WITH_LITTLE: &str = "\
0--0--0--S--0--0--0
   |  |  |
0  0--0--0--E  0  0

treasure: 0,1 1 0 0
treasure: 1,3 0 0 2
thief: 0,6
torch: 10";

/// The thief brings treasure that is too far for the torch, on his way to what the player leaves.
const PORTER: &str = "\
0--0--0--0--S--E
         |
0  0  0  0  0  0

treasure: 0,0 1 0 0
treasure: 1,3 1 0 0
thief: 0,1
torch: 9";

const SEVEN_HOARDS: &str = "\
0  0  0  0  0  0  0
|  |  |  |  |  |  |
S--0--0--0--0--0--E

treasure: 0,0 1 0 0
treasure: 0,1 1 0 0
treasure: 0,2 1 0 0
treasure: 0,3 1 0 0
treasure: 0,4 1 0 0
treasure: 0,5 1 0 0
treasure: 1,1 1 0 0
torch: 8";

/// A condition, a rung, and a level that misses it there.
#[rustfmt::skip]
const MISSES: &[(Condition, u32, &str)] = &[
    (ProvenWin,            1,  "1 3 0\nHXE"),
    (EffortWithinTheRung,  1,  "S 5 D"),
    (Sprites,              1,  "S 1 1 1 1 1 1 1 1 1 D"),
    (Sprites,              1,  "S--0--0--0--0--0--0--0--E"),
    (Sprites,              1,  "1 11 0\nH.........E"),

    (WallAllRound,         1,  "3 4 0\nXX.X\nXH.E\nXXXX"),
    (OneExit,              1,  "3 4 0\nXXEX\nXH.E\nXXXX"),
    (NoTimeLimit,          1,  "3 4 9\nXXXX\nXH.E\nXXXX"),
    (ShortEscape,          1,  "1 18 0\nH................E"),
    (Detour,               1,  "1 5 0\nK.H.E"),
    (Depth,                1,  "1 5 0\nK.H.E"),
    // The dragon moves in two turns of five.
    (LivelyWin,            1,  "3 6 0\nH....E\nXXXXXX\nD..XXX"),
    // It moves in ten turns of eighteen, but then rests for seven.
    (LivelyWin,            1,  "3 19 0\nH.................E\nXXXXXXXXXXXXXXXXXXX\nD..........XXXXXXXX"),
    // One dragon drives off the other on the third turn.
    (LivelyWin,            1,  "3 8 0\nH......E\nXXXXXXXX\nD.....DX"),
    (Twist,                7,  "1 5 0\nK.H.E"),
    // The dragon comes to a stand only once.
    (Stages,               3,  "3 7 0\nH.....E\nXXXXXXX\nD...XXX"),
    (NoSealedFloor,        1,  "1 4 0\nH.E."),
    (EveryTileMatters,     1,  "1 5 0\nH.EXD"),
    (EveryTileMatters,     1,  "1 3 0\nHFE"),
    (EveryTileMatters,     1,  "1 3 0\nHPE"),
    (EveryTileMatters,     1,  "1 3 0\nHOE"),
    (EveryTileMatters,     1,  "1 3 0\nGHE"),
    // Floor in its place would shorten the way, but a solid wall would do as well.
    (EveryTileMatters,     1,  "2 3 0\nHCE\n..."),

    (NoWrapping,           1,  "S--0--E--\n\ntorch: 3"),
    (Torch,                1,  "S--0--E"),
    (Thief,                1,  "S--0--E\n\ntorch: 3"),
    (ShortHaul,            1,  "S--0--0--0--0--0--0--0--0--0--0--E\n\ntorch: 11"),
    (HalfTheTreasure,      1,  "0--S--E\n\ntreasure: 0,0 1 0 0\ntorch: 2"),
    (TreasureLeft,         5,  "0--S--E\n\ntreasure: 0,0 1 0 0\ntorch: 3"),
    (TightTorch,           1,  "0--S--E\n\ntreasure: 0,0 1 0 0\ntorch: 5"),
    (EveryPieceMatters,    1,  "0--S--E\n\noil: 0,0 2\ntorch: 3"),
    (EveryPieceMatters,    1,  "0--S--E\n\nbridge: 0,1 E\ntorch: 3"),
    (EveryPieceMatters,    1,  "0--S--E\n\nthief: 0,0\ntorch: 3"),
    // He is caught with all the treasure, but on his usual way.
    (ThiefTurnedAndCaught, 1,  "0--0--S--E\n\ntreasure: 0,0 1 0 0\nthief: 0,1\ntorch: 5"),
    (ThiefTurnedAndCaught, 1,  CAUGHT_WITH_LITTLE),
    (Porter,               1,  "0--0--S--E\n\ntreasure: 0,0 1 0 0\nthief: 0,1\ntorch: 5"),
    (Bait,                 17, PORTER),
    (Snatch,               17, "0--0--S--E\n\ntreasure: 0,0 1 0 0\nthief: 0,1\ntorch: 5"),
    (FewBestRoutes,        1,  "0--0--S--E\n\ntorch: 7"),
    (FewHoards,            1,  SEVEN_HOARDS),
    (OneFlask,             1,  "0--S--E\n   |\n0  0  0\n\noil: 0,0 2\noil: 1,1 2\ntorch: 3"),

    (Robot,                1,  "S 5 D"),
    (FewPiles,             1,  "R S 5 5 5 5\nD 5 5 5 5 5\n# # # # # 5"),
    (NoPileOfOne,          1,  "S 1 D R"),
    (NoSmallChange,        1,  "S 5 #\n. D R"),
    (NoPayUnasked,         1,  "S . D # R"),
    (NoPayUnasked,         1,  "S . D R\n\nrobot: helper"),
    (RichBag,              1,  "S 25 10 D # R 10"),
    (OneWayToSteer,        1,  "R . .\n. S .\n. . D"),
    (LongSteering,         1,  "S . . . . . D\nR . . . . . ."),
    (DoubledBag,           1,  "S x2 . . D # R 10"),
    (NearMisses,           1,  "S . . D # R 10"),
];

/// Levels just on the right side of a condition that one above misses.
#[rustfmt::skip]
const NARROW_PASSES: &[(Condition, u32, &str)] = &[
    (Sprites,              1,  "S 1 1 1 1 1 1 1 1 D"),
    (Sprites,              1,  "1 10 0\nH........E"),
    (ShortEscape,          1,  "1 17 0\nH...............E"),
    (LivelyWin,            1,  "3 7 0\nH.....E\nXXXXXXX\nD...XXX"),
    (LivelyWin,            1,  "3 18 0\nH................E\nXXXXXXXXXXXXXXXXXX\nD..........XXXXXXX"),
    (LivelyWin,            1,  "3 8 0\nH......E\nXXXXXXXX\nD......D"),
    (ShortHaul,            2,  "S--0--0--0--0--0--0--0--0--0--0--E\n\ntorch: 11"),
    (TreasureLeft,         4,  "0--S--E\n\ntreasure: 0,0 1 0 0\ntorch: 3"),
    (TightTorch,           1,  "0--S--E\n\ntreasure: 0,0 1 0 0\ntorch: 4"),
    (ThiefTurnedAndCaught, 1,  CAUGHT_WITH_HALF),
    (Porter,               1,  PORTER),
    (Stages,               2,  "3 7 0\nH.....E\nXXXXXXX\nD...XXX"),
    (Bait,                 18, PORTER),
    (Snatch,               18, "0--0--S--E\n\ntreasure: 0,0 1 0 0\nthief: 0,1\ntorch: 5"),
    (FewBestRoutes,        1,  "0--0--S--E\n\ntorch: 5"),
    (Twist,                8,  "1 5 0\nK.H.E"),
    (FewPiles,             1,  "R S 5 5 5 5\nD 5 5 5 5 5"),
    (NoSmallChange,        1,  "S 10 #\n. D R"),
    (NoPayUnasked,         1,  "S . D R"),
    (RichBag,              1,  "S 25 5 D # R 10"),
    (DoubledBag,           1,  "S . . x2 D # R 10"),
];

#[test]
fn every_condition_has_a_level_that_is_reported_for_missing_it() {
    for &(condition, rung, text) in MISSES {
        assert!(missed_conditions(text, rung).contains(&condition), "{condition:?}:\n{text}");
    }
    for condition in Condition::VARIANTS {
        assert!(MISSES.iter().any(|(missed, ..)| missed == condition), "{condition:?}");
    }
}

#[test]
fn a_level_that_only_just_meets_a_condition_is_not_reported_for_it() {
    for &(condition, rung, text) in NARROW_PASSES {
        let missed = missed_conditions(text, rung);
        assert!(!missed.contains(&condition) && missed != [ProvenWin], "{condition:?}:\n{text}");
    }
}

#[test]
fn each_example_meets_the_conditions_of_its_own_rung_but_not_of_the_one_below() {
    let files: Vec<_> =
        path("tests/cases/ladder").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 10);
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let name = file.file_stem().unwrap().to_str().unwrap();
        let rung = name.split_once('-').unwrap().1.parse().unwrap();
        assert_eq!(missed_conditions(&text, rung), [], "{name}");
        assert!(missed_conditions(&text, rung - 1).contains(&EffortWithinTheRung), "{name}");
    }
}
