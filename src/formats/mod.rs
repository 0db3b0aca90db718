//! Files to levels, and levels to text.
//!
//! Reading starts in `read`. A `picture` and rows in `brackets` go to their libraries. For any other file, `split`
//! sorts its lines and `recognise` finds the grid among them, and then the reader of the grid's notation is called:
//! `coin`, `dungeon`, `dragon`, `tile_maze`, `drawn`, `hex` or `moving_ai`. Writing starts in `write`.

mod codes;
mod error;
mod file_line;
mod grid_size;
mod import;
mod native;
mod text;

pub use codes::{
    BadLevelCode, REPLAY_LABEL, SHARE_LABEL, is_code_shaped, is_level_code_shaped, read_level_code,
    share_code, without_label, write_level_code,
};
pub use error::{ReadError, quoted};
pub use import::endpoints::ReadOptions;
pub use import::forms::tile_maze::write_tile_maze;
pub use import::read::{holds_only_a_level, read_level, read_level_bytes};
pub use native::dungeon::location_label;
pub use native::level::{draw, draw_path, write_level};
pub use text::{decode, printable};
