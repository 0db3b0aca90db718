//! Questions with typed answers. A wrong answer gets its reason, and the question again.

mod answers;
mod path;

use self::answers::{custom_recipe, with_answer};
use self::path::{named, path_of};
use super::Opening;
use super::context::{Context, Next, Placement};
use super::keys::{self, Action, Binding};
use crate::formats::{is_code_shaped, printable};
use crate::game::MAX_MOVES;
use crate::maze::Direction;
use crate::modes::{Custom, Difficulty, Mode, Question};

/// Room for the longest share code.
const MAX_TEXT: usize = MAX_MOVES + 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FormKind {
    Robot,
    Custom(Mode),
    Path { mode: Mode, watch: bool },
    Code,
}

impl FormKind {
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Robot => Some(Mode::Coin),
            Self::Custom(mode) | Self::Path { mode, .. } => Some(mode),
            Self::Code => None,
        }
    }

    fn questions(self) -> &'static [Question] {
        match self {
            Self::Robot => Mode::Coin.questions(),
            Self::Custom(mode) => mode.questions(),
            Self::Path { .. } | Self::Code => &[],
        }
    }
}

pub struct Field {
    pub label: &'static str,
    /// The answer if nothing is typed.
    pub suggestion: &'static str,
    pub text: String,
}

pub struct Form {
    pub kind: FormKind,
    pub fields: Vec<Field>,
    pub cursor: usize,
    pub error: Option<String>,
}

impl Form {
    pub(super) fn new(kind: FormKind) -> Self {
        let field = |label, suggestion| Field { label, suggestion, text: String::new() };
        let fields = match kind {
            FormKind::Path { .. } => vec![field("Path", "")],
            FormKind::Code => vec![field("Code", "")],
            _ => kind.questions().iter().map(|question| field(question.label, question.suggestion)).collect(),
        };
        Self { kind, fields, cursor: 0, error: None }
    }

    /// What the field at the cursor accepts.
    pub fn guidance(&self) -> String {
        let asked =
            || (self.kind.questions()[self.cursor].guidance)(&self.answers(self.cursor).unwrap_or_default());
        match self.kind {
            FormKind::Robot if self.cursor == 0 => asked() + " The robot's mazes are left to chance, so some have no path.",
            FormKind::Robot | FormKind::Custom(_) => asked(),
            FormKind::Code => "A level ID such as dragon-hard-7 to play, or a share code such as dragon-hard-7:ESSE to watch.".to_owned(),
            FormKind::Path { .. } => "A map file or a level ID. If the file marks no start, goal or wall, add --from ROW,COL --to ROW,COL or --wall CHAR.".to_owned(),
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let enter = keys::CHOOSE.to(if self.cursor + 1 < self.fields.len() { "next" } else { "start" });
        vec![
            keys::TYPE,
            enter,
            keys::FIELDS.in_bar(self.fields.len() > 1),
            keys::ERASE,
            keys::BACK,
            keys::QUIT_FIELD,
        ]
    }

    pub(super) fn insert(&mut self, text: &str) {
        // A long code is wrapped by whatever it was copied from.
        self.push(&printable(&text.trim().replace(['\r', '\n'], "")));
    }

    fn push(&mut self, text: &str) {
        let field = &mut self.fields[self.cursor].text;
        if field.len() + text.len() > MAX_TEXT {
            self.error = Some("That is too long: a replay is limited to 2,000,000 moves.".to_owned());
        } else {
            field.push_str(text);
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let is_last = self.cursor + 1 == self.fields.len();
        match action {
            Action::Type(letter) => self.push(&printable(&letter.to_string())),
            Action::Erase => drop(self.fields[self.cursor].text.pop()),
            Action::EraseAll => self.fields[self.cursor].text.clear(),
            Action::Go(Direction::North) => (self.cursor, self.error) = (self.cursor.saturating_sub(1), None),
            Action::Go(_) if is_last => {}
            _ => match self.confirm(context) {
                Ok(opening) if is_last => {
                    self.error = None;
                    return Next::Open(opening, Placement::Instead);
                }
                Ok(_) => (self.cursor, self.error) = (self.cursor + 1, None),
                Err(reason) => {
                    self.error = Some(reason);
                    if !self.kind.questions().is_empty() {
                        self.fields[self.cursor].text.clear();
                    }
                }
            },
        }
        Next::Stay
    }

    /// What the answers up to the cursor would open.
    fn confirm(&self, context: &mut Context) -> Result<Opening, String> {
        let custom = self.answers(self.cursor + 1)?;
        let text = self.fields[0].text.trim();
        match self.kind {
            FormKind::Robot => Ok(Opening::Robot {
                grid: custom.grid_or(Mode::Coin.preset_grid(Difficulty::Easy)),
                number: 1,
                seed: context.seed(),
            }),
            FormKind::Custom(mode) => Ok(Opening::Generate(custom_recipe(mode, custom), context.seed())),
            _ if text.is_empty() || text == "-" => Err("Type or paste something first.".to_owned()),
            FormKind::Path { watch, .. } => named(text, watch),
            FormKind::Code if text.contains(':') || text.ends_with(".json") => {
                Ok(Opening::NamedReplay(path_of(text)))
            }
            FormKind::Code if is_code_shaped(text) => named(text, false),
            FormKind::Code => {
                Err("A code starts with coin, dungeon or dragon, as in dragon-hard-7.".to_owned())
            }
        }
    }

    /// The first `count` answers, checked.
    fn answers(&self, count: usize) -> Result<Custom, String> {
        let mut custom = Custom::default();
        let Some(mode) = self.kind.mode() else { return Ok(custom) };
        for (question, field) in self.kind.questions().iter().zip(&self.fields[..count]) {
            let text = Some(field.text.trim()).filter(|text| !text.is_empty()).unwrap_or(field.suggestion);
            custom = with_answer(mode, custom, question.knob, text).map_err(|reason| {
                format!("{} won't do: {reason}.", text.chars().take(20).collect::<String>())
            })?;
        }
        Ok(custom)
    }
}
