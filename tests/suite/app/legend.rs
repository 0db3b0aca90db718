//! The legend names all that is on the board, and nothing else.

use std::collections::BTreeSet;

use mazeward::game::to_letters;
use mazeward::modes::{Level, Mode};
use mazeward::store::campaign;
use mazeward::tui::DisplayOptions;

use crate::support::levels::{THREE_DRAGONS, on_the_ladder};
use crate::support::{Driver, level, text_of};

const NAMES: &str = "You,Start,Look,Hint,Goal,Coins,Path,Cut off,Old path,Robot,\
    Doubler,Runaway,Helper,Its way,Its path,Home,Cornered,\
    End,Gems,Diamonds,Sapphires,Rubies,Oil,Too far,Thief,His way,Later,Bridge,Fallen,Wraps,\
    Stalker,Hunter,Swift,Frozen,Dazed,Exit,Key,Orb,Crack,Plate,Gate,Open,May go,Fatal";

/// The column at which the panels begin.
const SIDE: usize = 54;

/// The inside of the board's frame and of the legend's, on a screen that is tall enough for all of that.
fn board_and_legend(driver: &Driver, no_colour: bool) -> (String, String) {
    let screen = text_of(&driver.frame(80, 60, DisplayOptions { no_colour, ..DisplayOptions::default() }));
    let rows: Vec<Vec<char>> =
        screen.lines().filter(|line| line.starts_with('│')).map(|line| line.chars().collect()).collect();
    let board = rows.iter().flat_map(|row| &row[1..SIDE - 1]).collect();
    let sides = rows.iter().map(|row| row[SIDE..].iter().collect::<String>());
    let legend =
        sides.skip_while(|side| !side.contains("Legend")).skip(1).take_while(|side| side.starts_with('│'));
    (board, legend.map(|side| side.replace('│', " ")).collect())
}

fn names_in(legend: &str) -> Vec<&'static str> {
    NAMES.split(',').filter(|name| legend.contains(name)).collect()
}

/// The glyphs of a text that stand for something, with one for all that differ only by their direction.
fn glyphs(text: &str) -> BTreeSet<char> {
    let kind = |glyph| match glyph {
        // Ground, the trail on it, and numbers.
        ' ' | '▒' | '∙' | '•' | '(' | ')' | '0'..='9' | '+' => None,
        '←' | '↑' | '↓' => Some('→'),
        '◂' | '▼' | '▲' => Some('▸'),
        '╬' | '╫' => Some(glyph),
        '\u{2500}'..='\u{257f}' => None,
        _ => Some(glyph),
    };
    text.chars().filter_map(kind).collect()
}

#[track_caller]
fn assert_legend_is_true(driver: &Driver) {
    let (board, legend) = board_and_legend(driver, true);
    let looks = NAMES.split(',').rev().fold(legend.clone(), |text, name| text.replace(name, ""));
    // A cave with several kinds of gem shows the most precious, and one entry does for all such.
    let mixed = if legend.contains("Gems") || legend.contains("Too far") || legend.contains("Oil") {
        "◆●▲"
    } else {
        ""
    };
    // One entry does for frozen dragons of any breed, too.
    let stunned = if legend.contains("Frozen") || legend.contains("Dazed") { "DHW" } else { "" };
    let unnamed: String = glyphs(&board).difference(&glyphs(&format!("{looks}{mixed}{stunned}"))).collect();
    assert!(
        unnamed.is_empty() && !board.contains('?'),
        "{unnamed:?} is not in {legend:?}:\n{}",
        driver.screen()
    );
    // Between two small tiles there is room for one sign, so a danger's covers an arrow, and a hint's a bridge.
    let covers = [("Fatal", '→'), ("Hint", '╬')].into_iter().filter(|(name, _)| legend.contains(name));
    let covered: String = covers.map(|(_, glyph)| glyph).collect();
    let absent: String = glyphs(&looks).difference(&glyphs(&format!("{board}{covered}"))).collect();
    assert!(absent.is_empty(), "{absent:?} is not on the board:\n{board}\n{legend}");
}

/// At each turn of perfect play, and part way through with some moves undone and with each stage of a hint.
fn assert_legend_stays_true(level: Level) {
    let mut driver = Driver::with_settings("reduced_motion = true").with_level(level);
    let moves = to_letters(&driver.game().solved().verdict.plan().unwrap().moves);
    for (turn, letter) in moves.char_indices() {
        assert_legend_is_true(&driver);
        if turn == moves.len() / 2 {
            assert_legend_is_true(driver.press("u u"));
            driver.press("y y");
            for _ in 0..4 {
                assert_legend_is_true(driver.press("Tab"));
            }
        }
        driver.walk(&letter.to_string());
    }
    assert!(driver.game().standing().is_won());
}

fn assert_true_throughout(mode: Mode) {
    for stage in campaign(mode) {
        assert_legend_stays_true(stage.level.clone());
    }
    for rung in [3, 8, 12] {
        assert_legend_stays_true(on_the_ladder(mode, rung));
    }
}

#[test]
fn it_is_true_of_coin_mazes() {
    assert_true_throughout(Mode::Coin);
}

#[test]
fn it_is_true_of_dungeons() {
    assert_true_throughout(Mode::Dungeon);
}

#[test]
fn it_is_true_of_dragon_mazes() {
    assert_true_throughout(Mode::Dragon);
    assert_legend_stays_true(level(THREE_DRAGONS));
}

#[test]
fn a_pile_that_is_cut_off_differs_by_glyph() {
    Driver::playing_in_glyphs(level("S 25 D\n# 25 #\n# 1 #")).shows("25 Coins").shows("25× Cut off");
}

#[test]
fn a_legend_of_sprites_has_the_same_names() {
    let driver = Driver::playing(on_the_ladder(Mode::Dragon, 12));
    let (in_glyphs, in_sprites) = (board_and_legend(&driver, true).1, board_and_legend(&driver, false).1);
    assert_eq!(names_in(&in_glyphs), names_in(&in_sprites));
    assert!(in_sprites.contains('▀') && !in_sprites.contains('@'), "{in_sprites}");
}

#[test]
fn on_the_smallest_screen_it_names_first_what_a_player_may_not_know() {
    Driver::playing(level("XXXXXXXX\nXHPG.FKE\nXD.XXXXX\nXXXXXXXX")).shows("Gate Orb Plate");
}
