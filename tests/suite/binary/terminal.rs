//! The real binary in a pseudo-terminal.

use std::fs;

use mazeward::maze::Grid;
use mazeward::tui::screens::viewer::Viewer;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::support::eventually;
use crate::support::pty::{MAZEWARD, Session, command};
use crate::support::{best_moves, generated, path, save_files, saved_moves};

fn start(args: &[&str], ready: &str) -> (TempDir, Session) {
    let home = TempDir::new().unwrap();
    let mut session = Session::mazeward(home.path(), args);
    session.expect(ready);
    (home, session)
}

#[test]
fn from_the_title_menu_to_a_win_in_each_mode() {
    for (key, mode, heading) in
        [("3", "coin", "Reached the goal"), ("4", "dungeon", "Reached the End"), ("5", "dragon", "Escaped")]
    {
        let (_home, mut game) = start(&[], "The Descent");
        game.send(key).click("Generate").send("\r");
        let screen = game.expect("Esc menu");
        let id = screen.split(' ').find(|word| word.starts_with(&format!("{mode}-easy-"))).unwrap();
        let moves = best_moves(&generated(id));
        game.walk(&moves).expect(heading);
        game.expect("Perfect play!");
        assert!(game.send("q").exit().success());
        game.expect_terminal_given_back();
        game.expect(&format!("{id}:{moves}"));
    }
}

#[test]
fn a_loss_to_the_dragon() {
    let (_home, mut game) = start(&["play", "dragon-medium-7"], "Hunter");
    game.walk("NNNN").expect("Eaten");
    game.expect("Turn 1 lost the game");
    game.send("\r").expect("You can still win");
}

#[test]
fn a_map_loaded_from_the_maps_folder() {
    let (home, mut game) = start(&[], "The Descent");
    fs::create_dir(home.path().join("maps")).unwrap();
    fs::copy(path("tests/cases/saved/coin-commas.csv"), home.path().join("maps/mine.csv")).unwrap();
    game.send("34").expect("mine.csv");
    game.send("j\r").expect("Coin maze · mine.csv");
    game.expect("923");
}

#[test]
fn a_level_from_a_pipe_is_played_with_the_keyboard() {
    let home = TempDir::new().unwrap();
    let mut game =
        Session::start(command("sh", home.path(), &["-c", "echo 'S 7 D' | \"$0\" play -", MAZEWARD]));
    game.expect("Best");
    game.walk("EE").expect("Reached the goal");
}

#[test]
fn a_game_that_is_killed_mid_level_continues() {
    let (home, mut game) = start(&["play", "dungeon-easy-7"], "Par");
    game.walk("EWE").expect("Moves 3");
    eventually(|| (saved_moves(home.path()) == "EWE").then_some(()).ok_or("it was not saved".to_owned()));
    game.signal(Signal::KILL);
    game.exit();

    let mut game = Session::mazeward(home.path(), &[]);
    game.expect("Continue");
    game.send("\r").expect("Moves 3");
    game.send("u").expect("Moves 2");
}

#[test]
fn on_a_full_disk_play_goes_on_with_a_warning_and_the_old_save_stays_whole() {
    let (home, mut game) = start(&["play", "dungeon-easy-7"], "Par");
    game.walk("E").send("q").exit();
    let save = || fs::read_to_string(&save_files(home.path())[0]).unwrap();
    let before = save();

    let mut game = Session::start(command("sh", home.path(), &["-c", "ulimit -f 0; exec \"$0\"", MAZEWARD]));
    game.expect("Continue");
    game.send("c").walk("W").expect("Cannot save");
    // Back on the start, the player hides it.
    eventually(|| {
        (!game.expect("Legend").contains("Start")).then_some(()).ok_or("the move was not made".to_owned())
    });
    assert!(game.send("q").exit().success());
    assert!(before.contains("\"E\"") && save() == before);
}

#[test]
fn every_way_out_gives_the_terminal_back_and_keeps_the_game() {
    let signals = [Signal::TERM, Signal::HUP, Signal::INT].map(Err);
    for way_out in [Ok("q"), Ok("\x03")].into_iter().chain(signals) {
        let (home, mut game) = start(&["play", "dungeon-easy-7"], "Par");
        game.walk("EW").expect("Moves 2");
        assert!(game.screen().alternate_screen());
        match way_out {
            Ok(key) => _ = game.send(key),
            Err(signal) => game.signal(signal),
        }
        assert_eq!(game.exit().signal().is_some(), way_out.is_err());
        game.expect_terminal_given_back();
        assert_eq!(saved_moves(home.path()), "EW");
    }
}

/// The binary has no way to ask for a panic, so this test runs itself in a terminal and causes one there.
#[test]
fn a_panic_gives_the_terminal_back_and_can_be_read() {
    const INSIDE: &str = "MAZEWARD_TEST_PANIC";
    if std::env::var_os(INSIDE).is_some() {
        let impossible = Viewer::open_robots_lesson(Grid::new(0, 0));
        _ = mazeward::tui::runtime::run(vec![impossible], Default::default());
        return;
    }
    let home = TempDir::new().unwrap();
    let mut inside = command(
        std::env::current_exe().unwrap(),
        home.path(),
        &["a_panic_gives_the_terminal_back", "--nocapture"],
    );
    inside.env(INSIDE, "1");
    inside.env("RUST_BACKTRACE", "0");
    let mut game = Session::start(inside);
    assert!(!game.exit().success());
    game.expect("panicked at");
    game.expect_terminal_given_back();
    assert!(String::from_utf8_lossy(&game.output()).contains("\x1b[?1049h"), "it never took the terminal");
}

#[test]
fn ctrl_z_suspends_and_fg_repaints() {
    let home = TempDir::new().unwrap();
    let script = "set -m; \"$0\" play dungeon-easy-7; echo back in the shell; read line; fg";
    let mut shell = Session::start(command("sh", home.path(), &["-c", script, MAZEWARD]));
    shell.expect("Par");
    shell.send("\x1a").expect("back in the shell");
    shell.expect_terminal_given_back();
    shell.send("\n").expect("Par");
    shell.walk("E").expect("Moves 1");
    assert!(shell.send("q").exit().success());
}

#[test]
fn ctrl_z_and_fg_work_when_a_script_started_the_game() {
    let home = TempDir::new().unwrap();
    let script = r#"set -m; sh -c '"$0" play dungeon-easy-7; true' "$0"
        for round in 1 2 3 4 5 6; do echo "stopped $round"; read line; fg; done"#;
    let mut shell = Session::start(command("sh", home.path(), &["-c", script, MAZEWARD]));
    shell.expect("Par");
    for round in 1..=6 {
        shell.send("\x1a").expect(&format!("stopped {round}"));
        shell.expect_terminal_given_back();
        shell.send("\n").expect("Par");
        shell.walk(if round % 2 == 1 { "E" } else { "W" }).expect(&format!("Moves {round}"));
    }
    assert!(shell.send("q").exit().success());
}

#[test]
fn a_resize_is_drawn_after_a_key_that_cannot_be_parsed() {
    let (_home, mut game) = start(&["play", "dungeon-easy-7"], "Par");
    game.send("\x1b[E").wait_until_read();
    game.resize(40, 10);
    game.expect("Too small: 40x10");
}

#[test]
fn behind_too_small_no_key_works_but_q() {
    let (home, mut game) = start(&["play", "dungeon-easy-7"], "Par");
    game.walk("E").expect("Moves 1");
    game.resize(40, 10);
    assert!(game.walk("WE").send("q").exit().success());
    assert_eq!(saved_moves(home.path()), "E");

    let (_home, mut game) = start(&[], "The Descent");
    game.send("74").expect("A level ID");
    game.resize(40, 10);
    assert!(game.send("q").exit().success());
}

#[test]
fn a_terminal_that_reports_no_size_is_taken_for_80_by_24() {
    let home = TempDir::new().unwrap();
    let script = "stty rows 0 cols 0; exec \"$0\" play dungeon-easy-7";
    let mut game = Session::start(command("sh", home.path(), &["-c", script, MAZEWARD]));
    game.expect("Par");
    game.walk("E").expect("Moves 1");
}

#[test]
fn a_dumb_terminal_is_sent_to_text_and_an_old_one_gets_ascii() {
    let home = TempDir::new().unwrap();
    let start_on = |terminal| {
        let mut command = command(MAZEWARD, home.path(), &["play", "dragon-easy-7"]);
        command.env("TERM", terminal);
        Session::start(command)
    };
    let mut game = start_on("dumb");
    game.expect("--text");
    assert_eq!((game.exit().exit_code(), game.output().contains(&b'\x1b')), (2, false));
    for (terminal, is_ascii) in
        [("linux", true), ("vt100", true), ("vt220-am", true), ("vte-256color", false)]
    {
        let mut game = start_on(terminal);
        game.expect("Esc menu");
        assert_eq!(game.output().is_ascii(), is_ascii, "{terminal}");
    }
}

#[test]
fn a_warning_is_printed_on_exit_even_after_it_was_dismissed() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), "thme = 1").unwrap();
    let mut game = Session::mazeward(home.path(), &[]);
    game.expect("Warning");
    eventually(|| {
        let screen = game.send("j").screen().contents();
        if screen.contains("Warning") { Err(screen) } else { Ok(()) }
    });
    game.send("q").exit();
    game.expect_terminal_given_back();
    game.expect("thme");
}

#[test]
fn a_long_paste_arrives_whole() {
    let (_home, mut game) = start(&[], "The Descent");
    game.send(&format!("\x1b[200~dungeon-easy-7:{}\x1b[201~", "EW".repeat(2000))).expect("/4000");
}

#[test]
fn a_terminal_too_small_is_told_so_and_play_carries_on_after_a_resize() {
    let (_home, mut game) = start(&["play", "dungeon-easy-7"], "Par");
    for (cols, rows) in [(0, 0), (8, 3), (40, 10)] {
        let written = game.output().len();
        game.resize(cols, rows);
        eventually(|| (game.output().len() > written).then_some(()).ok_or("nothing was drawn".to_owned()));
    }
    game.expect("Too small: 40x10");
    game.resize(80, 24);
    game.walk("E").expect("Moves 1");
}

#[test]
fn colour_follows_the_environment() {
    let output = |variable: &str, value: &str, args: &[&str]| {
        let home = TempDir::new().unwrap();
        let mut command = command(MAZEWARD, home.path(), args);
        command.env(variable, value);
        let mut game = Session::start(command);
        game.expect(if args.contains(&"solve") { "Moves:" } else { "Q quit" });
        String::from_utf8_lossy(&game.output()).into_owned()
    };
    assert!(output("COLORTERM", "truecolor", &[]).contains("38;2;"));
    assert!(output("WT_SESSION", "5f1c", &[]).contains("38;2;"));
    assert!(!output("TERM", "vt100", &[]).contains("38;"));
    assert!(!output("TERM", "vt100", &["solve", "coin-easy-1"]).contains('\x1b'));
    let limited = output("COLORTERM", "", &["--ascii"]);
    assert!(limited.contains("38;5;") && !limited.contains("38;2;") && limited.is_ascii());
    let colourless = output("NO_COLOR", "1", &[]);
    assert!(!colourless.contains("38;") && colourless.contains("\x1b[7m"));
    assert!(output("NO_COLOR", "", &["solve", "coin-easy-1"]).contains('\x1b'));
    assert!(!output("NO_COLOR", "1", &["solve", "coin-easy-1"]).contains('\x1b'));
}
