//! What the copy key puts on the clipboard.

use jiff::civil::Date;

use crate::app::context::Context;
use crate::app::input::keys::Action;
use crate::session::{Game, sentences};

/// A daily level's result comes first, without its moves, and the share code at the next press.
#[derive(Default)]
pub(super) struct Sharing {
    has_copied_the_result: bool,
}

impl Sharing {
    /// `day` is that of a daily level. Returns what to tell the player.
    pub fn copy(&mut self, game: &Game, day: Option<Date>, code: &str, context: &mut Context) -> String {
        self.has_copied_the_result = day.is_some() && !self.has_copied_the_result;
        match day {
            Some(day) if self.has_copied_the_result => {
                context.copy(sentences::daily_result(game, day));
                let key = context.keymap.label(Action::Copy);
                format!("Your result is copied, without its moves. {key} again copies the share code.")
            }
            _ => {
                context.copy(code.to_owned());
                "Copied. If it does not paste, hold Shift and select it with the mouse.".to_owned()
            }
        }
    }
}
