//! An ID names the same level in every release. The catalog is the promise: add to it, and never change it.

use mazeward::formats::write_level;
use mazeward::modes::{Difficulty, LevelId, Mode};
use mazeward::store::{CampaignId, Fingerprint};

use crate::support::{assert_matches_file, best, path};

#[test]
fn every_id_in_the_catalog_makes_the_level_written_there() {
    let mut catalog = String::new();
    // Each release's lines follow those of the one before.
    let releases: [&[Difficulty]; 2] =
        [&[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard], &[Difficulty::Expert]];
    for (difficulties, mode) in releases.into_iter().flat_map(|release| Mode::ALL.map(|mode| (release, mode)))
    {
        for &difficulty in difficulties {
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
    assert_keeps_its_promise("tests/seed-catalog.txt", &catalog);
}

#[test]
fn every_campaign_id_names_the_grid_written_in_its_catalog() {
    let line = |id: CampaignId| {
        assert_eq!(id.to_string().parse(), Ok(id));
        format!("{id} {}\n", serde_json::to_string(&id.stage().fingerprint).unwrap())
    };
    let catalog: String = Mode::ALL.into_iter().flat_map(CampaignId::all).map(line).collect();
    assert_keeps_its_promise("tests/campaign-catalog.txt", &catalog);
}

#[track_caller]
fn assert_keeps_its_promise(file: &str, catalog: &str) {
    let expected = std::fs::read_to_string(path(file)).unwrap();
    let mut made = catalog.lines();
    for promised in expected.lines() {
        assert!(made.any(|line| line == promised), "{file} promises {promised}");
    }
    // Only once every promised line has been met may new ones be added.
    assert_matches_file(file, catalog);
}
