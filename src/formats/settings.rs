//! The `name: value` lines below a grid.

use super::error::quoted;
use super::form::Form;
use super::lines::{Kind, Line};
use super::recognise::Layout;
use super::{ReadError, printable};

const KNOWN: [&str; 5] = ["name", "tip", "dragon", "torch", "treasure"];

#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    name: &'static str,
    pub value: &'a str,
    pub line: &'a Line<'a>,
}

impl Setting<'_> {
    pub fn error(&self, cause: impl AsRef<str>) -> ReadError {
        self.line.fault_at(self.value, cause)
    }
}

pub(super) struct Settings<'a>(Vec<Setting<'a>>);

impl<'a> Settings<'a> {
    pub fn read(layout: &Layout<'a>) -> Result<Self, ReadError> {
        let known = |name: &str| KNOWN.into_iter().find(|known| known.eq_ignore_ascii_case(name));
        if let Some((line, name)) =
            layout.above.iter().find_map(|line| Some((line, known(line.setting()?.0)?)))
        {
            return Err(line.error(format!("the setting \"{name}\" belongs below the grid")));
        }
        let allowed: &[&str] = match layout.form {
            Form::Dungeon => &["name", "tip", "torch", "treasure"],
            Form::Dragon => &["name", "tip", "dragon"],
            _ => &["name", "tip"],
        };
        let mut settings = Self(Vec::new());
        for line in layout.below.iter().filter(|line| !matches!(line.kind, Kind::Blank | Kind::Classic)) {
            let Some((written, value)) = line.setting() else {
                return Err(
                    line.error("this is neither a row of the grid nor a setting such as \"name: My maze\"")
                );
            };
            let Some(name) = known(written).filter(|name| allowed.contains(name)) else {
                let (written, form) = (quoted(written), layout.form.name());
                return Err(
                    line.error(format!("unknown setting {written}: {form} may have {}", allowed.join(", ")))
                );
            };
            if name != "treasure" && settings.one(name).is_some() {
                return Err(line.error(format!("\"{name}\" is set a second time")));
            }
            settings.0.push(Setting { name, value, line });
        }
        Ok(settings)
    }

    pub fn each(&self, name: &'static str) -> impl Iterator<Item = &Setting<'a>> {
        self.0.iter().filter(move |setting| setting.name == name)
    }

    pub fn one(&self, name: &'static str) -> Option<&Setting<'a>> {
        self.each(name).next()
    }

    pub fn text(&self, name: &'static str) -> Option<String> {
        self.one(name).map(|setting| printable(setting.value)).filter(|text| !text.is_empty())
    }
}
