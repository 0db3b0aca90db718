//! That boards and their panels are easy to read, in every theme.

use mazeward::modes::Mode;
use mazeward::store::campaign;
use mazeward::tui::input::Gesture;
use mazeward::tui::{self, DisplayOptions};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use crate::support::levels::THREE_DRAGONS;
use crate::support::{Driver, generated, level, place_of, text_of};

const THEMES: [&str; 5] = ["dark", "light", "colour-blind", "colourless", "terminal"];
const TRUE_COLOUR: DisplayOptions = DisplayOptions { true_colour: true, no_colour: false, ascii: false };

fn in_theme(theme: &str) -> Driver {
    Driver::with_settings(&format!("theme = \"{theme}\"\nreduced_motion = true"))
}

fn on_stage(mode: Mode, number: usize) -> Driver {
    Driver::playing(campaign(mode)[number - 1].level.clone())
}

/// What is inside the board's frame at 80x24.
fn board(driver: &Driver) -> String {
    driver
        .screen()
        .lines()
        .skip(1)
        .take_while(|line| !line.starts_with('╰'))
        .flat_map(|line| line.chars().take(53).chain(['\n']))
        .collect()
}

#[test]
fn the_first_level_of_each_game_has_one_panel_beside_its_legend() {
    for mode in Mode::ALL {
        let mut driver = on_stage(mode, 1);
        driver.lacks("Rung").lacks("Robot").lacks("spare").lacks("Carrying");
        let frames = driver.screen().matches('╭').count();
        assert_eq!(frames, 3, "{}", driver.screen());
    }
}

#[test]
fn gems_are_counted_by_kind_once_there_are_any() {
    let mut driver = Driver::playing(level("S--0--0--E\n   |\n0  0  0  0\n\ntreasure: 0,1 2 0 0"));
    driver.lacks("Carrying").walk("E").shows("Diamonds 2 × 5").lacks("Rubies");
}

#[test]
fn a_result_says_what_happened_and_what_is_next() {
    let mut driver = on_stage(Mode::Dragon, 1);
    driver.solve().shows("Escaped").shows("★ ★ ★").shows("Next: Behind the Wall");
    driver.lacks("mw1-").lacks("Share").lacks("Par");
    assert_eq!(driver.screen().matches('╭').count(), 2);
    on_stage(Mode::Coin, 12).solve().shows("That ends chapter 1.");
}

#[test]
fn a_result_that_is_short_of_three_stars_says_by_how_much() {
    on_stage(Mode::Coin, 1).walk("SSEE").shows("You 15 coins").shows("Best 200 coins");
}

#[test]
fn an_arrow_is_only_ever_the_players_move() {
    let mut driver = Driver::playing(level(THREE_DRAGONS));
    driver.shows("You W1 D2 D3").shows("↓ S,E east east").shows("← stuck east north");
    let is_arrow = |glyph| "←↑↓→".contains(glyph);
    assert!(!board(&driver).contains(is_arrow));
    assert!(driver.screen().lines().take(21).all(|line| line.matches(is_arrow).count() <= 1));
    assert_eq!(["1?", "2?", "3?"].map(|mark| board(&driver).matches(mark).count()), [1, 1, 2]);
}

#[test]
fn a_dazed_dragon_is_marked_as_a_danger_and_the_panel_says_for_how_long() {
    let mut driver = Driver::playing(level("4 7 0\nXXXXXXX\nXDCH.KE\nXXX.XXX\nXXXXXXX"));
    driver.walk("Z").wait(2.0).shows("Dz Dazed for 2 turns").shows("← eats you");
    assert!(board(&driver).contains("××"), "{}", driver.screen());
}

#[test]
fn breeds_differ_by_glyph_at_every_size_in_play_and_in_the_editor() {
    let rows = "XXXXXXXXXXXXXXX\nXH..........K.E\nXXXXXXXXXXXXXXX\nXDXDXDXXXXXXXXX\nXXXXXXXXXXXXXXX";
    let mut driver = Driver::playing(level(&format!("5 15 0\n{rows}\n\ndragon: stalker hunter swift")));
    for keys in ["", "e"] {
        driver.press(keys);
        for (width, height) in [(80, 24), (90, 24), (120, 30), (160, 48)] {
            for ascii in [false, true] {
                let screen = text_of(&driver.frame(
                    width,
                    height,
                    DisplayOptions { ascii, no_colour: true, ..TRUE_COLOUR },
                ));
                let has_all = |line: &str| ["D1", "H2", "W3"].iter().all(|tag| line.contains(tag));
                assert!(
                    screen
                        .lines()
                        .map(|line| line.split_once("You").map_or(line, |(board, _)| board))
                        .any(has_all),
                    "{screen}"
                );
            }
        }
    }
}

#[test]
fn the_last_dragon_level_has_tiles_of_two_rows_and_each_can_be_clicked() {
    let mut driver = on_stage(Mode::Dragon, 24);
    let mut frame = Buffer::empty(Rect::new(0, 0, 80, 24));
    let hotspots = tui::draw(&driver.app, TRUE_COLOUR, &mut frame);
    let screen = text_of(&frame);
    assert!(screen.contains("▐▀▌"), "{screen}");
    let hero = place_of("@†", &screen);
    let below = hotspots.at(Position { y: hero.y + 2, ..hero }).unwrap();
    driver.point(Gesture::Click, below);
    assert_eq!(driver.moves(), "S");
}

#[test]
fn rock_stands_between_caves_that_are_not_joined_in_every_theme_and_size() {
    let text = "S--0--0--E\n|  |\n0  0  0  0\n\ntreasure: 1,0 3 0 0\ntreasure: 1,1 5 0 0";
    for theme in THEMES {
        let driver = in_theme(theme).with_level(level(text));
        for (width, height) in [(80, 24), (160, 48)] {
            let screen = text_of(&driver.frame(width, height, TRUE_COLOUR));
            let between =
                screen.lines().find_map(|line| Some(line.split_once("◆15")?.1.split_once("◆25")?.0));
            assert!(between.unwrap().contains(['█', '▒']), "{theme}:\n{screen}");
        }
    }
}

#[test]
fn rock_has_no_texture_on_the_smallest_screen() {
    for theme in THEMES {
        let driver = in_theme(theme).with_level(generated("dungeon-hard-7"));
        let board = board(&driver);
        let kinds = "█▓▒░▀▄▌▐".chars().filter(|&glyph| board.contains(glyph));
        assert_eq!(kinds.count(), 1, "{theme}:\n{board}");
    }
}

#[test]
fn sparks_leave_every_number_whole() {
    let mut driver =
        Driver::playing(level("11 12 13 14 15 16\n21 22 S D 25 26\n31 32 33 34 35 36\n41 42 43 44 45 46"));
    let digits = |driver: &Driver| board(driver).matches(|glyph: char| glyph.is_ascii_digit()).count();
    let before = digits(&driver);
    driver.walk("E");
    let mut has_sparked = false;
    for _ in 0..20 {
        assert_eq!(digits(driver.wait(0.05)), before, "{}", driver.screen());
        has_sparked |= board(&driver).contains('~');
    }
    assert!(has_sparked);
}

#[test]
fn the_terminal_theme_keeps_the_background_and_uses_only_colours_that_show_on_any() {
    let assert_own_colours = |frame: Buffer| {
        use Color::{Cyan, Green, LightBlue, LightRed, Magenta, Reset};
        for cell in &frame.content {
            let shows = |colour| matches!(colour, Reset | LightRed | Green | LightBlue | Magenta | Cyan);
            // The lower half of a picture's character is its background.
            let keeps_background =
                cell.bg == Reset || (matches!(cell.symbol(), "▀" | "▄" | "█") && shows(cell.bg));
            assert!(shows(cell.fg) && keeps_background, "{cell:?} in\n{}", text_of(&frame));
        }
    };
    assert_own_colours(in_theme("terminal").frame(80, 24, TRUE_COLOUR));
    for id in ["coin-expert-2", "dungeon-expert-5", "dragon-expert-8"] {
        let mut driver = in_theme("terminal").with_level(generated(id));
        for keys in ["Right Down", "m", "m e"] {
            driver.press(keys);
            assert_own_colours(driver.frame(80, 24, DisplayOptions::default()));
            assert_own_colours(driver.frame(160, 48, TRUE_COLOUR));
        }
    }
}
