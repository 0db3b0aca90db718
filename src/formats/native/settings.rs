//! The `name: value` lines below a grid.

use crate::formats::error::{ReadError, quoted};
use crate::formats::file_line::{FileLine, LineKind, is_separator};
use crate::formats::import::notation::Notation;
use crate::formats::import::sections::{FileSections, MAX_LINE_BYTES};
use crate::formats::text::printable;

/// `author` is not among them, since above a grid it is a credit, and has always been skipped.
const NAMES_ONLY_BELOW: [&str; 8] = ["name", "tip", "dragon", "torch", "treasure", "oil", "bridge", "thief"];
/// Above a grid, a line such as "Bridge: the sequel" is a title. With a place in it, it is a setting.
const LIKE_TITLES: [&str; 3] = ["oil", "bridge", "thief"];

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
    pub fn read(sections: &FileSections<'a>) -> Result<Self, ReadError> {
        check_none_is_above(sections.above)?;
        let mut settings = Self(Vec::new());
        for line in sections.below {
            if matches!(line.kind, LineKind::Blank | LineKind::Decoration) {
                continue;
            }
            let setting = read_setting(line, &sections.notation)?;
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

    /// A value that is safe to print. An empty one counts as not set.
    pub fn text(&self, name: &'static str) -> Option<String> {
        let mut text = printable(self.get(name)?.value);
        // Making it printable can lengthen it, and its line must still be short enough to read back.
        while name.len() + ": ".len() + text.len() > MAX_LINE_BYTES {
            text.pop();
        }
        if text.is_empty() { None } else { Some(text) }
    }
}

/// A setting above the grid would be skipped as prose, and silently lost.
fn check_none_is_above(above: &[FileLine<'_>]) -> Result<(), ReadError> {
    for line in above {
        if let Some((written, value)) = line.setting()
            && let Some(name) = find_name(&NAMES_ONLY_BELOW, written)
            && (!LIKE_TITLES.contains(&name) || value.starts_with(|c: char| c.is_ascii_digit()))
        {
            return Err(line.error(format!("the setting \"{name}\" belongs below the grid")));
        }
    }
    Ok(())
}

fn read_setting<'a>(line: &'a FileLine<'a>, notation: &Notation) -> Result<LevelSetting<'a>, ReadError> {
    let Some((written, value)) = line.setting() else {
        return Err(line.error("this is neither a row of the grid nor a setting such as \"name: My maze\""));
    };
    let allowed = allowed_names(notation);
    let Some(name) = find_name(allowed, written) else {
        let cause = format!(
            "unknown setting {}: {} may have {}",
            quoted(written),
            notation.name(),
            allowed.join(", ")
        );
        return Err(line.error(cause));
    };
    Ok(LevelSetting { name, value, line })
}

fn allowed_names(notation: &Notation) -> &'static [&'static str] {
    match notation {
        Notation::Dungeon => &["name", "tip", "author", "torch", "treasure", "oil", "bridge", "thief"],
        Notation::Dragon => &["name", "tip", "author", "dragon"],
        _ => &["name", "tip", "author"],
    }
}

fn find_name(names: &[&'static str], written: &str) -> Option<&'static str> {
    names.iter().copied().find(|name| name.eq_ignore_ascii_case(written))
}
