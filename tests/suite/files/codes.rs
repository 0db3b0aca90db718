//! Level codes.

use mazeward::formats::{read_level_code, write_level_code};
use mazeward::maze::Dice;
use mazeward::modes::{Level, Mode};
use mazeward::store::campaign;

use crate::support::{generated, level};

#[test]
fn a_code_is_one_word_that_holds_the_whole_level() {
    for stage in Mode::ALL.into_iter().flat_map(campaign) {
        let whole = Level { author: Some("Zoë: 李".to_owned()), ..stage.level.clone() };
        let code = write_level_code(&whole).unwrap();
        assert!(
            code.starts_with("mw1-")
                && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        );
        assert_eq!(read_level_code(&code).unwrap(), whole);
        assert_eq!(read_level_code(&format!("{}\r\n {}", &code[..30], &code[30..])).unwrap(), whole);
    }
}

#[test]
fn even_the_most_jumbled_9_by_13_maze_takes_160_characters_or_fewer() {
    let dice = &mut Dice::new(1);
    for _ in 0..300 {
        let mut tiles: Vec<u8> =
            (0..100).map(|_| b"X.PGOE"[dice.below(6)]).chain(*b"HKDDDFFFFCCCCCCCC").collect();
        dice.shuffle(&mut tiles);
        let rows: Vec<_> = tiles.chunks(13).map(String::from_utf8_lossy).collect();
        let maze = level(&format!("9 13 120\n{}\n\ndragon: hunter swift stalker", rows.join("\n")));
        assert!(write_level_code(&maze).unwrap().len() <= 160);
    }
}

#[test]
fn a_code_that_is_cut_or_mistyped_anywhere_is_refused() {
    let code = write_level_code(&generated("dragon-easy-7")).unwrap();
    for place in 0..code.len() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        let typos = ('A'..='Z')
            .chain('a'..='z')
            .chain('0'..='9')
            .chain(['-', '_'])
            .map(|letter| format!("{before}{letter}{after}"));
        for wrong in
            typos.chain([before.to_owned(), format!("{before}{after}")]).filter(|wrong| *wrong != code)
        {
            assert!(read_level_code(&wrong).is_err(), "{wrong}");
        }
    }
}

#[test]
fn a_large_level_has_no_code() {
    let wide = format!("H{}E\n{}", ".".repeat(298), format!("{}\n", ".".repeat(300)).repeat(217));
    assert!(write_level_code(&level(&wide)).unwrap_err().to_string().contains("too large"));
}
