//! The form for a draft's name, size and limit.

use crate::app::navigation::next::BadAnswer;
use crate::maze::Grid;
use crate::modes::english::sentence;
use crate::modes::{Draft, Edit};

const NAME: usize = 0;
const TIP: usize = 1;
const AUTHOR: usize = 2;
const ROWS: usize = 3;
const COLUMNS: usize = 4;
const LIMIT: usize = 5;
/// More than any screen shows.
const MOST_CHARACTERS: usize = 500;

/// The text that each field of the form starts with.
pub(super) fn answers_of(draft: &Draft) -> Vec<String> {
    let texts = [&draft.name, &draft.tip, &draft.author].map(|text| text.clone().unwrap_or_default());
    let numbers = [draft.size().rows, draft.size().cols, draft.limit.unwrap_or(0) as usize];
    texts.into_iter().chain(numbers.map(|number| number.to_string())).collect()
}

pub(super) fn with_answers(draft: &Draft, answers: &[String]) -> Result<Draft, BadAnswer> {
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
