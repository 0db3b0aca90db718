//! One file for each screen, and the parts that several share.

pub mod action_menu;
mod board_layout;
mod calendar;
mod carving;
pub mod editor;
pub mod form;
pub mod level_list;
pub mod menu;
mod menu_entries;
pub mod page;
pub mod play;
mod playback;
mod preview;
pub mod records;
mod search;
pub mod share;
pub mod shelf;
mod title;
pub mod tuner;
pub mod viewer;

pub use board_layout::tiles_in_window;
