//! What a key, a click or a pasted path means.

pub mod keys;
pub(super) mod mouse;
pub(super) mod second_press;
pub(super) mod typed_name;
pub(super) mod typed_path;
