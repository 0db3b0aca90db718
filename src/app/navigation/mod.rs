//! Going from one screen to the next.

pub(super) mod destination;
pub(super) mod going_on;
pub(super) mod loading;
pub(super) mod next;
pub(super) mod past_game;
mod shared_data;
pub(super) mod stack;
pub(super) mod upcoming;
pub(super) mod viewing;
