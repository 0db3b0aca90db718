//! Reading a level's file again at a restart, since its author may have changed it.

use crate::app::context::Context;
use crate::app::task::Task;
use crate::modes::Level;
use crate::session::SolvedLevel;
use crate::store::{LevelFile, LevelText, OpenError};

/// Its answer is the level, if that has changed.
pub(super) type Reread = Task<Result<Option<Level>, OpenError>>;

pub(super) fn reread(file: &LevelFile, solved: &SolvedLevel, context: &mut Context) -> Reread {
    let file = file.clone();
    let known = solved.text.clone();
    context.spawn(move |_| Ok(Some(file.open()?).filter(|level| LevelText::of(level) != known)))
}
