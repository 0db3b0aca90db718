//! Keys, the actions that they stand for, and the bindings that a screen offers.
//!
//! A [`Keymap`] and a screen's [`Binding`]s together feed input, the key bar, help and messages.

mod action;
mod binding;
mod defaults;
mod key;
mod keymap;
mod labels;
mod rebinding;
mod stand_ins;
mod table;

pub use action::Action;
pub use binding::Binding;
pub use key::Key;
pub use keymap::Keymap;
pub use labels::LabelPart;
pub use table::*;
