//! Text to read, such as help, or why something would not open.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::maze::Direction;
use crate::modes::Mode;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::{Help, Next, Screen};
use crate::tui::widgets::canvas::Point;
use crate::tui::widgets::{LEAST_SIZE, List, Painter, Theme, bold, centred, padded};

/// A page is this size on any terminal, because long lines are hard to read.
const WIDTH: usize = 74;
const HEIGHT: usize = 21;

pub struct Page {
    title: String,
    mode: Option<Mode>,
    lines: Vec<String>,
    has_markup: bool,
    /// Its rows are the lines that can be at the top.
    top: List,
}

impl Page {
    /// For text that may come from a file or a player.
    pub fn plain(title: impl Into<String>, text: &str) -> Self {
        let lines: Vec<String> =
            textwrap::wrap(text.trim_end(), WIDTH).into_iter().map(String::from).collect();
        let top = List::new(lines.len().saturating_sub(HEIGHT) + 1, 0);
        Self { title: title.into(), mode: None, lines, has_markup: false, top }
    }

    /// A line that starts with `# ` is a heading, and what stands between backticks is stressed.
    pub fn marked_up(title: impl Into<String>, mode: Option<Mode>, text: &str) -> Self {
        Self { mode, has_markup: true, ..Self::plain(title, text) }
    }

    pub fn help_for(screen: &dyn Screen, context: &Context) -> Self {
        let Help { subject, text, bindings } = screen.help();
        let bindings = bindings.unwrap_or_else(|| screen.bindings(context));
        let keymap = &context.keymap;
        let mut text = format!("{}\n# Keys\n", keymap.fill_in(&text));
        for binding in bindings.iter().filter(|binding| !binding.does.is_empty()) {
            let label: String = keymap.label_parts(binding).into_iter().map(|part| part.text).collect();
            let others = keymap.other_keys(binding, &bindings);
            let also = if others.is_empty() { others } else { format!("also {others}") };
            // A backtick may be a key, and would be taken for markup.
            let [label, also] = [label, also].map(|keys| keys.replace('`', "Backtick"));
            text += &format!("`{label:12} `{:24}{also}\n", binding.does);
        }
        Self::marked_up(format!("{subject} · Help"), screen.mode(), &text)
    }

    fn has_more(&self) -> bool {
        self.top.cursor() + 1 < self.top.len()
    }
}

impl Screen for Page {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let scrolls = self.top.len() > 1;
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
        match action {
            Action::Choose => return Next::Back,
            Action::Go(Direction::North) => self.top.go_to(self.top.cursor().saturating_sub(1)),
            Action::Go(_) => self.top.go_to(self.top.cursor() + 1),
            _ => self.top.act(action),
        }
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let theme = painter.theme;
        let styled = |line| if self.has_markup { marked_up(line, theme) } else { Line::from(line) };
        let shown: Vec<Line<'_>> =
            self.lines.iter().skip(self.top.cursor()).take(HEIGHT).map(String::as_str).map(styled).collect();
        let above = painter.footer(centred(area, LEAST_SIZE.width, shown.len() as u16 + 3));
        let inside = painter.frame(above, &self.title);
        painter.lines(padded(padded(inside)), shown);
        if self.has_more() {
            let place = Point { x: i32::from(above.right()) - 11, y: i32::from(above.bottom()) - 1 };
            painter.canvas(above).write(place, " ↓ more ", bold(theme.accent));
        }
    }

    fn mode(&self) -> Option<Mode> {
        self.mode
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.top)
    }
}

fn marked_up<'a>(line: &'a str, theme: &Theme) -> Line<'a> {
    if let Some(heading) = line.strip_prefix("# ") {
        return Line::styled(heading, bold(theme.accent));
    }
    let styles = [theme.ink.into(), bold(theme.gold)].into_iter().cycle();
    line.split('`').zip(styles).map(|(text, style)| Span::styled(text, style)).collect()
}
