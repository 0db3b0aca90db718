//! The three games, and all that is written once over them.
//!
//! Each game has a folder. `common` is what the games are built from, `any` has the enums that hold whichever
//! game is in hand, `editing` is a level while it is drawn, and `mountain` lays out the Descent.

mod any;
pub mod coin;
mod common;
pub mod dragon;
pub mod dungeon;
mod editing;
pub mod mountain;
mod plain_maze;

pub use any::level::{Level, Measure, Puzzle};
pub use any::playthrough::{AnyPlaythrough, BadMove};
pub use any::recipe::Recipe;
pub use common::custom::{Custom, CustomError, CustomOption, Question};
pub use common::description::{Topic, spell};
pub use common::english;
pub use common::id::{BaseDifficulty, Difficulty, LevelId, short_seed};
pub use common::idea::{Idea, IdeaPlace};
pub use common::limits::BrokenLimit;
pub use common::mode::{LevelKind, Mode};
pub use common::narration::{News, NewsKind};
pub use common::outcome::{Outcome, Standing};
pub use common::piece::Piece;
pub use common::refusal::Refusal;
pub use common::words::{Words, move_name};
pub use editing::appraisal::Appraisal;
pub use editing::brush::{Brush, BrushLabel, Edit};
pub use editing::draft::{Draft, DraftPatch, TooLargeToEdit};
pub use editing::sheet::Rearrangement;
pub use editing::tuning::{CannotTune, Offer, Tuning, Wish};
