//! What a key, a click or a pasted path means.

pub mod keys;
mod mouse;
pub(super) mod second_press;
pub(super) mod typed_path;

pub use keys::{Action, Binding, Key};
pub use mouse::{Gesture, MouseTarget};
