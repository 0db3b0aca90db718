//! What any game must offer, and what is built on that: playthroughs, hints, reviews and stars.

mod cancel;
mod moves;
mod playthrough;
mod review;
mod rules;
mod trail;
mod verdict;
mod walking;

pub use cancel::Cancel;
pub use moves::{MAX_MOVES, Move, to_letters};
pub use playthrough::{Playthrough, Refused};
pub use review::{Advice, Mistake, Price, Review, advise, review};
pub use rules::{GameState, Position, Rules, Status};
pub use trail::Trail;
pub use verdict::{Aim, Obstacle, Plan, Tally, Verdict};
pub use walking::{dash, walk};
