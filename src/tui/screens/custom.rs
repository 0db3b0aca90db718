//! The form for a level with settings of the player's own.

use super::form::{Field, Form};
use super::play;
use crate::modes::dragon::Breed;
use crate::modes::{Custom, CustomError, CustomOption, LevelKind, Recipe};
use crate::session::Source;
use crate::tui::screen::Next;

/// The most characters of a wrong answer that its message repeats.
const MAX_QUOTED: usize = 20;

/// One that plays the level.
pub fn form(title: impl Into<String>, kind: LevelKind) -> Form {
    asking(title, kind, "", move |custom| play::open(Source::Recipe(Recipe::custom(kind, custom))))
        .bookmarked(kind.name())
}

/// `remark` follows the guidance of its first field.
pub fn asking(
    title: impl Into<String>,
    kind: LevelKind,
    remark: &'static str,
    open: impl Fn(Custom) -> Next + Send + 'static,
) -> Form {
    let fields = kind.questions().iter().map(|question| {
        let guidance = move |earlier: &[String]| {
            let remark = if earlier.is_empty() { remark } else { "" };
            (question.guidance)(&choices(kind, earlier).unwrap_or_default()) + remark
        };
        Field::guided(question.label, guidance).suggesting(question.suggestion)
    });
    Form::new(title, "start", fields.collect(), move |answers, _| Ok(open(choices(kind, answers)?).instead()))
        .step_by_step(move |answers| choices(kind, answers).map(drop))
        .about(kind.mode())
}

/// The answers so far, checked.
fn choices(kind: LevelKind, answers: &[String]) -> Result<Custom, String> {
    let mut custom = Custom::default();
    for (question, answer) in kind.questions().iter().zip(answers) {
        custom = with_answer(kind, custom, question.option, answer).map_err(|reason| {
            let quoted: String = answer.chars().take(MAX_QUOTED).collect();
            format!("{quoted} won't do: {reason}.")
        })?;
    }
    Ok(custom)
}

#[derive(Debug, thiserror::Error)]
enum BadChoice {
    #[error("that is not a whole number")]
    NotANumber,
    #[error("that is out of range")]
    OutOfRange,
    #[error("answer y or n")]
    NotYesOrNo,
    #[error("answer stalker, hunter or swift")]
    NotABreed,
    #[error(transparent)]
    Refused(#[from] CustomError),
}

/// The choices so far, with one more answer.
fn with_answer(
    kind: LevelKind,
    mut custom: Custom,
    option: CustomOption,
    text: &str,
) -> Result<Custom, BadChoice> {
    match option {
        CustomOption::Rows => custom.rows = Some(number(text)?),
        CustomOption::Cols => custom.cols = Some(number(text)?),
        CustomOption::Wrap => custom.wrap = Some(yes_or_no(text)?),
        CustomOption::Interconnectivity => custom.interconnectivity = Some(number(text)?),
        CustomOption::Treasure => custom.treasure = Some(number(text)?),
        CustomOption::Torch => custom.torch = Some(moves(text)?),
        CustomOption::Breed => custom.breed = Some(Breed::named(text).ok_or(BadChoice::NotABreed)?),
        CustomOption::TimeLimit => custom.time_limit = Some(moves(text)?),
    }
    Recipe::custom(kind, custom).check()?;
    Ok(custom)
}

fn number(text: &str) -> Result<usize, BadChoice> {
    let is_integer = text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    match text.parse() {
        Ok(number) => Ok(number),
        // Too large or negative. This is outside every range, so the game's own check will name the range.
        Err(_) if is_integer => Ok(usize::MAX),
        Err(_) => Err(BadChoice::NotANumber),
    }
}

fn moves(text: &str) -> Result<u32, BadChoice> {
    number(text)?.try_into().map_err(|_| BadChoice::OutOfRange)
}

fn yes_or_no(text: &str) -> Result<bool, BadChoice> {
    match text.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(BadChoice::NotYesOrNo),
    }
}
