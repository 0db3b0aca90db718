//! The forms that open whatever is typed or pasted: an ID, a code, a path or a whole pack.

use std::path::PathBuf;

use super::form::{Field, Form, Pasted};
use super::level_list::{LevelList, Purpose};
use super::play::PlayScreen;
use super::viewer::Viewer;
use super::write_file;
use crate::formats::{
    BadWallLetters, PackText, ReadOptions, is_code_shaped, is_level_code_shaped, without_label,
};
use crate::maze::route::Finder;
use crate::modes::english::count;
use crate::modes::{Level, Mode};
use crate::session::{Sitting, Source};
use crate::store::{is_pack, open_level, open_replay};
use crate::tui::input::typed_path::{file_stem, path_of, split_at_options};
use crate::tui::screen::{Loaded, Loader, Next};

const CODE_GUIDANCE: &str = "A level ID such as dragon-3 or dragon-hard-7, or a level code to play, or a share code \
    such as dragon-hard-7:ESSE to watch.";
const PATH_GUIDANCE: &str = "A map file, a pack, or a level ID. If the file marks no start, goal or wall, \
    add --from ROW,COL --to ROW,COL or --wall CHARS.";

pub fn code_form() -> Form {
    let fields = vec![Field::new("Code", CODE_GUIDANCE)];
    Form::new("Enter a code", "start", fields, |answers, _| Ok(open_code(&answers[0])?.instead()))
        .reading_pastes(read_paste)
}

pub fn path_form(mode: Mode, purpose: Purpose) -> Form {
    let fields = vec![Field::new("Path", PATH_GUIDANCE)];
    Form::new(
        "Open a maze",
        "start",
        fields,
        move |answers, _| Ok(open_path(&answers[0], purpose)?.instead()),
    )
    .reading_pastes(read_paste)
    .about(mode)
    .bookmarked("open")
}

#[derive(Debug, thiserror::Error)]
enum BadEntry {
    #[error("Type or paste something first.")]
    Empty,
    #[error("A code starts with coin, dungeon or dragon, as in dragon-3, or with mw1-.")]
    NotACode,
    #[error("Name a file: standard input is the keyboard here.")]
    StandardInput,
    #[error("The options are --from ROW,COL, --to ROW,COL and --wall CHARS.")]
    UnknownOption,
    #[error("{0}")]
    BadSpot(&'static str),
    #[error(transparent)]
    BadWall(#[from] BadWallLetters),
}

/// A level ID or a share code; or a replay or a level file, since a paste on the title menu comes here.
fn open_code(text: &str) -> Result<Next, BadEntry> {
    let text = without_label(text);
    let name = path_of(text);
    let is_code = name.to_str().is_some_and(is_code_shaped);
    let is_replay_file = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    if (is_code && text.contains(':')) || is_replay_file {
        Ok(Next::load(move |loader| load_replay(name, loader)))
    } else if is_code || text.is_empty() || text.contains(['.', '/', '\\']) {
        open_path(text, Purpose::Play)
    } else {
        Err(BadEntry::NotACode)
    }
}

/// A path, and any of the command line's options for other people's mazes.
fn open_path(text: &str, purpose: Purpose) -> Result<Next, BadEntry> {
    if text.is_empty() {
        return Err(BadEntry::Empty);
    }
    // A level code may hold two dashes, and a space where it was wrapped.
    let (path, typed_options) = if is_level_code_shaped(text) { (text, "") } else { split_at_options(text) };
    let name = path_of(path);
    if name.as_os_str() == "-" {
        return Err(BadEntry::StandardInput);
    }
    let mut options = ReadOptions::default();
    for part in typed_options.split(" --").skip(1) {
        match part.trim().split_once([' ', '=']).unwrap_or((part, "")) {
            ("from", spot) => options.from = Some(spot.parse().map_err(BadEntry::BadSpot)?),
            ("to", spot) => options.to = Some(spot.parse().map_err(BadEntry::BadSpot)?),
            ("wall", wall) => options.wall = Some(wall.trim_matches([' ', '"', '\'']).parse()?),
            _ => return Err(BadEntry::UnknownOption),
        }
    }
    Ok(Next::load(move |loader| load_named(name, options, purpose, loader)))
}

fn load_replay(name: PathBuf, loader: &Loader<'_>) -> Loaded {
    match open_replay(&name) {
        Ok((level, playthrough)) => Ok(Box::new(Viewer::of_replay(level, playthrough, loader))),
        // A maze may be in a JSON file too.
        Err(error) if error.is_not_a_replay() => {
            load_named(name, ReadOptions::default(), Purpose::Play, loader)
        }
        Err(error) => Err(error.into()),
    }
}

fn load_named(name: PathBuf, options: ReadOptions, purpose: Purpose, loader: &Loader<'_>) -> Loaded {
    if is_pack(&name) {
        return Ok(Box::new(LevelList::of_pack(name, purpose)));
    }
    let level = open_level(&name, options)?;
    let source = Source::of_named(&name, options, &level);
    load_level(level, source, purpose, loader)
}

pub fn load_level(level: Level, source: Source, purpose: Purpose, loader: &Loader<'_>) -> Loaded {
    if purpose == Purpose::Watch {
        return Ok(Box::new(Viewer::of_search(level, Finder::Robot)));
    }
    Ok(Box::new(PlayScreen::new(Sitting::open(level, source, loader.store)?)))
}

fn read_paste(text: &str) -> Pasted {
    match PackText::read(text) {
        Ok(None) => Pasted::on_one_line(text),
        Ok(Some(pack)) => match pack.lone_code() {
            Some(code) => Pasted::Text(code.to_owned()),
            None => Pasted::Elsewhere(Next::show(pack_form(text, &pack))),
        },
        // The share code of a very long game may be larger than any pack.
        Err(_) if is_share_code(text) => Pasted::on_one_line(text),
        Err(too_large) => Pasted::Refused(format!("Not opened: {too_large}.")),
    }
}

/// Whether text is one code, and then a colon and nothing but letters.
fn is_share_code(text: &str) -> bool {
    let is_of_moves = |c: char| c.is_ascii_alphabetic() || c.is_whitespace();
    text.split_once(':').is_some_and(|(_, moves)| moves.chars().all(is_of_moves))
}

/// A pack is kept as a file first, so that saves and the next level can find it again. `pack` is what `text` holds.
fn pack_form(text: &str, pack: &PackText) -> Form {
    // A terminal pastes each line break as a carriage return.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let guidance = format!(
        "You have pasted a pack of {}. Press Enter to play it, or type another name first. \
         It is kept under More, in Packs.",
        count(pack.codes().count(), "level")
    );
    let name = pack.name.as_deref().filter(|name| !name.is_empty()).unwrap_or("pasted-pack");
    let fields = vec![Field::new("Name", guidance).suggesting(name)];
    Form::new("Keep this pack", "keep and play", fields, move |answers, context| {
        let stem = file_stem(&answers[0]);
        if stem.is_empty() {
            return Err("A name needs a letter or a digit.".into());
        }
        let path = context.profile().folders.maps().join(stem + ".txt");
        write_file::write(path, &text, |path| Next::show(LevelList::of_pack(path, Purpose::Play)).instead())
    })
}
