//! Reading and writing files so that no kill, full disk or second copy of the game loses anything.

pub(super) mod files;
pub(super) mod folders;
pub(super) mod locks;
pub(super) mod paths;
mod refusals;
pub(super) mod shared_file;
pub(super) mod stored_files;
pub(super) mod stored_path;
pub(super) mod versions;
