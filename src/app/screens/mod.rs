//! Each screen's state and keys. None of them knows another.

pub mod action_menu;
pub(super) mod controller;
pub mod editor;
pub mod form;
pub mod level_list;
pub mod menu;
mod move_animation;
pub mod page;
pub mod play;
mod previews;
pub mod records;
pub(super) mod screen;
pub mod share;
pub mod shelf;
pub mod viewer;
