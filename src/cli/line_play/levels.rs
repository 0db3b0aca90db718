//! Finding the level that `--text` starts on, and each that `next` goes on to.

use std::path::Path;

use crate::cli::console::{Console, Failure, name_of};
use crate::cli::generate::daily_level;
use crate::game::{Cancel, Cores};
use crate::modes::{CustomError, Level, Mode};
use crate::session::{NextLevel, Origin, PlayerData, ladder};
use crate::store::{CHAPTER_LENGTH, LevelFile, LevelSource, Pack, PackItem, Store, campaign};

/// Below it, a level is made too quickly for anyone to wonder.
const FIRST_SLOW_RUNG: u32 = 13;

pub enum Start<'a> {
    Level(Box<Level>, Option<Origin>),
    Ladder(Mode),
    /// At its first level that is not won.
    Pack(&'a Path),
}

type Found = (Level, Option<Origin>);

pub(super) fn first(
    start: Start<'_>,
    store: &mut Store,
    player: &mut PlayerData,
    console: Console,
) -> Result<Found, Failure> {
    match start {
        Start::Level(level, origin) => Ok((*level, origin)),
        Start::Ladder(mode) => on_ladder(mode, store, player, console),
        Start::Pack(path) => in_pack(path, player, console),
    }
}

/// `None` if there is no more to go on to.
pub(super) fn next(
    next_level: NextLevel,
    store: &mut Store,
    player: &mut PlayerData,
    console: Console,
) -> Result<Option<Found>, Failure> {
    Ok(match next_level {
        NextLevel::OnLadder(mode) => Some(on_ladder(mode, store, player, console)?),
        NextLevel::InCampaign(level) => Some((level.clone(), None)),
        NextLevel::EndOfChapter(mode, chapter) => {
            after_chapter(mode, chapter).map(|level| (level.clone(), None))
        }
        NextLevel::InList(file, mode) => {
            let later = file.next_in_list(mode, &player.profile.folders);
            later.map(|(file, level)| (level, Some(Origin::File(file))))
        }
        NextLevel::Daily(daily) => Some((daily_level(daily)?, Some(Origin::Daily(daily.day)))),
        NextLevel::Another(recipe) => {
            Some((recipe.generate(player.seed_for_a_level())?, Some(Origin::Recipe(recipe))))
        }
        NextLevel::Nothing => None,
    })
}

/// Whether [`next`] would find a level. It makes none to find out.
pub(super) fn has_next(next_level: &NextLevel, player: &PlayerData) -> bool {
    match next_level {
        NextLevel::EndOfChapter(mode, chapter) => after_chapter(*mode, *chapter).is_some(),
        NextLevel::InList(file, mode) => file.next_in_list(*mode, &player.profile.folders).is_some(),
        NextLevel::Nothing => false,
        NextLevel::OnLadder(_) | NextLevel::InCampaign(_) | NextLevel::Daily(_) | NextLevel::Another(_) => {
            true
        }
    }
}

fn after_chapter(mode: Mode, chapter: usize) -> Option<&'static Level> {
    campaign(mode).get((chapter + 1) * CHAPTER_LENGTH).map(|stage| &stage.level)
}

fn on_ladder(
    mode: Mode,
    store: &mut Store,
    player: &mut PlayerData,
    console: Console,
) -> Result<Found, Failure> {
    let (rung, ready) = store.next_on_ladder(mode);
    if ready.is_none() && rung.number() >= FIRST_SLOW_RUNG {
        console.print(format_args!("Making a level of rung {rung}, which may take some seconds.\n"))?;
    }
    let seed = player.seed_for_the_ladder();
    let make = || ladder::make_level(mode, rung, seed, Cores::All, &Cancel::default());
    Ok((ready.or_else(make).ok_or(CustomError::Cancelled)?, Some(Origin::Ladder)))
}

fn in_pack(path: &Path, player: &PlayerData, console: Console) -> Result<Found, Failure> {
    let pack = Pack::at(path, &Cancel::default());
    name_bad_lines(&pack, console);
    let unwon = pack.levels().find(|level| !player.profile.records.has_won(&level.fingerprint));
    match unwon.or(pack.levels().next()).map(|level| &level.source) {
        Some(LevelSource::File(file)) => Ok((file.open()?, Some(Origin::File(file.clone())))),
        _ => {
            let kind = if path.is_dir() { "folder" } else { "pack" };
            Err(Failure::because(format!("{} is a {kind} with no level in it", name_of(path))))
        }
    }
}

/// A folder may well hold notes, but a bad line in a pack file is likely a level that was damaged on its way.
fn name_bad_lines(pack: &Pack, console: Console) {
    for item in &pack.items {
        if let PackItem::NotALevel(file @ LevelFile { line: Some(_), .. }) = item
            && let Err(error) = file.open()
        {
            console.complain(format_args!("mazeward: {error}"));
        }
    }
}
