//! Questions with typed answers. A wrong answer gets its reason, and the question again.

mod answers;
mod pasted_pack;
mod screen;

pub use screen::{Field, Form};
