//! What any mode must offer, and what is built on that: history, undo, hints and review. Names no mode.

mod advice;
mod corridor;
mod history;
mod line;
mod moves;
mod review;
mod rules;
mod score;
mod verdict;

pub use advice::{Advice, advise};
pub use corridor::{corridor, is_fatal};
pub use history::{History, Run};
pub use line::{BadMove, Line};
pub use moves::{MAX_MOVES, Move, spell};
pub use review::{Mistake, Price, Review, review};
pub use rules::{Event, Foe, Outcome, Position, Refusal, Rules, State};
pub use score::{Aim, Tally};
pub use verdict::{Cancel, Plan, Verdict};
