//! Descents that stand on a floor whose level a test knows.

use jiff::Timestamp;
use mazeward::modes::mountain::{Door, DoorKind, Mountain, Relic, Tier};
use mazeward::session::descent::Descent;
use mazeward::store::{FloorHelp, LevelText, Phase, SavedDescent, SavedFloor};

use super::level;

/// `EEESSW` clears it. Going south first spoils it, and `SSEE` is a win that is short of best.
pub const VAULT: &str = "S 20 30 40\n5 # # 50\n5 5 D 60";
pub const MOUNTAIN: Mountain = Mountain { tier: Tier::FIRST, seed: 7 };

/// At the start of a level, behind a door of rung 5. Each floor above was the same, and was flawless.
pub fn on_floor(floor: usize, kind: DoorKind, text: &str, thread: u32, relics: &[Relic]) -> SavedDescent {
    let level = level(text);
    let saved_floor = |number| SavedFloor {
        door: Door { floor: number, kind, mode: level.mode(), rung: 5.try_into().unwrap() },
        level: LevelText::of(&level),
        moves: String::new(),
        turn: 0,
        is_cleared: number < floor,
        help: FloorHelp::default(),
    };
    SavedDescent {
        number: 1,
        phase: Phase::Floor,
        thread,
        relics: relics.to_vec(),
        floors: (1..=floor).map(saved_floor).collect(),
        ..Descent::new(MOUNTAIN, Timestamp::UNIX_EPOCH).state().clone()
    }
}

pub fn in_the_vault(thread: u32, relics: &[Relic]) -> SavedDescent {
    on_floor(1, DoorKind::Gentle, VAULT, thread, relics)
}

/// As its file holds it.
pub fn file_of(descent: &SavedDescent) -> String {
    let mut object = serde_json::to_value(descent).unwrap();
    object["version"] = 1.into();
    object.to_string()
}
