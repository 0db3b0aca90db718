//! The Descent line by line: what a line does, and how that is told in sentences or in JSON.

pub mod json;
mod lines;
pub mod text;
