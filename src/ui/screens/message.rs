//! What the last key did, as a line of text.

use ratatui::style::Style;
use ratatui::text::Line;

use crate::session::{Message, Tone};
use crate::ui::text::fit;
use crate::ui::theme::{Theme, bold};

pub(super) fn message_line(message: &Message, width: u16, theme: &Theme) -> Line<'static> {
    let style = match message.tone {
        Tone::Plain => Style::from(theme.ink),
        Tone::Good => bold(theme.good),
        Tone::Bad => bold(theme.bad),
        Tone::Advice => bold(theme.gold),
    };
    Line::styled(fit(&message.text, width), style)
}
