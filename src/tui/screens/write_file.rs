//! Writing a file that a form has named. If the name is taken, the player chooses a free one or replaces the file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::dialog::Dialog;
use super::form::{BadAnswer, Form};
use crate::store::{
    check_new_names, folder_title, free_path, has_contents, write_atomically, write_new_file,
};
use crate::tui::screen::Next;

/// `then` is given the file's path, and says where the form leads.
pub fn write(path: PathBuf, text: &str, then: fn(PathBuf) -> Next) -> Result<Next, BadAnswer> {
    check_new_names(&path).map_err(|error| format!("{error}."))?;
    if has_contents(&path, text) {
        return Ok(then(path));
    }
    match write_new_file(&path, text) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists && path.symlink_metadata().is_ok() => {
            Ok(Next::show(name_is_taken(path, text, then)))
        }
        written => conclusion(written, path, then),
    }
}

fn name_is_taken(path: PathBuf, text: &str, then: fn(PathBuf) -> Next) -> Dialog {
    let writing = |path: PathBuf, write: fn(&Path, &str) -> io::Result<()>| {
        let text = text.to_owned();
        move || {
            Next::back_to(move |form: &mut Form, _| {
                form.conclude(conclusion(write(&path, &text), path, then))
            })
        }
    };
    let free = free_path(&path);
    Dialog::new("That name is taken", format!("{} already exists.", folder_title(&path)), "Type another name")
        .with_choice(&format!("Call it {}", folder_title(&free)), writing(free, write_new_file))
        .with_choice("Replace it", writing(path, write_atomically))
}

fn conclusion(written: io::Result<()>, path: PathBuf, then: fn(PathBuf) -> Next) -> Result<Next, BadAnswer> {
    written.map_err(|error| format!("Not written: {}: {}", error.kind(), path.display()))?;
    Ok(then(path))
}
