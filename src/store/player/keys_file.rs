//! The keys file: TOML that a person writes, and the game only reads.
//!
//! Each entry is read on its own, so a mistake in one costs no other.

use toml_edit::{DocumentMut, Item, Value};

use crate::formats::quoted;

/// Such as `left = ["q", "h"]`. Whether its words mean anything is for the app to say.
#[derive(Clone, Debug)]
pub struct KeysEntry {
    /// Counted from 1.
    pub line: usize,
    pub action: String,
    pub keys: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct KeysFile {
    pub entries: Vec<KeysEntry>,
    /// Why each line that is not an entry is ignored.
    pub mistakes: Vec<String>,
}

impl KeysFile {
    pub fn parse(text: &str) -> Self {
        let mut file = Self::default();
        for (line, statement) in statements(text) {
            match entries_in(line, &statement) {
                Some(entries) => file.entries.extend(entries),
                None => file.mistakes.push(format!(
                    "line {line}: {} is ignored: write it like left = \"q\", or left = [\"q\", \"h\"]",
                    quoted(statement.lines().next().unwrap_or_default().trim())
                )),
            }
        }
        file
    }
}

/// Each with the number of its first line. A list may go on over several.
fn statements(text: &str) -> Vec<(usize, String)> {
    let mut statements: Vec<(usize, String)> = Vec::new();
    let mut is_in_a_list = false;
    for (number, line) in (1..).zip(text.lines()) {
        let starts_with_a_name = line.trim_start().starts_with(char::is_alphabetic);
        match statements.last_mut() {
            Some((_, statement)) if is_in_a_list && !starts_with_a_name => *statement += &format!("\n{line}"),
            _ => {
                statements.push((number, line.to_owned()));
                is_in_a_list = line.contains('[') && line.parse::<DocumentMut>().is_err();
            }
        }
    }
    statements
}

/// One entry, or none for a comment, a heading or the version. `None` if it is something else.
fn entries_in(line: usize, statement: &str) -> Option<Vec<KeysEntry>> {
    let document: DocumentMut = statement.parse().ok()?;
    let mut entries = Vec::new();
    for (action, item) in document.iter() {
        let values: Vec<&Value> = match item {
            Item::Table(heading) if heading.is_empty() => continue,
            _ if action == "version" => continue,
            Item::Value(Value::Array(list)) => list.iter().collect(),
            _ => vec![item.as_value()?],
        };
        let keys = values.into_iter().map(key_name).collect::<Option<_>>()?;
        entries.push(KeysEntry { line, action: action.to_owned(), keys });
    }
    Some(entries)
}

/// A digit needs no quotes.
fn key_name(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or_else(|| Some(value.as_integer()?.to_string()))
}
