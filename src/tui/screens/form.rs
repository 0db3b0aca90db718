//! A form is a value: its fields, and what to do with their answers. A wrong answer gets its reason, and the question
//! again.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};

use crate::formats::printable;
use crate::game::MAX_MOVES;
use crate::maze::Direction;
use crate::modes::Mode;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, Key, MouseTarget, keys};
use crate::tui::screen::{Nature, Next, Screen};
use crate::tui::widgets::text::tail;
use crate::tui::widgets::{LEAST_SIZE, Painter, Theme, bold, centred, column, padded, wrap};

/// Room for the longest share code.
const MAX_TEXT: usize = MAX_MOVES + 100;
/// No path is longer.
const MAX_REMEMBERED: usize = 4096;

const TEXT_WIDTH: u16 = LEAST_SIZE.width - 6;
/// The rows kept for guidance and errors, so that the form does not jump when one appears.
const NOTE_ROWS: usize = 5;
/// From the left edge, besides the label, to the buttons of a number.
const NUMBER_WIDTH: u16 = 16;

/// Why a form's answers were not accepted.
pub struct BadAnswer {
    pub field: usize,
    pub reason: String,
}

/// A reason alone is about the first field.
impl<E: ToString> From<E> for BadAnswer {
    fn from(reason: E) -> Self {
        Self { field: 0, reason: reason.to_string() }
    }
}

type Guidance = dyn Fn(&[String]) -> String + Send;

pub struct Field {
    label: &'static str,
    /// What it accepts, given the answers before it.
    guidance: Box<Guidance>,
    /// The answer if nothing is typed. Typing replaces it, and a cursor key takes it up to be changed.
    suggestion: String,
    text: Input,
    /// The mouse can change a number.
    is_number: bool,
}

impl Field {
    pub fn new(label: &'static str, guidance: impl Into<String>) -> Self {
        let guidance = guidance.into();
        Self::guided(label, move |_| guidance.clone())
    }

    pub fn guided(label: &'static str, guidance: impl Fn(&[String]) -> String + Send + 'static) -> Self {
        let guidance = Box::new(guidance);
        Self { label, guidance, suggestion: String::new(), text: Input::default(), is_number: false }
    }

    /// A suggestion cannot be emptied, which suits only an answer that must be given.
    pub fn suggesting(self, suggestion: impl ToString) -> Self {
        let suggestion = printable(&suggestion.to_string());
        Self { is_number: suggestion.parse::<u32>().is_ok(), suggestion, ..self }
    }

    pub fn holding(self, text: &str) -> Self {
        Self { text: Input::new(printable(text)), ..self }
    }

    fn answer(&self) -> &str {
        match self.text.value().trim() {
            "" => &self.suggestion,
            typed => typed,
        }
    }

    fn split_at_cursor(&self) -> (&str, &str) {
        let text = self.text.value();
        let offset = text.char_indices().nth(self.text.cursor()).map_or(text.len(), |(offset, _)| offset);
        text.split_at(offset)
    }

    fn move_cursor(&mut self, request: InputRequest) {
        if self.text.value().is_empty() {
            self.text = Input::new(self.suggestion.clone());
        }
        self.text.handle(request);
    }

    fn line(&self, label_width: u16, has_cursor: bool, theme: &Theme) -> Line<'static> {
        let mut line = Line::from(Span::styled(if has_cursor { "▸ " } else { "  " }, theme.accent));
        line.push_span(column(self.label, label_width, if has_cursor { theme.accent } else { theme.dim }));
        let (before, after) = self.split_at_cursor();
        let is_empty = before.is_empty() && after.is_empty();
        let (after, style) =
            if is_empty { (self.suggestion.as_str(), theme.dim.into()) } else { (after, bold(theme.ink)) };
        // A long text is cut at its start, to keep the cursor in view.
        line.push_span(Span::styled(tail(before, TEXT_WIDTH - label_width - 3), style));
        let mut rest = after.chars().take(TEXT_WIDTH.into());
        if has_cursor {
            line.push_span(Span::styled(rest.next().unwrap_or(' ').to_string(), theme.chip(theme.accent)));
        }
        line.push_span(Span::styled(String::from_iter(rest), style));
        line
    }
}

/// What a form makes of something that is pasted into it.
pub enum Pasted {
    Text(String),
    /// It belongs on another screen.
    Elsewhere(Next),
    Refused(String),
}

impl Pasted {
    /// A long code is wrapped by whatever it was copied from.
    pub fn on_one_line(text: &str) -> Self {
        Self::Text(text.trim().replace(['\r', '\n'], ""))
    }
}

type Submit = dyn Fn(&[String], &mut Context) -> Result<Next, BadAnswer> + Send;
type Check = dyn Fn(&[String]) -> Result<(), String> + Send;

pub struct Form {
    title: String,
    /// What Enter does.
    verb: &'static str,
    fields: Vec<Field>,
    submit: Box<Submit>,
    check: Option<Box<Check>>,
    read_paste: fn(&str) -> Pasted,
    mode: Option<Mode>,
    bookmark: Option<&'static str>,
    cursor: usize,
    pub error: Option<String>,
}

impl Form {
    pub fn new(
        title: impl Into<String>,
        verb: &'static str,
        fields: Vec<Field>,
        submit: impl Fn(&[String], &mut Context) -> Result<Next, BadAnswer> + Send + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            verb,
            fields,
            submit: Box::new(submit),
            check: None,
            read_paste: Pasted::on_one_line,
            mode: None,
            bookmark: None,
            cursor: 0,
            error: None,
        }
    }

    /// Enter then goes on to the next field, once the answers so far pass the check.
    pub fn step_by_step(self, check: impl Fn(&[String]) -> Result<(), String> + Send + 'static) -> Self {
        Self { check: Some(Box::new(check)), ..self }
    }

    pub fn reading_pastes(self, read_paste: fn(&str) -> Pasted) -> Self {
        Self { read_paste, ..self }
    }

    pub fn about(self, mode: Mode) -> Self {
        Self { mode: Some(mode), ..self }
    }

    /// It then suggests the answers that it was last given.
    pub fn bookmarked(self, name: &'static str) -> Self {
        Self { bookmark: Some(name), ..self }
    }

    pub fn paste(&mut self, text: &str, submits: bool) -> Next {
        match (self.read_paste)(text) {
            Pasted::Text(text) => self.insert(&text),
            Pasted::Elsewhere(next) => return next.instead(),
            Pasted::Refused(reason) => self.error = Some(reason),
        }
        Next::choose_if(submits && self.error.is_none())
    }

    /// The form stays open on a bad answer.
    pub fn conclude(&mut self, result: Result<Next, BadAnswer>) -> Next {
        self.error = None;
        result.unwrap_or_else(|BadAnswer { field, reason }| {
            self.cursor = field;
            self.error = Some(reason);
            Next::Stay
        })
    }

    fn answers(&self, count: usize) -> Vec<String> {
        self.fields[..count].iter().map(|field| field.answer().to_owned()).collect()
    }

    fn bookmark_of(&self, field: &Field) -> Option<String> {
        Some(format!("{} {}", self.bookmark?, field.label.to_lowercase()))
    }

    fn is_on_last_field(&self) -> bool {
        self.cursor + 1 == self.fields.len()
    }

    fn enter_submits(&self) -> bool {
        self.check.is_none() || self.is_on_last_field()
    }

    fn field(&mut self) -> &mut Field {
        &mut self.fields[self.cursor]
    }

    fn go_to_field(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.fields.len() - 1);
        self.error = None;
    }

    /// Returns false, and says why, if the answers up to the cursor will not do.
    fn passes_its_check(&mut self) -> bool {
        let Some(Err(reason)) = self.check.as_ref().map(|check| check(&self.answers(self.cursor + 1))) else {
            return true;
        };
        self.error = Some(reason);
        // Such an answer is quicker to type again than to mend.
        self.field().text.reset();
        false
    }

    fn submit(&mut self, context: &mut Context) -> Next {
        let result = (self.submit)(&self.answers(self.fields.len()), context);
        for field in
            self.fields.iter().filter(|field| result.is_ok() && field.answer().len() <= MAX_REMEMBERED)
        {
            if let Some(name) = self.bookmark_of(field) {
                context.player.remember_answer(&name, field.answer());
            }
        }
        self.conclude(result)
    }

    fn insert(&mut self, text: &str) {
        let field = self.field();
        if field.text.value().len() + text.len() > MAX_TEXT {
            self.error = Some("That is too long: a replay is limited to 2,000,000 moves.".to_owned());
            return;
        }
        let (before, after) = field.split_at_cursor();
        let cursor = field.text.cursor() + text.chars().count();
        field.text = Input::new([before, &printable(text), after].concat()).with_cursor(cursor);
    }
}

impl Screen for Form {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            keys::CHOOSE.to(if self.enter_submits() { self.verb } else { "next" }),
            keys::UP_DOWN.to("field").in_bar(self.fields.len() > 1),
            keys::SWITCH.in_bar(false),
            keys::LEFT_RIGHT.to("cursor").in_bar(false),
            keys::JUMP.in_bar(false),
            keys::BACK,
            keys::QUIT,
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Go(Direction::West) => self.field().move_cursor(InputRequest::GoToPrevChar),
            Action::Go(Direction::East) => self.field().move_cursor(InputRequest::GoToNextChar),
            Action::First => self.field().move_cursor(InputRequest::GoToStart),
            Action::Last => self.field().move_cursor(InputRequest::GoToEnd),
            Action::Go(Direction::North) => self.go_to_field(self.cursor.saturating_sub(1)),
            _ if !self.passes_its_check() => {}
            Action::Choose if self.enter_submits() => return self.submit(context),
            _ => self.go_to_field(self.cursor + 1),
        }
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let theme = painter.theme;
        let label_width = self.fields.iter().map(|field| field.label.len() as u16 + 2).max().unwrap_or(0);
        let mut lines = vec![Line::default()];
        for (place, field) in self.fields.iter().enumerate() {
            lines.push(field.line(label_width, place == self.cursor, theme));
        }
        lines.push(Line::default());
        let least_rows = lines.len() + NOTE_ROWS;
        let guidance = (self.fields[self.cursor].guidance)(&self.answers(self.cursor));
        lines.extend(wrap(&guidance, TEXT_WIDTH, theme.dim));
        if let Some(error) = &self.error {
            lines.push(Line::default());
            lines.extend(wrap(error, TEXT_WIDTH, bold(theme.bad)));
        }
        let above_keys =
            painter.footer(centred(area, LEAST_SIZE.width, lines.len().max(least_rows) as u16 + 3));
        let inside = painter.frame(above_keys, &self.title);
        painter.lines(padded(padded(inside)), lines);
        for (place, (field, row)) in self.fields.iter().zip(inside.rows().skip(1)).enumerate() {
            painter.hotspots.add(row, MouseTarget::Row(place));
            if field.is_number {
                draw_steppers(painter, Rect { x: row.x + label_width + NUMBER_WIDTH, ..row }, place);
            }
        }
    }

    fn nature(&self) -> Nature {
        Nature::Form
    }

    fn mode(&self) -> Option<Mode> {
        self.mode
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, _: &mut Context) -> Option<Next> {
        let (place, step) = match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(place)) => (place, None),
            (Gesture::Click, MouseTarget::Stepper(place, step)) => (place, Some(step)),
            (Gesture::Wheel(way), MouseTarget::Row(place) | MouseTarget::Stepper(place, _)) => {
                (place, Some(if way == Direction::North { 1 } else { -1 }))
            }
            _ => return None,
        };
        self.go_to_field(place);
        let field = self.field();
        if let Some(step) = step.filter(|_| field.is_number) {
            let number = field.answer().parse::<u32>().unwrap_or(0);
            field.text = Input::new(number.saturating_add_signed(step).to_string());
        }
        Some(Next::Stay)
    }

    fn type_key(&mut self, key: Key) {
        let deletion = match key {
            Key::Char(letter) => return self.insert(&letter.to_string()),
            Key::Ctrl('a') => return self.field().move_cursor(InputRequest::GoToStart),
            Key::Ctrl('e') => return self.field().move_cursor(InputRequest::GoToEnd),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            _ => return,
        };
        self.field().text.handle(deletion);
    }

    fn begin(&mut self, context: &mut Context) {
        for place in 0..self.fields.len() {
            let name = self.bookmark_of(&self.fields[place]);
            if let Some(answer) = name.and_then(|name| context.profile().bookmarks.answer(&name)) {
                self.fields[place].suggestion = printable(answer);
            }
        }
    }
}

fn draw_steppers(painter: &mut Painter<'_>, row: Rect, field: usize) {
    for (x, (label, step)) in
        (row.x..).step_by(6).zip([("[ - ]", -1), ("[ + ]", 1), ("[-10]", -10), ("[+10]", 10)])
    {
        let button = Rect { x, width: label.len() as u16, ..row };
        painter.render(button, Span::styled(label, painter.theme.dim));
        painter.hotspots.add(button, MouseTarget::Stepper(field, step));
    }
}
