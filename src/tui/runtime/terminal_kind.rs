//! What the environment says that the terminal can show.

use std::env;

use crate::tui::widgets::display::DisplayOptions;

#[derive(Clone, Copy)]
pub(super) enum TerminalKind {
    /// It cannot move its cursor.
    Dumb,
    /// Such as `vt100` or `vt220-am`. It has neither colour nor Unicode.
    Dec,
    /// Its font lacks some of the game's characters.
    LinuxConsole,
    Modern,
}

impl TerminalKind {
    pub fn from_environment() -> Self {
        let name = env::var("TERM").unwrap_or_default();
        let model = name.split(['-', '.']).next().unwrap_or_default();
        let is_dec = model.strip_prefix("vt").is_some_and(|number| number.parse::<u16>().is_ok());
        match model {
            "dumb" => Self::Dumb,
            "linux" => Self::LinuxConsole,
            _ if is_dec => Self::Dec,
            _ => Self::Modern,
        }
    }
}

pub fn display_options(ascii: bool) -> DisplayOptions {
    let variable = |name| env::var_os(name).unwrap_or_default();
    let lacks_colour = matches!(TerminalKind::from_environment(), TerminalKind::Dumb | TerminalKind::Dec);
    let claims_true_colour =
        ["truecolor", "24bit"].iter().any(|word| variable("COLORTERM").eq_ignore_ascii_case(word));
    let is_windows_terminal = !variable("WT_SESSION").is_empty();
    DisplayOptions {
        ascii,
        no_colour: lacks_colour || !variable("NO_COLOR").is_empty(),
        true_colour: claims_true_colour || is_windows_terminal,
    }
}
