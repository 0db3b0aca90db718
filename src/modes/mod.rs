//! The three games, the enums over them, and the IDs that name their generated levels.

mod any_playthrough;
mod appraisal;
mod breed;
mod by_mode;
pub mod coin;
mod custom;
mod description;
mod difficulty;
mod draft;
pub mod dragon;
pub mod dungeon;
mod editing;
pub mod english;
mod features;
mod id;
mod level;
mod measure;
mod mode;
mod narration;
mod outcome;
mod recipe;
mod refusal;
mod sheet;
mod words;

pub use any_playthrough::AnyPlaythrough;
pub use custom::{Custom, CustomError, Knob, Question};
pub use difficulty::{Difficulty, Grade};
pub use id::{LevelId, short_seed};
pub use level::{Level, MAX_SOLVED_SIDE, Puzzle};
pub use measure::Measure;
pub use mode::Mode;
pub use narration::{Idea, News, NewsKind, Spectacle};
pub use outcome::{Outcome, Standing};
pub use recipe::Recipe;
pub use refusal::{AnyRefusal, BadMove};
pub use words::{Words, move_name};

pub use appraisal::{Appraisal, HarderDraft, IdlePiece};
pub use draft::{Draft, TooLargeToEdit};
pub use editing::{Brush, BrushLabel, Edit};
pub use sheet::MAX_DRAFT_SIDE;
