//! The screens, and how keys change them. The app is handed the time and returns effects; it does no I/O.

pub mod action_menu;
mod clock;
mod context;
mod controller;
mod cursor;
mod destination;
mod dispatch;
pub mod form;
pub mod keys;
pub mod level_list;
pub mod menu;
mod mouse;
mod move_animation;
mod navigation;
mod notices;
mod opening;
pub mod page;
mod past_game;
pub mod play;
mod previews;
pub mod records;
mod screen;
mod screen_stack;
mod searches;
mod second_press;
mod task;
mod upcoming;
pub mod viewer;

pub use clock::{Clock, FRAME};
pub use context::Effect;
pub use destination::{FormKind, ListPurpose, MenuKind, PlaybackKind};
pub use dispatch::{App, Input};
pub use mouse::{Gesture, Pointee};
pub use opening::Opening;
pub use screen::Screen;
pub use searches::Searches;
