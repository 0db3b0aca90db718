//! A list of levels with a preview: the campaign, a pack, Load, and the choice of a maze to watch.

mod row;
mod screen;

pub use row::Row;
pub use screen::LevelList;
