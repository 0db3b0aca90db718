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

#[test]
fn a_folder_gets_a_row_for_each_level_in_natural_order_with_its_own_measure() {
    let checked = run(folder_of_levels().path(), "check pack --json");
    let rows: Vec<Value> = checked.rows.iter().map(|row| serde_json::from_str(row).unwrap()).collect();
    let native = |path: &str| path.replace('/', std::path::MAIN_SEPARATOR_STR);
    let expected = [
        json!({"level": native("pack/2.txt"), "mode": "coin", "name": "Twins", "solvable": true, "proven": true, "score": 5, "steps": 2, "paths": 2, "effort": 2, "rung": 1}),
        json!({"level": native("pack/10.txt"), "mode": "dungeon", "name": null, "solvable": true, "proven": true, "score": 0, "steps": 2, "greedy": 0, "effort": 2, "rung": 1}),
        json!({"level": native("pack/more/1.txt"), "mode": "dragon", "name": null, "solvable": true, "proven": true, "score": 0, "steps": 3, "depth": 0, "effort": 3, "rung": 1}),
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

fn shared_pack(home: &Path) -> String {
    run(home, "share pack").rows.join("\n") + "\n"
}

/// The names of the levels that `check` finds in a file with these bytes, and its complaints.
fn names_in(home: &Path, bytes: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    fs::write(home.join("gift.txt"), bytes).unwrap();
    let checked = run(home, "check gift.txt --json");
    let name =
        |row: &String| serde_json::from_str::<Value>(row).unwrap()["name"].as_str().unwrap().to_owned();
    assert_eq!(checked.status, 0, "{:?}", checked.complaints);
    (checked.rows.iter().map(name).collect(), checked.complaints)
}

#[test]
fn a_shared_folder_names_itself_its_levels_and_what_is_left_out() {
    let home = folder_of_levels();
    let shared = run(home.path(), "share pack");
    assert_eq!(shared.status, 0);
    for comment in ["# Mazeward pack: pack", "# 1. Twins", "# 2. 10"] {
        assert!(shared.rows.iter().any(|row| row == comment), "{:?}", shared.rows);
    }
    assert!(shared.complaints[0].contains("more") && shared.complaints[1].contains("notes.txt"));
    fs::create_dir(home.path().join("empty")).unwrap();
    assert_eq!(run(home.path(), "share empty").status, 2);
}

#[test]
fn a_pack_file_opens_however_mail_or_windows_has_written_it() {
    let home = folder_of_levels();
    let text = shared_pack(home.path());
    let broken = |width: usize, before: &str, after: &str| -> String {
        let rows = text
            .lines()
            .flat_map(|line| line.as_bytes().chunks(if line.starts_with('#') { usize::MAX } else { width }));
        rows.map(|row| format!("{before}{}{after}", str::from_utf8(row).unwrap())).collect()
    };
    let utf16 =
        format!("\u{feff}{}", broken(30, "", "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 6] = [
        text.clone().into(),
        format!("\u{feff}```\n{text}```").into(),
        broken(4, "", "\n\n").into(),
        broken(20, "> > ", "\r\n").into(),
        broken(17, "\t  ", " \r").into(),
        utf16,
    ];
    for form in forms {
        assert_eq!(names_in(home.path(), form), (vec!["Twins".into(), "10".into()], vec![]));
    }
}

#[test]
fn a_bad_line_is_named_and_stops_nothing() {
    let home = folder_of_levels();
    let text = shared_pack(home.path());
    let codes: Vec<&str> = text.lines().filter(|line| line.starts_with("mw1-")).collect();
    let (start, end) = codes[1].split_at(15);
    let mail = format!("Hello\x1b[2J\n{}\n{start}\n{start}\n{end}\nBest wishes\n", codes[0]);
    let (names, complaints) = names_in(home.path(), mail);
    assert_eq!(names, ["Twins", "10"]);
    let lines: Vec<&str> = complaints.iter().map(|complaint| complaint.split(": ").nth(1).unwrap()).collect();
    assert_eq!(lines, ["gift.txt, line 1", "gift.txt, line 3", "gift.txt, line 6"]);
}

#[test]
fn a_shared_folder_of_one_level_is_a_pack_and_its_code_alone_is_a_level() {
    let home = folder_of_levels();
    let rows = run(home.path(), "share pack/more").rows;
    fs::write(home.path().join("gift.txt"), rows.join("\n")).unwrap();
    for command in ["solve gift.txt", "edit gift.txt", "play gift.txt --json"] {
        let refused = run(home.path(), command);
        assert_eq!(refused.status, 2);
        assert!(refused.complaints[0].contains("is a pack"), "{:?}", refused.complaints);
    }
    fs::write(home.path().join("gift.txt"), rows[1..].join("\n")).unwrap();
    assert_eq!(run(home.path(), "solve gift.txt").status, 0);
}

#[test]
fn a_pack_file_is_played_to_its_end_as_text() {
    let home = folder_of_levels();
    fs::write(home.path().join("gift.txt"), shared_pack(home.path()) + "Enjoy!\n").unwrap();
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("mazeward");
    command.args(["play", "gift.txt", "--text"]).current_dir(home.path()).env("MAZEWARD_HOME", home.path());
    let output = command.write_stdin("e\ns\nnext\ne\ne\n").assert().success().get_output().clone();
    let [said, complaints] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(said.contains("Twins") && said.contains("Dungeon: 10."), "{said}");
    assert!(complaints.contains("gift.txt, line 9"), "{complaints}");
}
