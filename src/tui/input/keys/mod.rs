//! Keys, the actions that they stand for, and the bindings that a screen offers.
//!
//! A [`Keymap`] and a screen's [`Binding`]s together feed input, the key bar, help and messages.

mod bindings;
mod defaults;
mod key;
mod keymap;
mod layouts;
mod rebinding;

pub use bindings::{Action, Binding, *};
pub use defaults::action_names;
pub use key::Key;
pub use keymap::{Keymap, LabelPart};
pub use layouts::CyrillicLayout;
