//! Questions with typed answers. A wrong answer gets its reason, and the question again.

mod answers;
mod field;
mod guidance;
mod pasted_pack;
mod screen;

pub use field::Field;
pub use screen::Form;
