//! Text to read: help, About, and what would not load.

use super::controller::{Controller, moved_cursor, scrolled_cursor};
use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding, Keymap};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::loading::LoadError;
use crate::app::navigation::next::Next;
use crate::maze::Direction;
use crate::modes::Mode;
use crate::modes::english::count;

/// A page is this size on any terminal, because long lines are hard to read.
const WIDTH: usize = 74;
pub const HEIGHT: usize = 21;

#[derive(Clone, Copy)]
pub(super) enum Topic {
    Mazeward,
    /// With the torch or time limit of the level in hand.
    Rules(Mode, Option<u32>),
    Replays,
    Solvers,
    Editor,
    Shelf,
    Maze,
}

impl Topic {
    fn subject(self) -> &'static str {
        match self {
            Self::Mazeward => "Mazeward",
            Self::Rules(mode, _) => mode.title(),
            Self::Replays => "Replays",
            Self::Solvers => "Solvers",
            Self::Editor => "Editor",
            Self::Shelf => "Make a level",
            Self::Maze => "Maze",
        }
    }

    /// What holds for this level, and not for its game as a whole.
    fn preface(self) -> String {
        match self {
            Self::Rules(Mode::Dragon, Some(limit)) => {
                format!("This level has a `time limit`: you must be out within {}.\n", count(limit, "turn"))
            }
            _ => String::new(),
        }
    }

    fn text(self) -> &'static str {
        match self {
            Self::Mazeward => include_str!("../../../assets/help/mazeward.txt"),
            Self::Rules(mode, _) => mode.words().help(),
            Self::Replays => include_str!("../../../assets/help/replays.txt"),
            Self::Editor => include_str!("../../../assets/help/editor.txt"),
            Self::Shelf => include_str!("../../../assets/help/shelf.txt"),
            Self::Maze => include_str!("../../../assets/help/maze.txt"),
            Self::Solvers => include_str!("../../../assets/help/solvers.txt"),
        }
    }
}

pub struct Page {
    pub title: String,
    mode: Option<Mode>,
    pub lines: Vec<String>,
    /// With markup, a line that starts with `# ` is a heading, and what stands between backticks is stressed.
    pub has_markup: bool,
    /// The first line on screen.
    pub top: usize,
}

impl Page {
    fn new(title: impl Into<String>, mode: Option<Mode>, text: &str) -> Self {
        let lines = textwrap::wrap(text.trim_end(), WIDTH).into_iter().map(String::from).collect();
        Self { title: title.into(), mode, lines, has_markup: true, top: 0 }
    }

    pub(super) fn help(topic: Topic, mode: Option<Mode>, bindings: &[Binding], keymap: &Keymap) -> Self {
        let mut text = format!("{}{}\n# Keys\n", topic.preface(), keymap.fill_in(topic.text()));
        for binding in bindings.iter().filter(|binding| !binding.does.is_empty()) {
            let label: String = keymap.label_parts(binding).into_iter().map(|part| part.text).collect();
            let others = keymap.other_keys(binding, bindings);
            let also = if others.is_empty() { others } else { format!("also {others}") };
            // A backtick may be a key, and would be taken for markup.
            let [label, also] = [label, also].map(|keys| keys.replace('`', "Backtick"));
            text += &format!("`{label:12} `{:24}{also}\n", binding.does);
        }
        Self::new(format!("{} · Help", topic.subject()), mode, &text)
    }

    pub(super) fn about(mode: Mode) -> Self {
        let mut text = format!("# Mazeward\n{}.\n\n", env!("CARGO_PKG_DESCRIPTION"));
        let facts = [
            ("Game", mode.title()),
            ("Version", env!("CARGO_PKG_VERSION")),
            ("Developers", env!("CARGO_PKG_AUTHORS")),
            ("Licence", env!("CARGO_PKG_LICENSE")),
        ];
        for (label, value) in facts {
            text += &format!("`{label:12}`{value}\n");
        }
        Self::new("About", Some(mode), &text)
    }

    pub(super) fn keys_file(path: &str) -> Self {
        let text = include_str!("../../../assets/help/keys.txt")
            .replace("{names}", &keys::action_names().join(", "))
            .replace("{path}", path);
        // A path must not be taken for markup.
        Self { has_markup: false, ..Self::new("Changing the keys", None, &text) }
    }

    pub(super) fn remarks(mode: Mode, remarks: &[String]) -> Self {
        let text = match remarks {
            [] => "This level meets every condition that the ladder has for its rung.".to_owned(),
            _ => format!(
                "A level of the ladder has none of these. Yours may, if you like.\n\n- {}",
                remarks.join("\n- ")
            ),
        };
        Self::new("Editor · Remarks", Some(mode), &text)
    }

    pub(crate) fn error(error: &LoadError) -> Self {
        let mut text = error.to_string();
        if matches!(error, LoadError::Named(error) if error.asks_for_an_option()) {
            text += "\n\nTo give an option, choose \"Type a path\" and put it after the path.";
        }

        // An error quotes a file, whose text must not be taken for markup.
        Self { has_markup: false, ..Self::new("This will not open", None, &text) }
    }

    fn last_top(&self) -> usize {
        self.lines.len().saturating_sub(HEIGHT)
    }
}

impl Controller for Page {
    fn mode(&self) -> Option<Mode> {
        self.mode
    }

    fn bindings(&self) -> Vec<Binding> {
        let scrolls = self.last_top() > 0;
        vec![
            keys::UP_DOWN.to("scroll").in_bar(scrolls),
            keys::LEAP.to("page").in_bar(scrolls),
            keys::JUMP.in_bar(false),
            keys::CHOOSE.to("close"),
            keys::HELP.in_bar(false),
            keys::BACK,
            keys::QUIT,
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        self.top = match action {
            Action::Choose => return Next::Back,
            Action::Go(Direction::North) => self.top.saturating_sub(1),
            Action::Go(_) => self.last_top().min(self.top + 1),
            _ => moved_cursor(self.top, self.last_top() + 1, action),
        };
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, _: MouseTarget, _: &mut Context) -> Option<Next> {
        self.top = scrolled_cursor(self.top, self.last_top() + 1, gesture)?;
        Some(Next::Stay)
    }
}
