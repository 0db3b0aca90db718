//! A code in full, to be copied, selected or written to a file.
//!
//! A terminal gives no sign of whether it has copied something, so the code is always shown as well.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::controller::{Controller, moved_cursor};
use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::typed_path::{path_of, within};
use crate::app::navigation::destination::{Destination, FormKind, Shareable};
use crate::app::navigation::next::{BadAnswer, Next, Submission};
use crate::app::task::Task;
use crate::maze::Grid;
use crate::modes::Mode;
use crate::session::{Message, Tone};
use crate::store::write_new_file;

/// The rows of the window that are not for the text.
pub const OTHER_ROWS: usize = 6;

pub struct ShareScreen {
    /// Never empty.
    texts: Vec<Shareable>,
    shown: usize,
    /// Of a text that is too long for the window.
    page: usize,
    window: Grid,
    /// What came of writing the file.
    pub message: Option<Message>,
    writing: Option<Task<(PathBuf, io::Result<()>)>>,
}

impl ShareScreen {
    pub(in crate::app) fn new(texts: Vec<Shareable>, context: &Context) -> Self {
        Self { texts, shown: 0, page: 0, window: context.window, message: None, writing: None }
    }

    pub fn text(&self) -> &Shareable {
        &self.texts[self.shown]
    }

    /// What the key that switches leads to, if there is more than one thing to share.
    pub fn other_text(&self) -> Option<&Shareable> {
        Some(&self.texts[(self.shown + 1) % self.texts.len()]).filter(|_| self.texts.len() > 1)
    }

    /// The rows that a window has room for, with the number of their page from 1, and the number of pages.
    pub fn page_in(&self, window: Grid) -> (Vec<String>, usize, usize) {
        let lines: Vec<Vec<char>> = self.text().text.lines().map(|line| line.chars().collect()).collect();
        let rows: Vec<&[char]> = lines.iter().flat_map(|line| line.chunks(window.cols.max(1))).collect();
        let pages: Vec<_> = rows.chunks(window.rows.saturating_sub(OTHER_ROWS).max(1)).collect();
        let page = self.page.min(pages.len() - 1);
        (pages[page].iter().map(|&row| String::from_iter(row)).collect(), page + 1, pages.len())
    }

    fn page_count(&self) -> usize {
        self.page_in(self.window).2
    }

    fn copy(&self, context: &mut Context) {
        context.copy(self.text().text.clone());
    }
}

impl Controller for ShareScreen {
    fn mode(&self) -> Option<Mode> {
        None
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![keys::CHOOSE.to("write it to a file")];
        bindings.extend(self.other_text().map(|other| keys::SWITCH.to(other.name)));
        let has_pages = self.page_count() > 1;
        bindings.extend([
            keys::UP_DOWN.to("page").in_bar(has_pages),
            keys::COPY.to("copy again"),
            keys::BACK,
            keys::QUIT,
        ]);
        bindings
    }

    fn begin(&mut self, context: &mut Context) {
        self.copy(context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.message = None;
        match action {
            Action::Choose => {
                let Shareable { name, file_stem, .. } = self.text();
                let name = format!("{file_stem}-{}.txt", name.split(['\'', ' ']).next().unwrap_or_default());
                let path = context.profile().folders.outbox().join(name.trim_start_matches('-'));
                return Next::show(Destination::FilledForm(
                    FormKind::WriteCode,
                    vec![path.display().to_string()],
                ));
            }
            Action::Switch => {
                self.shown = (self.shown + 1) % self.texts.len();
                self.page = 0;
                self.copy(context);
            }
            Action::Copy => self.copy(context),
            _ => self.page = moved_cursor(self.page, self.page_count(), action),
        }
        Next::Stay
    }

    fn take_submission(&mut self, submission: Submission, context: &mut Context) -> Result<(), BadAnswer> {
        let Submission::Answers(_, answers) = submission else { return Ok(()) };
        let path = within(&context.profile().folders.outbox(), path_of(&answers[0]));
        let path = std::path::absolute(&path).unwrap_or(path);
        let text = format!("{}\n", self.text().text.trim_end());
        self.writing = Some(context.ask_store(move |_| {
            let written = write_new_file(&path, &text);
            (path, written)
        }));
        Ok(())
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.window = context.window;
        let Some((path, written)) = Task::finish(&mut self.writing) else { return Next::Stay };
        let path = path.display();
        self.message = Some(match written {
            Ok(()) => Message::new(Tone::Good, format!("Written to {path}")),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Message::new(Tone::Bad, format!("Not written, since that name is taken: {path}"))
            }
            Err(error) => Message::new(Tone::Bad, format!("Not written: {}: {path}", error.kind())),
        });
        Next::Stay
    }
}
