//! What any game must offer, and what is built on that: playthroughs, hints, reviews and stars.

mod advice;
mod cancel;
mod dash;
mod moves;
mod playthrough;
mod review;
mod rules;
mod score;
mod trail;
mod verdict;
mod walk;

pub use advice::{Advice, advise};
pub use cancel::Cancel;
pub use dash::dash;
pub use moves::{MAX_MOVES, Move, to_letters};
pub use playthrough::{Playthrough, Refused};
pub use review::{Mistake, Price, Review, review};
pub use rules::{GameState, Position, Rules, Status};
pub use score::{Aim, Tally};
pub use trail::Trail;
pub use verdict::{Obstacle, Plan, Verdict};
pub use walk::walk;
