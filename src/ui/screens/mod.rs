//! One file for each screen, and the parts that several share.

pub mod action_menu;
mod board_layout;
mod calendar;
pub mod form;
pub mod level_list;
pub mod menu;
mod menu_entries;
pub mod page;
pub mod play;
mod playback;
mod preview;
pub mod records;
mod result;
mod search;
mod timeline;
mod title;
pub mod viewer;
