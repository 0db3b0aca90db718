//! What the JSON of several commands shares.

use serde::Serialize;

use crate::modes::Outcome;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum JsonOutcome {
    Unfinished,
    #[serde(untagged)]
    Ended(Outcome),
}

impl From<Option<Outcome>> for JsonOutcome {
    fn from(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, Self::Ended)
    }
}
