//! `mazeward draw`.

use std::path::{Path, PathBuf};

use super::args::Solver;
use super::console::{Answer, Console, Failure, name_of};
use crate::formats::{Finding, ReadOptions, write_sheet, write_worksheet};
use crate::modes::Level;
use crate::store::{Contents, FileList, LevelFile, is_pack, open_level_or_pack, paths_in};

/// With a solver, each level has that solver's route drawn in.
pub fn draw(names: &[PathBuf], options: ReadOptions, solver: Option<Solver>, console: Console) -> Answer {
    let mut levels = Vec::new();
    for name in names {
        levels.extend(levels_in(name, options, console)?);
    }
    let with_its_finding = |level| {
        let finding = solver.map(|solver| Finding::of(&level, solver.finder()));
        (level, finding)
    };
    let levels: Vec<_> = levels.into_iter().map(with_its_finding).collect();
    console.print_svg(match &levels[..] {
        [(level, finding)] => write_worksheet(level, finding.as_ref()),
        several => write_sheet(several),
    })?;
    Ok(levels.iter().flat_map(|(_, finding)| finding).all(|finding| finding.verdict.plan().is_some()))
}

/// A pack's are in its order. What is not a level is named and left out, since a folder may well hold notes.
fn levels_in(name: &Path, options: ReadOptions, console: Console) -> Result<Vec<Level>, Failure> {
    let opened: Vec<_> = if name.is_dir() && is_pack(name) {
        let files = paths_in(name).into_iter().map(|path| LevelFile::in_list(&path, FileList::Pack));
        files.map(|file| LevelFile { options, ..file }.open()).collect()
    } else {
        match open_level_or_pack(name, options)? {
            Contents::Level(level) => return Ok(vec![level]),
            Contents::Pack(pack) => pack.levels().map(|(_, opened)| opened).collect(),
        }
    };
    let mut levels = Vec::new();
    for level in opened {
        match level {
            Ok(level) => levels.push(level),
            Err(error) => {
                let message = error.to_string();
                console.complain(format_args!(
                    "mazeward: left out {}",
                    message.lines().next().unwrap_or_default()
                ));
            }
        }
    }
    if levels.is_empty() {
        return Err(Failure::because(format!("{} has no level in it", name_of(name))));
    }
    Ok(levels)
}
