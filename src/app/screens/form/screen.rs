//! A form, and what its answers open.

use tui_input::{Input, InputRequest};

use super::answers::{request_of_code, request_of_path, with_answer};
use super::field::Field;
use super::guidance::{self, TEXT_DETAILS, detail_fields};
use super::pasted_pack::PastedPack;
use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding, Key};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::destination::{Destination, FormKind, LevelGroup, ListPurpose};
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{BadAnswer, Next, Placement, Submission};
use crate::app::screens::controller::Controller;
use crate::formats::{PackText, printable};
use crate::game::MAX_MOVES;
use crate::maze::Direction;
use crate::modes::{Custom, Difficulty, LevelKind, Mode, Question, Recipe};

/// Room for the longest share code.
const MAX_TEXT: usize = MAX_MOVES + 100;
/// The most characters of a wrong answer that its message repeats.
const MAX_QUOTED: usize = 20;

/// No path is longer.
const MAX_REMEMBERED: usize = 4096;

pub struct Form {
    pub kind: FormKind,
    pub fields: Vec<Field>,
    pub cursor: usize,
    pub error: Option<String>,
    pasted_pack: Option<Box<PastedPack>>,
}

impl Controller for Form {
    fn mode(&self) -> Option<Mode> {
        match self.kind {
            FormKind::RobotMazes => Some(Mode::Coin),
            FormKind::Custom(kind) => Some(kind.mode()),
            FormKind::Path { mode, .. } | FormKind::Details(mode) | FormKind::SaveAs(mode) => Some(mode),
            FormKind::Code
            | FormKind::WriteCode
            | FormKind::NewPack
            | FormKind::Rename
            | FormKind::PastedPack => None,
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            keys::CHOOSE.to(match self.kind {
                FormKind::Details(_) | FormKind::NewPack | FormKind::Rename => "done",
                FormKind::PastedPack => "keep and play",
                FormKind::SaveAs(_) | FormKind::WriteCode => "save",
                _ if self.is_on_last_field() => "start",
                _ => "next",
            }),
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
            Action::Go(Direction::West) => self.fields[self.cursor].move_cursor(InputRequest::GoToPrevChar),
            Action::Go(Direction::East) => self.fields[self.cursor].move_cursor(InputRequest::GoToNextChar),
            Action::First => self.fields[self.cursor].move_cursor(InputRequest::GoToStart),
            Action::Last => self.fields[self.cursor].move_cursor(InputRequest::GoToEnd),
            Action::Go(Direction::North) => self.go_to_field(self.cursor.saturating_sub(1)),
            Action::Go(_) | Action::Switch if self.is_on_last_field() => {}
            Action::Choose if self.is_filled() => return self.submit(),
            _ if self.is_filled() => self.go_to_field(self.cursor + 1),
            _ => return self.confirm(context),
        }
        Next::Stay
    }

    fn begin(&mut self, context: &mut Context) {
        for field in &mut self.fields {
            let name = bookmark_name(self.kind, field);
            if let Some(answer) = name.and_then(|name| context.profile().bookmarks.answer(&name)) {
                field.suggestion = printable(answer);
            }
        }
    }

    fn tick(&mut self, _: &mut Context) -> Next {
        match self.pasted_pack.as_mut().and_then(|pack| pack.poll()) {
            Some(Ok(path)) => {
                let levels = Destination::LevelList(ListPurpose::Play, LevelGroup::Pack(path));
                return Next::Show(levels, Placement::Instead);
            }
            Some(Err(error)) => self.error = Some(error.to_string()),
            None => {}
        }
        Next::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn type_key(&mut self, key: Key) {
        match key {
            Key::Char(letter) => self.insert(&letter.to_string()),
            Key::Backspace => self.edit(InputRequest::DeletePrevChar),
            Key::Delete => self.edit(InputRequest::DeleteNextChar),
            Key::Ctrl('u') => self.edit(InputRequest::DeleteLine),
            Key::Ctrl('w') => self.edit(InputRequest::DeletePrevWord),
            Key::Ctrl('a') => self.fields[self.cursor].move_cursor(InputRequest::GoToStart),
            Key::Ctrl('e') => self.fields[self.cursor].move_cursor(InputRequest::GoToEnd),
            _ => {}
        }
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, _: &mut Context) -> Option<Next> {
        let (index, step) = match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(index)) => (index, None),
            (Gesture::Click, MouseTarget::Stepper(index, step)) => (index, Some(step)),
            (Gesture::Wheel(way), MouseTarget::Row(index) | MouseTarget::Stepper(index, _)) => {
                (index, Some(if way == Direction::North { 1 } else { -1 }))
            }
            _ => return None,
        };
        let field = self.fields.get_mut(index)?;
        if let Some(step) = step.filter(|_| field.is_number) {
            field.step_by(step);
        }
        self.go_to_field(index);
        Some(Next::Stay)
    }
}

impl Form {
    pub(in crate::app) fn new(kind: FormKind) -> Self {
        let fields = match kind {
            FormKind::Path { .. } => vec![Field::new("Path", "")],
            FormKind::Code => vec![Field::new("Code", "")],
            FormKind::WriteCode => vec![Field::new("File", "")],
            FormKind::NewPack | FormKind::Rename | FormKind::PastedPack => vec![Field::new("Name", "")],
            FormKind::SaveAs(_) => vec![Field::new("File", ""), Field::new("Folder", "")],
            FormKind::Details(mode) => detail_fields(mode)
                .into_iter()
                .enumerate()
                .map(|(place, (label, _))| Field {
                    is_number: place >= TEXT_DETAILS,
                    ..Field::new(label, "")
                })
                .collect(),
            FormKind::RobotMazes | FormKind::Custom(_) => questions(kind)
                .iter()
                .map(|question| Field::new(question.label, question.suggestion))
                .collect(),
        };
        Self { kind, fields, cursor: 0, error: None, pasted_pack: None }
    }

    /// With the text that each field starts with.
    pub(in crate::app) fn filled(kind: FormKind, answers: Vec<String>) -> Self {
        let mut form = Self::new(kind);
        for (field, answer) in form.fields.iter_mut().zip(answers) {
            // A suggestion cannot be emptied, which suits only an answer that must be given.
            if field.is_number || field.label == "File" || kind.asks_for_a_name() {
                field.suggestion = answer;
            } else {
                field.text = Input::new(answer);
            }
        }
        form
    }

    fn is_filled(&self) -> bool {
        matches!(
            self.kind,
            FormKind::Details(_)
                | FormKind::SaveAs(_)
                | FormKind::WriteCode
                | FormKind::NewPack
                | FormKind::Rename
        )
    }

    fn submit(&self) -> Next {
        Next::Submit(Submission::Answers(
            self.kind,
            self.fields.iter().map(|field| field.answer().to_owned()).collect(),
        ))
    }

    pub(in crate::app) fn refuse(&mut self, BadAnswer { field, reason }: BadAnswer) {
        self.go_to_field(field);
        self.error = Some(reason);
    }

    /// What the field at the cursor accepts.
    pub fn guidance(&self) -> String {
        let of_question = || {
            let earlier_answers = self.choices(self.cursor).unwrap_or_default();
            (questions(self.kind)[self.cursor].guidance)(&earlier_answers)
        };
        match self.kind {
            FormKind::RobotMazes if self.cursor == 0 => of_question() + guidance::ROBOT,
            FormKind::RobotMazes | FormKind::Custom(_) => of_question(),
            FormKind::Code => guidance::CODE.to_owned(),
            FormKind::Details(mode) => detail_fields(mode)[self.cursor].1.to_owned(),
            FormKind::SaveAs(_) => guidance::SAVE[self.cursor].to_owned(),
            FormKind::WriteCode => guidance::WRITE.to_owned(),
            FormKind::Path { .. } => guidance::PATH.to_owned(),
            FormKind::NewPack => guidance::NEW_PACK.to_owned(),
            FormKind::Rename => guidance::RENAME.to_owned(),
            FormKind::PastedPack => self.pasted_pack.as_ref().map(|pack| pack.guidance()).unwrap_or_default(),
        }
    }

    /// Returns false if the form now has something to ask or to say.
    pub(in crate::app) fn paste(&mut self, text: &str) -> bool {
        let opens_levels = matches!(self.kind, FormKind::Code | FormKind::Path { .. });
        let codes = if opens_levels { PackText::read(text) } else { Ok(None) };
        match codes {
            Ok(None) => self.insert(&on_one_line(text)),
            Ok(Some(pack)) => match pack.lone_code() {
                Some(code) => self.insert(code),
                None => self.offer_to_keep(text, &pack),
            },
            // The share code of a very long game may be larger than any pack.
            Err(_) if is_share_code(text) => self.insert(&on_one_line(text)),
            Err(too_large) => self.error = Some(format!("Not opened: {too_large}.")),
        }
        self.error.is_none() && self.pasted_pack.is_none()
    }

    fn offer_to_keep(&mut self, text: &str, pack: &PackText) {
        let name = pack.name.clone().filter(|name| !name.is_empty());
        *self = Self::filled(FormKind::PastedPack, vec![name.unwrap_or_else(|| "pasted-pack".to_owned())]);
        self.pasted_pack = Some(Box::new(PastedPack::new(text, pack)));
    }

    fn insert(&mut self, text: &str) {
        let field = &mut self.fields[self.cursor];
        if field.text.value().len() + text.len() > MAX_TEXT {
            self.error = Some("That is too long: a replay is limited to 2,000,000 moves.".to_owned());
            return;
        }
        let (before, after) = field.split_at_cursor();
        let cursor = field.text.cursor() + text.chars().count();
        field.text = Input::new([before, &printable(text), after].concat()).with_cursor(cursor);
    }

    fn edit(&mut self, request: InputRequest) {
        self.fields[self.cursor].text.handle(request);
    }

    fn is_on_last_field(&self) -> bool {
        self.cursor + 1 == self.fields.len()
    }

    fn go_to_field(&mut self, cursor: usize) {
        self.cursor = cursor;
        self.error = None;
    }

    fn confirm(&mut self, context: &mut Context) -> Next {
        if let Some(pack) = &mut self.pasted_pack {
            let refusal = pack.keep_as(self.fields[0].answer(), context).err();
            self.error = refusal.map(|bad_name| bad_name.to_string());
            return Next::Stay;
        }
        match self.request(context) {
            Ok(request) if self.is_on_last_field() => {
                self.error = None;
                self.remember_answers(context);
                return Next::Open(request, Placement::Instead);
            }
            Ok(_) => self.go_to_field(self.cursor + 1),
            Err(reason) => {
                self.error = Some(reason);
                // A number is quicker to type again than to mend, and a path or a code is not.
                if !questions(self.kind).is_empty() {
                    self.fields[self.cursor].text.reset();
                }
            }
        }
        Next::Stay
    }

    fn remember_answers(&self, context: &mut Context) {
        for field in self.fields.iter().filter(|field| field.answer().len() <= MAX_REMEMBERED) {
            if let Some(name) = bookmark_name(self.kind, field) {
                context.player.remember_answer(&name, field.answer());
            }
        }
    }

    /// What the answers up to the cursor would open.
    fn request(&self, context: &mut Context) -> Result<ScreenRequest, String> {
        let custom = self.choices(self.cursor + 1)?;
        let text = self.fields[0].answer();
        match self.kind {
            FormKind::RobotMazes => {
                let grid = custom.grid_or(LevelKind::Game(Mode::Coin).preset_grid(Difficulty::Easy));
                Ok(ScreenRequest::RobotMaze { grid, number: 1, seed: context.player.seed_for_a_level() })
            }
            FormKind::Custom(kind) => {
                Ok(ScreenRequest::Generate(context.upcoming(Recipe::custom(kind, custom))))
            }
            FormKind::Path { watch, .. } => request_of_path(text, watch).map_err(|error| error.to_string()),
            _ => request_of_code(text).map_err(|error| error.to_string()),
        }
    }

    /// The first `count` answers, checked.
    fn choices(&self, count: usize) -> Result<Custom, String> {
        let mut custom = Custom::default();
        let Some(kind) = kind_to_make(self.kind) else { return Ok(custom) };
        for (question, field) in questions(self.kind).iter().zip(&self.fields[..count]) {
            custom = with_answer(kind, custom, question.option, field.answer()).map_err(|reason| {
                let quoted: String = field.answer().chars().take(MAX_QUOTED).collect();
                format!("{quoted} won't do: {reason}.")
            })?;
        }
        Ok(custom)
    }
}

/// A long code is wrapped by whatever it was copied from.
fn on_one_line(text: &str) -> String {
    text.trim().replace(['\r', '\n'], "")
}

/// Whether text is one code, and then a colon and nothing but letters.
fn is_share_code(text: &str) -> bool {
    let is_of_moves = |c: char| c.is_ascii_alphabetic() || c.is_whitespace();
    text.split_once(':').is_some_and(|(_, moves)| moves.chars().all(is_of_moves))
}

/// `None` for an answer that is not wanted a second time.
fn bookmark_name(form: FormKind, field: &Field) -> Option<String> {
    let form = match form {
        FormKind::RobotMazes => "robot",
        FormKind::Custom(kind) => kind.name(),
        FormKind::Path { .. } => "open",
        _ => return None,
    };
    Some(format!("{form} {}", field.label.to_lowercase()))
}

/// `None` for a form that generates nothing.
fn kind_to_make(form: FormKind) -> Option<LevelKind> {
    match form {
        FormKind::RobotMazes => Some(Mode::Coin.into()),
        FormKind::Custom(kind) => Some(kind),
        _ => None,
    }
}

fn questions(form: FormKind) -> &'static [Question] {
    kind_to_make(form).map_or(&[], LevelKind::questions)
}
