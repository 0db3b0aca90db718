//! The ladder, the daily levels, the campaign and packs from the command line.

use std::path::Path;
use std::process::Stdio;

use jiff::{Timestamp, ToSpan};
use mazeward::store::day_of;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{eventually, path};

struct Ran {
    status: i32,
    output: String,
    errors: String,
}

fn run(home: &Path, args: &str, input: &str) -> Ran {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("mazeward");
    command.args(args.split(' ')).current_dir(path("")).env("MAZEWARD_HOME", home).write_stdin(input);
    let ran = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: ran.status.code().unwrap(), output: text(ran.stdout), errors: text(ran.stderr) }
}

fn object(home: &Path, args: &str, input: &str) -> Value {
    serde_json::from_str(&run(home, args, input).output).unwrap()
}

/// Of the level that `play` gives with these arguments, which is found by typing `share`.
fn solution(home: &Path, play: &str) -> String {
    let said = run(home, play, "share\n").output;
    let code = said.lines().last().unwrap();
    object(home, &format!("solve {code} --json"), "")["moves"].as_str().unwrap().to_owned()
}

#[test]
fn a_rung_and_a_seed_give_one_level_of_that_rung() {
    let home = TempDir::new().unwrap();
    for mode in ["coin", "dungeon", "dragon"] {
        let generate = format!("generate {mode} --rung 6 --seed 3");
        let level = run(home.path(), &generate, "").output;
        assert_eq!(run(home.path(), &generate, "").output, level);
        assert_eq!(object(home.path(), "check - --json", &level)["rung"], 6);
    }
}

#[test]
fn options_that_cannot_go_together_are_refused_with_the_cause() {
    let home = TempDir::new().unwrap();
    let to_come = day_of(Timestamp::now() + 48.hours());
    for (args, cause) in [
        ("generate coin --rung 0", "from 1 to 20"),
        ("generate coin --rung -3", "from 1 to 20"),
        ("watch coin --rung 21", "from 1 to 20"),
        ("generate coin --rung 3 --difficulty easy", "--difficulty"),
        ("play dragon --rung 3 --rows 9", "--rows"),
        ("generate maze --rung 3", "no rung"),
        ("watch maze --rung 3", "no rung"),
        ("play coin-easy-1 --rung 3", "not with a level ID"),
        ("play coin --ladder --json", "--json"),
        ("play coin --ladder --daily", "--daily"),
        ("play coin --ladder --seed 3", "chooses the level"),
        ("play maze --ladder", "coin, dungeon or dragon"),
        ("play coin-easy-1 --daily", "coin, dungeon or dragon"),
        ("generate coin --daily --rung 3", "chooses the level"),
        ("generate coin --daily 2026-02-30", "not a date"),
        ("generate --daily coin", "name the game first"),
        ("generate coin --daily 25/12/2026", "not a date"),
        (&format!("generate coin --daily {to_come}"), "still to come"),
    ] {
        let ran = run(home.path(), args, "");
        assert_eq!((ran.status, &*ran.output), (2, ""), "{args}");
        assert!(ran.errors.contains(cause), "{args}: {}", ran.errors);
    }
}

#[test]
fn a_past_days_level_is_its_rung_with_its_date_as_the_seed() {
    let home = TempDir::new().unwrap();
    let daily = run(home.path(), "generate dungeon --daily 2024-01-02", "").output;
    assert_eq!(daily, run(home.path(), "generate dungeon --rung 6 --seed 20240102", "").output);
    assert!(!daily.is_empty());
}

#[test]
fn the_ladder_is_climbed_in_sentences() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let play = "play dragon --ladder --text";
    let records = |rung: u32| {
        let stars = json!({"coin": 0, "dungeon": 0, "dragon": 0});
        json!({"ladder": {"coin": 1, "dungeon": 1, "dragon": rung}, "stars": stars, "streak": 0})
    };
    assert_eq!(object(home, "records --json", ""), records(1));
    let greeting = run(home, play, "").output;
    assert!(greeting.contains("The key unlocks the exit."));
    assert_eq!(greeting.to_lowercase().matches("rung").count(), 1, "{greeting}");

    let moves = solution(home, play);
    assert_eq!(run(home, play, &moves[..2]).status, 1);
    let won = run(home, play, &moves[2..]);
    assert!(won.output.contains("First try: up to rung 3. Type next,"), "{}", won.output);
    assert!(!won.output.contains("The key unlocks the exit."));
    assert_eq!((won.status, object(home, "records --json", "")), (0, records(3)));

    let skipped = run(home, play, "next\n").output;
    assert!(skipped.contains("Skipped: down to rung 2.") && skipped.contains("Ladder, rung 2."), "{skipped}");
    let moves = solution(home, play);
    run(home, play, "hint\nrestart\n");
    assert!(
        run(home, play, &format!("{moves}\nnext\n")).output.contains("Solved with help: you stay on rung 2.")
    );
    assert!(run(home, "records", "").output.contains("Dragon maze: rung 2, highest 3."));
}

#[test]
fn a_rung_is_chosen_in_sentences_only_on_the_ladder() {
    let home = TempDir::new().unwrap();
    let said = run(home.path(), "play coin --ladder --text", "rung\nrung 21\nRung 6\n").output;
    assert_eq!(said.matches("A rung is a whole number from 1 to 20.").count(), 2, "{said}");
    assert!(said.contains("Ladder, rung 6."), "{said}");
    assert!(run(home.path(), "play coin --text", "rung 9\n").output.contains("--ladder"));
    assert_eq!(object(home.path(), "records --json", "")["ladder"]["coin"], 6);
}

#[test]
fn the_stock_is_filled_while_a_player_of_sentences_thinks() {
    let home = TempDir::new().unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mazeward"));
    command.args(["play", "coin", "--ladder", "--text"]).env("MAZEWARD_HOME", home.path());
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let stocked = || {
        std::fs::read_to_string(home.path().join("stock.json"))
            .unwrap_or_default()
            .matches("\"rung\"")
            .count()
    };
    eventually(|| (stocked() >= 3).then_some(()).ok_or("the stock was not filled".to_owned()));
    drop(game.stdin.take());
    game.wait().unwrap();
    assert_eq!(stocked(), 3);
}

#[test]
fn a_level_asked_for_by_rung_moves_no_rung_and_todays_level_starts_a_streak() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let today = day_of(Timestamp::now());
    for play in ["play coin --rung 2 --seed 1 --text", &format!("play coin --daily {today} --text")] {
        assert_eq!(run(home, play, &solution(home, play)).status, 0);
    }
    let records = object(home, "records --json", "");
    assert_eq!(records["ladder"]["coin"], 1);
    // Midnight may have come between the two, and that day's level then keeps no streak.
    assert!(records["streak"] == 1 || day_of(Timestamp::now()) != today);
}

#[test]
fn a_pack_is_played_in_sentences_from_its_first_level_not_won() {
    let home = TempDir::new().unwrap();
    let pack = home.path().join("pack");
    std::fs::create_dir(&pack).unwrap();
    let play = format!("play {} --text", pack.display());
    assert!(run(home.path(), &play, "").errors.contains("no level in it"));
    std::fs::write(pack.join("1-first.txt"), "S 5 D").unwrap();
    std::fs::write(pack.join("2-second.txt"), "D 7 S").unwrap();
    assert!(run(home.path(), &play, "ee\nnext\n").output.contains(": second"));
    let said = run(home.path(), &play, "ww\nnext\n").output;
    assert!(!said.contains(": first") && said.contains("No level follows this one."), "{said}");
    assert!(said.contains("That ends the pack.") && !said.contains("Type next"), "{said}");
}

#[test]
fn a_rung_is_told_only_of_a_level_that_was_made_for_one() {
    let home = TempDir::new().unwrap();
    let tells_a_rung = |args: &str| run(home.path(), args, "look\n").output.to_lowercase().contains("rung");
    for level in ["coin-1", "dungeon-2", "dragon-3", "dragon-easy-7"] {
        assert!(!tells_a_rung(&format!("play {level} --text")), "{level}");
        assert!(tells_a_rung(&format!("check {level}")), "{level}");
    }
    assert!(tells_a_rung("play coin --daily 2024-01-01 --text"));
}

#[test]
fn share_gives_an_id_where_there_is_one() {
    let home = TempDir::new().unwrap();
    assert!(run(home.path(), "play coin-easy-7 --text", "SHARE\n").output.ends_with("\ncoin-easy-7\n"));
}

#[test]
fn a_campaign_id_is_a_level_wherever_one_is_taken() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let moves = solution(home, "play Dragon-3 --text");
    assert_eq!(object(home, "check DRAGON-3 --json", "")["name"], "Patience");
    assert_eq!(object(home, &format!("verify dragon-3 --moves {moves} --json"), "")["stars"], 3);
    assert_eq!(object(home, &format!("verify dragon-3:{moves} --json"), "")["stars"], 3);

    let code = run(home, "share dragon-3", "").output;
    assert!(code.starts_with("mw1-"), "{code}");
    assert!(run(home, &format!("play {} --text", code.trim()), "share").output.ends_with("\ndragon-3\n"));

    for args in
        ["solve coin-0", "play coin-99 --text", "edit dragon-99", "verify coin-99999999999999999999:S"]
    {
        let ran = run(home, args, "");
        assert!(ran.status == 2 && ran.errors.contains("numbered from 1"), "{args}: {}", ran.errors);
    }
}

#[test]
fn a_campaign_id_wins_over_a_folder_and_a_file_wins_over_it() {
    let folder = TempDir::new().unwrap();
    for pack in ["coin-3", "coin-99"] {
        std::fs::create_dir(folder.path().join(pack)).unwrap();
        std::fs::write(folder.path().join(pack).join("1.txt"), "S 5 D\nname: In a pack").unwrap();
    }
    std::fs::write(folder.path().join("coin-4"), "S 5 D\nname: In a file").unwrap();
    let mut check = assert_cmd::cargo::cargo_bin_cmd!("mazeward");
    let output = check.args(["check", "coin-3", "coin-99", "coin-4", "--json"]).current_dir(&folder).unwrap();
    let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let names: Vec<Value> = rows.map(|row| row.unwrap()["name"].clone()).collect();
    assert_eq!(names, ["Fool's Gold", "In a pack", "In a file"]);
}

#[test]
fn a_win_by_id_earns_the_campaigns_stars_and_only_then_does_next_go_on() {
    let home = TempDir::new().unwrap();
    let play = "play coin-1 --text";
    let said =
        run(home.path(), play, &format!("next\n{}\nnext\nrecords\n", solution(home.path(), play))).output;
    for part in [
        "Tip: Walk to the goal.",
        "Win this level first.",
        "Coin maze: Not So Fast.",
        "3 of 99. First level not won: coin-2.",
    ] {
        assert!(said.contains(part), "{part}: {said}");
    }
    assert_eq!(object(home.path(), "records --json", "")["stars"]["coin"], 3);
    let replay = home.path().join("replays").read_dir().unwrap().next().unwrap().unwrap().path();
    let replay: Value = serde_json::from_slice(&std::fs::read(replay).unwrap()).unwrap();
    assert_eq!(replay["id"], Value::Null, "an earlier release must be able to read it");
}

#[test]
fn next_follows_the_order_of_play_and_the_end_of_a_track_says_what_to_play_next() {
    let home = TempDir::new().unwrap();
    let win = |play| run(home.path(), play, &format!("{}\nnext\n", solution(home.path(), play))).output;
    assert!(win("play dragon-3 --text").contains("Dragon maze: Rivals."));
    for (play, track) in [("play dungeon-29 --text", "main path"), ("play dungeon-12 --text", "side trips")] {
        let said = win(play);
        assert!(said.contains(&format!("That ends the {track}")), "{said}");
        for part in
            ["play dungeon-5 --text", "play coin-1 --text", "play dragon-1 --text", "Dungeon: Ladder, rung 1"]
        {
            assert!(said.contains(part), "{part}: {said}");
        }
    }
}

#[test]
fn next_goes_from_one_daily_level_to_another() {
    let home = TempDir::new().unwrap();
    let play = "play coin --daily 2024-01-01 --text";
    let said = run(home.path(), play, &format!("{}\nnext\n", solution(home.path(), play))).output;
    assert!(said.contains("Dungeon: Daily 2024-01-01"), "{said}");
}

#[test]
fn every_help_says_how_to_reach_every_kind_of_level_in_sentences() {
    let home = TempDir::new().unwrap();
    for args in ["--help", "play --help", "play coin-1 --text"] {
        let help = run(home.path(), args, "help").output;
        for word in ["--text", "play dragon-", "--ladder", "--daily", "next"] {
            assert!(help.contains(word), "{args} lacks {word}");
        }
        assert!(help.to_lowercase().contains("folder"), "{args}");
    }
}

#[test]
fn a_daily_level_resumes_keeps_its_help_and_is_shared_again_later() {
    let home = TempDir::new().unwrap();
    let play = "play coin --daily 2024-01-01 --text";
    let moves = solution(home.path(), play);
    run(home.path(), play, &format!("solution\nrestart\n{}\n", &moves[..1]));
    let said = run(home.path(), play, &format!("{}\n", &moves[1..])).output;
    assert!(said.contains("Playing on after 1 move.") && said.contains("Solved with help."), "{said}");
    for later in [run(home.path(), play, "share\n"), run(home.path(), "records", "")] {
        assert!(
            later.output.contains("2024-01-01 ★★★") && later.output.contains("Assisted."),
            "{}",
            later.output
        );
    }
}

#[test]
fn text_alone_starts_where_play_would() {
    let home = TempDir::new().unwrap();
    let greeting = || run(home.path(), "--text", "").output;
    assert_eq!(greeting(), run(home.path(), "play dragon-1 --text", "").output);
    let moves = solution(home.path(), "play coin-1 --text");
    run(home.path(), "play coin-1 --text", &moves[..1]);
    assert!(greeting().contains("Playing on after 1 move."));
    assert_eq!(run(home.path(), "--text", &moves[1..]).status, 0);
    assert_eq!(greeting(), run(home.path(), "play coin-2 --text", "").output);

    let pack = TempDir::new().unwrap();
    std::fs::write(pack.path().join("only.txt"), "S 5 D").unwrap();
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("mazeward");
    command.args(["play", "--text"]).arg(pack.path()).env("MAZEWARD_HOME", home.path());
    command.write_stdin("ee").assert().success();
    assert!(greeting().starts_with("Coin maze: Ladder, rung 1."));
    assert!(run(home.path(), "--text records", "").errors.contains("--text goes alone"));
}
