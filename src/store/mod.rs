//! Everything on disk.
//!
//! `library` is where levels come from, `player` is what is kept of the player, and `disk` is how both are read and
//! written safely. `storage` is the one way in to what is kept.

mod disk;
mod library;
mod player;
mod storage;

pub use disk::files::{has_contents, write_atomically, write_new_file};
pub use disk::folders::{Folders, NoHome};
pub use disk::paths::{check_new_names, free_path, is_reserved_name};
pub use disk::stored_files::Notice;
pub use disk::versions::StoredFileError;
pub use library::campaign::{CampaignId, CampaignLevel, Track, campaign};
pub use library::daily::{Daily, day_of, seed_of, time_until_tomorrow};
pub use library::edited_file::{CannotEdit, EditedFile, EditorStart, ReasonToAsk, SaveResult, SaveTarget};
pub use library::level_text::{Fingerprint, LevelText};
pub use library::listing::{files_under, folder_title, is_hidden, is_pack, paths_in, paths_in_maps};
pub use library::open::{
    Contents, FileList, LevelFile, OpenError, PackFile, open_level, open_level_file, open_level_or_pack,
    open_replay,
};
pub use player::bookmarks::{Bookmark, Bookmarks, PLAYED, Series};
pub use player::descents::{DescentLock, FloorHelp, Phase, SavedDescent, SavedFloor, WayBack};
pub use player::drawings::{Drawing, DrawingChange};
pub use player::keys_file::{KeysEntry, KeysFile};
pub use player::ladder::{Attempt, Ladder, LadderChange, RungMove};
pub use player::records::{
    DailyResult, FinishedRun, LevelRecord, PersonalBest, Records, RecordsChange, Replay, ReplaySummary,
    Totals,
};
pub use player::saves::{
    Progress, Revision, SaveChange, SaveHeader, SavedGame, SavedGames, SavedRun, SavedVerdict,
};
pub use player::settings::{Glyphs, Settings, SettingsChange, Speed, ThemeName};
pub use player::stock::{StockChange, StockedLevel};
pub use storage::{Change, Profile, Store};
