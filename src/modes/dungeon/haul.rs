//! The player's haul, gem by gem. A state keeps only what it is worth.

use super::level::{Dungeon, Gems};
use super::turn::Event;
use crate::game::Playthrough;

/// The gems that the player found on the move that led to a turn, and all that they hold then.
pub fn gems_after(playthrough: &Playthrough<Dungeon>, turn: usize) -> (Gems, Gems) {
    let dungeon = playthrough.level();
    let position = playthrough.position(turn);
    if dungeon.pieces().thief.is_none() {
        return (dungeon.just_found(position.state.player, position.trail), dungeon.carried(position.trail));
    }
    // With a thief about, only what happened can tell who took what.
    let mut found = dungeon.treasure(dungeon.course().start);
    let mut held = vec![found];
    let mut sack = Vec::new();
    for turn in 1..=turn {
        found = Gems::default();
        for event in playthrough.events(turn) {
            match event {
                Event::TookGems { .. } => {
                    found = dungeon.treasure(playthrough.position(turn).state.player);
                    held.push(found);
                }
                Event::ThiefStole { cave, .. } => sack.push(dungeon.treasure(cave)),
                Event::CaughtThief { .. } => held.append(&mut sack),
                _ => {}
            }
        }
    }
    (found, held.into_iter().sum())
}
