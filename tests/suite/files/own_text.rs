//! What the game wrote comes back whole, whatever its name, tip and author say.

use std::fs;
use std::path::Path;

use mazeward::formats::{
    ReadOptions, import_text, read_level, read_level_code, write_level, write_level_code,
};
use mazeward::game::{Cancel, to_letters};
use mazeward::maze::Dice;
use mazeward::modes::{Level, Mode};
use mazeward::store::{open_level, open_replay};
use proptest::prelude::*;

use crate::support::levels::any_puzzle;
use crate::support::{Driver, level, path, seeded};

/// Each is like a part of some form of maze.
const LOOK_ALIKES: [&str; 22] = [
    "Corridor ([#2])",
    "see = [\"S.E\"]",
    "[[1,0],[0,1]]",
    "(['",
    "\"],",
    "]",
    "#S.E#",
    "XH.KE",
    "S--0--E",
    "+--+",
    "S 5 + D",
    "5 7 20",
    "type octile",
    "tip: x",
    "dragon: swift",
    "Start Location: 00",
    "Congratulations! I found a solution",
    "```",
    "mw1-",
    "{\\n",
    "\u{feff}迷路",
    " ",
];

/// As the editor's form would accept it.
fn any_text() -> impl Strategy<Value = Option<String>> {
    let part = prop_oneof![prop::sample::select(&LOOK_ALIKES[..]).prop_map(String::from), "\\PC{0,4}"];
    prop::collection::vec(part, 0..4).prop_map(|parts| {
        let text = mazeward::formats::printable(&parts.concat());
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    })
}

fn any_level() -> impl Strategy<Value = Level> {
    (any::<u64>(), 0..3_usize, any_text(), any_text(), any_text()).prop_map(
        |(seed, mode, name, tip, author)| Level {
            name,
            tip,
            author,
            ..Level::new(any_puzzle(Mode::ALL[mode], &mut Dice::new(seed)))
        },
    )
}

fn only_file_in(folder: &Path) -> std::path::PathBuf {
    folder.read_dir().unwrap().next().unwrap().unwrap().path()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn through_a_file_and_a_code(level in any_level()) {
        let text = write_level(&level);
        prop_assert_eq!(&read_level(&text).unwrap(), &level);
        prop_assert_eq!(&import_text(&text, ReadOptions::default()).unwrap(), &level);
        prop_assert_eq!(&read_level_code(&write_level_code(&level).unwrap()).unwrap(), &level);
    }

    #[test]
    fn through_a_file_that_someone_has_added_a_title_to(level in any_level()) {
        let text = format!("author: A friend [1]\nMy level\n\n{}", write_level(&level)).replace('\n', "\r\n");
        prop_assert_eq!(import_text(&text, ReadOptions::default()).unwrap(), level);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn through_a_save_a_replay_and_a_drawing(level in any_level()) {
        let verdict = level.puzzle.solve(&Cancel::default());
        prop_assume!(verdict.plan().is_some_and(|plan| plan.moves.len() > 1));
        let moves = to_letters(&verdict.plan().unwrap().moves);

        let mut player = Driver::playing(level.clone());
        player.walk(&moves[..1]);
        let saved = player.another().profile().saves.iter().next().cloned().unwrap();
        prop_assert_eq!(&saved.replay().unwrap().0, &level);

        player.walk(&moves[1..]);
        prop_assert_eq!(&open_replay(&only_file_in(&player.home().join("replays"))).unwrap().0, &level);

        let unnamed = Level::new(level.puzzle.clone());
        let mut author = Driver::new().editing(&unnamed.clone());
        author.press("p");
        for text in [&level.name, &level.tip, &level.author] {
            author.paste(text.as_deref().unwrap_or_default()).press("Tab");
        }
        author.press("Enter");
        let kept = author.another().profile().drawings.first().map(|drawing| drawing.draft.level().unwrap());
        prop_assert_eq!(kept.unwrap_or(unnamed), level);
    }
}

#[test]
fn the_strict_reader_refuses_what_the_game_would_not_write() {
    let own = "1 4 0\nHD.E\n\ndragon: swift\nname: Den\n";
    assert_eq!(read_level(own).unwrap(), level(own));
    for other in [
        "HD.E\n\ndragon: swift\n",
        "1 4 0\nhd.e\n\ndragon: swift\n",
        "1 4 0\nHD#E\n\ndragon: swift\n",
        "1 5 0\nHD.E\n\ndragon: swift\n",
        "1 4 0\nHD.E\n",
        "1 4 0\nHD.E\n\nname: Den\ndragon: swift\n",
        "1 3 0\nH.E\n\ntorch: 5\n",
        "Den\n1 3 0\nH.E\n",
        " S,5,D\n",
        "#S.E#\n",
        "[\"S.E\"]\n",
        "9 9 9\n",
        "",
    ] {
        assert!(read_level(other).is_err(), "{other}");
    }
}

/// Each line is a level file of that folder, and its `mw1-` code.
#[test]
fn a_code_of_each_game_and_each_piece_still_opens() {
    let folder = path("tests/fixtures/codes");
    let list = fs::read_to_string(folder.join("codes.txt")).unwrap();
    for (file, code) in list.lines().map(|line| line.split_once(' ').unwrap()) {
        let level = open_level(Path::new(code), ReadOptions::default()).unwrap();
        assert_eq!(write_level(&level), fs::read_to_string(folder.join(file)).unwrap(), "{file}");
    }
    assert_eq!(list.lines().count() + 1, folder.read_dir().unwrap().count());
}
