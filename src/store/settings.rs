//! Settings, as TOML that a person may edit.

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item};

use super::fault::{Fault, check_version};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    #[serde(alias = "color-blind")]
    ColourBlind,
    #[serde(alias = "colorless")]
    Colourless,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Glyphs {
    #[default]
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub fn factor(self) -> f64 {
        match self {
            Self::Slow => 0.5,
            Self::Normal => 1.0,
            Self::Fast => 2.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u64,
    pub theme: ThemeName,
    pub glyphs: Glyphs,
    pub reduced_motion: bool,
    pub animation_speed: Speed,
    pub danger_marks: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: ThemeName::Dark,
            glyphs: Glyphs::Unicode,
            reduced_motion: false,
            animation_speed: Speed::Normal,
            danger_marks: true,
        }
    }
}

const TEMPLATE: &str = r#"version = 1
theme = "dark" # dark, light, colour-blind or colourless
glyphs = "unicode" # unicode or ascii
reduced_motion = false
animation_speed = "normal" # slow, normal or fast
danger_marks = true
"#;

impl Settings {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let fault = |message: &str, span: Option<std::ops::Range<usize>>| {
            let line = text.as_bytes()[..span.unwrap_or_default().start]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count()
                + 1;
            Fault::damaged(format!("line {line}: {message}"))
        };
        if text.trim().is_empty() {
            return Err(Fault::damaged("it is empty"));
        }
        let document: DocumentMut =
            text.parse().map_err(|error: toml_edit::TomlError| fault(error.message(), error.span()))?;
        let version = document.get("version").and_then(Item::as_integer);
        check_version(version.map_or(VERSION, |version| version.max(0).unsigned_abs()), VERSION)?;
        toml_edit::de::from_str(text).map_err(|error| fault(error.message(), error.span()))
    }

    /// The file with its comments and layout, if it holds valid settings.
    pub(super) fn parse_document(text: &str) -> Result<DocumentMut, Fault> {
        Self::parse(text)?;
        text.parse().map_err(Fault::damaged)
    }

    /// Sets each value in the old file, so that a person's comments stay.
    pub(super) fn write(self, old: Option<DocumentMut>) -> String {
        let mut document = old.or_else(|| TEMPLATE.parse().ok()).unwrap_or_default();
        for (key, new) in toml_edit::ser::to_document(&self).unwrap_or_default().iter() {
            let mut new = new.clone();
            if let (Some(new), Some(old)) = (new.as_value_mut(), document.get(key).and_then(Item::as_value)) {
                *new.decor_mut() = old.decor().clone();
            }
            document[key] = new;
        }
        document.to_string()
    }
}
