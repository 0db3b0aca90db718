//! Drafts, and what the solvers say of them.

use mazeward::formats::write_level;
use mazeward::game::{Cancel, Cores, Rung};
use mazeward::maze::route::Finder;
use mazeward::maze::{Dice, Direction, Grid};
use mazeward::modes::{
    Appraisal, CannotTune, Difficulty, Draft, Edit, Level, LevelId, Mode, Puzzle, Rearrangement, Tuning, Wish,
};
use proptest::prelude::*;

use crate::support::levels::{any_puzzle, open_coin_maze};
use crate::support::{generated, level, seeded};

fn random_edit(draft: &Draft, dice: &mut Dice) -> Edit {
    let spot = draft.size().spot(dice.below(draft.size().area()));
    let brush = dice.below(draft.brushes().len());
    match dice.below(20) {
        0 => Edit::Resize(Grid::new(dice.within(1..=6), dice.within(1..=7))),
        1 => Edit::Erase(spot),
        5 => Edit::Rearrange(dice.pick(&[
            Rearrangement::LeftToRight,
            Rearrangement::TurnClockwise,
            Rearrangement::Shift(Direction::North),
        ])),
        2..=4 => Edit::Adjust { spot, brush, by: dice.below(21) as i32 - 10 },
        _ if draft.brushes()[brush].joins => Edit::Join { spot, way: Direction::ALL[dice.below(4)], brush },
        _ => Edit::Paint { spot, brush },
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_is_drawn_is_saved_as_the_same_level(seed: u64, mode in 0..3_usize) {
        let dice = &mut Dice::new(seed);
        let mut draft = Draft::blank(Mode::ALL[mode]);
        draft.limit = (mode > 0).then_some(9);
        for _ in 0..120 {
            draft = draft.edited(random_edit(&draft, dice)).unwrap_or(draft);
            if let Ok(drawn) = draft.level() {
                prop_assert_eq!(&Draft::of(&level(&write_level(&drawn))).unwrap(), &draft);
            }
        }
    }
}

#[test]
fn a_copy_of_any_generated_level_is_that_level() {
    for (mode, difficulty) in Mode::ALL.into_iter().flat_map(|mode| Difficulty::ALL.map(|it| (mode, it))) {
        for seed in 0..3 {
            let original = LevelId { mode, difficulty, seed }.level();
            assert_eq!(Draft::of(&original).unwrap().puzzle(), original.puzzle);
        }
    }
}

fn remarks(level: &Level) -> Vec<String> {
    let draft = Draft::of(level).unwrap();
    draft.remarks(&Appraisal::of(&draft.puzzle(), &Cancel::default()), &Cancel::default())
}

#[test]
fn only_pieces_that_change_nothing_are_said_to_make_no_difference() {
    let idle = |text| {
        let remarks = remarks(&level(text));
        Vec::from_iter(
            remarks
                .iter()
                .filter_map(|remark| Some(remark.strip_suffix(" makes no difference.")?.to_owned())),
        )
    };
    assert_eq!(
        idle("PH.G.E\nXXXXXX\nD.C..F"),
        ["The stalker at 2,0", "The cracked wall at 2,2", "The orb at 2,5"]
    );
    assert_eq!(idle("K.H.E"), [""; 0]);
    assert_eq!(idle("H.K.E"), ["The key at 0,2"]);
}

#[test]
fn a_piece_that_changes_the_rung_or_any_measure_is_never_said_to_make_no_difference() {
    let cancel = &Cancel::default();
    let dice = &mut Dice::new(1);
    let shown = |draft: &Draft| {
        let Appraisal { verdict, measure, effort } = Appraisal::of(&draft.puzzle(), cancel);
        (verdict.best(), measure, effort.map(Rung::of_effort))
    };
    let mut idle_dragons = 0;
    for _ in 0..300 {
        let level = Level::new(any_puzzle(Mode::Dragon, dice));
        let Puzzle::Dragon(maze) = &level.puzzle else { unreachable!() };
        let draft = Draft::of(&level).unwrap();
        let remarks = remarks(&level);
        for spot in maze.dragons().iter().map(|dragon| maze.course().grid().spot(dragon.start)) {
            if remarks.iter().any(|it| it.ends_with(&format!(" at {spot} makes no difference."))) {
                assert_eq!(shown(&draft.edited(Edit::Erase(spot)).unwrap()), shown(&draft));
                idle_dragons += 1;
            }
        }
    }
    assert!(idle_dragons > 10, "{idle_dragons}");
}

#[test]
fn a_dragon_that_eats_straight_walks_matters_and_the_way_out_is_not_called_straight() {
    let on_rung_9 = "\
XXXXXXXXXXXXX
XH..........X
X..X..X...D.X
X..X..X.....X
X..XXXX..X..X
X........X..X
X.....XXXX..X
X.........K.E
XXXXXXXXXXXXX";
    // Here the rung, too, is the same without it.
    let on_rung_1 = "H...D\n.XXX.\n....E";
    for text in [on_rung_9, on_rung_1] {
        let remarks = remarks(&level(text));
        assert!(
            !remarks.iter().any(|it| it.contains("stalker") || it.contains("straight out")),
            "{remarks:#?}"
        );
        assert!(remarks.iter().any(|it| it == "Par is within a turn of the shortest walk."), "{remarks:#?}");
    }
}

#[test]
fn the_remarks_name_the_conditions_that_a_level_misses() {
    let cases = [
        (
            "XXXXXXXXXXXX\nXH.........E\nXXXXXXXXXXXX\nXDXXXXXXXXXX\nXXXXXXXXXXXX",
            "No dragon moves in the last 10 turns.",
        ),
        ("H..E\nXXXX\nD...", "The outer wall has a gap."),
        ("H..E\nXXXX\nD...", "You can walk straight out."),
        ("H..E", "It has no dragon."),
        ("S 1\n1 D", "More than one path is best."),
        ("S 5 D", "Best leaves 0 piles, and its rung asks for 1 to 4."),
        ("S 1 D\n# 5 #", "Some piles lie on no path to D."),
        ("S 5 D R\n\nrobot: helper", "The helper pays if you leave it alone."),
        ("S 5 # R\n. D . .", "A win can be short of best by less than 10."),
        ("S 5 x2 D", "Best just takes the doublers last."),
        ("S--0--E\n   |\n0  0  0\n\ntreasure: 1,1 1 0 0", "It has no thief."),
        ("0--S--E\n\ntreasure: 0,0 1 0 0\ntorch: 2", "Best is less than half of the treasure."),
        (
            "S--0--E\n   |\n0  0  0\n\ntreasure: 1,1 1 0 0\ntorch: 9",
            "Two moves less of torch would not lower best.",
        ),
    ];
    for (text, remark) in cases {
        let remarks = remarks(&level(text));
        assert!(remarks.iter().any(|it| it == remark), "{text}\n{remarks:#?}");
    }
}

#[test]
fn a_level_of_the_ladder_misses_no_condition() {
    for (mode, rung) in Mode::ALL.into_iter().flat_map(|mode| [1, 5, 9, 12].map(|rung| (mode, rung))) {
        let cancel = &Cancel::default();
        let puzzle = mode.climb_to(rung.try_into().unwrap(), 1, Cores::All, cancel).unwrap();
        assert_eq!(
            puzzle.faults(Appraisal::of(&puzzle, cancel).effort.unwrap(), cancel),
            [""; 0],
            "{mode:?} {rung}"
        );
    }
}

#[test]
fn each_offer_is_harder_or_easier_as_it_claims_in_every_game() {
    let cancel = &Cancel::default();
    for (id, wish) in ["dragon-easy-1", "dungeon-expert-4", "coin-easy-2"]
        .into_iter()
        .flat_map(|id| [(id, Wish::Harder), (id, Wish::Easier)])
    {
        let tuning = Tuning::new(wish, Draft::of(&generated(id)).unwrap(), cancel).unwrap();
        let offers =
            tuning.shortlist(&tuning.offers_among(&tuning.tweaks[..tuning.tweaks.len().min(250)], cancel));
        assert!(!offers.is_empty(), "{id}");
        for offer in &offers {
            let appraisal = Appraisal::of(&tuning.draft_with(offer).level().unwrap().puzzle, cancel);
            assert_eq!(
                (appraisal.effort, appraisal.verdict.best().unwrap().moves),
                (Some(offer.effort), offer.par),
                "{id}"
            );
            assert_eq!(Some(offer.effort) > tuning.effort, wish == Wish::Harder, "{id}");
            assert_ne!(Some(offer.effort), tuning.effort);
        }
    }
}

#[test]
fn a_level_that_cannot_be_won_is_made_easier_by_whatever_opens_a_way() {
    let cancel = &Cancel::default();
    let draft = Draft::of(&level("XXXXX\nXHX.E\nXXXXX")).unwrap();
    assert!(matches!(Tuning::new(Wish::Harder, draft.clone(), cancel), Err(CannotTune::NoWin)));
    let tuning = Tuning::new(Wish::Easier, draft, cancel).unwrap();
    assert!(
        tuning.offers_among(&tuning.tweaks, cancel).iter().any(|offer| offer.tweak.words == "Floor at 1,2")
    );
}

#[test]
fn a_level_is_flipped_turned_and_shifted_with_all_its_pieces_and_passages() {
    let after = |text, how| {
        write_level(&Draft::of(&level(text)).unwrap().edited(Edit::Rearrange(how)).unwrap().level().unwrap())
    };
    assert_eq!(after("HK.\nXXE", Rearrangement::LeftToRight), "2 3 0\n.KH\nEXX\n");
    assert_eq!(after("HK.\nXXE", Rearrangement::UpsideDown), "2 3 0\nXXE\nHK.\n");
    assert_eq!(after("HK.\nXXE", Rearrangement::TurnClockwise), "3 2 0\nXH\nXK\nE.\n");
    assert_eq!(after("HK.\nXXE", Rearrangement::Shift(Direction::East)), "2 3 0\n.HK\nEXX\n");
    // With no dragon and no thief, no tie of directions can change the best.
    for id in ["dungeon-hard-1", "dungeon-expert-3", "dungeon-expert-4", "coin-easy-1"] {
        let draft = Draft::of(&generated(id)).unwrap();
        let best = |draft: &Draft| draft.puzzle().solve(&Cancel::default()).best();
        for (how, round_trip) in [
            (Rearrangement::LeftToRight, 2),
            (Rearrangement::UpsideDown, 2),
            (Rearrangement::TurnClockwise, 4),
        ] {
            let drafts = Vec::from_iter(
                std::iter::successors(Some(draft.clone()), |it| it.edited(Edit::Rearrange(how)).ok()).take(5),
            );
            assert!(
                drafts[1] != draft && drafts[round_trip] == draft && best(&drafts[1]) == best(&draft),
                "{id} {how:?}"
            );
        }
    }
}

#[test]
fn a_cancelled_search_of_the_largest_coin_maze_takes_not_one_detour() {
    let maze = Level::new(open_coin_maze(64, 64)).puzzle;
    let cancel = Cancel::default();
    cancel.request();
    let found = maze.solve(&cancel).plan().unwrap().moves.clone();
    assert!(Finder::ALL.into_iter().any(|finder| maze.route(finder).unwrap().moves == found));
}
