//! Files to levels, and levels to text.
//!
//! `native` writes a level and reads back exactly that, for everything that the game stores or shares. `codes` packs
//! such a text into one word, and `pack_text` lists such words. `import` guesses at the form of a file from outside.
//! `worksheet` draws a level for print.

mod codes;
mod error;
mod import;
mod lines;
mod native;
mod pack_text;
mod text;
mod worksheet;

pub use codes::{
    BadLevelCode, REPLAY_LABEL, SHARE_LABEL, TooLargeForACode, is_code_shaped, is_level_code_shaped,
    read_level_code, without_label, write_level_code,
};
pub use error::{ReadError, quoted};
pub use import::endpoints::ReadOptions;
pub use import::read::{import_bytes, import_text};
pub use import::wall_letters::{BadWallLetters, WallLetters};
pub use native::dragon::write_tile_maze;
pub use native::dungeon::location_label;
pub use native::level::{draw, draw_path, read_level, write_level};
pub use pack_text::{MAX_PACK_BYTES, PackEntry, PackText, PackTooLarge, write_pack};
pub use text::{decode, printable};
pub use worksheet::{Finding, write_sheet, write_worksheet};
