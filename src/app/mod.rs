//! The screens, and how keys change them. The app is handed the time and returns effects; it does no I/O.
//!
//! Start at `dispatch`. `input` says what a key or a click means, `screens` act on that, and `navigation` leads from
//! one screen to the next.

mod context;
mod dispatch;
mod input;
mod navigation;
mod notices;
pub mod screens;
mod stocker;
mod task;

pub use context::{Clock, Effect, FRAME};
pub use dispatch::{App, Input};
pub use input::keys;
pub use input::mouse::{Gesture, MouseTarget};
pub use navigation::destination::{
    Ending, FormKind, LevelGroup, ListPurpose, MenuKind, PackChoice, PlaybackKind, Shareable,
};
pub use navigation::loading::ScreenRequest;
pub use navigation::upcoming::UpcomingLevel;
pub use navigation::viewing::{Demo, Searches};
pub use screens::screen::Screen;
