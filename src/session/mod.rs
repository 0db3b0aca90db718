//! Playing, with no screen. The full screen and `--text` are both built on this.
//!
//! A [`Source`] opens a level as a [`Sitting`], and says what comes next. The sitting's [`Game`] takes a
//! [`Command`] and gives a [`Report`], and the sitting keeps what happened for the [`Player`].

mod adviser;
mod command;
pub mod daily;
pub mod descent;
mod game;
mod history;
pub mod ladder;
mod lesson;
mod look;
mod message;
mod old_path;
mod opening;
mod pack;
mod player;
pub mod sentences;
mod sitting;
mod solved_level;
mod source;

pub use adviser::Inquiry;
pub use command::{Command, Hint, Report};
pub use game::Game;
pub use history::{History, Run};
pub use look::{NoSuchThing, look};
pub use message::{FrontEnd, Message, Tone, describe, offer_of_a_walk, warning};
pub use opening::{CannotOpen, Ending, Opened};
pub use pack::{ListedLevel, Pack, PackItem, share_pack};
pub use player::{Player, SharedData};
pub use sitting::Sitting;
pub use solved_level::SolvedLevel;
pub use source::Source;
