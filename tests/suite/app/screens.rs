//! Every screen: its snapshot, and that it draws at any size with any abilities.

use mazeward::formats::write_level;
use mazeward::maze::Dice;
use mazeward::maze::route::Finder;
use mazeward::modes::mountain::{DoorKind, Relic};
use mazeward::modes::{Level, Mode};
use mazeward::store::{campaign, open_replay};
use mazeward::tui::screens::descent;
use mazeward::tui::screens::viewer::Viewer;
use mazeward::tui::{DisplayOptions, Next};
use ratatui::style::Color;

use super::descent::resuming;
use crate::support::descents::{VAULT, file_of, in_the_vault, on_floor};
use crate::support::levels::{THREE_DRAGONS, any_puzzle};
use crate::support::{Driver, best_moves, built_in, generated, level, text_of};

fn after(keys: &str) -> Driver {
    let mut driver = Driver::new();
    driver.wait(4.0).press(keys);
    driver
}

/// A level played perfectly for some turns, and then some keys.
fn part_way(id: &str, turns: usize, keys: &str) -> Driver {
    let (mut driver, moves) = (Driver::playing(generated(id)), best_moves(&generated(id)));
    driver.walk(&moves[..turns.min(moves.len())]).press(keys).wait(1.0);
    driver
}

fn watching(id: &str, finder: Finder, seconds: f64) -> Driver {
    let mut driver = Driver::watching(generated(id), Some(finder));
    driver.wait(seconds);
    driver
}

/// On the last level of a pack, and then some keys.
fn among_own_levels(keys: &str) -> Driver {
    let [coin, dungeon, dragon] = Mode::ALL.map(|mode| write_level(&campaign(mode)[0].level));
    let mut driver = Driver::with_maps(&[
        ("mine.txt", &coin),
        ("trip/01-gems.txt", &dungeon),
        ("trip/02-key.txt", &dragon),
    ]);
    driver.press("7 3 End").press(keys);
    driver
}

/// Some moves on a floor of the Descent, and then some keys. Only floor 3 is behind a steep door.
fn descending(floor: usize, moves: &str, keys: &str) -> Driver {
    let kind = if floor == 3 { DoorKind::Steep } else { DoorKind::Gentle };
    let mut driver = resuming(&on_floor(floor, kind, VAULT, 4, &[Relic::Spindle, Relic::Fleece]));
    driver.walk(moves).press(keys).wait(1.0);
    driver
}

fn screens() -> Vec<(&'static str, Driver)> {
    let mut warned = Driver::with_files(&[("keys.toml", "rename = \"r\"")]);
    warned.wait(4.0);
    let bad_replay = Next::load(|loader| {
        let (level, playthrough) = open_replay("dragon-easy-7:WN".as_ref())?;
        Ok(Box::new(Viewer::of_replay(level, playthrough, loader)))
    });
    let mut kept_waiting = after("");
    kept_waiting.held_work = Some(Vec::new());
    kept_waiting.press("Enter").wait(1.0);
    let mut ladder_won = after("4 Home Right Right Right Right Enter");
    ladder_won.solve();
    let mut ending = Driver::playing(built_in("dragon-18"));
    ending.solve().press("Enter");
    let mut runaway = Driver::playing(level("R . 25 x2\n10 S 10 .\n. 5 10 .\n. . . D"));
    runaway.walk("E").wait(1.0);
    vec![
        ("title", after("")),
        ("title_help", after("?")),
        ("campaign", after("5 2")),
        ("first_level", after("Enter")),
        ("descent_menu", after("2")),
        ("descent_doors", descending(5, "EEESSW", "Enter")),
        (
            "descent_briefing",
            Driver::with_files(&[("descents/1.json", &file_of(&in_the_vault(5, &[])))])
                .opening(descent::open(Default::default())),
        ),
        ("descent_floor", descending(5, "EE", "")),
        ("descent_miss", descending(5, "SSEE", "")),
        ("descent_relics", descending(3, "EEESSW", "Enter")),
        ("descent_fallen", descending(5, "SS", "Ctrl-D Ctrl-D")),
        ("descent_heart", descending(12, "EEESSW", "Enter")),
        ("descent_records", descending(12, "EEESSW", "Esc 7 1 Left")),
        ("more", after("7")),
        ("mode_menu", after("3")),
        ("generate", after("3 5")),
        ("custom_form", after("4 3 5 Enter 5 Enter Enter 99 Enter")),
        ("robot_form", after("3 3")),
        ("code_form", after("7 4 coin-easy")),
        ("load", after("5 3")),
        ("load_error", Driver::new().opening(bad_replay)),
        ("rules", after("5 5")),
        ("about", after("5 6")),
        ("daily", after("6")),
        ("ladder", after("5 1")),
        ("ladder_won", ladder_won),
        ("ending", ending),
        ("robot_first", Driver::playing(generated("coin-easy-7"))),
        ("settings", after("7 7")),
        ("unwinnable", Driver::playing(level("3 6 2\nXXXXXX\nXH.K.E\nXXXXXX"))),
        ("warning", warned),
        ("waiting", kept_waiting),
        ("coin", part_way("coin-hard-7", 20, "Tab Tab Tab Tab")),
        ("dungeon", part_way("dungeon-hard-7", 12, "")),
        ("dungeon_roomy", part_way("dungeon-easy-7", 6, "")),
        ("dragon", part_way("dragon-hard-7", 20, "")),
        ("dragon_roomy", part_way("dragon-easy-7", 8, "")),
        ("coin_expert", part_way("coin-expert-2", 9, "u u u u u u u u u Right")),
        ("coin_runaway", runaway),
        ("coin_best_route", part_way("coin-expert-2", 999, "v b Home")),
        ("dungeon_oil", part_way("dungeon-expert-3", 8, "")),
        ("dungeon_bridges", part_way("dungeon-expert-4", 8, "")),
        ("dungeon_thief", part_way("dungeon-expert-5", 5, "")),
        ("dragon_rivals", part_way("dragon-expert-9", 4, "")),
        ("dragon_cracks", part_way("dragon-expert-1", 1, "Tab Tab Tab")),
        ("dragon_gates", part_way("dragon-expert-8", 3, "")),
        ("dragon_three", Driver::playing(level(THREE_DRAGONS))),
        ("dragon_narrow", Driver::playing(built_in("dragon-24"))),
        ("overview", part_way("dungeon-hard-7", 12, "m")),
        ("won", part_way("dragon-hard-7", 999, "")),
        ("share", part_way("dragon-easy-7", 999, "c")),
        ("lost", part_way("dragon-medium-7", 0, "Up")),
        ("review", part_way("dragon-medium-7", 0, "Up v")),
        ("solution", part_way("dungeon-medium-7", 2, "o o")),
        ("replays", part_way("coin-easy-7", 999, "Esc 7 1")),
        ("replay", part_way("coin-easy-7", 999, "Esc 7 1 Enter")),
        ("records", part_way("coin-easy-7", 999, "Esc 7 1 Right")),
        ("editor_menu", after("7 3")),
        ("own_levels", among_own_levels("")),
        ("own_levels_actions", among_own_levels("Right")),
        ("own_levels_pack", among_own_levels("Up Up")),
        ("unfinished", part_way("dragon-easy-7", 8, "Esc 5 p")),
        ("editor_coin", part_way("coin-expert-2", 0, "e Right 4 Space o")),
        ("editor_dungeon", part_way("dungeon-expert-4", 0, "e 8")),
        ("editor_dragon", part_way("dragon-expert-8", 0, "e")),
        ("editor_details", part_way("dragon-easy-7", 0, "e p")),
        ("editor_harder", part_way("dragon-easy-7", 0, "e x")),
        ("plain_maze_menu", after("7 5")),
        ("plain_maze", after("7 5 1")),
        ("carving", after(&format!("7 5 6 {}", "Right ".repeat(300)))),
        ("robot", after("3 3 Enter Enter Right Right Right Right")),
        ("breadth_first", watching("dragon-hard-7", Finder::Bfs, 4.0)),
    ]
}

/// The screens take seconds to reach, so one test asks everything of them.
#[test]
fn every_screen_matches_its_snapshot_and_draws_in_any_terminal() {
    let screens = screens();
    assert_each_matches_its_snapshot(&screens);
    assert_each_draws_whole_at_every_width_and_height(&screens);
    assert_each_keeps_to_what_the_terminal_can_show(&screens);
}

fn assert_each_matches_its_snapshot(screens: &[(&str, Driver)]) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "../../snapshots" }, {
        for (name, driver) in screens {
            // With no colour a board is text. The README's pictures hold the pixels.
            let screen = text_of(&driver.frame(80, 24, DisplayOptions { no_colour: true, ..DisplayOptions::default() }));
            insta::assert_snapshot!(*name, screen.replace(std::path::MAIN_SEPARATOR, "/"));
        }
    });
}

fn assert_each_draws_whole_at_every_width_and_height(screens: &[(&str, Driver)]) {
    // Every width up to 210 and every height up to 70 comes once, in pairs that differ from screen to screen.
    let dice = &mut Dice::new(1);
    for (name, driver) in screens {
        let mut heights: Vec<u16> = (24..=70).collect();
        dice.shuffle(&mut heights);
        let extremes = [(80, 24), (80, 150), (500, 24), (500, 150)];
        for (width, height) in (80..=210).zip(heights.into_iter().cycle()).chain(extremes) {
            let display = DisplayOptions { true_colour: true, ..DisplayOptions::default() };
            let text = text_of(&driver.frame(width, height, display));
            let bar = text.trim_end().lines().last().unwrap().trim();
            assert!(bar.split("  ").count() <= 7, "{name}: {bar}");
            let has_a_way_out = bar.contains("Esc") || bar.contains("quit");
            assert!(has_a_way_out && !text.contains("Too small"), "{name} at {width}x{height}:\n{text}");
        }
    }
}

#[test]
fn a_terminal_that_is_too_small_is_told_so() {
    let driver = after("");
    for (width, height) in (0..=80).flat_map(|width| (0..=24).map(move |height| (width, height))) {
        let text = text_of(&driver.frame(width, height, DisplayOptions::default()));
        if width >= 20 && height >= 3 {
            assert_eq!(text.contains("Too small"), width < 80 || height < 24, "{width}x{height}");
        }
    }
}

fn assert_each_keeps_to_what_the_terminal_can_show(screens: &[(&str, Driver)]) {
    for (name, driver) in screens {
        for (width, height) in [(80, 24), (160, 48)] {
            let colours = |display| {
                driver.frame(width, height, display).content.into_iter().flat_map(|cell| [cell.fg, cell.bg])
            };
            let plain = DisplayOptions::default();
            assert!(colours(plain).all(|colour| matches!(colour, Color::Indexed(16..))), "{name}");
            assert!(
                colours(DisplayOptions { no_colour: true, ..plain }).all(|colour| colour == Color::Reset),
                "{name}"
            );

            let ascii = text_of(&driver.frame(width, height, DisplayOptions { ascii: true, ..plain }));
            let questions = |text: &str| text.matches('?').count();
            assert!(ascii.is_ascii(), "{name}");
            assert_eq!(
                questions(&ascii),
                questions(&text_of(&driver.frame(width, height, plain))),
                "a glyph of {name} has no ASCII"
            );
        }
    }
}

#[test]
fn no_keys_on_any_level_cause_a_panic_or_put_a_control_character_on_screen() {
    const KEYS: &str = "Up Down Left Right Up Down Left Right Shift+Up Shift+Right Enter Enter Esc Tab Tab Space Home End \
        Backspace u y r o v b m g n c p ? + - 0 1 2 4 5 6 7 8 9 é";
    let (keys, dice): (Vec<&str>, _) = (KEYS.split_whitespace().collect(), &mut Dice::new(1));
    for round in 0..45 {
        let name = Some("迷路 \u{1b}[2J\u{7} e\u{301} ".repeat(round % 9));
        let level = Level { tip: name.clone(), name, ..Level::new(any_puzzle(Mode::ALL[round % 3], dice)) };
        let mut driver = Driver::watching(level, Some(Finder::ALL[round / 3 % 3])).with_real_folders();
        for _ in 0..120 {
            driver.press(keys[dice.below(keys.len())]).wait(0.1);
            let display = DisplayOptions {
                true_colour: true,
                no_colour: dice.below(4) == 0,
                ascii: dice.below(4) == 0,
            };
            let text =
                text_of(&driver.frame(dice.within(80..=170) as u16, dice.within(24..=50) as u16, display));
            assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
        }
    }
}
