//! The `name: value` lines below a grid.

use crate::formats::error::{ReadError, quoted};
use crate::formats::lines::{FileLine, MAX_LINE_BYTES, is_separator};
use crate::formats::text::printable;
use crate::modes::{Level, Puzzle};

/// The settings that any level may have. Their values are only ever text.
pub(crate) const TEXT_SETTINGS: [&str; 3] = ["name", "tip", "author"];

#[derive(Clone, Copy)]
pub(crate) struct LevelSetting<'a> {
    name: &'static str,
    pub value: &'a str,
    line: &'a FileLine<'a>,
}

impl<'a> LevelSetting<'a> {
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.value.split(is_separator).filter(|word| !word.is_empty())
    }

    pub fn error(&self, cause: impl AsRef<str>) -> ReadError {
        self.error_at(self.value, cause)
    }

    /// `part` is a slice of the value.
    pub fn error_at(&self, part: &str, cause: impl AsRef<str>) -> ReadError {
        self.line.error_at(part, cause)
    }
}

pub(crate) struct LevelSettings<'a>(Vec<LevelSetting<'a>>);

impl<'a> LevelSettings<'a> {
    /// `of_its_game` is the names that are allowed besides the text settings, and `kind` is what has them.
    pub fn read(
        lines: impl IntoIterator<Item = &'a FileLine<'a>>,
        of_its_game: &[&'static str],
        kind: &str,
    ) -> Result<Self, ReadError> {
        let allowed = [&TEXT_SETTINGS, of_its_game].concat();
        let mut settings = Self(Vec::new());
        for line in lines {
            let setting = read_setting(line, &allowed, kind)?;
            let may_repeat = matches!(setting.name, "treasure" | "oil" | "bridge");
            if !may_repeat && settings.get(setting.name).is_some() {
                return Err(line.error(format!("\"{}\" is set a second time", setting.name)));
            }
            settings.0.push(setting);
        }
        Ok(settings)
    }

    pub fn get_all(&self, name: &'static str) -> impl Iterator<Item = &LevelSetting<'a>> {
        self.0.iter().filter(move |setting| setting.name == name)
    }

    pub fn get(&self, name: &'static str) -> Option<&LevelSetting<'a>> {
        self.get_all(name).next()
    }

    /// The puzzle with its name, tip and author.
    pub fn level_of(&self, puzzle: Puzzle) -> Level {
        let [name, tip, author] = TEXT_SETTINGS.map(|name| self.text(name));
        Level { name, tip, author, ..Level::new(puzzle) }
    }

    /// A value that is safe to print. An empty one counts as not set.
    fn text(&self, name: &'static str) -> Option<String> {
        let mut text = printable(self.get(name)?.value);
        // Making it printable can lengthen it, and its line must still be short enough to read back.
        while name.len() + ": ".len() + text.len() > MAX_LINE_BYTES {
            text.pop();
        }
        if text.is_empty() { None } else { Some(text) }
    }
}

fn read_setting<'a>(
    line: &'a FileLine<'a>,
    allowed: &[&'static str],
    kind: &str,
) -> Result<LevelSetting<'a>, ReadError> {
    let Some((written, value)) = line.setting() else {
        return Err(line.error("this is neither a row of the grid nor a setting such as \"name: My maze\""));
    };
    let Some(name) = find_name(allowed, written) else {
        let cause = format!("unknown setting {}: {kind} may have {}", quoted(written), allowed.join(", "));
        return Err(line.error(cause));
    };
    Ok(LevelSetting { name, value, line })
}

pub(crate) fn find_name(names: &[&'static str], written: &str) -> Option<&'static str> {
    names.iter().copied().find(|name| name.eq_ignore_ascii_case(written))
}
