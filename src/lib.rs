pub mod app;
pub mod formats;
pub mod game;
pub mod maze;
pub mod modes;
pub mod store;
