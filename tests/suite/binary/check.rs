//! `mazeward check`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

struct Checked {
    status: i32,
    rows: Vec<String>,
    complaints: Vec<String>,
}

fn run(folder: &Path, args: &str) -> Checked {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("mazeward");
    let output = command.args(args.split(' ')).current_dir(folder).output().unwrap();
    let lines = |bytes: &[u8]| String::from_utf8_lossy(bytes).lines().map(String::from).collect();
    Checked {
        status: output.status.code().unwrap(),
        rows: lines(&output.stdout),
        complaints: lines(&output.stderr),
    }
}

fn folder_of_levels() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir_all(home.path().join("pack/more")).unwrap();
    let files = [
        ("pack/10.txt", "S--0--E\n\nbridge: 0,0 E"),
        ("pack/2.txt", "S 5\n5 D\nname: Twins"),
        ("pack/more/1.txt", "XH..E"),
        ("pack/notes.txt", "Nothing to see here."),
        ("walled.txt", "H.X.E"),
    ];
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    home
}

#[cfg(unix)]
#[test]
fn a_folder_gets_a_row_for_each_level_in_natural_order_with_its_own_measure() {
    let checked = run(folder_of_levels().path(), "check pack --json");
    let rows: Vec<Value> = checked.rows.iter().map(|row| serde_json::from_str(row).unwrap()).collect();
    let expected = [
        json!({"level": "pack/2.txt", "mode": "coin", "name": "Twins", "solvable": true, "proven": true, "score": 5, "steps": 2, "paths": 2, "effort": 2, "rung": 1}),
        json!({"level": "pack/10.txt", "mode": "dungeon", "name": null, "solvable": true, "proven": true, "score": 0, "steps": 2, "greedy": 0, "effort": 2, "rung": 1}),
        json!({"level": "pack/more/1.txt", "mode": "dragon", "name": null, "solvable": true, "proven": true, "score": 0, "steps": 3, "depth": 0, "effort": 3, "rung": 1}),
    ];
    assert_eq!((checked.status, rows), (0, expected.to_vec()));
    assert!(matches!(&checked.complaints[..], [only] if only.contains("notes.txt")));
}

#[test]
fn the_status_is_1_for_no_win_and_2_for_a_named_file_that_will_not_open() {
    let home = folder_of_levels();
    let unwinnable = run(home.path(), "check walled.txt dragon-expert-7");
    assert!(unwinnable.rows[0].contains("cannot be won: walls") && unwinnable.rows[1].contains("Depth: "));
    assert_eq!(unwinnable.status, 1);

    let unreadable = run(home.path(), "check missing.txt pack/notes.txt walled.txt");
    assert_eq!((unreadable.status, unreadable.rows.len(), unreadable.complaints.len()), (2, 1, 2));
}

#[test]
fn the_classic_dungeon_refuses_pieces_and_names_text() {
    let refused = run(folder_of_levels().path(), "classic dungeon --file pack/10.txt");
    assert_eq!((refused.status, refused.rows.len(), refused.complaints[0].contains("--text")), (2, 0, true));
}

#[test]
fn a_level_code_from_share_is_the_level_wherever_one_is_taken() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("den.txt"), "H.K.E\n\nname: Den").unwrap();
    let code = run(home.path(), "share den.txt").rows.concat();
    assert_eq!(run(home.path(), &format!("share {code}")).rows, [code.as_str()]);
    assert!(run(home.path(), &format!("check {code} --json")).rows[0].contains(r#""name":"Den""#));
    assert_eq!(run(home.path(), &format!("verify {code}:EEEE")).status, 0);

    let cut = run(home.path(), &format!("solve {}", &code[..code.len() - 2]));
    assert_eq!((cut.status, cut.rows.len()), (2, 0));
    assert!(cut.complaints[0].contains("cut"), "{:?}", cut.complaints);
}
