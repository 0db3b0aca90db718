//! Levels as an SVG in black line art, to be printed.

mod board;
mod finding;
mod page;
mod sheet;

pub use finding::Finding;
pub use page::write_worksheet;
pub use sheet::write_sheet;
