//! Everything on disk.
//!
//! `library` is where levels come from, `player` is what is kept of the player, and `disk` is how both are read and
//! written safely. `storage` serves every request.

mod disk;
mod library;
mod player;
mod storage;

pub use disk::files::write_new_file;
pub use disk::folders::{Folders, NoHome};
pub use disk::paths::{is_reserved_name, new_reserved_name};
pub use disk::versions::StoredFileError;
pub use library::campaign::{CHAPTER_LENGTH, CHAPTER_TITLES, CampaignId, CampaignLevel, campaign};
pub use library::daily::{Daily, day_of, time_until_tomorrow};
pub use library::edited_file::{CannotEdit, EditedFile, EditorStart, ReasonToAsk, SaveResult, SaveTarget};
pub use library::level_text::{Fingerprint, LevelText};
pub use library::open::{
    Contents, FileList, LevelFile, OpenError, open_level, open_level_file, open_level_or_pack, open_replay,
};
pub use library::pack::{
    LevelSource, ListedLevel, Pack, PackItem, ShelvedItem, files_under, folder_title, is_pack, shelved_items,
};
pub use library::sharing::share_pack;
pub use library::shelf::{MAX_NAME_LENGTH, ShelfChange, ShelfError};
pub use player::bookmarks::{Bookmark, Bookmarks, PLAYED, Series};
pub use player::drawings::Drawing;
pub use player::editors::{EditorOpening, EditorRequest};
pub use player::keys_file::{KeysEntry, KeysFile};
pub use player::ladder::{Attempt, Ladder, LadderChange, RungMove};
pub use player::records::{
    FinishedRun, LevelRecord, PersonalBest, Records, RecordsChange, Replay, ReplaySummary, Totals,
};
pub use player::saves::{
    Progress, Revision, SaveChange, SaveHeader, SavedGame, SavedGames, SavedRun, SavedVerdict,
};
pub use player::settings::{Glyphs, Settings, Speed, ThemeName};
pub use player::stock::StockedLevel;
pub use storage::{Profile, Store, StoreRequest, StoreThread};
