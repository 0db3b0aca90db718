//! Opening a source: reading or making its level, and taking up any unfinished game of it.
//!
//! That may take seconds, so a screen does it on another thread.

use super::ladder;
use super::pack::Pack;
use super::sitting::Sitting;
use super::source::Source;
use crate::game::{Cancel, Cores};
use crate::modes::{CustomError, Mode};
use crate::store::{FileList, OpenError, Store, StoredFileError, Track};

pub enum Opened {
    Game(Box<Sitting>),
    End(Ending),
}

/// The end of a pack, or of a track of the campaign.
#[derive(Clone)]
pub struct Ending {
    pub pack: Pack,
    /// The game of its last level.
    pub mode: Mode,
    pub track: Option<Track>,
}

#[derive(Debug, thiserror::Error)]
pub enum CannotOpen {
    #[error(transparent)]
    File(#[from] OpenError),
    #[error(transparent)]
    Recipe(#[from] CustomError),
    #[error(transparent)]
    Save(#[from] StoredFileError),
    #[error("the descent is open in another copy of the game: leave it there first")]
    DescentIsOpenElsewhere,
}

impl Source {
    /// `seed` is for a level that must be made.
    pub fn open(self, store: &Store, seed: u64, cancel: &Cancel) -> Result<Opened, CannotOpen> {
        let (level, source) = match self {
            Self::Level(ref level) => (level.clone(), self),
            Self::File(ref file) => (file.open()?, self),
            Self::Recipe(recipe) => (recipe.generate_with_carver(seed, cancel)?.0, self),
            Self::Daily(daily) => (daily.level(Cores::All, cancel).ok_or(CustomError::Cancelled)?, self),
            Self::Ladder(mode) => {
                (ladder::level(mode, store, seed, cancel).ok_or(CustomError::Cancelled)?, self)
            }
            Self::Saved(saved) => return Ok(Opened::Game(Box::new(Sitting::of_save(&saved, None, store)?))),
            Self::AfterFile(file, mode) => match file.next_in_list(mode, store.folders()) {
                Some((next, level)) => (level, Self::File(next)),
                None => {
                    let pack = match file.list {
                        Some(FileList::LooseFiles) => Pack::of_maps(store.folders(), cancel).only(mode),
                        _ => Pack::at(file.pack(), cancel),
                    };
                    return Ok(Opened::End(Ending { pack, mode, track: None }));
                }
            },
            Self::EndOfTrack(mode, track) => {
                let pack = Pack::of_track(mode, track);
                return Ok(Opened::End(Ending { pack, mode, track: Some(track) }));
            }
        };
        Ok(Opened::Game(Box::new(Sitting::open(level, source, store)?)))
    }
}
