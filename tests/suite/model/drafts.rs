//! Drafts, and what the solvers say of them.

use mazeward::formats::write_level;
use mazeward::game::Cancel;
use mazeward::maze::{Dice, Direction, Grid};
use mazeward::modes::{Appraisal, Difficulty, Draft, Edit, LevelId, Measure, Mode};
use proptest::prelude::*;

use crate::support::{generated, level, seeded};

fn random_edit(draft: &Draft, dice: &mut Dice) -> Edit {
    let spot = draft.size().spot(dice.below(draft.size().area()));
    let brush = dice.below(draft.brushes().len());
    match dice.below(20) {
        0 => Edit::Resize(Grid::new(dice.within(1..=6), dice.within(1..=7))),
        1 => Edit::Erase(spot),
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

#[test]
fn only_pieces_that_change_nothing_are_idle() {
    let idle = |text| {
        let draft = Draft::of(&level(text)).unwrap();
        let pieces =
            draft.idle_pieces(&Appraisal::of(&draft.puzzle(), &Cancel::default()), &Cancel::default());
        pieces.iter().map(|piece| format!("{} {}", piece.name, piece.spot)).collect::<Vec<_>>()
    };
    assert_eq!(idle("PH.G.E\nXXXXXX\nD.C..F"), ["stalker 2,0", "cracked wall 2,2", "orb 2,5"]);
    assert_eq!(idle("K.H.E"), [""; 0]);
    assert_eq!(idle("H.K.E"), ["key 0,2"]);
}

#[test]
fn the_first_offer_is_as_deep_as_any_flip_and_each_is_what_it_claims() {
    let depth_of = |draft: &Draft| match draft.puzzle().measure(&Cancel::default()) {
        Measure::Depth(depth) => depth,
        other => panic!("{other:?}"),
    };
    for id in ["dragon-easy-1", "dragon-easy-2", "dragon-expert-3"] {
        let draft = Draft::of(&generated(id)).unwrap();
        let offers = draft.harder_drafts(&Cancel::default());
        for offer in &offers {
            let par = offer.draft.puzzle().solve(&Cancel::default()).best().map(|best| best.moves);
            assert_eq!((depth_of(&offer.draft), par), (Some(offer.depth), Some(offer.par)), "{id}");
        }
        let inner = (0..draft.size().area())
            .map(|cell| draft.size().spot(cell))
            .filter(|&spot| !draft.size().is_on_edge(spot));
        let flip = |spot| match draft.describe(spot).as_str() {
            "wall" => draft.edited(Edit::Erase(spot)).ok(),
            "floor" => draft.edited(Edit::Paint { spot, brush: 0 }).ok(),
            _ => None,
        };
        let deepest_flip = inner.filter_map(flip).filter_map(|flipped| depth_of(&flipped)).max();
        assert!(Some(offers[0].depth) >= deepest_flip.max(depth_of(&draft)), "{id}");
    }
}
