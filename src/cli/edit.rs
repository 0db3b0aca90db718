//! `mazeward edit`.

use std::path::Path;

use super::console::{Answer, Console};
use super::full_screen::full_screen;
use crate::app::Opening;
use crate::formats::ReadOptions;
use crate::modes::{Draft, Mode};
use crate::store::EditorStart;

pub fn edit(what: Option<&Path>, options: ReadOptions, console: Console) -> Answer {
    let start = match what {
        None => EditorStart { draft: None, file: None },
        Some(name) => match name.to_str().and_then(Mode::named) {
            Some(mode) => EditorStart::with_no_file(Draft::blank(mode)),
            None => EditorStart::named(name, options)?,
        },
    };
    full_screen(Some(Opening::Edit(Box::new(start))), console)
}
