//! Everything on disk: saves, replays, records, settings and the player's maps.

mod campaign;
mod daily;
mod disk;
mod fault;
mod files;
mod folders;
mod json;
mod keys_file;
mod level_text;
mod open;
mod profile;
mod records;
mod replay;
mod saves;
mod settings;
mod settings_file;
mod storage;
mod thread;

pub use campaign::{Stage, campaign};
pub use daily::{DAILY_DIFFICULTIES, dailies, day_of, day_of_daily};
pub use fault::Fault;
pub use folders::{Folders, NoHome};
pub use keys_file::{KeysEntry, KeysFile};
pub use level_text::{Fingerprint, LevelText};
pub use open::{OpenError, files_under, open_level, open_level_file, open_replay};
pub use profile::Profile;
pub use records::{FinishedRun, LevelRecord, PersonalBest, Records, Totals};
pub use replay::{Replay, ReplaySummary};
pub use saves::{Progress, Revision, SaveChange, SaveHeader, SavedGame, SavedGames, SavedRun};
pub use settings::{Glyphs, Settings, Speed, ThemeName};
pub use storage::{Store, StoreRequest};
pub use thread::StoreThread;
