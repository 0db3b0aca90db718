//! Files to levels, and levels to text.
//!
//! Reading starts in `read`. A `picture` and rows in `brackets` go to their libraries. For any other file, `split`
//! sorts its lines and `recognise` finds the grid among them, and then the reader of the grid's notation is called:
//! `coin`, `dungeon`, `dragon`, `tile_maze`, `drawn`, `hex` or `moving_ai`. Writing starts in `write`.

mod brackets;
mod coin;
mod digits;
mod dragon;
mod drawn;
mod dungeon;
mod dungeon_pieces;
mod endpoints;
mod error;
mod file_line;
mod file_sections;
mod grid_size;
mod hex;
mod level_code;
mod level_settings;
mod marks;
mod moving_ai;
mod notation;
mod options;
mod picture;
mod read;
mod recognise;
mod row_ranges;
mod share_code;
mod size_line;
mod solved;
mod split;
mod strokes;
mod text;
mod tile_maze;
mod tile_rows;
mod unknown_wall;
mod walls;
mod write;

pub use dungeon::location_label;
pub use error::{ReadError, quoted};
pub use level_code::{BadLevelCode, is_level_code_shaped, read_level_code, write_level_code};
pub use options::ReadOptions;
pub use read::{holds_only_a_level, read_level, read_level_bytes};
pub use share_code::{REPLAY_LABEL, SHARE_LABEL, is_code_shaped, share_code, without_label};
pub use text::{decode, printable};
pub use tile_maze::write_tile_maze;
pub use write::{draw, draw_path, write_level};
