//! The commands that take over the terminal.

use super::console::{Answer, Console};
use crate::app::Opening;
use crate::runtime;

/// With no opening, it starts at the title menu.
pub fn full_screen(opening: Option<Opening>, console: Console) -> Answer {
    let farewell = runtime::run(opening, console.display)?;
    for notice in &farewell.notices {
        console.complain(notice);
    }
    if let Some(code) = farewell.last_code {
        console.print(format_args!("Your last game, to watch with `mazeward replay`:\n{code}\n"))?;
    }
    Ok(true)
}
