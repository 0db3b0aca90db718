//! One table of bindings, which feeds input, the key bar, help and messages.

mod binding;
mod table;

pub(super) use binding::{Action, action};
pub use binding::{Binding, Key};
pub use table::*;
