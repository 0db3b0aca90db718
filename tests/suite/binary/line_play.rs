//! `play --text` and `play --json`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use mazeward::game::Cancel;
use mazeward::modes::Mode;
use mazeward::session::{Game, SolvedLevel, look};
use mazeward::store::CampaignId;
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
            r#"{"turn":0,"outcome":"unfinished","score":0,"player":[1,1],"allowed":"ESZ","left":20,"best":0,"par":6,"gone":[],"dragons":[[3,1]],"dazed":[0],"key":false,"gates_swapped":false,"thief":null,"robot":null,"sack":0,"fallen":[],"proven":true,"level":["5 7 20","XXXXXXX","XH..K.X","X.XXX.E","XD..F.X","XXXXXXX","","dragon: hunter"]}"#,
            r#"{"turn":1,"outcome":"unfinished","score":0,"player":[1,2],"allowed":"EWZ","left":19,"best":0,"par":6,"gone":[],"dragons":[[2,1]],"dazed":[0],"key":false,"gates_swapped":false,"thief":null,"robot":null,"sack":0,"fallen":[]}"#,
        ]
    );
}

/// One field of every object.
fn column(objects: &[Value], field: &str) -> Value {
    objects.iter().map(|object| object[field].clone()).collect()
}

#[test]
fn json_tells_of_the_key_the_gates_and_the_orbs() {
    let objects = objects("XXXXXXXX\nXHPGFK.E\nXXXXXXXX\nXXXXXXDX", "e\nee\ne\nundo\nundo\n");
    assert_eq!(column(&objects, "gates_swapped"), json!([false, true, true, true, true, true]));
    assert_eq!(column(&objects, "key"), json!([false, false, false, true, false, false]));
    assert_eq!(column(&objects, "dazed"), json!([[0], [0], [2], [1], [2], [0]]));
    assert_eq!(column(&objects, "gone"), json!([[], [], [[1, 4]], [[1, 4]], [[1, 4]], []]));
}

#[test]
fn json_has_no_key_held_where_there_is_none_and_counts_an_orb_with_no_dragon() {
    assert_eq!(column(&objects("#####\n#S..E\n#####", "e\n"), "key"), json!([false, false]));
    assert_eq!(column(&objects("XXXXX\nXHFKE\nXXXXX", "e\n"), "gone"), json!([[], [[1, 2]]]));
}

#[test]
fn json_tells_of_a_smashed_wall_and_dazes_only_the_dragons_that_are_left() {
    let smashed = objects("XXXXXXXXXX\nXH...C.DKX\nX.XXXXXXXX\nXEXXXXXXXX\n\ndragon: swift", "z\nz\nz\n");
    assert_eq!(column(&smashed, "dazed"), json!([[0], [2], [1], [0]]));
    assert_eq!(smashed[3]["gone"], json!([[1, 5]]));

    let fought = objects("XXXXXXXXX\nXHKXDD..X\nXEXXXXXXX", "z\n");
    assert_eq!(column(&fought, "dragons"), json!([[[1, 4], [1, 5]], [[1, 4]]]));
    assert_eq!(column(&fought, "dazed"), json!([[0, 0], [0]]));
}

#[test]
fn json_tells_of_a_robot_and_its_bag_until_it_stops() {
    let objects = objects("S . . D\n# # # #\nR 7 # #", "e\ne\n");
    assert_eq!(column(&objects, "robot"), json!([[2, 0], [2, 1], null]));
    assert_eq!(column(&objects, "sack"), json!([0, 7, 0]));
    assert_eq!(column(&objects, "score"), json!([0, 0, 7]));
    assert_eq!(objects[1]["gone"], json!([[2, 1]]));
}

#[test]
fn json_tells_of_the_sack_and_of_what_is_gone_or_fallen_in_a_dungeon() {
    let level = "S--0--0--0--E\n   |  |  |\n0  0  0  0  0\n\n\
        treasure: 0,1 1 0 0\ntreasure: 1,2 0 1 0\ntreasure: 1,3 0 0 1\n\
        torch: 20\noil: 0,1 2\noil: 1,1 2\nbridge: 0,1 W\nthief: 0,3";
    let objects = objects(level, "e\ns\nrestart\n");
    assert_eq!(column(&objects, "sack"), json!([0, 3, 3, 0]));
    assert_eq!(column(&objects, "gone"), json!([[], [[0, 1], [1, 3]], [[0, 1], [1, 1], [1, 3]], []]));
    assert_eq!(objects[1]["fallen"], json!([[[0, 0], [0, 1]]]));
    assert_eq!(objects[3]["fallen"], json!([]));
}

#[test]
fn json_lists_the_piles_and_treasure_taken_in_reading_order() {
    assert_eq!(objects("5 9 S\nD # 7", "wws\n")[1]["gone"], json!([[0, 0], [0, 1]]));
    let dungeon = "0--S--E\n\ntreasure: 0,0 1 0 0";
    assert_eq!(column(&objects(dungeon, "we\nundo\nundo\n"), "gone"), json!([[], [[0, 0]], [[0, 0]], []]));
}

#[test]
fn look_tells_how_the_caves_in_reach_are_joined() {
    let level = "0--S--0--E--0\n|     |\n0--0--0--0  0\n\nbridge: 1,0 E";
    let joins = |input| {
        let lines = play_file(level, "--text", input).lines;
        lines.into_iter().filter(|line| line.starts_with("From ")).collect::<Vec<_>>()
    };
    assert_eq!(
        joins("look caves"),
        [
            "From 0,1, where you are: east 1 move to 0,2; west, south, east, east (4 moves) to 1,2, over a bridge.",
            "From 0,2: east 1 move to End at 0,3; south 1 move to 1,2; west, west, south, east, east (5 moves) to 1,2, over a bridge.",
            "From 1,2: north 1 move to 0,2; east 1 move to 1,3; west, west, north, east, east (5 moves) to 0,2, over a bridge.",
            "From 1,3: west 1 move to 1,2.",
        ]
    );
    let after_the_fall = joins("wsee\nlook caves");
    assert!(
        after_the_fall[0].ends_with("west, west, south (3 moves) to a fallen bridge."),
        "{after_the_fall:?}"
    );
}

#[test]
fn look_tells_of_only_the_nearest_caves_in_a_large_dungeon() {
    let home = TempDir::new().unwrap();
    let args = ["dungeon", "--rows", "60", "--cols", "60", "--treasure", "0", "--seed", "1", "--text"];
    let lines = play_in(home.path(), &args, "look all").lines;
    assert_eq!(lines.iter().filter(|line| line.starts_with("From ")).count(), 100);
    assert!(lines.iter().any(|line| line.starts_with("The nearest 100 caves")));
    assert!(lines.iter().any(|line| line.contains("where you are")));
}

/// The answers to some lines, without the greeting.
fn said(level: &str, input: &str) -> String {
    let lines = play_file(level, "--text", input).lines;
    let greeting = lines.iter().position(|line| line.starts_with("Type n, e")).unwrap() + 2;
    lines[greeting..].join("\n")
}

#[track_caller]
fn assert_says(level: &str, input: &str, words: &str) {
    let said = said(level, input);
    assert!(said.contains(words), "{said}");
}

const BENDS: &str = "0--0--0--E\n|     |\nS  0  0  0\n\ntreasure: 1,2 2 0 1\ntorch: 7";

#[test]
fn a_passage_that_bends_is_told_by_its_moves_and_run_follows_it() {
    assert_says(BENDS, "look", "Ways on: north, east, east (3 moves) to an empty cave.");
    let players = column(&objects(BENDS, "north\nundo\nrun north\nrun n\nrun\n"), "player");
    assert_eq!(players, json!([[1, 0], [0, 0], [1, 0], [0, 2], [0, 2], [0, 2]]));
    assert!(objects(BENDS, "run w\nrun\n")[1..].iter().all(|object| object["error"].is_string()));
}

#[test]
fn look_is_short_on_every_level_of_the_campaign_from_start_to_end() {
    for id in Mode::ALL.into_iter().flat_map(CampaignId::all) {
        let mut game = Game::new(SolvedLevel::new(id.stage().level.clone(), &Cancel::default()));
        for step in game.solved().verdict.plan().unwrap().moves.clone() {
            let answer = look(&game, "").unwrap();
            assert!(answer.split_whitespace().count() <= 200, "{id}: {answer}");
            let offered = answer.lines().last().unwrap().split("look ").skip(1);
            for topic in offered.map(|topic| topic.trim_end_matches(" or ")) {
                assert!(look(&game, topic).is_ok(), "{id}: {topic}");
            }
            game.perform(mazeward::session::Command::Move(step));
        }
    }
}

#[test]
fn look_is_narrowed_by_a_thing_a_place_or_any_word() {
    let gems = "A cave with gems worth 13 (2 diamonds and 1 ruby) is at 1,2, 2 east: a walk of 4 steps that starts north.";
    for asked in ["look gems", "Look at the GEM", "look  rubies"] {
        assert_eq!(said(BENDS, asked), gems);
    }
    assert_eq!(said(BENDS, "look 0,3").lines().count(), 2);
    assert_eq!(said(LAIR, "look row 2"), "Row 2 is open at 1 and 5 to 6.");
    assert!(said(LAIR, "look dragons").starts_with("The dragon is at 3,1, 2 south: a walk of 2 steps"));
    let unknown = &objects(BENDS, "look dragons\n")[1]["error"];
    assert!(unknown.as_str().unwrap().contains("Type look end, look gems"), "{unknown}");
}

#[test]
fn what_the_board_marks_can_be_heard() {
    assert_says(BENDS, "nees", "This cave had 2 diamonds and 1 ruby.");
    assert_says(BENDS, "nsn\nlook", "Too far: a cave with gems worth 13");
    assert!(!said(BENDS, "n\nlook all").contains("Too far"));
    assert_says(COINS, "e\nlook cut off", "Cut off: 5 at 1,0; 5 at 2,0; 5 at 2,1.");
    assert_says(COINS, "s\nlook", "Too many coins are cut off for the best.");
    const GATED: &str = "XXXXXXX\nXHPGO.E\nXXXXXXX";
    assert_says(GATED, "e", "Open gates: 1,3. Shut gates: 1,4.");
    assert_says(GATED, "e\nundo", "Undone. You are at 1,1. Open gates: 1,4. Shut gates: 1,3.");
    assert_says(LAIR, "e", "The dragon is at 2,1, 1 south and 1 west.");
    let home = TempDir::new().unwrap();
    let robot = play_in(home.path(), &["coin-3", "--text"], "look robot").lines.pop().unwrap();
    assert_eq!(robot, "The robot's path from 0,0: south, south, east, east.");
}

#[test]
fn the_solution_can_be_typed_back_and_counts_as_help() {
    let solution = said(COINS, "e\nsolution");
    assert!(solution.contains("Solution from here: east, east, south, south, west."), "{solution}");
    assert!(solution.ends_with("\nAs one line: eessw"), "{solution}");
    assert_says(COINS, "solution\neeessw", "Assisted: no record.");
    assert!(objects(COINS, "solution\n")[1]["text"].as_str().unwrap().ends_with("eeessw"));
}

#[test]
fn a_review_waits_for_the_end_and_names_better_moves_only_after_a_win() {
    assert_says(COINS, "s\nreview", "There is a review once the game has ended.");
    assert_says(COINS, "ssee\nreview", "1 mistake.\nMove 1 gave up 185 coins: east was better.");
    assert!(said("5 S D", "w\nreview").ends_with("1 mistake.\nMove 1 lost the game."));
    assert_says("5 S D", "rewind", "Only a lost game is rewound.");
    assert_says("5 S D", "w\nrewind", "Back before move 1.");
}

#[test]
fn a_line_of_many_moves_tells_all_of_its_news() {
    let gems: String = (1..=7).map(|col| format!("treasure: 0,{col} 0 {col} 0\n")).collect();
    let level = format!(
        "S{}--E\n{}\n0{}\n\n{gems}",
        "--0".repeat(7),
        "   |".to_owned() + &"  |".repeat(6),
        "  0".repeat(8)
    );
    assert_eq!(said(&level, "eeeeeee").matches("You take gems").count(), 7);
    assert_says("XXXXXX\nXHPG.E\nXXXXXX", "ewewe", "You swap the gates. That happens 3 times.");
}

#[test]
fn help_and_the_maps_key_name_only_what_this_game_has() {
    let helps = [COINS, BENDS, LAIR].map(|level| said(level, "help"));
    assert_eq!(helps.each_ref().map(|help| help.contains("z or wait")), [false, false, true]);
    assert_eq!(helps.each_ref().map(|help| help.contains("walk takes")), [false, false, true]);
    assert!(!said(BENDS, "map").contains("wrap"));
    assert_says(&std::fs::read_to_string(path("tests/cases/dungeon/wrap.txt")).unwrap(), "map", "wrapping");
}

#[test]
fn help_speaks_of_a_limit_only_where_there_is_one() {
    let help = |level: &str| play_file(level, "--text", "help").lines.join("\n");
    assert!(help(LAIR).contains("reach the exit within 20 turns."));
    let unlimited = help(&LAIR.replace("5 7 20", "5 7 0"));
    assert!(unlimited.contains("reach the exit.") && !unlimited.contains("time"), "{unlimited}");
    assert!(unlimited.contains("eats you") && unlimited.contains("north, then south, west and east"));
    assert!(help("S--E\n\ntorch: 3").contains("before the torch goes out"));
    assert!(!help("S--E").contains("torch"));
}

#[test]
fn only_a_win_that_beats_an_earlier_record_is_a_new_one() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("level.txt"), COINS).unwrap();
    let is_a_new_record = |input| {
        let lines = play_in(home.path(), &["level.txt", "--text"], input).lines;
        lines.last().unwrap().contains("A new record!")
    };
    // A win with help leaves no record to beat.
    let wins = ["hint\nssee", "ssee", "ssee", "eeessw", "eeessw"];
    assert_eq!(wins.map(is_a_new_record), [false, false, false, true, false]);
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
fn the_descent_takes_the_same_looks_but_gives_no_solution_or_review() {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("mazeward");
    command
        .args(["descend", "--seed", "7", "--json"])
        .write_stdin("1\nlook all\nlook goal\nsolution\nreview\n");
    let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let objects: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let [all, goal] = [2, 3].map(|line| objects[line]["text"].as_str().unwrap());
    assert!(all.contains(goal) && all.len() > goal.len(), "{all}");
    for refused in &objects[4..6] {
        assert_eq!(refused["error"], "There is no such help until the descent is over.");
        assert_eq!(refused["thread"], objects[0]["thread"]);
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
        second_sitting.contains("after 3 turns") && second_sitting.contains("3 stars of 3."),
        "{second_sitting}"
    );
    Driver::in_folder(home.path(), 2).lacks("Continue").press("7 1").shows("dragon-easy-7 29 turns ★★★");
}

#[test]
fn a_place_that_has_no_line_of_its_own_is_told_with_its_row() {
    let lines = play_file(COINS, "--text", "look 1,2\nlook 9,9\n").lines;
    assert_eq!(lines[lines.len() - 2], "Row 1: 5, block, block, 50.");
    assert!(lines[lines.len() - 1].starts_with("Nothing here is called \"9,9\""));
}
