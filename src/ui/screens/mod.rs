//! One file for each screen.

pub mod browser;
mod calendar;
pub mod form;
pub mod ledger;
pub mod menu;
pub mod page;
pub mod play;
mod preview;
mod search;
mod table;
mod title;
pub mod viewer;
