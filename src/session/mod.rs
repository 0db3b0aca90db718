//! A game in progress, with no screen: a command goes in, and a report comes out.

mod adviser;
mod command;
mod game;
mod history;
pub mod introductions;
pub mod ladder;
mod lesson;
mod message;
mod next_level;
mod old_path;
mod player_data;
mod recorder;
pub mod sentences;
pub mod series;
mod solved_level;

pub use adviser::Inquiry;
pub use command::{Command, Hint, Report};
pub use game::Game;
pub use history::{History, Run};
pub use message::{FrontEnd, Message, Tone, describe, offer_of_a_walk, warning};
pub use next_level::NextLevel;
pub use player_data::PlayerData;
pub use recorder::{Origin, Recorder};
pub use solved_level::SolvedLevel;
