//! One file for each screen, with its state, its keys and its drawing. Screens open each other by name.
//!
//! `menu`, `dialog`, `form` and `page` are screens that others make as values. `preview` is drawing that lists share,
//! and `tabletop` and `play_keys` are what a game and a floor of the Descent share.

mod custom;
mod daily;
pub mod descent;
mod dialog;
pub mod editor;
mod ending;
pub mod enter_code;
pub mod form;
mod game_menu;
pub mod level_list;
pub mod make_a_level;
mod menu;
mod more;
pub mod page;
pub mod play;
mod play_keys;
mod preview;
mod records;
mod result;
mod robot_run;
mod settings;
mod share;
mod showreel;
pub mod tabletop;
pub mod title;
mod tuner;
mod unfinished;
mod unwinnable;
pub mod viewer;
mod write_file;
