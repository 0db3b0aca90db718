pub mod formats;
pub mod game;
pub mod maze;
pub mod modes;
