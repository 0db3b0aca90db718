//! The screens, and how keys change them. The app is handed the time and returns effects; it does no I/O.

mod clock;
mod context;
mod controller;
mod cursor;
mod destination;
pub mod form;
pub mod keys;
pub mod level_list;
pub mod menu;
mod move_animation;
mod navigation;
mod notices;
mod opening;
pub mod page;
pub mod play;
pub mod records;
mod screen;
mod screen_stack;
mod searches;
mod task;
mod upcoming;
pub mod viewer;

pub use clock::{Clock, FRAME};
pub use context::Effect;
pub use destination::{FormKind, ListPurpose, MenuKind, PlaybackKind};
pub use opening::Opening;
pub use screen::Screen;
pub use screen_stack::{App, Input};
pub use searches::Searches;
