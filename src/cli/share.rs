//! `mazeward share`.

use std::path::Path;

use super::console::{Answer, Console, Failure, name_of};
use crate::formats::{ReadOptions, write_level_code};
use crate::session::share_pack;
use crate::store::{is_pack, open_level};

pub fn share(name: &Path, options: ReadOptions, console: Console) -> Answer {
    if !is_pack(name) {
        console.print(write_level_code(&open_level(name, options)?)? + "\n")?;
        return Ok(true);
    }
    if options != ReadOptions::default() {
        return Err(Failure::because(format!("{} is a pack, which takes no options", name_of(name))));
    }
    let shared = share_pack(name)?;
    for title in &shared.left_out {
        console.complain(format_args!("mazeward: {title} is left out, since it is not a level"));
    }
    console.print(shared.text)?;
    Ok(true)
}
