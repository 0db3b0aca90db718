//! That boards and their panels are easy to read, in every theme.

use mazeward::modes::Mode;
use mazeward::store::{Track, campaign};
use mazeward::tui::input::{Gesture, MouseTarget};
use mazeward::tui::{self, DisplayOptions};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::support::levels::{THREE_DRAGONS, on_the_ladder};
use crate::support::{Driver, built_in, generated, level, text_of};

const THEMES: [&str; 5] = ["dark", "light", "colour-blind", "colourless", "terminal"];
const TRUE_COLOUR: DisplayOptions = DisplayOptions { true_colour: true, no_colour: false, ascii: false };

fn in_theme(theme: &str) -> Driver {
    Driver::with_settings(&format!("theme = \"{theme}\"\nreduced_motion = true"))
}

fn on_stage(mode: Mode, number: usize) -> Driver {
    Driver::playing(campaign(mode)[number - 1].level.clone())
}

/// The characters that the pointer finds a cell under.
fn tile(driver: &Driver, cell: usize, (width, height): (u16, u16)) -> Vec<Cell> {
    let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
    let hotspots = tui::draw(&driver.app, TRUE_COLOUR, &mut frame);
    let places = frame.area.positions().filter(|&place| hotspots.at(place) == Some(MouseTarget::Cell(cell)));
    places.map(|place| frame[place].clone()).collect()
}

#[test]
fn the_first_level_of_each_game_keeps_its_panels_short() {
    for mode in Mode::ALL {
        on_stage(mode, 1).lacks("Rung").lacks("spare").lacks("Moves");
    }
}

#[test]
fn every_level_of_a_main_path_is_drawn_in_sprites_on_the_smallest_screen() {
    let has_sprites = |level| {
        let board = Driver::with_settings("reduced_motion = true").with_level(level).board();
        board.contains('▀') && !board.contains('@')
    };
    for id in Mode::ALL.into_iter().flat_map(|mode| Track::MainPath.ids(mode)) {
        assert!(has_sprites(id.stage().level.clone()), "{id}");
    }
    assert!(!has_sprites(built_in("dragon-12")));
}

#[test]
fn the_plain_coin_mazes_of_the_main_path_are_races_and_a_side_trip_is_not() {
    on_stage(Mode::Coin, 1).shows("The robot goes first").solve().shows("You beat the robot,");
    on_stage(Mode::Coin, 13).lacks("goes first");
}

#[test]
fn after_each_move_a_dungeon_says_where_you_are_what_was_there_and_where_you_can_go() {
    let text = "S--0--0--E\n   |\n0  0  0  0\n\ntreasure: 0,1 2 0 1\ntreasure: 1,1 1 4 0";
    let mut driver = Driver::playing(level(text));
    driver.shows("Cave at 0,0").shows("Diamonds 0 0").shows("Next moves →");
    driver.walk("E").wait(1.0).shows("Cave at 0,1").shows("Next moves ← ↓ →");
    driver.shows("Diamonds 2 2").shows("Sapphires 0 0").shows("Rubies 1 1");
    driver
        .walk("S")
        .wait(1.0)
        .shows("Diamonds 1 3")
        .shows("Sapphires 4 4")
        .shows("Rubies 0 1")
        .shows("Next moves ↑");
    driver.walk("N").wait(1.0).shows("Diamonds 0 3");
    driver.walk("E").wait(1.0).shows("Tunnel at 0,2").shows("Next moves ← →");
    driver.press("u u u").shows("Diamonds 2 2").shows("Sapphires 0 0");
}

#[test]
fn the_gems_in_a_caught_thiefs_sack_are_counted_by_kind() {
    let text = "S--0--0--0--E\n      |\n0  0  0  0  0\n\ntreasure: 0,2 0 1 2\nthief: 1,2";
    let mut driver = Driver::playing(level(text));
    driver.walk("E").wait(1.0).shows("Sack 8").shows("Rubies 0 0");
    driver.walk("E").wait(1.0).shows("Haul 8").shows("Sapphires 0 1").shows("Rubies 0 2");
}

#[test]
fn tiles_grow_with_the_window_until_the_board_fills_it() {
    for mode in Mode::ALL {
        let driver = Driver::playing(on_the_ladder(mode, 3));
        let player = driver.game().standing().player;
        let [small, middling, large] =
            [(80, 24), (120, 36), (200, 60)].map(|size| tile(&driver, player, size).len());
        assert!(2 * small < middling && 3 * middling < 2 * large, "{mode:?}: {small}, {middling}, {large}");
    }
}

#[test]
fn a_move_is_made_at_once_and_then_shown_unless_motion_is_reduced() {
    let corridor = || level("XXXXXX\nXH.K.E\nXXXXXX");
    let frames = |driver: &mut Driver| {
        let mut frames = vec![driver.walk("E").frame(80, 24, TRUE_COLOUR)];
        assert_eq!(driver.moves(), "E");
        while driver.app.next_frame().is_some() {
            frames.push(driver.wait(0.04).frame(80, 24, TRUE_COLOUR));
        }
        frames.dedup();
        frames
    };
    let (sliding, still) =
        (frames(&mut Driver::playing(corridor())), frames(&mut in_theme("dark").with_level(corridor())));
    assert!(sliding.len() > 2);
    assert_eq!(still, sliding[sliding.len() - 1..]);
}

#[test]
fn each_effect_says_what_happened() {
    for (text, moves, words) in [
        ("XXXXXXX\nXHFK..E\nXXXXXXX\nXD....X\nXXXXXXX", "E", "Frozen!"),
        ("XXXXXX\nXHK..E\nXXXXXX", "E", "Open!"),
        ("4 7 0\nXXXXXXX\nXDCH.KE\nXXX.XXX\nXXXXXXX", "Z", "Smash!"),
        ("3 8 0\nH......E\nXXXXXXXX\nD.D.....", "Z", "Driven off!"),
        ("XXXXXX\nEHD..X\nXXXXXX", "Z", "Eaten"),
        ("XXXXXX\nEH...X\nXXXXXX", "W", "Escaped"),
        ("S--0--0--0--E\n      |\n0  0  0  0  0\n\ntreasure: 0,2 0 1 2\nthief: 1,2", "E", "Caught!"),
    ] {
        let mut driver = Driver::playing(level(text));
        let has_said = (0..3).any(|_| driver.walk(moves).wait(0.3).board().contains(words));
        assert!(has_said, "{words}:\n{}", driver.screen());
        assert!(!driver.wait(1.0).board().contains(words));
    }
}

#[test]
fn a_result_says_what_happened_and_what_is_next() {
    let mut driver = on_stage(Mode::Dragon, 1);
    driver.solve().shows("Escaped").shows("★ ★ ★").shows("Next: Behind the Wall");
    driver.lacks("mw1-").lacks("Share").lacks("Par");
    assert_eq!(driver.screen().matches('╭').count(), 2);
    on_stage(Mode::Coin, 33).solve().shows("That ends the main");
}

#[test]
fn a_result_that_is_short_of_three_stars_says_by_how_much() {
    on_stage(Mode::Coin, 1).walk("SSEE").shows("You 15 coins").shows("Best 200 coins");
}

#[test]
fn each_step_that_a_dragon_may_take_is_an_arrow_on_the_board() {
    let arrows =
        |driver: &Driver| -> String { driver.board().matches(['←', '↑', '↓', '→']).collect() };
    assert_eq!(arrows(&Driver::playing_in_glyphs(level("XXXXXXXXX\nEH.....DX\nXXXXXXXXX"))), "←");
    assert_eq!(
        arrows(&Driver::playing_in_glyphs(level("3 9 0\nXXXXXXXXX\nEH.....DX\nXXXXXXXXX\n\ndragon: swift"))),
        "←←"
    );
    Driver::playing_in_glyphs(level(THREE_DRAGONS)).shows("You W1 D2 D3").shows("← stuck → ↑");
}

#[test]
fn a_dazed_dragon_is_marked_as_a_danger_and_the_panel_says_for_how_long() {
    let mut driver = Driver::playing_in_glyphs(level("4 7 0\nXXXXXXX\nXDCH.KE\nXXX.XXX\nXXXXXXX"));
    driver.walk("Z").wait(2.0).shows("Dazed for 2 turns").shows("← you are eaten");
    assert!(driver.board().contains("Dz") && driver.board().contains('×'), "{}", driver.screen());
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
fn the_last_dragon_level_fits_and_a_click_beside_the_hero_moves_him() {
    let mut driver = on_stage(Mode::Dragon, 24);
    let grid = driver.game().solved().level.puzzle.course().grid();
    assert!((0..grid.area()).all(|cell| !tile(&driver, cell, (80, 24)).is_empty()));
    driver.point(Gesture::Click, MouseTarget::Cell(driver.game().standing().player + grid.cols));
    assert_eq!(driver.moves(), "S");
}

#[test]
fn a_cave_differs_from_a_tunnel_and_each_gem_from_the_others_in_every_theme_and_size() {
    // The lower row has a tunnel, an empty cave, and then a cave for each gem.
    let rows = "S--0--0--0--0--E\n   |  |  |  |  |\n0--0  0  0  0  0";
    let text = format!("{rows}\n\ntreasure: 1,3 6 0 0\ntreasure: 1,4 0 15 0\ntreasure: 1,5 0 0 10");
    for theme in THEMES {
        let driver = in_theme(theme).with_level(level(&text));
        for size in [(80, 24), (160, 48)] {
            let glyphs =
                |cell| tile(&driver, cell, size).iter().map(|it| it.symbol().to_owned()).collect::<String>();
            let looks: std::collections::HashSet<String> = (7..12).map(glyphs).collect();
            assert_eq!(looks.len(), 5, "{theme} at {size:?}");
        }
    }
}

#[test]
fn sparks_leave_every_number_whole() {
    let mut driver = Driver::playing_in_glyphs(level(
        "11 12 13 14 15 16\n21 22 S D 25 26\n31 32 33 34 35 36\n41 42 43 44 45 46",
    ));
    let digits = |driver: &Driver| driver.board().matches(|glyph: char| glyph.is_ascii_digit()).count();
    let before = digits(&driver);
    driver.walk("E");
    let mut has_sparked = false;
    for _ in 0..20 {
        assert_eq!(digits(driver.wait(0.05)), before, "{}", driver.screen());
        has_sparked |= driver.board().contains('*');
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
