//! What any game must offer, and what is built on that: playthroughs, hints, reviews, stars and the ladder.

mod cancel;
mod climb;
mod effort;
mod judge;
mod moves;
mod playthrough;
mod review;
mod rules;
mod rung;
mod trail;
mod verdict;
mod walking;

pub use cancel::Cancel;
pub use climb::{Cores, Mix, climb};
pub use effort::{HopefulView, MOST_EFFORT, Tried, effort};
pub use judge::Judge;
pub use moves::{MAX_MOVES, Move, to_letters};
pub use playthrough::{Playthrough, Refused};
pub use review::{Advice, Mistake, Price, Review, advise, review};
pub use rules::{GameState, Position, Rules, Status};
pub use rung::{NoSuchRung, Rung};
pub use trail::Trail;
pub use verdict::{Aim, Obstacle, Plan, Tally, Verdict};
pub use walking::{dash, walk};
