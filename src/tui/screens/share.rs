//! A code in full on a bare screen, to be copied, selected or written to a file.
//!
//! A terminal gives no sign of whether it has copied something, so the code is always shown as well. Nothing stands
//! beside it, so a selection takes the code alone.

use std::path::PathBuf;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::form::{Field, Form};
use super::write_file;
use crate::formats::{TooLargeForACode, printable, write_level_code};
use crate::modes::Level;
use crate::session::{Message, Tone};
use crate::tui::context::{Context, Effect};
use crate::tui::input::typed_path::{file_stem, path_of, within};
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::{Nature, Next, Screen};
use crate::tui::widgets::{List, Painter, bold, fit, padded, wrap};

const ADVICE: &str = "Your terminal was asked to copy this. If it does not paste, select it here.";
const HEAD_ROWS: u16 = 3;
const MESSAGE_ROWS: u16 = 2;

/// Some text for the player to send to someone.
pub struct Shareable {
    /// Such as "level".
    name: &'static str,
    text: String,
    /// The name that is suggested for a file of it.
    file_name: String,
}

impl Shareable {
    /// `title` is that of its level or pack.
    pub fn new(name: &'static str, text: String, title: &str) -> Self {
        let kind = name.split(['\'', ' ']).next().unwrap_or_default();
        Self {
            name,
            text,
            file_name: format!("{}-{kind}.txt", file_stem(title)).trim_start_matches('-').to_owned(),
        }
    }

    pub fn level_code(level: &Level) -> Result<Self, TooLargeForACode> {
        Ok(Self::new("level", write_level_code(level)?, &level.title()))
    }

    /// The rows of each page, for a text that is too long for the window.
    fn pages(&self, window: Size) -> Vec<Vec<String>> {
        let lines: Vec<Vec<char>> = self.text.lines().map(|line| line.chars().collect()).collect();
        let rows = lines.iter().flat_map(|line| line.chunks(window.width.max(1).into()));
        let rows: Vec<String> = rows.map(String::from_iter).collect();
        let height = window.height.saturating_sub(HEAD_ROWS + MESSAGE_ROWS + 1).max(1);
        rows.chunks(height.into()).map(<[String]>::to_vec).collect()
    }
}

pub struct ShareScreen {
    /// Never empty. The first is on screen.
    texts: Vec<Shareable>,
    pages: List,
    message: Option<Message>,
}

impl ShareScreen {
    pub fn new(texts: Vec<Shareable>) -> Self {
        Self { texts, pages: List::default(), message: None }
    }

    pub fn with_warning(self, warning: String) -> Self {
        Self { message: Some(Message::new(Tone::Bad, warning)), ..self }
    }

    fn copy(&self, context: &mut Context) {
        context.effects.push(Effect::Copy(self.texts[0].text.clone()));
    }

    fn file_form(&self, context: &Context) -> Form {
        let outbox = context.profile().folders.outbox();
        let guidance = "Press Enter for this file, or type another. You are asked before a file is replaced.";
        let file = Field::new("File", guidance).suggesting(outbox.join(&self.texts[0].file_name).display());
        let text = format!("{}\n", self.texts[0].text.trim_end());
        Form::new("Write it to a file", "save", vec![file], move |answers, _| {
            write_file::write(std::path::absolute(within(&outbox, path_of(&answers[0])))?, &text, say_where)
        })
    }
}

fn say_where(path: PathBuf) -> Next {
    Next::back_to(move |screen: &mut ShareScreen, _| {
        screen.message = Some(Message::new(Tone::Good, format!("Written to {}", path.display())));
        Next::Stay
    })
}

impl Screen for ShareScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = vec![keys::CHOOSE.to("write it to a file")];
        bindings.extend(self.texts.get(1).map(|other| keys::SWITCH.to(other.name)));
        let pages = keys::UP_DOWN.to("page").in_bar(self.pages.len() > 1);
        bindings.extend([pages, keys::COPY.to("copy again"), keys::BACK, keys::QUIT]);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.message = None;
        match action {
            Action::Choose => return Next::show(self.file_form(context)),
            Action::Switch => {
                self.texts.rotate_left(1);
                self.pages.go_to(0);
                self.copy(context);
            }
            Action::Copy => self.copy(context),
            _ => self.pages.act(action),
        }
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let theme = painter.theme;
        let pages = self.texts[0].pages(area.as_size());
        let page = self.pages.cursor().min(pages.len() - 1);
        let part =
            if pages.len() > 1 { format!(" · part {} of {}", page + 1, pages.len()) } else { String::new() };
        let heading = Line::styled(format!("Share this {}{part}", self.texts[0].name), bold(theme.accent));
        let rows = Layout::vertical([Length(HEAD_ROWS), Fill(1), Length(MESSAGE_ROWS)]);
        let [head, body, foot] = painter.footer(area).layout(&rows);
        painter.lines(padded(head), vec![heading, Line::styled(ADVICE, theme.dim)]);
        painter.lines(body, Vec::from_iter(pages[page].iter().map(|row| Line::from(printable(row)))));
        if let Some(Message { tone, text }) = &self.message {
            let width = padded(foot).width;
            painter
                .lines(padded(foot), wrap(&fit(text, MESSAGE_ROWS * width), width, painter.style_of(*tone)));
        }
    }

    fn nature(&self) -> Nature {
        Nature::Selectable
    }

    fn begin(&mut self, context: &mut Context) {
        self.copy(context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.pages.set_len(self.texts[0].pages(context.window).len());
        Next::Stay
    }
}
