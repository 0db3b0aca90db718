//! Text to level and back.
//!
//! Reading starts in `read`. It has `split` sort the file's lines and `recognise` find the grid among them,
//! then calls the reader for the grid's notation: `coin`, `dungeon`, `dragon`, `tile_maze`, `micromouse` or
//! `moving_ai`. Writing starts in `write`, and uses only the first three.

mod coin;
mod dragon;
mod dungeon;
mod dungeon_pieces;
mod endpoints;
mod error;
mod file_line;
mod file_sections;
mod grid_size;
mod level_code;
mod level_settings;
mod micromouse;
mod moving_ai;
mod notation;
mod options;
mod read;
mod recognise;
mod row_ranges;
mod share_code;
mod size_line;
mod split;
mod text;
mod tile_maze;
mod tile_rows;
mod write;

pub use dungeon::location_label;
pub use error::{ReadError, quoted};
pub use options::ReadOptions;
pub use read::{holds_only_a_level, read_level};
pub use share_code::{REPLAY_LABEL, SHARE_LABEL, is_code_shaped, share_code, without_label};
pub use text::{decode, printable};
pub use write::{draw, draw_path, write_level};

pub use level_code::{BadLevelCode, is_level_code_shaped, read_level_code, write_level_code};
