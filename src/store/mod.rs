//! Everything on disk: saves, replays, records, settings and the player's maps.

mod campaign;
mod daily;
mod disk;
mod drawings;
mod edited_file;
mod fault;
mod files;
mod folders;
mod json;
mod keys_file;
mod level_file;
mod level_text;
mod open;
mod pack;
mod profile;
mod records;
mod replay;
mod saves;
mod settings;
mod settings_file;
mod storage;
mod thread;

pub use campaign::{CHAPTER_LENGTH, CHAPTER_TITLES, Stage, campaign};
pub use daily::{dailies, day_of, day_of_daily};
pub use fault::Fault;
pub use folders::{Folders, NoHome};
pub use keys_file::{KeysEntry, KeysFile};
pub use level_text::{Fingerprint, LevelText};
pub use open::{OpenError, open_level, open_level_file, open_replay};
pub use profile::Profile;
pub use records::{FinishedRun, LevelRecord, PersonalBest, Records, Totals};
pub use replay::{Replay, ReplaySummary};
pub use saves::{Progress, Revision, SaveChange, SaveHeader, SavedGame, SavedGames, SavedRun};
pub use settings::{Glyphs, Settings, Speed, ThemeName};
pub use storage::{Store, StoreRequest};
pub use thread::StoreThread;

pub use drawings::Drawing;
pub use edited_file::{CannotEdit, EditedFile, EditorStart, SaveResult};
pub use level_file::{FileList, LevelFile};
pub use pack::{LevelSource, ListedLevel, Pack, PackItem, files_under, folder_title, is_pack};
