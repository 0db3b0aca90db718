//! What lists and menus show of a level before it is played.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;

use crate::modes::{Level, Mode, Puzzle};
use crate::session::Pack;
use crate::store::{LevelFile, OpenError, Records, campaign};
use crate::tui::boards::games::view_of_game;
use crate::tui::context::Context;
use crate::tui::task::Task;
use crate::tui::widgets::{Painter, centred, padded, wrap};

/// The preview of whatever a cursor is on, made on another thread.
///
/// One is made at a time, since a held key would otherwise have a hundred large ones in memory.
pub struct Previews<Subject, Preview> {
    make: fn(&Subject) -> Preview,
    last: Option<(Subject, Preview)>,
    making: Option<Task<(Subject, Preview)>>,
}

pub type FilePreviews = Previews<LevelFile, Result<Level, OpenError>>;

impl<Subject: Clone + PartialEq + Send + 'static, Preview: Send + 'static> Previews<Subject, Preview> {
    pub fn new(make: fn(&Subject) -> Preview) -> Self {
        Self { make, last: None, making: None }
    }

    /// `None` until it has been made.
    pub fn of(&self, wanted: &Subject) -> Option<&Preview> {
        self.last.as_ref().filter(|(subject, _)| subject == wanted).map(|(_, preview)| preview)
    }

    /// Call this until the preview is there.
    pub fn want(&mut self, subject: &Subject, context: &mut Context) {
        if let Some(made) = Task::finish(&mut self.making) {
            self.last = Some(made);
        }
        if self.making.is_none() && self.of(subject).is_none() {
            let (subject, make) = (subject.clone(), self.make);
            self.making = Some(context.spawn(move |_| (subject.clone(), make(&subject))));
        }
    }
}

/// The campaign level that stands for its game.
pub fn showpiece(mode: Mode) -> &'static Level {
    &campaign(mode)[4].level
}

/// Draws the key bar. Returns the places of a list, its preview, and a line below both.
pub fn beside_a_list(painter: &mut Painter<'_>, area: Rect, list_width: u16) -> [Rect; 3] {
    let above_keys = painter.footer(centred(area, 120, 36));
    let [top, foot] = above_keys.layout(&Layout::vertical([Fill(1), Length(1)]));
    let [list, preview] = top.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
    [list, preview, foot]
}

/// The whole of it, close up if there is room.
pub fn draw_level(painter: &mut Painter<'_>, area: Rect, puzzle: &Puzzle) {
    view_of_game(&puzzle.start(), 0).draw_whole(painter, area);
}

pub fn draw_framed_level(painter: &mut Painter<'_>, area: Rect, level: &Level) {
    let author = level.author.as_ref().map(|author| format!(" · by {author}")).unwrap_or_default();
    let inside =
        painter.frame(area, &format!("{} · {}{author}", level.title(), level.puzzle.course().grid()));
    draw_level(painter, inside, &level.puzzle);
}

/// `opened` is `None` until the file has been read.
pub fn draw_file(painter: &mut Painter<'_>, area: Rect, opened: Option<&Result<Level, OpenError>>) {
    match opened {
        Some(Ok(level)) => draw_framed_level(painter, area, level),
        Some(Err(error)) => {
            draw_note(painter, area, "This will not open", &error.to_string(), painter.theme.bad)
        }
        None => draw_note(painter, area, "", "Reading…", painter.theme.dim),
    }
}

/// Words in place of a level.
pub fn draw_note(painter: &mut Painter<'_>, area: Rect, title: &str, text: &str, colour: Color) {
    let lines = wrap(text, area.width - 4, colour);
    let height = (lines.len() + 2).min(area.height.into()) as u16;
    let inside = padded(painter.frame(Rect { height, ..area }, title));
    painter.lines(inside, lines);
}

pub fn stars_in_words(pack: &Pack, records: &Records) -> String {
    let won = pack.levels().filter(|level| records.has_won(&level.fingerprint)).count();
    let (earned, all) = pack.stars(records);
    format!("Levels won: {won} of {}.\nStars: {earned} of {all}.", pack.levels().count())
}
