//! Questions with typed answers. A wrong answer gets its reason, and the question again.

mod path;

use self::path::{named, path_of};
use super::Opening;
use super::context::{Context, Next, Placement};
use super::keys::{self, Action, Binding};
use crate::formats::{is_code_shaped, printable};
use crate::game::MAX_MOVES;
use crate::maze::{Direction, Grid, MAX_SIDE, spare_passages};
use crate::modes::{Custom, Difficulty, Mode, Recipe, coin, dungeon};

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
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Rows,
    Cols,
    Wrap,
    Interconnectivity,
    Treasure,
    Torch,
    Text,
}

pub struct Field {
    question: Question,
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
        let field = |question, label, suggestion| Field { question, label, suggestion, text: String::new() };
        let mut fields = match kind {
            FormKind::Path { .. } => vec![field(Question::Text, "Path", "")],
            FormKind::Code => vec![field(Question::Text, "Code", "")],
            _ => vec![field(Question::Rows, "Rows", "6"), field(Question::Cols, "Columns", "8")],
        };
        if kind == FormKind::Custom(Mode::Dungeon) {
            fields.extend([
                field(Question::Wrap, "Wrapping", "n"),
                field(Question::Interconnectivity, "Interconnectivity", "4"),
                field(Question::Treasure, "Treasure percentage", "30"),
                field(Question::Torch, "Torch", "0"),
            ]);
        }
        Self { kind, fields, cursor: 0, error: None }
    }

    /// What the field at the cursor accepts.
    pub fn guidance(&self) -> String {
        let is_dungeon = self.kind == FormKind::Custom(Mode::Dungeon);
        let (least, most) = if is_dungeon { (dungeon::MIN_SIDE, MAX_SIDE) } else { coin::SIDES.into_inner() };
        match self.fields[self.cursor].question {
            Question::Rows if self.kind == FormKind::Robot => {
                format!("From {least} to {most}. The robot's mazes are left to chance, so some have no path.")
            }
            Question::Cols if !is_dungeon => format!("From {least} to {most}, and not the same as the rows."),
            Question::Rows | Question::Cols => format!("From {least} to {most}."),
            Question::Wrap => "May passages cross from one edge to the opposite edge? y or n.".to_owned(),
            Question::Interconnectivity => {
                let custom = self.answers(self.cursor).unwrap_or_default();
                let most = spare_passages(grid_of(custom), custom.wrap == Some(true));
                format!("Extra passages, which make loops. From 0 to {most}.")
            }
            Question::Treasure => "The share of the caves that hold gems. From 0 to 100.".to_owned(),
            Question::Torch => "The most moves that you may make, or 0 for no limit.".to_owned(),
            Question::Text if self.kind == FormKind::Code => {
                "A level ID such as dragon-hard-7 to play, or a share code such as dragon-hard-7:ESSE to watch.".to_owned()
            }
            Question::Text => "A map file or a level ID. If the file marks no start, goal or wall, add --from ROW,COL --to ROW,COL or --wall CHAR.".to_owned(),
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
                    if self.fields[self.cursor].question != Question::Text {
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
            FormKind::Robot => Ok(Opening::Robot { grid: grid_of(custom), number: 1, seed: context.seed() }),
            FormKind::Custom(mode) => {
                Ok(Opening::Generate(Recipe { mode, difficulty: Difficulty::Easy, custom }, context.seed()))
            }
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
        for field in &self.fields[..count] {
            let text = Some(field.text.trim()).filter(|text| !text.is_empty()).unwrap_or(field.suggestion);
            // Whatever is too large or negative is out of every range.
            let is_integer = text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
            let number = || {
                text.parse().or(if is_integer { Ok(usize::MAX) } else { Err("that is not a whole number") })
            };
            let mut apply = || -> Result<(), String> {
                match field.question {
                    Question::Rows => custom.rows = Some(number()?),
                    Question::Cols => custom.cols = Some(number()?),
                    Question::Interconnectivity => custom.interconnectivity = Some(number()?),
                    Question::Treasure => custom.treasure = Some(number()?),
                    Question::Torch => {
                        custom.torch = Some(number()?.try_into().map_err(|_| "that is out of range")?)
                    }
                    Question::Wrap => custom.wrap = Some(yes_or_no(text).ok_or("answer y or n")?),
                    Question::Text => return Ok(()),
                }
                let checked = match self.kind {
                    FormKind::Custom(Mode::Dungeon) => dungeon::check_settings(Difficulty::Easy, &custom),
                    _ if custom.cols.is_none() => coin::check_side("rows", grid_of(custom).rows),
                    _ => coin::check_grid(grid_of(custom)),
                };
                checked.map_err(|error| error.to_string())
            };
            apply().map_err(|reason| {
                format!("{} won't do: {reason}.", text.chars().take(20).collect::<String>())
            })?;
        }
        Ok(custom)
    }
}

fn grid_of(custom: Custom) -> Grid {
    Grid::new(custom.rows.unwrap_or(1), custom.cols.unwrap_or(1))
}

fn yes_or_no(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
