//! The player's keys file, applied to the usual keys.

use super::defaults::{DEFAULT_KEYS, is_fixed};
use super::key::Key;
use super::keymap::Keymap;
use crate::formats::quoted;
use crate::store::KeysEntry;

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("there is no such action, so delete this line. Keys, under Settings, lists the actions")]
    UnknownAction,
    #[error("it is set a second time")]
    SetTwice,
    #[error("{} is not a key that the game can read", quoted(.0))]
    UnknownKey(String),
    #[error("{} always means \"{other}\"", key.label())]
    Fixed { key: Key, other: &'static str },
    #[error("{} is given to \"{other}\" already", key.label())]
    Taken { key: Key, other: &'static str },
}

impl Keymap {
    /// With what to tell the player of any entry that is ignored, or any action that has lost its keys.
    pub fn with_entries(entries: &[KeysEntry]) -> (Self, Vec<String>) {
        let mut rebinder = Rebinder { keymap: Self::default(), is_set: vec![false; DEFAULT_KEYS.len()] };
        let mut remarks = Vec::new();
        for entry in entries {
            if let Err(mistake) = rebinder.apply(entry) {
                remarks.push(format!("line {}: {} is ignored: {mistake}", entry.line, quoted(&entry.action)));
            }
        }
        let Rebinder { keymap, is_set } = rebinder;
        for (index, default) in DEFAULT_KEYS.iter().enumerate() {
            if keymap.keys[index].is_empty() && !is_set[index] {
                remarks.push(format!(
                    "\"{}\" has lost its key to another action: give it one, or [] for none",
                    default.name
                ));
            }
        }
        (keymap, remarks)
    }
}

struct Rebinder {
    keymap: Keymap,
    /// For each action, whether an entry has set its keys.
    is_set: Vec<bool>,
}

impl Rebinder {
    /// A mistake changes nothing.
    fn apply(&mut self, entry: &KeysEntry) -> Result<(), Mistake> {
        let name = entry.action.to_lowercase().replace(['-', ' '], "_");
        let index =
            DEFAULT_KEYS.iter().position(|default| default.name == name).ok_or(Mistake::UnknownAction)?;
        if self.is_set[index] {
            return Err(Mistake::SetTwice);
        }
        let mut keys = Vec::new();
        for name in &entry.keys {
            let key = Key::named(name).ok_or_else(|| Mistake::UnknownKey(name.clone()))?;
            self.check_is_free(key, index)?;
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        for rival in rivals_of(index) {
            self.keymap.keys[rival].retain(|key| !keys.contains(key));
        }
        let fixed =
            DEFAULT_KEYS[index].keys.iter().copied().find(|&key| is_fixed(key) && !keys.contains(&key));
        keys.extend(fixed);
        // The bar shows each direction's first key. Arrows mixed with letters could not be read.
        keys.sort_by_key(|key| !matches!(key, Key::Arrow(_)));
        self.keymap.keys[index] = keys;
        self.is_set[index] = true;
        Ok(())
    }

    /// A key that an action has only by default can be taken from it.
    fn check_is_free(&self, key: Key, index: usize) -> Result<(), Mistake> {
        for rival in rivals_of(index).filter(|&rival| self.keymap.keys[rival].contains(&key)) {
            let other = DEFAULT_KEYS[rival].name;
            if is_fixed(key) {
                return Err(Mistake::Fixed { key, other });
            }
            if self.is_set[rival] {
                return Err(Mistake::Taken { key, other });
            }
        }
        Ok(())
    }
}

/// The other actions that apply on some screen that this one does.
fn rivals_of(index: usize) -> impl Iterator<Item = usize> {
    (0..DEFAULT_KEYS.len())
        .filter(move |&other| other != index && DEFAULT_KEYS[other].places & DEFAULT_KEYS[index].places != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_usual_key_but_backspace_means_two_things_on_one_screen() {
        for (index, default) in DEFAULT_KEYS.iter().enumerate() {
            for rival in rivals_of(index).map(|rival| &DEFAULT_KEYS[rival]) {
                assert!(
                    !default.keys.iter().any(|key| *key != Key::Backspace && rival.keys.contains(key)),
                    "{}, {}",
                    default.name,
                    rival.name
                );
            }
        }
    }
}
