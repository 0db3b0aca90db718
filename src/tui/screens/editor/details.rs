//! The form for a draft's name, size and limit.

use crate::maze::Grid;
use crate::modes::english::sentence;
use crate::modes::{Draft, Edit, Mode};
use crate::tui::screen::Next;
use crate::tui::screens::form::{BadAnswer, Field, Form};

const NAME: usize = 0;
const TIP: usize = 1;
const AUTHOR: usize = 2;
const ROWS: usize = 3;
const COLUMNS: usize = 4;
const LIMIT: usize = 5;
/// More than any screen shows.
const MOST_CHARACTERS: usize = 500;

/// `then` is given the draft with the answers.
pub(super) fn form(draft: &Draft, then: fn(Draft) -> Next) -> Form {
    const SIDE: &str = "From 1 to 64. Undo brings back whatever is cut off.";
    let text = |label, guidance, text: &Option<String>| {
        Field::new(label, guidance).holding(text.as_deref().unwrap_or_default())
    };
    let mut fields = vec![
        text("Name", "What lists and headings call it. Up and down go to the other fields.", &draft.name),
        text("Tip", "One line that is shown below the board. 78 characters fit any screen.", &draft.tip),
        text("Author", "Your name, if you want it shown.", &draft.author),
        Field::new("Rows", SIDE).suggesting(draft.size().rows),
        Field::new("Columns", SIDE).suggesting(draft.size().cols),
    ];
    let limit = match draft.mode() {
        Mode::Coin => None,
        Mode::Dungeon => Some(Field::new("Torch", "The most moves allowed, or 0 for no torch.")),
        Mode::Dragon => Some(Field::new("Time limit", "The most turns allowed, or 0 for no limit.")),
    };
    fields.extend(limit.map(|field| field.suggesting(draft.limit.unwrap_or(0))));
    let before = draft.clone();
    Form::new("Editor · Name and size", "done", fields, move |answers, _| {
        with_answers(&before, answers).map(then)
    })
    .about(draft.mode())
}

fn with_answers(draft: &Draft, answers: &[String]) -> Result<Draft, BadAnswer> {
    let text = |field: usize| match answers[field].chars().count() {
        0 => Ok(None),
        1..=MOST_CHARACTERS => Ok(Some(answers[field].clone())),
        _ => Err(BadAnswer { field, reason: format!("That is longer than {MOST_CHARACTERS} characters.") }),
    };
    let number = |field: usize| {
        let bad =
            |_| BadAnswer { field, reason: "That is not a whole number, or is far too large.".to_owned() };
        answers.get(field).map_or(Ok(0), |answer| answer.parse::<u32>().map_err(bad))
    };
    let size = Grid::new(number(ROWS)? as usize, number(COLUMNS)? as usize);
    let field = if size.rows == draft.size().rows { COLUMNS } else { ROWS };
    let mut draft =
        draft.edited(Edit::Resize(size)).map_err(|reason| BadAnswer { field, reason: sentence(reason) })?;
    draft.name = text(NAME)?;
    draft.tip = text(TIP)?;
    draft.author = text(AUTHOR)?;
    draft.limit = Some(number(LIMIT)?).filter(|&limit| limit > 0);
    Ok(draft)
}
