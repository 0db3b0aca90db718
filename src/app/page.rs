//! Text to read: help, About, and what would not load.

use super::context::Next;
use super::keys::{self, Action, Binding};
use super::play;
use crate::maze::Direction;
use crate::modes::Mode;

/// A page is this size on any terminal, because long lines are hard to read.
pub const WIDTH: usize = 74;
pub const HEIGHT: usize = 21;

#[derive(Clone, Copy)]
pub(super) enum Topic {
    Mazeward,
    Rules(Mode),
    Replays,
    Solvers,
}

impl Topic {
    fn text(self) -> &'static str {
        match self {
            Self::Mazeward => include_str!("../../assets/help/mazeward.txt"),
            Self::Rules(mode) => mode.words().help(),
            Self::Replays => include_str!("../../assets/help/replays.txt"),
            Self::Solvers => include_str!("../../assets/help/solvers.txt"),
        }
    }
}

pub struct Page {
    pub title: String,
    pub mode: Option<Mode>,
    /// A line that starts with `# ` is a heading, and what stands between backticks is stressed.
    pub lines: Vec<String>,
    /// An error quotes a file, so its text has no markup.
    pub is_error: bool,
    pub top: usize,
}

impl Page {
    fn new(title: impl Into<String>, mode: Option<Mode>, text: &str) -> Self {
        let lines = textwrap::wrap(text.trim_end(), WIDTH).into_iter().map(String::from).collect();
        Self { title: title.into(), mode, lines, is_error: false, top: 0 }
    }

    pub(super) fn help(topic: Topic, mode: Option<Mode>, bindings: &[Binding]) -> Self {
        let mut text = format!("{}\n# Keys\n", topic.text());
        for Binding { keys, also, does, .. } in bindings {
            let also = if also.is_empty() { String::new() } else { format!("also {also}") };
            text += &format!("`{keys:13}`{does:22}{also}\n");
        }
        Self::new(mode.map_or("Help".to_owned(), |mode| format!("{} · Help", mode.title())), mode, &text)
    }

    pub(super) fn rules(mode: Mode) -> Self {
        Self::help(Topic::Rules(mode), Some(mode), &play::bindings_in_play(mode))
    }

    pub(super) fn about(mode: Mode) -> Self {
        let (version, description) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION"));
        let (developers, licence) = (env!("CARGO_PKG_AUTHORS"), env!("CARGO_PKG_LICENSE"));
        let facts = format!(
            "`Game        `{}\n`Version     `{version}\n`Developers  `{developers}\n`Licence     `{licence}",
            mode.title()
        );
        Self::new("About", Some(mode), &format!("# Mazeward\n{description}.\n\n{facts}"))
    }

    pub(super) fn error(cause: &str) -> Self {
        let advice = if cause.contains(" --") {
            "\n\nTo give an option, choose \"Type a path\" and put it after the path."
        } else {
            ""
        };
        Self { is_error: true, ..Self::new("This will not open", None, &format!("{cause}{advice}")) }
    }

    fn last_top(&self) -> usize {
        self.lines.len().saturating_sub(HEIGHT)
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let scrolls = self.last_top() > 0;
        let scrolling = [
            keys::UP_DOWN.to("scroll").in_bar(scrolls),
            keys::LEAP.to("page").in_bar(scrolls),
            keys::JUMP.in_bar(false),
        ];
        scrolling.into_iter().chain([keys::CLOSE, keys::BACK, keys::QUIT]).collect()
    }

    pub(super) fn act(&mut self, action: Action) -> Next {
        self.top = match action {
            Action::Go(Direction::North) => self.top.saturating_sub(1),
            Action::Go(_) => self.last_top().min(self.top + 1),
            _ => keys::moved_cursor(self.top, self.last_top() + 1, action),
        };
        Next::Stay
    }
}
