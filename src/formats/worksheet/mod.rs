//! A level as an SVG in black line art, to be printed.

mod board;
mod page;

pub use page::write_worksheet;
