//! `mazeward descend`.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::descents::{file_of, in_the_vault};
use crate::support::{best_moves, level};

/// With the exit status.
fn descend(home: &Path, args: &[&str], input: &str) -> (String, i32) {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("mazeward");
    let output =
        command.arg("descend").args(args).env("MAZEWARD_HOME", home).write_stdin(input).output().unwrap();
    (String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), output.status.code().unwrap())
}

fn objects(home: &Path, input: &str) -> Vec<Value> {
    let (output, _) = descend(home, &["--seed", "7", "--json"], input);
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn home_in_the_vault(thread: u32) -> TempDir {
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("descents")).unwrap();
    std::fs::write(home.path().join("descents/1.json"), file_of(&in_the_vault(thread, &[]))).unwrap();
    home
}

#[test]
fn json_answers_each_line_with_the_fields_of_its_phase_and_stores_nothing() {
    let home = TempDir::new().unwrap();
    let entered = objects(home.path(), "2\n");
    let lines: Vec<&str> =
        entered[1]["level"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    let moves = best_moves(&level(&lines.join("\n")));
    let all = objects(home.path(), &format!("n\n2\nnext\nhint\n{moves}\nnext\n3\n1\nleave\n"));
    let phases = ["doors", "doors", "floor", "floor", "floor", "floor", "relic", "relic", "doors", "over"];
    assert_eq!(Vec::from_iter(all.iter().map(|object| object["phase"].as_str().unwrap())), phases);
    assert_eq!(
        ["floor", "thread", "hoard", "relics"].map(|field| &all[0][field]),
        [&json!(1), &json!(5), &json!(0), &json!([])]
    );
    assert_eq!((&all[1]["error"], &all[2]), (&json!("Choose a door first."), &entered[1]));
    assert_eq!(all[3]["error"], "This floor is not cleared yet, and none can be skipped.");
    assert_eq!((&all[4]["hint"], &all[4]["thread"]), (&json!(moves[..1]), &json!(4)));
    let rung = all[0]["doors"][1]["rung"].as_u64().unwrap();
    assert_eq!((&all[5]["outcome"], &all[5]["hoard"]), (&json!("won"), &json!(10 * rung)));
    assert_eq!((&all[8]["relics"][0], &all[9]["finished"]), (&all[6]["offer"][0], &json!(false)));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn text_tells_each_price_and_resumes_where_it_stopped() {
    let home = home_in_the_vault(1);
    let (first, status) = descend(home.path(), &["--text"], "ssee\n");
    assert!(
        first.contains("Short by 185. Rewind goes back to your last chance, for 1 thread.") && status == 1,
        "{first}"
    );
    let (second, _) = descend(home.path(), &["--text"], "rewind\ns\nundo\nsee\nfloors\n");
    for told in [
        "You spend 1 thread, and have 0 left. Going back and hints use up thread.",
        "Back before move 1",
        "That costs 1 thread, and you have none left.",
        "Mazeward descent tier 1 seed 7 ×··········· hoard 0",
        "Floor 1, The Vaults: mazeward play mw1-",
    ] {
        assert!(second.contains(told), "{told} in {second}");
    }
}

#[test]
fn text_keeps_an_unfinished_descent_until_it_is_left() {
    let home = home_in_the_vault(3);
    let (kept, _) = descend(home.path(), &["--tier", "2", "--text"], "");
    assert!(kept.contains("your unfinished descent") && kept.contains("3 thread"), "{kept}");
    let (begun, _) = descend(home.path(), &["--tier", "2", "--text"], "leave\nagain\n");
    assert!(begun.contains("The Descent. Tier 2."), "{begun}");
}

#[test]
fn bad_choices_are_refused_with_their_cause() {
    let home = TempDir::new().unwrap();
    for (args, cause) in
        [(&["--tier", "5"][..], "from 1 to 4"), (&["--daily", "--seed", "1"], "cannot be used with")]
    {
        let (output, status) = descend(home.path(), args, "");
        assert!(output.contains(cause) && status == 2, "{output}");
    }
}

#[cfg(unix)]
#[test]
fn a_kill_neither_loses_nor_refunds_and_no_second_copy_gets_in() {
    use crate::support::pty::Session;

    let home = home_in_the_vault(5);
    let mut game = Session::mazeward(home.path(), &["descend"]);
    game.expect("Before you move");
    game.send("\r").walk("SSEE").expect("Short by 185");
    let (refusal, status) = descend(home.path(), &["--text"], "undo\n");
    assert!(refusal.contains("open in another copy") && status == 2, "{refusal}");
    game.send("b").expect("Thread 4");
    game.signal(rustix::process::Signal::KILL);
    game.exit();
    let (resumed, _) = descend(home.path(), &["--text"], "");
    assert!(resumed.contains("You have 4 thread") && resumed.contains("You are at 0,0"), "{resumed}");
}
