//! The legend names all that is on the board, and nothing else, on the smallest screen.

use std::collections::BTreeSet;

use mazeward::game::to_letters;
use mazeward::modes::{Level, Mode};
use mazeward::store::campaign;
use mazeward::tui::DisplayOptions;

use crate::support::levels::{THREE_DRAGONS, on_the_ladder};
use crate::support::{Driver, level, text_of};

const NAMES: &str = "You,Start,Trail,Look,Hint,Goal,Coins,Copper,Silver,Gold,Block,Path,Cut off,Undone,\
    End,Gems,A step,Oil,Too far,Thief,His way,Later,Bridge,Fallen,Wraps,\
    Stalker,Hunter,Swift,Frozen,Dazed,Exit,Key,Orb,Crack,Plate,Gate,Open,May go,Danger,Tracks";

/// The column at which the panels begin.
const SIDE: usize = 54;

/// The inside of the board's frame, and of the legend's.
fn board_and_legend(driver: &Driver, display: DisplayOptions) -> (String, String) {
    let unicode = driver.screen();
    let side_of = |line: &str| line.chars().skip(SIDE).collect::<String>();
    let row_of =
        |text, from| (from..).zip(unicode.lines().skip(from)).find(|(_, line)| side_of(line).contains(text));
    let (top, _) = row_of("Legend", 0).unwrap_or_else(|| panic!("there is no legend:\n{unicode}"));
    let (bottom, _) = row_of("╰", top).unwrap();
    let foot = unicode.lines().position(|line| line.starts_with('╰')).unwrap();

    let screen = text_of(&driver.frame(80, 24, display));
    let lines: Vec<Vec<char>> = screen.lines().map(|line| line.chars().collect()).collect();
    let board = lines[1..foot].iter().flat_map(|line| &line[1..SIDE - 1]).collect();
    let legend = lines[top + 1..bottom].iter().flat_map(|line| &line[SIDE + 1..79]).collect();
    (board, legend)
}

fn names_in(legend: &str) -> Vec<&'static str> {
    NAMES.split(',').filter(|name| legend.contains(name)).collect()
}

/// The glyphs of a text, with one standing for all that differ only by their number or direction.
fn glyphs(text: &str, mode: Mode) -> BTreeSet<char> {
    let kind = |glyph| match (glyph, mode) {
        // Bare ground, and the coins that are stacked under a pile's number.
        (' ' | '█' | '▀' | '▄' | '●', _) | ('#' | '.', Mode::Dragon) => None,
        ('0'..='9', _) => Some('0'),
        ('←' | '↑' | '↓', _) => Some('→'),
        ('┃' | '┏' | '┓' | '┗' | '┛', _) => Some('━'),
        ('│', _) => Some('─'),
        ('┆', _) => Some('┄'),
        ('a'..='z', Mode::Dungeon) => Some('a'),
        _ => Some(glyph),
    };
    text.chars().filter_map(kind).collect()
}

#[track_caller]
fn assert_legend_is_true(driver: &Driver) {
    let mode = driver.game().mode();
    // In ASCII a dragon maze's piece is two characters at any size, so its whole look is in the legend.
    let display = DisplayOptions { ascii: mode == Mode::Dragon, ..DisplayOptions::default() };
    let (board, legend) = board_and_legend(driver, display);
    let screen = text_of(&driver.frame(80, 24, display));
    assert_eq!(
        names_in(&legend),
        names_in(&board_and_legend(driver, DisplayOptions::default()).1),
        "{screen}"
    );

    let looks = NAMES.split(',').fold(legend, |text, name| text.replace(name, "\n"));
    let on_board = glyphs(&board, mode);
    let mut named = glyphs(&looks, mode);
    // A dragon's number needs no entry of its own.
    named.extend((mode == Mode::Dragon).then_some('0'));
    let unnamed: String = on_board.difference(&named).collect();
    assert!(unnamed.is_empty(), "{unnamed:?} is not in the legend:\n{screen}");

    // In the smallest tiles, the mark of an idea can hide the piece that the hero stands on.
    if mode == Mode::Dragon && screen.contains("@*") {
        return;
    }
    for look in looks.lines() {
        let mut telling = glyphs(look, mode);
        if telling.len() > 1 {
            telling.remove(&'0');
        }
        assert!(
            telling.is_empty() || !telling.is_disjoint(&on_board),
            "{look:?} is not on the board:\n{screen}"
        );
    }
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
fn only_the_metals_that_are_left_are_named() {
    let mut driver = Driver::playing(level("S 25 1\n1 1 D"));
    driver.shows("25 Gold").shows("1 Copper").lacks("Silver").lacks("Block");
    driver.walk("E").lacks("Gold");
}

#[test]
fn a_pile_that_is_cut_off_differs_by_glyph() {
    Driver::playing(level("S 25 D\n# 25 #\n# 1 #")).shows("25 Gold").shows("25× Cut off");
}

#[test]
fn a_large_screen_has_pictures_and_the_same_names() {
    let driver = Driver::playing(level(THREE_DRAGONS));
    let large = text_of(&driver.frame(160, 48, DisplayOptions::default()));
    let (_, small_legend) = board_and_legend(&driver, DisplayOptions::default());
    assert!(names_in(&small_legend).iter().all(|name| large.contains(name)), "{large}");
    assert!(!large.contains("@†"), "{large}");
}
