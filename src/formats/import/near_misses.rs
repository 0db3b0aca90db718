//! Mazes that come close to a known form. The readers would refuse them for some other cause, or misread them.

use crate::formats::error::ReadError;

/// Fewer could be a title.
const LEAST_TRUTH_VALUES: usize = 4;

pub(super) fn check_is_no_near_miss(text: &str) -> Result<(), ReadError> {
    if is_of_truth_values(text) {
        return Err(ReadError::new(
            "its tiles are True and False, which are not read: write them as 1 and 0",
        ));
    }
    if has_rows_in_an_object(text) {
        return Err(ReadError::new(
            "its rows are inside a JSON object, which is not read: keep only the list of rows",
        ));
    }
    Ok(())
}

fn is_of_truth_values(text: &str) -> bool {
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_a_truth_value =
        |word: &&str| word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false");
    let truth_values = words().filter(is_a_truth_value).count();
    truth_values >= LEAST_TRUTH_VALUES && 4 * truth_values > 3 * words().count()
}

/// Whether the text is an object in which some key has a list of lists, or of strings.
fn has_rows_in_an_object(text: &str) -> bool {
    let opens_with = |text: &str, bracket: char, next: &[char]| {
        text.trim_start().strip_prefix(bracket).is_some_and(|rest| rest.trim_start().starts_with(next))
    };
    let mut values = text.split(':').skip(1);
    opens_with(text, '{', &['"', '\'']) && values.any(|value| opens_with(value, '[', &['[', '"', '\'']))
}
