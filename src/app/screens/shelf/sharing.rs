//! A level or a pack of the shelf, as text to send. Files are read here, so this runs on another thread.

use std::path::Path;

use crate::app::input::typed_path::file_stem;
use crate::app::navigation::destination::Shareable;
use crate::formats::write_level_code;
use crate::game::Cancel;
use crate::store::{LevelFile, folder_title, share_pack};

pub(super) struct Sharing {
    pub text: Shareable,
    /// The name of each thing in a pack that is not a level.
    pub left_out: Vec<String>,
}

impl Sharing {
    pub fn of_level(file: &LevelFile) -> Result<Self, String> {
        let level = file.open().map_err(|error| error.cause())?;
        let text = write_level_code(&level).map_err(|error| error.to_string())?;
        let text = Shareable { name: "level", text, file_stem: file_stem(&level.title()) };
        Ok(Self { text, left_out: Vec::new() })
    }

    pub fn of_pack(path: &Path, cancel: &Cancel) -> Result<Self, String> {
        let shared = share_pack(path, cancel).map_err(|error| error.to_string())?;
        let text = Shareable { name: "pack", text: shared.text, file_stem: file_stem(&folder_title(path)) };
        Ok(Self { text, left_out: shared.left_out })
    }
}
