//! What the player has chosen, and its file, which is TOML that a person may edit.
//!
//! Each line is read and written on its own, so a mistake in one costs no other, and comments stay.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item};

use crate::formats::quoted;
use crate::store::disk::shared_file::Document;
use crate::store::disk::versions::{StoredFileError, check_version};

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
    /// The terminal's own background and palette.
    Terminal,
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
    pub theme: ThemeName,
    pub glyphs: Glyphs,
    pub reduced_motion: bool,
    pub animation_speed: Speed,
    pub danger_marks: bool,
    pub mouse: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Dark,
            glyphs: Glyphs::Unicode,
            reduced_motion: false,
            animation_speed: Speed::Normal,
            danger_marks: true,
            mouse: true,
        }
    }
}

const VERSION: u64 = 1;
const VERSION_KEY: &str = "version";

const TEMPLATE: &str = r#"version = 1
theme = "dark" # dark, light, colour-blind, colourless or terminal
glyphs = "unicode" # unicode or ascii
reduced_motion = false
animation_speed = "normal" # slow, normal or fast
danger_marks = true
mouse = true
"#;

/// Only what differs between the two is set, since another copy of the program may have set the rest.
pub struct SettingsChange {
    pub old: Settings,
    pub new: Settings,
}

#[derive(Clone)]
pub(crate) struct SettingsFile {
    text: String,
    pub settings: Settings,
    /// Why each line that is ignored is ignored.
    pub mistakes: Vec<String>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { text: TEMPLATE.to_owned(), settings: Settings::default(), mistakes: Vec::new() }
    }
}

impl Document for SettingsFile {
    type Change = SettingsChange;

    fn parse(text: &str) -> Result<Self, StoredFileError> {
        check_is_settings(text)?;
        let mut sound_lines = BTreeMap::new();
        let mut mistakes = Vec::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_remark(line)) {
            let key = key_of(line).unwrap_or(line.trim());
            if key == VERSION_KEY {
                check_version(version_in(line).unwrap_or(VERSION), VERSION)?;
                continue;
            }
            let cause = match toml_edit::de::from_str::<Settings>(line) {
                Err(error) => StoredFileError::damaged(error.message()).to_string(),
                Ok(_) if sound_lines.contains_key(key) => "it is set a second time".to_owned(),
                Ok(_) => {
                    sound_lines.insert(key, line);
                    continue;
                }
            };
            mistakes.push(format!("line {number}: {} is ignored: {cause}", quoted(key)));
        }
        let sound_text = Vec::from_iter(sound_lines.into_values()).join("\n");
        let settings = toml_edit::de::from_str(&sound_text).map_err(StoredFileError::damaged)?;
        Ok(Self { text: text.to_owned(), settings, mistakes })
    }

    fn apply(&mut self, &SettingsChange { old, new }: &SettingsChange) {
        let as_document = |settings| toml_edit::ser::to_document(&settings).unwrap_or_default();
        let old = as_document(old);
        let mut lines: Vec<String> = self.text.lines().map(String::from).collect();
        for (key, value) in as_document(new).iter() {
            if old[key].to_string() != value.to_string() {
                set(&mut lines, key, value);
            }
        }
        if !lines.iter().any(|line| key_of(line) == Some(VERSION_KEY)) {
            lines.push(format!("{VERSION_KEY} = {VERSION}"));
        }
        self.text = lines.join("\n") + "\n";
        self.settings = new;
    }

    fn text(&self) -> String {
        self.text.clone()
    }
}

/// A file with not one line like a setting has nothing in it to keep.
fn check_is_settings(text: &str) -> Result<(), StoredFileError> {
    if text.trim().is_empty() {
        Err(StoredFileError::damaged("it is empty"))
    } else if text.lines().all(is_remark) || text.lines().any(|line| key_of(line).is_some()) {
        Ok(())
    } else {
        Err(StoredFileError::damaged("no line of it is a setting such as theme = \"dark\""))
    }
}

fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

fn key_of(line: &str) -> Option<&str> {
    let (key, _) = line.split_once('=').filter(|_| !is_remark(line))?;
    Some(key.trim().trim_matches(['"', '\'']))
}

fn version_in(line: &str) -> Option<u64> {
    let document: DocumentMut = line.parse().ok()?;
    document.get(VERSION_KEY)?.as_integer()?.try_into().ok()
}

/// On the key's own line, with that line's comment.
fn set(lines: &mut Vec<String>, key: &str, value: &Item) {
    let Some(line) = lines.iter_mut().find(|line| key_of(line) == Some(key)) else {
        return lines.push(format!("{key} = {}", value.to_string().trim()));
    };
    let mut document: DocumentMut = line.parse().unwrap_or_default();
    let mut value = value.clone();
    if let (Some(new), Some(old)) = (value.as_value_mut(), document.get(key).and_then(Item::as_value)) {
        *new.decor_mut() = old.decor().clone();
    }
    document[key] = value;
    *line = document.to_string().trim_end().to_owned();
}
