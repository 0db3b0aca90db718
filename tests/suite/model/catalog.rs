//! An ID names the same level in every release. The catalog is the promise: add to it, and never change it.

use mazeward::formats::write_level;
use mazeward::modes::{Difficulty, LevelId, Mode};
use mazeward::store::Fingerprint;

use crate::support::{best, path};

#[test]
fn every_id_in_the_catalog_makes_the_level_written_there() {
    let mut catalog = String::new();
    for mode in Mode::ALL {
        for difficulty in Difficulty::ALL {
            for seed in [7, 0, 1, 2, 3, 20_261_225, 1 << 32, u64::MAX] {
                let id = LevelId { mode, difficulty, seed };
                let level = id.level();
                let (fingerprint, best) =
                    (serde_json::to_string(&Fingerprint::of(&level.puzzle)).unwrap(), best(&level).tally);
                // Equally rich coin paths may differ in length, and a solver is free to find any of them.
                let par = if mode == Mode::Coin { String::new() } else { format!(" par {}", best.moves) };
                let whole = if seed == 7 { format!("\n{}\n", write_level(&level)) } else { String::new() };
                catalog += &format!("{whole}{id} {fingerprint} best {}{par}\n", best.score);
            }
        }
    }
    let expected = std::fs::read_to_string(path("tests/seed-catalog.txt")).unwrap();
    expected.lines().zip(catalog.lines()).for_each(|(promised, made)| assert_eq!(promised, made));
    assert_eq!(expected.len(), catalog.len());
}
