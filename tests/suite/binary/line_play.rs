//! `play --text` and `play --json`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Driver, best_moves, generated, path};

const COINS: &str = "S 20 30 40\n5 # # 50\n5 5 D 60";
const LAIR: &str = "5 7 20\nXXXXXXX\nXH..K.X\nX.XXX.E\nXD..F.X\nXXXXXXX\n\ndragon: hunter";

struct Played {
    status: i32,
    lines: Vec<String>,
}

fn play_in(home: &Path, args: &[&str], input: &str) -> Played {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("mazeward");
    let output = command
        .arg("play")
        .args(args)
        .current_dir(home)
        .env("MAZEWARD_HOME", home)
        .write_stdin(input)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
    Played { status: output.status.code().unwrap(), lines: text.lines().map(String::from).collect() }
}

fn play_file(level: &str, form: &str, input: &str) -> Played {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("level.txt"), level).unwrap();
    play_in(home.path(), &["level.txt", form], input)
}

fn objects(level: &str, input: &str) -> Vec<Value> {
    play_file(level, "--json", input).lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_gives_exactly_its_documented_fields() {
    let lines = play_file(LAIR, "--json", "e\n").lines;
    assert_eq!(
        lines,
        [
            r#"{"turn":0,"outcome":"unfinished","score":0,"player":[1,1],"allowed":"ESZ","left":20,"dragons":[[3,1]],"thief":null,"best":0,"par":6,"proven":true,"level":["5 7 20","XXXXXXX","XH..K.X","X.XXX.E","XD..F.X","XXXXXXX","","dragon: hunter"]}"#,
            r#"{"turn":1,"outcome":"unfinished","score":0,"player":[1,2],"allowed":"EWZ","left":19,"dragons":[[2,1]],"thief":null,"best":0,"par":6}"#,
        ]
    );
}

#[test]
fn walk_ends_a_dragon_maze_in_both_forms_once_it_is_on_offer() {
    const PENNED: &str = "XXXXXXXX\nXH..K..E\nXXXXXXXX\nXXXXXXDX";
    let objects = objects(PENNED, "walk\ne\nwalk\n");
    assert_eq!((&objects[1]["turn"], objects[1].get("error").is_some()), (&json!(0), true));
    assert_eq!((&objects[3]["turn"], &objects[3]["outcome"]), (&json!(6), &json!("won")));

    let lines = play_file(PENNED, "--text", "e\nwalk\n").lines;
    assert!(lines[3].ends_with("The way out is clear. Walk takes the last 5 steps."), "{lines:?}");
    assert!(lines[4].starts_with("You play 5 turns.") && !lines[4].contains("Assisted"), "{lines:?}");
}

#[test]
fn moves_before_a_refusal_stand_and_an_unknown_word_changes_nothing() {
    let objects = objects(COINS, "ees\nw\nenough\n\x1b[2J\nEAST, south\r\n\nundo\nrestart\n");
    let seen: Vec<_> =
        objects[1..].iter().map(|it| (it["turn"].as_u64().unwrap(), it.get("error").is_some())).collect();
    assert_eq!(
        seen,
        [(2, true), (2, true), (2, true), (2, true), (4, false), (4, false), (3, false), (0, false)]
    );
    assert_eq!(objects[2]["error"], "No cell may be entered twice.");
}

#[test]
fn a_game_goes_on_after_its_ending_and_exits_by_how_it_stands() {
    let won = objects(COINS, "ssee\nn\nhint\n");
    assert_eq!(
        (&won[1]["outcome"], &won[1]["allowed"], &won[3]["hint"]),
        (&json!("won"), &json!(""), &Value::Null)
    );
    assert_eq!(won[2]["error"], "The game has already ended.");
    for form in ["--text", "--json"] {
        let status = |input| play_file(COINS, form, input).status;
        assert_eq!(["ssee", "ssee\nundo", "ssee\nundo\nredo\nquit\nundo", ""].map(status), [0, 1, 0, 1]);
    }
}

#[test]
fn a_hint_is_null_with_no_win_and_so_are_best_and_par() {
    let objects = objects("3 5 1\nXXXXX\nXH.KE\nXXXXX", "hint\nlook\nmap\nhelp\n");
    assert_eq!([&objects[0]["best"], &objects[0]["par"], objects[1].get("hint").unwrap()], [&Value::Null; 3]);
    assert!(objects[2..].iter().all(|object| object["text"].is_string()));
}

#[test]
fn a_program_wins_by_answering_each_object_and_nothing_is_stored() {
    for id in ["coin-medium-3", "dungeon-medium-3", "dungeon-expert-5", "dragon-hard-3", "dragon-expert-9"] {
        let home = TempDir::new().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazeward"));
        command.args(["play", id, "--json"]).env("MAZEWARD_HOME", home.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut object: Value = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
        let mut ask = |line: &str| -> Value {
            writeln!(input, "{line}").unwrap();
            serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
        };
        while object["outcome"] == "unfinished" {
            let hint = ask("hint");
            object = ask(hint["hint"].as_str().unwrap());
        }
        assert_eq!((&object["score"], &object["turn"]), (&object["best"], &object["par"]));
        ask("quit");
        assert!(child.wait().unwrap().success());
        assert_eq!(home.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn text_matches_its_snapshots() {
    let games = [
        ("coin/03-fools-gold.txt", "look\ne\nw\nhint\neeessw\nmap\nw\nundo\nquit"),
        ("dungeon/04-short-wick.txt", "look\nz\ne\nmap\nhelp\nwewewewewewewewew\nhint\nrestart"),
        ("dragon/04-cold-snap.txt", "look\nwait\nhint\nmap\nzzzzzzzzzzzz\nundo\nredo"),
    ];
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "../../snapshots" }, {
        for (file, input) in games {
            let level = std::fs::read_to_string(path("assets/levels").join(file)).unwrap();
            let mode = file.split('/').next().unwrap();
            insta::assert_snapshot!(format!("text_{mode}"), play_file(&level, "--text", input).lines.join("\n"));
        }
    });
}

#[test]
fn text_saves_and_sets_records_as_the_screen_does() {
    let home = TempDir::new().unwrap();
    let play = |input: &str| play_in(home.path(), &["dragon-easy-7", "--text"], input).lines.join("\n");
    let moves = best_moves(&generated("dragon-easy-7"));
    play(&moves[..3]);
    Driver::in_folder(home.path(), 1).press("c").shows("Turn 3");

    let second_sitting = play(&format!("continue\n{}", &moves[3..]));
    assert!(
        second_sitting.contains("after 3 turns") && second_sitting.contains("A new record!"),
        "{second_sitting}"
    );
    Driver::in_folder(home.path(), 2).lacks("Continue").press("8").shows("dragon-easy-7 29 turns ★★★");
}
