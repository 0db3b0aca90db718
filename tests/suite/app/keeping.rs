//! Saves, replays and records, as the player meets them.

use jiff::ToSpan;
use mazeward::game::to_letters;
use mazeward::maze::Dice;
use mazeward::modes::Mode;
use mazeward::store::Totals;
use proptest::prelude::*;

use crate::support::{Driver, best_moves, generated, level, seeded};

#[test]
fn continue_comes_first_when_there_is_a_game_and_goes_when_it_is_won() {
    let mut first = Driver::playing(generated("dragon-easy-7"));
    let moves = best_moves(&generated("dragon-easy-7"));
    first.walk(&moves[..3]);
    let mut second = first.another();
    second.shows("▸ 1 Continue").press("1").shows("Turn 3").walk(&moves[3..]).shows("Escaped");
    second.another().lacks("Continue");
}

#[test]
fn a_new_level_by_a_slip_does_not_destroy_the_old_game() {
    let mut driver = Driver::playing(generated("dungeon-easy-7"));
    driver.walk("EW").press("n").shows("dungeon-easy-7").press("n").lacks("dungeon-easy-7 ");
    driver.another().press("c").shows("dungeon-easy-7").shows("Moves 2");
    driver.press("Up Right Down Left");
    driver.another().press("4 p Down Enter").shows("dungeon-easy-7").shows("Moves 2");
}

#[test]
fn choosing_a_campaign_level_again_resumes_it() {
    Driver::new().press("3 2 2 Right Right Esc 2").shows("Steps 2").shows("Playing on after 2 moves");
}

#[test]
fn a_restarted_campaign_game_is_resumed_with_its_undo() {
    let mut driver = Driver::new();
    driver.press("3 2 2 Right Right r Esc 2").shows("U undoes the restart").press("u").shows("Steps 2");
}

#[test]
fn next_level_takes_up_a_saved_game_of_that_level() {
    let mut driver = Driver::new();
    driver
        .press("3 2 2 Right Right Esc 1")
        .walk("EEESSW")
        .press("Enter")
        .shows("Coin maze · Not So Fast")
        .shows("Steps 2");
}

#[test]
fn continue_remembers_custom_settings_for_the_next_level() {
    let mut first = Driver::new();
    first.press("3 5 4 8 Enter 5 Enter").shows("Custom 8 x 5");
    let mut second = first.another();
    let continued = second.press("c").game().solved().fingerprint.clone();
    assert_ne!(second.press("n n").shows("Custom 8 x 5").game().solved().fingerprint, continued);
}

#[test]
fn continue_says_when_its_game_was_lost() {
    let mut driver = Driver::playing(generated("dragon-medium-7"));
    driver.walk("N").another().shows("Continue lost").shows("lost after 1 turn");
    driver.press("Esc").shows("Continue lost").press("c u Esc").lacks("lost");
}

#[test]
fn the_title_offers_continue_only_if_the_last_game_is_unfinished() {
    let mut driver = Driver::playing(generated("dungeon-easy-7"));
    driver.walk("EW").press("Esc").shows("1 Continue").paste("coin-easy-7").solve().press("Esc");
    driver.shows("1 Play").lacks("Continue").press("c").shows("1 Play");
    let mut driver = driver.restarted();
    driver.lacks("Continue").press("4 c").shows("Moves 2").walk("E").press("Esc Esc").shows("1 Continue");
}

#[test]
fn a_game_is_found_by_its_grid_and_rules_and_not_by_its_name() {
    let mut driver = Driver::playing(level("H...E\nname: One"));
    driver.walk("EE");
    driver.another().with_level(level("H...E\nname: Two\ntip: Go")).shows("Turn 2");
    driver.another().with_level(level("1 5 9\nH...E\nname: One")).shows("Turn 0");
}

#[test]
fn help_after_a_win_takes_nothing_from_it() {
    let mut driver = Driver::playing(generated("dragon-easy-7"));
    let stored = |driver: &Driver| {
        let replay = driver.home().join("replays").read_dir().unwrap().next().unwrap().unwrap().path();
        let [replay, records] = [replay, driver.home().join("records.json")]
            .map(|file| std::fs::read_to_string(file).unwrap().parse::<serde_json::Value>().unwrap());
        [replay, records["levels"].clone(), records["runs"].clone()]
    };
    let after_the_win = stored(driver.walk(&best_moves(&generated("dragon-easy-7"))));
    driver.clock.now += 1.minute();
    driver.press("o Esc").lacks("Assisted").press("u").shows("Assisted").press("y");
    assert_eq!(stored(driver.lacks("Assisted").shows("Escaped")), after_the_win);

    let mut later = driver.press("u").another();
    later.press("c y").shows("Escaped").lacks("Assisted").press("Esc 7 1").lacks("assisted");
}

#[test]
fn a_run_counts_once_by_its_last_ending() {
    let (mut driver, moves) =
        (Driver::playing(generated("dragon-medium-7")), best_moves(&generated("dragon-medium-7")));
    let totals = |driver: &Driver| driver.another().profile().records.totals(Mode::Dragon);
    assert_eq!(totals(driver.walk("N").shows("Eaten")), Totals { played: 1, won: 0 });
    assert_eq!(totals(driver.press("Enter").walk(&moves)), Totals { played: 1, won: 1 });
    assert_eq!(totals(driver.press("r Tab Tab").walk(&moves)), Totals { played: 2, won: 2 });
    assert_eq!(driver.home().join("replays").read_dir().unwrap().count(), 2);
    driver.press("Esc 7 1").shows("32 turns, assisted").press("Enter End").shows("Escaped: 32 turns");
}

#[test]
fn a_record_belongs_to_a_grid_and_its_rules_and_not_to_a_name() {
    let mut driver = Driver::playing(level("H..E\nXXXX\nname: One"));
    driver.walk("EEE");
    let opened = |text| driver.another().with_level(level(text));
    opened("h..e\n####\nname: Two").shows("Record ★★★ 3");
    opened("2 4 9\nH..E\nXXXX\nname: One").lacks("Record");
}

#[test]
fn an_assisted_win_sets_no_record_but_advances_the_campaign() {
    let mut driver = Driver::new();
    driver
        .press("3 2 Enter Tab Tab")
        .walk("EEESSW")
        .press("Esc")
        .shows("Pocket Change won")
        .shows("▸ Not So Fast");
}

proptest! {
    #![proptest_config(seeded(24))]

    /// One player never stops. The other presses the same keys, but quits and continues at random.
    #[test]
    fn any_mix_of_keys_and_reloads_comes_to_the_same_end(seed: u64, mode in 0..3_usize) {
        const KEYS: [&str; 12] = ["Up", "Right", "Down", "Left", "Right", "Down", "Space", "Shift+Right", "u", "y", "r", "Tab Tab"];
        let (dice, level) = (&mut Dice::new(seed), generated(&format!("{}-easy-{seed}", Mode::ALL[mode].name())));
        let (mut steady, mut fickle) = (Driver::playing(level.clone()), Driver::playing(level.clone()));
        let all_of = |driver: &Driver| {
            let history = driver.game().history();
            let runs: Vec<_> = history.runs().iter().map(|run| (to_letters(run.playthrough.moves()), run.assisted)).collect();
            (runs, history.run_index(), history.standing())
        };
        for _ in 0..50 {
            let key = KEYS[dice.below(KEYS.len())];
            steady.press(key);
            if !fickle.press(key).game().history().standing().is_won() && dice.below(4) == 0 {
                fickle = fickle.another();
                fickle.press("c");
            }
            prop_assert_eq!(all_of(&steady), all_of(&fickle));
            let history = fickle.game().history();
            prop_assert_eq!(level.puzzle.start().with_letters(&to_letters(history.moves())).unwrap().end(), history.standing());
        }
    }
}
